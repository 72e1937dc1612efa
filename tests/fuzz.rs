//! Random input and generated scenes for every lesson: no panic, and no NaN on screen.
//! Set `FUZZ_ROUNDS` to run longer.

use crate::open;
use canvas::vec2;
use player::Random;
use player::host::{Frame, Key, Session};

fn rounds() -> usize {
    std::env::var("FUZZ_ROUNDS").map_or(1, |text| text.parse().unwrap())
}

fn meddle(session: &mut Session, random: &mut Random, ticks: usize, context: &str) {
    let mut keys = vec![
        Key::Left,
        Key::Right,
        Key::Up,
        Key::Down,
        Key::Space,
        Key::Shift,
        Key::Tab,
        Key::Enter,
    ];
    keys.extend("PPNBHT".chars().map(Key::Letter));
    keys.extend(
        session.listing.about().controls.iter().flat_map(|control| [Key::Letter(control.key()); 2]),
    );
    let mut canvas = Frame::Window.canvas(0.25);
    for tick in 0..ticks {
        match random.below(3) {
            0 => session.mouse(
                vec2(random.between(-50.0, 1000.0), random.between(-50.0, 600.0)),
                random.below(2) == 0,
            ),
            _ => session.key(keys[random.below(keys.len())], random.below(2) == 0),
        }
        session.tick();
        let shown = format!("{} {}", session.json(), session.working());
        assert!(!shown.contains("NaN") && !shown.contains("inf"), "{shown}\n{context}");
        if tick % 8 == 0 {
            session.draw(&mut canvas, Frame::Window);
        }
    }
}

/// The crowd is far slower than the others, so it gets a smaller share.
fn share(lesson: &str, amount: usize) -> usize {
    rounds() * if lesson.starts_with("09") { amount.div_ceil(12) } else { amount }
}

#[test]
fn random_input_breaks_no_lesson() {
    for lesson in course::LESSONS.iter().map(|lesson| lesson.name()) {
        meddle(&mut open(lesson, ""), &mut Random::new(1), share(lesson, 1500), lesson);
    }
}

/// The scene with some of its numbers swapped for awkward ones.
fn mutated(scene: &str, random: &mut Random) -> String {
    let awkward = [
        "0", "0", "1", "2", "0.5", "0.01", "1e-30", "1e-44", "30", "240", "5000", "99999",
        "100000", "-99999",
    ];
    let code = scene
        .split("[[tour]]")
        .next()
        .unwrap()
        .lines()
        .map(|line| line.split(" #").next().unwrap());
    let code: String =
        code.filter(|line| !line.starts_with('#')).map(|line| format!("{line}\n")).collect();
    let pieces: Vec<&str> = code.split_inclusive([' ', '[', ']', ',', '\n']).collect();
    let number = |piece: &str| piece[..piece.len() - 1].parse::<f32>().is_ok();
    let odds = (pieces.iter().filter(|piece| number(piece)).count() / (1 + random.below(4))).max(2);
    let swap = |piece: &&str| match number(piece) && random.below(odds) == 0 {
        true => format!("{}{}", awkward[random.below(awkward.len())], &piece[piece.len() - 1..]),
        false => piece.to_string(),
    };
    pieces.iter().map(swap).collect()
}

#[test]
fn generated_scenes_run_or_are_refused_with_a_line() {
    let (mut random, mut ran, mut refused) = (Random::new(2), 0, 0);
    for demo in figures::demos().unwrap() {
        for _ in 0..share(&demo.name, if demo.name == demo.lesson.name() { 24 } else { 4 }) {
            let scene = mutated(&demo.scene, &mut random);
            match Session::new(demo.lesson, Some(("made.toml", scene.as_bytes()))) {
                Ok(mut session) => {
                    meddle(
                        &mut session,
                        &mut random,
                        if demo.name.starts_with("09") { 6 } else { 40 },
                        &scene,
                    );
                    ran += 1;
                }
                Err(error) => {
                    assert!(error.to_string().starts_with("made.toml, line "), "{error}\n{scene}");
                    refused += 1;
                }
            }
        }
    }
    assert!(ran > 150 && refused > 30, "{ran} ran and {refused} were refused");
}

#[test]
fn scenes_of_the_largest_size_run() {
    let many = |count: usize, item: &dyn Fn(usize) -> String| {
        (0..count).map(item).collect::<Vec<_>>().join(",\n")
    };
    let segments = many(500, &|at| {
        format!("{{ from = [{}.5, -99999], to = [{}.5, 99999] }}", 200 + at, 700 - at)
    });
    let scenes = [
        (
            "04",
            format!(
                "walls = [{}]",
                many(500, &|at| format!("{{ x = {}, y = 0, width = 1, height = 9999 }}", 200 + at))
            ),
        ),
        ("05", format!("walls = [{segments}]")),
        (
            "06",
            format!(
                "obstacles = [{}]",
                many(250, &|at| format!("{{ corners = [[{at}, 300], [{at}, 9999]] }}"))
            ),
        ),
        (
            "09",
            format!(
                "layout = [\"by hand\"]\nballs = [{}]",
                many(500, &|at| format!("{{ x = {at}, y = 9, radius = 400 }}"))
            ),
        ),
        ("10", format!("levels = [{{ start = [9, 9], exit = [99, 9], walls = [{segments}] }}]")),
    ];
    for (lesson, scene) in scenes {
        meddle(&mut open(lesson, &scene), &mut Random::new(3), 16 * rounds(), lesson);
    }
}
