//! `move_ball`.
//!
//! - **Escape:** at some point on the route the centre is outside the room, or the ball is more
//!   than [`ROUNDING`] into a box; or a leg of the route takes the centre across a box.
//! - **Sticking:** the way is clear, yet the ball does not arrive; it loses speed or distance; or
//!   it spends all its bounces on one spot without being pinched between two boxes.

use super::ideal::passes_near;
use super::legal::ball_fits;
use super::units::Unit;
use super::{Count, ROUNDING, Verdict, moves, require, rooms, slack};
use crate::sign::{outline, touches};
use canvas::{Circle, Rect, Segment, Vec2};
use player::Random;
use swept_shapes::move_ball;

/// What `move_ball` promises: the widest gap after a bounce in a room of this size, the furthest
/// that it backs out of a tight spot, and the most bounces in a tick.
const SKIN: f32 = 0.0004;
const BACKING: f32 = 256.0 * SKIN;
const MOST_BOUNCES: usize = 256;

struct Court {
    radius: f32,
    inside: Rect,
    boxes: Vec<Rect>,
    sides: Vec<Segment>,
}

pub fn walk(seed: u64, steps: u64) -> Result<Count, String> {
    let random = &mut Random::new(seed);
    let whole = seed.is_multiple_of(2);
    let radius =
        if whole { 1.0 + random.below(20) as f32 } else { random.between(-3.0, 3.0).exp() };
    let (inside, boxes) = rooms::tiles(random, whole, Vec2::splat(2.0 * radius));
    let sides: Vec<Segment> = boxes.iter().flat_map(|rect| outline(&rect.corners())).collect();
    // Aim at the corners themselves, and at where the centre is when the ball lies on a side.
    let mut aims = sides.clone();
    aims.extend(sides.iter().map(|side| {
        let out = (side.start - side.end).perp().normalize_or_zero() * radius;
        Segment::new(side.start + out, side.end + out)
    }));
    let court = Court { radius, inside, boxes, sides };
    let mut count = Count::default();
    let start = rooms::find_start(random, inside, whole, |place| court.is_legal(place));
    let Some(mut from) = start else { return Ok(count) };
    let (mut velocity, unit) = (Vec2::X, Unit::of_room(seed));
    let given = unit.boxes(&court.boxes);
    for _ in 0..steps {
        velocity = moves::hostile(random, from, velocity, &aims);
        let (route, after) =
            move_ball(Circle::new(from * unit.0, radius * unit.0), velocity * unit.0, &given);
        let (route, after) = (Unit(1.0 / unit.0).points(&route), after / unit.0);
        court.check(from, velocity, &route, after, &mut count).map_err(|fault| {
            let scene = format!("radius {radius:?}\nboxes {:?}", court.boxes);
            format!("{fault}\nfrom {from:?}, velocity {velocity:?}, route {route:?}\n{scene}")
        })?;
        (from, velocity) = (route[route.len() - 1], after);
    }
    Ok(count)
}

impl Court {
    fn is_legal(&self, center: Vec2) -> bool {
        ball_fits(Circle::new(center, self.radius - ROUNDING), self.inside, &self.boxes)
    }

    /// The way out from each box that the ball is within `gap` of.
    fn neighbours(&self, center: Vec2, gap: f32) -> impl Iterator<Item = Vec2> {
        let offsets = self.boxes.iter().map(move |rect| center - center.clamp(rect.min, rect.max));
        offsets.filter(move |out| out.length() <= self.radius + gap).map(Vec2::normalize)
    }

    /// Between two boxes that face each other, a real ball would bounce without end too.
    fn is_pinched(&self, center: Vec2) -> bool {
        let ways = || self.neighbours(center, BACKING);
        ways().any(|a| ways().any(|b| a.dot(b) < -0.5))
    }

    fn check(
        &self,
        from: Vec2,
        velocity: Vec2,
        route: &[Vec2],
        after: Vec2,
        count: &mut Count,
    ) -> Verdict {
        count.steps += 1;
        require(after.is_finite() && route.iter().all(|place| place.is_finite()), "NaN")?;
        require(!route.is_empty(), "a route of the wrong length")?;
        let (mut here, mut travelled) = (from, 0.0);
        for &next in route {
            require(self.is_legal(next), "escape: it went out of bounds")?;
            let leg = Segment::new(here, next);
            let cuts = passes_near(leg, &self.sides, self.radius - ROUNDING)
                || self.sides.iter().any(|&side| touches(leg, Vec2::ZERO, side));
            require(!cuts, "escape: it went through a box")?;
            (here, travelled) = (next, travelled + here.distance(next));
        }
        let speed = velocity.length();
        require((after.length() - speed).abs() <= 1e-4 * speed, "stuck: its speed changed")?;
        let path = Segment::new(from, from + velocity);
        if !passes_near(path, &self.sides, self.radius + slack(velocity)) {
            count.free += 1;
            return require(route == [path.end] && after == velocity, "stuck: the way was clear");
        }
        // Bounces at one spot and moment are listed once, so a pinched ball's route may be short.
        let pinched = route.iter().any(|&place| self.is_pinched(place));
        count.deflected += u64::from(!pinched && route.len() > 1);
        if route.len() < MOST_BOUNCES / 2 && !pinched {
            let by_a_box = |&at: &Vec2| self.neighbours(at, SKIN + ROUNDING).next().is_some();
            require(route[..route.len() - 1].iter().all(by_a_box), "it bounced off nothing")?;
            let allowed = route.len() as f32 * (SKIN + ROUNDING) + 1e-4 * speed;
            return require((travelled - speed).abs() <= allowed, "stuck: it lost distance");
        }
        let on_one_spot = travelled <= MOST_BOUNCES as f32 * (SKIN + ROUNDING);
        require(pinched || !on_one_spot, "stuck: it bounced on the spot")
    }
}
