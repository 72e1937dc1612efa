//! Lessons 01 to 04 stand alone, so their functions are in the library a second time.

use crate::inputs::for_all;

macro_rules! agree {
    ($lesson:ident: $($name:ident $arguments:tt),*) => {
        $(assert_eq!($lesson::$name $arguments, collide::$name $arguments, stringify!($name));)*
    };
}

#[test]
fn the_first_four_lessons_agree_with_the_library() {
    for_all(500, |inputs| {
        let (a, b, one, other) = (inputs.rect(), inputs.rect(), inputs.circle(), inputs.circle());
        let (point, step, walls) = (inputs.point(), inputs.motion(), [b, inputs.rect()]);
        let (normal, width) = (point.normalize_or_zero(), a.size().x + 1.0);
        agree!(aabb: boxes_overlap(a, b), box_contact(a, b));
        agree!(circle: circles_overlap(one, other), circle_contact(one, other));
        agree!(pong_mixed: nearest_point(point, a), circle_box_contact(one, a));
        agree!(pong_mixed: way_out(point, a), bounce(step, normal));
        agree!(tunnelling: boxes_overlap(a, b), move_if_clear(a, step, &walls));
        agree!(tunnelling: move_in_substeps(a, step, &walls, 5), substeps_needed(step, width));
        agree!(tunnelling: share_that_tunnels(step.x.abs(), width));
    });
}
