//! The game: pinball.

use canvas::colour::{BLUE, GREEN, INK, ORANGE, PAPER, PURPLE};
use canvas::{Canvas, Circle, Vec2, vec2};
use collide::{Ball, Solid, Struck, World, move_balls};
use player::{Facts, Input, Panel, Scene, SceneError, View, WORLD, num, pair};

/// The left half of the wall, from the flipper's pivot to the top. The right is its mirror image.
const WALL: [Vec2; 5] = [
    vec2(240.0, 410.0),
    vec2(130.0, 340.0),
    vec2(130.0, 90.0),
    vec2(210.0, 16.0),
    vec2(320.0, 16.0),
];
const FLIPPER: [Vec2; 2] = [WALL[0], vec2(298.0, 440.0)];
const BAR_RADIUS: f32 = 6.0;
const POST_RADIUS: f32 = 22.0;
const MOST_POSTS: usize = 12;
/// How far a flipper rises, and how fast it falls back, in radians.
const RISE: f32 = 0.9;
const FALL_SPEED: f32 = 0.1;
const DROPPED: Circle = Circle::new(vec2(258.0, 50.0), 8.0);

#[derive(Clone, PartialEq)]
pub struct Pinball {
    /// The left flipper, the right one, the walls and then the posts.
    table: Vec<Solid>,
    raised: [f32; 2],
    /// The ball and its velocity, while one is in play.
    ball: Option<(Circle, Vec2)>,
    /// Where across the table the mouse is, while its button is down.
    pointer: Option<f32>,
    score: usize,
    best: usize,
    flips: usize,
    gravity: f32,
    top_speed: f32,
    flip_speed: f32,
}

fn bumper(corners: &[Vec2], radius: f32, bounce: f32) -> Solid {
    let mut solid = Solid::new(corners);
    (solid.radius, solid.bounce) = (radius, bounce);
    solid
}

fn mirrored(corners: &[Vec2]) -> Vec<Vec2> {
    corners.iter().map(|at| vec2(WORLD.max.x - at.x, at.y)).collect()
}

impl Pinball {
    pub fn read(scene: &Scene) -> Result<Pinball, SceneError> {
        let both =
            |bar: &[Vec2], bounce| [bar, &mirrored(bar)].map(|it| bumper(it, BAR_RADIUS, bounce));
        let mut table = both(&FLIPPER, 0.2).to_vec();
        table.extend(WALL.windows(2).flat_map(|wall| both(wall, 0.4)));
        let posts = scene.get("posts")?;
        if posts.list()?.len() > MOST_POSTS {
            return Err(posts.error(format!("has too many posts; the limit is {MOST_POSTS}")));
        }
        table.extend(posts.each(Scene::point)?.iter().map(|&at| bumper(&[at], POST_RADIUS, 1.2)));
        Ok(Pinball {
            table,
            raised: [0.0; 2],
            ball: None,
            pointer: None,
            score: 0,
            best: 0,
            flips: 0,
            gravity: scene.get("gravity")?.number(0.01, 2.0)?,
            top_speed: scene.get("top_speed")?.number(1.0, 1000.0)?,
            flip_speed: scene.get("flip_speed")?.number(0.01, RISE)?,
        })
    }

    pub fn update(&mut self, input: &Input) {
        if self.ball.is_none() && input.pressed {
            (self.ball, self.score) = (Some((DROPPED, Vec2::ZERO)), 0);
        }
        self.pointer = input.mouse.map(|mouse| mouse.x).or(self.pointer).filter(|_| input.held);
        let lean = self.pointer.map_or(input.arrows.x, |x| x - WORLD.center().x);
        for (flipper, way) in [(0, -1.0), (1, 1.0)] {
            let is_held = lean * way > 0.0 || input.both_ways || input.arrows.y < 0.0;
            let wanted = if is_held { RISE } else { 0.0 };
            let turn = (wanted - self.raised[flipper]).clamp(-FALL_SPEED, self.flip_speed);
            self.raised[flipper] += turn;
            self.table[flipper].turn = turn * way;
        }
        if let Some((ball, velocity)) = self.ball {
            let velocity = (velocity + vec2(0.0, self.gravity)).clamp_length_max(self.top_speed);
            let (mut world, mut balls) =
                (World::new(), [Ball { circle: ball, velocity, mass: 1.0 }]);
            self.table.iter().for_each(|solid| _ = world.add(solid.clone()));
            let impacts = move_balls(&mut balls, &world);
            let was_met = |&it: &usize| impacts.iter().any(|hit| hit.struck == Struck::Wall(it));
            let met: Vec<usize> = (0..self.table.len()).filter(was_met).collect();
            let [Ball { circle: Circle { center, .. }, velocity, .. }] = balls;
            self.score += 10 * met.iter().filter(|&&it| self.table[it].bounce > 1.0).count();
            self.flips += met.iter().filter(|&&it| self.table[it].turn != 0.0).count();
            self.best = self.best.max(self.score);
            let is_in_play = center.y < WORLD.max.y + ball.radius;
            self.ball = is_in_play.then_some((Circle { center, ..ball }, velocity));
        }
        self.table[..2].iter_mut().for_each(Solid::advance);
    }
}

impl View for Pinball {
    fn hint(&self) -> Option<&'static str> {
        Some(
            "Left and Right work a flipper each, and Up works both. Or hold the mouse on either side.",
        )
    }

    fn draw(&self, canvas: &mut Canvas, _: bool) {
        canvas.clear(PAPER);
        for (number, Solid { corners, radius, bounce, .. }) in self.table.iter().enumerate().rev() {
            let fixed = if *bounce > 1.0 { PURPLE } else { BLUE };
            let (width, colour) =
                (2.0 * radius / canvas.points(1.0), if number < 2 { GREEN } else { fixed });
            canvas.line(corners[0], corners[corners.len() - 1], width, colour);
        }
        match self.ball {
            Some((ball, _)) => canvas.fill_circle(ball, ORANGE),
            None => canvas.label(vec2(320.0, 300.0), Vec2::ZERO, "Click or press Space", INK),
        }
    }

    fn working(&self, panel: &mut Panel) {
        panel.verdict(if self.ball.is_some() { "IN PLAY" } else { "NO BALL" }, false);
        panel.value("score", self.score.to_string());
        panel.value("best", self.best.to_string());
        panel.heading("In one tick");
        panel.value("the ball goes", num(self.ball.map_or(0.0, |ball| ball.1.length())));
        panel.value(
            "a flipper's tip can go",
            num(FLIPPER[0].distance(FLIPPER[1]) * self.flip_speed),
        );
        panel.value("shapes swept", self.table.len().to_string());
        panel.heading("So far");
        panel.value("hits by a moving flipper", self.flips.to_string());
    }

    fn words(&self) -> String {
        let ball =
            self.ball.map(|(ball, _)| format!("The ball is at {}.", pair(ball.center.round())));
        format!(
            "{} Score {}, best {}.",
            ball.unwrap_or("No ball is in play.".into()),
            self.score,
            self.best
        )
    }

    fn facts(&self, shared: Facts) -> Facts {
        let ball = self.ball.map(|ball| ball.0.center);
        shared.point("ball", ball).count("score", self.score).count("flips", self.flips)
    }
}
