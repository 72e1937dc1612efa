//! Lesson 03: the bounce.

use super::Diagram;
use canvas::colour::*;
use canvas::{Canvas, Rect, Vec2, vec2};

pub const ALL: &[Diagram] = &[Diagram { name: "03-bounce", height: 230, draw: bounce }];

fn bounce(canvas: &mut Canvas) {
    const UNIT: f32 = 36.0;
    let hit = vec2(150.0, 115.0);
    let [before, along, after] = [2.0, 0.0, -2.0].map(|y| hit + vec2(3.0, y) * UNIT);
    canvas.fill_rect(Rect::new(10.0, hit.y, 400.0, 105.0), BLUE.faded(0.12));
    canvas.line(vec2(10.0, hit.y), vec2(410.0, hit.y), 2.0, BLUE);
    canvas.arrow(hit * 2.0 - before, hit, 2.5, ORANGE);
    canvas.dashed(hit, before, 2.0, ORANGE);
    canvas.arrow(before, along, 2.0, GREEN);
    canvas.arrow(along, after, 2.0, GREEN);
    canvas.arrow(hit, after, 2.5, INK);
    canvas.label(hit * 2.0 - before, Vec2::NEG_Y, "(3, 2)", ORANGE);
    canvas.label(before, Vec2::Y, "no bounce: (3, 2)", ORANGE);
    canvas.label(after, Vec2::NEG_Y, "bounced: (3, -2)", INK);
    canvas.label((before + along) / 2.0, Vec2::X, "2 n stops it", GREEN);
    canvas.label((along + after) / 2.0, Vec2::X, "2 n sends it back", GREEN);
}
