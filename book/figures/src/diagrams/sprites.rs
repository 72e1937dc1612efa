//! Lesson 17: the three things that a walker round a mask can find ahead.

use super::Diagram;
use canvas::colour::*;
use canvas::{Canvas, Rect, Vec2, vec2};

pub const ALL: &[Diagram] = &[Diagram { name: "17-walker", height: 160, draw: walker }];

fn walker(canvas: &mut Canvas) {
    const PIXEL: f32 = 52.0;
    let cases = [
        (70.0, "turn right", Vec2::Y, [false, false]),
        (210.0, "turn left", Vec2::NEG_Y, [true, true]),
        (350.0, "straight on", Vec2::X, [false, true]),
    ];
    for (x, title, way, ahead) in cases {
        let corner = vec2(x, 92.0);
        let pixel = |x: f32, y: f32| Rect::around(corner + vec2(x, y) * PIXEL, Vec2::splat(PIXEL));
        canvas.fill_rect(pixel(-0.5, 0.5), BLUE.faded(0.4));
        for ((y, name), is_solid) in [(-0.5, "L"), (0.5, "R")].into_iter().zip(ahead) {
            if is_solid {
                canvas.fill_rect(pixel(0.5, y), BLUE.faded(0.4));
            }
            canvas.rect(pixel(0.5, y), false, GREY);
            canvas.label(pixel(0.5, y).center(), Vec2::ZERO, name, INK);
        }
        canvas.arrow(corner - Vec2::X * PIXEL, corner - Vec2::X * 5.0, 3.0, INK);
        canvas.arrow(corner, corner + way * PIXEL, 4.0, ORANGE);
        canvas.dot(corner, 5.0, INK);
        canvas.label(vec2(x, 18.0), Vec2::ZERO, title, INK);
    }
}
