//! The demo: two masks by pixels and by rows, a normal, an outline, and ground to blow holes in.

mod game;
mod normal;
mod outline;
mod pair;
mod picture;
mod pixels;
mod rows;

use pair::Pair;
use player::{About, Arrangement, Control, Facts, File, Input, Scene, SceneError};
use player::{Switch, View, Views};

const VIEW: Control = Control::switch('V', "view");
const ROW: Control = Control::dial('S', "row");
const SLACK: Control = Control::dial('D', "slack");

#[derive(Clone, Copy, PartialEq)]
enum Show {
    Pixels,
    Rows,
    Normal,
    Outline,
    Game,
}

#[derive(Clone, PartialEq)]
pub struct Demo {
    show: Switch<Show>,
    pixels: pixels::Pixels,
    rows: rows::Rows,
    normal: normal::Normal,
    outline: outline::Outline,
    game: game::Game,
}

impl Demo {
    fn share(&mut self) {
        self.rows.pair = self.pixels.pair.clone();
        self.normal.pair = self.pixels.pair.clone();
        self.rows.turn(0);
    }
}

impl Views for Demo {
    fn about() -> About {
        About {
            title: "Sprites",
            hint: "Move the orange sprite with the mouse or the arrow keys. S shows its next row. \
                   V goes on to the next view.",
            scene: include_str!("../../scene.toml"),
            controls: &[VIEW, ROW, SLACK],
        }
    }

    fn new(scene: &Scene) -> Result<Demo, SceneError> {
        let views = [
            ("pixels", Show::Pixels),
            ("rows", Show::Rows),
            ("normal", Show::Normal),
            ("outline", Show::Outline),
            ("game", Show::Game),
        ];
        let pair = Pair::read(scene)?;
        let row = scene.get("row")?.whole(0, pair.mover.height() - 1)?;
        Ok(Demo {
            show: Switch::read(scene.get("view")?, &views)?,
            rows: rows::Rows { pair: pair.clone(), row },
            normal: normal::Normal { pair: pair.clone() },
            outline: outline::Outline::read(scene, pair.clone())?,
            game: game::Game::read(scene.get("game")?)?,
            pixels: pixels::Pixels { pair },
        })
    }

    fn opens(&self) -> Option<&'static str> {
        (self.show.now() != Show::Game).then_some("a PNG")
    }

    /// The newest is the ground, and the last good one before it is the mover.
    fn open(&mut self, files: &[File]) -> Result<(), String> {
        let Some((newest, earlier)) = files.split_first() else { return Ok(()) };
        let ground = picture::read(newest)?;
        let mover = earlier.iter().find_map(|file| picture::read(file).ok());
        self.pixels.pair.replace(ground, mover);
        self.outline.replace(self.pixels.pair.clone());
        self.share();
        Ok(())
    }

    fn update(&mut self, input: &Input) {
        self.show.turn(input.turn(VIEW));
        match self.show.now() {
            Show::Outline => self.outline.update(input),
            Show::Game => self.game.update(input),
            _ => {
                self.pixels.pair.steer(input);
                self.share();
                self.rows.turn(input.turn(ROW));
            }
        }
    }

    fn view(&self) -> &dyn View {
        match self.show.now() {
            Show::Pixels => &self.pixels,
            Show::Rows => &self.rows,
            Show::Normal => &self.normal,
            Show::Outline => &self.outline,
            Show::Game => &self.game,
        }
    }

    fn setting(&self, control: Control) -> Option<String> {
        match (control, self.show.now()) {
            (VIEW, _) => self.show.setting(),
            (ROW, Show::Rows) => Some(self.rows.row.to_string()),
            (SLACK, Show::Outline) => Some(self.outline.slack.to_string()),
            _ => None,
        }
    }

    fn shared_facts(&self) -> Facts {
        Facts::new().text("view", self.show.name())
    }

    fn arrangement(&self) -> Arrangement {
        let keys = Arrangement::new().switch("view", &self.show);
        // A link cannot hold the reader's pictures, so places on them would mean nothing.
        if self.pixels.pair.is_own {
            return keys;
        }
        keys.point("at", self.pixels.pair.place())
            .number("row", self.rows.row as f32)
            .number("slack", self.outline.slack)
            .segment("path", self.outline.path())
    }
}
