//! Drawing a case on squared paper, with an answer to it.

mod files;
mod labels;

pub use files::{png, scene};

use crate::case::{Case, Item, Kind};
use crate::exercises::{Language, Shows};
use crate::value::{Plain, Value};
use canvas::colour::{BLUE, GREEN, GREY, GRID, ORANGE, PAPER, PURPLE};
use canvas::{Canvas, Circle, Colour, Rect, Vec2, vec2};

/// The part of the world that a picture of this size shows, so that the whole case fits, and so
/// does the place that it is pushed to.
pub fn view(case: &Case, size: Vec2) -> Rect {
    let mut area = case.bounds();
    let first = case.items().first().and_then(Item::bounds).unwrap_or(area);
    if let Some(Value::Contact(it)) = case.is_fair().then(|| case.solve()) {
        let pushed = first.shifted(it.normal * it.depth);
        area = Rect { min: area.min.min(pushed.min), max: area.max.max(pushed.max) };
    }
    let needed = (area.size() + 2.5).max(Vec2::splat(5.5));
    Rect::around(area.center(), size * (needed / size).max_element())
}

/// One picture of one answer.
pub struct Picture<'a> {
    pub language: Language,
    pub case: &'a Case,
    pub answer: Option<&'a Value>,
    pub is_right: bool,
}

impl Picture<'_> {
    /// Draws `view` in `frame`, and leaves the canvas looking at it.
    pub fn draw(&self, canvas: &mut Canvas, frame: Rect, view: Rect) {
        canvas.look(frame, view.min, frame.size().x / view.size().x);
        squared_paper(canvas, view);
        let items = self.case.items();
        let listed =
            self.answer.filter(|it| matches!(it, Value::List(_))).map_or(&[][..], Value::items);
        for item in items.iter().rev() {
            let is_listed = item.index.is_some_and(|index| listed.contains(&index.value()));
            draw_item(canvas, item, is_listed || self.answer == Some(&Value::Flag(true)));
        }
        if let Some(place) = self.case.named("column").zip(self.case.named("row")) {
            canvas.dot(tile(self.case, place).center(), 5.0, ORANGE);
        }
        // A wild number would be far outside the picture, and the words show it anyway.
        let is_tame =
            |it: &&Value| it.items().iter().flat_map(|it| it.parts().1).all(|n| n.abs() < 10_000.0);
        if let Some((answer, first)) = self.answer.filter(is_tame).zip(items.first()) {
            draw_answer(canvas, first, answer, if self.is_right { GREEN } else { PURPLE });
        }
        labels::draw(canvas, &items, self.language);
    }
}

/// The first shape is orange, and so are its motion and its other end.
fn colour_of(item: &Item) -> Colour {
    let is_first = match item.argument.kind {
        Kind::Segment => *item.argument == item.case.exercise.arguments[0],
        Kind::Motion | Kind::X => item.place < 2 && item.index.is_none(),
        _ => item.place == 0 && item.index.is_none(),
    };
    if is_first { ORANGE } else { BLUE }
}

fn draw_item(canvas: &mut Canvas, item: &Item, filled: bool) {
    let (at, colour) = (item.middle(), colour_of(item));
    match (item.argument.kind, item.value) {
        (kind @ (Kind::Motion | Kind::Direction), &Value::Point(way)) => {
            canvas.arrow(at, at + way, 2.0, colour);
            if kind == Kind::Direction {
                canvas.dashed(at - 2.0 * way.perp(), at + 2.0 * way.perp(), 1.5, colour);
            }
        }
        (Kind::X, _) => {
            if let Some(&Value::Number(other)) = item.case.values.get(item.place ^ 1) {
                canvas.line(at, vec2(other, at.y), if filled { 7.0 } else { 2.0 }, colour);
            }
            canvas.dot(at, 4.0, colour);
        }
        (Kind::Tiles, Value::Text(map)) => {
            for (row, line) in (0..).zip(map.lines()) {
                for (column, letter) in (0..).zip(line.chars()) {
                    let colour = if letter == '#' { BLUE } else { BLUE.faded(0.2) };
                    canvas.rect(tile(item.case, (column, row)), letter == '#', colour);
                }
            }
        }
        (_, &Value::Segment(path)) if !item.argument.name.starts_with("wall") => {
            canvas.arrow(path.start, path.end, 2.0, colour)
        }
        (_, value) => shape(canvas, value, Vec2::ZERO, filled, colour),
    }
}

/// Most answers say where the case's `first` item goes.
fn draw_answer(canvas: &mut Canvas, first: &Item, answer: &Value, colour: Colour) {
    let (case, items, middle) = (first.case, first.case.items(), first.middle());
    let ghost = |canvas: &mut Canvas, by: Vec2| shape(canvas, first.value, by, true, colour);
    let motion = items.iter().find(|item| item.argument.kind == Kind::Motion);
    // The first shape where it is at that time. A path with no motion stands for a point.
    let ghost_at = |canvas: &mut Canvas, time: f32| match (motion, first.value) {
        (None, Value::Segment(path)) => {
            canvas.cross(path.at(time), colour);
            path.at(time)
        }
        _ => {
            let by = motion.map_or(Vec2::ZERO, |it| it.value.to()) * time;
            ghost(canvas, by);
            middle + by
        }
    };
    // Two whole numbers are a tile of the map, or else a pair from the list.
    if let Some((a, b)) = <(i32, i32)>::read(answer).filter(|_| matches!(answer, Value::Tuple(_))) {
        let find = |index| items.iter().find(|it| it.index == Some(index as usize));
        if case.has(Kind::Tiles) {
            canvas.fill_rect(tile(case, (a, b)), colour.faded(0.45));
        } else if let Some((a, b)) = find(a).zip(find(b)) {
            canvas.line(a.middle(), b.middle(), 3.0, colour);
        }
    }
    match (answer, case.exercise.shows) {
        (&Value::Number(fall), Shows::Fall) => ghost(canvas, Vec2::Y * fall),
        (&Value::Number(time), Shows::Time) => _ = ghost_at(canvas, time),
        (&Value::Point(way), Shows::Arrow) => canvas.arrow(middle, middle + way, 3.0, colour),
        (&Value::Point(at), Shows::Centre) => ghost(canvas, at - middle),
        (&Value::Point(at), _) => canvas.cross(at, colour),
        (Value::Hit(hit), _) => {
            let at = ghost_at(canvas, hit.time);
            canvas.arrow(at, at + hit.normal * canvas.points(36.0), 2.5, colour);
        }
        (Value::Contact(it), _) => {
            ghost(canvas, it.normal * it.depth);
            canvas.arrow(middle, middle + it.normal * it.depth, 2.5, colour);
        }
        (Value::Tuple(parts) | Value::List(parts), _) => {
            parts.iter().take(200).for_each(|it| draw_answer(canvas, first, it, colour))
        }
        (other, _) => shape(canvas, other, Vec2::ZERO, true, colour),
    }
}

fn shape(canvas: &mut Canvas, value: &Value, by: Vec2, filled: bool, colour: Colour) {
    match *value {
        Value::Point(point) => {
            canvas.dot(point + by, if filled { 15.0 } else { 0.0 }, colour.faded(0.4));
            canvas.dot(point + by, 4.0, colour);
        }
        Value::Rect(rect) => canvas.rect(rect.shifted(by), filled, colour),
        Value::Circle(it) => canvas.circle(Circle::new(it.center + by, it.radius), filled, colour),
        Value::Segment(it) => canvas.line(it.start + by, it.end + by, 3.0, colour),
        Value::List(ref corners) => {
            let corners: Vec<Vec2> = corners.iter().map(|it| it.to::<Vec2>() + by).collect();
            canvas.polygon(&corners, filled, colour);
        }
        _ => {}
    }
}

fn tile(case: &Case, (column, row): (i32, i32)) -> Rect {
    let size = case.tile_size();
    Rect::new(column as f32 * size, row as f32 * size, size, size)
}

/// Lines a whole number of units apart, numbered along the top and the left.
fn squared_paper(canvas: &mut Canvas, view: Rect) {
    canvas.clear(PAPER);
    let spacing = |points: f32| {
        let is_wide = |&step: &i32| step as f32 >= canvas.points(points);
        [1, 2, 10, 20, 100, 200].into_iter().find(is_wide).unwrap_or(1000)
    };
    let (lines, numbers, edge) = (spacing(8.0), spacing(30.0), canvas.points(2.0));
    for axis in [Vec2::X, Vec2::Y] {
        let (across, low, high) = (Vec2::ONE - axis, view.min.dot(axis), view.max.dot(axis));
        for at in (low.ceil() as i32..=high as i32).filter(|at| at % lines == 0) {
            let from = axis * at as f32 + across * view.min;
            canvas.line(from, from + across * view.size(), 1.0, GRID);
            if at % numbers == 0 && (at as f32 - low).min(high - at as f32) > canvas.points(18.0) {
                canvas.text(from + edge, &at.to_string(), 7.0, GREY);
            }
        }
    }
}
