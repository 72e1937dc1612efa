//! The exercises of lessons 01 to 05.

use super::misconceptions::*;
use super::{Code, Exercise, MOVING, Mistake, PONG, SEGMENTS, Shape, mistakes, starters};
use crate::case::{Case, Kind, list, one};
use crate::wire::Numbers;

fn two_shapes(case: &Case) -> String {
    case.lines().join("\n")
}

/// Lesson 04 refuses a mover that starts on a wall.
fn starts_clear(case: &Case) -> bool {
    let mover = Numbers(case.args[0].iter()).rect();
    case.args[2].chunks(4).all(|wall| !aabb::boxes_overlap(mover, Numbers(wall.iter()).rect()))
}

fn one_step(case: &Case) -> String {
    format!("view = \"step\"\n{}", case.lines().join("\n").replace("count =", "substeps ="))
}

fn one_path(case: &Case, walls: String) -> String {
    format!("player = [1000, 1000]\npath = {}\nwalls = {walls}", case.toml(0))
}

pub const EXERCISES: &[Exercise] = &[
    Exercise {
        name: "01-intervals",
        starter: include_str!("../../starters/01-intervals.rs"),
        params: &[
            one("a_min", Kind::End),
            one("a_max", Kind::End),
            one("b_min", Kind::End),
            one("b_max", Kind::End),
        ],
        answer: Shape::Flag,
        code: code!(aabb::steps::intervals_overlap as intervals_overlap,
            |n| (n.number(), n.number(), n.number(), n.number()),
            starter: starters::intervals_01::intervals_overlap => TOUCHING_MISSED,
            mistakes: [mistakes::ends_inside => CONTAINMENT, mistakes::ends_inside_swapped => CONTAINMENT]),
        given: &[],
        is_fair: |case| case.args[0] < case.args[1] && case.args[2] < case.args[3],
        scene: |case| {
            let [a, a_max, b, b_max] = [0, 1, 2, 3].map(|index| case.args[index][0]);
            let (a_width, b_width) = (a_max - a, b_max - b);
            format!(
                "a = {{ x = {a}, y = 0, width = {a_width}, height = 2 }}\nb = {{ x = {b}, y = 1, width = {b_width}, height = 2 }}"
            )
        },
        hints: &[
            "Draw 0 to 2 and 2 to 4 on a line. Do they share a point?",
            "There is a gap only if one stretch ends strictly before the other starts.",
        ],
    },
    // ANCHOR: exercise
    Exercise {
        name: "01-boxes",
        starter: include_str!("../../starters/01-boxes.rs"),
        params: &[one("a", Kind::Rect), one("b", Kind::Rect)],
        answer: Shape::Flag,
        code: code!(aabb::boxes_overlap as boxes_overlap,
        |n| (n.rect(), n.rect()),
        starter: starters::boxes_01::boxes_overlap => ONE_AXIS,
        mistakes: [
            mistakes::y_only => ONE_AXIS,
            mistakes::either_axis => ONE_AXIS,
            mistakes::strict_boxes => TOUCHING_MISSED,
            mistakes::corner_as_centre => CORNER_FOR_CENTRE,
            mistakes::corner_of_a_inside => CONTAINMENT,
            mistakes::corner_of_b_inside => CONTAINMENT,
            mistakes::any_corner_inside => CROSSING,
        ]),
        given: &[],
        is_fair: |_| true,
        scene: two_shapes,
        hints: &[
            "Put one box straight above the other. What do their shadows on x say?",
            "Write the same two comparisons again, for y.",
            "The boxes overlap only if all four comparisons are true: join them with &&.",
        ],
    },
    // ANCHOR_END: exercise
    Exercise {
        name: "02-overlap",
        starter: include_str!("../../starters/02-overlap.rs"),
        params: &[one("a", Kind::Circle), one("b", Kind::Circle)],
        answer: Shape::Flag,
        code: code!(circle::circles_overlap as circles_overlap,
        |n| (n.circle(), n.circle()),
        starter: starters::overlap_02::circles_overlap => SQUARED,
        mistakes: [
            mistakes::reach_squared_only => SQUARED,
            mistakes::squares_added => SQUARES_ADDED,
            mistakes::strict_circles => TOUCHING_MISSED,
            mistakes::outlines_cross => CONTAINMENT,
        ]),
        given: &[],
        is_fair: |_| true,
        scene: two_shapes,
        hints: &["Is dx * dx + dy * dy the distance, or its square?", "Square the reach as well."],
    },
    Exercise {
        name: "02-contact",
        starter: include_str!("../../starters/02-contact.rs"),
        params: &[one("a", Kind::Circle), one("b", Kind::Circle)],
        answer: Shape::Contact,
        code: code!(circle::circle_contact as circle_contact,
            |n| (n.circle(), n.circle()),
            starter: starters::contact_02::circle_contact => BACKWARDS,
            mistakes: [mistakes::divides_by_zero => SAME_CENTRE, mistakes::strict_contact => TOUCHING_MISSED]),
        given: &[],
        is_fair: |_| true,
        scene: |case| format!("view = \"push\"\n{}", two_shapes(case)),
        hints: &[
            "The normal is the way that a must go. Does b.center - a.center point that way?",
            "What is offset / offset.length() when the centres are in the same place?",
            "If the length is 0, use any direction of length 1, such as canvas::vec2(0.0, -1.0).",
        ],
    },
    Exercise {
        name: "03-nearest",
        starter: include_str!("../../starters/03-nearest.rs"),
        params: &[one("point", Kind::Point), one("rect", Kind::Rect)],
        answer: Shape::Point,
        code: code!(pong_mixed::nearest_point as nearest_point,
            |n| (n.point(), n.rect()),
            starter: starters::nearest_03::nearest_point => ONE_AXIS,
            mistakes: [mistakes::clamps_y_only => ONE_AXIS, mistakes::clamps_round_corner => CORNER_FOR_CENTRE]),
        given: &[],
        is_fair: |_| true,
        scene: |case| {
            let ball =
                format!("{{ x = {}, y = {}, radius = 0 }}", case.args[0][0], case.args[0][1]);
            format!(
                "view = \"close-up\"\nmethod = \"exact\"\nball = {ball}\nbox = {}",
                case.toml(1)
            )
        },
        hints: &[
            "clamp keeps a number between two limits.",
            "Keep y between the box's top and bottom.",
        ],
    },
    Exercise {
        name: "03-contact",
        starter: include_str!("../../starters/03-contact.rs"),
        params: &[one("circle", Kind::Circle), one("rect", Kind::Rect)],
        answer: Shape::Contact,
        code: code!(pong_mixed::circle_box_contact as circle_box_contact,
        |n| (n.circle(), n.rect()),
        starter: starters::contact_03::circle_box_contact => CENTRE_INSIDE,
        mistakes: [
            mistakes::ball_as_a_box => AS_A_BOX,
            mistakes::strict_circle_box => TOUCHING_MISSED,
            mistakes::into_the_box => BACKWARDS,
        ]),
        given: &[PONG],
        is_fair: |_| true,
        scene: |case| {
            format!(
                "view = \"close-up\"\nmethod = \"exact\"\nball = {}\nbox = {}",
                case.toml(0),
                case.toml(1)
            )
        },
        hints: &[
            "What is the offset when the centre is inside the box?",
            "When the offset is zero, measure from the centre to each of the four sides.",
            "The smallest of the four gives the normal. The depth is that distance plus the radius.",
        ],
    },
    Exercise {
        name: "04-clear",
        starter: include_str!("../../starters/04-clear.rs"),
        params: &[
            one("mover", Kind::Rect),
            one("step", Kind::Motion),
            list("walls", Kind::Rect, 0, 3),
        ],
        answer: Shape::Rect,
        code: code!(tunnelling::move_if_clear as move_if_clear,
            |n| (n.rect(), n.point(), &n.list(Numbers::rect)),
            starter: starters::clear_04::move_if_clear => OLD_PLACE,
            mistakes: [mistakes::first_wall_only => ONE_WALL, mistakes::strict_move => TOUCHING_MISSED]),
        given: &[MOVING],
        is_fair: starts_clear,
        scene: one_step,
        hints: &["There are two boxes here: mover and moved.", "Which of them might be on a wall?"],
    },
    Exercise {
        name: "04-substeps",
        starter: include_str!("../../starters/04-substeps.rs"),
        params: &[
            one("mover", Kind::Rect),
            one("step", Kind::Motion),
            list("walls", Kind::Rect, 0, 3),
            one("count", Kind::Count),
        ],
        answer: Shape::Rect,
        code: code!(tunnelling::move_in_substeps as move_in_substeps,
            |n| (n.rect(), n.point(), &n.list(Numbers::rect), n.number() as u32),
            starter: starters::substeps_04::move_in_substeps => END_ONLY,
            mistakes: []),
        given: &[MOVING],
        is_fair: starts_clear,
        scene: one_step,
        hints: &[
            "One piece is step / count as f32.",
            "Keep the mover's place in a variable that can change: let mut now = mover;",
            "Use for _ in 0..count, and call move_if_clear with one piece each time round.",
        ],
    },
    Exercise {
        name: "05-touch",
        starter: include_str!("../../starters/05-touch.rs"),
        params: &[one("path", Kind::Segment), one("wall", Kind::Segment)],
        answer: Shape::Time,
        code: code!(segment_sweep::first_touch as first_touch,
        |n| (n.segment(), n.segment()),
        starter: starters::touch_05::first_touch => ENDLESS_WALL,
        mistakes: [
            mistakes::parallel_never => PARALLEL,
            mistakes::parallel_always => PARALLEL,
            mistakes::strict_crossing => TOUCHING_MISSED,
        ]),
        given: &[SEGMENTS],
        is_fair: |_| true,
        scene: |case| one_path(case, format!("[{}]", case.toml(1))),
        hints: &[
            "The starter asks whether the path's ends are on opposite sides of the wall. Ask the same of the wall's ends.",
            "If both questions pass and before == after, everything is on one line.",
            "On one line: clamp path.start into the wall's box. The path must reach that nearest point.",
        ],
    },
    Exercise {
        name: "05-nearest",
        starter: include_str!("../../starters/05-nearest.rs"),
        params: &[one("path", Kind::Segment), list("walls", Kind::Segment, 0, 4)],
        answer: Shape::Hit,
        code: code!(segment_sweep::nearest_hit as nearest_hit,
            |n| (n.segment(), &n.list(Numbers::segment)),
            starter: starters::nearest_05::nearest_hit => FIRST_WALL,
            mistakes: [mistakes::last_wall => FIRST_WALL]),
        given: &[SEGMENTS],
        // Walls that are hit at the very same time leave the normal open.
        is_fair: |case| {
            let path = Numbers(case.args[0].iter()).segment();
            let touch =
                |wall: &[f32]| segment_sweep::first_touch(path, Numbers(wall.iter()).segment());
            let times: Vec<f32> = case.args[1].chunks(4).filter_map(touch).collect();
            times.iter().enumerate().all(|(index, time)| !times[..index].contains(time))
        },
        scene: |case| one_path(case, case.toml(1)),
        hints: &[
            "Do not return from inside the loop: a later wall may be nearer.",
            "Keep the best hit so far, starting from None, and replace it when a time is smaller.",
        ],
    },
];
