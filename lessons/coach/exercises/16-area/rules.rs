use canvas::Vec2;
use player::Random;

pub fn fair(corners: &[Vec2]) -> bool {
    let next = corners.iter().cycle().skip(1);
    corners.iter().zip(next).map(|(a, b)| a.perp_dot(*b)).sum::<f32>() > 0.0
}

/// An arrowhead, starting from any of its corners.
pub fn more(random: &mut Random) -> Option<(Vec<Vec2>,)> {
    let notch = (3.0 + random.below(3) as f32, 2.0 + random.below(4) as f32);
    let mut corners = [(4.0, 0.0), (8.0, 6.0), notch, (0.0, 6.0)].map(Vec2::from).to_vec();
    corners.rotate_left(random.below(4));
    Some((corners,))
}
