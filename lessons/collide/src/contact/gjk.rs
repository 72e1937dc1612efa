//! GJK: how far is the origin from the difference of two shapes? Keep a corner or a side of the
//! difference. Ask for the corner that lies furthest towards the origin, and keep the nearest part
//! of the three. Stop when that is no further on, or when the three surround the origin.
//!
//! ```text
//!          p-------q
//!           \     /
//!            \   /
//!             new
//!       o
//! ```
//!
//! Every choice is the sign of a dot or a cross product of corners, never of a rounded nearest
//! point. That is why touching, repeated and collinear corners need no tolerance.

use glam::DVec2;
use shapes::Vec2;

/// A corner of the difference: the point `on_a`, less a corner of b.
#[derive(Clone, Copy)]
pub struct Corner {
    pub at: DVec2,
    pub on_a: DVec2,
}

/// The nearest part of the difference: a side from `p` to `q`, or a corner if they are the same.
pub struct Nearest {
    p: Corner,
    q: Corner,
    /// Straight from there towards the origin. Its length means nothing.
    inwards: DVec2,
}

impl Nearest {
    fn corner(p: Corner) -> Nearest {
        Nearest { p, q: p, inwards: -p.at }
    }

    /// The origin must be on the right of the way from `p` to `q`.
    fn side(p: Corner, q: Corner) -> Nearest {
        Nearest { p, q, inwards: (q.at - p.at).perp() }
    }

    pub fn distance(&self) -> f64 {
        -self.inwards.dot(self.p.at) / self.inwards.length()
    }

    /// The way from b to a.
    pub fn normal(&self) -> DVec2 {
        self.inwards * (-1.0 / self.inwards.length())
    }

    pub fn on_a(&self) -> DVec2 {
        let side = self.q.at - self.p.at;
        let share = if side == DVec2::ZERO { 0.0 } else { -self.p.at.dot(side) / side.dot(side) };
        self.p.on_a + (self.q.on_a - self.p.on_a) * share
    }
}

/// The corner that lies furthest in a direction. There must be at least one.
#[inline(always)]
pub fn support<P: Copy + Into<DVec2>>(corners: &[P], way: DVec2) -> DVec2 {
    let (mut best, mut furthest) = (0, f64::NEG_INFINITY);
    for (index, &corner) in corners.iter().enumerate() {
        let along = corner.into().dot(way);
        // Which corner wins is a coin toss, so a branch would be guessed wrong half of the time.
        best = std::hint::select_unpredictable(along > furthest, index, best);
        furthest = if along > furthest { along } else { furthest };
    }
    corners[best].into()
}

/// The average of the corners, if there are any and they are all real numbers.
#[inline(always)]
pub fn middle(corners: &[Vec2]) -> Option<Vec2> {
    let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
    middle.is_finite().then_some(middle)
}

/// The part of the difference that is nearest to the origin, or `None` if the shapes overlap.
/// `furthest` finds its corner in a direction, `inwards` is a first guess at the way to look, and
/// `corners` is the number that the two shapes have between them.
#[inline(always)]
pub fn nearest(
    furthest: impl Fn(DVec2) -> Corner,
    inwards: DVec2,
    corners: usize,
) -> Option<Nearest> {
    let mut best = Nearest::corner(furthest(inwards));
    // Each round gets nearer, so none is repeated. The limit is only in case rounding says otherwise.
    for _ in 0..2 * corners + 4 {
        if best.inwards == DVec2::ZERO {
            return None;
        }
        let (p, q, new) = (best.p, best.q, furthest(best.inwards));
        if best.inwards.dot(new.at - p.at) <= 0.0 || new.at == q.at {
            break;
        }
        // Positive when the origin is outside that new side of the triangle.
        let (past_p, past_q) = (p.at.perp_dot(new.at), new.at.perp_dot(q.at));
        best = if past_p > 0.0 && new.at.dot(new.at - p.at) > 0.0 {
            Nearest::side(p, new)
        } else if past_q > 0.0 && new.at.dot(new.at - q.at) > 0.0 {
            Nearest::side(new, q)
        } else if past_p > 0.0 || past_q > 0.0 || (p.at == q.at && new.at.dot(p.at) > 0.0) {
            Nearest::corner(new)
        } else {
            return None;
        };
    }
    Some(best)
}

/// The same, for two lists of corners that stand still. `guess` points roughly from a to b.
#[inline(always)]
pub fn between(a: &[Vec2], b: &[Vec2], guess: Vec2) -> Option<Nearest> {
    let furthest = |way: DVec2| {
        let on_a = support(a, way);
        Corner { at: on_a - support(b, -way), on_a }
    };
    nearest(furthest, DVec2::from(guess), a.len() + b.len())
}
