//! Breakout, which needs to know which brick was hit, and a paddle that cannot swallow the ball.

use crate::{Ball, Impact, Struck, move_balls};
use canvas::colour::{BLUE, GREEN, GREY, ORANGE, PURPLE};
use canvas::{Canvas, Circle, Rect, Vec2, vec2};
use collide::World;
use player::{Facts, Input, Panel, Scene, SceneError, View, num, pair};
use pong_mixed::circle_box_contact;

const WALLS: [Rect; 3] = [
    Rect::new(0.0, 0.0, 640.0, 20.0),
    Rect::new(0.0, 0.0, 20.0, 480.0),
    Rect::new(620.0, 0.0, 20.0, 480.0),
];
const PADDLE: Rect = Rect::new(270.0, 430.0, 100.0, 20.0);
/// A ball that is deeper than this in the paddle is not there by rounding.
const SWALLOWED: f32 = 1.0;

#[derive(Clone, PartialEq)]
pub struct Breakout {
    speed: f32,
    paddle_speed: f32,
    rows: usize,
    first_ball: Circle,
    ball: Ball,
    served: bool,
    paddle: Rect,
    /// The x that the mouse has sent the paddle to.
    goal: Option<f32>,
    bricks: Vec<Rect>,
    last: Option<(&'static str, usize, Impact)>,
    lost: usize,
    swallowed: bool,
}

impl Breakout {
    pub fn read(scene: &Scene) -> Result<Breakout, SceneError> {
        let first_ball = scene.get("ball")?.circle()?;
        let mut game = Breakout {
            speed: scene.get("speed")?.number(0.0, 2000.0)?,
            paddle_speed: scene.get("paddle_speed")?.number(0.0, 2000.0)?,
            rows: scene.get("rows")?.whole(1, 8)?,
            first_ball,
            ball: Ball { circle: first_ball, velocity: Vec2::ZERO, mass: 1.0 },
            served: false,
            paddle: PADDLE,
            goal: None,
            bricks: Vec::new(),
            last: None,
            lost: 0,
            swallowed: false,
        };
        game.restart();
        Ok(game)
    }

    pub fn restart(&mut self) {
        let corner = |at: usize| vec2(20.0 + 75.0 * (at % 8) as f32, 80.0 + 25.0 * (at / 8) as f32);
        let brick = |at: usize| Rect { min: corner(at), max: corner(at) + vec2(75.0, 25.0) };
        self.bricks = (0..8 * self.rows).map(brick).collect();
        (self.ball.circle, self.ball.velocity, self.served) = (self.first_ball, Vec2::ZERO, false);
        (self.paddle, self.goal, self.last) = (PADDLE, None, None);
        (self.lost, self.swallowed) = (0, false);
    }

    pub fn update(&mut self, input: &Input, swept: bool) {
        if self.bricks.is_empty() {
            return if input.pressed {
                self.restart()
            };
        }
        self.goal = input.mouse.map(|at| at.x).or(self.goal).filter(|_| input.arrows.x == 0.0);
        let step =
            self.goal.map_or(input.arrows.x * self.paddle_speed, |x| x - self.paddle.center().x);
        let step = step.clamp(-self.paddle_speed, self.paddle_speed);
        let motion = Vec2::X * step.clamp(20.0 - self.paddle.min.x, 620.0 - self.paddle.max.x);
        if !swept {
            self.paddle = self.paddle.shifted(motion);
        }
        let contact = circle_box_contact(self.ball.circle, self.paddle);
        self.swallowed |= contact.is_some_and(|it| it.depth > SWALLOWED);
        if input.pressed && !self.served {
            self.ball.velocity = vec2(0.6, -0.8);
        }
        if swept || contact.is_none_or(|it| it.depth <= SWALLOWED) {
            self.fly(if swept { motion } else { Vec2::ZERO });
        }
        self.served |= self.ball.velocity != Vec2::ZERO;
        if self.ball.circle.center.y > 500.0 {
            self.ball.circle.center = vec2(self.paddle.center().x, 420.0 - self.ball.circle.radius);
            (self.ball.velocity, self.served, self.lost) = (Vec2::ZERO, false, self.lost + 1);
        }
    }

    /// Moves the ball, while the paddle makes its own move.
    fn fly(&mut self, motion: Vec2) {
        let (mut world, boxes) = (World::new(), [&self.bricks[..], &WALLS].concat());
        boxes.iter().for_each(|&rect| _ = world.add(rect));
        let paddle = world.add(self.paddle);
        world.change(paddle, |solid| solid.motion = motion);
        self.ball.velocity = self.ball.velocity.normalize_or_zero() * self.speed;
        let (mut share, mut struck) = (1.0, Vec::new());
        for impact in move_balls(std::slice::from_mut(&mut self.ball), &world) {
            let Struck::Wall(number) = impact.struck else { continue };
            let name = match number {
                _ if number < self.bricks.len() => "a brick",
                _ if number == paddle => "the paddle",
                _ => "a wall",
            };
            self.last = Some((name, number, impact));
            share = if impact.crushed { impact.time } else { share };
            struck.push(boxes.get(number).copied());
        }
        self.paddle = self.paddle.shifted(motion * share);
        self.bricks.retain(|&brick| !struck.contains(&Some(brick)));
        let center = self.ball.circle.center;
        if struck.contains(&None) && center.y < self.paddle.min.y {
            self.ball.velocity = vec2(center.x - self.paddle.center().x, -40.0);
        }
    }
}

impl View for Breakout {
    fn hint(&self) -> Option<&'static str> {
        Some(
            "The mouse or the arrow keys move the paddle. Click or press Space to serve. M changes the method.",
        )
    }

    fn draw(&self, canvas: &mut Canvas, reveal: bool) {
        WALLS.into_iter().for_each(|wall| canvas.fill_rect(wall, GREY));
        for brick in &self.bricks {
            canvas.rect(brick.grown(-1.0), true, BLUE);
        }
        canvas.rect(self.paddle, true, PURPLE);
        if let Some((_, _, bump)) = self.last.as_ref().filter(|_| reveal) {
            let center = bump.point + bump.normal * self.ball.circle.radius;
            canvas.circle(Circle::new(center, self.ball.circle.radius), false, GREY);
            canvas.arrow(center, center + bump.normal * 30.0, 2.0, GREEN);
        }
        canvas.circle(self.ball.circle, true, ORANGE);
    }

    fn working(&self, panel: &mut Panel) {
        match self.bricks.len() {
            _ if self.swallowed => panel.verdict("SWALLOWED", true),
            0 => panel.verdict("YOU WIN", true),
            _ => panel.verdict(if self.served { "IN PLAY" } else { "READY" }, false),
        }
        panel.value("bricks left", self.bricks.len().to_string());
        panel.value("balls lost", self.lost.to_string());
        panel.heading("The last impact");
        if let Some((name, number, bump)) = &self.last {
            panel.test("struck", format!("{number}, {name}"), true);
            panel.test("time", num(bump.time), false);
            panel.test("point", pair(bump.point.round()), false);
            panel.test("normal", pair(bump.normal), false);
        }
    }

    fn words(&self) -> String {
        let paddle = if self.swallowed { " The paddle has swallowed it." } else { "" };
        let (ball, bricks) = (pair(self.ball.circle.center.round()), self.bricks.len());
        format!("Bricks left: {bricks}. The ball is at {ball}.{paddle}")
    }

    fn facts(&self, facts: Facts) -> Facts {
        facts
            .point("position", self.ball.circle.center)
            .point("paddle", self.paddle.center())
            .count("bricks", self.bricks.len())
            .count("lost", self.lost)
            .flag("swallowed", self.swallowed)
    }
}
