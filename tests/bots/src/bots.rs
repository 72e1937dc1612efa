//! How to win each game.

use crate::Key::{self, *};
use crate::seat::Seat;
use canvas::colour::*;
use canvas::{Rect, Vec2, vec2};

type Bot = fn(&mut Seat);

pub const ALL: [(&str, Bot); 8] = [
    ("sneak", sneak),
    ("breakout", breakout),
    ("billiards", billiards),
    ("climb", climb),
    ("cutter", cutter),
    ("gems", gems),
    ("coins", coins),
    ("digger", digger),
];

/// The arrow keys that go this way, leaving out an axis on which it is no more than `slack`.
fn towards(way: Vec2, slack: f32) -> Vec<Key> {
    let keys = [(Left, -way.x), (Right, way.x), (Up, -way.y), (Down, way.y)];
    keys.into_iter().filter(|it| it.1 > slack).map(|it| it.0).collect()
}

/// Runs one route again and again, a little later each time, until no guard sees it.
fn sneak(seat: &mut Seat) {
    let route = [(Down, 33), (Right, 53), (Up, 40), (Right, 100), (Down, 40), (Right, 33)];
    let more = [(Down, 40), (Right, 33), (Down, 33), (Left, 13), (Down, 13)];
    let mut tries = 0;
    while !seat.has_won() {
        tries += 1;
        (0..30 * tries).for_each(|_| seat.play(&[], None));
        for key in route.iter().chain(&more).flat_map(|&(key, frames)| vec![key; frames]) {
            seat.play(&[key], None);
            if seat.hero().distance(vec2(100.0, 100.0)) < 1.0 {
                break;
            }
        }
    }
    assert!(tries > 1, "no guard ever saw the hero");
}

fn breakout(seat: &mut Seat) {
    seat.hold(&[Space], |it| it.frames == 20);
    seat.pose("12-breakout");
    while !seat.has_won() {
        let paddle = seat.find(PURPLE, Rect::new(30.0, 435.0, 580.0, 10.0));
        let aside = (seat.frames / 150 % 5) as f32 * 12.0 - 24.0;
        let keys = towards(vec2(seat.hero().x + aside - paddle.x, 0.0), 5.0);
        seat.play(&[keys, vec![Space]].concat(), None);
    }
}

/// Hits hard at the highest blue ball.
fn billiards(seat: &mut Seat) {
    seat.pose("12-billiards");
    while !seat.has_won() {
        let top = seat.all(BLUE).next().expect("a ball is left");
        let way = (top + vec2(0.0, 13.0) - seat.hero()).normalize();
        seat.play(&[], Some(seat.hero() + way * 400.0));
    }
}

/// The view follows the hero, so this goes by the clock: over the ferry, up the shelves, along the
/// plank, up the lift, and back over the boulder to the bowl.
fn coins(seat: &mut Seat) {
    let route: [(&[Key], usize); 18] = [
        (&[Right], 144),
        (&[], 46),
        (&[Right], 20),
        (&[], 72),
        (&[Right], 50),
        (&[Up], 50),
        (&[], 30),
        (&[Right], 8),
        (&[Right, Up], 10),
        (&[Right], 50),
        (&[Right, Up], 10),
        (&[Right], 102),
        (&[Right, Up], 14),
        (&[], 190),
        (&[Left], 40),
        (&[], 60),
        (&[Left, Up], 10),
        (&[Left], 90),
    ];
    for (keys, frames) in route {
        (0..frames).for_each(|_| seat.play(keys, None));
    }
}

fn climb(seat: &mut Seat) {
    let is_at = |tick: usize| move |seat: &Seat| seat.frames % 200 == tick;
    let is_on = |seat: &Seat, floor: f32| (seat.hero().y + 12.0 - floor).abs() < 1.0;
    seat.hold(&[Right], |it| it.hero().x > 240.0);
    seat.hold(&[], is_at(190));
    seat.hold(&[Right], |it| it.hero().x > 300.0);
    seat.hold(&[], |it| it.hero().x > 385.0);
    seat.hold(&[Right], |it| it.hero().x > 595.0);
    for shelf in [380.0, 325.0, 270.0] {
        seat.hold(&[Up], |it| it.hero().y < shelf - 20.0);
        seat.hold(&[], |it| is_on(it, shelf));
    }
    seat.hold(&[Left], |it| it.hero().x < 145.0);
    seat.hold(&[], is_at(195));
    seat.hold(&[Left], |it| it.hero().x < 105.0);
    seat.hold(&[], |it| it.hero().y < 112.0);
    for (edge, ledge) in [(245.0, 105.0), (400.0, 90.0)] {
        seat.hold(&[Right], |it| it.hero().x > edge);
        seat.hold(&[Right, Up], |it| it.hero().x > edge + 80.0 && is_on(it, ledge));
    }
    seat.hold(&[Right], Seat::has_won);
}

/// Makes for the nearest blue rock, but backs away from anything that is too near.
fn cutter(seat: &mut Seat) {
    seat.hold(&[Up], |it| it.frames == 25);
    seat.play(&[Space], None);
    seat.pose("14-rocks");
    seat.hold(&[Down], |it| it.frames == 51);
    // See that a ship that flies blind is sent back to the middle.
    let is_home = |seat: &Seat| seat.hero().distance(vec2(320.0, 240.0)) < 6.0;
    seat.hold(&[Right], |it| !is_home(it));
    seat.hold(&[Right], is_home);
    while !seat.has_won() {
        let ship = seat.hero();
        let nearest = |colour| {
            let ways = seat.all(colour).map(|at| at - ship);
            ways.min_by(|a, b| a.length().total_cmp(&b.length())).expect("a rock is left")
        };
        let (rock, round) = (nearest(BLUE), nearest(PURPLE));
        let way = match (round.length() < 45.0, rock.length() < 35.0) {
            (true, _) => -round,
            (false, true) => -rock,
            (false, false) => rock,
        };
        let mut keys = towards(way.normalize(), 0.38);
        keys.extend((way == rock && rock.length() < 55.0).then_some(Space));
        seat.play(&keys, None);
    }
}

/// Follows the arrow, and shoves when the view has stopped changing.
fn gems(seat: &mut Seat) {
    assert!(seat.all(YELLOW).count() > 100, "the lamp is out at the start");
    seat.pose("15-gems");
    let (mut shoves, mut shove_until, mut before) = (0, 0, Vec2::ZERO);
    while !seat.has_won() {
        let mut keys = towards((seat.anywhere(PURPLE) - seat.hero()).normalize(), 0.38);
        let view: Vec2 = seat.all(BLUE).sum();
        if view == before || seat.frames % 120 == 119 {
            shoves += usize::from(view == before);
            shove_until = seat.frames + 30;
        }
        keys.extend((seat.frames < shove_until).then_some(Space));
        before = view;
        seat.play(&keys, None);
    }
    assert!(shoves > 0, "no wall ever stopped the hero");
}

/// Lands over the highest gem, leaves a bomb there, and backs away.
fn digger(seat: &mut Seat) {
    // First see that the ground stops the ship, and that its own bomb sends it home.
    let home = seat.hero();
    (0..100).for_each(|_| seat.play(&[Down], None));
    assert!(seat.hero().y > home.y + 100.0 && seat.hero().y < 300.0);
    seat.hold(&[Space], |it| it.hero() == home);
    // It may land on a ledge that its bombs fall past, so it tries a little to each side too.
    for aside in [0.0, -24.0, 0.0, 24.0].into_iter().cycle() {
        let Some(gem) = seat.all(YELLOW).next() else { return };
        for _ in 0..120 {
            seat.play(&towards(vec2(gem.x + aside - seat.hero().x, 0.0), 3.0), None);
        }
        (0..110).for_each(|_| seat.play(&[Down], None));
        seat.play(&[Space], None);
        (0..100).for_each(|_| seat.play(&[Up], None));
    }
}
