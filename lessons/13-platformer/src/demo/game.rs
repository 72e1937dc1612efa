//! The game: over the hill, across the pit, under the press and up to the flag.

use super::level::{Level, Pace, Pad};
use crate::{BodyRules, Trigger, step_body_with};
use canvas::colour::{GREEN, INK, ORANGE, PAPER, YELLOW};
use canvas::{Canvas, Circle, Rect, Vec2, vec2};
use player::{Facts, Input, Panel, Scene, SceneError, View, WORLD, pair};

const SIZE: Vec2 = vec2(16.0, 24.0);

#[derive(Clone, PartialEq)]
pub struct Game {
    level: Level,
    pace: Pace,
    pad: Pad,
    hero: Rect,
    velocity: Vec2,
    ground: Option<usize>,
    /// How many ticks late or early a jump may be.
    grace: usize,
    since_ground: usize,
    since_press: usize,
    was_up: bool,
    coins: Vec<Trigger>,
    all_coins: usize,
    flags: Vec<Trigger>,
    /// The furthest flag that it has reached, where it starts again. The last is the goal.
    reached: usize,
    falls: usize,
}

fn standing_at(feet: Vec2) -> Rect {
    Rect::around(feet - vec2(0.0, SIZE.y / 2.0), SIZE)
}

impl Game {
    pub fn read(scene: &Scene, pace: Pace) -> Result<Game, SceneError> {
        let list = scene.get("flags")?;
        let flags: Vec<Trigger> =
            list.each(Scene::point)?.into_iter().map(standing_at).map(Trigger::new).collect();
        if flags.len() < 2 {
            return Err(list.error("needs at least two flags: the start and the goal"));
        }
        let coins = scene.get("coins")?.each(Scene::point)?;
        Ok(Game {
            level: Level::read(scene)?,
            pace,
            pad: Pad::default(),
            hero: flags[0].area,
            velocity: Vec2::ZERO,
            ground: None,
            grace: scene.get("grace")?.whole(0, 60)?,
            since_ground: usize::MAX,
            since_press: usize::MAX,
            was_up: false,
            coins: coins
                .iter()
                .map(|&at| Trigger::new(Rect::around(at, Vec2::splat(14.0))))
                .collect(),
            all_coins: coins.len(),
            flags,
            reached: 0,
            falls: 0,
        })
    }

    pub fn update(&mut self, input: &Input) {
        let (keys, before) = (self.pad.read(input, self.hero), self.hero);
        self.steer(keys);
        let mut rules = BodyRules::default();
        rules.drops = keys.y > 0.0;
        let step = step_body_with(before, self.velocity, self.ground, &self.level.solids, rules);
        self.level.advance();
        (self.hero, self.ground) = (step.body, step.ground);
        if step.ground.is_some() || (step.ceiling.is_some() && self.velocity.y < 0.0) {
            self.velocity.y = 0.0;
        }
        self.coins.retain_mut(|coin| !coin.update(before, step.body).entered);
        for (number, flag) in self.flags.iter_mut().enumerate() {
            if flag.update(before, step.body).entered {
                self.reached = self.reached.max(number);
            }
        }
        if step.crushed || self.hero.min.y > WORLD.max.y {
            (self.hero, self.velocity) = (self.flags[self.reached].area, Vec2::ZERO);
            self.falls += 1;
        }
    }

    fn steer(&mut self, keys: Vec2) {
        let is_up = keys.y < 0.0;
        let count = |ticks: usize, is_now| if is_now { 0 } else { ticks.saturating_add(1) };
        self.since_ground = count(self.since_ground, self.ground.is_some());
        self.since_press = count(self.since_press, is_up && !self.was_up);
        self.was_up = is_up;
        self.velocity.x += (keys.x * self.pace.run - self.velocity.x).clamp(-0.5, 0.5);
        self.velocity.y += self.pace.gravity;
        if self.since_ground <= self.grace && self.since_press <= self.grace {
            self.velocity.y = -self.pace.jump;
            (self.since_ground, self.since_press) = (usize::MAX, usize::MAX);
        }
        if !is_up {
            self.velocity.y = self.velocity.y.max(-self.pace.jump / 2.0);
        }
    }

    fn has_won(&self) -> bool {
        self.reached + 1 == self.flags.len()
    }

    fn score(&self) -> String {
        format!("{} of {}", self.all_coins - self.coins.len(), self.all_coins)
    }
}

impl View for Game {
    fn hint(&self) -> Option<&'static str> {
        Some(
            "Left and Right run, Up jumps and Down drops. Or hold the mouse beside, above or \
             below the hero. Reach the flag at the top.",
        )
    }

    fn draw(&self, canvas: &mut Canvas, _: bool) {
        canvas.clear(PAPER);
        self.level.draw(canvas);
        for coin in &self.coins {
            canvas.fill_circle(Circle::new(coin.area.center(), 7.0), YELLOW);
        }
        for (number, flag) in self.flags.iter().enumerate() {
            let top = flag.area.min - vec2(0.0, 10.0);
            canvas.line(top, top + vec2(0.0, 34.0), 2.0, INK);
            let cloth = [top, top + vec2(20.0, 7.0), top + vec2(0.0, 14.0)];
            canvas.polygon(&cloth, number <= self.reached, GREEN);
        }
        canvas.fill_rect(self.hero, ORANGE);
        for side in [-3.0, 3.0] {
            let look = self.velocity.x.clamp(-3.0, 3.0);
            canvas
                .fill_circle(Circle::new(self.hero.center() + vec2(side + look, -5.0), 1.5), PAPER);
        }
        if self.has_won() {
            canvas.label(vec2(320.0, 24.0), Vec2::ZERO, "You made it!", GREEN);
        }
    }

    fn working(&self, panel: &mut Panel) {
        panel.verdict(if self.has_won() { "YOU MADE IT" } else { "CLIMBING" }, self.has_won());
        panel.value("coins", self.score());
        panel.value("fresh starts", self.falls.to_string());
        panel.heading("In this tick");
        panel.value("velocity", pair(self.velocity));
        panel.value("ground", self.ground.map_or("none".into(), |it| format!("solid {it}")));
        panel.heading(format!("It jumps if both are {} or less", self.grace));
        let ticks = |count: usize| if count > 99 { "many".into() } else { count.to_string() };
        panel.value("ticks since it stood", ticks(self.since_ground));
        panel.value("ticks since Up went down", ticks(self.since_press));
    }

    fn words(&self) -> String {
        let won = if self.has_won() { " You made it!" } else { "" };
        format!(
            "The hero is at {}, with {} coins.{won}",
            pair(self.hero.center().round()),
            self.score()
        )
    }

    fn facts(&self, shared: Facts) -> Facts {
        let counts =
            shared.count("coins", self.all_coins - self.coins.len()).count("falls", self.falls);
        counts
            .point("hero", self.hero.center())
            .flag("stands", self.ground.is_some())
            .flag("won", self.has_won())
    }
}
