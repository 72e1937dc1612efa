//! How do we cut an outline with dents into triangles? Snip off one corner at a time.
//! The outline must go clockwise on the screen, and must not touch itself.

use shapes::Vec2;

// ANCHOR: turn
/// More than 0 if the way from a to b to c turns right, and less than 0 if it turns left.
pub fn turn(a: Vec2, b: Vec2, c: Vec2) -> f32 {
    (b - a).perp_dot(c - b)
}

/// Corner number i, between the one before it and the one after it.
pub fn triangle_at(corners: &[Vec2], i: usize) -> [Vec2; 3] {
    let count = corners.len();
    [corners[(i + count - 1) % count], corners[i], corners[(i + 1) % count]]
}
// ANCHOR_END: turn

// ANCHOR: is_ear
/// Can corner number i be snipped off?
pub fn is_ear(corners: &[Vec2], i: usize) -> bool {
    let [a, b, c] = triangle_at(corners, i);
    if turn(a, b, c) <= 0.0 {
        return false; // It is a dent.
    }
    for &p in corners {
        let is_its_own = p == a || p == b || p == c;
        let is_inside = turn(a, b, p) >= 0.0 && turn(b, c, p) >= 0.0 && turn(c, a, p) >= 0.0;
        if is_inside && !is_its_own {
            return false;
        }
    }
    true
}
// ANCHOR_END: is_ear

// ANCHOR: triangles
/// Snips off ears until there are none.
pub fn triangles(outline: &[Vec2]) -> Vec<[Vec2; 3]> {
    let mut corners = outline.to_vec();
    let mut pieces = Vec::new();
    let mut i = 0;
    while i < corners.len() {
        if is_ear(&corners, i) {
            pieces.push(triangle_at(&corners, i));
            corners.remove(i);
            i = 0;
        } else {
            i += 1;
        }
    }
    pieces
}
// ANCHOR_END: triangles
