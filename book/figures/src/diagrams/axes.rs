//! Lesson 08: the ruler, turning a shape, and the arrow for an angle.

use super::Diagram;
use canvas::colour::*;
use canvas::{Canvas, Circle, Rect, Vec2, vec2};
use separating_axes::plain::turned;

pub const ALL: &[Diagram] = &[
    Diagram { name: "08-ruler", height: 190, draw: ruler },
    Diagram { name: "08-turn", height: 230, draw: turn },
    Diagram { name: "08-angle", height: 250, draw: angle },
];

fn ruler(canvas: &mut Canvas) {
    let left = [Vec2::ZERO, vec2(-46.0, -32.0), vec2(-42.0, 40.0)];
    let right = [Vec2::ZERO, vec2(22.0, -48.0), vec2(48.0, 22.0)];
    let steps = [
        (74.0, 14.0, Vec2::Y, "a gap"),
        (216.0, 1.5, Vec2::Y, "pinched"),
        (350.0, 1.5, right[1].normalize(), "rocked flat"),
    ];
    for (x, gap, way, name) in steps {
        let middle = vec2(x, 84.0);
        canvas.polygon(&left.map(|it| it + middle - Vec2::X * gap), true, ORANGE);
        canvas.polygon(&right.map(|it| it + middle + Vec2::X * gap), true, BLUE);
        if way != Vec2::Y {
            canvas.dashed(middle - Vec2::Y * 70.0, middle + Vec2::Y * 70.0, 1.0, GREY);
            canvas.arrow(middle + vec2(3.0, -70.0), middle + vec2(24.0, -66.0), 1.5, INK);
        }
        canvas.line(middle - way * 70.0, middle + way * 70.0, 3.0, PURPLE);
        canvas.label(vec2(x, 174.0), Vec2::ZERO, name, INK);
    }
}

fn turn(canvas: &mut Canvas) {
    const UNIT: f32 = 8.4;
    let shape = Rect::around(Vec2::ZERO, vec2(20.0, 10.0) * UNIT).corners();
    let cases = [
        (100.0, Vec2::X, "facing (1, 0)", "(10, 5)"),
        (312.0, vec2(0.8, 0.6), "facing (0.8, 0.6)", "(5, 10)"),
    ];
    for (x, facing, name, answer) in cases {
        let middle = vec2(x, 116.0);
        let corners = turned(&shape, middle, facing);
        let (ahead, corner) = (middle + facing * 10.0 * UNIT, corners[2]);
        canvas.polygon(&corners, true, ORANGE.faded(0.5));
        canvas.arrow(middle, ahead, 2.5, GREEN);
        canvas.arrow(ahead, corner, 2.5, PURPLE);
        canvas.dot(middle, 3.5, INK);
        canvas.dot(corner, 3.5, INK);
        canvas.label(vec2(x, 12.0), Vec2::ZERO, name, INK);
        canvas.label((middle + ahead) / 2.0, -facing.perp(), "10", GREEN);
        canvas.label((ahead + corner) / 2.0, facing, "5", PURPLE);
        canvas.label(corner, vec2(-0.5, 1.0), answer, INK);
    }
}

fn angle(canvas: &mut Canvas) {
    let at = |way: Vec2| vec2(212.0, 122.0) + way * 92.0;
    let (middle, facing) = (at(Vec2::ZERO), vec2(0.8, 0.6));
    canvas.circle(Circle::new(middle, 92.0), false, GREY.faded(0.5));
    let quarters = [
        (Vec2::X, "0: (1, 0)"),
        (Vec2::Y, "1.57: (0, 1)"),
        (Vec2::NEG_X, "3.14: (-1, 0)"),
        (Vec2::NEG_Y, "4.71: (0, -1)"),
    ];
    for (way, name) in quarters {
        canvas.dot(at(way), 4.0, INK);
        canvas.label(at(way * 1.04), way, name, INK);
    }
    let rim = |step: u8| at(Vec2::X.lerp(facing, f32::from(step) / 8.0).normalize());
    (0..8).for_each(|step| canvas.line(rim(step), rim(step + 1), 4.0, ORANGE));
    let foot = at(vec2(facing.x, 0.0));
    canvas.line(middle, foot, 2.5, BLUE);
    canvas.line(foot, at(facing), 2.5, PURPLE);
    canvas.arrow(middle, at(facing), 2.5, GREEN);
    canvas.dot(middle, 3.5, INK);
    canvas.label((middle + foot) / 2.0, Vec2::NEG_Y, "cos 0.8", BLUE);
    canvas.label(at(facing), vec2(1.0, 0.6), "sin 0.6", PURPLE);
    canvas.label(rim(4), Vec2::X, "angle 0.64", ORANGE);
    canvas.label(at(facing / 2.0), vec2(-1.0, 1.0), "facing", GREEN);
}
