//! Finding a case that is easier to read.

use super::{Case, Kind, Role};
use crate::value::Value;
use canvas::Vec2;

impl Case {
    /// Lower is easier to read: whole numbers first, then few, positive and small ones.
    pub fn weight(&self) -> u32 {
        let weigh = |n: f32| {
            let fraction = (n.fract() != 0.0) as u32 + 10 * ((n * 4.0).fract() != 0.0) as u32;
            20 + n.abs() as u32 + 30 * (n < 0.0) as u32 + 10_000 * fraction
        };
        // A move or a wall of no length is simple, but it makes a poor picture.
        let extra = self.items().into_iter().map(|item| match (item.argument.kind, item.value) {
            (Kind::Motion, &Value::Point(Vec2::ZERO)) => 200,
            (_, Value::Segment(it)) if it.start == it.end => 200,
            (Kind::Tiles, Value::Text(map)) => 5 * map.len() + map.matches('#').count(),
            _ => 0,
        });
        self.numbers().into_iter().map(weigh).sum::<u32>() + extra.sum::<usize>() as u32
    }

    /// Cases like this one but lighter, the lightest first.
    pub fn simpler(&self) -> Vec<Case> {
        let scaled =
            |by: f32| self.map(|_, role, n| if role == Role::Other { n } else { (n * by).round() });
        let mut cases = [0.5, 1.0, 2.0, 4.0].map(scaled).to_vec();
        for by in [-self.bounds().min, Vec2::ONE - self.bounds().min, Vec2::NEG_X, Vec2::NEG_Y] {
            cases.push(self.shifted(by));
        }
        for (at, number) in self.numbers().into_iter().enumerate() {
            for less in [0.0, (number / 2.0).trunc(), number - number.signum()] {
                let mut places = 0..;
                cases.push(self.map(|_, _, n| if places.next() == Some(at) { less } else { n }));
            }
        }
        for (at, value) in self.values.iter().enumerate() {
            for smaller in smaller(self.exercise.arguments[at].kind, value) {
                let mut case = self.clone();
                case.values[at] = smaller;
                cases.push(case);
            }
        }
        let weight = self.weight();
        cases.retain(|case| case.weight() < weight && case.is_valid());
        cases.sort_by_cached_key(Case::weight);
        cases
    }
}

/// A list less one item, a polygon less one corner, or a map less a row, a column or a wall.
fn smaller(kind: Kind, value: &Value) -> Vec<Value> {
    match (kind, value) {
        (_, Value::List(items)) => (0..items.len())
            .map(|at| Value::List([&items[..at], &items[at + 1..]].concat()))
            .collect(),
        (Kind::Tiles, Value::Text(map)) => {
            let rows: Vec<&str> = map.lines().collect();
            let narrower: Vec<&str> = rows.iter().map(|row| &row[..row.len() - 1]).collect();
            let opened =
                map.match_indices('#').map(|(at, _)| [&map[..at], &map[at + 1..]].join("."));
            let cut = [rows[..rows.len() - 1].join("\n"), narrower.join("\n")];
            cut.into_iter().chain(opened).map(Value::Text).collect()
        }
        _ => Vec::new(),
    }
}
