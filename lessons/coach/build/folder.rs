//! The source of one exercise's module. The book's page teaching/adapting.md explains each key.

use crate::choices::{Shows, Ties};
use crate::signature::{Argument, Signature};
use crate::{Fallible, read};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

/// exercise.toml.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    title: String,
    job: String,
    hints: Vec<String>,
    order: Option<u32>,
    tolerance: Option<f32>,
    ties: Ties,
    shows: Shows,
    scene: Option<String>,
    new: bool,
    any_order: bool,
    harmless: Vec<String>,
    arguments: BTreeMap<String, Argument>,
    mistake: Vec<Mistake>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Mistake {
    name: String,
    says: Option<String>,
    read: Option<String>,
    change: Vec<String>,
    body: Option<String>,
    partly: bool,
}

/// mistakes.toml, where each name is a table's key.
type Common = BTreeMap<String, Mistake>;

pub fn code(name: &str, folder: &Path, common: &Common, out: &Path) -> Fallible<String> {
    let (lesson, word) = name.split_once('-').unwrap_or_default();
    let is_word = !word.is_empty() && word.bytes().all(|letter| letter.is_ascii_lowercase());
    if lesson.len() != 2 || lesson.parse::<u8>().is_err() || !is_word {
        return Err("a name is two digits, a dash and a word in small letters".into());
    }
    let file = |name: &str| read(&folder.join(name));
    let (text, solution) = (file("exercise.toml")?, file("solution.rs")?);
    let [rules, given] = ["rules.rs", "given.py"].map(|name| file(name).unwrap_or_default());
    let it = toml::from_str::<Settings>(&text)?;
    let Settings { title, job, hints, ties, shows, scene, new, any_order, harmless, .. } = &it;
    if title.is_empty() || job.is_empty() || hints.is_empty() {
        return Err("exercise.toml needs a `title`, a `job` and `hints`".into());
    }
    let signature = Signature::find(&solution, it.arguments.clone())?;
    let Signature { function, arguments, passing, answer, .. } = &signature;

    let module = |name: &str, path: &Path| format!("#[path = {path:?}] mod {name};\n");
    let mut modules = module("solution", &folder.join("solution.rs"));
    modules += &format!("#[allow(unused)] {}", module("starter", &folder.join("starter.rs")));
    if !rules.is_empty() {
        modules += &module("rules", &folder.join("rules.rs"));
    }
    let mut mistakes = String::new();
    for (index, mistake) in it.mistake.iter().enumerate() {
        let mut called = "starter".to_string();
        if let Some(source) = mistaken(&solution, &signature, mistake)? {
            let path = out.join(format!("{name}-mistake-{}.rs", index + 1));
            fs::write(&path, source)?;
            called = format!("mistake_{index}");
            modules += &format!("#[allow(warnings, clippy::all)] {}", module(&called, &path));
        }
        let (words, call) = (named(mistake, common)?, format!("{called}::{function}({passing})"));
        mistakes += &format!("Mistake {{ {words}, function: |values| {call}.value() }},\n");
    }
    let rule = |name: &str, closure: &str| match rules.contains(&format!("pub fn {name}(")) {
        true => format!("{name}: Some({closure}),"),
        false => format!("{name}: None,"),
    };
    let closures = String::from_iter([
        rule("fair", &format!("|values| rules::fair({passing})")),
        rule("allows", &format!("|values, answer| rules::allows({passing} answer.to())")),
        rule("scene", &format!("|values| rules::scene({passing})")),
        rule("more", "|random| rules::more(random).value()"),
        rule("crowd", "|size| rules::crowd(size).value()"),
    ]);

    let mut edition = DefaultHasher::new();
    (&text, &solution, &rules).hash(&mut edition);
    let (edition, starters) = (edition.finish(), [file("starter.rs")?, file("starter.py")?]);
    let (order, tolerance) = (it.order.unwrap_or(99), it.tolerance.unwrap_or(0.001));
    // A new problem's answer is lent to no later exercise, so the page never carries it.
    let lent = if *new { String::new() } else { file("solution.py")? };
    Ok(format!(
        "{modules}pub static EXERCISE: Exercise = Exercise {{
            name: {name:?}, title: {title:?}, job: {job:?}, hints: &{hints:?}, order: {order},
            is_new: {new}, any_order: {any_order}, tolerance: {tolerance:?}, ties: Ties::{ties:?},
            shows: Shows::{shows:?}, scene: {scene:?}, harmless: &{harmless:?},
            function: {function:?}, arguments: &[{arguments}], answer: {answer:?},
            passing: {passing:?}, starters: {starters:?}, given: {given:?}, lent: {lent:?},
            edition: {edition}, solution: |values| solution::{function}({passing}).value(),
            mistakes: &[{mistakes}], typed: |answer| <{answer}>::read(answer).map(Plain::value),
            rules: Rules {{ {closures} }}, paper: OnceLock::new(),
        }};"
    ))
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
    let common = common.get(name).unwrap_or(mistake);
    let says = mistake.says.as_ref().or(common.says.as_ref());
    let says = says.filter(|_| !name.is_empty());
    let says = says.ok_or(format!("the mistake {name:?} needs a `name` and `says`"))?;
    let read = mistake.read.as_deref().or(common.read.as_deref()).unwrap_or_default();
    Ok(format!("name: {name:?}, says: {says:?}, read: {read:?}, partly: {partly}"))
}
