//! The picture that a pupil's function runs. The page holds the case, as a line of words.

use crate::handles::{self, Part};
use crate::{BYTES, exercise, put, text};
use canvas::{Canvas, Rect, Vec2, vec2};
use coach::case::{Case, Kind};
use coach::diagnosis::known;
use coach::exercises::Exercise;
use coach::exercises::Language::Python;
use coach::picture::{self, Picture};
use coach::reply::{Reply, Stop};
use coach::report::Report;
use coach::value::Value;
use coach::{Fallible, words};
use serde_json::{Value as Json, json};

fn case(request: &Json) -> Fallible<Case> {
    Ok(exercise(request)?.case(&Value::parse(text(request, "case")).ok_or("that is not a case")?))
}

fn pair(numbers: &Json) -> Vec2 {
    Vec2::from_array([0, 1].map(|at| numbers[at].as_f64().unwrap_or(0.0) as f32))
}

/// A case to open with: one that the starter gets wrong, and whose handles are well apart.
pub fn example(exercise: &'static Exercise) -> Case {
    let roominess = |case: &Case| {
        let places: Vec<Vec2> = handles::all(case).iter().map(|it| it.at).collect();
        let gaps = places
            .iter()
            .enumerate()
            .flat_map(|(at, a)| places[..at].iter().map(|b| a.distance(*b)));
        let size = case.bounds().size() * vec2(1.0, 1.5);
        gaps.fold(2.5, f32::min) / (size.max_element() + 4.0)
    };
    let paper = exercise.paper();
    let merit = |&at: &usize| {
        let (case, truth) = (&paper.cases[at], &paper.truths[at]);
        let fails = exercise.mistakes.first().is_none_or(|it| known(it).shows(case));
        let has_lists = case.arguments().all(|it| it.0.count.is_none() || it.1.items().len() > 1);
        let is_whole = case.numbers().iter().all(|n| n.fract() == 0.0);
        let is_plain = case.items().iter().all(|item| match item.value {
            Value::Segment(it) => it.start.distance(it.end) > 2.0,
            Value::List(corners) => corners.len() > 2,
            Value::Text(map) => item.argument.kind != Kind::Tiles || (24..42).contains(&map.len()),
            _ => true,
        });
        let shows_something = *truth != Value::Nothing && *truth != Value::List(Vec::new());
        let room = (1000.0 * roominess(case)) as u32;
        (fails, is_whole, !paper.is_tie(at), is_plain, has_lists, shows_something, room)
    };
    paper.cases[(0..paper.cases.len()).max_by_key(merit).unwrap_or(0)].clone()
}

/// The view that would fit the case, and where everything is.
pub fn layout(request: &Json) -> Fallible<Json> {
    let case = case(request)?;
    let view = picture::view(&case, pair(&request["size"]));
    let handles = handles::all(&case).into_iter().map(|it| {
        json!({ "name": it.name, "at": it.at.to_array(), "isTile": matches!(it.part, Part::Tile(_)) })
    });
    let dials = case.arguments().enumerate().filter(|it| it.1.0.count.is_none());
    let dials = dials.filter_map(|(argument, (it, value))| {
        let (min, max, step) = match it.kind {
            Kind::Flag => (0.0, 1.0, 1.0),
            Kind::Whole(min, max) => (min as f32, max as f32, 1.0),
            Kind::Number(min, max) => (min, max, 0.0625),
            _ => return None,
        };
        Some(json!({ "argument": argument, "name": it.name, "value": value.parts().1[0], "min": min, "max": max, "step": step }))
    });
    Ok(json!({
        "view": { "min": view.min.to_array(), "size": view.size().to_array() },
        "handles": handles.collect::<Vec<Json>>(),
        "dials": dials.collect::<Vec<Json>>(),
        "given": words::arguments(Python, &case).join("\n"),
        "isFair": case.is_fair(),
    }))
}

/// The case after a handle is dragged or a dial is set, unless that would spoil a shape.
pub fn change(request: &Json) -> Fallible<Json> {
    let (before, number) = (case(request)?, |key: &str| request[key].as_f64());
    let mut after = before.clone();
    if let Some(handle) =
        number("handle").and_then(|at| handles::all(&before).into_iter().nth(at as usize))
    {
        after = handle.dragged(&before, pair(&request["to"]), number("step").unwrap_or(1.0) as f32);
    } else if let Some((at, to)) = number("argument").zip(number("value")) {
        match after.values.get_mut(at as usize) {
            Some(Value::Flag(it)) => *it = to != 0.0,
            Some(Value::Whole(it)) => *it = to as i64,
            Some(Value::Number(it)) => *it = to as f32,
            _ => {}
        }
    }
    let is_near = after.numbers().iter().all(|number| number.abs() <= 1000.0);
    Ok(if after.is_valid() && is_near { after } else { before }.line().into())
}

/// Draws the right answer, or the pupil's if their `reply` is given, and says it in words.
pub fn draw(request: &Json) -> Fallible<Json> {
    let (exercise, case) = (exercise(request)?, case(request)?);
    let truth = case.is_fair().then(|| case.solve());
    let mut reply =
        request["reply"].as_str().map(|line| Reply::read(line, 1, Stop::Crashed, String::new()));
    let answer = match &mut reply {
        Some(reply) => reply.answers.pop().map(|it| exercise.tidy(it)),
        None => truth.clone(),
    };
    let is_right =
        truth.as_ref().zip(answer.as_ref()).is_some_and(|(truth, it)| case.accepts(truth, it));
    let said = match (&answer, &reply) {
        (Some(answer), _) => words::answer(Python, answer),
        (None, Some(reply)) if truth.is_some() => {
            format!("none. {}", Report::stopped(exercise, Python, reply).advice)
        }
        _ => "none. The exercise does not ask about this case.".to_string(),
    };

    let (size, scale) = (pair(&request["size"]), request["scale"].as_f64().unwrap_or(1.0) as f32);
    let (min, across) = (pair(&request["view"]["min"]), pair(&request["view"]["size"]));
    let mut canvas = Canvas::new((size.x * scale) as usize, (size.y * scale) as usize, scale);
    let typed = answer.as_ref().filter(|it| (exercise.typed)(it).is_some());
    let picture = Picture { language: Python, case: &case, answer: typed, is_right };
    picture.draw(&mut canvas, Rect { min: Vec2::ZERO, max: size }, Rect { min, max: min + across });
    put(
        BYTES,
        canvas.pixels().iter().flat_map(|pixel| (pixel << 8 | 0xFF).to_be_bytes()).collect(),
    );
    // Where rounding may decide, neither answer is called wrong.
    let is_judged = answer.is_some() && (is_right || case.is_asked());
    Ok(json!({ "width": canvas.width(), "words": said, "isRight": is_judged.then_some(is_right) }))
}
