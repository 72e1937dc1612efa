//! How to win each game.

use crate::Key::*;
use crate::seat::Seat;

type Bot = fn(&mut Seat);

pub const ALL: [(&str, Bot); 1] = [("climb", climb)];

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
