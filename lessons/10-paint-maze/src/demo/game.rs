//! One level being played: walking, firing and finding the exit.

use super::maze::Maze;
use crate::splat;
use canvas::{Segment, Vec2};
use player::{Input, Random};
use segment_sweep::{nearest_hit, slide};
use std::collections::VecDeque;

pub const EXIT_RADIUS: f32 = 12.0;
/// A button that is down for longer than this many ticks walks as well as firing.
const TAP: usize = 12;
/// The oldest paint fades once there are this many splats.
const MOST_SPLATS: usize = 1500;
/// Paint spreads this far along the wall on each side of the hit.
const SMEAR: f32 = 9.0;

/// The numbers that the scene sets.
#[derive(Clone, Copy, PartialEq)]
pub struct Rules {
    pub walk_speed: f32,
    pub paint_speed: f32,
    pub burst: usize,
    pub spread: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Paintball {
    pub position: Vec2,
    pub velocity: Vec2,
    pub shot: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Splat {
    pub at: Vec2,
    pub smear: Segment,
    pub shot: usize,
}

#[derive(Clone, PartialEq)]
pub struct Game {
    pub player: Vec2,
    /// The step that the player last tried, and the way that they face.
    pub step: Segment,
    pub aim: Vec2,
    pub paintballs: Vec<Paintball>,
    pub splats: VecDeque<Splat>,
    pub shots: usize,
    /// The clock starts at the first step or shot.
    pub ticks: usize,
    pub is_out: bool,
    pub exit: Option<Vec2>,
    /// Where the mouse is while its button is down, and for how long that has been.
    pointer: Option<Vec2>,
    held_for: usize,
    random: Random,
}

impl Game {
    pub fn new(maze: &Maze, aim: Vec2, is_puzzle: bool) -> Game {
        Game {
            player: maze.start,
            step: Segment::new(maze.start, maze.start),
            aim,
            paintballs: Vec::new(),
            splats: VecDeque::new(),
            shots: 0,
            ticks: 0,
            is_out: false,
            exit: (!is_puzzle).then_some(maze.exit),
            pointer: None,
            held_for: 0,
            random: Random::new(1),
        }
    }

    pub fn place(&mut self, player: Vec2) {
        (self.player, self.step) = (player, Segment::new(player, player));
    }

    pub fn update(&mut self, input: &Input, maze: &Maze, rules: Rules) {
        let motion = self.steer(input, rules.walk_speed);
        self.step = Segment::new(self.player, self.player + motion);
        self.player = slide(self.player, motion, &maze.walls);
        if input.pressed {
            self.fire(rules);
        }
        self.fly(&maze.walls);
        // The exit is lesson 02's test, with a sweep so that it cannot be taken through a wall.
        self.is_out = self.exit.is_some_and(|exit| {
            self.player.distance_squared(exit) <= EXIT_RADIUS * EXIT_RADIUS
                && nearest_hit(Segment::new(self.player, exit), &maze.walls).is_none()
        });
        self.ticks += (self.ticks > 0 || input.pressed || motion != Vec2::ZERO) as usize;
    }

    /// Sets the aim, and returns the step that the player wants to take.
    fn steer(&mut self, input: &Input, speed: f32) -> Vec2 {
        self.pointer = input.mouse.or(self.pointer).filter(|_| input.held);
        self.held_for = if input.held && !input.pressed { self.held_for + 1 } else { 0 };
        let to_mouse = input.mouse.or(self.pointer).map(|mouse| mouse - self.player);
        self.aim = to_mouse.unwrap_or(input.arrows).normalize_or(self.aim);
        if input.arrows != Vec2::ZERO || self.held_for < TAP {
            return input.arrows.normalize_or_zero() * speed;
        }
        to_mouse.unwrap_or(self.aim * speed).clamp_length_max(speed)
    }

    /// A fan of paintballs, the first of them dead on the aim.
    fn fire(&mut self, rules: Rules) {
        self.shots += 1;
        for index in 0..rules.burst {
            let off = if index == 0 { 0.0 } else { self.random.between(-1.0, 1.0) * rules.spread };
            let velocity = (self.aim + self.aim.perp() * off).normalize() * rules.paint_speed;
            self.paintballs.push(Paintball { position: self.player, velocity, shot: self.shots });
        }
    }

    fn fly(&mut self, walls: &[Segment]) {
        for mut ball in std::mem::take(&mut self.paintballs) {
            if let Some((at, wall)) = splat(ball.position, ball.velocity, walls) {
                self.paint(at, walls[wall], ball.shot);
            } else {
                ball.position += ball.velocity;
                self.paintballs.push(ball);
            }
        }
    }

    fn paint(&mut self, at: Vec2, wall: Segment, shot: usize) {
        let smear =
            Segment::new(at.move_towards(wall.start, SMEAR), at.move_towards(wall.end, SMEAR));
        if self.splats.len() == MOST_SPLATS {
            self.splats.pop_front();
        }
        self.splats.push_back(Splat { at, smear, shot });
    }
}
