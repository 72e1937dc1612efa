//! How to play each chapter's game, and what its prose says must happen.

use crate::screen::{Game, Picture};
use canvas::colour::*;
use canvas::{Rect, Vec2, vec2};

pub fn play(page: &str, game: &Game) {
    match &page[..2] {
        "01" => parcel(game),
        "02" => marbles(game),
        "03" => pong(game),
        "04" => vault(game),
        "05" => cell(game),
        "06" => cave(game),
        "07" => platformer(game),
        "08" => car(game),
        "09" => crowd(game),
        "10" => maze(game),
        "11" => sneak(game),
        "12" if page.contains("billiards") => billiards(game),
        "12" => breakout(game),
        "13" => climb(game),
        "14" => cutter(game),
        "15" => explorer(game),
        "16" => coins(game),
        "17" => digger(game),
        _ => panic!("nothing plays the game of {page}"),
    }
}

/// The middle of the orange thing, or NaN if there is none.
fn hero(picture: &Picture) -> Vec2 {
    picture.find(ORANGE).map_or(Vec2::NAN, Rect::center)
}

fn is_at(place: Vec2) -> impl Fn(&Picture) -> bool {
    move |picture| hero(picture).distance(place) < 2.0
}

fn parcel(game: &Game) {
    let parcel = |picture: &Picture| picture.find(PURPLE).unwrap().min.x;
    game.hold("Right", "the hero stops at the wall", is_at(vec2(244.0, 116.0)));
    game.until("the broken parcel is back", |picture| parcel(picture) < 121.0);
    game.hold("Right Down", "it slides round the wall to the corner", is_at(vec2(612.0, 452.0)));
}

fn marbles(game: &Game) {
    let before = game.picture().find(BLUE).unwrap();
    game.hold("Right", "the marbles are shoved", |it| {
        it.find(BLUE).unwrap().max.x > before.max.x + 20.0
    });
}

fn pong(game: &Game) {
    game.hold("space", "the serve comes back", |picture| hero(picture).x > 400.0);
    let banner = Rect::new(236.0, 120.0, 170.0, 50.0);
    game.hold("Up", "somebody gets to five", |picture| {
        let has_ended = picture.find_in(banner, GREEN).is_some();
        if !has_ended && hero(picture).distance(vec2(320.0, 240.0)) < 1.0 {
            game.send("keydown space sleep 0.2 keyup space");
        }
        game.send("sleep 0.1");
        has_ended
    });
}

fn vault(game: &Game) {
    let label = |picture: &Picture| picture.find_in(Rect::new(0.0, 36.0, 290.0, 24.0), INK);
    let switch = || {
        let before = label(&game.picture());
        game.hold("f", "the timestep is switched", |picture| label(picture) != before);
    };
    // Being stopped makes long frames, so the wall can be trusted only with a fixed timestep.
    switch();
    let outside = is_at(vec2(290.0, 240.0));
    game.hold("Right", "the wall stops the runner", &outside);
    game.send("keydown s Right sleep 1.5 keyup s Right");
    assert!(outside(&game.picture()), "the wall holds with a fixed timestep");
    switch();
    game.hold("s Right", "slow frames tunnel", |picture| hero(picture).x > 310.0);
}

fn cell(game: &Game) {
    game.send("mousemove 630 240");
    game.until("the beam stops at the wall", |picture| {
        picture.find(PURPLE).is_some_and(|beam| (beam.max.x - 480.0).abs() < 6.0)
    });
    game.send("mousemove 1919 1079");
    game.hold("Left", "it slides into the corner", is_at(vec2(40.0, 120.0)));
    for keys in ["Right Down", "Right Up", "Left Down", "Right", "Down", "Up", "Left Up"] {
        game.send(&format!("keydown space s {keys} sleep 0.5 keyup space s {keys}"));
        game.until(&format!("a dash with {keys} stays in"), |picture| !hero(picture).is_nan());
    }
}

fn cave(game: &Game) {
    game.hold("Right", "the thin spike stops the ship in its notch", |picture| {
        picture.find(PURPLE).is_some_and(|wreck| wreck.center().distance(vec2(139.0, 240.0)) < 2.0)
    });
}

fn platformer(game: &Game) {
    let coins = |picture: &Picture| picture.find_in(Rect::new(0.0, 400.0, 640.0, 40.0), PURPLE);
    game.until("the hero lands", is_at(vec2(150.0, 424.0)));
    assert!(coins(&game.picture()).is_some());
    game.hold("Right", "it runs over the seams to the wall", is_at(vec2(588.0, 424.0)));
    assert!(coins(&game.picture()).is_none(), "the coins on the floor are collected");
    game.hold("Up", "it jumps", |picture| hero(picture).y < 400.0);
}

fn car(game: &Game) {
    game.hold("Up", "a rock turns the car aside", |picture| {
        hero(picture).x > 600.0 && hero(picture).y < 30.0
    });
    game.hold("Right", "it turns", |it| it.find(ORANGE).is_some_and(|car| car.size().y > 40.0));
}

fn crowd(game: &Game) {
    game.hold("Right", "balls on the right are painted", |picture| {
        picture.find_in(Rect::new(450.0, 0.0, 190.0, 480.0), GREEN).is_some()
    });
}

fn maze(game: &Game) {
    let edge = Rect::new(40.0, 455.0, 40.0, 25.0);
    game.hold("Down", "the player stops at the unseen edge", |picture| {
        picture.find_in(edge, INK).is_some_and(|dot| (dot.center().y - 470.0).abs() < 1.0)
    });
    game.hold("space", "paint shows the wall on the left", |picture| {
        let paint = picture.find_in(Rect::new(0.0, 300.0, 50.0, 150.0), BLUE);
        paint.is_some_and(|paint| (paint.center().x - 20.0).abs() < 1.0 && paint.size().y > 60.0)
    });
}

fn breakout(game: &Game) {
    let paddle = |picture: &Picture| picture.find_in(Rect::new(30.0, 430.0, 580.0, 20.0), PURPLE);
    game.hold("Left", "the paddle stops short", |it| paddle(it).is_some_and(|at| at.min.x < 46.0));
    let is_broken = |picture: &Picture| {
        let brick = |x: f32| Rect::around(vec2(170.0 + 60.0 * x, 170.0), Vec2::splat(20.0));
        (0..6).any(|x| picture.find_in(brick(x as f32), BLUE).is_none())
    };
    assert!(!is_broken(&game.picture()));
    game.hold("space", "the serve breaks a brick", is_broken);
}

fn billiards(game: &Game) {
    let before = game.picture().find(BLUE).unwrap();
    game.send("mousemove 600 243 sleep 0.3 mousedown 1");
    game.until("the balls scatter", |it| it.find(BLUE).unwrap().size().y > before.size().y + 50.0);
    game.send("mouseup 1");
}

fn sneak(game: &Game) {
    game.hold("Right", "the hero stops at the wall", is_at(vec2(190.0, 100.0)));
    game.hold("Right Down", "it slides through the door", |picture| hero(picture).x > 250.0);
    game.until("a guard's light sends it back", is_at(vec2(100.0, 100.0)));
}

fn cutter(game: &Game) {
    let is_home = |picture: &Picture| hero(picture).distance(vec2(320.0, 240.0)) < 30.0;
    game.hold("space", "the blade swings", |picture| picture.find(YELLOW).is_some());
    game.hold("Right", "the ship flies", |picture| hero(picture).x > 400.0);
    game.until("a rock sends it back", is_home);
}

fn explorer(game: &Game) {
    let walls = |picture: &Picture| picture.find_in(Rect::new(220.0, 140.0, 200.0, 200.0), BLUE);
    game.until("the lamp shines", |it| it.find(YELLOW).is_some() && walls(it).is_some());
    let before = game.picture().find(PURPLE);
    game.hold("space Up", "the arrow swings round as the hero goes by the gem", |picture| {
        picture.find(PURPLE).is_some_and(|arrow| arrow.min.y > 240.0 && Some(arrow) != before)
    });
}

fn climb(game: &Game) {
    game.until("the hero lands", is_at(vec2(30.0, 428.0)));
    game.hold("Up", "it jumps", |picture| hero(picture).y < 420.0);
    let over_the_hill = Rect::new(140.0, 370.0, 20.0, 20.0);
    assert!(game.picture().find_in(over_the_hill, YELLOW).is_some());
    game.hold("Right", "it runs up to a coin", |it| it.find_in(over_the_hill, YELLOW).is_none());
    game.hold("Left", "it comes back to the wall", is_at(vec2(7.0, 428.0)));
}

fn coins(game: &Game) {
    let shows = |colour| move |picture: &Picture| picture.find(colour).is_some();
    game.until("the hero and a coin are drawn", |it| shows(ORANGE)(it) && shows(YELLOW)(it));
    game.hold("Right", "the lava comes into view", shows(PURPLE));
}

fn digger(game: &Game) {
    let top = |picture: &Picture| picture.find_in(Rect::new(300.0, 0.0, 40.0, 480.0), BLUE);
    let before = top(&game.picture());
    game.hold("Down", "the ship lands", |picture| hero(picture).y > 230.0);
    game.hold("space", "its own bomb sends it home", is_at(vec2(322.0, 90.0)));
    game.until("there is a hole", |picture| top(picture) != before);
}
