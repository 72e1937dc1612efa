//! `step_body`, in a room of thin walls with rocks, shelves, and solids that move at any speed.
//!
//! The walls are far longer than the room, so the body cannot go round one, and two of them move.
//! - Escaping is ending inside a solid, or on the far side of a wall, without a crush.
//!   So is getting past a rock that is in the way, by a route that no walk could take.
//! - Sticking is not arriving when the way is clear, losing pace on open ground, or hanging in
//!   the air. A crush when nothing moves is a fault too.

use super::{Count, Verdict, require};
use canvas::{Rect, Vec2, vec2};
use collide::{BodyRules, Solid, Step, World, step_body_with};
use player::Random;

/// The first solids in a room are its walls. The floor is the very first.
const WALLS: usize = 7;

/// The directions in which a box and a polygon may have a gap, each both ways.
fn axes(corners: &[Vec2], shifts: [Vec2; 2]) -> impl Iterator<Item = [f64; 2]> {
    let sides = (0..corners.len()).map(|i| (corners[i], corners[(i + 1) % corners.len()]));
    let more = [(Vec2::ZERO, Vec2::X), (Vec2::ZERO, Vec2::Y), shifts.into()];
    sides.chain(more).filter(|(a, b)| a != b).flat_map(|(a, b)| {
        let (x, y) = (f64::from(a.y) - f64::from(b.y), f64::from(b.x) - f64::from(a.x));
        [1.0, -1.0].map(|way| [x, y].map(|it| it * way / (x * x + y * y).sqrt()))
    })
}

/// The gap between a box and a polygon along each axis, after each of two shifts of the box.
fn gaps(body: Rect, shifts: [Vec2; 2], corners: &[Vec2]) -> impl Iterator<Item = [f64; 2]> {
    axes(corners, shifts).map(move |[x, y]| {
        let along = |point: &Vec2| f64::from(point.x) * x + f64::from(point.y) * y;
        let back = body.corners().iter().map(along).fold(f64::INFINITY, f64::min);
        let gap = back - corners.iter().map(along).fold(f64::NEG_INFINITY, f64::max);
        shifts.map(|shift| gap + along(&shift))
    })
}

/// When a moving box is first `deep` inside a polygon on every axis, and the last axis to give way.
fn entry(body: Rect, motion: Vec2, corners: &[Vec2], deep: f64) -> Option<(f64, [f64; 2])> {
    let (mut enter, mut leave, shifts) = ((0.0, [0.0; 2]), 1.0_f64, [Vec2::ZERO, motion]);
    for (axis, gaps) in axes(corners, shifts).zip(gaps(body, shifts, corners)) {
        let [start, end] = gaps.map(|gap| gap + deep);
        match (start > 0.0, end > 0.0, start / (start - end)) {
            (true, true, _) => return None,
            (true, false, time) if time > enter.0 => enter = (time, axis),
            (false, true, time) => leave = leave.min(time),
            _ => {}
        }
    }
    (enter.0 < leave).then_some(enter)
}

/// How far a box is from a polygon on the best axis. It is below zero for an overlap.
fn gap(body: Rect, corners: &[Vec2]) -> f64 {
    gaps(body, [Vec2::ZERO; 2], corners).map(|gap| gap[0]).fold(f64::NEG_INFINITY, f64::max)
}

struct Room {
    solids: Vec<Solid>,
    /// How far each solid is from its home.
    strayed: Vec<Vec2>,
    home: Rect,
    unit: f32,
    /// More than rounding can do here.
    slack: f32,
}

impl Room {
    fn new(random: &mut Random) -> Room {
        let unit = [1.0, 1.0, 0.01, 37.0][random.below(4)];
        let middle = vec2(320.0, 240.0) * [0.0, 1.0, 1.0, -20.0][random.below(4)];
        let is_whole = random.below(2) == 0;
        let rocks = random.below(10);
        let mut pick = |low: f32, high: f32| {
            let number = random.between(low, high);
            if is_whole { (number / 4.0).round() * 4.0 } else { number }
        };
        let mut shapes: Vec<Vec<Vec2>> = Vec::new();
        let (x, y) = (Vec2::X, Vec2::Y);
        for (out, tilt) in
            [(y, 500.0), (-y, 300.0), (x, 700.0), (-x, 700.0), (y, 3.0), (x, 3.0), (-y, 3.0)]
        {
            let lean = if pick(0.0, 99.0) < 30.0 { 0.0 } else { pick(-tilt, tilt) };
            let (at, half) = (out * pick(90.0, 150.0), out.perp() * 900.0 + out * lean);
            let thick = out * pick(-4.0, 4.0).max(0.0);
            shapes.push(vec![at - half, at + half, at + half + thick, at - half + thick]);
        }
        for _ in 0..rocks {
            let (at, size) = (
                vec2(pick(-140.0, 100.0), pick(-60.0, 130.0)),
                vec2(pick(0.0, 70.0), pick(0.0, 50.0)),
            );
            let mut corners = Rect { min: at, max: at + size }.corners().to_vec();
            match pick(0.0, 100.0) as usize / 20 {
                cut @ 0..2 => drop(corners.remove(cut)),
                2 => corners = vec![at, at + size, at + vec2(pick(-60.0, 60.0), pick(-60.0, 60.0))],
                _ => {}
            }
            shapes.push(corners);
        }
        let home = Rect::around(vec2(0.0, -20.0), vec2(pick(4.0, 24.0), pick(4.0, 32.0)));
        let mut solids = Vec::new();
        for (number, shape) in shapes.iter().enumerate() {
            let mut solid =
                Solid::new(&shape.iter().map(|&it| (it + middle) * unit).collect::<Vec<_>>());
            solid.one_way = number >= WALLS && random.below(4) == 0;
            if random.below(2) == 0 {
                solid.corners.reverse();
            }
            if number < WALLS || gap(home, shape) > 1.0 {
                solids.push(solid);
            }
        }
        let home = Rect { min: (home.min + middle) * unit, max: (home.max + middle) * unit };
        let slack = 4e-6 * (middle.length() + 1000.0) * unit;
        Room { strayed: vec![Vec2::ZERO; solids.len()], solids, home, unit, slack }
    }

    /// Gives some solids a motion, which never takes one far from its home.
    fn stir(&mut self, random: &mut Random, is_calm: bool) {
        for (number, solid) in self.solids.iter_mut().enumerate().skip(4) {
            if is_calm || number % 3 == 0 && number > WALLS {
                solid.motion = Vec2::ZERO;
                continue;
            }
            let strayed = self.strayed[number];
            if random.below(20) == 0 || (strayed + solid.motion).length() > 130.0 * self.unit {
                let goal =
                    vec2(random.between(-90.0, 90.0), random.between(-90.0, 90.0)) * self.unit;
                let share = [0.0, 0.0001, 0.01, 0.03, 0.2, 1.0][random.below(6)];
                solid.motion =
                    (goal - strayed) * share * [Vec2::X, Vec2::Y, Vec2::ONE][random.below(3)];
            }
        }
    }

    fn advance(&mut self) {
        for (solid, strayed) in self.solids.iter_mut().zip(&mut self.strayed) {
            solid.advance();
            *strayed += solid.motion;
        }
    }

    /// Which side of each wall a point is on.
    fn sides(&self, point: Vec2) -> [bool; WALLS] {
        std::array::from_fn(|wall| {
            let corners = &self.solids[wall].corners;
            (corners[1] - corners[0]).perp_dot(point - corners[0]) > 0.0
        })
    }

    fn is_clear(&self, body: Rect, motion: Vec2) -> bool {
        let slack = f64::from(self.slack);
        self.solids.iter().all(|solid| {
            let mut gaps = gaps(body, [Vec2::ZERO, motion], &solid.corners);
            gaps.any(|[start, end]| start > -slack / 100.0 && end > slack)
        })
    }

    /// With no wall or ceiling in its way, a body only ever goes one way along x. So it cannot get from
    /// above a rock to below it, or the other way, while it stays within the rock's width.
    fn judge_route(&self, body: Rect, motion: Vec2, walks: bool, step: &Step) -> Verdict {
        if step.wall.or(step.ceiling).is_some() {
            return Ok(());
        }
        let deep = 10.0 * f64::from(self.slack);
        let rocks = || self.solids.iter().filter(|solid| !solid.one_way);
        let is_above = |body: Rect, rock: &Solid| {
            let hits = |way: f32| {
                entry(body, Vec2::Y * way * 1e4 * self.unit, &rock.corners, deep).is_some()
            };
            (hits(1.0) != hits(-1.0)).then(|| hits(1.0))
        };
        for rock in rocks() {
            let sides = is_above(body, rock).zip(is_above(step.body, rock));
            require(sides.is_none_or(|(before, after)| before == after), "went through a rock")?;
        }
        // A flight is straight as far as the first thing that it touches. Having reported no wall or
        // ceiling, it must have landed there.
        let touches = self
            .solids
            .iter()
            .filter_map(|it| Some((entry(body, motion, &it.corners, -deep)?.0, it)));
        let mut touches: Vec<(f64, &Solid)> = touches.filter(|_| !walks).collect();
        touches.sort_by(|a, b| a.0.total_cmp(&b.0));
        let Some(&(_, first)) = touches.first().filter(|first| !first.1.one_way) else {
            return Ok(());
        };
        let (Some((time, [x, y])), Some((_, near))) =
            (entry(body, motion, &first.corners, deep), entry(body, motion, &first.corners, -deep))
        else {
            return Ok(());
        };
        if near != [x, y] || touches.get(1).is_some_and(|second| second.0 <= time) {
            return Ok(());
        }
        require(x.abs() <= -1.2 * y, "flew through the side of a rock")?;
        require(is_above(step.body, first) != Some(false), "fell through a rock")
    }

    /// Judges a step that was taken while nothing moved.
    fn judge_calm(&self, last: &Step, motion: Vec2, step: &Step, count: &mut Count) -> Verdict {
        let (body, moved) = (last.body, step.body.min - last.body.min);
        let slack = self.slack + 1e-6 * motion.length();
        require(!step.crushed, "crushed by nothing")?;
        let walks = last.ground.is_some() && motion.y >= 0.0;
        if !walks && self.is_clear(body, motion) {
            count.free += 1;
            return require(moved.distance(motion) <= slack, "did not arrive");
        }
        self.judge_route(body, motion, walks, step)?;
        let reach = body.grown(1.5 * motion.x.abs() + body.size().y / 3.0);
        let mut others = self.solids.iter().enumerate().filter(|it| Some(it.0) != last.ground);
        if walks && last.ground < Some(WALLS) && others.all(|it| gap(reach, &it.1.corners) > 0.0) {
            count.deflected += 1;
            require((moved.x - motion.x).abs() <= slack, "lost its pace")?;
            require(step.ground == last.ground, "left the ground")?;
        }
        let hangs = motion.y > 100.0 * slack && moved == Vec2::ZERO && step.ground.is_none();
        require(!hangs, "hung in the air")
    }

    /// Judges where a step ended, once the solids have moved.
    fn judge_end(&self, last: &Step, sides: [bool; WALLS], step: &Step) -> Verdict {
        require(step.body.min.is_finite() && step.body.max.is_finite(), "not a number")?;
        require(step.body.size().distance(last.body.size()) <= self.slack, "changed its size")?;
        if step.crushed {
            return require(
                self.sides(step.body.center())[..4] == sides[..4],
                "crushed through a wall",
            );
        }
        require(self.sides(step.body.center()) == sides, "went through a wall")?;
        let gap = |solid: &Solid| gap(step.body, &solid.corners) as f32;
        let is_out = |solid: &Solid| solid.one_way || gap(solid) >= -self.slack;
        require(self.solids.iter().all(is_out), "ended inside a solid")?;
        require(
            step.ground.is_none_or(|it| gap(&self.solids[it]).abs() <= self.slack),
            "stood on air",
        )
    }
}

pub fn walk(seed: u64, steps: u64) -> Result<Count, String> {
    let (mut random, mut count) = (Random::new(seed), Count::default());
    while count.steps < steps {
        // A crush ends a room.
        let mut room = Room::new(&mut random);
        let mut rules = BodyRules::default();
        let mut last = step_body_with(room.home, Vec2::ZERO, None, &room.solids, rules);
        let (mut run, mut is_calm) = (0.0, true);
        while count.steps < steps && !last.crushed {
            if random.below(12) == 0 {
                run = [0.0, 0.001, 0.5, 3.0, 4.0, 30.0][random.below(6)]
                    * [-1.0, 1.0][random.below(2)];
                is_calm = random.below(3) > 0;
            }
            let wild = vec2(random.between(-1.0, 1.0), random.between(-1.0, 1.0));
            let target = &room.solids[random.below(room.solids.len())].corners;
            let motion = match random.below(10) {
                0 => wild * [0.001, 1.0, 100.0, 1e4, 1e6][random.below(5)] * room.unit,
                1 => target[random.below(target.len())] - last.body.corners()[random.below(4)],
                2 => vec2(run, -8.0) * room.unit,
                _ => vec2(run, [0.5, 4.0, 20.0][random.below(3)]) * room.unit,
            };
            rules.drops = random.below(30) == 0 && last.ground.is_none();
            room.stir(&mut random, is_calm);
            let step = step_body_with(last.body, motion, last.ground, &room.solids, rules);
            let mut world = World::new();
            room.solids.iter().for_each(|solid| _ = world.add(solid.clone()));
            let searched = step_body_with(last.body, motion, last.ground, &world, rules);
            let same = require(searched == step, "a world and a list disagree");
            let (sides, before) = (room.sides(last.body.center()), room.solids.clone());
            let calm =
                if is_calm { room.judge_calm(&last, motion, &step, &mut count) } else { Ok(()) };
            room.advance();
            same.and(calm).and(room.judge_end(&last, sides, &step)).map_err(|fault| {
                let near =
                    |it: &(usize, &Solid)| gap(step.body.grown(room.unit), &it.1.corners) < 0.0;
                let near: Vec<_> = before.iter().enumerate().filter(near).collect();
                format!("{fault}: from {last:?} by {motion} to {step:?}, beside {near:?}")
            })?;
            last = step;
            count.steps += 1;
        }
    }
    Ok(count)
}
