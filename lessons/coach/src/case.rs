//! One set of arguments for an exercise: making it up, making it simpler, and writing it out.

use canvas::{Rect, Vec2, vec2};
use player::Random;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// One end of a stretch of the x axis.
    End,
    /// 1, 2 or 4.
    Count,
    Point,
    Motion,
    Rect,
    Circle,
    Segment,
}

/// An argument's name and kind. A list has from `many.0` to `many.1` items.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Param {
    pub name: &'static str,
    pub kind: Kind,
    pub many: Option<(usize, usize)>,
}

pub const fn one(name: &'static str, kind: Kind) -> Param {
    Param { name, kind, many: None }
}

pub const fn list(name: &'static str, kind: Kind, least: usize, most: usize) -> Param {
    Param { name, kind, many: Some((least, most)) }
}

impl Kind {
    /// What each of its numbers is: a place on `x` or `y`, a `size`, a `motion` or a `count`.
    fn roles(self) -> &'static [u8] {
        match self {
            Kind::End => b"x",
            Kind::Count => b"c",
            Kind::Point => b"xy",
            Kind::Motion => b"mm",
            Kind::Rect => b"xyss",
            Kind::Circle => b"xys",
            Kind::Segment => b"xyxy",
        }
    }

    /// An item as a scene file writes it.
    fn toml(self, n: &[f32]) -> String {
        match self {
            Kind::End | Kind::Count => n[0].to_string(),
            Kind::Point | Kind::Motion => format!("[{}, {}]", n[0], n[1]),
            Kind::Rect => {
                format!("{{ x = {}, y = {}, width = {}, height = {} }}", n[0], n[1], n[2], n[3])
            }
            Kind::Circle => format!("{{ x = {}, y = {}, radius = {} }}", n[0], n[1], n[2]),
            Kind::Segment => {
                format!("{{ from = [{}, {}], to = [{}, {}] }}", n[0], n[1], n[2], n[3])
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    params: &'static [Param],
    /// For each argument, the numbers of all its items.
    pub args: Vec<Vec<f32>>,
}

impl Case {
    /// A case on a grid of `size` steps, each `unit` long, that starts at `low`.
    pub fn random(
        params: &'static [Param],
        random: &mut Random,
        size: usize,
        unit: f32,
        low: f32,
    ) -> Case {
        let mut arg = |param: &Param| {
            let items =
                param.many.map_or(1, |(least, most)| least + random.below(most - least + 1));
            let number = |role: u8| match role {
                b'c' => (1 << random.below(3)) as f32,
                b's' => (1 + random.below(size * 2 / 3)) as f32 * unit,
                b'm' if random.below(5) == 0 => 0.0,
                b'm' => (random.below(2 * size + 1) as f32 - size as f32) * unit,
                _ => low + random.below(size + 1) as f32 * unit,
            };
            param.kind.roles().repeat(items).into_iter().map(number).collect()
        };
        Case { params, args: params.iter().map(&mut arg).collect() }
    }

    /// The numbers in the order in which `wire::Numbers` reads them.
    pub fn numbers(&self) -> Vec<f32> {
        let mut numbers = Vec::new();
        for (param, arg) in self.params.iter().zip(&self.args) {
            numbers.extend(param.many.map(|_| (arg.len() / param.kind.roles().len()) as f32));
            numbers.extend(arg);
        }
        numbers
    }

    /// Lower is easier to read: whole numbers first, then few, positive and small ones.
    pub fn weight(&self) -> u32 {
        let weigh = |&n: &f32| {
            20 + n.abs() as u32 + 30 * (n < 0.0) as u32 + 10_000 * (n.fract() != 0.0) as u32
        };
        // A move or a wall of no length is simple, but it makes a poor picture.
        let empties = self.params.iter().zip(&self.args).map(|(param, arg)| match param.kind {
            Kind::Motion => (arg[..] == [0.0; 2]) as usize,
            Kind::Segment => arg.chunks(4).filter(|ends| ends[..2] == ends[2..]).count(),
            _ => 0,
        });
        self.args.iter().flatten().map(weigh).sum::<u32>() + 200 * empties.sum::<usize>() as u32
    }

    /// The same case with every number changed by `change(argument, role, number)`.
    fn map(&self, change: impl Fn(usize, u8, f32) -> f32) -> Case {
        let mut case = self.clone();
        for (index, (param, arg)) in self.params.iter().zip(&mut case.args).enumerate() {
            for (&role, number) in param.kind.roles().iter().cycle().zip(arg) {
                *number = change(index, role, *number) + 0.0;
            }
        }
        case
    }

    /// The same case with its first argument moved.
    pub fn nudged(&self, by: Vec2) -> Case {
        self.map(|index, role, number| number + if index == 0 { shift(role, by) } else { 0.0 })
    }

    /// Cases like this one but lighter, the lightest first.
    pub fn simpler(&self) -> Vec<Case> {
        let mut cases = Vec::new();
        for scale in [0.5, 1.0, 2.0, 4.0] {
            cases.push(self.map(|_, role, n| if role == b'c' { n } else { (n * scale).round() }));
        }
        for by in [-self.bounds().min, Vec2::ONE - self.bounds().min, Vec2::NEG_X, Vec2::NEG_Y] {
            cases.push(self.map(|_, role, number| number + shift(role, by)));
        }
        for (index, param) in self.params.iter().enumerate() {
            let (roles, arg) = (param.kind.roles(), &self.args[index]);
            let mut add = |edit: &dyn Fn(&mut Vec<f32>)| {
                cases.push(self.clone());
                edit(&mut cases.last_mut().expect("just pushed").args[index]);
            };
            for (at, &number) in arg.iter().enumerate() {
                if at % roles.len() == 0
                    && param.many.is_some_and(|many| arg.len() > many.0 * roles.len())
                {
                    add(&|arg| drop(arg.drain(at..at + roles.len())));
                }
                let less = [0.0, (number / 2.0).trunc() + 0.0, number - number.signum()];
                for &less in &less[..if roles[at % roles.len()] == b'c' { 2 } else { 3 }] {
                    add(&|arg| arg[at] = less);
                }
            }
        }
        let has_sizes = |case: &Case| {
            *case == case.map(|_, role, n| if b"sc".contains(&role) { n.max(0.25) } else { n })
        };
        cases.retain(|case| case.weight() < self.weight() && has_sizes(case));
        cases.sort_by_key(Case::weight);
        cases
    }

    /// A box round everything in the case, the first argument's move included.
    pub fn bounds(&self) -> Rect {
        let mut points: Vec<Vec2> = Vec::new();
        for (param, arg) in self.params.iter().zip(&self.args) {
            for n in arg.chunks(param.kind.roles().len()) {
                let at = vec2(n[0], n.get(1).copied().unwrap_or(0.0));
                points.extend(match param.kind {
                    Kind::Count => vec![],
                    Kind::End => vec![at, at + vec2(0.0, 3.0)],
                    Kind::Point => vec![at],
                    Kind::Motion => points.iter().map(|&point| point + at).collect(),
                    Kind::Rect => vec![at, at + vec2(n[2], n[3])],
                    Kind::Circle => vec![at - n[2], at + n[2]],
                    Kind::Segment => vec![at, vec2(n[2], n[3])],
                });
            }
        }
        let min = points.iter().copied().reduce(Vec2::min).unwrap_or_default();
        Rect { min, max: points.into_iter().fold(min, Vec2::max) }
    }

    /// One argument as a scene file writes it.
    pub fn toml(&self, index: usize) -> String {
        let Param { kind, many, .. } = self.params[index];
        let items: Vec<String> =
            self.args[index].chunks(kind.roles().len()).map(|item| kind.toml(item)).collect();
        if many.is_some() { format!("[{}]", items.join(", ")) } else { items.concat() }
    }

    /// Each argument as `name = value`.
    pub fn lines(&self) -> Vec<String> {
        self.params
            .iter()
            .enumerate()
            .map(|(index, param)| format!("{} = {}", param.name, self.toml(index)))
            .collect()
    }
}

fn shift(role: u8, by: Vec2) -> f32 {
    match role {
        b'x' => by.x,
        b'y' => by.y,
        _ => 0.0,
    }
}
