//! Lesson 08: the ruler, turning a corner, and the rubber band that the test does not see.

use super::Diagram;
use canvas::colour::*;
use canvas::{Canvas, Rect, Vec2, vec2};
use separating_axes::plain::turned;

pub const ALL: &[Diagram] = &[
    Diagram { name: "08-ruler", height: 190, draw: ruler },
    Diagram { name: "08-turn", height: 230, draw: turn },
    Diagram { name: "08-band", height: 230, draw: band },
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

fn band(canvas: &mut Canvas) {
    let at = |(x, y): (f32, f32)| vec2(40.0, 18.0) + vec2(x, y) * 16.0;
    let ell = [(0.0, 0.0), (4.0, 0.0), (4.0, 8.0), (12.0, 8.0), (12.0, 12.0), (0.0, 12.0)].map(at);
    canvas.fill_rect(Rect { min: ell[0], max: ell[4] }, YELLOW.faded(0.3));
    canvas.polygon(&ell, true, BLUE);
    canvas.dashed(ell[1], ell[3], 2.5, PURPLE);
    canvas.rect(Rect { min: at((10.0, 0.0)), max: at((12.0, 2.0)) }, true, ORANGE);
    canvas.label(at((8.4, 5.6)), vec2(-1.0, 0.6), "band", PURPLE);
    canvas.label(at((12.0, 1.0)), Vec2::X, "outside the band", ORANGE);
    canvas.label(at((12.0, 5.0)), Vec2::X, "the test sees", INK);
    canvas.label(at((12.0, 6.2)), Vec2::X, "this whole square", INK);
}
