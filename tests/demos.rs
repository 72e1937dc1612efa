//! What must hold for every scene in the book, played at random, so that a new lesson inherits it.

use crate::{open, tap, wait};
use canvas::vec2;
use player::Random;
use player::host::{Frame, Key, Session, buttons, draw_world};

/// The size of text in the world on a phone that is 390 pixels wide.
const PHONE_TEXT: f32 = 12.0;

/// Runs `check` on each scene at its tour's end, and after each of a few drags and switches.
/// It returns a fault, if it finds one.
fn on_every_scene(check: impl Fn(&mut Session) -> Option<String> + Sync) {
    let play = |demo: &figures::Demo| {
        let (mut session, mut random) = (demo.session().unwrap(), Random::new(1));
        session.finish_tour();
        (0..8).find_map(|moves| {
            let fault = check(&mut session);
            make_a_move(&mut session, &mut random);
            fault.map(|fault| format!("{} after {moves} moves: {fault}", demo.name))
        })
    };
    let faults = coach::run::on_all_cores(&figures::demos().unwrap(), play);
    let faults: Vec<String> = faults.into_iter().flatten().collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn make_a_move(session: &mut Session, random: &mut Random) {
    let own: Vec<char> =
        buttons(session).iter().filter(|it| it.value.is_some()).map(|it| it.key).collect();
    if let Some(&key) = own.get(random.below(2 * own.len() + 1)) {
        return tap(session, Key::Letter(key));
    }
    let mut place = || vec2(20.0 + random.below(600) as f32, 20.0 + random.below(440) as f32);
    let (from, to) = (place(), place());
    for (at, down) in [(from, true), (to, true), (to, false)] {
        session.mouse(at, down);
        wait(session, 2);
    }
}

#[test]
fn no_text_is_cut_short_or_lands_on_other_text_at_full_size_or_on_a_phone() {
    on_every_scene(|session| {
        let mut canvas = Frame::Figure.canvas(1.0);
        [0.0, PHONE_TEXT].into_iter().find_map(|size| {
            session.smallest_text = size;
            let clashes = draw_world(session, &mut canvas);
            (clashes > 0).then(|| {
                format!("{clashes} texts clash or are cut short, with none smaller than {size}")
            })
        })
    });
}

#[test]
fn a_crowd_is_not_sketched_even_when_its_lines_are_at_their_longest() {
    for layout in ["even", "one huge", "far apart"] {
        for count in [500, 1000] {
            let mut session = open("09", &format!("layout = \"{layout}\"\ncount = {count}"));
            session.mouse(vec2(1.0, 1.0), false);
            wait(&mut session, 1);
            assert_eq!(draw_world(&session, &mut Frame::Figure.canvas(1.0)), 0, "{layout} {count}");
        }
    }
}

#[test]
fn a_list_that_would_miss_the_frame_rate_is_refused_with_its_limit() {
    let pentagon = "{ corners = [[0, 0], [9, 0], [12, 5], [9, 9], [0, 9]] }";
    let hexagon = pentagon.replace("]] }", "], [-3, 5]] }");
    for (lesson, key, item, most, limit) in [
        ("12", "walk.walls", "{ from = [0, 0], to = [9, 9] }", 100, 100),
        ("13", "game.solids", pentagon, 100, 100),
        ("13", "game.solids", &hexagon, 83, 500),
        ("15", "boxes", "{ x = 0, y = 0, width = 9, height = 9 }", 200, 200),
    ] {
        let error = |count: usize| {
            let scene = format!("{key} = [{}]", vec![item; count].join(", "));
            Session::new(course::find(lesson).unwrap(), Some(("mine.toml", scene.as_bytes()))).err()
        };
        assert!(error(most).is_none(), "{key}");
        assert!(error(most + 1).unwrap().to_string().contains(&format!("the limit is {limit}")));
    }
}

#[test]
fn the_papers_numbers_keep_apart_at_any_zoom() {
    for zoom in [0.002, 0.01, 0.3, 7.0, 200.0] {
        let session =
            open("01", &format!("camera = {{ corner = [-99000, -99000], zoom = {zoom} }}"));
        assert_eq!(draw_world(&session, &mut Frame::Figure.canvas(1.0)), 0, "at {zoom}");
    }
}
