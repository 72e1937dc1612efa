//! One shape or number in a case, and where it is.

use super::{Argument, Case, Kind};
use crate::value::Value;
use canvas::{Rect, Vec2, vec2};

/// A whole argument, or an item of a list.
pub struct Item<'a> {
    pub case: &'a Case,
    pub argument: &'a Argument,
    /// Its place among all the case's items, and in its own list.
    pub place: usize,
    pub index: Option<usize>,
    pub value: &'a Value,
}

impl Item<'_> {
    /// A box round it, if it has a place.
    pub fn bounds(&self) -> Option<Rect> {
        around(&match (self.argument.kind, self.value) {
            (Kind::X, &Value::Number(x)) => vec![vec2(x, 0.0), vec2(x, 3.0)],
            (Kind::Point, &Value::Point(point)) => vec![point],
            (_, Value::Rect(it)) => vec![it.min, it.max],
            (_, Value::Circle(it)) => vec![it.center - it.radius, it.center + it.radius],
            (_, Value::Segment(it)) => vec![it.start, it.end],
            (Kind::Polygon { .. }, corners) => corners.to(),
            (Kind::Tiles, Value::Text(map)) => {
                let size = vec2(map.lines().next()?.len() as f32, map.lines().count() as f32);
                vec![Vec2::ZERO, size * self.case.tile_size()]
            }
            _ => Vec::new(),
        })
    }

    /// Where it is drawn from. An arrow starts in the middle of the shape before it.
    pub fn middle(&self) -> Vec2 {
        match (self.argument.kind, self.value) {
            // Each two ends make a stretch, on a row of its own.
            (Kind::X, &Value::Number(x)) => vec2(x, 1.0 + (self.place / 2) as f32),
            (_, Value::List(corners)) => {
                corners.iter().map(Value::to::<Vec2>).sum::<Vec2>() / corners.len() as f32
            }
            _ => self.bounds().map(Rect::center).unwrap_or_else(|| {
                self.case.items()[..self.place].last().map_or(Vec2::ZERO, Item::middle)
            }),
        }
    }
}

impl Case {
    pub fn items(&self) -> Vec<Item<'_>> {
        let mut items = Vec::new();
        for (argument, whole) in self.arguments() {
            for (index, value) in argument.items(whole).iter().enumerate() {
                let (place, index) = (items.len(), argument.count.map(|_| index));
                items.push(Item { case: self, argument, place, index, value });
            }
        }
        items
    }

    /// A box round everything in the case. A motion belongs to the shape before it.
    pub fn bounds(&self) -> Rect {
        let (mut points, mut mover) = (Vec::new(), Rect::new(0.0, 0.0, 0.0, 0.0));
        for item in self.items() {
            mover = item.bounds().unwrap_or(mover);
            let by = match item.argument.kind {
                Kind::Motion | Kind::Direction => item.value.to(),
                _ => Vec2::ZERO,
            };
            points.extend([mover.min, mover.max, mover.min + by, mover.max + by]);
        }
        around(&points).unwrap_or(mover)
    }
}

fn around(points: &[Vec2]) -> Option<Rect> {
    let points = points.iter().copied();
    Some(Rect { min: points.clone().reduce(Vec2::min)?, max: points.reduce(Vec2::max)? })
}
