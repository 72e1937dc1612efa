//! Lesson 12: where two circles meet, their normal, and three balls at each impact of one tick.

use super::Diagram;
use canvas::colour::*;
use canvas::{Canvas, Circle, Vec2, vec2};

pub const ALL: &[Diagram] = &[
    Diagram { name: "12-short", height: 200, draw: short },
    Diagram { name: "12-normal", height: 200, draw: normal },
    Diagram { name: "12-in-order", height: 230, draw: in_order },
];

fn short(canvas: &mut Canvas) {
    const UNIT: f32 = 16.0;
    let at = |x: f32, y: f32| vec2(40.0, 84.0) + vec2(x, y) * UNIT;
    let (touch, foot, other) = (at(16.0, 0.0), at(20.0, 0.0), at(20.0, 3.0));
    canvas.circle(Circle::new(at(0.0, 0.0), 2.0 * UNIT), false, ORANGE);
    canvas.circle(Circle::new(touch, 2.0 * UNIT), false, ORANGE.faded(0.5));
    canvas.circle(Circle::new(other, 3.0 * UNIT), false, BLUE);
    canvas.fill_polygon(&[touch, foot, other], YELLOW.faded(0.6));
    canvas.polygon(&[touch, foot, other], false, INK);
    canvas.arrow(at(0.0, 0.0), touch, 2.5, ORANGE);
    canvas.arrow(at(0.0, -3.4), at(20.0, -3.4), 1.5, GREY);
    canvas.dashed(at(20.0, -3.4), foot, 1.0, GREY);
    canvas.label(at(10.0, -3.4), Vec2::NEG_Y, "along 20", GREY);
    canvas.label(at(8.0, 0.0), Vec2::Y, "20 - 4 = 16", ORANGE);
    canvas.label(at(17.7, 0.0), Vec2::NEG_Y, "short 4", INK);
    canvas.label(at(20.0, 1.5), Vec2::X, "3", INK);
    canvas.label(at(18.0, 1.8), vec2(-1.0, 1.0), "reach 5", INK);
}

fn normal(canvas: &mut Canvas) {
    let (a, way) = (vec2(170.0, 84.0), vec2(0.8, 0.6));
    let (b, velocity) = (a + way * 70.0, vec2(130.0, 0.0));
    let (from, along) = (a - velocity, way * velocity.dot(way));
    canvas.circle(Circle::new(a, 35.0), true, ORANGE);
    canvas.circle(Circle::new(b, 35.0), true, BLUE);
    canvas.dashed(a - way * 110.0, b, 1.5, GREY);
    canvas.arrow(from, a, 2.5, INK);
    canvas.arrow(a, a + velocity - along, 3.0, ORANGE);
    canvas.arrow(b, b + along, 3.0, BLUE);
    canvas.label(from + vec2(40.0, 0.0), Vec2::Y, "before", INK);
    canvas.label(a - way * 110.0, Vec2::NEG_X, "normal", GREY);
    canvas.label(a + velocity - along, Vec2::X, "across: kept", ORANGE);
    canvas.label(b + vec2(30.0, -10.0), Vec2::X, "along: passed on", BLUE);
}

fn in_order(canvas: &mut Canvas) {
    let moments = [
        ("time 0", [0.0, 5.0, 9.0], 0),
        ("time 0.3", [3.0, 5.0, 9.0], 1),
        ("time 0.5", [3.0, 7.0, 9.0], 2),
        ("time 1", [3.0, 7.0, 14.0], 2),
    ];
    for (row, (name, places, moving)) in moments.into_iter().enumerate() {
        let at = |place: f32| vec2(115.0 + 18.0 * place, 34.0 + 54.0 * row as f32);
        canvas.label(vec2(0.0, at(0.0).y), Vec2::X, name, INK);
        for (index, (place, colour)) in places.into_iter().zip([ORANGE, BLUE, PURPLE]).enumerate() {
            canvas.circle(Circle::new(at(place), 18.0), index == moving, colour);
        }
        canvas.arrow(at(places[moving]), at(places[moving] + 2.2), 2.0, INK);
    }
}
