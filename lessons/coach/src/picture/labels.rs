//! Writing each shape's name beside it, wherever there is most room.

use crate::case::{Item, Kind};
use crate::exercises::Language;
use crate::value::Value;
use crate::words;
use canvas::{Canvas, Rect, Vec2};

const SIZE: f32 = 8.0;
const SIDES: [Vec2; 4] = [Vec2::NEG_Y, Vec2::Y, Vec2::X, Vec2::NEG_X];
/// Each line is followed by this many points, to see what a name would cover.
const SAMPLES: usize = 16;

pub fn draw(canvas: &mut Canvas, items: &[Item], language: Language) {
    let outlines: Vec<Vec<Vec2>> = items.iter().map(outline).collect();
    let (mut taken, inside) = (outlines.concat(), canvas.visible().grown(-canvas.points(16.0)));
    for (own, item) in outlines.iter().zip(items) {
        let name = words::name(language, item.argument.name).to_string();
        let name = &item.index.map_or(name, |it| it.to_string());
        let size = canvas.text_size(name, SIZE);
        let beside = |&at: &Vec2| {
            SIDES.map(|side| Rect::around(at + side * (size / 2.0 + canvas.points(8.0)), size))
        };
        let others: Vec<Vec2> = taken.iter().copied().filter(|it| !own.contains(it)).collect();
        let room = |place: &Rect| {
            let clear_of = |points: &[Vec2], enough: f32| {
                let gaps = points.iter().map(|it| it.distance(it.clamp(place.min, place.max)));
                gaps.fold(canvas.points(enough), f32::min) / canvas.points(1.0)
            };
            let fits = place.min.cmpge(inside.min).all() && place.max.cmple(inside.max).all();
            (fits, clear_of(&taken, 6.0) as u32, clear_of(&others, 24.0) as u32)
        };
        // Of places that are equally good, the first wins.
        let places = own.iter().step_by(SAMPLES / 2).flat_map(beside);
        if let Some(best) = places.min_by_key(|place| std::cmp::Reverse(room(place))) {
            canvas.text(best.min, name, SIZE, super::colour_of(item));
            taken.extend(closed(&best.corners()));
        }
    }
}

/// Points on an item's lines.
fn outline(item: &Item) -> Vec<Vec2> {
    match (item.argument.kind, item.value) {
        (Kind::Point | Kind::X, _) => vec![item.middle()],
        (_, &Value::Point(way)) => along(&[item.middle() + way, item.middle()]),
        (_, Value::Segment(it)) => along(&[it.start, it.end]),
        (_, Value::Rect(it)) => {
            let mut points = closed(&it.corners());
            points.rotate_left(SAMPLES / 2);
            points
        }
        (_, Value::Circle(it)) => {
            let ways = closed(&[Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X]).into_iter();
            ways.map(|way| it.center + way.normalize() * it.radius).collect()
        }
        (Kind::Polygon { .. }, corners) => closed(&corners.to::<Vec<Vec2>>()),
        _ => Vec::new(),
    }
}

fn closed(corners: &[Vec2]) -> Vec<Vec2> {
    along(&[corners, &corners[..1]].concat())
}

fn along(corners: &[Vec2]) -> Vec<Vec2> {
    let line = |ends: &[Vec2]| {
        std::array::from_fn::<_, SAMPLES, _>(|at| ends[0].lerp(ends[1], at as f32 / SAMPLES as f32))
    };
    corners.windows(2).flat_map(line).collect()
}
