//! Do two boxes overlap? They do if their shadows overlap on both axes.
//!
//! ```text
//!  +-----+
//!  |  a  |     +-----+
//!  +-----+     |  b  |
//!              +-----+
//!  =======     =======     one gap between the shadows proves that they are apart
//! ```

use shapes::{Contact, Rect, vec2};

/// Do the boxes share at least one point? Touching counts.
///
/// ```
/// # use collide::*;
/// let hero = Rect::new(0.0, 0.0, 10.0, 10.0);
/// assert!(boxes_overlap(hero, Rect::new(10.0, 0.0, 5.0, 5.0)));
/// assert!(!boxes_overlap(hero, Rect::new(11.0, 0.0, 5.0, 5.0)));
/// ```
pub fn boxes_overlap(a: Rect, b: Rect) -> bool {
    let overlap_x = (a.min.x <= b.max.x) & (b.min.x <= a.max.x);
    let overlap_y = (a.min.y <= b.max.y) & (b.min.y <= a.max.y);
    overlap_x & overlap_y
}

/// The shortest push that takes `a` out of `b`, if they overlap.
///
/// ```
/// # use collide::*;
/// let contact = box_contact(Rect::new(2.0, 2.0, 6.0, 4.0), Rect::new(6.0, 3.0, 6.0, 6.0));
/// assert_eq!(contact, Some(Contact { normal: vec2(-1.0, 0.0), depth: 2.0 }));
/// ```
pub fn box_contact(a: Rect, b: Rect) -> Option<Contact> {
    if !boxes_overlap(a, b) {
        return None;
    }
    let left = Contact { normal: vec2(-1.0, 0.0), depth: a.max.x - b.min.x };
    let right = Contact { normal: vec2(1.0, 0.0), depth: b.max.x - a.min.x };
    let up = Contact { normal: vec2(0.0, -1.0), depth: a.max.y - b.min.y };
    let down = Contact { normal: vec2(0.0, 1.0), depth: b.max.y - a.min.y };
    let mut best = left;
    for way in [right, up, down] {
        if way.depth < best.depth {
            best = way;
        }
    }
    Some(best)
}
