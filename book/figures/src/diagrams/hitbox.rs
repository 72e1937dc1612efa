//! Lesson 06: a shifted wall, a tip's wall, and the fence that such walls make.

use super::Diagram;
use canvas::colour::*;
use canvas::{Canvas, Rect, Segment, Vec2, vec2};
use hitbox_sweep::{placed, plain::fence};

pub const ALL: &[Diagram] = &[
    Diagram { name: "06-shifted", height: 256, draw: shifted },
    Diagram { name: "06-tip", height: 250, draw: tip },
    Diagram { name: "06-fence", height: 200, draw: fenced },
];

fn shifted(canvas: &mut Canvas) {
    let at = |x: f32, y: f32| vec2(110.0, 110.0) + vec2(x, y) * 22.0;
    canvas.rect(Rect { min: at(0.0, 0.0), max: at(4.0, 4.0) }, true, ORANGE.faded(0.6));
    canvas.line(at(12.0, -2.0), at(8.0, 6.0), 3.0, BLUE);
    canvas.line(at(10.0, -4.0), at(6.0, 4.0), 3.0, PURPLE);
    canvas.dashed(at(12.0, -2.0), at(10.0, -4.0), 1.0, GREY);
    for (x, y) in [(2.0, 2.0), (4.0, 4.0)] {
        canvas.arrow(at(x, y), at(x + 5.0, y), 2.0, INK);
        canvas.dot(at(x, y), 4.5, INK);
    }
    canvas.label(at(1.9, 2.0), Vec2::NEG_X, "position (2, 2)", INK);
    canvas.label(at(4.0, 4.0), vec2(-0.4, 1.0), "corner (4, 4)", INK);
    canvas.label(at(7.0, 2.0), Vec2::X, "(7, 2)", PURPLE);
    canvas.label(at(9.2, 4.0), Vec2::X, "(9, 4)", BLUE);
    canvas.label(at(11.0, 0.5), Vec2::X, "wall", BLUE);
    canvas.label(at(9.0, -2.4), Vec2::NEG_X, "shifted wall", PURPLE);
    canvas.label(at(10.6, -3.7), Vec2::X, "- (2, 2)", GREY);
}

fn tip(canvas: &mut Canvas) {
    let at = |x: f32, y: f32| vec2(30.0, 20.0) + vec2(x, y) * 26.0;
    let spike = [at(9.0, 4.0), at(14.0, 2.6), at(14.0, 5.4)];
    canvas.polygon(&spike, true, BLUE);
    for (y, is_first, name) in [(2.0, true, "first: (7, 2)"), (6.0, false, "last: (7, 6)")] {
        canvas.rect(Rect::around(at(7.0, y), Vec2::splat(104.0)), is_first, ORANGE);
        canvas.arrow(spike[0], at(7.0, y).move_towards(spike[0], 6.0), 2.0, INK);
        canvas.label(at(5.0, y), Vec2::NEG_X, name, INK);
    }
    canvas.line(at(7.0, 2.0), at(7.0, 6.0), 5.0, GREEN);
    for point in [spike[0], at(7.0, 2.0), at(7.0, 6.0)] {
        canvas.dot(point, 4.5, INK);
    }
    canvas.label(at(9.2, 5.6), Vec2::X, "tip (9, 4)", BLUE);
}

fn fenced(canvas: &mut Canvas) {
    let shape = Rect::around(Vec2::ZERO, Vec2::splat(84.0)).corners();
    let spike = [vec2(-24.0, 0.0), vec2(24.0, -24.0), vec2(24.0, 24.0)];
    let forwards = shape.len() * spike.len();
    for (x, is_whole, name) in [(110.0, false, "purple walls"), (336.0, true, "and green ones")] {
        let obstacle = placed(&spike, vec2(x, 90.0));
        canvas.polygon(&obstacle, true, BLUE);
        let walls = fence(&shape, &obstacle);
        if is_whole {
            let position = obstacle[0] - Vec2::X * 42.0;
            canvas.polygon(&placed(&shape, position), true, ORANGE.faded(0.6));
            canvas.dot(position, 6.0, INK);
        }
        for (index, &wall) in walls.iter().enumerate().filter(|it| is_whole || it.0 < forwards) {
            let side = |other: &Segment| (wall.end - wall.start).perp_dot(other.start - wall.start);
            let is_outer =
                walls.iter().all(|it| side(it) >= 0.0) || walls.iter().all(|it| side(it) <= 0.0);
            let colour = if index < forwards { PURPLE } else { GREEN };
            let (width, strength) = match (is_whole, is_outer) {
                (false, _) => (2.0, 1.0),
                (true, true) => (4.0, 1.0),
                (true, false) => (1.0, 0.25),
            };
            canvas.line(wall.start, wall.end, width, colour.faded(strength));
        }
        canvas.label(vec2(x, 182.0), Vec2::ZERO, name, if is_whole { GREEN } else { PURPLE });
    }
    canvas.arrow(vec2(8.0, 90.0), vec2(66.0, 90.0), 2.0, INK);
    canvas.label(vec2(24.0, 90.0), Vec2::NEG_Y, "gap", INK);
}
