//! Keeps the compiler from reading files and settings on a pupil's behalf.
//!
//! Every way to ask for that has a word of its own, and only a macro that the file defines can
//! move a word about or, with `concat`, make one up. So the words are looked for as tokens. That
//! is sound only for a file that `rustc` has parsed without error, and that is compiled alone.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};

/// These read a file or a setting, or have the linker do so. No answer has another use for them.
const NEVER: [&str; 9] = [
    "include_str",
    "include_bytes",
    "option_env",
    "global_asm",
    "naked_asm",
    "extern",
    "export_name",
    "link_section",
    "debugger_visualizer",
];
/// These do so as macros, but are also fair names for a variable.
const NOT_AS_MACROS: [&str; 3] = ["include", "env", "asm"];

/// Does the text hold any of the words, even in a comment? If not, it is safe as it is.
pub fn is_suspect(source: &str) -> bool {
    NEVER.iter().chain(&NOT_AS_MACROS).chain(&["mod", "macro"]).any(|word| source.contains(word))
}

/// Why the file may not be compiled, if it may not.
pub fn objection(source: &str) -> Option<String> {
    let Ok(tokens) = source.parse::<TokenStream>() else {
        return Some("The coach cannot read this as Rust.".to_string());
    };
    let mut words = Vec::new();
    gather(tokens, Place { is_top: true, ..Place::default() }, &mut words);
    let name = |word: &Ident| word.to_string().trim_start_matches("r#").to_string();
    let has_macros = words.iter().any(|(word, _)| matches!(&*name(word), "macro_rules" | "macro"));
    let (word, _) = words.iter().find(|(word, place)| match &*name(word) {
        // Only here, and with a body, is it certain to name no other file.
        "mod" => !(place.is_top && place.opens_module),
        "concat" => has_macros,
        word if NOT_AS_MACROS.contains(&word) => has_macros || place.in_use || place.is_called,
        word => NEVER.contains(&word),
    })?;
    Some(format!(
        "Line {} has `{word}`, which could make the compiler read other files or settings. \
         An answer must be whole in its own file. If that is a name of yours, choose another.",
        word.span().start().line
    ))
}

/// Where a word stands.
#[derive(Clone, Copy, Default)]
struct Place {
    /// Outside all brackets, and so out of every macro's reach.
    is_top: bool,
    /// In a `use`, which could give a macro another name.
    in_use: bool,
    /// Before a name and braces.
    opens_module: bool,
    /// Before `!` and brackets.
    is_called: bool,
}

fn gather(tokens: TokenStream, mut place: Place, words: &mut Vec<(Ident, Place)>) {
    use TokenTree::{Group, Punct};
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        match token {
            Group(group) => gather(group.stream(), Place { is_top: false, ..place }, words),
            Punct(mark) if mark.as_char() == ';' => place.in_use = false,
            TokenTree::Ident(word) => {
                let next = &tokens[at + 1..];
                place.in_use |= word == "use";
                place.opens_module =
                    matches!(next, [_, Group(body), ..] if body.delimiter() == Delimiter::Brace);
                place.is_called =
                    matches!(next, [Punct(mark), Group(_), ..] if mark.as_char() == '!');
                words.push((word.clone(), place));
            }
            _ => {}
        }
    }
}
