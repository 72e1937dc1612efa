//! Lesson 09: the cells of a grid, two balls that bounce, and two sizes of grid.

use super::Diagram;
use broad_phase::plain::exchange;
use canvas::colour::*;
use canvas::{Canvas, Circle, Rect, Vec2, vec2};
use player::pair;

pub const ALL: &[Diagram] = &[
    Diagram { name: "09-cells", height: 284, draw: cells },
    Diagram { name: "09-exchange", height: 250, draw: meeting },
    Diagram { name: "09-layers", height: 232, draw: layers },
];

fn cells(canvas: &mut Canvas) {
    const CELL: f32 = 48.0;
    let at = |column: f32, row: f32| vec2(42.0, 34.0) + vec2(column, row) * CELL;
    canvas.fill_rect(Rect { min: at(0.0, 0.0), max: at(7.0, 5.0) }, PANEL);
    let world = Rect { min: at(1.0, 1.0), max: at(5.5, 3.5) };
    canvas.fill_rect(world, PAPER);
    canvas.fill_rect(Rect { min: at(2.0, 1.0), max: at(5.0, 4.0) }, YELLOW.faded(0.4));
    for cell in 0..35 {
        let corner = at((cell % 7) as f32, (cell / 7) as f32);
        canvas.rect(Rect { min: corner, max: corner + CELL }, false, GREY.faded(0.15));
        canvas.text(corner + vec2(4.0, 1.0), &cell.to_string(), 8.0, INK);
    }
    canvas.rect(world, false, BLUE);
    for (from, to, name) in
        [(0.0, 1.0, "spare"), (1.0, 5.0, "4 whole cells"), (5.0, 6.0, "part"), (6.0, 7.0, "spare")]
    {
        canvas.label(at((from + to) / 2.0, -0.45), Vec2::ZERO, name, INK);
        canvas.line(at(from + 0.06, -0.14), at(to - 0.06, -0.14), 2.0, INK);
    }
    canvas.circle(Circle::new(at(3.5, 2.5), CELL / 2.0), true, ORANGE.faded(0.7));
    canvas.dot(at(3.5, 2.5), 3.0, INK);
}

fn meeting(canvas: &mut Canvas) {
    const UNIT: f32 = 26.0;
    let before = (vec2(3.0, 1.0), vec2(-1.0, 0.0));
    let after = exchange(before.0, before.1, Vec2::NEG_X);
    for (y, (a, b), name) in [(62.0, before, "before"), (188.0, after, "after")] {
        canvas.label(vec2(0.0, y - 44.0), Vec2::X, name, GREY);
        for (way, velocity, ball, colour) in [(-1.0, a, "a", ORANGE), (1.0, b, "b", BLUE)] {
            let center = vec2(210.0 + 52.0 * way, y);
            canvas.circle(Circle::new(center, 52.0), true, colour.faded(0.4));
            canvas.arrow(center, center + velocity * UNIT, 2.5, colour);
            canvas.dot(center, 3.0, colour);
            let text = format!("{ball} {}", pair(velocity));
            canvas.label(center + vec2(56.0 * way, -20.0), Vec2::X * way, &text, colour);
        }
    }
}

fn layers(canvas: &mut Canvas) {
    let small = [(28.0, 38.0), (38.0, 46.0), (142.0, 22.0), (124.0, 108.0), (52.0, 158.0)];
    for (left, count, name) in [(15.0, 3, "large against all"), (225.0, 12, "small against small")]
    {
        let (corner, cell) = (vec2(left, 14.0), 180.0 / count as f32);
        for line in (0..=count).map(|line| line as f32 * cell) {
            canvas.line(corner + vec2(line, 0.0), corner + vec2(line, 180.0), 1.0, GREY.faded(0.4));
            canvas.line(corner + vec2(0.0, line), corner + vec2(180.0, line), 1.0, GREY.faded(0.4));
        }
        let is_coarse = count == 3;
        if is_coarse {
            canvas.circle(Circle::new(corner + vec2(94.0, 96.0), cell / 2.0), true, ORANGE);
        }
        for place in small {
            canvas.circle(Circle::new(corner + Vec2::from(place), 7.5), !is_coarse, BLUE);
        }
        canvas.label(vec2(left + 90.0, 214.0), Vec2::ZERO, name, INK);
    }
}
