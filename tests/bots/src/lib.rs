//! As much of minifb as the step programs use. Each frame goes to a bot, which answers with keys.
//! The window closes when the bot has won, and the program panics if the bot gives up.

mod bots;
mod seat;
mod still;

use seat::{Hands, Seat};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Space,
    Escape,
}

pub enum KeyRepeat {
    No,
}

pub enum MouseMode {
    Discard,
}

pub enum MouseButton {
    Left,
}

#[derive(Default)]
pub struct WindowOptions {
    _none: (),
}

pub struct Window {
    frames: Sender<Vec<u32>>,
    answers: Receiver<Hands>,
    bot: Option<JoinHandle<()>>,
    now: Hands,
    before: Hands,
}

impl Window {
    /// Starts the bot that the running test is named after.
    pub fn new(_: &str, _: usize, _: usize, _: WindowOptions) -> Result<Window, String> {
        let program = std::env::current_exe().map_err(|error| error.to_string())?;
        let file = program.file_name().unwrap_or_default().to_string_lossy();
        let found = bots::ALL.iter().find(|bot| file.starts_with(bot.0));
        let &(name, play) = found.ok_or(format!("no bot plays {file}"))?;
        let ((frames, seen), (answer, answers)) = (channel(), channel());
        let bot = Some(thread::spawn(move || {
            let mut seat = Seat::new(seen, answer);
            assert!(!seat.has_won(), "{name} is won before it starts");
            play(&mut seat);
            assert!(seat.has_won(), "{name} is not won");
            println!("{name} is won in {} frames", seat.frames);
        }));
        Ok(Window { frames, answers, bot, now: Hands::default(), before: Hands::default() })
    }

    pub fn set_target_fps(&mut self, _: usize) {}

    pub fn is_open(&self) -> bool {
        self.bot.is_some()
    }

    pub fn is_key_down(&self, key: Key) -> bool {
        self.now.keys.contains(&key)
    }

    pub fn is_key_pressed(&self, key: Key, _: KeyRepeat) -> bool {
        self.is_key_down(key) && !self.before.keys.contains(&key)
    }

    pub fn get_mouse_pos(&self, _: MouseMode) -> Option<(f32, f32)> {
        self.now.click.map(Into::into)
    }

    pub fn get_mouse_down(&self, _: MouseButton) -> bool {
        self.now.click.is_some()
    }

    pub fn update_with_buffer(&mut self, pixels: &[u32], _: usize, _: usize) -> Result<(), String> {
        self.frames.send(pixels.to_vec()).map_err(|error| error.to_string())?;
        if let Ok(hands) = self.answers.recv() {
            self.before = std::mem::replace(&mut self.now, hands);
        } else if let Some(bot) = self.bot.take() {
            bot.join().map_err(|_| "the bot lost")?;
        }
        Ok(())
    }
}
