//! Lesson 13: two ways up a slope, a step, and a rider.

use super::Diagram;
use canvas::colour::*;
use canvas::{Canvas, Rect, Vec2, vec2};

pub const ALL: &[Diagram] = &[
    Diagram { name: "13-keep-x", height: 210, draw: keep_x },
    Diagram { name: "13-step", height: 180, draw: step },
    Diagram { name: "13-ride", height: 190, draw: ride },
];

fn keep_x(canvas: &mut Canvas) {
    const UNIT: f32 = 28.0;
    let ways = [
        (10.0, "slide: 2.56 along", vec2(2.56, -1.92)),
        (220.0, "keep x: 4 along", vec2(4.0, -3.0)),
    ];
    for (left, title, way) in ways {
        let hill = [vec2(left, 190.0), vec2(left + 188.0, 49.0), vec2(left + 188.0, 190.0)];
        let from = vec2(left + 32.0, 166.0);
        let (wanted, end) = (from + vec2(4.0 * UNIT, 0.0), from + way * UNIT);
        canvas.polygon(&hill, true, BLUE.faded(0.3));
        canvas.arrow(from, wanted, 2.5, INK);
        canvas.dashed(wanted, end, 2.0, PURPLE);
        canvas.arrow(from, end, 3.5, ORANGE);
        canvas.label(vec2(left + 94.0, 22.0), Vec2::ZERO, title, INK);
    }
}

fn step(canvas: &mut Canvas) {
    let hero = Rect::new(90.0, 60.0, 70.0, 90.0);
    canvas.rect(Rect::new(20.0, 150.0, 380.0, 20.0), true, BLUE);
    canvas.rect(Rect::new(160.0, 136.0, 240.0, 14.0), true, BLUE);
    canvas.rect(hero, false, ORANGE);
    canvas.rect(hero.shifted(vec2(150.0, -14.0)), true, ORANGE.faded(0.6));
    let route = [(0.0, 0.0), (0.0, -36.0), (150.0, -36.0), (150.0, -14.0)]
        .map(|it| hero.center() + Vec2::from(it));
    route.windows(2).for_each(|leg| canvas.arrow(leg[0], leg[1], 2.5, INK));
    for (at, name) in
        [((45.0, 90.0), "first up"), ((180.0, 36.0), "then along"), ((365.0, 80.0), "then down")]
    {
        canvas.label(at.into(), Vec2::ZERO, name, INK);
    }
}

fn ride(canvas: &mut Canvas) {
    let motion = vec2(20.0, -26.0);
    for (step, title) in ["look down", "move it", "carry"].into_iter().enumerate() {
        let left = 140.0 * step as f32;
        let (hero, lift) =
            (Rect::new(left + 40.0, 76.0, 36.0, 54.0), Rect::new(left + 12.0, 130.0, 96.0, 40.0));
        let lift_now = if step == 0 { lift } else { lift.shifted(motion) };
        let hero_now = if step == 2 { hero.shifted(motion) } else { hero };
        canvas.rect(lift_now, false, PURPLE);
        canvas.rect(hero_now, true, ORANGE);
        let feet = vec2(hero.center().x, hero.max.y);
        let (from, way, colour) = match step {
            0 => (feet, Vec2::Y * motion.length(), GREEN),
            1 => (lift.max, motion, PURPLE),
            _ => (feet, motion, INK),
        };
        canvas.arrow(from, from + way, 2.5, colour);
        canvas.label(vec2(left + 68.0, 22.0), Vec2::ZERO, title, INK);
    }
}
