//! The lessons as a WebAssembly module. `book/page/engine.js` is the other half.
//!
//! What takes only numbers is a function here, and what carries text is in `tasks`.

mod rewrite;
mod tasks;

use canvas::{Canvas, vec2};
use player::host::{Clock, Frame, Key, Session};
use std::cell::RefCell;

thread_local! {
    static DEMOS: RefCell<Vec<(Session, Clock)>> = RefCell::default();
    /// The demos take turns with one canvas and its copy in the browser's byte order.
    static PICTURE: RefCell<(Canvas, Vec<u32>)> = RefCell::new((Canvas::new(0, 0, 1.0), Vec::new()));
}

fn with<R>(demo: usize, action: impl FnOnce(&mut Session) -> R) -> R {
    DEMOS.with_borrow_mut(|demos| action(&mut demos[demo].0))
}

#[unsafe(no_mangle)]
extern "C" fn serve() {
    bridge::serve(tasks::reply_to);
}

#[unsafe(no_mangle)]
extern "C" fn largest_scene() -> usize {
    player::host::MAX_BYTES
}

#[unsafe(no_mangle)]
extern "C" fn most_file_bytes() -> usize {
    player::host::MOST_FILE_BYTES
}

/// `key` is a capital letter's code, or 0 to 5 for the arrows, Space and Shift.
#[unsafe(no_mangle)]
extern "C" fn key(demo: usize, key: u8, down: bool) {
    let named = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Space, Key::Shift];
    let key = named.get(key as usize).copied().unwrap_or(Key::Letter(key as char));
    with(demo, |session| session.key(key, down));
}

#[unsafe(no_mangle)]
extern "C" fn press(demo: usize, letter: u8, back: bool) {
    with(demo, |session| session.press(letter as char, back));
}

#[unsafe(no_mangle)]
extern "C" fn mouse(demo: usize, x: f32, y: f32, down: bool) {
    with(demo, |session| session.mouse(vec2(x, y), down));
}

#[unsafe(no_mangle)]
extern "C" fn blur(demo: usize) {
    with(demo, Session::lose_focus);
}

#[unsafe(no_mangle)]
extern "C" fn mouse_leaves(demo: usize) {
    with(demo, Session::mouse_leaves);
}

#[unsafe(no_mangle)]
extern "C" fn smallest_text(demo: usize, size: f32) {
    with(demo, |session| session.smallest_text = size);
}

/// Lets time pass, and returns whether the picture has changed.
#[unsafe(no_mangle)]
extern "C" fn advance(demo: usize, seconds: f64) -> bool {
    DEMOS.with_borrow_mut(|demos| {
        let (session, clock) = &mut demos[demo];
        let before = session.ticks_run();
        (0..clock.ticks(seconds)).for_each(|_| session.tick());
        session.ticks_run() != before
    })
}

/// Runs one tick of the tour.
#[unsafe(no_mangle)]
extern "C" fn skip_tick(demo: usize) {
    with(demo, Session::replay_tick);
}

/// Draws a figure, or the window's whole frame. Returns how far down the working reaches.
#[unsafe(no_mangle)]
extern "C" fn draw(demo: usize, scale: f32, whole_frame: bool) -> f32 {
    let frame = if whole_frame { Frame::Window } else { Frame::Figure };
    PICTURE.with_borrow_mut(|(canvas, rgba)| {
        if vec2(canvas.width() as f32, canvas.height() as f32) != frame.size() * scale {
            *canvas = frame.canvas(scale);
        }
        let bottom = with(demo, |session| session.draw(canvas, frame));
        rgba.clear();
        rgba.extend(canvas.pixels().iter().map(|pixel| u32::from_be(pixel << 8 | 0xFF)));
        bottom
    })
}

#[unsafe(no_mangle)]
extern "C" fn pixels() -> *const u32 {
    PICTURE.with_borrow(|picture| picture.1.as_ptr())
}
