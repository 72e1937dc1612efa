//! The places by which a case's shapes can be dragged.

use canvas::{Vec2, vec2};
use coach::case::{Case, Item, Kind};
use coach::exercises::Language::Python;
use coach::value::Value;
use coach::words;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Whole,
    Size,
    /// The tip of an arrow.
    Tip,
    /// A polygon's corner, or a segment's end.
    Corner(usize),
    /// A tile, by its place in the map's text.
    Tile(usize),
}

pub struct Handle {
    pub name: String,
    pub at: Vec2,
    pub part: Part,
    /// Its item's place in the case.
    place: usize,
}

pub fn all(case: &Case) -> Vec<Handle> {
    let mut handles = Vec::new();
    for item in case.items() {
        let index = item.index.map_or(String::new(), |index| format!("[{index}]"));
        for (suffix, at, part) in of_item(&item) {
            let name = format!("{}{index}{suffix}", words::name(Python, item.argument.name));
            handles.push(Handle { name, at, part, place: item.place });
        }
    }
    handles
}

fn of_item(item: &Item) -> Vec<(String, Vec2, Part)> {
    let whole = (String::new(), item.middle(), Part::Whole);
    match (item.argument.kind, item.value) {
        (Kind::X | Kind::Point, _) => vec![whole],
        (_, &Value::Point(way)) => vec![(String::new(), item.middle() + way, Part::Tip)],
        (_, Value::Rect(it)) => vec![whole, (".max".into(), it.max, Part::Size)],
        (_, Value::Circle(it)) => {
            vec![whole, (".radius".into(), it.center + Vec2::X * it.radius, Part::Size)]
        }
        (_, Value::Segment(it)) => vec![
            (".start".into(), it.start, Part::Corner(0)),
            (".end".into(), it.end, Part::Corner(1)),
        ],
        (Kind::Polygon { .. }, corners) => {
            let corners: Vec<Vec2> = corners.to();
            let each = corners
                .iter()
                .enumerate()
                .map(|(at, &it)| (format!("[{at}]"), it, Part::Corner(at)));
            [whole].into_iter().chain(each).collect()
        }
        (Kind::Tiles, Value::Text(map)) => {
            let width = map.lines().next().unwrap_or_default().len() + 1;
            let tile = |(at, letter): (usize, &str)| {
                let (column, row) = (at % width, at / width);
                let middle = (vec2(column as f32, row as f32) + 0.5) * item.case.tile_size();
                (format!(": {letter} at column {column}, row {row}"), middle, Part::Tile(at))
            };
            map.match_indices(['#', '.']).map(tile).collect()
        }
        _ => Vec::new(),
    }
}

impl Handle {
    /// The case with this handle dragged. It moves by whole steps, so that shapes can just touch.
    pub fn dragged(&self, case: &Case, to: Vec2, step: f32) -> Case {
        let snap = |it: Vec2| (it / step).round() * step + 0.0;
        if self.part == Part::Whole {
            let own =
                case.items().get(self.place).map(|item| item.value.parts().1).unwrap_or_default();
            let (x, y) = (own.first().copied().unwrap_or(0.0), own.get(1).copied().unwrap_or(0.0));
            return case.moved(self.place, snap(vec2(x, y) + to - self.at) - vec2(x, y));
        }
        case.edited(|place, kind, item| match (self.part, item) {
            _ if place != self.place => {}
            (Part::Size, Value::Rect(it)) => it.max = snap(to),
            (Part::Size, Value::Circle(it)) => it.radius = snap(to - it.center).x,
            (Part::Tip, Value::Point(way)) if kind == Kind::Direction => {
                *way = (*way + to - self.at).normalize_or(*way)
            }
            (Part::Tip, Value::Point(way)) => *way = snap(*way + to - self.at),
            (Part::Corner(0), Value::Segment(it)) => it.start = snap(to),
            (Part::Corner(_), Value::Segment(it)) => it.end = snap(to),
            (Part::Corner(at), Value::List(corners)) => corners[at] = Value::Point(snap(to)),
            (Part::Tile(at), Value::Text(map)) => {
                map.replace_range(at..=at, if map[at..].starts_with('#') { "." } else { "#" })
            }
            _ => {}
        })
    }
}
