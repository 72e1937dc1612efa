//! Lesson 16: four of its recipes.

use super::Diagram;
use canvas::colour::*;
use canvas::{Canvas, Rect, Vec2, vec2};

pub const ALL: &[Diagram] = &[Diagram { name: "16-recipes", height: 250, draw: recipes }];

fn recipes(canvas: &mut Canvas) {
    let block = |x, y, width, height| Rect::new(x, y, width, height);
    for solid in [
        block(15.0, 80.0, 180.0, 14.0),
        block(80.0, 15.0, 80.0, 44.0),
        block(225.0, 60.0, 120.0, 34.0),
        block(15.0, 205.0, 180.0, 14.0),
        block(95.0, 161.0, 44.0, 44.0),
    ] {
        canvas.rect(solid, true, BLUE);
    }
    canvas.rect(block(108.0, 44.0, 24.0, 36.0), false, GREY);
    canvas.fill_rect(block(108.0, 62.0, 24.0, 18.0), ORANGE);
    canvas.label(vec2(105.0, 96.0), Vec2::Y, "no room to stand", INK);

    canvas.fill_rect(block(321.0, 30.0, 30.0, 30.0), PURPLE);
    canvas.arrow(vec2(351.0, 60.0), vec2(351.0, 96.0), 2.0, GREEN);
    canvas.arrow(vec2(315.0, 45.0), vec2(280.0, 45.0), 2.0, INK);
    canvas.label(vec2(315.0, 96.0), Vec2::Y, "the ray finds no floor", INK);

    canvas.fill_rect(block(71.0, 169.0, 24.0, 36.0), ORANGE);
    canvas.arrow(vec2(145.0, 183.0), vec2(180.0, 183.0), 2.0, INK);
    canvas.label(vec2(105.0, 221.0), Vec2::Y, "the crate's motion", INK);

    let pivot = vec2(315.0, 192.0);
    let tipped = |corner| pivot + vec2(0.96, 0.28).rotate(corner);
    canvas.polygon(&block(-80.0, -6.0, 160.0, 12.0).corners().map(tipped), true, BLUE);
    canvas.dot(pivot, 4.0, INK);
    canvas.fill_rect(block(365.0, 164.3, 24.0, 36.0), ORANGE);
    canvas.label(vec2(315.0, 221.0), Vec2::Y, "a turn about a pivot", INK);
}
