use canvas::{Segment, vec2};
use player::Random;
use segment_sweep::{first_touch, side};

/// The normal is an open question for a wall that has no length or is met end-on, and for walls that
/// are hit at the same time. For a wall that it starts on, any will do.
pub fn fair(path: Segment, walls: &[Segment]) -> bool {
    let mut times: Vec<f32> = Vec::new();
    for &wall in walls {
        let Some(time) = first_touch(path, wall) else { continue };
        let is_end_on = time > 0.0 && side(wall, path.start) == 0.0 || wall.start == wall.end;
        if is_end_on || times.iter().any(|it| (it - time).abs() < 1e-5) {
            return false;
        }
        times.push(time);
    }
    true
}

/// One wall just behind another.
pub fn more(random: &mut Random) -> Option<(Segment, Vec<Segment>)> {
    let x = 2.0 + random.below(8) as f32;
    let behind = x + [0.0625, -0.0625][random.below(2)];
    let walls = [x, behind].map(|x| Segment::new(vec2(x, 0.0), vec2(x, 8.0))).to_vec();
    Some((Segment::new(vec2(1.0, 2.0), vec2(12.0, random.below(8) as f32)), walls))
}
