//! Lesson 11: a torch's beam, measured along and across.

use super::Diagram;
use canvas::colour::*;
use canvas::{Canvas, Vec2, vec2};

pub const ALL: &[Diagram] = &[Diagram { name: "11-torch", height: 280, draw: torch }];

fn torch(canvas: &mut Canvas) {
    let way = vec2(0.6, 0.8);
    let at =
        |along: f32, across: f32| vec2(130.0, 22.0) + (way * along + way.perp() * across) * 1.4;
    let (guard, foot, hero) = (at(0.0, 0.0), at(110.0, 0.0), at(110.0, 20.0));
    canvas.fill_polygon(&[guard, at(160.0, -80.0), at(160.0, 80.0)], YELLOW.faded(0.5));
    canvas.dashed(foot, at(160.0, 0.0), 1.0, GREY);
    canvas.arrow(guard, foot, 2.5, INK);
    canvas.arrow(foot, at(110.0, 4.0).lerp(hero, 0.75), 2.5, GREEN);
    canvas.dot(guard, 8.0, PURPLE);
    canvas.dot(hero, 6.0, ORANGE);
    canvas.label(guard, Vec2::NEG_X * 1.2, "guard", PURPLE);
    canvas.label(hero, vec2(-1.2, 0.0), "you", ORANGE);
    canvas.label(at(60.0, 0.0), vec2(1.0, -0.5), "along 110", INK);
    canvas.label(hero, vec2(0.7, 1.6), "across 20", GREEN);
    canvas.label(at(160.0, -40.0), vec2(1.0, 1.0), "rim, at 160", GREY);
}
