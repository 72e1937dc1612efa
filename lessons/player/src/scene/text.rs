//! A file's bytes as text, however the editor saved it, and plain words for syntax errors.

use super::SceneError;

/// About a hundred times the size of the longest default scene.
pub const MAX_BYTES: usize = 256 * 1024;

const NOT_TEXT: &str = "this is not UTF-8 text; save the file as plain text, in UTF-8";

/// Part of what the TOML parser says, and the same for someone who has never heard of TOML.
const PLAIN_WORDS: [(&str, &str); 17] = [
    ("duplicate key", "this key or [heading] is given twice; keep one of them"),
    ("key with no value", "each line needs a key, an = sign and a value, like x = 5"),
    ("missing assignment", "each key needs an = sign and a value, like x = 5"),
    ("must be quoted", "this must be a number, like 2.5, or text in quotes, like \"this\""),
    ("invalid boolean", "this must be a number, true, false, or text in quotes, like \"this\""),
    ("unclosed inline table", "a { here or above has no } to close it"),
    ("unclosed", "a [ here or above has no ] to close it"),
    ("`=` in array", "a [ above this line has no ] to close it"),
    ("missing comma", "a comma is missing, or a bracket above has not been closed"),
    ("extra comma", "there is a comma too many"),
    ("leading zero", "a number cannot begin with a spare 0"),
    ("basic string", "text in quotes needs a \" at each end"),
    ("opening quote", "text in quotes needs a \" at each end"),
    ("escaped value", "to put a \\ in text, write it twice"),
    ("unexpected key or value", "something is left over here; give each key a line of its own"),
    ("invalid float", "this is not a number that a scene can read; write one like 2.5"),
    ("extra `=`", "there is an = sign too many"),
];

/// A file's text, with every line ending in `\n`, and whether any bytes had to become U+FFFD.
/// It is UTF-8, unless a byte order mark says UTF-16.
pub fn to_text(bytes: &[u8]) -> (String, bool) {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    (text.replace("\r\n", "\n").replace('\r', "\n"), is_damaged)
}

/// A scene file's text. A stray byte is refused, since it would spoil a caption or a map.
pub fn decode(file: &str, bytes: &[u8]) -> Result<String, SceneError> {
    if bytes.len() > MAX_BYTES {
        let cause = format!("the scene is larger than the limit of {} KiB", MAX_BYTES / 1024);
        return Err(SceneError::new(file, None, cause));
    }
    let (text, is_damaged) = to_text(bytes);
    if is_damaged {
        let line = text.lines().position(|line| line.contains('\u{FFFD}')).map(|at| at + 1);
        return Err(SceneError::new(file, line, NOT_TEXT));
    }
    Ok(text)
}

/// Names the slip behind a syntax error where it is a common one, and quotes the line.
pub(super) fn explain(line: &str, parser_says: &str) -> String {
    // Look only at what is outside comments and proper strings.
    let code: String = line.split('"').step_by(2).collect();
    let code = code.split('#').next().unwrap_or_default();
    let letters: Vec<char> = code.chars().collect();
    let has_comma =
        letters.windows(3).any(|w| w[0].is_ascii_digit() && w[1] == ',' && w[2].is_ascii_digit());
    let value = code.split_once('=').map_or("", |(_, value)| value.trim());
    let words: Vec<&str> = code.split(|letter| " \t=,[]{}".contains(letter)).collect();
    let has_number = |test: fn(&str) -> bool| {
        let mut numbers = words.iter().filter(|word| word.parse::<f64>().is_ok());
        numbers.any(|word| test(word.trim_start_matches(['-', '+'])))
    };
    let tight = line.split('#').next().unwrap_or_default().replace([' ', '\t'], "");
    let lacks_value = tight.ends_with('=') || tight.contains("=,") || tight.contains("=}");
    let cause = if line.contains('\0') {
        NOT_TEXT
    } else if code.contains(['\u{201C}', '\u{201D}', '\u{201E}', '\u{2018}', '\u{2019}']) {
        "curly quotes are not allowed here; use straight ones, like \"this\""
    } else if has_comma && !value.starts_with('[') {
        "a number has a comma in it; use a decimal point, like 2.5, and no thousands separator"
    } else if code.contains(['\u{2212}', '\u{2013}', '\u{2014}']) {
        "a long dash is not a minus sign; use the plain - key"
    } else if code.contains(|letter: char| letter.is_whitespace() && !letter.is_ascii()) {
        "there is a non-breaking space here; retype the line's spaces"
    } else if value.eq_ignore_ascii_case("nan") {
        "NaN is not a number that a scene can use"
    } else if ["true", "false"]
        .iter()
        .any(|word| value.eq_ignore_ascii_case(word) && value != *word)
    {
        "write true and false in small letters"
    } else if line.starts_with("```") {
        "this line is a code fence from a web page or a chat; delete it"
    } else if line.starts_with("{\\rtf") {
        "this is a rich text file; save it as plain text"
    } else if has_number(|number| number.starts_with('.')) {
        "a number needs a digit before its point, like 0.5"
    } else if has_number(|number| number.ends_with('.')) {
        "a number needs a digit after its point, like 5.0"
    } else if lacks_value {
        "there is nothing after the = sign; give it a value, or delete the key"
    } else if value.starts_with(|letter: char| letter.is_ascii_digit())
        && parser_says.contains("quoted")
    {
        "a number must stand alone, with no unit, sum or spaces, like 2.5"
    } else {
        let plain = PLAIN_WORDS.iter().find(|pair| parser_says.contains(pair.0));
        plain.map_or(parser_says, |pair| pair.1)
    };
    format!("{cause}: `{}`", shortened(line.trim()))
}

/// Enough of a text to recognise it by.
pub(super) fn shortened(text: &str) -> String {
    match text.char_indices().find(|pair| pair.1 == '\n' || pair.0 >= 60) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_string(),
    }
}
