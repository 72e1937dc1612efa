//! One kind of question for each of lessons 01 to 05.

use super::question::*;
use canvas::{Rect, Segment, Vec2, vec2};
use player::{Random, num, pair};

pub fn boxes(random: &mut Random) -> Option<Question> {
    let (a, b) = (any_box(random), any_box(random));
    let [x, y] = [0, 1].map(|at| {
        let (a_min, a_max, b_min, b_max) = (a.min[at], a.max[at], b.min[at], b.max[at]);
        let is_shared = aabb::steps::intervals_overlap(a_min, a_max, b_min, b_max);
        let result = if is_shared { "no gap" } else { "a gap" };
        format!("{a_min} to {a_max} and {b_min} to {b_max}, {result}")
    });
    let (is_hit, drawing) = (aabb::boxes_overlap(a, b), vec![draw_box(a), draw_box(b)]);
    let (a, b) = (say_box(a), say_box(b));
    let text = format!(
        "Box a {a}. Box b {b}. Write down their shadows on x and on y. Do the boxes overlap? Draw them to check."
    );
    let answer = format!("On x: {x}. On y: {y}. {}", verdict(is_hit));
    Some(Question { text, answer, drawing, is_hit })
}

pub fn circles(random: &mut Random) -> Option<Question> {
    let (a, b) = (any_circle(random), any_circle(random));
    let (offset, contact) = (a.center - b.center, circle::circle_contact(a, b));
    let (squared, reach, is_hit) =
        (offset.length_squared(), a.radius + b.radius, contact.is_some());
    let drawing = vec![draw_circle(a), draw_circle(b), draw_line(a.center, b.center)];
    let (a, b) = (say_circle(a), say_circle(b));
    let text = format!(
        "Circle a {a}. Circle b {b}. Compare dx² + dy² with reach². Do they overlap? If so, how deeply?"
    );
    let working = format!("(dx, dy) = {}, so dx² + dy² = {squared}", pair(offset));
    let depth = contact.map_or(String::new(), |it| format!(" The depth is {}.", num(it.depth)));
    let answer = format!("{working}. reach² = {}. {}{depth}", reach * reach, verdict(is_hit));
    Some(Question { text, answer, drawing, is_hit })
}

pub fn ball_and_box(random: &mut Random) -> Option<Question> {
    let (ball, rect) = (any_circle(random), any_box(random));
    let nearest = pong_mixed::nearest_point(ball.center, rect);
    let is_hit = pong_mixed::circle_box_contact(ball, rect).is_some();
    let as_box =
        aabb::boxes_overlap(Rect::around(ball.center, Vec2::splat(2.0 * ball.radius)), rect);
    // Near misses are rare by chance, and they are the point. So most plain misses are redrawn.
    let is_wanted = as_box || random.below(40) == 0;
    let drawing = vec![draw_circle(ball), draw_box(rect), draw_line(ball.center, nearest)];
    let agrees = if as_box == is_hit { "agrees" } else { "is fooled" };
    let answer =
        format!("{} {} The box test {agrees}.", say_nearest(nearest, ball), verdict(is_hit));
    let (ball, rect) = (say_circle(ball), say_box(rect));
    let text = format!(
        "A ball {ball}. A box {rect}. Find the box's nearest point to the centre. Do they overlap? Does the box test agree?"
    );
    is_wanted.then_some(Question { text, answer, drawing, is_hit })
}

pub fn steps(random: &mut Random) -> Option<Question> {
    let (step, fps) = (whole(random, 2, 5), one_of(random, &[10.0, 20.0, 30.0]));
    let mut mover = Rect::new(whole(random, 0, 2), 5.0, 1.0, 1.0);
    let wall = Rect::new(whole(random, 6, 8), 2.0, 1.0, 7.0);
    let (start, speed) = (pair(mover.min), step * fps);
    let text = format!(
        "A 1 by 1 box starts at {start} and moves right at {speed} squares a second, at {fps} fps. A wall {}. Draw the box in each frame. Is it stopped?",
        say_box(wall)
    );
    let (mut drawing, mut places) = (vec![draw_box(wall)], Vec::new());
    let (is_hit, result) = loop {
        drawing.push(draw_box(mover));
        places.push(mover.min.x.to_string());
        match tunnelling::move_if_clear(mover, vec2(step, 0.0), &[wall]) {
            moved if moved == mover => {
                break (true, "The next step would touch the wall, so it is stopped.");
            }
            _ if mover.min.x > wall.max.x => break (false, "It tunnels through."),
            moved => mover = moved,
        }
    };
    let answer = format!("Each step is {step}. It is at x = {}. {result}", places.join(", "));
    Some(Question { text, answer, drawing, is_hit })
}

pub fn crossing(random: &mut Random) -> Option<Question> {
    let mut end = |[left, right, top, bottom]: [usize; 4]| {
        vec2(whole(random, left, right), whole(random, top, bottom))
    };
    let path = Segment::new(end([0, 3, 0, 12]), end([6, 12, 0, 12]));
    let wall = Segment::new(end([3, 10, 7, 12]), end([3, 10, 0, 5]));
    let [of_path, of_wall] = [(wall, path), (path, wall)].map(|(line, other)| {
        [other.start, other.end].map(|end| num(segment_sweep::side(line, end) as f32)).join(" and ")
    });
    let time = segment_sweep::first_touch(path, wall);
    let result = time.map_or("A miss.".into(), |time| format!("A hit, at time {}.", num(time)));
    let drawing = vec![draw_line(path.start, path.end), draw_line(wall.start, wall.end)];
    let (path, wall) = (say_ends(path.start, path.end), say_ends(wall.start, wall.end));
    let text = format!(
        "A path runs from {path}, and a wall from {wall}. Work out the four sides. Is there a hit? If so, at what time?"
    );
    let answer = format!("The path's ends: {of_path}. The wall's ends: {of_wall}. {result}");
    Some(Question { text, answer, drawing, is_hit: time.is_some() })
}
