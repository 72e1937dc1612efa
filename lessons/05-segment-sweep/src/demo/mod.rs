//! The demo: test the whole path of a move, and nothing gets through.

mod cross;
mod one_move;
mod race;
mod sweep;
mod walk;

use cross::Cross;
use one_move::OneMove;
use player::{About, Arrangement, Control, Facts, Input, Scene, SceneError, Switch};
use player::{View, Views, num};
use race::Race;
use walk::Walk;

const VIEW: Control = Control::switch('V', "view");
const RESPONSE: Control = Control::switch('C', "response");
const METHOD: Control = Control::switch('M', "method");
const SPEED: Control = Control::dial('S', "speed");
const FPS: Control = Control::dial('F', "fps");

#[derive(Clone, Copy, PartialEq)]
enum Show {
    Sweep,
    Walk,
    Race,
    Cross,
}

#[derive(Clone, PartialEq)]
pub struct Demo {
    show: Switch<Show>,
    slides: Switch<bool>,
    uses_sides: Switch<bool>,
    one_move: OneMove,
    walk: Walk,
    race: Race,
    cross: Cross,
}

impl Views for Demo {
    fn about() -> About {
        About {
            title: "Sweeping a point",
            hint: "Drag either end of the move, or use the arrow keys (Space swaps ends).",
            scene: include_str!("../../scene.toml"),
            controls: &[VIEW, RESPONSE, METHOD, SPEED, FPS],
        }
    }

    fn new(scene: &Scene) -> Result<Demo, SceneError> {
        let views = [
            ("sweep", Show::Sweep),
            ("walk", Show::Walk),
            ("race", Show::Race),
            ("cross", Show::Cross),
        ];
        // The last view is on offer only to a scene that names it.
        let view = scene.get("view")?;
        let slides = Switch::read(scene.get("response")?, &[("stop", false), ("slide", true)])?;
        let methods = [("sides", true), ("usual formula", false)];
        let uses_sides = Switch::read(scene.get("method")?, &methods)?;
        Ok(Demo {
            show: Switch::read(view, &views[..3]).or_else(|_| Switch::read(view, &views))?,
            one_move: OneMove::read(scene, slides.now(), uses_sides.now())?,
            walk: Walk::read(scene, slides.now())?,
            race: Race::read(scene.get("race")?)?,
            cross: Cross::read(scene.get("cross")?)?,
            slides,
            uses_sides,
        })
    }

    fn update(&mut self, input: &Input) {
        self.show.turn(input.turn(VIEW));
        self.slides.turn(input.turn(RESPONSE));
        self.uses_sides.turn(input.turn(METHOD));
        match self.show.now() {
            Show::Sweep => self.one_move.update(input, self.slides.now(), self.uses_sides.now()),
            Show::Walk => self.walk.update(input, self.slides.now()),
            Show::Race => self.race.update(input),
            Show::Cross => self.cross.update(input),
        }
    }

    fn view(&self) -> &dyn View {
        match self.show.now() {
            Show::Sweep => &self.one_move,
            Show::Walk => &self.walk,
            Show::Race => &self.race,
            Show::Cross => &self.cross,
        }
    }

    fn setting(&self, control: Control) -> Option<String> {
        match (control, self.show.now()) {
            (VIEW, _) => self.show.setting(),
            (RESPONSE, Show::Sweep | Show::Walk) => self.slides.setting(),
            (METHOD, Show::Sweep) => self.uses_sides.setting(),
            (SPEED, Show::Walk) => Some(format!("{} a tick", num(self.walk.speed))),
            (SPEED, Show::Race) => Some(format!("{} m/s", num(self.race.speed))),
            (FPS, Show::Race) => Some(format!("{} (bottom)", self.race.fps[1])),
            _ => None,
        }
    }

    fn shared_facts(&self) -> Facts {
        Facts::new().text("view", self.show.name())
    }

    fn arrangement(&self) -> Arrangement {
        Arrangement::new()
            .switch("view", &self.show)
            .switch("response", &self.slides)
            .switch("method", &self.uses_sides)
            .segment("path", self.one_move.sweep.path)
            .point("player", self.walk.sweep.path.start)
            .number("speed", self.walk.speed)
            .number("race.speed", self.race.speed)
            .number("race.bottom_fps", self.race.fps[1])
            .point("cross.to", self.cross.end)
            .point("cross.point", self.cross.point)
    }
}
