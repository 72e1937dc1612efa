//! Runs any lesson: in a window, in a web page, or with no display at all.
//!
//! A lesson implements [`Lesson`]. It never sees a clock or a window: the player hands it an
//! [`Input`] sixty times a second, and a canvas to draw on.

mod arrangement;
mod arrow;
mod buttons;
mod clock;
mod facts;
mod hands;
mod input;
mod layout;
mod lesson;
#[cfg(not(target_family = "wasm"))]
mod native;
mod panel;
mod random;
mod scene;
mod screen;
mod session;
mod switch;
mod timeline;
mod tour;
mod view;

pub use arrangement::Arrangement;
pub use arrow::{Arrow, draw_handles};
pub use facts::Facts;
pub use input::{Control, Input};
pub use lesson::{About, File, Lesson, Listing, Puzzle, TICK, WORLD};
#[cfg(not(target_family = "wasm"))]
pub use native::{run, run_course};
pub use panel::{Panel, num, pair};
pub use random::Random;
pub use scene::{Scene, SceneError};
pub use switch::Switch;
pub use view::{View, Views};

/// What the project's own hosts (the book, the coach and the tests) use to drive a lesson.
/// It is not part of the stable interface.
#[doc(hidden)]
pub mod host {
    pub use crate::clock::Clock;
    pub use crate::hands::Key;
    pub use crate::layout::Frame;
    #[cfg(not(target_family = "wasm"))]
    pub use crate::native::{encode_png, quietly};
    pub use crate::scene::{MAX_BYTES, decode, to_text};
    pub use crate::screen::draw_world;
    pub use crate::session::{MOST_FILE_BYTES, Session};

    pub fn buttons(session: &Session) -> Vec<crate::buttons::Button> {
        session.buttons()
    }
}
