//! The mover laws again, for the general movers, among solids of every kind that move and turn.

use collide::*;
use exact::posed::Posed;
use exact::soak::rooms::any_way;
use exact::soak::yard::{KINDS_OF_SHAPE, any_shape};
use player::Random;

#[derive(Clone, Debug)]
struct Scene {
    shape: Shape,
    motion: Vec2,
    solids: Vec<Solid>,
    /// The middle of the clear space that the movers start in.
    middle: Vec2,
}

impl Scene {
    fn new(random: &mut Random, kind: usize) -> Scene {
        let shape = any_shape(random, kind, vec2(3.0, 2.0), 5.0, false);
        let room = Posed::shape(&Circle::new(Vec2::ZERO, 14.0).into(), Vec2::ZERO);
        let mut solids = Vec::new();
        for _ in 0..7 {
            let (kind, at) =
                ([2, random.below(KINDS_OF_SHAPE)][random.below(2)], any_way(random) * 30.0);
            let mut solid = Solid::from(any_shape(random, kind, at, 15.0, false));
            solid.motion = any_way(random) * [0.0, 3.0, 15.0][random.below(3)];
            solid.turn = random.between(-0.5, 0.5) * random.below(2) as f32;
            solids.extend((Posed::solid(&solid, 0.0).gap(&room) > 0.0).then_some(solid));
        }
        Scene {
            shape,
            motion: any_way(random) * random.between(10.0, 50.0),
            solids,
            middle: Vec2::ZERO,
        }
    }

    /// `map` may scale, and may mirror.
    fn mapped(&self, map: impl Fn(Vec2) -> Vec2) -> Scene {
        let (unit, way) = (map(Vec2::X).length(), map(Vec2::X).perp_dot(map(Vec2::Y)).signum());
        let corners = |corners: &[Vec2]| corners.iter().map(|&it| map(it)).collect::<Vec<Vec2>>();
        let mut solids = self.solids.clone();
        for it in &mut solids {
            (it.corners, it.radius) = (corners(&it.corners), it.radius * unit);
            (it.motion, it.pivot, it.turn) = (map(it.motion), map(it.pivot), it.turn * way);
        }
        let shape = Shape::new(&corners(self.shape.corners()), self.shape.radius() * unit);
        Scene { shape, motion: map(self.motion), solids, middle: map(self.middle) }
    }

    /// The same scene somewhere else, where nothing differs but the rounding and the margins.
    fn shifted(&self, by: Vec2) -> Scene {
        let mut scene = self.clone();
        for solid in &mut scene.solids {
            solid.corners.iter_mut().chain([&mut solid.pivot]).for_each(|at| *at += by);
        }
        Scene { shape: self.shape.at(self.shape.position() + by), middle: by, ..scene }
    }

    fn world(&self) -> World {
        crate::play::world(&self.solids)
    }

    fn circles(&self) -> [Circle; 2] {
        let bounds = self.shape.bounds().shifted(-self.middle);
        let radius = bounds.center().length();
        // Of one size, they could end on the very same spot, where only their order can part them.
        [1.1_f32, -0.9]
            .map(|way| Circle::new(self.middle + bounds.center() * way * 1.1, radius * way.abs()))
    }
}

type Mover = (&'static str, fn(&Scene) -> Vec2);

const MOVERS: [Mover; 6] = [
    ("slide", |it| move_shape(&it.shape, it.motion, &it.world(), |_| Response::Slide).position),
    ("bounce", |it| move_shape(&it.shape, it.motion, &it.solids, |_| Response::Bounce).position),
    ("stop", |it| move_shape(&it.shape, it.motion, &it.solids, |_| Response::Stop).position),
    ("move_balls", |it| {
        let mut balls = it.circles().map(|circle| Ball { circle, velocity: it.motion, mass: 1.0 });
        move_balls(&mut balls, &it.world());
        balls[0].circle.center
    }),
    ("move_crowd", |it| {
        let mut crowd = it.circles();
        move_crowd(&mut crowd, &[it.motion; 2], &it.world());
        crowd[0].center
    }),
    ("step_body", |it| step_body(it.shape.bounds(), it.motion, None, &it.world()).body.center()),
];

/// How far the answer strays when the whole scene is put in other places.
fn spread(mover: fn(&Scene) -> Vec2, scene: &Scene) -> f32 {
    let (random, answer) = (&mut Random::new(1), mover(scene));
    let shifts = (1..=32).map(|step| any_way(random) * 4.0 * step as f32);
    shifts.map(|by| (mover(&scene.shifted(by)) - by).distance(answer)).fold(0.0, f32::max)
}

/// `change` gives an equivalent scene, and `back` converts its answer.
///
/// A ball that rattles in a closing wedge magnifies rounding at each bounce. So one move in 5,000 may
/// differ by more, if rounding alone is seen to change it by half as much.
fn law(movers: &[Mover], change: impl Fn(&Scene) -> Scene, back: impl Fn(Vec2) -> Vec2) {
    let (random, mut blocked, mut excused) = (&mut Random::new(5), 0, 0);
    let rounds = std::env::var("ROUNDS").map_or(160, |rounds| rounds.parse().unwrap());
    for round in 0..rounds {
        let scene = Scene::new(random, round % KINDS_OF_SHAPE);
        for (name, mover) in movers {
            let (one, other) = (mover(&scene), back(mover(&change(&scene))));
            let miss = one.distance(other);
            let is_close = miss < 0.05;
            assert!(
                is_close || miss < 2.0 * spread(*mover, &scene),
                "{name}, round {round}: {one} or {other}\n{scene:?}"
            );
            excused += usize::from(!is_close);
            blocked += usize::from(one != mover(&Scene { solids: vec![], ..scene.clone() }));
        }
    }
    assert!(blocked > rounds * movers.len() / 3, "only {blocked} moves met anything");
    assert!(excused <= rounds * movers.len() / 5000, "{excused} moves were excused");
}

#[test]
fn the_order_of_the_solids_does_not_matter() {
    let reversed =
        |it: &Scene| Scene { solids: it.solids.iter().rev().cloned().collect(), ..it.clone() };
    law(&MOVERS, reversed, |end| end);
}

#[test]
fn cutting_the_solids_in_two_does_not_matter() {
    let halves = |solid: &Solid| {
        let pieces = match solid.corners[..] {
            [a, b] => vec![vec![a, a.midpoint(b)], vec![a.midpoint(b), b]],
            [a, b, c, d] => vec![
                vec![a, a.midpoint(b), c.midpoint(d), d],
                vec![a.midpoint(b), b, c, c.midpoint(d)],
            ],
            _ => convex_pieces(&solid.corners),
        };
        let with = |corners| {
            let mut piece = solid.clone();
            piece.corners = corners;
            piece
        };
        pieces.into_iter().map(with).collect::<Vec<Solid>>()
    };
    law(
        &MOVERS,
        |it| Scene { solids: it.solids.iter().flat_map(halves).collect(), ..it.clone() },
        |end| end,
    );
}

/// A body knows which way is down, so it is only mirrored.
#[test]
fn swapping_the_axes_or_mirroring_does_not_matter() {
    let (swap, mirror) = (|at: Vec2| vec2(at.y, at.x), |at: Vec2| vec2(-at.x, at.y));
    law(&MOVERS[..5], |scene| scene.mapped(swap), swap);
    law(&MOVERS, |scene| scene.mapped(mirror), mirror);
}

#[test]
fn the_units_do_not_matter() {
    for unit in [0.01, 3000.0] {
        law(&MOVERS, |scene| scene.mapped(|at| at * unit), |end| end / unit);
    }
}
