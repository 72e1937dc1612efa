//! Slips that follow from an exercise's types alone. Each is the solution, given altered
//! arguments or with its answer altered.

use super::{Misconception, Suspect};
use crate::case::{Case, Kind};
use crate::exercises::Exercise;
use crate::value::{Plain, Value};
use canvas::{Circle, Contact, Hit, Rect, Vec2, vec2};

/// A slip's name, what it says, and what it does. An argument's name is written `$`.
type Slip<Change = fn(&mut Value)> = (&'static str, &'static str, Change);
type Keep = fn(&[Value]) -> &[Value];

const CIRCLES: &[Slip] = &[
    ("radius forgotten", "the radius of $ were 0", |it| radius(it, 0.0)),
    ("radius doubled", "the radius of $ were twice what it is", |it| radius(it, 2.0)),
    ("radius halved", "the radius of $ were half what it is", |it| radius(it, 0.5)),
];
const BOXES: &[Slip] = &[
    ("size forgotten", "$ were only its top left corner", |it| {
        alter(it, |rect: Rect| Rect { max: rect.min, ..rect })
    }),
    ("corner taken for centre", "the top left corner of $ were its centre", |it| {
        alter(it, |rect: Rect| rect.shifted(-rect.size() / 2.0))
    }),
];
const MOTIONS: &[Slip] = &[
    ("motion forgotten", "$ were (0, 0)", |it| alter(it, |way: Vec2| way * 0.0)),
    ("motion backwards", "$ pointed the opposite way", |it| alter(it, |way: Vec2| -way)),
    ("one axis only", "$ had no y", |it| alter(it, |way: Vec2| way * Vec2::X)),
    ("one axis only", "$ had no x", |it| alter(it, |way: Vec2| way * Vec2::Y)),
];
const LISTS: [Slip<Keep>; 4] = [
    ("loop one short", "the last item of $ were not there", |it| &it[..it.len().max(1) - 1]),
    ("loop starts late", "the first item of $ were not there", |it| &it[it.len().min(1)..]),
    ("only the first tested", "$ had only its first item", |it| &it[..it.len().min(1)]),
    ("only the last tested", "$ had only its last item", |it| &it[it.len().max(1) - 1..]),
];

const OPPOSITE: &str = "Every answer is the opposite of the right one. Is a \"not\" missing?";
const BACKWARDS: &str = "The normal must point the way that the first shape goes to get out. Yours points the opposite way.";
const UPWARDS: &str = "The normal's y has the wrong sign. On a screen, y points down.";
const SIGN: &str =
    "Your answer has the right size and the wrong sign. Is a subtraction the wrong way round?";
const ANSWERS: [Slip; 9] = [
    ("answer inside out", OPPOSITE, |it| alter(it, |yes: bool| !yes)),
    ("normal backwards", BACKWARDS, |it| normal(it, |way| -way)),
    ("y points up", UPWARDS, |it| normal(it, |way| vec2(way.x, -way.y))),
    ("x and y swapped", "The x and y of your answer have changed places.", |it| {
        alter(it, |point: Vec2| vec2(point.y, point.x));
        normal(it, |way| vec2(way.y, way.x))
    }),
    ("sign not flipped", SIGN, |it| {
        alter(it, |point: Vec2| -point);
        size(it, |n| -n)
    }),
    ("half the answer", "Your number is half of the right one.", |it| size(it, |n| n / 2.0)),
    ("measured from the far end", "Your number is 1 less the right one.", |it| {
        size(it, |n| 1.0 - n)
    }),
    ("one too few", "Your number is always 1 too small.", |it| add(it, -1)),
    ("one too many", "Your number is always 1 too large.", |it| add(it, 1)),
];

pub fn all(exercise: &'static Exercise) -> Vec<Suspect> {
    let of_answer = |(name, says, change): Slip| {
        suspect(name, says.into(), move |case| {
            let mut answer = case.solve();
            change(&mut answer);
            answer
        })
    };
    let mut all = Vec::from(ANSWERS.map(of_answer));
    for (at, argument) in exercise.arguments.iter().enumerate() {
        let mut add = |name, how: &str, change: Box<dyn Fn(&mut Value)>| {
            let how = how.replace('$', argument.name);
            all.push(suspect(
                name,
                format!("Your answers would be right if {how}."),
                move |case| {
                    let mut altered = case.clone();
                    change(&mut altered.values[at]);
                    altered.solve()
                },
            ));
        };
        let slips = match argument.kind {
            Kind::Circle => CIRCLES,
            Kind::Rect => BOXES,
            Kind::Motion => MOTIONS,
            _ => &[],
        };
        for &(name, how, change) in slips {
            add(name, how, Box::new(move |it| argument.items_mut(it).iter_mut().for_each(change)));
        }
        // A solution need not cope with an empty list unless the exercise allows one.
        if let Some((0, _)) = argument.count {
            for (name, how, keep) in LISTS {
                add(name, how, Box::new(move |it| *it = Value::List(keep(it.items()).to_vec())));
            }
        }
    }
    all
}

fn suspect(name: &str, says: String, function: impl Fn(&Case) -> Value + 'static) -> Suspect {
    let misconception = Misconception { name: name.to_string(), says, read: String::new() };
    Suspect { misconception, partly: false, function: Box::new(function) }
}

/// Changes a value that is of just this type, and leaves any other alone.
fn alter<T: Plain + Copy>(value: &mut Value, change: impl Fn(T) -> T) {
    if let Some(it) = T::read(value).filter(|it| it.value() == *value) {
        *value = change(it).value();
    }
}

fn radius(item: &mut Value, by: f32) {
    alter(item, |it: Circle| Circle::new(it.center, it.radius * by))
}

fn add(answer: &mut Value, more: i32) {
    alter(answer, |number: i32| number.saturating_add(more))
}

/// A bare number, a depth or a time.
fn size(answer: &mut Value, change: fn(f32) -> f32) {
    alter(answer, change);
    alter(answer, |it: Contact| Contact { depth: change(it.depth), ..it });
    alter(answer, |it: Hit| Hit { time: change(it.time), ..it });
}

fn normal(answer: &mut Value, change: fn(Vec2) -> Vec2) {
    alter(answer, |it: Contact| Contact { normal: change(it.normal), ..it });
    alter(answer, |it: Hit| Hit { normal: change(it.normal), ..it });
}
