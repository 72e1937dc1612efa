//! How much work each method takes as the crowd grows: the plot, and the cap that comes from it.

use super::crowd::{Crowd, Layout};
use super::simple;
use canvas::colour::{BLUE, GREEN, GREY, GRID, INK, ORANGE, PURPLE};
use canvas::{Canvas, Circle, Colour, Vec2, vec2};
use collide::working::layered_grid;
use collide::working::{Ball, Log, Tally, numbered};

pub const COUNTS: [f32; 10] = [50.0, 100.0, 200.0, 500.0, 1e3, 2e3, 5e3, 1e4, 2e4, 5e4];
/// The most work that fits easily into one tick.
const MOST_TESTS: usize = 600_000;
const MOST_PAIRS: usize = 60_000;
/// The uniform grid makes a list for every cell, which takes longer than its tests do.
const MOST_IN_GRID: f32 = 2e4;
/// The next crowd is tried only if it cannot be more than this many times over the limits.
const OVERSHOOT: f32 = 7.0;

pub struct Method {
    pub name: &'static str,
    short: &'static str,
    colour: Colour,
    run: fn(Vec<Ball>, &mut Tally),
}

pub const METHODS: [Method; 4] = [
    Method { name: "all pairs", short: "all", colour: PURPLE, run: simple::all_pairs },
    Method { name: "sort and sweep", short: "sweep", colour: ORANGE, run: simple::sort_and_sweep },
    Method { name: "grid", short: "grid", colour: BLUE, run: simple::uniform_grid },
    Method { name: "layered grid", short: "layered", colour: GREEN, run: layered_grid },
];

/// Where each method's name goes from the end of its line, to keep clear of those that run on.
const NAME_AT: [Vec2; 4] = [vec2(-28.0, -14.0), vec2(5.0, -9.0), vec2(0.0, 6.0), vec2(5.0, -9.0)];

impl Method {
    /// The pairs come back sorted, so that what happens next does not depend on the method.
    pub fn search(&self, circles: &[Circle], log: Option<Log>) -> Tally {
        let mut tally = Tally { log, ..Tally::default() };
        (self.run)(numbered(circles), &mut tally);
        tally.pairs.sort_unstable();
        tally
    }
}

#[derive(Clone, PartialEq)]
pub struct Survey {
    /// For each method, its number of tests at each of the `COUNTS` that it can afford.
    tests: [Vec<usize>; 4],
    /// Wherever several methods ran, they found the very same pairs.
    pub all_agree: bool,
}

impl Survey {
    pub fn of(layout: Layout, seed: u64) -> Survey {
        let mut survey = Survey { tests: Default::default(), all_agree: true };
        let mut load = [0.0; 4];
        for (rung, count) in COUNTS.into_iter().enumerate().filter(|_| layout != Layout::ByHand) {
            let crowd = Crowd::new(layout, count as usize, seed, &[]);
            let growth = count / COUNTS[rung.max(1) - 1];
            let mut first = None;
            for (index, method) in METHODS.iter().enumerate() {
                if survey.tests[index].len() < rung || load[index] * growth * growth > OVERSHOOT {
                    continue;
                }
                if index == super::GRID && count > MOST_IN_GRID {
                    continue;
                }
                let Tally { pairs, tests, .. } = method.search(&crowd.circles, None);
                load[index] =
                    (tests as f32 / MOST_TESTS as f32).max(pairs.len() as f32 / MOST_PAIRS as f32);
                survey.tests[index].extend((load[index] <= 1.0).then_some(tests));
                survey.all_agree &= *first.get_or_insert_with(|| pairs.clone()) == pairs;
            }
        }
        survey
    }

    /// The largest crowd that a method can manage.
    pub fn most(&self, method: usize) -> usize {
        COUNTS[self.tests[method].len().max(1) - 1] as usize
    }

    /// Tests against balls. Each line of the paper is ten times the one before.
    pub fn plot(&self, canvas: &mut Canvas, chosen: usize, count: usize, tests: usize) {
        let at = |count: f32, tests: f32| {
            vec2(
                44.0 + 18.6 * doublings(count / 50.0),
                166.0 - 8.6 * doublings((tests / 10.0).max(1.0)),
            )
        };
        for (tests, name) in
            [(10.0, "10"), (1e2, "100"), (1e3, "1k"), (1e4, "10k"), (1e5, "100k"), (1e6, "1M")]
        {
            canvas.line(at(50.0, tests), at(5e4, tests), 1.0, GRID);
            canvas.text(
                at(50.0, tests) - vec2(6.0 + 7.0 * name.len() as f32, 8.0),
                name,
                7.0,
                GREY,
            );
        }
        for (count, name) in [(1e2, "100"), (1e3, "1k"), (1e4, "10k")] {
            canvas.line(at(count, 10.0), at(count, 2e6), 1.0, GRID);
            canvas.text(at(count, 10.0) + vec2(-10.0, 2.0), name, 7.0, GREY);
        }
        canvas.text(vec2(4.0, 0.0), "tests", 7.0, GREY);
        canvas.text(vec2(250.0, 168.0), "balls", 7.0, GREY);
        let mut names: Vec<Vec2> = Vec::new();
        for (index, method) in METHODS.iter().enumerate() {
            let points: Vec<Vec2> =
                COUNTS.iter().zip(&self.tests[index]).map(|(&x, &y)| at(x, y as f32)).collect();
            for leg in points.windows(2) {
                canvas.line(leg[0], leg[1], if index == chosen { 3.0 } else { 1.2 }, method.colour);
            }
            let Some(mut place) = points.last().map(|&end| end + NAME_AT[index]) else { continue };
            while names.iter().any(|name| (*name - place).abs().cmplt(vec2(42.0, 13.0)).all()) {
                place.y += 2.0;
            }
            canvas.text(place, method.short, 7.0, method.colour);
            names.push(place);
        }
        canvas.dot(at(count.max(50) as f32, tests as f32), 4.0, INK);
    }
}

/// Roughly how many times 1 must be doubled to reach `number`: a logarithm, by plain arithmetic.
fn doublings(number: f32) -> f32 {
    if number < 2.0 { number - 1.0 } else { 1.0 + doublings(number / 2.0) }
}
