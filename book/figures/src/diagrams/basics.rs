//! The page of basics: an arrow between two points.

use super::Diagram;
use canvas::colour::*;
use canvas::{Canvas, Vec2, vec2};

pub const ALL: &[Diagram] = &[Diagram { name: "basics-arrow", height: 230, draw: arrow }];

fn arrow(canvas: &mut Canvas) {
    let at = |x: f32, y: f32| vec2(36.0, 26.0) + vec2(x, y) * 28.0;
    let (a, b, turn) = (at(9.0, 3.0), at(5.0, 6.0), at(9.0, 6.0));
    for (end, side, name) in [(at(12.0, 0.0), Vec2::X, "x"), (at(0.0, 6.4), Vec2::Y, "y")] {
        canvas.arrow(at(0.0, 0.0), end, 1.5, GREY);
        canvas.label(end, side, name, GREY);
    }
    canvas.label(at(0.0, 0.0), Vec2::NEG_Y, "(0, 0)", GREY);
    canvas.dashed(b, turn, 1.5, GREY);
    canvas.dashed(turn, a, 1.5, GREY);
    canvas.arrow(b, a.move_towards(b, 5.0), 3.0, GREEN);
    canvas.dot(a, 5.0, ORANGE);
    canvas.dot(b, 5.0, BLUE);
    canvas.label(a, vec2(1.0, -1.0), "a = (9, 3)", ORANGE);
    canvas.label(b, Vec2::NEG_X, "b = (5, 6)", BLUE);
    canvas.label((a + b) / 2.0, -Vec2::ONE, "arrow = (4, -3)", GREEN);
    canvas.label((b + turn) / 2.0, Vec2::Y, "4 right", INK);
    canvas.label((a + turn) / 2.0, Vec2::X, "3 up", INK);
}
