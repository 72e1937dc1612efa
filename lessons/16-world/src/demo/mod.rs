//! The demo: a level from Tiled to run about in, a world to ask, and an outline to cut up.

mod ask;
mod level;
mod map;
mod pieces;

use player::{
    About, Arrangement, Control, Facts, File, Input, Scene, SceneError, Switch, View, Views,
};

const VIEW: Control = Control::switch('V', "view");
const LAYER: Control = Control::switch('Y', "layer");
const SOLID: Control = Control::switch('X', "solid");
const ONLY: Control = Control::switch('O', "only");
const SNIP: Control = Control::dial('S', "snip");

#[derive(Clone, Copy, PartialEq)]
enum Show {
    Level,
    Ask,
    Pieces,
}

#[derive(Clone, PartialEq)]
pub struct Demo {
    show: Switch<Show>,
    level: level::Run,
    ask: ask::Ask,
    pieces: pieces::Pieces,
}

impl Views for Demo {
    fn about() -> About {
        About {
            title: "One world",
            hint: "Left and Right run. Up jumps. Click to move the hero. Y picks a layer. X ticks it. \
                   V goes on to the next view.",
            scene: include_str!("../../scene.toml"),
            controls: &[VIEW, LAYER, SOLID, ONLY, SNIP],
        }
    }

    fn new(scene: &Scene) -> Result<Demo, SceneError> {
        let views = [("level", Show::Level), ("ask", Show::Ask), ("pieces", Show::Pieces)];
        let is_puzzle = scene.maybe("puzzle").map_or(Ok(false), Scene::flag)?;
        Ok(Demo {
            show: Switch::read(scene.get("view")?, &views)?,
            level: level::Run::new(map::Map::ours(scene.get("solid_layers")?)?),
            ask: ask::Ask::read(scene.get("ask")?)?,
            pieces: pieces::Pieces::read(scene.get("pieces")?, is_puzzle)?,
        })
    }

    fn update(&mut self, input: &Input) {
        self.show.turn(input.turn(VIEW));
        match self.show.now() {
            Show::Level => self.level.update(input),
            Show::Ask => self.ask.update(input),
            Show::Pieces => self.pieces.update(input),
        }
    }

    fn view(&self) -> &dyn View {
        match self.show.now() {
            Show::Level => &self.level,
            Show::Ask => &self.ask,
            Show::Pieces => &self.pieces,
        }
    }

    fn setting(&self, control: Control) -> Option<String> {
        match (control, self.show.now()) {
            (VIEW, _) => self.show.setting(),
            (LAYER, Show::Level) => self.level.layer().map(level::short),
            (SOLID, Show::Level) => {
                self.level.layer().map(|it| yes_or_no(self.level.map.is_ticked(it)).into())
            }
            (ONLY, Show::Ask) => self.ask.only.setting(),
            (SNIP, Show::Pieces) if !self.pieces.is_puzzle => Some(self.pieces.snips.to_string()),
            _ => None,
        }
    }

    fn shared_facts(&self) -> Facts {
        Facts::new().text("view", self.show.name())
    }

    fn arrangement(&self) -> Arrangement {
        let keys = Arrangement::new()
            .switch("view", &self.show)
            .rect("ask.box", self.ask.rect)
            .switch("ask.only", &self.ask.only)
            .polygon("pieces.outline", &self.pieces.outline)
            .number("pieces.snips", self.pieces.snips as f32);
        // A link cannot hold the reader's own map, so it must not name that map's layers.
        match self.level.map.is_ours() {
            true => keys.toml("solid_layers", format!("{:?}", self.level.map.ticked)),
            false => keys,
        }
    }

    fn opens(&self) -> Option<&'static str> {
        (self.show.now() == Show::Level).then_some("a map and its tilesets")
    }

    fn open(&mut self, files: &[File]) -> Result<(), String> {
        self.level = level::Run::new(map::Map::theirs(files)?);
        Ok(())
    }
}

fn yes_or_no(yes: bool) -> &'static str {
    if yes { "yes" } else { "no" }
}

/// Solids' numbers, for the panel.
fn listed(numbers: &[usize]) -> String {
    match numbers.len() {
        0 => "none".into(),
        1..=3 => numbers.iter().map(usize::to_string).collect::<Vec<String>>().join(", "),
        count => format!("{count} solids"),
    }
}
