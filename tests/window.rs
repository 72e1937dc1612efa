//! Opens each real window, plays with it, and checks the picture. It needs Xvfb, xdotool and
//! ImageMagick's `import`:
//!
//!     cargo build --bins --examples
//!     xvfb-run -a -s "-screen 0 1920x1080x24 -noreset" cargo test -p first-contact-tests --test window

use canvas::{Canvas, Rect, Vec2, colour, vec2};
use player::host::{Frame, Key, Session};
use std::ffi::OsStr;
use std::process::{Child, Command};
use std::time::Duration;

fn run(program: &str, arguments: &str) -> Vec<u8> {
    let output = Command::new(program).args(arguments.split(' ')).output();
    output.unwrap_or_else(|error| panic!("cannot run {program}: {error}")).stdout
}

/// Waits for something that the other process will do in its own time.
#[track_caller]
fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let mut tries = 0..300;
    while !has_happened() {
        assert!(tries.next().is_some(), "it never happened: {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

struct Window {
    child: Child,
    id: String,
}

impl Window {
    fn open(program: &str, arguments: &[&OsStr]) -> Window {
        run("xdotool", "mousemove 1919 1079");
        let path = std::env::current_exe().unwrap().parent().unwrap().with_file_name(program);
        let child = Command::new(&path)
            .args(arguments)
            .spawn()
            .unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let mut window = Window { child, id: String::new() };
        eventually("the window opens", || {
            window.id = String::from_utf8(run(
                "xdotool",
                "search --onlyvisible --name First.Contact|Two.boxes",
            ))
            .unwrap()
            .trim()
            .into();
            !window.id.is_empty()
        });
        window.send("windowmove ID 0 0 windowfocus ID");
        eventually("it draws", || window.picture().iter().any(|&byte| byte != 0));
        window
    }

    fn send(&self, commands: &str) {
        run("xdotool", &commands.replace("ID", &self.id));
    }

    fn picture(&self) -> Vec<u8> {
        run("import", &format!("-silent -window {} -depth 8 rgb:-", self.id))
    }

    /// The window must come to show, pixel for pixel, what this session draws.
    #[track_caller]
    fn shows(&self, session: &Session, mut canvas: Canvas, what: &str) {
        session.draw(&mut canvas, Frame::Window);
        let expected = canvas.rgb();
        eventually(&format!("{}: {what}", session.listing.name()), || self.picture() == expected);
    }

    /// Taps a key in the window and in the session that stands beside it.
    fn tap(&self, session: &mut Session, name: &str, key: Key) {
        self.send(&format!("key {name}"));
        session.key(key, true);
        session.key(key, false);
    }

    fn quit(mut self) {
        self.send("keydown Escape");
        eventually("Esc quits", || self.child.try_wait().unwrap().is_some());
        run("xdotool", "keyup Escape");
        assert!(self.child.wait().unwrap().success());
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

fn session(lesson: &str) -> Session {
    Session::new(course::find(lesson).unwrap(), None).unwrap()
}

fn usual() -> Canvas {
    Frame::Window.canvas(1.0)
}

/// There is one keyboard and one mouse, so the windows take turns.
#[test]
fn the_real_windows_follow_the_mouse_and_the_keys() {
    course::LESSONS.iter().for_each(|lesson| play(lesson.name()));
    resize();
    reload();
    menu();
    bare_example();
}

fn play(lesson: &str) {
    let (window, mut twin) = (Window::open(lesson, &[]), session(lesson));
    let letter = |twin: &mut Session, letter: char| {
        window.tap(twin, &letter.to_lowercase().to_string(), Key::Letter(letter))
    };
    letter(&mut twin, 'P');
    letter(&mut twin, 'R');
    window.shows(&twin, usual(), "paused at the start");
    // While paused, a click or a key runs exactly one tick.
    window.send("mousemove 310 230 sleep 0.2 mousedown 1");
    twin.mouse(vec2(310.0, 230.0), true);
    window.shows(&twin, usual(), "after a click");
    window.send("mouseup 1 sleep 0.4");
    twin.mouse(vec2(310.0, 230.0), false);
    twin.tick();
    window.tap(&mut twin, "Down", Key::Down);
    twin.listing
        .about()
        .controls
        .iter()
        .take(1)
        .for_each(|control| letter(&mut twin, control.key()));
    "NNBH".chars().for_each(|key| letter(&mut twin, key));
    window.shows(&twin, usual(), "after some keys");
    window.quit();
}

fn resize() {
    let (window, mut twin) = (Window::open("01-aabb", &[]), session("01"));
    window.send("windowsize ID 1920 1080 sleep 0.3 mousemove 500 400");
    twin.mouse(vec2(250.0, 200.0), false);
    twin.tick();
    window.shows(&twin, Frame::Window.canvas(2.0), "at double size");

    window.send("windowsize ID 1160 540 sleep 0.3 mousemove 500 300");
    twin.mouse(vec2(400.0, 300.0), false);
    twin.tick();
    let mut wide = Canvas::new(1160, 540, 1.0);
    wide.clear(colour::INK);
    wide.look(Rect::new(100.0, 0.0, 960.0, 540.0), Vec2::ZERO, 1.0);
    window.shows(&twin, wide, "with bars at the sides");
    window.quit();
}

fn reload() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("watched.toml");
    std::fs::write(&path, "").unwrap();
    let (window, mut twin) =
        (Window::open("01-aabb", &["--scene".as_ref(), path.as_ref()]), session("01"));
    for scene in ["[b]\nwidth = 20", "[b]\nwidht = 30", "[b]\nwidth = 40"] {
        std::fs::write(&path, scene).unwrap();
        twin.reload(path.to_str().unwrap(), scene.as_bytes());
        window.shows(&twin, usual(), scene);
    }
    window.quit();
}

fn menu() {
    let window = Window::open("first-contact", &[]);
    let title =
        || String::from_utf8(run("xdotool", &format!("getwindowname {}", window.id))).unwrap();
    window.send("key Down Down Return");
    eventually("Enter starts lesson 03", || title().contains("03-pong-mixed"));
    window.send("key l");
    eventually("L goes back", || title().trim() == "First Contact");
    // Like a touch on a whiteboard, this click is over well within one frame.
    window.send("mousemove 800 122 mousedown 1 mouseup 1");
    eventually("a click starts lesson 02", || title().contains("02-circle"));
    window.quit();
}

fn bare_example() {
    let window = Window::open("examples/bare", &[]);
    let inside_b = || window.picture()[3 * (280 * 640 + 360)..][..3].to_vec();
    window.send("mousemove 240 160");
    eventually("the boxes fill", || inside_b() == [0x00, 0x72, 0xB2]);
    window.send("mousemove 100 100");
    eventually("the boxes empty", || inside_b() == [0xFF, 0xFE, 0xFA]);
    window.quit();
}
