//! A page that has `{{#languages}}` is in Rust and in Python, and shows the one that is chosen.
//!
//! | On a line of its own | Gives |
//! | --- | --- |
//! | `{{#languages}}` | the switch |
//! | `{{#rust}}`, `{{#python}}`, `{{#both}}` | what follows is for that language's readers |
//! | a Rust fence, or `{{#show NAME.py …}}` | a listing for that language's readers |
//! | `{{#start step-01}}`, `{{#piece step-01 …}}` | the pieces of step-01.rs, and of step-01.py |
//! | `{{#whole step-01}}` | the end of the pieces: Python's editor, and both programs, folded |
//!
//! A piece names Rust's blocks, and Python's are found from those: `fn a` is `def a`, `// A` is
//! `# A` and `const A` is `A`. Write `RUST = PYTHON` for any other, and `def a` for Python's alone.
//! Within a sentence, use `<span class="in-rust">` and `<span class="in-python">`.

use crate::pieces::directive;

const SWITCH: &str = "<div class=\"languages\" role=\"group\" aria-label=\"Language\" hidden>\
    Show the code in <button type=\"button\" value=\"rust\">Rust</button> \
    <button type=\"button\" value=\"python\">Python</button></div>";
const NO_EDITOR: &str =
    "This copy of the book cannot run Python. [Use a desktop](canvas.md#on-a-desktop).";
const END: &str = "\n</div>\n";

/// Text as the value of an HTML attribute, on one line.
pub fn attribute(text: &str) -> String {
    escape(text).replace('\n', "&#10;")
}

/// The page in HTML and in `pieces.rs`'s directives. Each line has the number of its source.
pub fn spell_out(page: &str) -> Vec<(usize, String)> {
    let has_both = page.lines().any(|line| line == "{{#languages}}");
    let (mut lines, mut in_one, mut in_rust_fence) = (Vec::new(), false, false);
    for (number, line) in (1..).zip(page.lines()) {
        let text = match line {
            _ if !has_both => line.into(),
            "{{#languages}}" => SWITCH.into(),
            "{{#rust}}" | "{{#python}}" | "{{#both}}" => {
                let end = if in_one { END } else { "" };
                in_one = line != "{{#both}}";
                let language = line.trim_matches(['{', '#', '}']);
                if in_one { format!("{end}\n{}", open(language)) } else { end.into() }
            }
            "```rust" => {
                in_rust_fence = true;
                open("rust") + "\n" + line
            }
            "```" if std::mem::take(&mut in_rust_fence) => format!("```\n{END}"),
            _ => in_both(line).unwrap_or(line.into()),
        };
        lines.extend(text.split('\n').map(|line| (number, line.to_string())));
    }
    lines
}

fn open(language: &str) -> String {
    format!("<div class=\"in-{language}\">\n")
}

fn only(language: &str, text: &str) -> String {
    format!("{}\n{text}\n{END}\n", open(language))
}

fn in_both(line: &str) -> Option<String> {
    let both = |word: &str, rust: &str, python: &str| {
        only("rust", &format!("{{{{#{word} {rust}}}}}"))
            + &only("python", &format!("{{{{#{word} {python}}}}}"))
    };
    if let Some((name, _)) = directive(line, "start") {
        return Some(format!("<div class=\"build\">\n\n{}", both("start", name, &python_of(name))));
    }
    if let Some((name, blocks)) = directive(line, "piece") {
        let (mut rust, mut python) = (name.to_string(), python_of(name));
        for block in blocks {
            let (in_rust, in_python) = block.split_once(" = ").unwrap_or((block, block));
            if !block.starts_with("def ") {
                rust += &format!(" | {in_rust}");
            }
            python += &format!(" | {}", block_in_python(in_python));
        }
        return Some(both("piece", &rust, &python));
    }
    if let Some((name, _)) = directive(line, "whole") {
        let game = name.replace("step", "game");
        let rust = format!("In the course's folder, `cargo run --example {name}` runs it.");
        let python = "It also runs [on a desktop](canvas.md#on-a-desktop), unchanged.";
        return Some(format!(
            "<div class=\"game in-python\" data-game=\"{game}\">\n\n{NO_EDITOR}\n{END}{END}\n\
             <details><summary>The whole program</summary>\n\n{}{}{}</details>",
            only("rust", &rust),
            only("python", python),
            both("show", name, &python_of(name)),
        ));
    }
    directive(line, "show").filter(|show| show.0.ends_with(".py")).map(|_| only("python", line))
}

fn python_of(program: &str) -> String {
    format!("{program}.py")
}

fn block_in_python(block: &str) -> String {
    let words = [("fn ", "def "), ("// ", "# "), ("struct ", "class "), ("const ", "")];
    let swap = |(rust, python)| Some(format!("{python}{}", block.strip_prefix(rust)?));
    words.into_iter().find_map(swap).unwrap_or(block.into())
}

/// Text made safe to stand in a page.
pub fn escape(text: &str) -> String {
    maud::html!((text)).into_string()
}
