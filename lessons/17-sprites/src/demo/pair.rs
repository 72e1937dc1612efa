//! What the views share: two sprites, enlarged to fill the picture.

use super::picture::{Picture, paint, typed};
use crate::Mask;
use canvas::colour::{BLUE, GREY, INK, ORANGE, PAPER};
use canvas::{Canvas, Colour, Rect, Vec2, vec2};
use player::{Facts, Input, Panel, Scene, SceneError, WORLD};
use std::rc::Rc;

/// Pixels smaller than this are drawn with no lines between them.
const SMALLEST_SQUARE: f32 = 6.0;

#[derive(Clone, PartialEq)]
pub struct Pair {
    pub ground: Rc<Mask>,
    pub mover: Rc<Mask>,
    pub at: (i32, i32),
    /// The ground is from the reader's own file.
    pub is_own: bool,
    note: Rc<str>,
}

pub fn size(mask: &Mask) -> Vec2 {
    vec2(mask.width() as f32, mask.height() as f32)
}

impl Pair {
    pub fn read(scene: &Scene) -> Result<Pair, SceneError> {
        let (ground, mover) = (typed(scene.get("ground")?)?, typed(scene.get("mover")?)?);
        let at = scene.get("at")?.point()?;
        if at != at.round() {
            return Err(scene.get("at")?.error("must be whole numbers of pixels"));
        }
        let at = (at.x as i32, at.y as i32);
        Ok(Pair { ground: ground.into(), mover: mover.into(), at, is_own: false, note: "".into() })
    }

    pub fn replace(&mut self, ground: Picture, mover: Option<Picture>) {
        let mut note = ground.note;
        if let Some(mover) = mover {
            note += if note == mover.note { "" } else { &mover.note };
            self.mover = mover.mask.into();
        }
        (self.ground, self.note, self.is_own) = (ground.mask.into(), note.into(), true);
        self.at = (-(self.mover.width() as i32) / 2, 0);
    }

    /// How large a pixel is drawn. There is room for the mover on each side of the ground.
    pub fn cell(&self) -> f32 {
        let room = size(&self.ground) + size(&self.mover) * 2.0 + 2.0;
        let cell = (WORLD.size() / room).min_element();
        if cell < 1.0 { 0.5 } else { cell.floor() }
    }

    /// Where a place on the ground is drawn.
    pub fn shown(&self, place: Vec2) -> Vec2 {
        (WORLD.center() - size(&self.ground) * self.cell() / 2.0).round() + place * self.cell()
    }

    pub fn pointed_at(&self, mouse: Vec2) -> Vec2 {
        (mouse - self.shown(Vec2::ZERO)) / self.cell()
    }

    /// Where the mover's top left is, on the ground.
    pub fn place(&self) -> Vec2 {
        vec2(self.at.0 as f32, self.at.1 as f32)
    }

    pub fn steer(&mut self, input: &Input) {
        if input.mouse.is_none() && input.nudge == Vec2::ZERO {
            return;
        }
        let half = (size(&self.mover) / 2.0).floor();
        let place = input.mouse.map_or(self.place(), |it| self.pointed_at(it).floor() - half);
        let middle = place + half + input.nudge.clamp(Vec2::NEG_ONE, Vec2::ONE);
        let [least, most] = [WORLD.min, WORLD.max - 1.0].map(|it| self.pointed_at(it).floor());
        let place = middle.clamp(least, most) - half;
        self.at = (place.x as i32, place.y as i32);
    }

    /// The boxes' overlap, in the ground's pixels, if it has any in it.
    pub fn window(&self) -> Option<Rect> {
        let max = (self.place() + size(&self.mover)).min(size(&self.ground));
        let min = self.place().max(Vec2::ZERO);
        min.cmplt(max).all().then_some(Rect { min, max })
    }

    pub fn count(&self, across: i32, down: i32) -> usize {
        self.ground.overlap_count(&self.mover, (self.at.0 + across, self.at.1 + down))
    }

    pub fn fill(&self, canvas: &mut Canvas, area: Rect, colour: Colour) {
        canvas.fill_rect(Rect { min: self.shown(area.min), max: self.shown(area.max) }, colour);
    }

    fn draw_mask(&self, canvas: &mut Canvas, mask: &Mask, place: Vec2, colour: Colour) {
        paint(canvas, mask, self.shown(place), self.cell(), colour.faded(0.6));
        let area = Rect { min: self.shown(place), max: self.shown(place + size(mask)) };
        canvas.rect(area, false, colour.faded(0.8));
    }

    /// Clears the picture to squares, one a pixel, with the ground's columns and rows numbered.
    pub fn draw_paper(&self, canvas: &mut Canvas) {
        canvas.clear(PAPER);
        if self.cell() < SMALLEST_SQUARE {
            return;
        }
        let (first, thin) = (self.pointed_at(WORLD.min).floor(), canvas.points(0.5));
        for line in 0..=(WORLD.size().x / self.cell()) as usize + 1 {
            let at = self.shown(first + line as f32);
            for rule in [Rect::new(at.x, 0.0, 0.0, 480.0), Rect::new(0.0, at.y, 640.0, 0.0)] {
                canvas.fill_rect(rule.grown(thin), GREY.faded(0.18));
            }
        }
        let step = (24.0 / self.cell()).ceil() as usize;
        for (axis, count) in [(Vec2::X, self.ground.width()), (Vec2::Y, self.ground.height())] {
            for number in (0..count).step_by(step) {
                let (middle, text) = (self.shown(axis * (number as f32 + 0.5)), number.to_string());
                let across = canvas.text_size(&text, 7.0) / 2.0;
                let at = (middle - across) * axis + (Vec2::ONE - axis) * 3.0;
                canvas.text_if_room(at, &text, 7.0, GREY);
            }
        }
    }

    pub fn draw_ground(&self, canvas: &mut Canvas) {
        self.draw_mask(canvas, &self.ground, Vec2::ZERO, BLUE);
    }

    /// Both sprites. The pixels that they share are dark, unless that would give the verdict away.
    pub fn draw(&self, canvas: &mut Canvas, reveal: bool) {
        self.draw_ground(canvas);
        self.draw_mask(canvas, &self.mover, self.place(), ORANGE);
        if reveal {
            let (mut apart, mut both) = ((*self.ground).clone(), (*self.ground).clone());
            apart.erase(&self.mover, self.at);
            both.erase(&apart, (0, 0));
            paint(canvas, &both, self.shown(Vec2::ZERO), self.cell(), INK.faded(0.85));
        }
    }

    pub fn add_note(&self, panel: &mut Panel) {
        if !self.note.is_empty() {
            panel.line(self.note.trim());
        }
    }

    pub fn facts(&self, shared: Facts) -> Facts {
        shared.point("at", self.place()).count("shared", self.count(0, 0))
    }
}
