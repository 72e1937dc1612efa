//! Lesson 06: a shifted wall, a tip's wall, and the fence that such walls make.

use super::Diagram;
use canvas::colour::*;
use canvas::{Canvas, Rect, Vec2, vec2};
use hitbox_sweep::{placed, plain::fence};

pub const ALL: &[Diagram] = &[
    Diagram { name: "06-shifted", height: 290, draw: shifted },
    Diagram { name: "06-tip", height: 250, draw: tip },
    Diagram { name: "06-fence", height: 250, draw: fenced },
];

fn shifted(canvas: &mut Canvas) {
    let at = |x: f32, y: f32| vec2(100.0, 144.0) + vec2(x, y) * 20.0;
    canvas.rect(Rect { min: at(0.0, 0.0), max: at(4.0, 4.0) }, true, ORANGE.faded(0.6));
    canvas.line(at(12.0, -2.0), at(8.0, 6.0), 3.0, BLUE);
    canvas.line(at(8.0, -6.0), at(4.0, 2.0), 3.0, PURPLE);
    canvas.dashed(at(12.0, -2.0), at(8.0, -6.0), 1.0, GREY);
    for (x, y) in [(0.0, 0.0), (4.0, 4.0)] {
        canvas.arrow(at(x, y), at(x + 5.0, y), 2.0, INK);
        canvas.dot(at(x, y), 4.5, INK);
    }
    canvas.label(at(0.0, 0.0), vec2(-0.4, -1.0), "position (0, 0)", INK);
    canvas.label(at(4.0, 4.0), vec2(-0.4, 1.0), "corner (4, 4)", INK);
    canvas.label(at(5.2, 0.0), Vec2::X, "(5, 0)", PURPLE);
    canvas.label(at(9.2, 4.0), Vec2::X, "(9, 4)", BLUE);
    canvas.label(at(11.0, 0.5), Vec2::X, "wall", BLUE);
    canvas.label(at(7.0, -4.4), Vec2::NEG_X, "shifted wall", PURPLE);
    canvas.label(at(10.0, -4.4), Vec2::X, "- (4, 4)", GREY);
}

fn tip(canvas: &mut Canvas) {
    let at = |x: f32, y: f32| vec2(30.0, 26.0) + vec2(x, y) * 26.0;
    let spike = [at(9.0, 4.0), at(14.0, 2.6), at(14.0, 5.4)];
    canvas.polygon(&spike, true, BLUE);
    for y in [0.0, 4.0] {
        canvas.rect(Rect { min: at(5.0, y), max: at(9.0, y + 4.0) }, true, ORANGE.faded(0.5));
    }
    canvas.line(at(5.0, 0.0), at(5.0, 4.0), 5.0, GREEN);
    for (y, name) in [(0.0, "position (5, 0)"), (4.0, "position (5, 4)")] {
        canvas.arrow(spike[0], at(5.0, y).move_towards(spike[0], 6.0), 2.0, INK);
        canvas.dot(at(5.0, y), 4.5, INK);
        canvas.label(at(5.0, y), Vec2::NEG_X, name, INK);
    }
    canvas.dot(spike[0], 4.5, INK);
    canvas.label(at(7.6, 0.8), Vec2::ZERO, "- (4, 4)", INK);
    canvas.label(at(7.0, 4.8), Vec2::ZERO, "- (4, 0)", INK);
    canvas.label(at(9.2, 5.4), Vec2::X, "tip (9, 4)", BLUE);
    canvas.label(at(5.0, 2.0), Vec2::NEG_X, "green wall", GREEN);
}

fn fenced(canvas: &mut Canvas) {
    let shape = Rect::around(Vec2::ZERO, Vec2::splat(84.0)).corners();
    let spike = [vec2(-24.0, 0.0), vec2(24.0, -24.0), vec2(24.0, 24.0)];
    let forwards = shape.len() * spike.len();
    for (x, is_whole, name) in [(105.0, false, "forwards only"), (315.0, true, "and backwards")] {
        let obstacle = placed(&spike, vec2(x, 110.0));
        canvas.polygon(&obstacle, true, BLUE);
        let walls = fence(&shape, &obstacle);
        for wall in walls[forwards..].iter().filter(|_| is_whole) {
            canvas.line(wall.start, wall.end, 1.5, GREEN);
        }
        for wall in &walls[..forwards] {
            canvas.line(wall.start, wall.end, 2.0, PURPLE);
        }
        canvas.label(vec2(x, 220.0), Vec2::ZERO, name, if is_whole { GREEN } else { PURPLE });
    }
    canvas.arrow(vec2(8.0, 110.0), vec2(66.0, 110.0), 2.0, INK);
    canvas.label(vec2(24.0, 110.0), Vec2::NEG_Y, "gap", INK);
}
