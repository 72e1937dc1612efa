//! Lesson 16, a new problem: write the function.
//!
//! A lake's corners go clockwise on the screen, and its outline may have dents. Return its area.

use canvas::Vec2;

pub fn lake_area(corners: &[Vec2]) -> f32 {
    let (mut min, mut max) = (corners[0], corners[0]);
    for &corner in corners {
        min = min.min(corner);
        max = max.max(corner);
    }
    (max.x - min.x) * (max.y - min.y)
}
