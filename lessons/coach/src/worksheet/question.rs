//! A question, and the ways to pick, word and draw its shapes.

use super::SQUARES;
use canvas::{Circle, Rect, Vec2, vec2};
use player::{Random, pair};

pub struct Question {
    pub text: String,
    pub answer: String,
    /// The shapes, as SVG, for the answer key.
    pub drawing: String,
    /// A sheet has two questions of each sort. The sorts are usually hits and misses.
    pub is_hit: bool,
}

pub fn whole(random: &mut Random, low: usize, high: usize) -> f32 {
    (low + random.below(high - low + 1)) as f32
}

pub fn one_of<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

pub fn is_on_paper(point: Vec2) -> bool {
    point.min_element() >= 0.0 && point.max_element() <= SQUARES
}

pub fn point(random: &mut Random, low: usize, high: usize) -> Vec2 {
    vec2(whole(random, low, high), whole(random, low, high))
}

pub fn any_box(random: &mut Random) -> Rect {
    let min = point(random, 0, 7);
    Rect { min, max: min + point(random, 2, 5) }
}

pub fn any_circle(random: &mut Random) -> Circle {
    let radius = 1 + random.below(4);
    Circle::new(point(random, radius, SQUARES as usize - radius), radius as f32)
}

pub fn draw_box(rect: Rect) -> String {
    format!(
        "<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\"/>",
        rect.min.x,
        rect.min.y,
        rect.size().x,
        rect.size().y
    )
}

pub fn draw_circle(circle: Circle) -> String {
    format!(
        "<circle cx=\"{}\" cy=\"{}\" r=\"{}\"/>",
        circle.center.x, circle.center.y, circle.radius
    )
}

pub fn draw_line(from: Vec2, to: Vec2) -> String {
    format!("<line x1=\"{}\" y1=\"{}\" x2=\"{}\" y2=\"{}\"/>", from.x, from.y, to.x, to.y)
}

pub fn draw_polygon(corners: &[Vec2]) -> String {
    let points: Vec<String> = corners.iter().map(|it| format!("{},{}", it.x, it.y)).collect();
    format!("<polygon points=\"{}\"/>", points.join(" "))
}

pub fn say_points(points: &[Vec2]) -> String {
    points.iter().map(|&it| pair(it)).collect::<Vec<_>>().join(", ")
}

pub fn say_box(rect: Rect) -> String {
    format!(
        "has its top left at {}, and is {} wide and {} tall",
        pair(rect.min),
        rect.size().x,
        rect.size().y
    )
}

pub fn say_circle(circle: Circle) -> String {
    format!("has centre {} and radius {}", pair(circle.center), circle.radius)
}

pub fn verdict(is_hit: bool) -> &'static str {
    if is_hit { "They overlap." } else { "They are apart." }
}
