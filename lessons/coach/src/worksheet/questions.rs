//! One kind of question for each lesson of part one.

use super::SQUARES;
use canvas::{Circle, Rect, Segment, Vec2, vec2};
use player::{Random, num, pair};

pub const KINDS: [fn(&mut Random) -> Question; 5] = [boxes, circles, ball_and_box, steps, crossing];

pub struct Question {
    pub text: String,
    pub answer: String,
    /// The shapes, as SVG, for the answer key.
    pub drawing: String,
    pub is_hit: bool,
}

fn whole(random: &mut Random, low: usize, high: usize) -> f32 {
    (low + random.below(high - low + 1)) as f32
}

fn point(random: &mut Random, low: usize, high: usize) -> Vec2 {
    vec2(whole(random, low, high), whole(random, low, high))
}

fn any_box(random: &mut Random) -> Rect {
    let min = point(random, 0, 7);
    Rect { min, max: min + point(random, 2, 5) }
}

fn any_circle(random: &mut Random) -> Circle {
    let radius = 1 + random.below(4);
    Circle::new(point(random, radius, SQUARES as usize - radius), radius as f32)
}

fn draw_box(rect: Rect) -> String {
    format!(
        "<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\"/>",
        rect.min.x,
        rect.min.y,
        rect.size().x,
        rect.size().y
    )
}

fn draw_circle(circle: Circle) -> String {
    format!(
        "<circle cx=\"{}\" cy=\"{}\" r=\"{}\"/>",
        circle.center.x, circle.center.y, circle.radius
    )
}

fn draw_line(from: Vec2, to: Vec2) -> String {
    format!("<line x1=\"{}\" y1=\"{}\" x2=\"{}\" y2=\"{}\"/>", from.x, from.y, to.x, to.y)
}

fn say_box(rect: Rect) -> String {
    format!(
        "has its top left at {}, and is {} wide and {} tall",
        pair(rect.min),
        rect.size().x,
        rect.size().y
    )
}

fn say_circle(circle: Circle) -> String {
    format!("has centre {} and radius {}", pair(circle.center), circle.radius)
}

fn verdict(is_hit: bool) -> &'static str {
    if is_hit { "They overlap." } else { "They are apart." }
}

fn boxes(random: &mut Random) -> Question {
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

fn circles(random: &mut Random) -> Question {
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

fn ball_and_box(random: &mut Random) -> Question {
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

fn steps(random: &mut Random) -> Question {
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

fn crossing(random: &mut Random) -> Question {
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
