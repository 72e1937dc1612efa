//! The steps by which the book arrives at `boxes_overlap`.

use shapes::Rect;

// ANCHOR: intervals
/// Do two stretches of one line share a point?
pub fn intervals_overlap(a_min: f32, a_max: f32, b_min: f32, b_max: f32) -> bool {
    let gap = a_max < b_min || b_max < a_min;
    !gap
}
// ANCHOR_END: intervals

/// Right for all real numbers, but a box with a NaN in it overlaps everything on that axis.
// ANCHOR: four_gaps
pub fn no_gap(a: Rect, b: Rect) -> bool {
    if a.max.x < b.min.x {
        return false; // a is left of b
    }
    if b.max.x < a.min.x {
        return false; // a is right of b
    }
    if a.max.y < b.min.y {
        return false; // a is above b
    }
    if b.max.y < a.min.y {
        return false; // a is below b
    }
    true
}
// ANCHOR_END: four_gaps

// ANCHOR: boxes_overlap
/// Do the boxes share at least one point? Touching counts.
pub fn boxes_overlap(a: Rect, b: Rect) -> bool {
    let overlap_x = a.min.x <= b.max.x && b.min.x <= a.max.x;
    let overlap_y = a.min.y <= b.max.y && b.min.y <= a.max.y;
    overlap_x && overlap_y
}
// ANCHOR_END: boxes_overlap
