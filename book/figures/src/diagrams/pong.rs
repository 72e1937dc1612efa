//! Lesson 03: two equal sticks, and the bounce.

use super::Diagram;
use canvas::colour::*;
use canvas::{Canvas, Rect, Vec2, vec2};

pub const ALL: &[Diagram] = &[
    Diagram { name: "03-sticks", height: 200, draw: sticks },
    Diagram { name: "03-bounce", height: 230, draw: bounce },
];

fn sticks(canvas: &mut Canvas) {
    const UNIT: f32 = 150.0;
    let normal = vec2(0.6, -0.8);
    let cases =
        [(30.0, normal, Vec2::X, "n's shadow on x"), (240.0, Vec2::X, normal, "x's shadow on n")];
    for (left, stick, ground, title) in cases {
        let foot = vec2(left, 166.0);
        let end = foot + ground * stick.dot(ground) * UNIT;
        canvas.line(foot, end, 10.0, YELLOW);
        canvas.dashed(foot + stick * UNIT, end, 1.5, GREY);
        canvas.arrow(foot, foot + normal * UNIT, 2.5, GREEN);
        canvas.arrow(foot, foot + Vec2::X * UNIT, 2.5, BLUE);
        canvas.label(foot + normal * UNIT, Vec2::X, "n", GREEN);
        canvas.label(foot + Vec2::X * UNIT, Vec2::X, "x", BLUE);
        let outside = if ground == Vec2::X { Vec2::Y } else { -Vec2::ONE };
        canvas.label((foot + end) / 2.0 + outside * 3.0, outside, "0.6", INK);
        canvas.label(vec2(left + 75.0, 18.0), Vec2::ZERO, title, INK);
    }
}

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
