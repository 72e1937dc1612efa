//! What a move should achieve, measured in `f64`. It passes judgement only when there is a clear
//! margin all round, which is millions of times wider than its own rounding.

use super::{ROUNDING, Verdict, require, slack};
use canvas::{Segment, Vec2};

/// A mover keeps a skin of up to 0.0004 from a wall, so it needs a little more room than that to slide.
const ELBOW_ROOM: f64 = 0.002;

#[derive(Clone, Copy)]
struct Wide(f64, f64);

impl Wide {
    fn of(point: Vec2) -> Wide {
        Wide(point.x.into(), point.y.into())
    }

    fn plus(self, other: Wide, times: f64) -> Wide {
        Wide(self.0 + other.0 * times, self.1 + other.1 * times)
    }

    fn minus(self, other: Wide) -> Wide {
        self.plus(other, -1.0)
    }

    fn dot(self, other: Wide) -> f64 {
        self.0 * other.0 + self.1 * other.1
    }

    fn cross(self, other: Wide) -> f64 {
        self.0 * other.1 - self.1 * other.0
    }
}

type Line = [Wide; 2];

fn line(segment: Segment) -> Line {
    [Wide::of(segment.start), Wide::of(segment.end)]
}

fn within(a: Line, b: Line, margin: f64) -> bool {
    let beyond = |[p, q]: Line, [r, s]: Line| {
        p.0.min(q.0) > r.0.max(s.0) + margin || p.1.min(q.1) > r.1.max(s.1) + margin
    };
    let straddles = |[p, q]: Line, [r, s]: Line| {
        q.minus(p).cross(r.minus(p)) * q.minus(p).cross(s.minus(p)) < 0.0
    };
    let near = |point: Wide, [start, end]: Line| {
        let (along, to) = (end.minus(start), point.minus(start));
        let share = to.dot(along) / along.dot(along).max(f64::MIN_POSITIVE);
        let gap = to.plus(along, -share.clamp(0.0, 1.0));
        gap.dot(gap) <= margin * margin
    };
    !(beyond(a, b) || beyond(b, a))
        && (straddles(a, b) && straddles(b, a)
            || a.iter().any(|&end| near(end, b))
            || b.iter().any(|&end| near(end, a)))
}

/// Does the path come within `margin` of any wall?
pub fn passes_near(path: Segment, walls: &[Segment], margin: f32) -> bool {
    walls.iter().any(|&wall| within(line(path), line(wall), margin.into()))
}

/// Which sides of a wall stop a mover.
#[derive(Clone, Copy, PartialEq)]
pub enum Faces {
    Both,
    /// The walls run clockwise round something solid, and the mover may rest right on them.
    Outer,
}

/// Where the move first crosses a wall: the time, the wall, its direction and its normal.
fn first_wall(path: Line, walls: &[Segment], faces: Faces) -> Option<(f64, Line, Wide, Wide)> {
    let motion = path[1].minus(path[0]);
    let crossings = walls.iter().filter_map(|&wall| {
        let wall = line(wall);
        let (along, to) = (wall[1].minus(wall[0]), wall[0].minus(path[0]));
        let closing = along.cross(motion);
        let (time, share) = (along.cross(to) / closing, motion.cross(to) / closing);
        let crosses = (0.0..=1.0).contains(&time) && (0.0..=1.0).contains(&share);
        (crosses && (faces == Faces::Both || closing > 0.0)).then(|| {
            let way = Wide(0.0, 0.0).plus(along, closing.signum() / along.dot(along).sqrt());
            (time, wall, way, Wide(way.1, -way.0))
        })
    });
    crossings.min_by(|a, b| a.0.total_cmp(&b.0))
}

/// A mover that meets a wall with nothing else near its route must keep all of its motion along
/// that wall, and finish beside it. Returns whether this move was such a case.
pub fn check_slide(
    from: Vec2,
    motion: Vec2,
    end: Vec2,
    walls: &[Segment],
    faces: Faces,
) -> Result<bool, &'static str> {
    let path = line(Segment::new(from, from + motion));
    let Some((time, wall, way, normal)) = first_wall(path, walls, faces) else { return Ok(false) };
    let (whole, slack) = (path[1].minus(path[0]), f64::from(slack(motion)));
    let touch = path[0].plus(whole, time);
    let goal = touch.plus(way, whole.dot(way) * (1.0 - time));
    let margin = ELBOW_ROOM + slack;
    let height = |point: Wide| point.minus(touch).dot(normal);
    // Whatever is level with the wall or behind it, such as the next floor tile, is no excuse.
    let in_the_way = |other: Line| {
        other.iter().any(|&corner| height(corner) > 1e-9)
            && (within([path[0], touch], other, margin) || within([touch, goal], other, margin))
    };
    // On a shallow approach, a little rounding moves the touch a long way along the wall.
    let doubt = margin + f64::from(ROUNDING) * (whole.dot(way) / whole.dot(normal)).abs();
    let at_an_end = wall.iter().any(|&corner| corner.minus(touch).dot(way).abs() < doubt);
    let barely_meets = -height(path[1]) < ROUNDING.into();
    if at_an_end || barely_meets || walls.iter().any(|&other| in_the_way(line(other))) {
        return Ok(false);
    }
    let miss = Wide::of(end).minus(goal);
    // A short wall's direction is only as good as its rounded ends.
    let length = wall[1].minus(wall[0]).dot(way).abs();
    let skew = f64::from(ROUNDING * motion.length()) / length / 4.0;
    require(miss.dot(way).abs() <= slack + skew, "stuck: it did not slide the whole way")?;
    require(miss.dot(normal).abs() <= margin + skew, "it did not finish beside the wall")?;
    Ok(true)
}

/// No slide is longer than the move, apart from its skins.
pub fn check_reach(from: Vec2, motion: Vec2, end: Vec2) -> Verdict {
    require(
        from.distance(end) <= motion.length() + OUT_OF_A_WEDGE + slack(motion),
        "it went too far",
    )
}

/// How far a point must back out of a wedge of 1° for its skin to fit.
const OUT_OF_A_WEDGE: f32 = 0.04;
