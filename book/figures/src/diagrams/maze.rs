//! Lesson 10: a maze made by one wall from each post, and one cell's way home.

use super::Diagram;
use canvas::colour::*;
use canvas::{Canvas, Rect, Vec2, vec2};

pub const ALL: &[Diagram] = &[Diagram { name: "10-posts", height: 322, draw: posts }];

fn posts(canvas: &mut Canvas) {
    let at = |point: Vec2| point * 0.656;
    let walls = paint_maze::plain::maze(1);
    let (border, inner) = walls.split_at(4);
    let (home, mut cell) = (border[0].start, vec2(5.0, 4.0));
    let post = |cell: Vec2| home + cell * 75.0;
    canvas.fill_rect(Rect { min: at(post(cell)), max: at(post(cell + 1.0)) }, YELLOW.faded(0.6));
    while cell != Vec2::ZERO {
        let has_roof = inner.iter().any(|it| it.start == post(cell) && it.end.y == it.start.y);
        let next = cell - if has_roof || cell.y == 0.0 { Vec2::X } else { Vec2::Y };
        canvas.dashed(at(post(cell + 0.5)), at(post(next + 0.5)), 2.5, GREEN);
        cell = next;
    }
    canvas.dot(at(post(cell + 0.5)), 6.0, GREEN);
    for wall in border {
        canvas.line(at(wall.start), at(wall.end), 3.0, INK);
    }
    for wall in inner {
        let colour = if wall.start.y == wall.end.y { ORANGE } else { BLUE };
        canvas.arrow(at(wall.start), at(wall.end.move_towards(wall.start, 5.0)), 2.5, colour);
        canvas.dot(at(wall.start), 4.0, INK);
    }
}
