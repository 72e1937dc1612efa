//! One kind of question for each of lessons 01 to 05.

use super::question::*;
use canvas::{Rect, Segment, Vec2, vec2};
use player::{Random, num, pair};

pub fn boxes(random: &mut Random) -> Question {
    let (a, b) = (any_box(random), any_box(random));
    let axis = |name: &str, at: usize| {
        let shared = aabb::steps::intervals_overlap(a.min[at], a.max[at], b.min[at], b.max[at]);
        let result = if shared { "no gap" } else { "a gap" };
        format!(
            "On {name}: {} to {} and {} to {}, {result}.",
            a.min[at], a.max[at], b.min[at], b.max[at]
        )
    };
    let is_hit = aabb::boxes_overlap(a, b);
    Question {
        text: format!(
            "Box a {}. Box b {}. Write down their shadows on x and on y. Do the boxes overlap? Draw them to check.",
            say_box(a),
            say_box(b)
        ),
        answer: format!("{} {} {}", axis("x", 0), axis("y", 1), verdict(is_hit)),
        drawing: draw_box(a) + &draw_box(b),
        is_hit,
    }
}

pub fn circles(random: &mut Random) -> Question {
    let (a, b) = (any_circle(random), any_circle(random));
    let (offset, reach, contact) =
        (a.center - b.center, a.radius + b.radius, circle::circle_contact(a, b));
    let depth =
        contact.map_or(String::new(), |contact| format!(" The depth is {}.", num(contact.depth)));
    Question {
        text: format!(
            "Circle a {}. Circle b {}. Compare dx² + dy² with reach². Do they overlap? If so, how deeply?",
            say_circle(a),
            say_circle(b)
        ),
        answer: format!(
            "(dx, dy) = {}, so dx² + dy² = {}. reach² = {}. {}{depth}",
            pair(offset),
            offset.length_squared(),
            reach * reach,
            verdict(contact.is_some())
        ),
        drawing: draw_circle(a) + &draw_circle(b) + &draw_line(a.center, b.center),
        is_hit: contact.is_some(),
    }
}

pub fn ball_and_box(random: &mut Random) -> Question {
    let (ball, rect) = (any_circle(random), any_box(random));
    let (nearest, is_hit) = (
        pong_mixed::nearest_point(ball.center, rect),
        pong_mixed::circle_box_contact(ball, rect).is_some(),
    );
    let as_box =
        aabb::boxes_overlap(Rect::around(ball.center, Vec2::splat(2.0 * ball.radius)), rect);
    // Near misses are rare by chance, and they are the point. So most plain misses are redrawn.
    if !as_box && random.below(40) != 0 {
        return ball_and_box(random);
    }
    let (squared, agrees) = (
        nearest.distance_squared(ball.center),
        if as_box == is_hit { "agrees" } else { "is fooled" },
    );
    Question {
        text: format!(
            "A ball {}. A box {}. Find the box's nearest point to the centre. Do they overlap? Does the box test agree?",
            say_circle(ball),
            say_box(rect)
        ),
        answer: format!(
            "Nearest point {}: distance² = {squared} and radius² = {}. {} The box test {agrees}.",
            pair(nearest),
            ball.radius * ball.radius,
            verdict(is_hit)
        ),
        drawing: draw_circle(ball) + &draw_box(rect) + &draw_line(ball.center, nearest),
        is_hit,
    }
}

pub fn steps(random: &mut Random) -> Question {
    let (step, fps) = (whole(random, 2, 5), [10.0, 20.0, 30.0][random.below(3)]);
    let (mut mover, wall) = (
        Rect::new(whole(random, 0, 2), 5.0, 1.0, 1.0),
        Rect::new(whole(random, 6, 8), 2.0, 1.0, 7.0),
    );
    let text = format!(
        "A 1 by 1 box starts at {} and moves right at {} squares a second, at {fps} fps. A wall {}. Draw the box in each frame. Is it stopped?",
        pair(mover.min),
        step * fps,
        say_box(wall)
    );
    let (mut drawing, mut places) = (draw_box(wall), Vec::new());
    let is_hit = loop {
        drawing += &draw_box(mover);
        places.push(mover.min.x.to_string());
        let moved = tunnelling::move_if_clear(mover, vec2(step, 0.0), &[wall]);
        if moved == mover || mover.min.x > wall.max.x {
            break moved == mover;
        }
        mover = moved;
    };
    let result = if is_hit {
        "The next step would touch the wall, so it is stopped."
    } else {
        "It tunnels through."
    };
    Question {
        text,
        answer: format!("Each step is {step}. It is at x = {}. {result}", places.join(", ")),
        drawing,
        is_hit,
    }
}

pub fn crossing(random: &mut Random) -> Question {
    let path = Segment::new(
        vec2(whole(random, 0, 3), whole(random, 0, 12)),
        vec2(whole(random, 6, 12), whole(random, 0, 12)),
    );
    let wall = Segment::new(
        vec2(whole(random, 3, 10), whole(random, 7, 12)),
        vec2(whole(random, 3, 10), whole(random, 0, 5)),
    );
    let sides = |line: Segment, other: Segment| {
        [other.start, other.end].map(|end| num(segment_sweep::side(line, end) as f32)).join(" and ")
    };
    let time = segment_sweep::first_touch(path, wall);
    let result =
        time.map_or("A miss.".to_string(), |time| format!("A hit, at time {}.", num(time)));
    Question {
        text: format!(
            "A path runs from {} to {}, and a wall from {} to {}. Work out the four sides. Is there a hit? If so, at what time?",
            pair(path.start),
            pair(path.end),
            pair(wall.start),
            pair(wall.end)
        ),
        answer: format!(
            "The path's ends: {}. The wall's ends: {}. {result}",
            sides(wall, path),
            sides(path, wall)
        ),
        drawing: draw_line(path.start, path.end) + &draw_line(wall.start, wall.end),
        is_hit: time.is_some(),
    }
}
