//! Which velocities keep a mover out of all that it is touching?

use glam::DVec2;

/// A closing wedge may squeeze a mover out at this many times its own speed. Beyond that it
/// crushes, or a press that was not quite level would fire the mover across the room.
const SQUEEZE: f64 = 4.0;
/// Far more than `f64` rounds by, as a share of a speed.
const NOISE: f64 = 1e-13;

/// A surface, which demands that a velocity has at least `speed` along its normal.
#[derive(Clone, Copy)]
pub struct Plane {
    pub normal: DVec2,
    pub speed: f64,
}

/// The velocity nearest to the wanted one that meets every demand, if there is one. It is the wanted
/// one, or it lies on one plane, or where two cross.
pub fn nearest_allowed(
    wanted: DVec2,
    planes: impl Iterator<Item = Plane> + Clone,
) -> Option<DVec2> {
    let fastest = planes.clone().fold(wanted.length(), |most, plane| most.max(plane.speed));
    let allows = |velocity: DVec2| {
        let meets = |plane: Plane| plane.normal.dot(velocity) >= plane.speed - NOISE * fastest;
        velocity.length() <= SQUEEZE * fastest && planes.clone().all(meets)
    };
    if allows(wanted) {
        return Some(wanted);
    }
    let mut best = Some(DVec2::ZERO).filter(|&still| allows(still));
    for (number, a) in planes.clone().enumerate() {
        let along = a.normal.perp();
        let crossing =
            |b: Plane| (along * b.speed - b.normal.perp() * a.speed) / along.dot(b.normal);
        let on_it = along * along.dot(wanted) + a.normal * a.speed;
        for velocity in planes.clone().take(number).map(crossing).chain([on_it]) {
            // It is nearer if the wanted one is beyond the point halfway between them.
            let is_nearer =
                |best: DVec2| (velocity - best).dot(2.0 * wanted - velocity - best) > 0.0;
            if best.is_none_or(is_nearer) && allows(velocity) {
                best = Some(velocity);
            }
        }
    }
    best
}
