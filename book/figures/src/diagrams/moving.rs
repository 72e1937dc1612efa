//! Lessons 01, 04 and 05: steps that meet a wall.

use super::Diagram;
use canvas::colour::*;
use canvas::{Canvas, Circle, Rect, Vec2, vec2};

pub const ALL: &[Diagram] = &[
    Diagram { name: "01-x-then-y", height: 180, draw: x_then_y },
    Diagram { name: "04-zone", height: 240, draw: zone },
    Diagram { name: "04-push", height: 200, draw: push },
    Diagram { name: "05-slide", height: 210, draw: slide },
    Diagram { name: "05-corners", height: 210, draw: corners },
];

fn x_then_y(canvas: &mut Canvas) {
    let step = vec2(90.0, 44.0);
    for (left, title, outcome) in [(0.0, "all at once", "stuck"), (210.0, "x, then y", "slides")] {
        let hero = Rect::new(left + 28.0, 50.0, 50.0, 50.0);
        let (from, is_split) = (hero.center(), left > 0.0);
        let turn = if is_split { from + vec2(step.x, 0.0) } else { from };
        canvas.rect(Rect::new(left + 12.0, 106.0, 186.0, 46.0), true, BLUE);
        canvas.rect(hero.shifted(step), false, PURPLE);
        canvas.rect(hero, false, ORANGE.faded(0.5));
        canvas.rect(hero.shifted(turn - from), true, ORANGE);
        canvas.dashed(turn, from + step, 2.0, PURPLE);
        canvas.cross(from + step, PURPLE);
        if is_split {
            canvas.arrow(from, turn, 2.5, INK);
        }
        canvas.label(vec2(left + 105.0, 22.0), Vec2::ZERO, title, INK);
        canvas.label(vec2(left + 105.0, 167.0), Vec2::ZERO, outcome, GREY);
    }
}

fn zone(canvas: &mut Canvas) {
    let (wall, size) = (Rect::new(200.0, 34.0, 20.0, 70.0), Vec2::splat(60.0));
    let (from, to) = (wall.min.x - size.x / 2.0, wall.max.x + size.x / 2.0);
    canvas.fill_rect(Rect::new(from, 26.0, to - from, 204.0), YELLOW.faded(0.4));
    canvas.label(vec2(210.0, 13.0), Vec2::ZERO, "danger zone: wall + mover", INK);
    canvas.rect(wall, true, BLUE);
    for (x, side, name) in [(from, -1.0, "front arrives"), (to, 1.0, "back leaves")] {
        let center = vec2(x, wall.center().y);
        canvas.rect(Rect::around(center, size), false, ORANGE);
        canvas.dot(center, 4.0, ORANGE);
        canvas.label(center + Vec2::X * side * size.x / 2.0, Vec2::X * side, name, ORANGE);
    }
    let walks =
        [(150.0, 64.0, "short: lands in it", GREEN), (208.0, 128.0, "long: may jump it", PURPLE)];
    for (y, step, name, colour) in walks {
        let footprint = |count: u8| vec2(18.0 + step * f32::from(count), y);
        canvas.dot(footprint(0), 4.0, INK);
        for count in 0..3 {
            canvas.arrow(
                footprint(count) + Vec2::X * 6.0,
                footprint(count + 1) - Vec2::X * 6.0,
                2.0,
                colour,
            );
            canvas.dot(footprint(count + 1), 4.0, INK);
        }
        canvas.label(vec2(6.0, y - 18.0), Vec2::X, name, colour);
    }
}

fn push(canvas: &mut Canvas) {
    const UNIT: f32 = 6.0;
    let at = |x: f32| vec2(210.0 + (x - 101.0) * UNIT, 100.0);
    canvas.rect(Rect::around(at(101.0), vec2(2.0 * UNIT, 160.0)), true, BLUE);
    for (x, colour) in [(89.0, ORANGE), (103.0, ORANGE.faded(0.5)), (112.0, GREEN)] {
        canvas.circle(Circle::new(at(x), 10.0 * UNIT), false, colour);
        canvas.dot(at(x), 3.0, INK);
    }
    canvas.arrow(at(89.0), at(103.0), 2.5, ORANGE);
    canvas.arrow(at(103.0), at(112.0), 2.5, GREEN);
    canvas.label(at(94.0), Vec2::NEG_Y, "step", ORANGE);
    canvas.label(at(107.5), Vec2::NEG_Y, "push", GREEN);
    for (x, aside) in [(89.0, 0.0), (103.0, 0.6), (112.0, 0.0)] {
        canvas.label(at(x), vec2(aside, 1.3), &x.to_string(), INK);
    }
    canvas.label(at(102.0) + vec2(0.0, 80.0), Vec2::X, "wall, 100 to 102", BLUE);
}

fn slide(canvas: &mut Canvas) {
    const UNIT: f32 = 38.0;
    let at = |x: f32, y: f32| vec2(96.0, 26.0) + vec2(x, y) * UNIT;
    canvas.line(at(3.0, -0.5), at(3.0, 4.7), 3.0, BLUE);
    canvas.dashed(at(3.0, 2.0), at(6.0, 4.0), 2.0, GREY);
    canvas.dashed(at(3.0, 4.0), at(6.0, 4.0), 1.0, GREY);
    canvas.arrow(at(0.0, 0.0), at(3.0, 2.0), 2.5, ORANGE);
    canvas.arrow(at(2.85, 2.0), at(2.85, 4.0), 3.0, GREEN);
    canvas.dot(at(0.0, 0.0), 5.0, ORANGE);
    canvas.label(at(3.0, 2.0), vec2(1.0, -1.0), "hit at time 0.5", INK);
    canvas.label(at(4.7, 3.0), vec2(1.0, -1.0), "rest: (3, 2)", GREY);
    canvas.label(at(2.85, 3.0), Vec2::NEG_X, "along: (0, 2)", GREEN);
}

fn corners(canvas: &mut Canvas) {
    // The skin is drawn thousands of times too large.
    let (tip, hit) = (vec2(190.0, 140.0), vec2(130.0, 140.0));
    canvas.line(vec2(14.0, 140.0), tip, 3.0, BLUE);
    canvas.line(vec2(14.0, 60.0), tip, 3.0, BLUE);
    canvas.arrow(vec2(24.0, 100.0), hit, 2.5, ORANGE);
    canvas.arrow(hit, hit - Vec2::Y * 56.0, 2.5, PURPLE);
    canvas.cross(hit - Vec2::Y * 62.0, PURPLE);
    canvas.label(hit - Vec2::Y * 68.0, Vec2::NEG_Y, "skin", PURPLE);
    canvas.label(vec2(102.0, 192.0), Vec2::ZERO, "through the other wall", INK);

    let (corner, out, hit) = (vec2(350.0, 150.0), vec2(0.6, -0.8), vec2(300.0, 150.0));
    canvas.line(vec2(226.0, 150.0), corner, 3.0, BLUE);
    canvas.line(corner, corner + out * 100.0, 3.0, BLUE);
    canvas.arrow(hit - vec2(40.0, 110.0), hit, 2.5, ORANGE);
    let lift = vec2(-3.0, -6.0);
    canvas.arrow(hit + vec2(4.0, -6.0), corner + lift, 2.5, GREEN);
    canvas.arrow(corner + lift, corner + lift + out * 60.0, 2.5, PURPLE);
    canvas.label(vec2(322.0, 152.0), Vec2::Y, "slide", GREEN);
    canvas.label(corner + lift + out * 62.0, -Vec2::ONE, "backwards", PURPLE);
    canvas.label(vec2(318.0, 192.0), Vec2::ZERO, "back the way it came", INK);
}
