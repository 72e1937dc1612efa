//! Does what the built book tells a reader to do, in an empty folder, and plays the games that
//! come of it. It needs Xvfb, xdotool, ImageMagick and unzip:
//!
//!     cargo book
//!     xvfb-run -a -s "-screen 0 1920x1080x24 -noreset" cargo test -p first-contact-tests --test reader
//!
//! `PAGE=03` follows only the pages whose names begin so.

mod games;
mod pages;
mod screen;

use coach::root;
use pages::Listing;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// A terminal, which starts in an empty folder with the book's download unzipped in it.
struct Terminal {
    top: PathBuf,
    folder: PathBuf,
}

impl Terminal {
    fn open(name: &str) -> Terminal {
        let top = std::env::temp_dir().join(format!("a reader's {name} {}", std::process::id()));
        fs::create_dir_all(&top).unwrap();
        fs::copy(root().join("target/book/first-contact.zip"), top.join("course.zip")).unwrap();
        let mut terminal = Terminal { folder: top.clone(), top };
        terminal.run("unzip -q course.zip");
        terminal
    }

    /// Runs a command, and returns its output and its warnings.
    fn run(&mut self, line: &str) -> (String, String) {
        if let Some(folder) = line.strip_prefix("cd ") {
            self.folder = self.folder.join(folder);
            return Default::default();
        }
        let mut command = Command::new("sh");
        command.args(["-c", line]).current_dir(&self.folder).env_remove("CARGO_TARGET_DIR");
        let output = command.output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert!(output.status.success(), "`{line}` failed:\n{errors}");
        (out, errors)
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.folder.join(file), text).unwrap();
    }

    fn set_up_a_project(&mut self) {
        let mut said = String::new();
        self.run("cd first-contact");
        for listing in pages::section(&pages::read("setup"), "a-project-of-your-own") {
            if listing.language == "toml" {
                let manifest = fs::read_to_string(self.folder.join("Cargo.toml")).unwrap();
                self.write("Cargo.toml", &(manifest + &listing.text));
            } else {
                listing.text.lines().for_each(|line| said = self.run(line).0);
            }
        }
        assert_eq!(said, "Hello, world!\n");
    }

    /// Types a chapter's pieces in, building wherever the prose says what should be on screen.
    /// Returns the program as it started and as it ended.
    fn build_it(&mut self, page: &str, listings: &[Listing]) -> [Vec<String>; 2] {
        let (whole, listings) = listings.split_last().unwrap();
        let (mut start, mut program, mut warnings) = (Vec::new(), Vec::new(), String::new());
        for listing in listings {
            if listing.language == "sh" {
                listing.text.lines().for_each(|line| drop(self.run(line)));
            } else if listing.language == "rust" && (listing.place.is_some() || start.is_empty()) {
                listing.add_to(&mut program);
                if start.is_empty() {
                    start = program.clone();
                }
                if listing.ends_a_stage {
                    self.write("src/main.rs", &program.join("\n"));
                    warnings = self.run("cargo build --quiet").1;
                }
            }
        }
        assert_eq!(program, whole.lines(), "{page}: the pieces do not make the whole program");
        // mdBook takes a `#` at the start of a line as its own, even in a string.
        let files = figures::files_in(&root().join("lessons"), "rs").unwrap();
        let is_it = |file: &PathBuf| fs::read_to_string(file).unwrap().trim() == whole.text.trim();
        assert!(files.iter().any(is_it), "{page}: the page has changed its program");
        assert_eq!(warnings, "", "{page}");
        [start, program]
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.top);
    }
}

fn wanted(page: &str) -> bool {
    page.starts_with(&std::env::var("PAGE").unwrap_or_default())
}

#[test]
fn every_game_can_be_built_from_its_chapter_and_played() {
    let mut terminal = Terminal::open("games");
    terminal.set_up_a_project();
    let (mut last, mut built): (Vec<String>, Vec<String>) = Default::default();
    for page in pages::chapters().into_iter().filter(|page| wanted(page)) {
        let mut listings = pages::section(&pages::read(&page), "build-it");
        listings.retain(|listing| listing.language != "python");
        if listings.is_empty() {
            continue;
        }
        let [start, program] = terminal.build_it(&page, &listings);
        if page.as_str() < "06" && !last.is_empty() {
            // Part one gets to each start by deleting lines, but for the note at the top.
            let mut kept = last.iter();
            let new = start[1..].iter().find(|line| !kept.any(|it| it == *line));
            assert_eq!(new, None, "{page} does not grow from the program before it");
        }
        let game = screen::Game::start(&terminal.folder.join("target/debug/my-game"), &page);
        games::play(&page, &game);
        game.quit();
        last = program;
        built.push(page[..2].into());
    }
    for lesson in course::LESSONS.iter().filter(|lesson| wanted(lesson.name())) {
        assert!(built.contains(&lesson.name()[..2].into()), "{} builds nothing", lesson.name());
    }
}

#[test]
fn the_library_comes_by_path_or_by_git_with_only_glam_and_libm() {
    if !wanted("library") {
        return;
    }
    let mut terminal = Terminal::open("library");
    terminal.run("cd first-contact");
    terminal.run("git init -q && git add . && git -c user.name=a -c user.email=a commit -qm all");
    terminal.run("cd ..");
    let listings = pages::section(&pages::read("library"), "the-library");
    let url = terminal.top.join("first-contact").display().to_string().replace(' ', "%20");
    let by_git = format!("cargo add --git \"file://{url}\" first-contact-collide");
    for (project, add) in [("by-path", listings[0].text.trim()), ("by-git", &by_git)] {
        terminal.run(&format!("cargo new {project}"));
        terminal.run(&format!("cd {project}"));
        terminal.run(add);
        terminal.write("src/main.rs", &listings[1].text);
        let (out, warnings) = terminal.run("cargo run --quiet");
        assert!(
            out.contains("tick 3: at [74, 84], on the ground: true") && warnings.is_empty(),
            "{out}{warnings}"
        );
        let tree = terminal.run("cargo tree --prefix none").0;
        let ours = |line: &&str| line.starts_with("first-contact") || line.starts_with(project);
        let mut others = tree.lines().filter(|line| !ours(line));
        assert!(others.all(|it| it.starts_with("glam ") || it.starts_with("libm ")), "{tree}");
        terminal.run("cd ..");
    }
}
