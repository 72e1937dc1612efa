//! A small level that shows one fault, and its cure.

use super::level::{Level, Pace, Pad};
use crate::{BodyRules, Trigger, step_body_with, wrong};
use canvas::colour::{GREEN, GREY, INK, ORANGE, PURPLE, YELLOW};
use canvas::{Canvas, Rect, Vec2, vec2};
use player::{Facts, Input, Panel, Scene, SceneError, View, WORLD, num, pair};

/// The faint boxes show this many ticks, with one box for every few.
const FORECAST: usize = 120;
const TICKS_A_BOX: usize = 10;
/// News stays for this many ticks, which is long enough to read it.
const NEWS_LASTS: usize = 90;

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    Slope,
    Crest,
    Steep,
    Kerb,
    Shelf,
    Lift,
    Press,
    Bell,
    Gate,
}

impl Fault {
    pub const ALL: [(&str, Fault); 9] = [
        ("slope", Fault::Slope),
        ("crest", Fault::Crest),
        ("steep", Fault::Steep),
        ("kerb", Fault::Kerb),
        ("shelf", Fault::Shelf),
        ("lift", Fault::Lift),
        ("press", Fault::Press),
        ("bell", Fault::Bell),
        ("gate", Fault::Gate),
    ];

    /// The method without the cure, and with it.
    fn methods(self) -> [&'static str; 2] {
        match self {
            Fault::Slope => ["Slide along the ground.", "Keep x, and let the slope choose y."],
            Fault::Crest => ["Wait for gravity.", "After each move, look down for ground."],
            Fault::Steep => ["All that faces up is ground.", "Over 50° is a wall."],
            Fault::Kerb => ["Stop at every wall.", "Try up, along and down."],
            Fault::Shelf => ["Every side blocks.", "Only the top blocks. Down drops through."],
            Fault::Lift => ["Ignore the ground's motion.", "Move with the ground first."],
            Fault::Press => ["Take the shortest push out.", "Sweep each push. No room is a crush."],
            Fault::Bell => ["Ring while they overlap.", "Ring when the hero enters."],
            Fault::Gate => ["The hero meets every layer.", "The hero meets only layer 1."],
        }
    }
}

/// All that changes as the yard is played.
#[derive(Clone, PartialEq)]
struct Play {
    level: Level,
    body: Rect,
    fall: f32,
    ground: Option<usize>,
    /// The ground's normal, while it stands.
    normal: Option<Vec2>,
    moved: Vec2,
    bell: Option<Trigger>,
    rings: usize,
    /// The last thing worth telling.
    news: &'static str,
    /// The ticks since then.
    news_age: usize,
    is_over: bool,
}

impl Play {
    fn tell(&mut self, news: &'static str) {
        (self.news, self.news_age) = (news, 0);
    }
}

#[derive(Clone, PartialEq)]
pub struct Yard {
    fault: Fault,
    is_cured: bool,
    pace: Pace,
    start: Play,
    play: Play,
    pad: Pad,
    /// The keys that the forecast holds, and the body after each tick with whether it stands.
    keys: Vec2,
    forecast: Vec<(Rect, bool)>,
}

impl Yard {
    pub fn read(scene: &Scene, fault: Fault, pace: Pace) -> Result<Yard, SceneError> {
        let feet = scene.get("feet")?.point()?;
        let (level, body) =
            (Level::read(scene)?, Rect::new(feet.x - 12.0, feet.y - 32.0, 24.0, 32.0));
        let first = crate::step_body(body, Vec2::ZERO, Some(0), &level.solids);
        let start = Play {
            level,
            // The plain sweep needs a start that is clear of the ground.
            body: if fault == Fault::Slope { body.shifted(vec2(0.0, -0.02)) } else { body },
            fall: 0.0,
            ground: first.ground,
            normal: first.ground.map(|_| first.normal),
            moved: Vec2::ZERO,
            bell: scene.maybe("area").map(Scene::rect).transpose()?.map(Trigger::new),
            rings: 0,
            news: "",
            news_age: 0,
            is_over: false,
        };
        let keys = scene.get("keys")?.point()?.clamp(Vec2::NEG_ONE, Vec2::ONE);
        let (play, pad, forecast) = (start.clone(), Pad::default(), Vec::new());
        Ok(Yard { fault, is_cured: false, pace, start, play, pad, keys, forecast })
    }

    pub fn restart(&mut self, is_cured: bool) {
        self.is_cured = is_cured;
        self.play = self.start.clone();
        self.forecast = (0..FORECAST).map(|_| self.tick(self.keys)).collect();
        self.play = self.start.clone();
    }

    pub fn update(&mut self, input: &Input) {
        let keys = self.pad.read(input, self.play.body);
        if self.play.is_over && keys != Vec2::ZERO {
            self.play = self.start.clone();
        }
        self.tick(keys);
    }

    fn has(&self, fault: Fault) -> bool {
        self.fault == fault && !self.is_cured
    }

    fn rules(&self, keys: Vec2) -> BodyRules {
        let mut rules = BodyRules::default();
        rules.max_slope = if self.has(Fault::Steep) { 100.0 } else { rules.max_slope };
        rules.max_step = if self.has(Fault::Kerb) { 0.0 } else { rules.max_step };
        rules.sticks = !self.has(Fault::Crest);
        rules.rides = !self.has(Fault::Lift);
        rules.drops = keys.y > 0.0;
        rules.layers = if self.has(Fault::Gate) { rules.layers } else { 1 };
        rules
    }

    /// Returns the body, and whether it stands.
    fn tick(&mut self, keys: Vec2) -> (Rect, bool) {
        if !self.play.is_over {
            self.play.news_age += 1;
            if self.play.news_age > NEWS_LASTS {
                self.play.tell("");
            }
            let (before, stood) = (self.play.body, self.play.normal.is_some());
            let jumps = stood && keys.y < 0.0;
            self.play.fall =
                if jumps { -self.pace.jump } else { self.play.fall + self.pace.gravity };
            self.move_hero(keys);
            let rings_all_the_time = self.has(Fault::Bell);
            let play = &mut self.play;
            play.moved = play.body.min - before.min;
            if play.normal.is_some() {
                play.fall = 0.0;
            } else if stood && !jumps {
                play.tell("It has left the ground without a jump.");
            }
            if let Some(bell) = &mut play.bell {
                let entered = bell.update(before, play.body).entered;
                play.rings +=
                    usize::from(if rings_all_the_time { bell.is_inside } else { entered });
            }
            if play.body.max.y > WORLD.max.y {
                (play.news, play.is_over) = ("It has fallen out of the world.", true);
            }
        }
        (self.play.body, self.play.normal.is_some())
    }

    fn move_hero(&mut self, keys: Vec2) {
        let (motion, rules) = (vec2(keys.x * self.pace.run, self.play.fall), self.rules(keys));
        let [slides, pushes, blocks] =
            [Fault::Slope, Fault::Press, Fault::Shelf].map(|it| self.has(it));
        let play = &mut self.play;
        if slides || pushes {
            play.level.advance();
            let method = if slides { wrong::slide } else { wrong::push_out };
            play.normal = method(&mut play.body, motion, &play.level.solids);
            return;
        }
        let mut solids = play.level.solids.clone();
        solids.iter_mut().for_each(|solid| solid.one_way &= !blocks);
        let step = step_body_with(play.body, motion, play.ground, &solids, rules);
        play.level.advance();
        (play.body, play.ground) = (step.body, step.ground);
        play.normal = step.ground.map(|_| step.normal);
        if step.crushed {
            (play.news, play.is_over) = ("It has been crushed.", true);
        } else if step.ceiling.is_some() {
            play.tell("It has hit its head.");
            play.fall = play.fall.max(0.0);
        } else if step.wall.is_some() {
            play.tell("It has met a wall.");
        }
    }

    fn state(&self) -> &'static str {
        match self.play.normal {
            _ if self.play.is_over => "stopped",
            Some(_) if self.play.moved.length() < 0.001 => "standing still",
            Some(_) => "on the ground",
            None => "in the air",
        }
    }
}

impl View for Yard {
    fn draw(&self, canvas: &mut Canvas, reveal: bool) {
        let play = &self.play;
        if let Some(bell) = play.bell {
            canvas.fill_rect(bell.area, YELLOW.faded(if bell.is_inside { 0.7 } else { 0.3 }));
            canvas.label(vec2(bell.area.center().x, bell.area.min.y), Vec2::NEG_Y, "bell", INK);
        }
        play.level.draw(canvas);
        for solid in play.level.solids.iter().filter(|it| it.motion != Vec2::ZERO) {
            let middle = solid.corners.iter().sum::<Vec2>() / solid.corners.len() as f32;
            let way = solid.motion.normalize_or_zero();
            canvas.arrow(middle, middle + way * 80.0, 2.5, PURPLE);
        }
        for (tick, &(body, stands)) in self.forecast.iter().enumerate().filter(|_| reveal) {
            if (tick + 1) % TICKS_A_BOX == 0 {
                canvas.rect(body, false, if stands { ORANGE } else { PURPLE }.faded(0.35));
            }
            canvas.dot(body.center(), 1.2, if stands { GREY } else { PURPLE });
        }
        canvas.fill_rect(play.body, ORANGE);
        if let Some(normal) = play.normal.filter(|_| reveal) {
            canvas.arrow(play.body.center(), play.body.center() + normal * 50.0, 2.5, GREEN);
        }
    }

    fn working(&self, panel: &mut Panel) {
        let play = &self.play;
        panel.verdict(self.state().to_uppercase(), play.normal.is_some());
        panel.heading(if self.is_cured { "The cure" } else { "The fault" });
        panel.line(self.fault.methods()[usize::from(self.is_cured)]);
        panel.heading("In this tick");
        panel.value("a run is", num(self.pace.run));
        panel.test("it moved", pair(play.moved), false);
        panel.test("the normal is", play.normal.map_or("none".into(), pair), false);
        if play.bell.is_some() {
            panel.test("rings so far", play.rings.to_string(), true);
        }
        panel.line("");
        panel.answer(play.news);
        if play.is_over {
            panel.answer("An arrow key starts again.");
        }
    }

    fn words(&self) -> String {
        let play = &self.play;
        let rings = match play.rings {
            0 => "",
            1 => "The bell has rung once.",
            _ => "The bell has rung again and again.",
        };
        let feet = pair(vec2(play.body.center().x, play.body.max.y).round());
        let words =
            format!("The hero's feet are at {feet}, {}. {} {rings}", self.state(), play.news);
        words.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn facts(&self, shared: Facts) -> Facts {
        let play = &self.play;
        shared
            .flag("cured", self.is_cured)
            .point("feet", vec2(play.body.center().x, play.body.max.y))
            .point("moved", play.moved)
            .point("normal", play.normal)
            .count("rings", play.rings)
            .text("news", play.news)
    }
}
