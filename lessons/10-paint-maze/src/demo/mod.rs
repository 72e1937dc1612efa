//! The demo: an invisible maze, revealed by paint. The idea comes from Amazeballs, by
//! Turnaround Games.

mod game;
mod levels;
mod maze;
mod picture;
mod way_out;

use maze::Maze;

use crate::wrong;
use canvas::{Canvas, Segment, Vec2, vec2};
use game::{Game, Rules};
use player::{About, Control, Facts, Input, Lesson, Panel, Puzzle, Scene, SceneError, Switch};
use player::{Arrangement, TICK, num, pair};
use segment_sweep::nearest_hit;
use std::rc::Rc;
use way_out::can_reach;

const WALLED_OFF: &str = "Warning: this level's walls cut the exit off from the start.";
const WALLS: Control = Control::switch('W', "walls");
const AIM: Control = Control::dial('A', "aim");
const LEVEL: Control = Control::dial('V', "level");
/// The aim dial turns by 15°.
const NOTCH: Vec2 = vec2(0.965_925_8, 0.258_819_04);
/// Longer than the world's diagonal.
const RANGE: f32 = 1000.0;
/// Splats closer than this look like one, as at a joint, so they do not solve the puzzle.
const SAME_SPOT: f32 = 1.0;

#[derive(Clone, PartialEq)]
pub struct Demo {
    levels: Rc<[Maze]>,
    level: usize,
    game: Game,
    rules: Rules,
    x_ray: Switch<bool>,
    /// A drawn level may have its exit walled off. It can still be played, under a warning.
    has_way_out: bool,
    /// A puzzle is about aiming, so it has no exit.
    is_puzzle: bool,
    /// The shots and ticks that each finished level took.
    scores: Vec<Option<(usize, usize)>>,
}

impl Demo {
    fn maze(&self) -> &Maze {
        &self.levels[self.level]
    }

    fn start(&mut self, level: usize) {
        self.level = level;
        self.game = Game::new(self.maze(), self.game.aim, self.is_puzzle);
        self.has_way_out =
            self.is_puzzle || can_reach(self.maze().start, self.maze().exit, &self.maze().walls);
    }

    fn has_won(&self) -> bool {
        self.game.is_out && self.scores.iter().all(Option::is_some)
    }

    fn line_of_fire(&self) -> Segment {
        Segment::new(self.game.player, self.game.player + self.game.aim * RANGE)
    }

    fn is_blocked(&self) -> bool {
        nearest_hit(self.game.step, &self.maze().walls).is_some()
    }

    fn result(&self) -> [String; 3] {
        if self.has_won() {
            let total = self
                .scores
                .iter()
                .flatten()
                .fold((0, 0), |sum, score| (sum.0 + score.0, sum.1 + score.1));
            return [
                "YOU WIN!".into(),
                format!("In all: {}", score(total)),
                "Click or press Space to play again".into(),
            ];
        }
        let this = score((self.game.shots, self.game.ticks));
        [format!("Level {} done", self.level + 1), this, "Click or press Space for the next".into()]
    }
}

fn score((shots, ticks): (usize, usize)) -> String {
    format!("{shots} {}, {:.1} s", if shots == 1 { "shot" } else { "shots" }, ticks as f32 * TICK)
}

impl Lesson for Demo {
    fn about() -> About {
        About {
            title: "The paint maze",
            hint: "Find the exit. The arrow keys walk, and Space fires paint ahead. \
                   Or click to fire, and hold the button to walk that way.",
            scene: include_str!("../../scene.toml"),
            controls: &[WALLS, AIM, LEVEL],
        }
    }

    fn new(scene: &Scene) -> Result<Demo, SceneError> {
        let levels: Rc<[Maze]> = levels::read(scene.get("levels")?)?.into();
        let level = scene.get("level")?.whole(1, levels.len())? - 1;
        let aim = scene.get("aim")?.point()?.normalize_or(Vec2::X);
        let is_puzzle = scene.maybe("puzzle").map_or(Ok(false), Scene::flag)?;
        let mut demo = Demo {
            level,
            game: Game::new(&levels[level], aim, is_puzzle),
            has_way_out: true,
            is_puzzle,
            rules: Rules {
                walk_speed: scene.get("walk_speed")?.number(0.1, 20.0)?,
                paint_speed: scene.get("paint_speed")?.number(5.0, 100_000.0)?,
                burst: scene.get("burst")?.whole(1, 30)?,
                spread: scene.get("spread")?.number(0.0, 10.0)?,
            },
            x_ray: Switch::read(scene.get("walls")?, &[("invisible", false), ("shown", true)])?,
            scores: vec![None; levels.len()],
            levels,
        };
        demo.start(level);
        if let Some(position) = scene.maybe("position") {
            demo.game.place(levels::position(position, demo.maze())?);
        }
        Ok(demo)
    }

    fn update(&mut self, input: &Input) {
        self.x_ray.turn(input.turn(WALLS));
        if input.turn(LEVEL) != 0 {
            self.start(
                (self.level as i32 + input.turn(LEVEL)).rem_euclid(self.levels.len() as i32)
                    as usize,
            );
        }
        let notch = NOTCH * vec2(1.0, input.turn(AIM).signum() as f32);
        for _ in 0..input.turn(AIM).abs() {
            self.game.aim = notch.rotate(self.game.aim).normalize();
        }
        if !self.game.is_out {
            self.game.update(input, &self.levels[self.level], self.rules);
            if self.game.is_out {
                self.scores[self.level] = Some((self.game.shots, self.game.ticks));
            }
        } else if input.pressed {
            if self.has_won() {
                self.scores.fill(None);
            }
            self.start(self.scores.iter().position(Option::is_none).unwrap_or(0));
        }
    }

    fn setting(&self, control: Control) -> Option<String> {
        match control {
            WALLS => self.x_ray.setting(),
            AIM => Some(pair(self.game.aim)),
            _ => (self.levels.len() > 1)
                .then(|| format!("{} of {}", self.level + 1, self.levels.len())),
        }
    }

    fn draw(&self, canvas: &mut Canvas, reveal: bool) {
        let (game, maze, aim) = (&self.game, self.maze(), self.line_of_fire());
        let x_ray = self.x_ray.now() || game.is_out || self.is_puzzle;
        picture::level(canvas, game, maze, x_ray);
        if self.is_puzzle {
            picture::puzzle(canvas, maze, aim, reveal);
        } else if x_ray && reveal {
            picture::sweeps(canvas, maze, [aim, game.step]);
        } else if !x_ray && game.ticks == 0 {
            picture::welcome(canvas, game.player);
        }
        picture::player(canvas, game);
        if self.game.is_out {
            picture::notice(canvas, &self.result());
        }
    }

    fn working(&self, panel: &mut Panel) {
        let game = &self.game;
        match (self.has_won(), game.is_out) {
            (true, _) => panel.verdict("YOU WIN", true),
            (_, true) => panel.verdict("OUT!", true),
            _ if !self.has_way_out => panel.verdict("NO WAY OUT", false),
            _ => panel.verdict("FIND THE EXIT", false),
        }
        if !self.has_way_out {
            panel.line(WALLED_OFF);
        }
        panel.heading("Shots and time");
        for level in (0..self.levels.len()).skip(self.level.saturating_sub(5)).take(6) {
            let result = if level == self.level {
                Some((game.shots, game.ticks))
            } else {
                self.scores[level]
            };
            let result = result.map_or("-".to_string(), score);
            match level == self.level && panel.reveals() {
                true => panel.test(format!("level {}", level + 1), result, true),
                false => panel.value(format!("level {}", level + 1), result),
            }
        }
        panel.heading(format!("This tick, against {} walls", self.maze().walls.len()));
        panel.test(
            "does the step touch one?",
            if self.is_blocked() { "yes" } else { "no" },
            self.is_blocked(),
        );
        panel.value("paintballs swept", game.paintballs.len().to_string());
        if let Some(splat) = game.splats.back() {
            panel.answer(format!("last splat = {}", pair(splat.at)));
        }
    }

    fn words(&self) -> String {
        let game = &self.game;
        if game.is_out {
            return self.result().join(". ").replace("!.", "!") + ".";
        }
        let places = format!(
            "You are at {} and the exit is at {}",
            pair(game.player.round()),
            pair(self.maze().exit.round())
        );
        let wall = if self.is_blocked() { " A wall is in the way." } else { "" };
        let paint = game.splats.back().map(|splat| {
            format!(" The last paint landed {} away.", num(splat.at.distance(game.player).round()))
        });
        let warning = if self.has_way_out { String::new() } else { format!(" {WALLED_OFF}") };
        format!("Level {}. {places}.{wall}{}{warning}", self.level + 1, paint.unwrap_or_default())
    }

    fn facts(&self) -> Facts {
        let ends = |wall: &Segment| Facts::new().point("start", wall.start).point("end", wall.end);
        Facts::new()
            .count("level", self.level + 1)
            .point("player", self.game.player)
            .point("exit", self.maze().exit)
            .count("shots", self.game.shots)
            .count("ticks", self.game.ticks)
            .count("splats", self.game.splats.len())
            .point("last_splat", self.game.splats.back().map(|splat| splat.at))
            .flag("out", self.game.is_out)
            .flag("won", self.has_won())
            .list("walls", self.maze().walls.iter().filter(|_| self.x_ray.now()).map(ends))
    }

    fn puzzle(&self) -> Option<Puzzle> {
        let (path, walls) = (self.line_of_fire(), &self.maze().walls);
        let times = wrong::first_listed(path, walls).zip(nearest_hit(path, walls));
        let is_far = times.is_some_and(|(time, hit)| (time - hit.time) * RANGE > SAME_SPOT);
        Some(Puzzle {
            test: "\"Loop over the walls, and splat on the first one that the shot touches.\" Aim to fool it.",
            claim: if is_far { "a far wall" } else { "nearest wall" },
            truth: "nearest wall",
            why: "The shot crosses two walls, and the far one comes earlier in the list.",
        })
    }

    fn puzzle_hint(&self) -> Option<&'static str> {
        Some(
            "Aim with the mouse, so that the wrong test's paint lands on the wrong wall. \
             A turns the aim. The arrow keys walk.",
        )
    }

    fn arrangement(&self) -> Arrangement {
        Arrangement::new()
            .switch("walls", &self.x_ray)
            .point("aim", self.game.aim)
            .number("level", (self.level + 1) as f32)
            .point("position", self.game.player)
    }

    fn bytes(&self) -> usize {
        32 * (self.game.splats.len() + self.game.paintballs.len())
    }
}
