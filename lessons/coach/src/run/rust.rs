//! Compiling a pupil's Rust. Starting the compiler is most of the cost, so answers that compile
//! share one program. Any that do not are compiled alone, so that their errors are their own.

use super::limits::{self, Allowance, Ending};
use super::program::Program;
use super::toolchain::Toolchain;
use super::{guard, offered};
use crate::exercises::{Exercise, Language::Rust};
use crate::{Fallible, words, write};
use std::path::Path;
use std::process::Command;
use std::rc::Rc;
use std::time::Duration;
use tempfile::TempDir;

/// All of a pupil's answers usually take a second or two.
const ALLOWED: Allowance = Allowance { working: 30, waiting: Duration::from_secs(90) };
/// It goes on the end of the file, so that the pupil's line numbers hold.
const OFFER: &str = "\n#[allow(unused)] use super::offered::*;\n";
/// At the start of a file, this has the compiler parse it and then throw it away.
const ONLY_PARSE: &str = "#![cfg(false)] ";
/// The errors that come of a `use` line which clashes with a listing from the book: a name that
/// is defined twice or is ambiguous, or a finished function where the plain one was meant.
const CLASHES: [&str; 6] = ["[E0252]", "[E0255]", "[E0659]", "[E0308]", "[E0061]", "[E0277]"];

type Answer<'a> = (&'static Exercise, &'a str);
/// A scratch folder with a program in it, or else what the compiler said.
type Built = Result<Rc<TempDir>, String>;

/// For each answer, its program or else why it has none.
pub fn compile(tools: &Toolchain, answers: &[Answer]) -> Fallible<Vec<Result<Program, String>>> {
    let mut built: Vec<Option<Built>> = vec![None; answers.len()];
    let mut waiting: Vec<usize> = (0..answers.len()).collect();
    waiting.retain(|&at| !guard::is_suspect(answers[at].1));
    while waiting.len() > 1 {
        // A second attempt at an exercise waits for the next program.
        let mut batch = waiting.clone();
        batch.sort_by_key(|&at| answers[at].0.name);
        batch.dedup_by_key(|at| answers[*at].0.name);
        match build(tools, &batch.iter().map(|&at| answers[at]).collect::<Vec<Answer>>())? {
            Ok(folder) => batch.iter().for_each(|&at| built[at] = Some(Ok(folder.clone()))),
            Err(errors) => {
                let is_blamed =
                    |at: &usize| errors.contains(&format!("--> {}.", answers[*at].0.name));
                if batch.iter().any(is_blamed) {
                    batch.retain(is_blamed);
                }
            }
        }
        waiting.retain(|at| !batch.contains(at));
    }
    let finish = |(built, &(exercise, source)): (Option<Built>, &Answer)| {
        let built = built.map_or_else(|| alone(tools, exercise, source), Ok)?;
        let program = built.map(|folder| Program { folder, exercise, cage: tools.cage.clone() });
        Ok(program.map_err(|errors| explain(exercise, &errors)))
    };
    built.into_iter().zip(answers).map(finish).collect()
}

fn alone(tools: &Toolchain, exercise: &'static Exercise, source: &str) -> Fallible<Built> {
    let attempt = |source: &str| match vet(tools, exercise, source)? {
        Some(objection) => Ok(Err(objection)),
        None => build(tools, &[(exercise, source)]),
    };
    let built = attempt(source)?;
    if built.as_ref().is_err_and(|errors| CLASHES.iter().any(|code| errors.contains(code))) {
        // Every name that the course's `use` lines bring in is on offer without them.
        let is_ours = |line: &str| {
            let path = line.strip_prefix("use ").filter(|rest| rest.trim_end().ends_with(';'));
            let library = path.and_then(|it| it.split("::").next()).unwrap_or_default();
            offered::is_screened(library) || matches!(library, "canvas" | "shapes" | "glam")
        };
        let bare: Vec<&str> = source.lines().map(|it| if is_ours(it) { "" } else { it }).collect();
        return Ok(attempt(&bare.join("\n"))?.or(built));
    }
    Ok(built)
}

/// Why it is not safe to compile, if it is not.
fn vet(tools: &Toolchain, exercise: &Exercise, source: &str) -> Fallible<Option<String>> {
    if !guard::is_suspect(source) {
        return Ok(None);
    }
    // The compiler carries on after a syntax error, perhaps with other words than the guard sees.
    let (folder, file) = (scratch()?, exercise.file_name(Rust));
    write(&folder.path().join(&file), format!("{ONLY_PARSE}{source}"))?;
    let mut rustc = tools.rustc();
    rustc.args([&file, "--crate-type=lib", "--crate-name=pupil", "--emit=metadata"]);
    let errors = errors_of(rustc, folder.path())?;
    Ok(errors.map(|it| it.replace(ONLY_PARSE, "")).or_else(|| guard::objection(source)))
}

fn build(tools: &Toolchain, answers: &[Answer]) -> Fallible<Built> {
    let folder = scratch()?;
    let put = |name: &str, text: String| write(&folder.path().join(name), text);
    let mut main = format!("#[macro_use] extern crate harness;\n{}", offered::counted());
    let mut list = String::new();
    for (index, (exercise, source)) in answers.iter().enumerate() {
        let Exercise { name, function, answer, passing, .. } = exercise;
        put(&format!("{name}.rs"), format!("{source}{OFFER}"))?;
        let checker = format!(
            "#[path = \"{name}.rs\"] mod pupil;\nuse shapes::*;\nuse harness::value::{{Plain, Value}};\n\
             pub fn call(values: &[Value]) -> Value {{ <{answer}>::value(pupil::{function}({passing})) }}\n"
        );
        put(&format!("{name}.checker.rs"), checker + &offered::to(exercise))?;
        main += &format!("#[path = \"{name}.checker.rs\"] mod answer_{index};\n");
        list += &format!("({name:?}, answer_{index}::call), ");
    }
    if tools.cage.is_none() {
        main +=
            "#[global_allocator] static MEMORY: harness::host::Capped = harness::host::Capped;\n";
    }
    put("checker.rs", format!("{main}fn main() {{ harness::serve(&[{list}]) }}\n"))?;
    let mut rustc = tools.rustc();
    rustc.args(["checker.rs", "--emit=link,dep-info"]);
    let errors = errors_of(rustc, folder.path())?;
    // Should a later compiler have a way past the guard, it still lists what it read. Only our own
    // files are named with no folder, and no setting should be named at all.
    if limits::read_some(&folder.path().join("checker.d")).contains(['/', '\\', '#']) {
        return Ok(Err("It makes the compiler read a file or a setting.".into()));
    }
    Ok(errors.map_or(Ok(Rc::new(folder)), Err))
}

/// It goes beside the coach, since some schools forbid running programs from /tmp.
fn scratch() -> Fallible<TempDir> {
    Ok(TempDir::with_prefix_in("coach-", std::env::current_exe()?.with_file_name(""))?)
}

fn errors_of(rustc: Command, folder: &Path) -> Fallible<Option<String>> {
    let run = limits::run(rustc, folder, ALLOWED, || true);
    Ok(match run.map_err(|error| format!("cannot run rustc: {error}"))? {
        (Ending::Exited(status), _) if status.success() => None,
        (Ending::TooSlow, _) => Some("The compiler took too long, and was stopped.".to_string()),
        (_, errors) => Some(errors),
    })
}

/// The errors in the pupil's own file. Any in the checker's mean that the signature is wrong.
fn explain(exercise: &Exercise, errors: &str) -> String {
    let checker = format!("{}.checker.rs", exercise.name);
    let is_ours =
        |error: &&str| error.split_once("--> ").is_some_and(|it| it.1.starts_with(&checker));
    let (ours, theirs): (Vec<&str>, Vec<&str>) = errors.split("\n\n").partition(is_ours);
    let theirs = theirs.join("\n\n");
    let theirs: Vec<&str> = theirs.lines().filter(|line| !line.contains(OFFER.trim())).collect();
    let mut text = format!("It does not compile:\n\n{}", words::excerpt(&theirs.join("\n")));
    if !ours.is_empty() {
        let mut lines = exercise.starter(Rust).lines();
        let signature = lines.find(|line| line.starts_with("pub fn")).unwrap_or_default();
        text +=
            &format!("\nThe checker cannot call your function. It must begin:\n    {signature}\n");
    }
    text
}
