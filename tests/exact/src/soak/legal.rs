//! Where each kind of mover may be. Every answer is exact.

use crate::sign::{dents, encloses, outline, touches};
use canvas::{Circle, Rect, Segment, Vec2};

/// A room with a solid splinter in it.
pub struct Room {
    edge: Vec<Segment>,
    splinter: Vec<Segment>,
    /// The sides of both.
    pub walls: Vec<Segment>,
}

impl Room {
    pub fn new([edge, splinter]: [Vec<Vec2>; 2]) -> Room {
        let (edge, splinter) = (outline(&edge), outline(&splinter));
        Room { walls: [&edge[..], &splinter[..]].concat(), edge, splinter }
    }

    /// The room as `slide_hitbox` takes it: each wall alone, and the splinter whole.
    pub fn obstacles(&self) -> Vec<Vec<Vec2>> {
        let walls = self.edge.iter().map(|wall| vec![wall.start, wall.end]);
        walls.chain([self.splinter.iter().map(|side| side.start).collect()]).collect()
    }

    /// Is a shape with these sides, moved to `place`, in the room and clear of everything?
    pub fn holds(&self, sides: &[Segment], place: Vec2) -> bool {
        let meets = |&wall: &Segment| sides.iter().any(|&side| touches(side, place, wall));
        encloses(&self.edge, sides[0].start, place)
            && !encloses(&self.splinter, sides[0].start, place)
            && !encloses(sides, self.splinter[0].start, -place)
            && !self.walls.iter().any(meets)
    }

    pub fn holds_point(&self, place: Vec2) -> bool {
        self.holds(&[Segment::new(Vec2::ZERO, Vec2::ZERO)], place)
    }
}

/// Is the box in the room, and in no tile? It may touch them.
pub fn box_fits(Rect { min, max }: Rect, inside: Rect, tiles: &[Rect]) -> bool {
    let enters = |tile: &Rect| min.cmplt(tile.max).all() && tile.min.cmplt(max).all();
    min.cmpge(inside.min).all() && max.cmple(inside.max).all() && !tiles.iter().any(enters)
}

/// Is the centre in the room, and the ball in no tile? It may touch them.
pub fn ball_fits(ball: Circle, inside: Rect, tiles: &[Rect]) -> bool {
    ball.center.cmpgt(inside.min).all()
        && ball.center.cmplt(inside.max).all()
        && !tiles.iter().any(|&tile| dents(ball, tile))
}
