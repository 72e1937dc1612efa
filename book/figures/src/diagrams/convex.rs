//! Lesson 14: GJK's three rounds, and a triangle that holds the origin.

use super::Diagram;
use canvas::colour::*;
use canvas::{Canvas, Vec2, vec2};

pub const ALL: &[Diagram] = &[
    Diagram { name: "14-round-1", height: 250, draw: round_1 },
    Diagram { name: "14-round-2", height: 250, draw: round_2 },
    Diagram { name: "14-round-3", height: 250, draw: round_3 },
    Diagram { name: "14-holds", height: 250, draw: holds },
];

const LEFT: Vec2 = vec2(1.0, 7.0);
const RIGHT: Vec2 = vec2(10.0, 7.0);
const TOP: Vec2 = vec2(7.0, -1.0);

fn at(point: Vec2) -> Vec2 {
    vec2(125.0, 54.0) + point * 18.0
}

fn difference(canvas: &mut Canvas, origin: Vec2) {
    let corners =
        [LEFT, TOP, vec2(9.0, -1.0), vec2(10.0, 5.0), RIGHT, vec2(3.0, 9.0), vec2(1.0, 9.0)];
    canvas.fill_polygon(&corners.map(at), PURPLE.faded(0.15));
    canvas.polygon(&corners.map(at), false, PURPLE.faded(0.5));
    canvas.cross(at(origin), INK);
}

/// What each round has: the look from `nearest`, the barrier through `new`, and the two numbers.
fn look(canvas: &mut Canvas, nearest: Vec2, new: Vec2, reach: [f32; 2]) {
    let way = nearest.normalize();
    difference(canvas, Vec2::ZERO);
    canvas.label(at(Vec2::ZERO), Vec2::NEG_Y * 1.3, "origin", INK);
    let [from, to] = reach.map(|far| at(new + way.perp() * far));
    canvas.line(from, to, 2.0, GREY);
    canvas.label(to, Vec2::X * (to.x - from.x).signum(), "barrier", GREY);
    canvas.arrow(at(nearest), at(way * 0.4), 2.0, GREEN);
    canvas.dot(at(nearest), 4.5, INK);
    canvas.dot(at(new), 4.5, GREEN);
    let numbers = format!("at most {:.1}, at least {:.1}", nearest.length(), new.dot(way).max(0.0));
    canvas.label(vec2(210.0, 236.0), Vec2::ZERO, &numbers.replace(".0", ""), INK);
}

fn round_1(canvas: &mut Canvas) {
    look(canvas, RIGHT, LEFT, [-11.0, 2.5]);
    canvas.label(at(RIGHT), Vec2::X, "nearest", INK);
    canvas.label(at(LEFT), vec2(-1.0, -0.5), "new", GREEN);
}

fn round_2(canvas: &mut Canvas) {
    look(canvas, LEFT, TOP, [10.0, -4.0]);
    canvas.line(at(LEFT), at(RIGHT), 3.0, INK);
    for (end, side, name) in [(LEFT, Vec2::NEG_X, "p, nearest"), (RIGHT, Vec2::X, "q")] {
        canvas.dashed(at(end), at(TOP), 2.0, INK);
        canvas.dot(at(end), 4.5, INK);
        canvas.label(at(end), side, name, INK);
    }
    canvas.label(at(TOP), Vec2::NEG_Y * 1.3, "new", GREEN);
}

fn round_3(canvas: &mut Canvas) {
    let nearest = vec2(4.0, 3.0);
    look(canvas, nearest, TOP, [-2.0, 12.5]);
    canvas.line(at(LEFT), at(TOP), 3.0, INK);
    canvas.dot(at(LEFT), 4.5, INK);
    canvas.label(at(LEFT), vec2(-1.0, -0.5), "p", INK);
    canvas.label(at(TOP), vec2(-1.0, -0.5), "q, new", INK);
    canvas.label(at(nearest), vec2(1.0, 0.7), "nearest", INK);
}

fn holds(canvas: &mut Canvas) {
    let origin = vec2(5.0, 4.0);
    canvas.fill_polygon(&[LEFT, RIGHT, TOP].map(at), YELLOW.faded(0.6));
    difference(canvas, origin);
    canvas.polygon(&[LEFT, RIGHT, TOP].map(at), false, INK);
    for (corner, side, name) in [
        (LEFT, Vec2::NEG_X, "p (-4, 3)"),
        (RIGHT, Vec2::X, "q (5, 3)"),
        (TOP, Vec2::NEG_Y * 1.3, "new (2, -5)"),
    ] {
        canvas.arrow(at(origin), at(corner), 1.5, GREEN);
        canvas.label(at(corner), side, name, INK);
    }
    canvas.label(at(origin), vec2(0.0, 2.6), "origin", INK);
}
