//! The exercises of lessons 06 to 10.

use super::misconceptions::*;
use super::{CIRCLE, Code, Exercise, HITBOX, Mistake, PONG, SEGMENTS, Shape, mistakes, starters};
use crate::case::{Kind, list, one};
use crate::wire::Numbers;
use canvas::{Segment, Vec2};
use segment_sweep::{first_touch, side};

fn corners(numbers: &[f32]) -> Vec<Vec2> {
    numbers.chunks(2).map(Vec2::from_slice).collect()
}

/// A wall, or a polygon with real corners and sides that do not cross.
fn is_simple(corners: &[Vec2]) -> bool {
    let (sides, count) = (hitbox_sweep::sides(corners), corners.len());
    let turns = |at: usize| side(sides[at], sides[(at + 1) % count].end) != 0.0;
    let crosses =
        |at: usize| count > 3 && first_touch(sides[at], sides[(at + 2) % count]).is_some();
    corners[0] != corners[1] && (count == 2 || (0..count).all(|at| turns(at) && !crosses(at)))
}

pub const EXERCISES: &[Exercise] = &[
    Exercise {
        name: "06-hitbox",
        starter: include_str!("../../starters/06-hitbox.rs"),
        params: &[
            list("mover", Kind::Point, 2, 4),
            one("motion", Kind::Motion),
            list("obstacle", Kind::Point, 2, 4),
        ],
        answer: Shape::Hit,
        code: code!(hitbox_sweep::sweep_hitbox as sweep_hitbox,
            |n| (&n.list(Numbers::point), n.point(), &n.list(Numbers::point)),
            starter: starters::hitbox_06::sweep_hitbox => ONE_WAY,
            mistakes: [mistakes::never_inside => INSIDE_HITBOX, mistakes::obstacles_normal => BACKWARDS]),
        given: &[SEGMENTS, HITBOX],
        is_fair: |case| is_simple(&corners(&case.args[0])) && is_simple(&corners(&case.args[2])),
        scene: |case| {
            format!(
                "mover = {}\nmotion = {}\nobstacles = [{{ corners = {} }}]",
                case.toml(0),
                case.toml(1),
                case.toml(2)
            )
        },
        hints: &[
            "Seen from the mover, it is the obstacle that moves, by -motion.",
            "Call sweep_corners again with the shapes swapped, and keep the earlier of the two hits.",
            "The second call gives the obstacle's way out. Turn its normal round.",
        ],
    },
    Exercise {
        name: "07-box",
        starter: include_str!("../../starters/07-box.rs"),
        params: &[
            one("mover", Kind::Rect),
            one("motion", Kind::Motion),
            one("obstacle", Kind::Rect),
        ],
        answer: Shape::Hit,
        code: code!(swept_shapes::sweep_box as sweep_box,
            |n| (n.rect(), n.point(), n.rect()),
            starter: starters::box_07::sweep_box => TOUCHING_BLOCKS,
            mistakes: [mistakes::corner_swept => NOT_GROWN]),
        given: &[PONG],
        is_fair: |case| {
            !mistakes::strict_boxes(
                Numbers(case.args[0].iter()).rect(),
                Numbers(case.args[2].iter()).rect(),
            )
        },
        scene: |case| {
            format!(
                "box = {}\nmotion = {}\nobstacle = {}",
                case.toml(0),
                case.toml(1),
                case.toml(2)
            )
        },
        hints: &[
            "A box that slides along a floor has no speed on y, and min is exactly 0 there.",
            "When enter equals leave, the boxes touch for just one instant. Is that blocking?",
        ],
    },
    Exercise {
        name: "08-polygons",
        starter: include_str!("../../starters/08-polygons.rs"),
        params: &[list("a", Kind::Point, 3, 4), list("b", Kind::Point, 3, 4)],
        answer: Shape::Contact,
        code: code!(separating_axes::polygon_contact as polygon_contact,
            |n| (&n.list(Numbers::point), &n.list(Numbers::point)),
            starter: starters::polygons_08::polygon_contact => ONE_SHAPES_AXES,
            mistakes: [mistakes::into_the_polygon => BACKWARDS]),
        given: &[SEGMENTS, HITBOX],
        // On a slanted axis, rounding decides an exact touch. A good method may go either way.
        is_fair: |case| {
            let (a, b) = (corners(&case.args[0]), corners(&case.args[1]));
            [&a, &b].iter().all(|shape| is_simple(shape) && separating_axes::is_convex(shape))
                && separating_axes::polygon_contact(&a, &b)
                    .is_none_or(|contact| contact.depth > 0.001)
        },
        scene: |case| format!("pairs = [{{ a = {}, b = {} }}]", case.toml(0), case.toml(1)),
        hints: &[
            "Point a corner of a at the middle of a side of b. Which axis shows the gap?",
            "Wrap the loop in another: for shape in [a, b]. Take the axes from shape.",
        ],
    },
    Exercise {
        name: "09-pairs",
        starter: include_str!("../../starters/09-pairs.rs"),
        params: &[list("circles", Kind::Circle, 0, 8)],
        answer: Shape::Pairs,
        code: code!(broad_phase::overlapping_pairs as overlapping_pairs,
            |n| (&n.list(Numbers::circle)),
            starter: starters::pairs_09::overlapping_pairs => SAME_CELL,
            mistakes: [mistakes::both_orders => PAIRS_TWICE]),
        given: &[CIRCLE],
        is_fair: |_| true,
        scene: |case| format!("layout = \"by hand\"\nballs = {}", case.toml(0)),
        hints: &[
            "Two circles can touch across the line between two cells.",
            "Loop over column - 1..=column + 1 and row - 1..=row + 1 when you look for others.",
        ],
    },
    Exercise {
        name: "10-splat",
        starter: include_str!("../../starters/10-splat.rs"),
        params: &[
            one("from", Kind::Point),
            one("motion", Kind::Motion),
            list("walls", Kind::Segment, 0, 4),
        ],
        answer: Shape::Splat,
        code: code!(paint_maze::splat as splat,
            |n| (n.point(), n.point(), &n.list(Numbers::segment)),
            starter: starters::splat_10::splat => FIRST_WALL,
            mistakes: []),
        given: &[SEGMENTS],
        // The game refuses a player who starts outside the world or on a wall.
        is_fair: |case| {
            let from = Vec2::from_slice(&case.args[0]);
            let clear = |wall: &[f32]| {
                first_touch(Segment::new(from, from), Numbers(wall.iter()).segment()).is_none()
            };
            from.min_element() > 0.0 && case.args[2].chunks(4).all(clear)
        },
        scene: |case| {
            let level = format!(
                "{{ start = {}, exit = [600, 440], walls = {} }}",
                case.toml(0),
                case.toml(2)
            );
            format!("walls = \"shown\"\naim = {}\nlevels = [{level}]", case.toml(1))
        },
        hints: &[
            "A fast paintball can cross two walls in one step. Which should it paint?",
            "Remember the smallest time and its index, and work out the point after the loop.",
        ],
    },
];
