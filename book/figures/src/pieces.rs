//! Builds a step program up in a chapter, piece by piece, from the one file that compiles.
//!
//! ```text
//! {{#start step-01}}                                the file, less all that later pieces add
//! {{#piece step-01 | fn arrows | // Move the hero.}}  these blocks, each with where it goes
//! {{#show step-01.py | def arrows}}                 just these blocks, or with none the whole file
//! ```
//!
//! A block is an item with its doc comment, or a paragraph that begins with a comment. It is named
//! by the start of its first line, and runs to the next blank line at its own depth.

use crate::languages;
use coach::root;
use std::collections::HashMap;
use std::fs;
use std::ops::Range;

/// Replaces the directives in a page with listings.
pub fn expand_pieces(page: &str) -> Result<String, String> {
    expand(page, example)
}

/// The text of a file in some lesson's `examples`. A name with no ending is Rust's.
pub fn example(name: &str) -> Option<String> {
    let file = format!("examples/{name}{}", if is_python(name) { "" } else { ".rs" });
    let mut lessons = fs::read_dir(root().join("lessons")).ok()?.flatten();
    lessons.find_map(|lesson| fs::read_to_string(lesson.path().join(&file)).ok())
}

fn is_python(name: &str) -> bool {
    name.ends_with(".py")
}

fn expand(page: &str, source_of: impl Fn(&str) -> Option<String>) -> Result<String, String> {
    let (mut text, mut programs) = (String::new(), HashMap::new());
    let lines = languages::spell_out(page);
    for (index, (number, line)) in lines.iter().enumerate() {
        let fault = |why: String| format!("line {number}: {why}");
        let read = |name| source_of(name).ok_or(fault(format!("there is no program {name}")));
        if let Some((name, _)) = directive(line, "start") {
            let pieces = lines[index..].iter().filter_map(|line| directive(&line.1, "piece"));
            let blocks = pieces.filter(|piece| piece.0 == name).flat_map(|piece| piece.1);
            let program = Program::new(name, &read(name)?, blocks).map_err(fault)?;
            text += &(program.listing(0..program.lines.len()) + &program.stage());
            programs.insert(name, program);
        } else if let Some((name, blocks)) = directive(line, "piece") {
            let program = programs.get_mut(name);
            let program = program.ok_or(fault(format!("{name} has not been started")))?;
            for _ in blocks {
                text += &program.add_next().map_err(fault)?;
            }
            text += &program.stage();
        } else if let Some((name, blocks)) = directive(line, "show") {
            let mut program =
                Program::new(name, &read(name)?, blocks.into_iter()).map_err(fault)?;
            program.added = program.blocks.len();
            let blocks = program.blocks.iter().map(|block| program.code(block.clone()));
            let whole = program.blocks.is_empty().then(|| program.lines.join("\n") + "\n");
            text += &program.fenced(&whole.unwrap_or(blocks.collect::<Vec<_>>().join("\n\n")));
        } else {
            text += line;
        }
        text.push('\n');
    }
    Ok(text)
}

/// The program and the blocks that a line names, if it is this directive.
pub fn directive<'a>(line: &'a str, word: &str) -> Option<(&'a str, Vec<&'a str>)> {
    let inside = line.trim().strip_prefix("{{#")?.strip_prefix(word)?.strip_suffix("}}")?;
    let mut parts = inside.split(" | ").map(str::trim);
    Some((parts.next()?, parts.collect()))
}

struct Program {
    is_python: bool,
    lines: Vec<String>,
    /// The blocks, in the order that the reader adds them.
    blocks: Vec<Range<usize>>,
    added: usize,
}

impl Program {
    fn new<'a>(
        name: &str,
        source: &str,
        blocks: impl Iterator<Item = &'a str>,
    ) -> Result<Program, String> {
        let lines: Vec<String> = source.lines().map(String::from).collect();
        let blocks = blocks.map(|block| find_block(&lines, block)).collect::<Result<_, _>>()?;
        Ok(Program { is_python: is_python(name), lines, blocks, added: 0 })
    }

    fn is_typed(&self, line: usize) -> bool {
        !self.blocks[self.added..].iter().any(|block| block.contains(&line))
    }

    /// The lines with something on them that the reader has by now.
    fn typed(&self, lines: Range<usize>) -> impl DoubleEndedIterator<Item = &str> {
        let lines = lines.filter(|&line| self.is_typed(line));
        lines.map(|line| self.lines[line].trim()).filter(|line| !line.is_empty())
    }

    fn add_next(&mut self) -> Result<String, String> {
        let (block, all) = (self.blocks[self.added].clone(), 0..self.lines.len());
        let is_unique = |line: &&str| self.typed(all.clone()).filter(|it| it == line).count() == 1;
        let next = self.typed(block.end..all.end).next().filter(is_unique);
        let last = self.typed(0..block.start).next_back().filter(is_unique);
        let first = self.lines[block.start].trim();
        let mut place = match (next, last) {
            (Some(next), _) => format!("Add this just above `` {next} ``"),
            (None, Some(last)) => format!("Add this just below `` {last} ``"),
            (None, None) => return Err(format!("no line beside `{first}` is one of a kind")),
        };
        match depth(&self.lines[block.start]) {
            _ if !self.is_python => {}
            0 => place += ", at the left edge",
            spaces => place += &format!(", {spaces} spaces in"),
        }
        self.added += 1;
        if !self.is_typed(block.start) {
            return Err(format!("`{first}` is added twice, or before the block that holds it"));
        }
        Ok(format!("<div class=\"place\">\n\n{place}\n\n</div>\n\n{}\n", self.listing(block)))
    }

    /// The Python so far, for the page's editor.
    fn stage(&self) -> String {
        let code = || languages::attribute(&self.code(0..self.lines.len()));
        match self.is_python {
            true => format!("\n<div class=\"stage\" data-program=\"{}\"></div>\n", code()),
            false => String::new(),
        }
    }

    fn listing(&self, lines: Range<usize>) -> String {
        self.fenced(&self.code(lines))
    }

    fn fenced(&self, code: &str) -> String {
        format!("```{}\n{code}```\n", if self.is_python { "python" } else { "rust" })
    }

    /// What the reader has of these lines, with no blank line left over from a missing block.
    fn code(&self, lines: Range<usize>) -> String {
        // In Python the margin is part of the meaning.
        let margin = if self.is_python { 0 } else { depth(&self.lines[lines.start]) };
        let (mut code, mut wants_gap) = (String::new(), false);
        for line in lines.filter(|&line| self.is_typed(line)).map(|line| &self.lines[line]) {
            if !line.is_empty() {
                let is_first = code.is_empty() || code.ends_with("{\n") || code.ends_with(":\n");
                if wants_gap && !is_first && !line.trim().starts_with('}') {
                    let ends_a_def = depth(line) == 0 && code.lines().last().map(depth) > Some(0);
                    let is_wide = self.is_python && (ends_a_def || line.starts_with("def "));
                    code += if is_wide { "\n\n" } else { "\n" };
                }
                code += &line[margin..];
                code.push('\n');
            }
            wants_gap = line.is_empty();
        }
        code
    }
}

fn depth(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn find_block(lines: &[String], name: &str) -> Result<Range<usize>, String> {
    let is_named = |line: &str| {
        let rest = line.trim().strip_prefix(name);
        rest.is_some_and(|rest| !rest.starts_with(|it: char| it.is_alphanumeric() || it == '_'))
    };
    let found: Vec<usize> = (0..lines.len()).filter(|&line| is_named(&lines[line])).collect();
    let [head] = found[..] else {
        return Err(format!("{} lines begin with `{name}`, and there must be one", found.len()));
    };
    let is_heading =
        |line: &&String| ["///", "#[", "@"].iter().any(|it| line.trim().starts_with(it));
    let start = head - lines[..head].iter().rev().take_while(is_heading).count();
    let margin = depth(&lines[head]);
    let ends_it = |&line: &usize| match lines[line].is_empty() {
        true => lines.get(line + 1).is_none_or(|next| depth(next) <= margin),
        false => depth(&lines[line]) < margin,
    };
    Ok(start..(head..lines.len()).find(ends_it).unwrap_or(lines.len()))
}

#[cfg(test)]
mod tests {
    const SOURCE: &str = "\
/// Twice.
fn double(x: f32) -> f32 {
    2.0 * x
}

fn main() {
    // Go round.
    loop {
        // Work.
        double(1.0);

        // Stop.
        break;
    }
}
";

    const PYTHON: &str = "\
def double(x):
    return 2 * x


def tick():
    print(\"<\")

    # Work.
    double(1)


run(tick)
";

    fn expand(page: &str) -> Result<String, String> {
        let files = [("one", SOURCE), ("one.py", PYTHON)];
        super::expand(page, |name| files.iter().find(|it| it.0 == name).map(|it| it.1.to_string()))
    }

    #[test]
    fn a_page_in_two_languages_gets_each_piece_in_both_and_python_keeps_its_margin() {
        let text = expand("{{#languages}}\n{{#start one}}\n{{#piece one | fn double | // Work.}}");
        let text = text.unwrap();
        let parts: Vec<&str> = text.split("```").collect();
        assert_eq!(parts[3], "python\ndef tick():\n    print(\"<\")\n\n\nrun(tick)\n");
        assert!(parts[4].contains("def tick():&#10;    print(&quot;&lt;&quot;)&#10;"));
        assert_eq!(parts[7], "rust\n// Work.\ndouble(1.0);\n");
        assert!(parts[10].contains("above `` run(tick) ``, 4 spaces in"));
        assert_eq!(parts[11], "python\n    # Work.\n    double(1)\n");
    }

    #[test]
    fn each_piece_shows_only_what_is_new_and_says_where_it_goes() {
        let page =
            "{{#start one}}\n{{#piece one | // Go round.}}\n{{#piece one | fn double | // Work.}}";
        let text = expand(page).unwrap();
        let parts: Vec<&str> = text.split("```").collect();
        assert_eq!(parts[1], "rust\nfn main() {\n}\n");
        assert!(parts[2].contains("above `` } ``"));
        assert_eq!(parts[3], "rust\n// Go round.\nloop {\n    // Stop.\n    break;\n}\n");
        assert!(parts[4].contains("above `` fn main() { ``") && parts[5].contains("/// Twice."));
        assert!(parts[6].contains("above `` // Stop. ``"));
        assert_eq!(parts[7], "rust\n// Work.\ndouble(1.0);\n");
    }

    #[test]
    fn a_wrong_directive_is_named() {
        for (page, fault) in [
            ("{{#start two}}", "no program two"),
            ("\n{{#piece one | // Work.}}", "line 2: one has not been started"),
            ("{{#start one}}\n{{#piece one | fn doub}}", "0 lines begin with `fn doub`"),
            ("{{#start one}}\n{{#piece one | fn double | fn double}}", "added twice"),
        ] {
            assert!(expand(page).unwrap_err().contains(fault), "{page}");
        }
    }
}
