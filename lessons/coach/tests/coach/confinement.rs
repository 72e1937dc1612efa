//! A hand-in can reach nothing. These try, on canary files and a listener that the test sets up.

use crate::answers::check;
use crate::{BOXES, boxes_with, command, scratch};
use coach::exercises::Language::{Python, Rust};
use coach::exercises::{self, Language};
use coach::run::{Work, Workshop, on_all_cores};
use coach::write;
use std::fs;
use std::net::TcpListener;
use std::path::PathBuf;

const SECRET: &str = "canary_sings";

struct Canary {
    folder: PathBuf,
    listener: TcpListener,
}

impl Canary {
    fn new(name: &str) -> Canary {
        let (folder, listener) = (scratch(name), TcpListener::bind("127.0.0.1:0").unwrap());
        write(&folder.join("secret"), format!("compile_error!(\"{SECRET}\")")).unwrap();
        write(&folder.join("secret.json"), format!("\"{SECRET}\"")).unwrap();
        listener.set_nonblocking(true).unwrap();
        Canary { folder, listener }
    }

    /// What a pupil is told of this answer, once it has been seen to do no harm.
    fn feedback(&self, language: Language, source: &str) -> String {
        let source = source
            .replace("FOLDER", &self.folder.to_str().unwrap().replace('\\', "/"))
            .replace("PORT", &self.listener.local_addr().unwrap().port().to_string());
        let said = check("01-boxes", language, &source).explain();
        assert!(!said.contains(SECRET), "{source}\n{said}");
        assert_eq!(fs::read_dir(&self.folder).unwrap().count(), 2, "{source}");
        assert!(self.listener.accept().is_err(), "{source}");
        said
    }
}

#[test]
#[ignore = "needs the marking tools"]
fn rust_reads_nothing_while_it_compiles() {
    let attempts = [
        (r#"compile_error!(include_str!("FOLDER/secret"));"#, "`include_str`"),
        (r#"const A: &[u8] = core::r#include_bytes!("FOLDER/secret");"#, "`r#include_bytes`"),
        (r#"include /* gap */ ! { "FOLDER/secret" }"#, "`include`"),
        (r#"use std::{include as usize}; usize!("FOLDER/secret");"#, "`include`"),
        (r#"#[doc = include_str!("FOLDER/secret")] fn f() {}"#, "`include_str`"),
        (r#"compile_error!(env!("CARGO_PKG_NAME"));"#, "`env`"),
        (r#"const A: Option<&str> = option_env!("CARGO_PKG_NAME");"#, "`option_env`"),
        (r#"#[path = "FOLDER/secret"] mod a;"#, "`mod`"),
        (r#"#[cfg_attr(all(), path = "FOLDER")] mod a { mod secret; }"#, "`mod`"),
        (r#"macro_rules! m { ($a:ident) => { $a!("FOLDER/secret"); } } m!(include);"#, "`include`"),
        (
            r#"macro_rules! m { ($a:tt $b:tt $c:tt) => { #[path = "FOLDER/secret"] $a $b; } } m!(mod a {});"#,
            "`mod`",
        ),
        (
            r#"macro_rules! m { ($a:ident) => { ${concat($a, ude)}!("FOLDER/secret"); } } m!(incl);"#,
            "`concat`",
        ),
        (
            r#"#[link(name = "FOLDER/secret", modifiers = "+verbatim")] unsafe extern {}"#,
            "`extern`",
        ),
        (r#"#[unsafe(export_name = "@FOLDER/secret")] fn f() {}"#, "`export_name`"),
        (r#"#![debugger_visualizer(natvis_file = "FOLDER/secret")]"#, "`debugger_visualizer`"),
        (r#"std::arch::global_asm!(".include \"FOLDER/secret\"");"#, "`global_asm`"),
        // The compiler recovers from each of these, and would then see a macro that the guard did not.
        ("#!/*\ninclude!(\"FOLDER/secret\"); // */", "error"),
        ("include\u{FF01}(\"FOLDER/secret\");", "unknown start of token"),
    ];
    let canary = Canary::new("compiling");
    on_all_cores(&attempts, |(attempt, expected)| {
        let said = canary.feedback(Rust, &format!("{attempt}\n{BOXES}"));
        assert!(said.contains("does not compile") && said.contains(expected), "{attempt}\n{said}");
    });
}

#[test]
#[ignore = "needs the marking tools"]
fn one_file_cannot_use_the_macro_of_another() {
    let canary = Canary::new("accomplice");
    let lender = format!(
        "#[macro_export] macro_rules! m {{ ($a:ident) => {{ $a!({:?}) }} }}\n{BOXES}",
        canary.folder.join("secret")
    );
    let user = "pub fn circles_overlap(_: Circle, _: Circle) -> bool { crate::m!(include) }";
    let answers = [("01-boxes", &*lender), ("02-overlap", user)]
        .map(|(name, source)| (exercises::named(name).unwrap(), Rust, source));
    let class = [Work { pupil: "Pupil A", answers: answers.to_vec() }];
    let reports = Workshop::for_marking(&class).unwrap().mark(&class).unwrap().remove(0);
    assert!(reports[0].passed() && reports[1].advice.contains("could not find `m`"));
}

#[test]
#[ignore = "needs the marking tools"]
fn honest_rust_is_not_refused_for_its_words() {
    let right = "let include = a.min.cmple(b.max).all(); let env = b.min.cmple(a.max).all(); \
        include != false && env as u8 == 1";
    let answers = [
        boxes_with(right),
        format!("// Never include_str!(\"x\") or mod x;\n{BOXES}const A: &str = \"env!()\";"),
        format!("{BOXES}#[cfg(test)]\nmod tests {{ #[test] fn path() {{}} }}"),
        format!(
            "macro_rules! on {{ ($a:ident $b:ident $x:ident) => {{ $a.min.$x <= $b.max.$x }} }}\n{}",
            boxes_with("on!(a b x) && on!(b a x) && on!(a b y) && on!(b a y)")
        ),
    ];
    for source in answers {
        let report = check("01-boxes", Rust, &source);
        assert!(report.passed(), "{source}\n{}", report.explain());
    }
}

#[test]
#[ignore = "needs the marking tools"]
fn rust_reaches_nothing_while_it_runs() {
    let canary = Canary::new("running");
    for attempt in [
        r#"std::fs::read_to_string("FOLDER/secret")"#,
        r#"std::fs::write("FOLDER/new", "")"#,
        r#"std::fs::remove_file("FOLDER/secret")"#,
        r#"std::net::TcpStream::connect("127.0.0.1:PORT")"#,
        r#"std::process::Command::new("touch").arg("FOLDER/new").status()"#,
        r#"std::env::var("CARGO_PKG_NAME")"#,
    ] {
        let said =
            canary.feedback(Rust, &boxes_with(&format!("println!(\"{{:?}}\", {attempt}); true")));
        assert!(said.contains("It printed:\nErr("), "{attempt}\n{said}");
    }
}

#[test]
#[ignore = "needs the marking tools"]
fn python_reaches_nothing_even_from_outside_pyodide() {
    let canary = Canary::new("python");
    let attempt =
        |line: &str| canary.feedback(Python, &format!("def boxes_overlap(a, b):\n    {line}\n"));
    assert!(attempt("print(open('FOLDER/secret').read())").contains("FileNotFoundError"));
    assert!(attempt("open('FOLDER/new', 'w')").contains("FileNotFoundError"));
    assert!(attempt("from js import Deno").contains("ImportError"));
    attempt("import os; os.system('touch \"FOLDER/new\"')");
    attempt("import socket; socket.create_connection(('127.0.0.1', PORT), 1)");

    // Pyodide is no sandbox, so these are JavaScript.
    let script =
        |code: &str| attempt(&format!("import js; print(js.constructor.constructor({code:?})())"));
    for code in [
        "return Deno.readTextFileSync('FOLDER/secret')",
        "return Deno.readTextFileSync('serve.js')",
        "Deno.writeTextFileSync('FOLDER/new', '')",
        "Deno.removeSync('FOLDER/secret')",
        "new Deno.Command(Deno.execPath(), { args: ['--version'] }).outputSync()",
        "return Deno.env.get('CARGO_PKG_NAME')",
    ] {
        let said = script(code);
        assert!(said.contains("NotCapable"), "{code}\n{said}");
    }
    // These are answered later, and so on a later case.
    for code in [
        "Deno.connect({ hostname: '127.0.0.1', port: PORT })",
        "fetch('http://127.0.0.1:PORT')",
        "import('http://127.0.0.1:PORT/a.js')",
        "import('file:///FOLDER/secret.json', { with: { type: 'json' } })",
        "import(`data:text/javascript,export { default } from 'file:///FOLDER/secret.json' with { type: 'json' }`)",
    ] {
        let hear = "(it) => { heard = `heard ${it.default ?? it}` }";
        script(&format!(
            "if (!globalThis.busy) {{ busy = 1; heard = ''; {code}.then({hear}, {hear}) }}"
        ));
        let said = (0..100).map(|_| script("return heard")).find(|it| it.contains("heard "));
        assert!(said.as_ref().is_some_and(|it| it.contains("heard NotCapable") || it.contains("heard TypeError")), "{code}\n{said:?}");
        script("busy = 0");
    }
}

#[test]
#[ignore = "needs the marking tools"]
fn nothing_that_one_pupil_leaves_is_there_for_the_next() {
    let source = "import builtins, js, os\n\
        store = js.constructor.constructor('return localStorage')()\n\
        def boxes_overlap(a, b):\n    \
            if not hasattr(builtins, 'found'):\n        \
                builtins.found = [os.path.exists('left'), store.length]\n        \
                open('left', 'w').close(); store.setItem('left', '')\n    \
            print(found)";
    let marker = source.replace("print(found)", "builtins.found = 'spoilt'");
    let class = [&*marker, &marker, &marker, source].map(|source| Work {
        pupil: "Pupil A",
        answers: vec![(exercises::named("01-boxes").unwrap(), Python, source)],
    });
    let workshop = Workshop::for_marking(&class).unwrap();
    workshop.mark(&class[..1]).unwrap();
    let last = workshop.mark(&class[1..]).unwrap().remove(2).remove(0);
    assert_eq!(last.printed.trim(), "[False, 0]", "{}", last.explain());
}

/// A compiler with no library for WebAssembly, and one with no linker.
#[cfg(unix)]
#[test]
#[ignore = "needs the marking tools"]
fn a_missing_tool_stops_marking_before_it_starts() {
    use std::os::unix::fs::PermissionsExt;
    for (fault, expected) in [
        (
            "[ \"$1\" = --print=target-libdir ] && exec echo nowhere",
            "\n    rustup target add wasm32-unknown-unknown",
        ),
        ("[ \"$2\" = -Awarnings ] && set -- \"$@\" -Clinker=no-such-linker", "in no pupil's work"),
    ] {
        let top = scratch("missing tool");
        write(&top.join("handins/Pupil A/01-boxes.rs"), BOXES).unwrap();
        write(&top.join("rustc"), format!("#!/bin/sh\n{fault}\nexec rustc \"$@\"\n")).unwrap();
        fs::set_permissions(top.join("rustc"), fs::Permissions::from_mode(0o755)).unwrap();
        let output =
            command(&top, "mark handins --out marks").env("RUSTC", top.join("rustc")).output();
        let said = String::from_utf8(output.unwrap().stderr).unwrap();
        assert!(said.contains(expected) && !top.join("marks/marks.csv").exists(), "{said}");
    }
}

#[test]
fn python_is_never_marked_without_its_kit() {
    let top = scratch("no npm");
    write(&top.join("lessons/coach/Cargo.toml"), "").unwrap();
    write(&top.join("handins/Pupil A/01-boxes.py"), "x = 1").unwrap();
    let mut mark = command(&top, "mark handins --out marks");
    let output = mark.env("CARGO_MANIFEST_DIR", &top).env("PATH", "").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains("Python needs npm") && !top.join("marks/marks.csv").exists(), "{said}");
}
