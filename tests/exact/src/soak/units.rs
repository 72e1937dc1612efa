//! Runs a mover in pixels or in metres, and notes its route. The judges always see pixels.

use canvas::{Rect, Segment, Vec2};
use collide::{Bump, Moved, Response};

/// How large a pixel is, in the units that a mover is given.
#[derive(Clone, Copy, Debug)]
pub struct Unit(pub f32);

impl Unit {
    /// One room in three is in metres. With 128 pixels to the metre, converting rounds nothing.
    pub fn of_room(seed: u64) -> Unit {
        Unit(if seed.is_multiple_of(3) { 1.0 / 128.0 } else { 1.0 })
    }

    pub fn points(self, points: &[Vec2]) -> Vec<Vec2> {
        points.iter().map(|&point| point * self.0).collect()
    }

    pub fn polygons(self, polygons: &[Vec<Vec2>]) -> Vec<Vec<Vec2>> {
        polygons.iter().map(|corners| self.points(corners)).collect()
    }

    pub fn walls(self, walls: &[Segment]) -> Vec<Segment> {
        walls.iter().map(|wall| Segment::new(wall.start * self.0, wall.end * self.0)).collect()
    }

    pub fn boxes(self, boxes: &[Rect]) -> Vec<Rect> {
        boxes.iter().map(|rect| Rect { min: rect.min * self.0, max: rect.max * self.0 }).collect()
    }

    /// Every place on a sliding move: its start, each stop, and its end.
    pub fn route(
        self,
        from: Vec2,
        motion: Vec2,
        mover: impl FnOnce(Vec2, Vec2, &mut dyn FnMut(Bump) -> Response) -> Moved,
    ) -> Vec<Vec2> {
        let mut route = vec![from];
        let moved = mover(from * self.0, motion * self.0, &mut |bump| {
            route.push(bump.position / self.0);
            Response::Slide
        });
        route.push(moved.position / self.0);
        route
    }
}

pub fn legs(route: &[Vec2]) -> impl Iterator<Item = Segment> {
    route.windows(2).map(|ends| Segment::new(ends[0], ends[1]))
}
