use canvas::{Rect, Vec2};

/// The hero starts clear of every block.
pub fn fair(body: Rect, _velocity: Vec2, _stood: bool, blocks: &[Rect]) -> bool {
    blocks.iter().all(|&block| !aabb::boxes_overlap(body.grown(0.005), block))
}

/// A hero between a floor and a ceiling, near a wall, since chance seldom makes two hits.
pub fn more(random: &mut player::Random) -> Option<(Rect, Vec2, bool, Vec<Rect>)> {
    let mut up_to = |most: usize| random.below(most + 1) as f32;
    // One in four lands as gently as it can.
    let (y, speed) =
        if up_to(3) == 0.0 { (5.25, 0.0) } else { (3.75 + up_to(3) / 2.0, up_to(8) - 5.0) };
    let (body, velocity) = (Rect::new(2.25, y, 1.0, 2.0), Vec2::new(up_to(4), speed));
    let blocks = [[0.0, 7.5, 9.0, 1.0], [0.0, 2.0, 9.0, 1.0], [5.0, 2.0, 1.0, 6.0]];
    let blocks = blocks.map(|[x, y, width, height]| Rect::new(x, y, width, height));
    Some((body, velocity, up_to(1) == 0.0, blocks.to_vec()))
}
