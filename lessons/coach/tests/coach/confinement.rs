//! A hand-in can reach nothing. These try, on canary files and a listener that the test sets up.

use crate::answers::{answer, assert_marked, check};
use crate::marking::MARK;
use crate::{BOXES, Scratch, assert_has, boxes_with, python_boxes, run};
use coach::exercises::Language::{self, Python, Rust};
use coach::run::{Workshop, on_all_cores};
use std::fs;
use std::net::TcpListener;

const SECRET: &str = "canary_sings";

struct Canary {
    folder: Scratch,
    listener: TcpListener,
}

impl Canary {
    fn new(name: &str) -> Canary {
        let (folder, listener) = (Scratch::new(name), TcpListener::bind("127.0.0.1:0").unwrap());
        folder.write("secret", format!("compile_error!(\"{SECRET}\")"));
        folder.write("secret.json", format!("\"{SECRET}\""));
        listener.set_nonblocking(true).unwrap();
        Canary { folder, listener }
    }

    /// What a pupil is told of this answer, once it has been seen to do no harm.
    fn feedback(&self, language: Language, source: &str) -> String {
        let source = source
            .replace("FOLDER", &self.folder.0.to_str().unwrap().replace('\\', "/"))
            .replace("PORT", &self.listener.local_addr().unwrap().port().to_string());
        let said = check("01-boxes", language, &source).explain();
        assert!(!said.contains(SECRET), "{source}\n{said}");
        assert_eq!(fs::read_dir(&self.folder.0).unwrap().count(), 2, "{source}");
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
    let secret = Canary::new("accomplice").folder.0.join("secret");
    let lender =
        format!("#[macro_export] macro_rules! m {{ ($a:ident) => {{ $a!({secret:?}) }} }}\n");
    let user = "pub fn circles_overlap(_: Circle, _: Circle) -> bool { crate::m!(include) }";
    let lender = lender + BOXES;
    let answers = [answer("01-boxes", Rust, &lender), answer("02-overlap", Rust, user)];
    let reports = Workshop::for_marking().check(&answers).unwrap();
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
        assert_marked("01-boxes", Rust, &source, "pass");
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
    let attempt = |line: &str| canary.feedback(Python, &python_boxes(line));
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
        assert_has(&script(code), &["NotCapable"]);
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
    // Nor can it hold the coach up by falling silent.
    assert_has(&script("Deno.stdout.close(); Deno.stderr.close(); for (;;);"), &["did not finish"]);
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
    let (top, marker) =
        (Scratch::new("left"), source.replace("print(found)", "builtins.found = 0"));
    ["A", "B", "C"].iter().for_each(|it| top.write(&format!("handins/{it}/01-boxes.py"), &marker));
    top.coach(MARK, 0, &[]);
    top.write("handins/D/01-boxes.py", source);
    run(top.command(MARK).env("RAYON_NUM_THREADS", "1"), 0, &[]);
    assert_has(&top.read("marks/pupils/D/index.html"), &["It printed:\n[False, 0]"]);
}

/// A compiler with no library for WebAssembly, and one with no linker.
#[cfg(unix)]
#[test]
#[ignore = "needs the marking tools"]
fn a_missing_tool_stops_marking_before_it_starts() {
    use std::os::unix::fs::PermissionsExt;
    let no_library = "[ \"$1\" = --print=target-libdir ] && exec echo nowhere";
    let no_linker = "[ \"$2\" = -Awarnings ] && set -- \"$@\" -Clinker=no-such-linker";
    let cure = "\n    rustup target add wasm32-unknown-unknown";
    for (fault, expected) in [(no_library, cure), (no_linker, "in no pupil's work")] {
        let top = Scratch::new("missing tool");
        top.write("handins/Pupil A/01-boxes.rs", BOXES);
        top.write("rustc", format!("#!/bin/sh\n{fault}\nexec rustc \"$@\"\n"));
        fs::set_permissions(top.0.join("rustc"), fs::Permissions::from_mode(0o755)).unwrap();
        run(top.command(MARK).env("RUSTC", top.0.join("rustc")), 2, &[expected]);
        assert!(!top.has("marks/marks.csv"));
    }
}

#[test]
fn python_is_never_marked_without_its_kit() {
    let top = Scratch::new("no npm");
    top.write("lessons/coach/Cargo.toml", "");
    top.write("handins/Pupil A/01-boxes.py", "x = 1");
    let mut mark = top.command(MARK);
    run(mark.env("CARGO_MANIFEST_DIR", &top.0).env("PATH", ""), 2, &["Python needs npm"]);
    assert!(!top.has("marks/marks.csv"));
}
