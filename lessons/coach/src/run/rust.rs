//! Compiling a pupil's Rust. Starting the compiler is most of the cost, so answers that compile
//! share one program. Any that do not are compiled alone, so that their errors are their own.

use super::process::{Ending, Process};
use super::toolchain::Toolchain;
use super::{Answer, Loaded, guard, offered};
use crate::case::Case;
use crate::exercises::{Exercise, Language::Rust};
use crate::reply::{Runner, Stop};
use crate::{Fallible, words, write};
use std::fs;
use std::process::Stdio;
use std::rc::Rc;
use tempfile::TempDir;

/// Seconds of the processor's time, and by the clock. All of a pupil's answers take one or two.
const TO_COMPILE: (u16, u64) = (30, 90);
/// It goes on the end of the file, so that the pupil's line numbers hold.
const OFFER: &str = "\n#[allow(unused)] use super::offered::*;\n";
/// At the start of a file, this has the compiler parse it and then throw it away.
const ONLY_PARSE: &str = "#![cfg(false)] ";
/// The errors that come of a `use` line which clashes with a listing from the book: a name that
/// is defined twice or is ambiguous, or a finished function where the plain one was meant.
const CLASHES: [&str; 6] = ["[E0252]", "[E0255]", "[E0659]", "[E0308]", "[E0061]", "[E0277]"];

/// A scratch folder with a program in it, or else what the compiler said.
type Built = Result<Rc<TempDir>, String>;

pub fn compile<'a>(tools: &'a Toolchain, answers: &[Answer]) -> Fallible<Vec<Loaded<'a>>> {
    let name = |at: &usize| answers[*at].exercise.name;
    let mut built: Vec<Option<Built>> = vec![None; answers.len()];
    let mut waiting: Vec<usize> = (0..answers.len()).collect();
    waiting.retain(|&at| !guard::is_suspect(answers[at].source));
    waiting.sort_by_key(name);
    while waiting.len() > 1 {
        // A second attempt at an exercise waits for the next program.
        let mut batch = waiting.clone();
        batch.dedup_by_key(|at| name(at));
        match build(tools, &Vec::from_iter(batch.iter().map(|&at| answers[at])))? {
            Ok(folder) => batch.iter().for_each(|&at| built[at] = Some(Ok(folder.clone()))),
            Err(errors) => {
                let is_blamed = |at: &usize| errors.contains(&format!("--> {}.", name(at)));
                if batch.iter().any(is_blamed) {
                    batch.retain(is_blamed);
                }
            }
        }
        waiting.retain(|at| !batch.contains(at));
    }
    let finish = |(built, &answer): (Option<Built>, &Answer)| {
        Ok(match built.map_or_else(|| alone(tools, answer), Ok)? {
            Ok(folder) => Ok(runner(tools, folder, answer.exercise.name)),
            Err(errors) => Err(explain(answer.exercise, &errors)),
        })
    };
    built.into_iter().zip(answers).map(finish).collect()
}

/// The program is started afresh for each lot of cases.
fn runner<'a>(tools: &'a Toolchain, folder: Rc<TempDir>, exercise: &'a str) -> Box<Runner<'a>> {
    Box::new(move |cases: &[Case]| {
        let (file, (working, waiting)) = (folder.path().join("cases"), tools.to_answer());
        let lines: String = cases.iter().map(|case| case.line() + "\n").collect();
        write(&file, format!("{exercise}\n{lines}"))?;
        let mut process = Process::start(tools.run(folder.path()), fs::File::open(file)?, working)?;
        Ok(process.listen(waiting, 0)?.reply(cases.len()))
    })
}

fn alone(tools: &Toolchain, answer: Answer) -> Fallible<Built> {
    let attempt = |source: &str| match vet(tools, answer.exercise, source)? {
        Some(objection) => Ok(Err(objection)),
        None => build(tools, &[Answer { source, ..answer }]),
    };
    let built = attempt(answer.source)?;
    if built.as_ref().is_err_and(|errors| CLASHES.iter().any(|code| errors.contains(code))) {
        // Every name that the course's `use` lines bring in is on offer without them.
        let is_ours = |line: &str| {
            let path = line.strip_prefix("use ").filter(|rest| rest.trim_end().ends_with(';'));
            let library = path.and_then(|it| it.split("::").next()).unwrap_or_default();
            offered::is_screened(library) || matches!(library, "canvas" | "shapes" | "glam")
        };
        let bare = answer.source.lines().map(|it| if is_ours(it) { "" } else { it });
        return Ok(attempt(&Vec::from_iter(bare).join("\n"))?.or(built));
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
    let arguments = [&file, "--crate-type=lib", "--crate-name=pupil", "--emit=metadata"];
    let errors = errors_of(tools, &folder, &arguments)?;
    Ok(errors.map(|it| it.replace(ONLY_PARSE, "")).or_else(|| guard::objection(source)))
}

fn build(tools: &Toolchain, answers: &[Answer]) -> Fallible<Built> {
    let folder = scratch()?;
    let put = |name: &str, text: String| write(&folder.path().join(name), text);
    let mut main = format!("#[macro_use] extern crate harness;\n{}", offered::counted());
    let mut list = String::new();
    for (index, Answer { exercise, source, .. }) in answers.iter().enumerate() {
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
    main += "#[cfg(not(target_family = \"wasm\"))]\n\
        #[global_allocator] static MEMORY: harness::host::Capped = harness::host::Capped;\n";
    put("checker.rs", format!("{main}fn main() {{ harness::serve(&[{list}]) }}\n"))?;
    let errors = errors_of(tools, &folder, &["checker.rs", "--emit=link,dep-info"])?;
    // Should a later compiler have a way past the guard, it still lists what it read. Only our own
    // files are named with no folder, and no setting should be named at all.
    let read = fs::read(folder.path().join("checker.d")).unwrap_or_default();
    if read.iter().any(|byte| b"/\\#".contains(byte)) {
        return Ok(Err("It makes the compiler read a file or a setting.".into()));
    }
    Ok(errors.map_or(Ok(Rc::new(folder)), Err))
}

/// It goes beside the coach, since some schools forbid running programs from /tmp.
fn scratch() -> Fallible<TempDir> {
    Ok(TempDir::with_prefix_in("coach-", std::env::current_exe()?.with_file_name(""))?)
}

fn errors_of(tools: &Toolchain, folder: &TempDir, arguments: &[&str]) -> Fallible<Option<String>> {
    let (mut rustc, (working, waiting)) = (tools.rustc(), TO_COMPILE);
    rustc.args(arguments).current_dir(folder);
    let heard = Process::spawn(rustc, Stdio::null(), working)?.listen(waiting, 0)?;
    Ok(match heard.ending {
        Ending::Succeeded => None,
        Ending::Stopped(Stop::TooSlow) => {
            Some("The compiler took too long, and was stopped.".into())
        }
        _ => Some(heard.printed),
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
