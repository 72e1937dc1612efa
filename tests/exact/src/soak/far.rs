//! All four movers in turn, in rooms at the edge of the allowed coordinates.
//!
//! - **Escape:** a step ends outside the room or in an obstacle. The point and the box have no
//!   tolerance. The hitbox and the ball may dent a wall by [`DENT`].
//! - **Sticking:** the way is clear, yet the mover does not arrive. Slides are not judged.

use super::hitbox::contact_positions;
use super::ideal::passes_near;
use super::{Count, moves, require, rooms, slack};
use crate::sign::{dents, encloses, outline, touches};
use canvas::{Circle, Rect, Segment, Vec2, vec2};
use hitbox_sweep::{placed, slide_hitbox};
use player::{Random, WORLD};
use segment_sweep::slide;
use swept_shapes::{move_ball, move_box};

/// Leaves space for a room before 100,000.
const FAR: f32 = 99_000.0;
/// Out here, neighbouring numbers are 0.008 apart.
const DENT: f32 = 0.02;

struct Mover<'a> {
    /// What is needed to repeat a fault.
    scene: String,
    area: Rect,
    /// The mover touches something when its position is within `reach` of one of these.
    limits: &'a [Segment],
    reach: f32,
    is_legal: &'a dyn Fn(Vec2) -> bool,
    step: &'a dyn Fn(Vec2, Vec2) -> Vec2,
}

pub fn walk(seed: u64, steps: u64) -> Result<Count, String> {
    let random = &mut Random::new(seed);
    let whole = seed.is_multiple_of(2);
    let far = vec2([FAR, -FAR][random.below(2)], [FAR, -FAR, 0.0][random.below(3)]);
    let size = rooms::snap(Vec2::splat(random.between(2.0, 30.0)), whole);
    let [room, splinter] = rooms::polygons(random, whole).map(|shape| placed(&shape, far));
    let (inside, tiles) = rooms::tiles(random, whole, size);
    let tiles: Vec<Rect> = tiles.iter().map(|tile| tile.shifted(far)).collect();
    let go = |mover: Mover| mover.walk(random, steps);
    match seed / 2 % 4 {
        0 => point(&room, &splinter, WORLD.shifted(far), go),
        1 => hitbox(size, &room, &splinter, WORLD.shifted(far), go),
        2 => platformer(size, &tiles, inside.shifted(far), go),
        _ => ball(size.x / 2.0, &tiles, inside.shifted(far), go),
    }
}

impl Mover<'_> {
    fn walk(&self, random: &mut Random, steps: u64) -> Result<Count, String> {
        let is_free = |path: Segment, gap: f32| !passes_near(path, self.limits, self.reach + gap);
        // A legal place may be a dent, which is no fair place to start.
        let in_the_open = |at: Vec2| (self.is_legal)(at) && is_free(Segment::new(at, at), 1.0);
        let mut count = Count::default();
        let Some(mut from) = rooms::find_start(random, self.area, false, in_the_open) else {
            return Ok(count);
        };
        let mut motion = Vec2::X;
        for _ in 0..steps {
            motion = moves::hostile(random, from, motion, self.limits);
            let (path, end) = (Segment::new(from, from + motion), (self.step)(from, motion));
            let free = is_free(path, DENT + slack(motion));
            count += Count { steps: 1, free: free.into(), deflected: 0 };
            require(end.is_finite(), "NaN")
                .and_then(|()| require((self.is_legal)(end), "escape: it ended out of bounds"))
                .and_then(|()| require(!free || end == path.end, "stuck: the way was clear"))
                .map_err(|fault| {
                    let scene = &self.scene;
                    format!("{fault}\nfrom {from:?}, motion {motion:?}, end {end:?}\n{scene}")
                })?;
            from = end;
        }
        Ok(count)
    }
}

/// Is a shape with these sides in the room, and clear of the splinter?
fn fits(sides: &[Segment], place: Vec2, room: &[Segment], solid: &[Segment]) -> bool {
    let meets = |wall: &Segment| sides.iter().any(|&side| touches(side, place, *wall));
    encloses(room, sides[0].start, place)
        && !encloses(solid, sides[0].start, place)
        && !room.iter().chain(solid).any(meets)
}

fn point<T>(room: &[Vec2], splinter: &[Vec2], area: Rect, go: impl FnOnce(Mover) -> T) -> T {
    let (room, solid) = (outline(room), outline(splinter));
    let walls = [&room[..], &solid[..]].concat();
    go(Mover {
        scene: format!("slide among {walls:?}"),
        area,
        limits: &walls,
        reach: 0.0,
        is_legal: &|place| fits(&[Segment::new(Vec2::ZERO, Vec2::ZERO)], place, &room, &solid),
        step: &|from, motion| slide(from, motion, &walls),
    })
}

fn hitbox<T>(
    size: Vec2,
    room: &[Vec2],
    splinter: &[Vec2],
    area: Rect,
    go: impl FnOnce(Mover) -> T,
) -> T {
    let body = Rect::around(Vec2::ZERO, size);
    let (shape, core) = (body.corners(), outline(&body.grown(-DENT).corners()));
    let (room, solid) = (outline(room), outline(splinter));
    let mut obstacles: Vec<Vec<Vec2>> = room.iter().map(|w| vec![w.start, w.end]).collect();
    obstacles.push(splinter.to_vec());
    go(Mover {
        scene: format!("slide_hitbox {shape:?} among {obstacles:?}"),
        area,
        limits: &contact_positions(&outline(&shape), &[&room[..], &solid[..]].concat()),
        reach: 0.0,
        is_legal: &|place| fits(&core, place, &room, &solid),
        step: &|from, motion| slide_hitbox(&shape, from, motion, &obstacles),
    })
}

fn platformer<T>(size: Vec2, tiles: &[Rect], area: Rect, go: impl FnOnce(Mover) -> T) -> T {
    let limit = |tile: &Rect| outline(&Rect { min: tile.min - size, max: tile.max }.corners());
    go(Mover {
        scene: format!("move_box of size {size:?} among {tiles:?}"),
        area,
        limits: &tiles.iter().flat_map(limit).collect::<Vec<_>>(),
        reach: 0.0,
        is_legal: &|min| {
            let max = min + size;
            let enters = |tile: &Rect| min.cmplt(tile.max).all() && tile.min.cmplt(max).all();
            min.cmpge(area.min).all() && max.cmple(area.max).all() && !tiles.iter().any(enters)
        },
        step: &|from, motion| move_box(from, size, motion, tiles).0,
    })
}

fn ball<T>(radius: f32, tiles: &[Rect], area: Rect, go: impl FnOnce(Mover) -> T) -> T {
    go(Mover {
        scene: format!("move_ball of radius {radius:?} among {tiles:?}"),
        area,
        limits: &tiles.iter().flat_map(|tile| outline(&tile.corners())).collect::<Vec<_>>(),
        reach: radius,
        is_legal: &|center| {
            center.cmpgt(area.min).all()
                && center.cmplt(area.max).all()
                && !tiles.iter().any(|&tile| dents(Circle::new(center, radius - DENT), tile))
        },
        step: &|from, motion| {
            let (route, _) = move_ball(Circle::new(from, radius), motion, tiles);
            route[route.len() - 1]
        },
    })
}
