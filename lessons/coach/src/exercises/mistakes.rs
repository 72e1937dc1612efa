//! Wrong answers that pupils are likely to give. Every function here is WRONG on purpose.

use canvas::{Circle, Contact, Hit, Rect, Segment, Vec2, vec2};
use segment_sweep::{earlier, first_touch, side};

pub fn ends_inside(a_min: f32, a_max: f32, b_min: f32, b_max: f32) -> bool {
    (b_min..=b_max).contains(&a_min) || (b_min..=b_max).contains(&a_max)
}

pub fn ends_inside_swapped(a_min: f32, a_max: f32, b_min: f32, b_max: f32) -> bool {
    ends_inside(b_min, b_max, a_min, a_max)
}

pub fn y_only(a: Rect, b: Rect) -> bool {
    a.min.y <= b.max.y && b.min.y <= a.max.y
}

pub fn either_axis(a: Rect, b: Rect) -> bool {
    y_only(a, b) || (a.min.x <= b.max.x && b.min.x <= a.max.x)
}

pub fn strict_boxes(a: Rect, b: Rect) -> bool {
    a.min.cmplt(b.max).all() && b.min.cmplt(a.max).all()
}

pub fn corner_as_centre(a: Rect, b: Rect) -> bool {
    (a.min - b.min).abs().cmple((a.size() + b.size()) / 2.0).all()
}

pub fn corner_of_a_inside(a: Rect, b: Rect) -> bool {
    a.corners().into_iter().any(|corner| corner.clamp(b.min, b.max) == corner)
}

pub fn corner_of_b_inside(a: Rect, b: Rect) -> bool {
    corner_of_a_inside(b, a)
}

pub fn any_corner_inside(a: Rect, b: Rect) -> bool {
    corner_of_a_inside(a, b) || corner_of_a_inside(b, a)
}

pub fn reach_squared_only(a: Circle, b: Circle) -> bool {
    a.center.distance(b.center) <= (a.radius + b.radius) * (a.radius + b.radius)
}

pub fn squares_added(a: Circle, b: Circle) -> bool {
    a.center.distance_squared(b.center) <= a.radius * a.radius + b.radius * b.radius
}

pub fn strict_circles(a: Circle, b: Circle) -> bool {
    a.center.distance(b.center) < a.radius + b.radius
}

pub fn outlines_cross(a: Circle, b: Circle) -> bool {
    ((a.radius - b.radius).abs()..=a.radius + b.radius).contains(&a.center.distance(b.center))
}

pub fn divides_by_zero(a: Circle, b: Circle) -> Option<Contact> {
    let normal = (a.center - b.center) / a.center.distance(b.center);
    circle::circle_contact(a, b).map(|contact| Contact { normal, ..contact })
}

pub fn strict_contact(a: Circle, b: Circle) -> Option<Contact> {
    circle::circle_contact(a, b).filter(|contact| contact.depth > 0.0)
}

pub fn clamps_y_only(point: Vec2, rect: Rect) -> Vec2 {
    vec2(point.x, point.y.clamp(rect.min.y, rect.max.y))
}

pub fn clamps_round_corner(point: Vec2, rect: Rect) -> Vec2 {
    pong_mixed::nearest_point(point, Rect::around(rect.min, rect.size()))
}

pub fn ball_as_a_box(circle: Circle, rect: Rect) -> Option<Contact> {
    Some(pong_mixed::way_out(circle.center, rect.grown(circle.radius)))
        .filter(|out| out.depth >= 0.0)
}

pub fn strict_circle_box(circle: Circle, rect: Rect) -> Option<Contact> {
    pong_mixed::circle_box_contact(circle, rect).filter(|contact| contact.depth > 0.0)
}

pub fn into_the_box(circle: Circle, rect: Rect) -> Option<Contact> {
    pong_mixed::circle_box_contact(circle, rect).map(|it| Contact { normal: -it.normal, ..it })
}

pub fn first_wall_only(mover: Rect, step: Vec2, walls: &[Rect]) -> Rect {
    tunnelling::move_if_clear(mover, step, &walls[..walls.len().min(1)])
}

pub fn strict_move(mover: Rect, step: Vec2, walls: &[Rect]) -> Rect {
    let moved = mover.shifted(step);
    if walls.iter().any(|&wall| strict_boxes(moved, wall)) { mover } else { moved }
}

pub fn parallel_never(path: Segment, wall: Segment) -> Option<f32> {
    first_touch(path, wall).filter(|_| side(wall, path.start) != side(wall, path.end))
}

pub fn parallel_always(path: Segment, wall: Segment) -> Option<f32> {
    let in_line = side(wall, path.start) == 0.0 && side(wall, path.end) == 0.0;
    if in_line { Some(0.0) } else { first_touch(path, wall) }
}

pub fn strict_crossing(path: Segment, wall: Segment) -> Option<f32> {
    let splits = |a: Segment, b: Segment| side(a, b.start) * side(a, b.end) < 0.0;
    first_touch(path, wall).filter(|_| splits(path, wall) && splits(wall, path))
}

pub fn last_wall(path: Segment, walls: &[Segment]) -> Option<Hit> {
    walls.iter().rev().find_map(|&wall| segment_sweep::nearest_hit(path, &[wall]))
}

pub fn never_inside(mover: &[Vec2], motion: Vec2, obstacle: &[Vec2]) -> Option<Hit> {
    let backwards = hitbox_sweep::sweep_corners(obstacle, -motion, mover);
    let backwards = backwards.map(|hit| Hit { normal: -hit.normal, ..hit });
    earlier(hitbox_sweep::sweep_corners(mover, motion, obstacle), backwards, motion)
}

pub fn obstacles_normal(mover: &[Vec2], motion: Vec2, obstacle: &[Vec2]) -> Option<Hit> {
    let hit = hitbox_sweep::sweep_hitbox(mover, motion, obstacle)?;
    let forwards = hitbox_sweep::sweep_corners(mover, motion, obstacle);
    Some(if forwards == Some(hit) { hit } else { Hit { normal: -hit.normal, ..hit } })
}

pub fn corner_swept(mover: Rect, motion: Vec2, obstacle: Rect) -> Option<Hit> {
    swept_shapes::sweep_box(Rect { min: mover.min, max: mover.min }, motion, obstacle)
}

pub fn into_the_polygon(a: &[Vec2], b: &[Vec2]) -> Option<Contact> {
    separating_axes::polygon_contact(b, a)
}

pub fn both_orders(circles: &[Circle]) -> Vec<(usize, usize)> {
    broad_phase::overlapping_pairs(circles)
        .into_iter()
        .flat_map(|(a, b)| [(a, b), (b, a)])
        .collect()
}
