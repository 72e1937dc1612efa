//! The source of one exercise's module.

use crate::settings::{Common, Mistake, Settings, Shows, Ties};
use crate::signature::Signature;
use crate::{Fallible, read, write};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

pub fn code(name: &str, folder: &Path, common: &Common, out: &Path) -> Fallible<String> {
    let (lesson, word) = name.split_once('-').unwrap_or_default();
    if lesson.len() != 2 || lesson.parse::<u8>().is_err() || !is_word(word) {
        return Err("a name is two digits, a dash and a word in small letters".into());
    }
    let file = |name: &str| read(&folder.join(name));
    let (text, solution) = (file("exercise.toml")?, file("solution.rs")?);
    let [rules, given] = ["rules.rs", "given.py"].map(|name| file(name).unwrap_or_default());
    let settings = toml::from_str::<Settings>(&text)?;
    let signature =
        Signature::find(&solution).ok_or("solution.rs must be Rust, with a `pub fn … -> …`")?;
    let (function, answer, passing) = (&signature.name, &signature.answer, signature.passing());

    let module = |name: &str, path: &Path| format!("#[path = {path:?}] mod {name};\n");
    let mut code = module("solution", &folder.join("solution.rs"));
    code += &format!("#[allow(unused)] {}", module("starter", &folder.join("starter.rs")));
    if !rules.is_empty() {
        code += &module("rules", &folder.join("rules.rs"));
    }
    let call = |module: &str| format!("|values| {module}::{function}({passing}).value()");
    let mut mistakes = String::new();
    for (index, mistake) in settings.mistake.iter().enumerate() {
        let mut called = "starter".to_string();
        if let Some(source) = mistaken(&solution, &signature, mistake)? {
            let path = out.join(format!("{name}-mistake-{}.rs", index + 1));
            write(&path, &source)?;
            called = format!("mistake_{index}");
            code += &format!("#[allow(warnings, clippy::all)] {}", module(&called, &path));
        }
        mistakes +=
            &format!("Mistake {{ {}, function: {} }},\n", named(mistake, common)?, call(&called));
    }

    let rule = |name: &str, closure: String| match rules.contains(&format!("pub fn {name}(")) {
        true => format!("{name}: Some({closure})"),
        false => format!("{name}: None"),
    };
    let rules_code = [
        rule("fair", format!("|values| rules::fair({passing})")),
        rule("allows", format!("|values, answer| rules::allows({passing}, answer.to())")),
        rule("scene", format!("|values| rules::scene({passing})")),
        rule("more", "|random| rules::more(random).value()".to_string()),
        rule("crowd", "|size| rules::crowd(size).value()".to_string()),
    ];
    let Settings { title, job, hints, new, any_order, scene, harmless, .. } = settings;
    if hints.is_empty() {
        return Err("exercise.toml needs `hints`".into());
    }
    let mut edition = DefaultHasher::new();
    (&text, &solution, &rules).hash(&mut edition);
    let fields = [
        format!("name: {name:?}, function: {function:?}, answer: {answer:?}, passing: {passing:?}"),
        format!("title: {title:?}, job: {job:?}, hints: &{hints:?}"),
        format!("is_new: {new}, any_order: {any_order}, scene: {scene:?}, harmless: &{harmless:?}"),
        format!("order: {}", settings.order.unwrap_or(99)),
        format!("tolerance: {:?}", settings.tolerance.unwrap_or(0.001)),
        format!("ties: Ties::{:?}", settings.ties.unwrap_or(Ties::Ask)),
        format!("shows: Shows::{:?}", settings.shows.unwrap_or(Shows::Itself)),
        format!("arguments: &[{}]", signature.described(settings.arguments)?),
        format!("starters: {:?}", [file("starter.rs")?, file("starter.py")?]),
        format!("given: {given:?}, edition: {}", edition.finish()),
        // A new problem's answer is lent to no later exercise, so the page never carries it.
        format!("lent: {:?}", if new { String::new() } else { file("solution.py")? }),
        format!("solution: {}, mistakes: &[{mistakes}]", call("solution")),
        format!("typed: |answer| <{answer}>::read(answer).map(Plain::value)"),
        format!("rules: Rules {{ {} }}", rules_code.join(", ")),
    ];
    Ok(format!("{code}pub static EXERCISE: Exercise = Exercise {{\n{}\n}};\n", fields.join(",\n")))
}

fn is_word(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|letter| letter.is_ascii_lowercase())
}

/// The solution with the mistake made in it, or `None` if the starter is the mistake.
fn mistaken(solution: &str, signature: &Signature, mistake: &Mistake) -> Fallible<Option<String>> {
    let (changes, mut source) = (&mistake.change, solution.to_string());
    if let Some(body) = &mistake.body {
        source.replace_range(signature.body.clone(), &format!("{{ use canvas::*;\n{body}\n}}"));
        return Ok(Some(source));
    }
    for change in changes.chunks(2) {
        let [old, new] = change else { return Err("`change` is [old, new, …]".into()) };
        if !source.contains(old) {
            return Err(format!("a mistake changes `{old}`, which is not in solution.rs").into());
        }
        source = source.replace(old, new);
    }
    Ok((!changes.is_empty()).then_some(source))
}

/// A mistake's words. Any that it leaves out come from mistakes.toml.
fn named(mistake: &Mistake, common: &Common) -> Fallible<String> {
    let Mistake { name, partly, .. } = mistake;
    if name.is_empty() {
        return Err("a mistake needs a `name`".into());
    }
    let common = common.get(name).unwrap_or(mistake);
    let says = mistake.says.as_ref().or(common.says.as_ref());
    let says = says.ok_or(format!("the mistake {name:?} needs `says`"))?;
    let read = mistake.read.as_deref().or(common.read.as_deref()).unwrap_or_default();
    Ok(format!("name: {name:?}, says: {says:?}, read: {read:?}, partly: {partly}"))
}
