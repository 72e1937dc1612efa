//! A question, and the ways to pick, word and draw its shapes.

use super::SQUARES;
use canvas::{Circle, Rect, Vec2, vec2};
use maud::{Markup, html};
use player::{Random, num, pair};

/// Shapes as SVG. The first is drawn dashed.
pub type Drawing = Vec<Markup>;

pub struct Question {
    pub text: String,
    pub answer: String,
    /// For the answer key.
    pub drawing: Drawing,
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

pub fn draw_box(it: Rect) -> Markup {
    html! { rect x=(it.min.x) y=(it.min.y) width=(it.size().x) height=(it.size().y) {} }
}

pub fn draw_circle(it: Circle) -> Markup {
    html! { circle cx=(it.center.x) cy=(it.center.y) r=(it.radius) {} }
}

pub fn draw_dot(at: Vec2) -> Markup {
    draw_circle(Circle::new(at, 0.3))
}

pub fn draw_line(from: Vec2, to: Vec2) -> Markup {
    html! { line x1=(from.x) y1=(from.y) x2=(to.x) y2=(to.y) {} }
}

pub fn draw_polygon(corners: &[Vec2]) -> Markup {
    html! { polygon points={ @for it in corners { (it.x) "," (it.y) " " } } {} }
}

pub fn say_points(points: &[Vec2]) -> String {
    points.iter().map(|&it| pair(it)).collect::<Vec<_>>().join(", ")
}

pub fn say_ends(from: Vec2, to: Vec2) -> String {
    format!("{} to {}", pair(from), pair(to))
}

pub fn say_box(rect: Rect) -> String {
    let (corner, [width, height]) = (pair(rect.min), rect.size().to_array());
    format!("has its top left at {corner}, and is {width} wide and {height} tall")
}

pub fn say_circle(circle: Circle) -> String {
    format!("has centre {} and radius {}", pair(circle.center), circle.radius)
}

pub fn say_nearest(nearest: Vec2, circle: Circle) -> String {
    let (squared, most) = (num(nearest.distance_squared(circle.center)), circle.radius.powi(2));
    format!("Nearest point {}: distance² = {squared} and radius² = {most}.", pair(nearest))
}

pub fn verdict(is_hit: bool) -> &'static str {
    if is_hit { "They overlap." } else { "They are apart." }
}
