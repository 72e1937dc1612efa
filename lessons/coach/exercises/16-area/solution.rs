use canvas::Vec2;

pub fn lake_area(corners: &[Vec2]) -> f32 {
    let mut area = 0.0;
    for i in 2..corners.len() {
        let (a, b, c) = (corners[0], corners[i - 1], corners[i]);
        area += (b - a).perp_dot(c - b) / 2.0;
    }
    area
}
