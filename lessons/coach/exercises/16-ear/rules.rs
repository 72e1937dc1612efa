use canvas::Vec2;
use player::Random;

pub fn fair(corners: &[Vec2]) -> bool {
    let next = corners.iter().cycle().skip(1);
    corners.iter().zip(next).map(|(a, b)| a.perp_dot(*b)).sum::<f32>() > 0.0
}

/// An arrowhead, whose notch may or may not be in the triangle at its tip.
pub fn more(random: &mut Random) -> Option<(Vec<Vec2>,)> {
    let mut whole = |low: usize, count: usize| (low + random.below(count)) as f32;
    let (notch, height) = (Vec2::new(whole(4, 3), whole(3, 6)), whole(5, 2) + 0.5);
    let ends = [(0.0, height), (5.0, 0.0), (10.0, height), (10.0, 10.0), notch.into(), (0.0, 10.0)];
    let mut corners = ends.map(Vec2::from).to_vec();
    if random.below(2) == 0 {
        corners.remove(3);
    }
    Some((corners,))
}
