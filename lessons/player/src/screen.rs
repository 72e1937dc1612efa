//! Lays out a whole frame: the world, the working beside it, and the caption and keys below.

use crate::panel::Row;
use crate::session::Session;
use crate::{WORLD, num};
use canvas::colour::{BLUE, GREY, GRID, INK, ORANGE, PANEL, PAPER, YELLOW};
use canvas::{Canvas, Colour, Rect, Vec2, vec2};

/// The panel's text runs between these.
pub(crate) const LEFT: f32 = 652.0;
pub(crate) const RIGHT: f32 = 948.0;
const ROW: f32 = 20.0;
const LETTER: f32 = 8.0;
/// A control's value starts here.
const VALUE: f32 = 782.0;
/// The keys that every lesson has: letter, short name, and what `--help` says.
pub(crate) const COMMON_KEYS: [(char, &str, &str); 6] = [
    ('T', "tour", "play the tour"),
    ('P', "pause", "pause or carry on"),
    ('N', "next", "step forward one tick"),
    ('B', "back", "step back one tick"),
    ('R', "reset", "reset the scene"),
    ('H', "hide", "hide the verdict, so that a class can vote"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Frame {
    /// Everything. At double size it fills a 1920 by 1080 projector exactly.
    Window,
    /// The world and the working alone, for a page that has its own captions and buttons.
    Figure,
}

impl Frame {
    pub fn size(self) -> Vec2 {
        vec2(960.0, if self == Frame::Window { 540.0 } else { 480.0 })
    }

    pub fn canvas(self, scale: f32) -> Canvas {
        let size = (self.size() * scale).round();
        Canvas::new(size.x as usize, size.y as usize, scale)
    }
}

/// A key hint on the screen. It can be clicked, or reached with Tab.
#[derive(Clone)]
pub struct Button {
    pub key: char,
    pub name: &'static str,
    /// What one of the lesson's own controls is set to.
    pub value: Option<String>,
    pub is_dial: bool,
    pub area: Rect,
}

impl Button {
    /// A dial has a minus sign at the start of its value, and a plus sign at the end.
    pub(crate) fn turns_back_at(&self, at: Vec2) -> bool {
        self.is_dial && (VALUE - LETTER..(VALUE + RIGHT) / 2.0).contains(&at.x)
    }
}

/// The lesson's usable controls, then the common keys.
pub fn buttons(session: &Session) -> Vec<Button> {
    let controls = session.listing.about().controls.iter();
    let settings: Vec<_> = controls
        .filter_map(|&control| Some((control, session.lesson().setting(control)?)))
        .collect();
    let mut y = 535.0 - ROW * settings.len() as f32;
    let mut buttons = Vec::new();
    for (control, value) in settings {
        let area = Rect::new(LEFT - 4.0, y, RIGHT - LEFT + 8.0, ROW);
        let (key, name, is_dial) = (control.key(), control.name(), control.is_dial());
        buttons.push(Button { key, name, value: Some(value), is_dial, area });
        y += ROW;
    }
    let mut x = 6.0;
    for (key, name, _) in
        COMMON_KEYS.into_iter().chain(session.has_menu.then_some(('L', "list", "")))
    {
        let area = Rect::new(x, 520.0, 28.0 + 7.0 * name.len() as f32, ROW - 1.0);
        buttons.push(Button { key, name, value: None, is_dial: false, area });
        x = area.max.x;
    }
    buttons
}

impl Session {
    /// Draws a frame, and returns how far down the panel the working reaches.
    pub fn draw(&self, canvas: &mut Canvas, frame: Frame) -> f32 {
        canvas.clear(PANEL);
        self.draw_world(canvas);
        canvas.text(vec2(LEFT, 6.0), &self.listing.heading(), 10.0, INK);
        let bottom = match &self.error {
            Some(error) if frame == Frame::Window => draw_error(canvas, error),
            _ => self.draw_working(canvas),
        };
        if frame == Frame::Window {
            self.draw_caption(canvas);
            self.draw_buttons(canvas);
        }
        bottom
    }

    pub(crate) fn draw_world(&self, canvas: &mut Canvas) {
        let screen = canvas.look(WORLD, self.camera.corner, self.camera.zoom);
        draw_squared_paper(canvas, self.camera.zoom);
        self.lesson().draw(canvas, !self.hidden);
        canvas.restore(screen);
        canvas.fill_rect(Rect::new(WORLD.max.x, 0.0, 1.0, WORLD.max.y), GREY.faded(0.5));
        canvas.fill_rect(Rect::new(0.0, WORLD.max.y, WORLD.max.x + 1.0, 1.0), GREY.faded(0.5));
    }

    pub(crate) fn draw_caption(&self, canvas: &mut Canvas) {
        let (text, colour) = match self.caption() {
            Some(caption) => (caption, INK),
            None if self.is_touring() => ("", GREY),
            None => (self.hint(), GREY),
        };
        let size = if wrap(text, 78).len() > 2 { 6.0 } else { LETTER };
        for (row, line) in wrap(text, (624.0 / size) as usize).iter().take(2).enumerate() {
            canvas.text(vec2(10.0, 483.0 + 17.0 * row as f32), line, size, colour);
        }
    }

    fn draw_working(&self, canvas: &mut Canvas) -> f32 {
        let panel = self.panel();
        match &panel.verdict {
            Some(_) if self.hidden => draw_banner(canvas, "? ? ?", false, GREY),
            Some((words, filled)) => draw_banner(canvas, words, *filled, INK),
            None => {}
        }
        let mut y = if panel.verdict.is_some() { 70.0 } else { 32.0 };
        for row in &panel.rows {
            match row {
                Row::Heading(text) => y = draw_wrapped(canvas, y + 7.0, text, BLUE),
                Row::Answer(_) if self.hidden => {}
                Row::Line(text) | Row::Answer(text) => y = draw_wrapped(canvas, y, text, INK),
                Row::Test { question, answer, decides } => {
                    let answer = if self.hidden { "?" } else { answer };
                    draw_test(canvas, y, question, answer, *decides && !self.hidden);
                    y += ROW;
                }
                Row::Inset(height) => {
                    let area = Rect::new(LEFT, y + 4.0, RIGHT - LEFT, *height);
                    let screen = canvas.look(area, Vec2::ZERO, 1.0);
                    canvas.clear(PAPER);
                    if !self.hidden {
                        self.lesson().draw_inset(canvas);
                    }
                    canvas.restore(screen);
                    y += height + 8.0;
                }
            }
        }
        y
    }

    fn draw_buttons(&self, canvas: &mut Canvas) {
        let buttons = buttons(self);
        for (index, button) in buttons.iter().enumerate() {
            let corner = button.area.min + vec2(4.0, 2.0);
            if self.focus == Some(index) {
                canvas.rect(button.area, false, BLUE);
            }
            let lit = match button.key {
                'T' => self.is_touring(),
                'P' => self.paused,
                'H' => self.hidden,
                _ => false,
            };
            let cap = Rect::new(corner.x, corner.y, 15.0, 15.0);
            canvas.fill_rect(cap, if lit { INK } else { GREY.faded(0.2) });
            let letter = button.key.to_string();
            canvas.text(corner + vec2(4.0, 0.0), &letter, 7.0, if lit { PAPER } else { INK });
            let Some(value) = &button.value else {
                canvas.text(corner + vec2(19.0, 0.0), button.name, 7.0, INK);
                continue;
            };
            let y = corner.y - 1.0;
            canvas.text(vec2(corner.x + 22.0, y), button.name, LETTER, GREY);
            canvas.fill_rect(Rect::new(VALUE, y, RIGHT - VALUE, ROW - 2.0), PAPER);
            let x = (VALUE + RIGHT - canvas.text_size(value, LETTER).x) / 2.0;
            canvas.text(vec2(x, y), value, LETTER, INK);
            if button.is_dial {
                canvas.text(vec2(VALUE + 4.0, y), "-", LETTER, BLUE);
                canvas.text(vec2(RIGHT - 12.0, y), "+", LETTER, BLUE);
            }
        }
        let hint = match buttons.iter().any(|button| button.is_dial) {
            _ if self.paused => "PAUSED  Esc quit",
            true => "Shift+key: less  Esc quit",
            false => "Esc quit",
        };
        let x = WORLD.max.x - 6.0 - canvas.text_size(hint, 7.0).x;
        canvas.text(vec2(x, 522.0), hint, 7.0, if self.paused { INK } else { GREY });
    }
}

/// Zoomed in far enough, each square is one unit and the lines are numbered.
fn draw_squared_paper(canvas: &mut Canvas, zoom: f32) {
    canvas.clear(PAPER);
    let sizes = [1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 500.0, 1000.0, 5000.0];
    let square = sizes.into_iter().find(|size| size * zoom >= 16.0).unwrap_or(20_000.0);
    let (visible, hair) = (canvas.visible(), canvas.points(1.0));
    let (first, last) = ((visible.min / square).ceil(), (visible.max / square).floor());
    let every = if square * zoom >= 36.0 { 1 } else { 5 };
    for (axis, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
        for index in first.dot(axis) as i32..=last.dot(axis) as i32 {
            let min = axis * (index as f32 * square) + across * visible.min;
            canvas.fill_rect(Rect { min, max: min + axis * hair + across * visible.size() }, GRID);
            if zoom != 1.0 && index % every == 0 && index > first.dot(axis) as i32 {
                canvas.text(min + 3.0 * hair, &num(index as f32 * square), 7.0, GREY);
            }
        }
    }
}

fn draw_banner(canvas: &mut Canvas, words: &str, filled: bool, colour: Colour) {
    let banner = Rect::new(LEFT + 1.0, 35.0, RIGHT - LEFT - 2.0, 31.0);
    canvas.fill_rect(banner, if filled { colour } else { PAPER });
    canvas.rect(banner, false, colour);
    let size = fitting(words.chars().count() + 1, 11.0);
    let corner = banner.center() - canvas.text_size(words, size) / 2.0;
    canvas.text(corner, words, size, if filled { PAPER } else { colour });
}

fn draw_test(canvas: &mut Canvas, y: f32, question: &str, answer: &str, decides: bool) {
    if decides {
        canvas
            .fill_rect(Rect::new(LEFT - 3.0, y, RIGHT - LEFT + 6.0, ROW - 1.0), YELLOW.faded(0.6));
        let tip = vec2(LEFT - 3.0, y + 9.5);
        canvas.fill_polygon(&[tip, tip + vec2(-7.0, 5.0), tip + vec2(-7.0, -5.0)], INK);
    }
    let size = fitting(question.chars().count() + answer.chars().count() + 1, LETTER);
    let y = y + LETTER - size;
    canvas.text(vec2(LEFT, y), question, size, INK);
    canvas.text(vec2(RIGHT - canvas.text_size(answer, size).x, y), answer, size, INK);
}

fn draw_error(canvas: &mut Canvas, error: &str) -> f32 {
    draw_banner(canvas, "SCENE NOT LOADED", true, ORANGE);
    let y = draw_wrapped(canvas, 78.0, error, INK);
    draw_wrapped(
        canvas,
        y + ROW,
        "The last good scene is still running. Save again to retry.",
        GREY,
    )
}

fn draw_wrapped(canvas: &mut Canvas, mut y: f32, text: &str, colour: Colour) -> f32 {
    for line in wrap(text, ((RIGHT - LEFT) / LETTER) as usize) {
        canvas.text(vec2(LEFT, y), &line, LETTER, colour);
        y += ROW;
    }
    y
}

/// The largest letter size, up to `size`, at which this many letters fit across the panel.
fn fitting(letters: usize, size: f32) -> f32 {
    ((RIGHT - LEFT) / letters as f32).floor().min(size)
}

/// Breaks text at spaces, or inside a word that is longer than a line.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut rest: &[char] = &text.chars().collect::<Vec<char>>();
    let mut lines = Vec::new();
    while rest.len() > width {
        let space = rest[..=width].iter().rposition(|&letter| letter == ' ').filter(|&at| at > 0);
        lines.push(rest[..space.unwrap_or(width)].iter().collect());
        rest = &rest[space.map_or(width, |at| at + 1)..];
    }
    lines.push(rest.iter().collect());
    lines
}
