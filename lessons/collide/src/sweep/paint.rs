//! Where does a paintball land? On the nearest wall along its whole step, however fast it flies.

use crate::first_touch;
use shapes::{Segment, Vec2};

/// The point at which a step first touches a wall, and that wall's number.
///
/// Where two walls are touched at once, it is the one that comes first in the list.
///
/// ```
/// # use collide::*;
/// let walls = [30.0, 10.0].map(|x| Segment::new(vec2(x, -5.0), vec2(x, 5.0)));
/// assert_eq!(splat(vec2(0.0, 0.0), vec2(40.0, 0.0), &walls), Some((vec2(10.0, 0.0), 1)));
/// ```
pub fn splat(from: Vec2, motion: Vec2, walls: &[Segment]) -> Option<(Vec2, usize)> {
    let path = Segment::new(from, from + motion);
    let mut nearest: Option<(f32, usize)> = None;
    for (index, &wall) in walls.iter().enumerate() {
        if let Some(time) = first_touch(path, wall)
            && nearest.is_none_or(|(best, _)| time < best)
        {
            nearest = Some((time, index));
        }
    }
    nearest.map(|(time, index)| (path.at(time), index))
}
