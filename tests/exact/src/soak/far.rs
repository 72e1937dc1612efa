//! All four movers in turn, in rooms at the edge of the allowed coordinates.
//!
//! - **Escape:** a step ends outside the room or in an obstacle. The point has no
//!   tolerance. The others may dent a wall by [`DENT`].
//! - **Sticking:** the way is clear, yet the mover does not arrive. Slides are not judged.

use super::ideal::passes_near;
use super::legal::{Room, ball_fits, box_fits};
use super::{Count, hitbox, moves, platformer, require, rooms, slack};
use crate::sign::outline;
use canvas::{Circle, Rect, Segment, Vec2, vec2};
use hitbox_sweep::{placed, slide_hitbox};
use player::{Random, WORLD};
use segment_sweep::slide;
use swept_shapes::{move_ball, move_box};

/// Leaves space for a room before 100,000.
const FAR: f32 = 99_000.0;
/// Out here, neighbouring numbers are 0.008 apart.
const DENT: f32 = 0.05;
/// What a point or a hitbox keeps between itself and a wall.
const SKIN: f32 = 0.07;

struct Mover<'a> {
    /// What is needed to repeat a fault.
    scene: String,
    area: Rect,
    /// The mover touches something when its position is within `reach` of one of these.
    limits: Vec<Segment>,
    reach: f32,
    is_legal: &'a dyn Fn(Vec2) -> bool,
    step: &'a dyn Fn(Vec2, Vec2) -> Vec2,
}

pub fn walk(seed: u64, steps: u64) -> Result<Count, String> {
    let random = &mut Random::new(seed);
    let whole = seed.is_multiple_of(2);
    let far = vec2([FAR, -FAR][random.below(2)], [FAR, -FAR, 0.0][random.below(3)]);
    let size = rooms::snap(Vec2::splat(random.between(2.0, 30.0)), whole);
    let room = Room::new(rooms::polygons(random, whole).map(|shape| placed(&shape, far)));
    let (inside, tiles) = rooms::tiles(random, whole, size);
    let tiles: Vec<Rect> = tiles.iter().map(|tile| tile.shifted(far)).collect();
    let (world, inside) = (WORLD.shifted(far), inside.shifted(far));

    let body = Rect::around(Vec2::ZERO, size);
    let (shape, core) = (body.corners(), outline(&body.grown(-DENT).corners()));
    let (obstacles, radius) = (room.obstacles(), size.x / 2.0);
    let mover = match seed / 2 % 4 {
        0 => Mover {
            scene: format!("slide among {:?}", room.walls),
            area: world,
            limits: room.walls.clone(),
            reach: 0.0,
            is_legal: &|place| room.holds_point(place),
            step: &|from, motion| slide(from, motion, &room.walls),
        },
        1 => Mover {
            scene: format!("slide_hitbox {shape:?} among {obstacles:?}"),
            area: world,
            limits: hitbox::contact_positions(&outline(&shape), &room.walls),
            reach: 0.0,
            is_legal: &|place| room.holds(&core, place),
            step: &|from, motion| slide_hitbox(&shape, from, motion, &obstacles),
        },
        2 => Mover {
            scene: format!("move_box of size {size:?} among {tiles:?}"),
            area: inside,
            limits: platformer::contact_positions(size, &tiles),
            reach: 0.0,
            is_legal: &|min| box_fits(Rect { min, max: min + size }.grown(-DENT), inside, &tiles),
            step: &|from, motion| move_box(from, size, motion, &tiles).0,
        },
        _ => Mover {
            scene: format!("move_ball of radius {radius:?} among {tiles:?}"),
            area: inside,
            limits: tiles.iter().flat_map(|tile| outline(&tile.corners())).collect(),
            reach: radius,
            is_legal: &|center| ball_fits(Circle::new(center, radius - DENT), inside, &tiles),
            step: &|from, motion| {
                let (route, _) = move_ball(Circle::new(from, radius), motion, &tiles);
                route[route.len() - 1]
            },
        },
    };
    mover.walk(random, steps)
}

impl Mover<'_> {
    fn walk(&self, random: &mut Random, steps: u64) -> Result<Count, String> {
        let is_free = |path: Segment, gap: f32| !passes_near(path, &self.limits, self.reach + gap);
        // A legal place may be a dent, which is no fair place to start.
        let in_the_open = |at: Vec2| (self.is_legal)(at) && is_free(Segment::new(at, at), 1.0);
        let mut count = Count::default();
        let Some(mut from) = rooms::find_start(random, self.area, false, in_the_open) else {
            return Ok(count);
        };
        let mut motion = Vec2::X;
        for _ in 0..steps {
            motion = moves::hostile(random, from, motion, &self.limits);
            let (path, end) = (Segment::new(from, from + motion), (self.step)(from, motion));
            let free = is_free(path, SKIN + slack(motion));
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
