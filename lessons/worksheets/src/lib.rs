//! Squared-paper worksheets. A seed picks the numbers, and the lessons' own functions work out
//! the answers. Teachers keep seeds and links, so a seed must always give the same questions.

mod part_one;
mod part_three;
mod part_two;
mod question;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use player::Random;
use question::{Drawing, Question};

/// The last lesson that has a sheet.
pub const LAST: usize = KINDS.len();
/// Each gives `None` for numbers that make a poor question, such as a tie that a pupil could not
/// settle on paper.
const KINDS: [fn(&mut Random) -> Option<Question>; 13] = [
    part_one::boxes,
    part_one::circles,
    part_one::ball_and_box,
    part_one::steps,
    part_one::crossing,
    part_two::both_ways,
    part_two::swept_box,
    part_two::three_axes,
    part_two::neighbours,
    part_two::paint,
    part_three::grid_ray,
    part_three::circle_and_wall,
    part_three::slope,
];
/// Each question's paper is this many squares each way.
const SQUARES: f32 = 12.0;
/// How the sheets look, in the book and on their own.
pub const STYLE: &str = include_str!("style.css");

/// The sheets for `copies` pupils, with seeds counting up from `seed`, and then their keys.
/// `lesson` is from 1 to [`LAST`], or 0 for all five of part one.
pub fn sheets(lesson: usize, seed: u32, copies: u32) -> String {
    let lessons = if lesson == 0 { 1..=5 } else { lesson..=lesson };
    let sheets = html! {
        @for is_key in [false, true] {
            @for copy in 0..copies {
                @for lesson in lessons.clone() { (sheet(lesson, seed.wrapping_add(copy), is_key)) "\n" }
            }
        }
    };
    sheets.into_string()
}

/// The same, as a page of its own.
pub fn page(lesson: usize, seed: u32, copies: u32) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            meta charset="utf-8";
            title { "First Contact worksheets" }
            style { (PreEscaped(STYLE)) }
            (PreEscaped(sheets(lesson, seed, copies)))
        }
    };
    page.into_string()
}

fn sheet(lesson: usize, seed: u32, is_key: bool) -> Markup {
    let mut random = Random::new(u64::from(seed) * 8 + lesson as u64);
    let title = course::find(&lesson.to_string()).map_or("", |it| it.about().title);
    // Two hits and two misses, in an order that cannot be guessed.
    let mut wanted = vec![true, true, false, false];
    let mut asked: Vec<Question> = Vec::new();
    while !wanted.is_empty() {
        let is_hit = wanted.swap_remove(random.below(wanted.len()));
        let question = std::iter::repeat_with(|| KINDS[lesson - 1](&mut random))
            .flatten()
            .find(|it| it.is_hit == is_hit && asked.iter().all(|other| other.answer != it.answer));
        asked.extend(question);
    }
    html! {
        section.sheet {
            p.title { @if is_key { "Answers" } @else { "Worksheet" } (format!(" {lesson:02}: ")) (title) }
            p {
                "Seed " (seed) ". y points down. Touching counts."
                @if !is_key { " Name: ______________________" }
            }
            ol {
                @for question in &asked {
                    "\n"
                    li {
                        (paper(is_key.then_some(&question.drawing)))
                        p { (question.text) }
                        p.answer { @if is_key { (question.answer) } }
                    }
                }
            }
        }
    }
}

fn paper(drawing: Option<&Drawing>) -> Markup {
    let label = match drawing {
        None => "Blank squared paper, from 0 to 12 each way",
        Some(_) => "The question's shapes on squared paper",
    };
    html! {
        svg viewBox="-1.3 -1.1 13.9 13.5" role="img" aria-label=(label) {
            path d={ @for at in 0..=SQUARES as u8 { (format!("M{at} 0V{SQUARES}M0 {at}H{SQUARES}")) } } {}
            @for at in (0..=SQUARES as u8).step_by(2) {
                text x=(at) y="-.35" { (at) }
                text x="-.7" y={ (at) ".2" } { (at) }
            }
            g { @for shape in drawing.into_iter().flatten() { (shape) } }
        }
    }
}
