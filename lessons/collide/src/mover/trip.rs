//! The one loop: sweep, go as far as the touch, ask what to do, turn, and sweep again.
//! It never takes a step that it has not tested.

use super::planes::{Plane, nearest_allowed};
use super::push_out::Place;
use super::scene::Scene;
use super::touch::{ALONG, Leg, Touch};
use glam::DVec2;
use shapes::Vec2;

/// A mover counts as crushed after this many legs. Being swept round by a solid that turns takes the
/// most: about two thousand for each radian.
const MOST_LEGS: usize = 20_000;
/// This many rounds of sweeping against solids that turn count as one more leg.
const ROUNDS_IN_A_LEG: usize = 100;
/// Only this many bounces in a tick can add speed, or a ball between a bat and a wall would gain it
/// without end.
const MOST_KICKS: usize = 2;
/// After this many bounces in a tick, or this many on one spot, a ball is rattling in a gap. For
/// the rest of the tick it slides along the gap, and keeps its velocity.
pub const MOST_BOUNCES: usize = 256;
const MOST_ON_ONE_SPOT: usize = 32;
/// A solid that turns pushes at one speed for at most this many radians. Nearer to the pivot it is
/// slower, and the mover would run on ahead of it.
const LONGEST_PUSH: f64 = 1.0 / 256.0;
/// Two normals whose dot product is below this face each other squarely.
const OPPOSITE: f64 = -0.999_999;

/// What to do about a touch. Of several at the same moment, the last in this list wins.
#[derive(Clone, Copy, PartialEq)]
pub enum Reply {
    Pass,
    Slide,
    /// Go on with this velocity, as far as the solids allow.
    Steer(DVec2),
    Bounce,
    Stop,
}

impl Reply {
    fn strength(self) -> u8 {
        match self {
            Reply::Pass => 0,
            Reply::Slide => 1,
            Reply::Steer(_) => 2,
            Reply::Bounce => 3,
            Reply::Stop => 4,
        }
    }
}

/// Is asked about each touch, and is told where the mover is and how much of its move it has made.
pub type Respond<'a> = &'a mut dyn FnMut(&Touch, DVec2, f64) -> Reply;

/// A move that is under way. Its velocities are the motion that the whole of it would make.
pub struct Trip {
    pub at: DVec2,
    /// The share of the move that has been made.
    pub now: f64,
    /// The velocity that it would have by itself, and the one that it has while it is pushed or pinched.
    pub own: DVec2,
    pub velocity: DVec2,
    /// What brought it to a halt, or crushed it.
    pub stopped_by: Option<Touch>,
    pub is_crushed: bool,
    pub is_over: bool,
    /// The solids that it is let through, in order.
    pub passed: Vec<usize>,
    /// If the solids are held still, how far through their tick they are.
    frozen: Option<f64>,
    /// The way that it set off, or last bounced. A slide never turns it back against this.
    heading: DVec2,
    /// What it is touching where it is now, and when it will have slid off one of them.
    held: Vec<Touch>,
    until: f64,
    /// The replies for solids that move. Those may be met again and again.
    replies: Vec<(usize, Reply)>,
    legs: usize,
    bounces: usize,
    kicks: usize,
    on_this_spot: usize,
}

/// What lies ahead of a trip, if nothing else turns it first.
pub struct Ahead {
    leg: Leg,
    pub touches: Vec<Touch>,
    /// The share of the whole move at which the leg ends.
    pub time: f64,
    rounds: usize,
}

impl Trip {
    /// A move that lasts for a tick, while the solids make theirs.
    #[inline]
    pub fn new(at: DVec2, motion: DVec2) -> Trip {
        Trip {
            at,
            now: 0.0,
            own: motion,
            velocity: motion,
            stopped_by: None,
            is_crushed: false,
            is_over: false,
            passed: Vec::new(),
            frozen: None,
            heading: motion,
            held: Vec::new(),
            until: 1.0,
            replies: Vec::new(),
            legs: 0,
            bounces: 0,
            kicks: 0,
            on_this_spot: 0,
        }
    }

    /// The same, but starting part of the way through the tick.
    pub fn resumed(at: DVec2, motion: DVec2, now: f64) -> Trip {
        Trip { now, ..Trip::new(at, motion) }
    }

    /// A move among solids that are held still, this far through their tick.
    #[inline]
    pub fn frozen(at: DVec2, motion: DVec2, clock: f64) -> Trip {
        Trip { frozen: Some(clock), ..Trip::new(at, motion) }
    }

    /// How far through their tick the solids are.
    pub fn clock(&self) -> f64 {
        self.frozen.unwrap_or(self.now)
    }

    /// Makes the whole of the move.
    #[inline]
    pub fn run(mut self, scene: &Scene, respond: Respond) -> Trip {
        while !self.is_over {
            self.take(self.look(scene), respond);
        }
        self
    }

    /// Where it is, rounded to `f32`. `None` means that it is safer where it started, which is never so
    /// once it has met a solid that moves.
    #[inline]
    pub fn end(&self, scene: &Scene) -> Option<Vec2> {
        let place = Place { scene, at: self.at, clock: self.clock(), passed: &self.passed };
        place.settle().or((!self.replies.is_empty()).then(|| self.at.as_vec2()))
    }

    #[inline]
    pub fn look(&self, scene: &Scene) -> Ahead {
        let share = self.until - self.now;
        let span = if self.frozen.is_some() { 0.0 } else { share };
        let leg = Leg { at: self.at, motion: self.velocity * share, clock: self.clock(), span };
        let touches = scene.first(&leg, &self.passed);
        let time = touches.first().map_or(self.until, |touch| self.now + share * touch.time);
        Ahead { leg, touches, time, rounds: scene.rounds.take() }
    }

    /// Goes to the end of the leg, and turns there.
    #[inline]
    pub fn take(&mut self, Ahead { leg, touches, time, rounds }: Ahead, respond: Respond) {
        self.go(leg.motion * touches.first().map_or(1.0, |touch| touch.time), time);
        if !touches.is_empty() {
            self.meet(touches, respond);
        } else if self.now < 1.0 {
            self.legs += 1;
            self.let_go();
        } else {
            self.is_over = true;
        }
        self.legs += rounds / ROUNDS_IN_A_LEG;
        if self.legs >= MOST_LEGS && !self.is_over {
            self.stopped_by = self.held.first().copied();
            (self.is_crushed, self.is_over) = (self.frozen.is_none(), true);
        }
    }

    /// Goes part of the way along the leg, and takes a new velocity there.
    pub fn knock(&mut self, time: f64, velocity: DVec2) {
        self.go(self.velocity * (time - self.now), time);
        (self.own, self.heading) = (velocity, velocity);
        self.let_go();
    }

    /// Goes on after a crush, as though the solids had stopped there.
    pub fn carry_on(&mut self) {
        (self.frozen, self.is_crushed, self.is_over) = (Some(self.now), false, false);
        self.let_go();
    }

    fn let_go(&mut self) {
        self.held.clear();
        (self.velocity, self.until) = (self.own, 1.0);
    }

    #[inline]
    fn go(&mut self, motion: DVec2, time: f64) {
        let span = if self.frozen.is_some() { 0.0 } else { time - self.now };
        // A surface that turns does not stay the same surface for long.
        self.held.retain(|touch| {
            let turning = touch.arm.length() * f64::from(touch.turn.abs()) * span;
            (motion - touch.surface * span).length() + turning <= touch.margin
        });
        (self.at, self.now) = (self.at + motion, time);
    }

    fn meet(&mut self, mut touches: Vec<Touch>, respond: Respond) {
        let (mut strongest, known) = (Reply::Pass, self.replies.len());
        touches.retain(|touch| {
            if self.passed.binary_search(&touch.number).is_ok() {
                return false; // It is another piece of a solid that has just been passed.
            }
            let moves =
                self.frozen.is_none() && (touch.surface != DVec2::ZERO || touch.turn != 0.0);
            let before =
                self.replies[..known].iter().find(|it| it.0 == touch.number).map(|it| it.1);
            let reply =
                before.filter(|_| moves).unwrap_or_else(|| respond(touch, self.at, self.now));
            if reply == Reply::Pass {
                let place = self.passed.partition_point(|&other| other < touch.number);
                self.passed.insert(place, touch.number);
            } else if before.is_none() && moves {
                self.replies.push((touch.number, reply));
            }
            if reply.strength() > strongest.strength() {
                strongest = reply;
            }
            reply != Reply::Pass
        });
        let Some(&first) = touches.first() else { return };
        self.legs += 1;
        self.on_this_spot = if self.held.is_empty() { 0 } else { self.on_this_spot + 1 };
        for touch in &mut touches {
            if self.frozen.is_some() {
                (touch.surface, touch.turn) = (DVec2::ZERO, 0.0);
            }
            // Of two that face the same way, only the one that comes on faster matters.
            match self.held.iter_mut().find(|held| held.normal == touch.normal) {
                Some(held) if plane(held).speed > plane(touch).speed => {}
                Some(held) => *held = *touch,
                None => self.held.push(*touch),
            }
        }
        let had_motion = self.own != DVec2::ZERO;
        match strongest {
            Reply::Bounce if !self.is_pinched(&first) => return self.bounce(&touches),
            Reply::Slide => self.slide(),
            Reply::Steer(velocity) => self.own = velocity,
            Reply::Stop => self.own = DVec2::ZERO,
            Reply::Bounce | Reply::Pass => {}
        }
        self.obey();
        let halts = had_motion && self.own == DVec2::ZERO || strongest == Reply::Stop;
        if self.frozen.is_some() && self.velocity == DVec2::ZERO {
            (self.stopped_by, self.is_over) = (Some(first), true);
        } else if halts && self.stopped_by.is_none() {
            self.stopped_by = Some(first);
        }
    }

    /// It loses what it had of its own that goes into the surfaces. It gains nothing from their push.
    fn slide(&mut self) {
        let still = |touch| Plane { speed: plane(touch).speed.min(0.0), ..plane(touch) };
        let along = nearest_allowed(self.own, self.held.iter().map(still)).unwrap_or_default();
        self.own = if along.dot(self.heading) > 0.0 { along } else { DVec2::ZERO };
    }

    /// Is there no use in bouncing, because it would only come straight back?
    fn is_pinched(&self, touch: &Touch) -> bool {
        let is_closing_in = |held: &Touch| {
            let facing = held.normal.dot(touch.normal);
            facing < OPPOSITE || facing < 0.0 && plane(held).speed.max(plane(touch).speed) > 0.0
        };
        self.bounces >= MOST_BOUNCES
            || self.on_this_spot >= MOST_ON_ONE_SPOT
            || self.held.iter().any(is_closing_in)
    }

    fn bounce(&mut self, touches: &[Touch]) {
        let (mut share, mut most_speed) = (0.0, f64::INFINITY);
        touches.iter().for_each(|touch| share = f64::from(touch.bounce).max(share));
        self.kicks += usize::from(share > 1.0 || touches.iter().any(|it| plane(it).speed > 0.0));
        if self.kicks > MOST_KICKS {
            (share, most_speed) = (share.min(1.0), 0.0);
        }
        let felt = |touch| Plane { speed: plane(touch).speed.min(most_speed), ..plane(touch) };
        let along = nearest_allowed(self.own, touches.iter().map(felt)).unwrap_or(self.own);
        let bounced = along + (along - self.own) * share;
        self.bounces += 1;
        match nearest_allowed(bounced, touches.iter().map(plane)) {
            Some(own) => (self.own, self.velocity, self.heading, self.until) = (own, own, own, 1.0),
            None => self.obey(),
        }
    }

    /// Finds the velocity nearest to its own that keeps it out of all that it is touching.
    fn obey(&mut self) {
        let Some(velocity) = nearest_allowed(self.own, self.held.iter().map(plane)) else {
            return self.jam();
        };
        let time_to_slide_off = |touch: &Touch| {
            let speed = (velocity - touch.surface).dot(touch.normal.perp());
            let room = touch.room[usize::from(speed > 0.0)] + 2.0 * touch.margin;
            f64::min(room / speed.abs(), LONGEST_PUSH / f64::from(touch.turn.abs()))
        };
        let parting = self.held.iter().map(time_to_slide_off).fold(1.0, f64::min);
        self.until = if velocity == self.own { 1.0 } else { f64::min(self.now + parting, 1.0) };
        self.velocity = velocity;
    }

    /// There is no room. A one-way solid never crushes, and goes through the mover instead.
    fn jam(&mut self) {
        if let Some(number) = self.held.iter().find(|it| it.one_way).map(|it| it.number) {
            self.passed.insert(self.passed.partition_point(|&other| other < number), number);
            return self.let_go();
        }
        let by_speed = |a: &&Touch, b: &&Touch| plane(a).speed.total_cmp(&plane(b).speed);
        self.stopped_by = self.held.iter().max_by(by_speed).copied();
        (self.velocity, self.is_crushed, self.is_over) = (DVec2::ZERO, true, true);
    }
}

fn plane(touch: &Touch) -> Plane {
    // The rim of a wheel neither comes nor goes, whatever the rounding says.
    let speed = touch.normal.dot(touch.surface);
    let is_noise = speed.abs() <= ALONG * touch.surface.abs().max_element();
    Plane { normal: touch.normal, speed: if is_noise { 0.0 } else { speed } }
}
