//! The demo: a round ball against box paddles, tested exactly or as if it were a box.

mod close_up;
mod court;
mod dot;
mod game;
mod pair;

use close_up::CloseUp;
use court::Court;
use dot::Dot;
use pair::Pair;
use player::{About, Arrangement, Control, Facts, Input, Scene, SceneError, Switch};
use player::{View, Views, num};

const VIEW: Control = Control::switch('V', "view");
const TEST: Control = Control::switch('M', "method");
const SIZE: Control = Control::dial('S', "size");
const BOUNCE: Control = Control::switch('C', "bounce");
const GRAZE: Control = Control::switch('G', "graze");
const DROP: Control = Control::switch('D', "drop");

#[derive(Clone, Copy, PartialEq)]
enum Show {
    Game,
    CloseUp,
    Dot,
}

#[derive(Clone, PartialEq)]
pub struct Demo {
    show: Switch<Show>,
    exact: Switch<bool>,
    court: Court,
    close_up: CloseUp,
    dot: Dot,
}

impl Demo {
    fn is_playing(&self) -> bool {
        self.show.now() == Show::Game
    }

    /// The ball and the box that are on show.
    fn pair(&self) -> Pair {
        if self.is_playing() { self.court.pair() } else { self.close_up.pair }
    }
}

impl Views for Demo {
    fn about() -> About {
        About {
            title: "A ball and a box",
            hint: "The mouse or the arrow keys move your paddle. \
                   M switches between the box test and the exact test.",
            scene: include_str!("../../scene.toml"),
            controls: &[VIEW, TEST, SIZE, BOUNCE, GRAZE, DROP],
        }
    }

    fn new(scene: &Scene) -> Result<Demo, SceneError> {
        let views = [("game", Show::Game), ("close-up", Show::CloseUp), ("dot", Show::Dot)];
        // The last view is on offer only to a scene that names it.
        let view = scene.get("view")?;
        let show = Switch::read(view, &views[..2]).or_else(|_| Switch::read(view, &views))?;
        let exact = Switch::read(scene.get("method")?, &[("box", false), ("exact", true)])?;
        let (court, close_up) =
            (Court::read(scene, exact.now())?, CloseUp::read(scene, exact.now())?);
        Ok(Demo { show, exact, court, close_up, dot: Dot::read(scene.get("dot")?)? })
    }

    fn update(&mut self, input: &Input) {
        self.show.turn(input.turn(VIEW));
        self.exact.turn(input.turn(TEST));
        self.court.cured.turn(input.turn(BOUNCE));
        match self.show.now() {
            Show::Game => self.court.update(input, self.exact.now()),
            Show::CloseUp => self.close_up.update(input, self.exact.now()),
            Show::Dot => self.dot.update(input),
        }
    }

    fn view(&self) -> &dyn View {
        match self.show.now() {
            Show::Game => &self.court,
            Show::CloseUp => &self.close_up,
            Show::Dot => &self.dot,
        }
    }

    fn setting(&self, control: Control) -> Option<String> {
        match control {
            VIEW => self.show.setting(),
            _ if self.show.now() == Show::Dot => None,
            TEST => self.exact.setting(),
            SIZE => Some(format!("radius {}", num(self.pair().ball.radius))),
            _ if !self.is_playing() => None,
            BOUNCE => self.court.cured.setting(),
            GRAZE => Some("serve past a corner".to_string()),
            _ => Some("serve on to the end".to_string()),
        }
    }

    fn shared_facts(&self) -> Facts {
        let (pair, game) = (self.pair(), &self.court.game);
        Facts::new()
            .text("view", self.show.name())
            .text("method", self.exact.name())
            .text("bounce", self.court.cured.name())
            .point("ball", pair.ball.center)
            .number("radius", pair.ball.radius)
            .point("nearest", pair.nearest())
            .flag("box_hit", pair.box_hit())
            .flag("exact_hit", pair.exact_hit())
            .flag("stuck", self.is_playing() && self.court.is_stuck())
            .count("near_misses", game.near_miss_count)
            .count("your_score", game.you.score)
            .count("computer_score", game.computer.score)
    }

    fn arrangement(&self) -> Arrangement {
        Arrangement::new()
            .switch("view", &self.show)
            .switch("method", &self.exact)
            .switch("bounce", &self.court.cured)
            .number("game.ball_radius", self.court.game.ball.radius)
            .circle("ball", self.close_up.pair.ball)
            .point("dot.velocity", self.dot.velocity)
            .point("dot.towards", self.dot.towards)
    }
}
