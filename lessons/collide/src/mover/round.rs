//! What every round mover shares. It works in `f64`, measured from the mover's centre, so that
//! two tiles agree exactly about where their seam is.

use crate::parts::{Leg, Obstacles, Touch, more_head_on, skin};
use crate::wide::Wide;
use shapes::{Hit, Segment, Vec2};

/// A path that cuts into a circle by less than this share of its radius is only grazing it.
/// It is far more than `f64` rounding, and far less than `f32` can show.
const GRAZE: f64 = 1e-12;

/// A time and a normal. The time is fine enough to tell a face from the corner at its end.
pub type FineHit = (f64, Vec2);

/// When a circle is first blocked by a point that lies at `corner` from its centre. If it starts
/// on or over the point, it is blocked only from going nearer.
#[inline]
pub fn sweep_past(radius: f64, motion: Wide, corner: Wide) -> Option<FineHit> {
    let (along, across, squared) = (motion.dot(corner), motion.cross(corner), motion.dot(motion));
    let room = radius * radius * squared - across * across;
    let (in_line, beyond) = (room > GRAZE * radius * radius * squared, along - squared);
    let gets_there = (beyond < 0.0) | (beyond * beyond < room);
    if !((along > 0.0) & in_line & gets_there) {
        return None;
    }
    let time = (along - room.sqrt()) / squared;
    if time <= 0.0 {
        return Some((0.0, corner.times(-1.0 / corner.length())));
    }
    let out = motion * time - corner;
    Some((time, out.times(1.0 / radius)))
}

/// A kind of convex thing that a circle can meet.
pub trait Target {
    type Thing: Copy;

    /// Is it nowhere near a circle that follows the path? This only saves time.
    fn is_far(thing: Self::Thing, path: Segment, radius: f32) -> bool;

    fn distance(thing: Self::Thing, point: Vec2) -> f64;

    /// When a circle at `center` is first blocked by it.
    fn sweep(thing: Self::Thing, center: Vec2, radius: f64, motion: Wide) -> Option<FineHit>;
}

/// Things for a circle of this radius to move among.
pub struct Round<'a, T: Target> {
    pub radius: f32,
    pub things: &'a [T::Thing],
}

impl<T: Target> Obstacles for Round<'_, T> {
    fn first(&self, leg: Leg) -> Vec<Touch> {
        let (center, motion) = (leg.path.start, Wide::between(leg.path.start, leg.path.end));
        let skin_at = |place: Vec2| skin(&[center.abs().max(place.abs()) + self.radius]);
        let near = |path: Segment| {
            let reach = self.radius + skin_at(path.end);
            let things = self.things.iter().copied().enumerate();
            things.filter(move |&(index, thing)| !T::is_far(thing, path, reach) && leg.heeds(index))
        };
        // A circle that is put on a floor may be a hair inside it, and would then trip on each
        // seam. So it counts as that much smaller.
        let radius = near(Segment::new(center, center))
            .map(|(_, thing)| T::distance(thing, center))
            .filter(|&distance| distance > (self.radius - skin_at(center)).max(0.0) as f64)
            .fold(self.radius as f64, f64::min);
        let hits: Vec<(usize, FineHit)> = near(leg.path)
            .filter_map(|(index, thing)| Some((index, T::sweep(thing, center, radius, motion)?)))
            .collect();
        let sooner =
            |a: &FineHit, b: &FineHit| a.0.total_cmp(&b.0).then(more_head_on(a.1, b.1, leg.motion));
        let Some((time, first)) = hits.iter().map(|hit| hit.1).min_by(sooner) else {
            return Vec::new();
        };
        // Whatever is met within a skin of the first is met at once. The corner at a seam is
        // among them, but it does not stand out from the first, and so it takes the same normal.
        let skin = skin_at(leg.path.at(time as f32));
        let at_once = hits.iter().filter(|hit| (hit.1.0 - time) * motion.length() <= skin as f64);
        let touch = |&(index, (_, normal)): &(usize, FineHit)| {
            let stands_out = self.radius * (1.0 - normal.dot(first)) > 2.0 * skin;
            let normal = if stands_out { normal } else { first };
            Touch { index, hit: Hit { time: time as f32, normal }, skin }
        };
        at_once.map(touch).collect()
    }
}
