//! Squared-paper worksheets for part one. A seed picks the numbers, and the lessons' own
//! functions work out the answers.

mod questions;

use crate::escape;
use player::Random;

/// Each question's paper is this many squares each way.
const SQUARES: f32 = 12.0;
/// How the sheets look, in the book and on their own.
pub const STYLE: &str = include_str!("style.css");

/// The sheets for `copies` pupils, with seeds counting up from `seed`, and then their keys.
/// `lesson` is from 1 to 5, or 0 for all five.
pub fn sheets(lesson: usize, seed: u32, copies: u32) -> String {
    let mut html = String::new();
    for is_key in [false, true] {
        for seed in (0..copies).map(|copy| seed.wrapping_add(copy)) {
            for lesson in (1..=questions::KINDS.len()).filter(|&each| lesson == 0 || lesson == each)
            {
                html += &sheet(lesson, seed, is_key);
            }
        }
    }
    html
}

/// The same, as a page of its own.
pub fn page(lesson: usize, seed: u32, copies: u32) -> String {
    let sheets = sheets(lesson, seed, copies);
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>First Contact worksheets</title>\n<style>\n{STYLE}</style>\n{sheets}</html>\n"
    )
}

fn sheet(lesson: usize, seed: u32, is_key: bool) -> String {
    let mut random = Random::new(u64::from(seed) * 8 + lesson as u64);
    let title = course::find(&lesson.to_string()).map_or("", |it| it.about().title);
    let make = questions::KINDS[lesson - 1];
    let (kind, name) =
        if is_key { ("Answers", "") } else { ("Worksheet", " Name: ______________________") };
    let mut html = format!(
        "<section class=\"sheet\">\n<p class=\"title\">{kind} 0{lesson}: {title}</p>\n<p>Seed {seed}. y points down. Touching counts.{name}</p>\n<ol>\n"
    );
    // Two hits and two misses, in an order that cannot be guessed.
    let mut wanted = vec![true, true, false, false];
    let mut answers = Vec::new();
    while !wanted.is_empty() {
        let is_hit = wanted.swap_remove(random.below(wanted.len()));
        let question = std::iter::repeat_with(|| make(&mut random))
            .find(|it| it.is_hit == is_hit && !answers.contains(&it.answer))
            .expect("it repeats for ever");
        let (drawing, answer) = if is_key {
            (&*question.drawing, escape(&question.answer))
        } else {
            ("", String::new())
        };
        html += &format!(
            "<li>{}<p>{}</p><p class=\"answer\">{answer}</p></li>\n",
            paper(drawing),
            escape(&question.text)
        );
        answers.push(question.answer);
    }
    html + "</ol>\n</section>\n"
}

fn paper(drawing: &str) -> String {
    let lines: String =
        (0..=SQUARES as u8).map(|at| format!("M{at} 0V{SQUARES}M0 {at}H{SQUARES}")).collect();
    let number = |at: u8| {
        format!("<text x=\"{at}\" y=\"-.35\">{at}</text><text x=\"-.7\" y=\"{at}.2\">{at}</text>")
    };
    let numbers: String = (0..=SQUARES as u8).step_by(2).map(number).collect();
    let label = if drawing.is_empty() {
        "Blank squared paper, from 0 to 12 each way"
    } else {
        "The question's shapes on squared paper"
    };
    format!(
        "<svg viewBox=\"-1.3 -1.1 13.9 13.5\" role=\"img\" aria-label=\"{label}\"><path d=\"{lines}\"/>{numbers}<g>{drawing}</g></svg>"
    )
}
