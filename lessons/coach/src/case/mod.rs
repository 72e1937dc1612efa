//! One set of arguments for an exercise: making it up, nudging it and making it simpler.

mod argument;
mod item;
mod simpler;

pub use argument::{Argument, Grid, Kind};
pub use item::Item;

use crate::exercises::Exercise;
use crate::value::{Plain, Value};
use canvas::{Rect, Vec2, vec2};
use player::Random;

#[derive(Clone)]
pub struct Case {
    pub exercise: &'static Exercise,
    pub values: Vec<Value>,
}

/// What one of a case's numbers is.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    X,
    Y,
    Size,
    Motion,
    Other,
}

impl Role {
    /// How much a number changes when its shape moves.
    fn shift(self, by: Vec2) -> f32 {
        match self {
            Role::X => by.x,
            Role::Y => by.y,
            _ => 0.0,
        }
    }
}

impl Case {
    pub fn random(exercise: &'static Exercise, random: &mut Random, grid: Grid) -> Case {
        Case {
            exercise,
            values: exercise.arguments.iter().map(|it| it.random(random, grid)).collect(),
        }
    }

    pub fn arguments(&self) -> impl Iterator<Item = (&'static Argument, &Value)> {
        self.exercise.arguments.iter().zip(&self.values)
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.arguments().any(|it| it.0.kind == kind)
    }

    /// The argument of this name, if there is one of this type.
    pub fn named<T: Plain>(&self, name: &str) -> Option<T> {
        T::read(self.arguments().find(|it| it.0.name == name)?.1)
    }

    pub fn tile_size(&self) -> f32 {
        self.named("tile_size").unwrap_or(1.0)
    }

    pub fn line(&self) -> String {
        Value::Tuple(self.values.clone()).to_string()
    }

    pub fn is_valid(&self) -> bool {
        self.arguments().all(|(argument, value)| argument.allows(value))
    }

    /// The same case with each item changed by `change(its place among the items, kind, item)`.
    pub fn edited(&self, mut change: impl FnMut(usize, Kind, &mut Value)) -> Case {
        let (mut case, mut places) = (self.clone(), 0..);
        for (argument, value) in self.exercise.arguments.iter().zip(&mut case.values) {
            for (item, place) in argument.items_mut(value).iter_mut().zip(&mut places) {
                change(place, argument.kind, item);
            }
        }
        case
    }

    /// The same case with each number changed by `change(its item's place, role, number)`.
    pub fn map(&self, mut change: impl FnMut(usize, Role, f32) -> f32) -> Case {
        // Adding zero turns a minus zero into a plain one.
        self.edited(|place, kind, item| {
            map(kind, item, &mut |role, n| change(place, role, n) + 0.0)
        })
    }

    pub fn numbers(&self) -> Vec<f32> {
        let mut numbers = Vec::new();
        self.map(|_, _, number| {
            numbers.push(number);
            number
        });
        numbers
    }

    /// The same case with one item moved.
    pub fn moved(&self, item: usize, by: Vec2) -> Case {
        self.map(|place, role, number| number + if place == item { role.shift(by) } else { 0.0 })
    }

    /// The same case with everything moved.
    pub fn shifted(&self, by: Vec2) -> Case {
        self.map(|_, role, number| number + role.shift(by))
    }

    /// The same case with x and y swapped.
    pub fn mirrored(&self) -> Case {
        self.edited(|_, _, item| mirror(item))
    }

    /// The fair ones of eight cases in which each item has moved its own way by up to four steps.
    pub fn nudged(&self, step: f32) -> impl Iterator<Item = Case> {
        const WAYS: [Vec2; 4] = [vec2(4.0, 1.0), vec2(-1.0, 4.0), vec2(2.0, 3.0), vec2(-3.0, 2.0)];
        let nudge = move |round: usize| {
            let step = [step, -step][round % 2];
            self.map(|place, role, number| {
                // The first item goes all the way round. The rest go less far, each differently.
                let other = |salt: usize| ((place * salt + round / 2) % 11) as f32 / 8.0 - 0.625;
                let way = if place == 0 { WAYS[round / 2] } else { vec2(other(3), other(7)) };
                number + role.shift(way * step)
            })
        };
        (0..8).map(nudge).filter(Case::is_fair)
    }
}

fn mirror(item: &mut Value) {
    let swap = |it: Vec2| vec2(it.y, it.x);
    match item {
        Value::Point(it) => *it = swap(*it),
        Value::Rect(it) => (it.min, it.max) = (swap(it.min), swap(it.max)),
        Value::Circle(it) => it.center = swap(it.center),
        Value::Segment(it) => (it.start, it.end) = (swap(it.start), swap(it.end)),
        Value::List(corners) => corners.iter_mut().for_each(mirror),
        _ => {}
    }
}

fn map(kind: Kind, item: &mut Value, change: &mut dyn FnMut(Role, f32) -> f32) {
    let mut pair = |[x, y]: [Role; 2], it: Vec2| vec2(change(x, it.x), change(y, it.y));
    const PLACE: [Role; 2] = [Role::X, Role::Y];
    match (kind, item) {
        (Kind::Direction, _) => {}
        (Kind::Motion, Value::Point(it)) => *it = pair([Role::Motion; 2], *it),
        (_, Value::Point(it)) => *it = pair(PLACE, *it),
        (_, Value::Rect(it)) => {
            let (min, size) = (pair(PLACE, it.min), pair([Role::Size; 2], it.size()));
            *it = Rect { min, max: min + size };
        }
        (_, Value::Segment(it)) => {
            (it.start, it.end) = (pair(PLACE, it.start), pair(PLACE, it.end))
        }
        (_, Value::Circle(it)) => {
            it.center = pair(PLACE, it.center);
            it.radius = change(Role::Size, it.radius);
        }
        (Kind::X, Value::Number(it)) => *it = change(Role::X, *it),
        (_, Value::Number(it)) => *it = change(Role::Other, *it),
        (_, Value::Whole(it)) => *it = change(Role::Other, *it as f32) as i64,
        (_, Value::List(corners)) => corners.iter_mut().for_each(|it| map(kind, it, change)),
        _ => {}
    }
}
