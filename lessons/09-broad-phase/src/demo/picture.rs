//! Drawing the balls, the grid's cells, and a line for each test.

use super::crowd::{FAR, Layout};
use super::simple;
use super::{Demo, GRID, MOST_LINES};
use canvas::colour::{BLUE, GREY, INK, ORANGE, PAPER, PURPLE};
use canvas::{Canvas, Circle, Colour, Rect, Vec2, vec2};
use collide::working::numbered;
use player::{WORLD, draw_handles};

/// Only this many balls get a ring and a number. More would cover one another.
const MOST_HANDLES: usize = 50;
/// The longest that all the lines of tests may be together.
const MOST_LENGTH: f32 = 55_000.0;
/// What a frame may spend on balls with outlines, in pixels filled.
const MOST_INK: f32 = 2e6;
/// A ball's smooth rim costs about as much as filling this many more pixels in each row.
const RIM: f32 = 300.0;

pub fn draw(canvas: &mut Canvas, demo: &Demo, reveal: bool) {
    let (crowd, by_hand) = (&demo.crowd, demo.layout.now() == Layout::ByHand);
    if !by_hand {
        canvas.clear(PAPER);
    }
    if demo.is_puzzle {
        draw_cells(canvas, demo, Vec2::ZERO, demo.puzzle_cell(), INK.faded(0.6));
    } else if demo.method.now() == GRID && !crowd.circles.is_empty() {
        let (area, _, cell) = simple::grid_plan(&numbered(&crowd.circles));
        draw_cells(canvas, demo, area.min, cell, BLUE.faded(0.25));
    }
    let mut touching = vec![false; crowd.circles.len()];
    for &(a, b) in demo.pairs.iter().filter(|_| reveal) {
        (touching[a], touching[b]) = (true, true);
    }
    // A large crowd that is placed by hand has handles and many lines to draw as well.
    let mut ink = if by_hand && crowd.circles.len() > 100 { MOST_INK / 2.0 } else { 0.0 };
    for (index, circle) in crowd.circles.iter().enumerate() {
        let circle = Circle::new(crowd.on_screen(index), circle.radius);
        ink += draw_ball(canvas, circle, touching[index], ink <= MOST_INK);
    }
    draw_tests(canvas, demo);
    if by_hand {
        let centers: Vec<Vec2> = crowd.circles.iter().map(|circle| circle.center).collect();
        let (numbered, rest) = centers.split_at(centers.len().min(MOST_HANDLES));
        rest.iter().for_each(|&center| canvas.dot(center, 1.5, INK));
        draw_handles(canvas, numbered, demo.chosen);
        if demo.chosen >= MOST_HANDLES {
            draw_handles(canvas, &centers[demo.chosen..=demo.chosen], 0);
        }
        for (index, &center) in numbered.iter().enumerate() {
            canvas.label(center, Vec2::ONE, &index.to_string(), INK);
        }
    } else if demo.log.only.is_some() {
        canvas.cross(demo.pointer, INK);
    }
    if demo.layout.now() == Layout::FarApart {
        canvas.dashed(vec2(320.0, 0.0), vec2(320.0, 480.0), 2.0, GREY);
        canvas.label(WORLD.center(), Vec2::ZERO, "90,000 units apart", INK);
    }
    if ink > MOST_INK {
        let corner = vec2(canvas.visible().min.x, canvas.visible().max.y);
        canvas.label(
            corner,
            vec2(1.0, -1.0),
            "All are tested. Some are drawn as dots, to save time.",
            INK,
        );
    }
}

/// A line for each test, or for an even share of them if they are many or long.
fn draw_tests(canvas: &mut Canvas, demo: &Demo) {
    let ends = |&(a, b): &(u32, u32)| [a, b].map(|index| demo.crowd.on_screen(index as usize));
    let tested = &demo.log.tested;
    let length: f32 = tested.iter().map(ends).map(|[from, to]| from.distance(to)).sum();
    let every = tested.len().div_ceil(MOST_LINES).max(1 + (length / MOST_LENGTH).min(1e6) as usize);
    for [from, to] in tested.iter().step_by(every).map(ends) {
        canvas.line(from, to, 1.0, PURPLE.faded(0.7));
    }
}

/// Draws a ball, or only its centre if there is no time for more. Returns the ink that it wanted.
fn draw_ball(canvas: &mut Canvas, ball: Circle, touching: bool, has_time: bool) -> f32 {
    let (colour, point) = (if touching { ORANGE } else { BLUE }, canvas.points(1.0));
    // A tiny ball has no room for an outline, so a touching one is drawn darker instead.
    let solid = colour.faded(if touching { 1.0 } else { 0.5 });
    if ball.radius < point {
        // A square of the same area looks the same, and is quicker.
        canvas.fill_rect(Rect::around(ball.center, Vec2::splat(1.77 * ball.radius)), solid);
        return 0.0;
    }
    if ball.radius <= 4.0 * point {
        canvas.fill_circle(ball, solid);
        return 0.0;
    }
    match has_time {
        true => canvas.circle(ball, touching, colour.faded(0.8)),
        false => canvas.dot(ball.center, 2.5, solid),
    }
    let visible = canvas.visible();
    let seen =
        (ball.center + ball.radius).min(visible.max) - (ball.center - ball.radius).max(visible.min);
    let seen = seen.max(Vec2::ZERO) / point;
    (seen.x + RIM) * seen.y
}

fn draw_cells(canvas: &mut Canvas, demo: &Demo, origin: Vec2, cell: f32, colour: Colour) {
    let parts = match demo.layout.now() {
        Layout::FarApart => {
            vec![(demo.crowd.pen(0), origin), (demo.crowd.pen(1).shifted(-FAR), origin - FAR)]
        }
        _ => vec![(canvas.visible(), origin)],
    };
    let large_enough = cell > canvas.points(6.0);
    for (part, origin) in parts.into_iter().filter(|_| large_enough) {
        let first = origin + ((part.min - origin) / cell).ceil() * cell;
        for step in 0..=(part.size().max_element() / cell) as usize {
            let (at, hair) = (first + step as f32 * cell, canvas.points(1.0));
            let lines = [
                Rect::new(at.x, part.min.y, hair, part.size().y),
                Rect::new(part.min.x, at.y, part.size().x, hair),
            ];
            for line in lines {
                canvas.fill_rect(Rect { min: line.min, max: line.max.min(part.max) }, colour);
            }
        }
    }
}
