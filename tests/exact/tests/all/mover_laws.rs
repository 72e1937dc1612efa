//! A mover's answer does not depend on the order of its list, on how a solid is cut into tiles,
//! on which axis is x, or on the units.

use canvas::{Circle, Rect, Segment, Vec2, vec2};
use exact::sign::outline;
use hitbox_sweep::slide_hitbox;
use player::Random;
use segment_sweep::slide;
use swept_shapes::{move_ball, move_box};

/// One move among solid boxes. The mover fills `body`.
#[derive(Clone, Debug)]
struct Scene {
    body: Rect,
    motion: Vec2,
    solids: Vec<Rect>,
}

impl Scene {
    fn mapped(&self, map: impl Fn(Vec2) -> Vec2) -> Scene {
        let rect = |rect: &Rect| Rect { min: map(rect.min), max: map(rect.max) };
        let solids = self.solids.iter().map(rect).collect();
        Scene { body: rect(&self.body), motion: map(self.motion), solids }
    }

    fn walls(&self) -> Vec<Segment> {
        self.solids.iter().flat_map(|rect| outline(&rect.corners())).collect()
    }

    fn ball(&self) -> Circle {
        Circle::new(self.body.center(), self.body.size().min_element() / 2.0)
    }
}

type Mover = (&'static str, fn(&Scene) -> Vec2);

const MOVERS: [Mover; 6] = [
    ("slide", |scene| slide(scene.body.center(), scene.motion, &scene.walls())),
    ("slide_hitbox", |scene| {
        // A hitbox does not move in a gap of just its own size, so this one is a little smaller.
        let shape = Rect::around(Vec2::ZERO, scene.body.size() / 2.0).corners();
        let solids: Vec<_> = scene.solids.iter().map(|rect| rect.corners().to_vec()).collect();
        slide_hitbox(&shape, scene.body.center(), scene.motion, &solids)
    }),
    ("move_box", |scene| {
        move_box(scene.body.min, scene.body.size(), scene.motion, &scene.solids).0
    }),
    ("move_box of no size", |scene| {
        move_box(scene.body.center(), Vec2::ZERO, scene.motion, &scene.solids).0
    }),
    ("move_ball", |scene| *move_ball(scene.ball(), scene.motion, &scene.solids).0.last().unwrap()),
    ("slide_circle", |scene| {
        round_movers::slide_circle(scene.ball(), scene.motion, &scene.walls())
    }),
];

/// In whole numbers, touching, seams and corner against corner are all common.
fn scene(random: &mut Random, whole: bool) -> Scene {
    let mut point = |low: f32, high: f32| {
        let point = vec2(random.between(low, high), random.between(low, high));
        if whole { point.round() } else { point }
    };
    let mut rect = |reach: f32, largest: f32| {
        let min = point(-reach, reach) - 2.0;
        Rect { min, max: min + point(1.0, largest) }
    };
    let body = rect(2.0, 3.0);
    let mut solids: Vec<Rect> = (0..7).map(|_| rect(6.0, 6.0)).collect();
    solids.retain(|solid| body.min.cmpge(solid.max).any() || solid.min.cmpge(body.max).any());
    Scene { body, motion: point(-8.0, 8.0), solids }
}

/// `change` gives an equivalent scene, and `back` converts its answer.
fn law(whole: bool, change: impl Fn(&Scene) -> Option<Scene>, back: impl Fn(Vec2) -> Vec2) {
    let (random, mut blocked) = (&mut Random::new(5), 0);
    let rounds = std::env::var("ROUNDS").map_or(300, |rounds| rounds.parse().unwrap());
    for _ in 0..rounds {
        let scene = scene(random, whole);
        let Some(changed) = change(&scene) else { continue };
        for (name, mover) in MOVERS {
            let (one, other) = (mover(&scene), back(mover(&changed)));
            assert!(one.distance(other) < 0.002, "{name}: {one} or {other}\n{scene:?}");
            blocked += usize::from(one != mover(&Scene { solids: vec![], ..scene.clone() }));
        }
    }
    assert!(blocked > rounds, "only {blocked} moves met anything");
}

#[test]
fn the_order_of_the_list_does_not_matter() {
    let reversed = |scene: &Scene| {
        Some(Scene { solids: scene.solids.iter().rev().copied().collect(), ..scene.clone() })
    };
    law(true, reversed, |end| end);
    law(false, reversed, |end| end);
}

#[test]
fn cutting_a_solid_into_tiles_does_not_matter() {
    let quarters = |&Rect { min, max }: &Rect| {
        let cut = ((min + max) / 2.0).round();
        let cut = Vec2::select(cut.cmpgt(min) & cut.cmplt(max), cut, (min + max) / 2.0);
        Rect { min, max }
            .corners()
            .map(|corner| Rect { min: corner.min(cut), max: corner.max(cut) })
    };
    let tiled = |scene: &Scene| {
        Some(Scene { solids: scene.solids.iter().flat_map(quarters).collect(), ..scene.clone() })
    };
    law(true, tiled, |end| end);
    law(false, tiled, |end| end);
}

/// An exact diagonal on to a corner has two answers that are equally good, and x is kept.
#[test]
fn swapping_the_axes_does_not_matter() {
    let swap = |at: Vec2| vec2(at.y, at.x);
    let swapped =
        |scene: &Scene| (scene.motion.x.abs() != scene.motion.y.abs()).then(|| scene.mapped(swap));
    law(true, swapped, swap);
    law(false, swapped, swap);
}

/// Only a power of two keeps an exact touch exact, so whole numbers are scaled by those.
#[test]
fn the_units_do_not_matter() {
    for (whole, unit) in [(true, 1.0 / 1024.0), (false, 0.01), (false, 3000.0)] {
        law(whole, |scene| Some(scene.mapped(|at| at * unit)), |end| end / unit);
    }
}
