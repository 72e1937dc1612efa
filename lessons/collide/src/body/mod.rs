//! One tick for a platformer's body. It is put out of anything that it starts in. The solids make
//! their moves, and carry or push it. Then it makes its own, walking while it has ground and flying
//! while it has none.

mod feet;
mod flying;
mod riding;
pub mod step;
mod strolling;
pub mod trigger;
mod walking;

use crate::mover::figure::Figure;
use crate::mover::push_out::Place;
use crate::mover::scene::Scene;
use crate::mover::touch::Touch;
use crate::solids::Source;
use crate::wide::{between, narrow};
use feet::Footing;
use glam::{DVec2, dvec2};
use shapes::{Rect, Vec2};
use step::{BodyRules, Step};

/// How far through their tick the solids are, before their moves and after.
const BEFORE: f64 = 0.0;
const AFTER: f64 = 1.0;
/// The largest that `max_slope` and `max_step` may be.
const LARGEST_RULE: f32 = 100.0;
/// Enough for a fall and a landing between each two strides of the longest walk.
const MOST_SPELLS: usize = 2 * walking::MOST_STRIDES + 2;

/// What stays the same throughout a tick.
struct Body<'a> {
    scene: &'a Scene<'a>,
    size: DVec2,
    max_slope: f64,
    /// The tallest step that it can take.
    step_height: f64,
    sticks: bool,
}

/// How far the body has got.
#[derive(Clone, Copy)]
struct Progress {
    at: DVec2,
    /// The share of its own motion that is still to be made.
    left: f64,
    ground: Option<Ground>,
    wall: Option<usize>,
    ceiling: Option<usize>,
}

impl Progress {
    fn new(at: DVec2, ground: Option<Ground>) -> Progress {
        Progress { at, left: 1.0, ground, wall: None, ceiling: None }
    }

    /// Puts the body down on its footing. With none, it is in the air at `at`.
    #[inline]
    fn put_down(self, footing: &Option<Footing>, at: DVec2) -> Progress {
        match footing {
            Some(it) => Progress { at: it.at, ground: Some(Ground::of(&it.ground)), ..self },
            None => Progress { at, ground: None, ..self },
        }
    }
}

#[derive(Clone, Copy)]
struct Ground {
    number: usize,
    normal: DVec2,
}

impl Ground {
    fn of(touch: &Touch) -> Ground {
        Ground { number: touch.number, normal: touch.normal }
    }
}

#[derive(PartialEq)]
enum Surface {
    Ground,
    Wall,
    Ceiling,
}

impl Body<'_> {
    fn surface(&self, normal: DVec2) -> Surface {
        if normal.x.abs() > self.max_slope * normal.y.abs() {
            Surface::Wall
        } else if normal.dot(self.scene.up) > 0.0 {
            Surface::Ground
        } else {
            Surface::Ceiling
        }
    }

    /// Notes a wall or a ceiling that got in the way.
    fn note(&self, progress: &mut Progress, touch: &Touch) {
        match self.surface(touch.normal) {
            Surface::Wall => progress.wall = Some(touch.number),
            Surface::Ceiling => progress.ceiling = Some(touch.number),
            Surface::Ground => {}
        }
    }

    /// The whole of the tick. If the body is crushed, it says where and when.
    fn tick(
        &self,
        at: DVec2,
        motion: DVec2,
        ground: Option<usize>,
        rides: bool,
    ) -> Result<Progress, (DVec2, f64)> {
        let place = Place::new(self.scene, at, BEFORE);
        let free =
            if place.is_free() { at } else { place.push_out(motion).or(Err((at, BEFORE)))? };
        Ok(self.travel(self.ride(free, ground, rides)?, motion))
    }

    /// The body's own move, once the solids have made theirs.
    fn travel(&self, mut progress: Progress, motion: DVec2) -> Progress {
        if motion.dot(self.scene.up) > 0.0 {
            progress.ground = None;
        }
        let start = progress.at;
        for _ in 0..MOST_SPELLS {
            progress = match progress.ground {
                Some(_) => self.walk(progress, motion),
                None => self.fly(progress, motion),
            };
            if progress.left <= 0.0 {
                break;
            }
        }
        // Its run may hold it between a slope and a ceiling, with nothing to stand on. It still falls.
        let is_held = progress.at.distance(start) <= feet::CRACK * self.scene.margin();
        if is_held && progress.ground.is_none() && motion.dot(self.scene.up) < 0.0 {
            return self.fly(Progress { left: 1.0, ..progress }, dvec2(0.0, motion.y));
        }
        progress
    }
}

/// The motion along a face that goes `x` sideways.
fn along(normal: DVec2, x: f64) -> DVec2 {
    dvec2(x, -x * normal.x / normal.y)
}

fn take_step(
    rect: Rect,
    motion: Vec2,
    ground: Option<usize>,
    solids: &dyn Source,
    rules: BodyRules,
) -> Step {
    let stays = Step {
        body: rect,
        ground: None,
        normal: Vec2::ZERO,
        wall: None,
        ceiling: None,
        crushed: false,
    };
    if !(rect.min.is_finite() && rect.max.is_finite()) {
        return stays;
    }
    let motion = if motion.is_finite() { motion.as_dvec2() } else { DVec2::ZERO };
    // It is moved by the corner that is rounded most coarsely. The others can follow that exactly,
    // so rounding does not make the body grow or shrink as time goes by.
    let corner = Vec2::select(rect.max.abs().cmpgt(rect.min.abs()), rect.max, rect.min);
    let (min, max) = (between(corner, rect.min), between(corner, rect.max));
    let (figure, at) = (Figure::level(min.min(max), min.max(max), 0.0), corner.as_dvec2());
    let scene = Scene::new(solids, &figure, at).dropping(rules.drops);

    let rule = |number: f32| if number > 0.0 { number.min(LARGEST_RULE).into() } else { 0.0 };
    // Even a body that takes no steps must not be stopped by a crack that rounding made.
    let step_height =
        f64::max(figure.size().y * rule(rules.max_step), feet::CRACK * scene.margin());
    let (size, max_slope, sticks) = (figure.size(), rule(rules.max_slope), rules.sticks);
    let body = Body { scene: &scene, size, max_slope, step_height, sticks };

    let spare = dvec2(size.x / 2.0, body.probe_length(body.drop_for(motion)));
    let area = scene.area(at.min(at + motion) - spare, at.max(at + motion) + spare);
    scene.focused(area, |scene| {
        let body = Body { scene, ..body };
        let strolled = ground.and_then(|_| body.stroll(at, motion));
        let moved = strolled.map_or_else(|| body.tick(at, motion, ground, rules.rides), Ok);
        let (end, clock) = match moved {
            Ok(end) => (end, AFTER),
            Err((at, clock)) => {
                let footing = body.footing(at, 0.0, clock);
                (Progress::new(at, footing.map(|it| Ground::of(&it.ground))), clock)
            }
        };
        let at = Place::new(scene, end.at, clock).settle().unwrap_or(corner).as_dvec2();
        Step {
            body: Rect { min: narrow(at + min), max: narrow(at + max) },
            ground: end.ground.map(|ground| ground.number),
            normal: end.ground.map_or(Vec2::ZERO, |ground| narrow(ground.normal)),
            wall: end.wall,
            ceiling: end.ceiling,
            crushed: moved.is_err(),
        }
    })
}
