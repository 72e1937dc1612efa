//! The third view, of the race: the two lanes, the map of where the wall fails, and the sums.

use super::race::{Cure, Race, TRACK};
use super::{CURE, FPS, SPEED, WALL};
use crate::moving::share_that_tunnels;
use canvas::colour::{BLUE, GREEN, GREY, INK, ORANGE, PAPER, PURPLE};
use canvas::{Canvas, Rect, Vec2, vec2};
use player::{Facts, Input, Panel, TICK, View, num};

/// The track starts this far in, and a metre is this long on screen.
const LEFT: f32 = 20.0;
const METRE: f32 = 200.0;
/// The map has 2 units to one frame a second, and 8 to one metre a second.
const MAP: Rect = Rect::new(100.0, 272.0, 480.0, 160.0);
const MAP_SCALE: Vec2 = vec2(2.0, -8.0);

fn on_map(fps: f32, speed: f32) -> Vec2 {
    vec2(MAP.min.x, MAP.max.y) + vec2(fps, speed) * MAP_SCALE
}

/// The frame rate and the speed at a point, if it is on the map.
fn read_map(point: Vec2) -> Option<Vec2> {
    let near = MAP.grown(12.0);
    (point.clamp(near.min, near.max) == point).then(|| (point - on_map(0.0, 0.0)) / MAP_SCALE)
}

pub fn update(race: &mut Race, input: &Input) {
    let before = (race.speed, race.fps, race.thickness());
    // The map's point, in frames and metres a second. The arrow keys move it too.
    let mut point = vec2(race.fps[1], race.speed) + input.nudge * vec2(1.0, -0.1);
    if let Some(clicked) = input.mouse.filter(|_| input.held).and_then(read_map) {
        point = clicked;
    }
    let speeds = [0.5, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0, 12.0, 15.0, 20.0];
    let rates = [1.0, 5.0, 10.0, 15.0, 20.0, 24.0, 30.0, 45.0, 60.0, 90.0, 120.0, 144.0, 240.0];
    race.speed = input.dial(SPEED, point.y.clamp(0.1, 100.0), &speeds);
    race.fps[1] = input.dial(FPS, point.x.round().clamp(1.0, 240.0), &rates);
    *race.thickness_mut() =
        input.dial(WALL, race.thickness(), &[0.005, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5]);
    let new_cure = race.cure.turn(input.turn(CURE));
    if new_cure {
        race.build_thick_wall();
    }
    let changed = new_cure || before != (race.speed, race.fps, race.thickness());
    if changed || input.pressed {
        race.restart();
    } else if !race.is_over() {
        race.clock += TICK / race.slow_motion;
    }
}

impl View for Race {
    fn hint(&self) -> Option<&'static str> {
        Some("Click the map, or use the arrow keys. Space runs the race again.")
    }

    fn draw(&self, canvas: &mut Canvas, reveal: bool) {
        draw(canvas, self, reveal);
    }

    fn working(&self, panel: &mut Panel) {
        working(panel, self);
    }

    fn words(&self) -> String {
        let [top, bottom] = [0, 1]
            .map(|runner| format!("{} fps runner is {}", self.fps[runner], self.outcome(runner)));
        format!(
            "At {} m/s, the {top} and the {bottom}. Cure: {}.",
            num(self.speed),
            self.cure.name()
        )
    }

    fn facts(&self, facts: Facts) -> Facts {
        let runners = [0, 1].map(|runner| {
            Facts::new()
                .number("fps", self.fps[runner])
                .number("left", self.latest(runner).left)
                .count("tests", self.latest(runner).tests as usize)
                .text("outcome", self.outcome(runner))
        });
        facts
            .number("speed", self.speed)
            .text("cure", self.cure.name())
            .number("wall_left", self.wall().min.x)
            .number("wall_right", self.wall().max.x)
            .list("runners", runners)
    }
}

fn draw(canvas: &mut Canvas, race: &Race, reveal: bool) {
    canvas.clear(PAPER);
    let wall = race.wall();
    for runner in 0..2 {
        let top = 36.0 + 80.0 * runner as f32;
        let shape =
            |left: f32| Rect::new(LEFT + left * METRE, top, race.runner_width * METRE, 36.0);
        canvas.fill_rect(Rect::new(0.0, top - 4.0, 640.0, 44.0), GREY.faded(0.08));
        let wall_shape =
            Rect::new(LEFT + wall.min.x * METRE, top - 6.0, wall.size().x * METRE, 48.0);
        canvas.rect(wall_shape, true, BLUE);
        // With the verdict hidden, the race is shown only as far as the wall.
        let shown =
            race.footprints(runner).iter().filter(|print| reveal || print.left < wall.min.x);
        let mut latest = f32::MIN;
        for print in shown {
            // At a crawl there are thousands, so skip those within a pixel of the last.
            if (print.left - latest) * METRE >= 1.0 {
                canvas.fill_rect(shape(print.left), ORANGE.faded(0.25));
                latest = print.left;
            }
        }
        let now = race.latest(runner);
        if reveal && now.refused {
            let step = race.speed * race.dt(race.fps[runner]);
            canvas.rect(
                shape(now.left + step / race.pieces(step) as f32).grown(2.0),
                false,
                PURPLE,
            );
        }
        canvas.rect(shape(latest), true, ORANGE);
        let outcome = if reveal { race.outcome(runner) } else { "?" };
        canvas.text(
            vec2(LEFT, top - 26.0),
            &format!("{} fps: {outcome}", race.fps[runner]),
            9.0,
            INK,
        );
    }
    canvas.label(vec2(LEFT + wall.min.x * METRE + 5.0, 30.0), Vec2::NEG_Y, "wall", BLUE);
    canvas.line(vec2(LEFT, 172.0), vec2(LEFT + TRACK * METRE, 172.0), 1.0, INK);
    for tenth in 0..=30 {
        let mark = vec2(LEFT + tenth as f32 * METRE / 10.0, 172.0);
        canvas.line(mark, mark + vec2(0.0, if tenth % 5 == 0 { 9.0 } else { 4.0 }), 1.0, INK);
        if tenth % 5 == 0 {
            canvas.label(
                mark + vec2(0.0, 8.0),
                Vec2::Y,
                &format!("{} m", tenth as f32 / 10.0),
                INK,
            );
        }
    }
    draw_map(canvas, race, reveal);
}

fn draw_map(canvas: &mut Canvas, race: &Race, reveal: bool) {
    canvas.label(vec2(MAP.center().x, 226.0), Vec2::ZERO, "Where does this wall fail?", INK);
    canvas.label(vec2(MAP.center().x, 254.0), Vec2::ZERO, "Darker: more starts get through", GREY);
    let width = race.width();
    for column in (0..120).filter(|_| reveal) {
        let fps = 2.0 * column as f32 + 1.0;
        for row in 0..40 {
            let speed = 0.5 * row as f32 + 0.25;
            let step = speed * race.dt(fps);
            let share = share_that_tunnels(step / race.pieces(step) as f32, width);
            if share > 0.0 {
                let cell = Rect::around(on_map(fps, speed), Vec2::splat(4.0));
                canvas.fill_rect(cell, PURPLE.faded(0.15 + 0.7 * share));
            }
        }
    }
    canvas.rect(MAP, false, GREY);
    for fps in (0..=240).step_by(30) {
        canvas.label(on_map(fps as f32, 0.0), Vec2::Y, &fps.to_string(), GREY);
    }
    for speed in (5..=20).step_by(5) {
        canvas.label(on_map(0.0, speed as f32), Vec2::NEG_X, &format!("{speed} m/s"), GREY);
    }
    canvas.label(vec2(MAP.center().x, 464.0), Vec2::ZERO, "frames a second", GREY);
    if reveal && race.dt(220.0) * 2.0 <= width {
        canvas.label(on_map(220.0, 2.0), Vec2::ZERO, "safe", GREEN);
    }
    // At the top of the map, a name above its point would cover the legend.
    let clear_side = if race.speed > 17.0 { Vec2::Y } else { Vec2::NEG_Y };
    for (runner, side) in [(0, Vec2::X), (1, clear_side)] {
        let point = on_map(race.fps[runner], race.speed.min(20.0));
        canvas.label(point, side, &format!("{} fps", num(race.fps[runner])), INK);
        canvas.dot(point, 5.0, PAPER);
        canvas.dot(point, 3.5, INK);
    }
}

fn working(panel: &mut Panel, race: &Race) {
    match (race.outcome(0), race.outcome(1)) {
        ("through", "through") => panel.verdict("BOTH GOT THROUGH", true),
        ("through", _) | (_, "through") => panel.verdict("ONE GOT THROUGH", true),
        ("stopped", "stopped") => panel.verdict("BOTH STOPPED", false),
        _ => panel.verdict("RUNNING", false),
    }
    let width = race.width();
    panel.heading("width = wall + runner");
    panel.line(format!("{:.3} + {:.3} = {width:.3} m", race.wall().size().x, race.runner_width));
    for (runner, fps) in race.fps.into_iter().enumerate() {
        let step = race.speed * race.dt(fps);
        let piece = step / race.pieces(step) as f32;
        panel.heading(format!("{fps} fps: step = speed × dt"));
        panel.line(format!("{} × {:.4} s = {step:.3} m", num(race.speed), race.dt(fps)));
        let share = share_that_tunnels(piece, width);
        let answer = if share > 0.0 {
            format!("yes: {:.0}% pass", 100.0 * share)
        } else {
            "no: safe".into()
        };
        panel.test(format!("{piece:.3} > {width:.3}?"), answer, share > 0.0);
        panel.answer(format!("box tests so far: {}", race.latest(runner).tests));
    }
    let slowest = race.fps[0].min(race.fps[1]);
    let step = race.speed * race.dt(slowest);
    let cost = match race.cure.now() {
        Cure::None => return,
        Cure::MinimumFps => format!(
            "At {slowest} fps the game runs at {:.0}% speed.",
            100.0 * slowest * race.dt(slowest)
        ),
        Cure::ThickWall => {
            format!("No thin walls. This one fails above {} m/s.", num(width * slowest))
        }
        Cure::Substeps => format!("At {slowest} fps, tests a frame: {}.", race.pieces(step)),
        Cure::FixedTimestep => format!(
            "Both runs agree, but the wall still fails above {} m/s.",
            num(width / race.dt(slowest))
        ),
    };
    panel.heading("What the cure costs");
    panel.line(cost);
}
