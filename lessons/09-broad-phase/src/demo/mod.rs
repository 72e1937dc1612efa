//! The demo: a crowd of balls, and four ways to choose which pairs to test.

mod crowd;
mod picture;
mod simple;
mod survey;
mod working;

use crate::wrong;
use canvas::{Canvas, Circle, Vec2, vec2};
use collide::working::Log;
use crowd::{Crowd, Layout};
use player::Arrangement;
use player::{About, Control, Facts, Input, Lesson, Panel, Puzzle, Scene, SceneError, Switch};
use survey::{COUNTS, METHODS, Survey};

const METHOD: Control = Control::switch('M', "method");
const COUNT: Control = Control::dial('C', "balls");
const LAYOUT: Control = Control::switch('V', "layout");
/// With more tests than this, only those of the ball nearest the mouse are drawn,
/// and no more than this many of them.
const MOST_LINES: usize = 250;
/// The uniform grid's place among the `METHODS`.
const GRID: usize = 2;

#[derive(Clone, PartialEq)]
pub struct Demo {
    method: Switch<usize>,
    layout: Switch<Layout>,
    /// The number of balls asked for. A method that cannot manage them gets fewer.
    wanted: usize,
    seed: u64,
    by_hand: Vec<Circle>,
    crowd: Crowd,
    survey: Survey,
    /// This tick's result.
    pairs: Vec<(usize, usize)>,
    tests: usize,
    log: Log,
    pointer: Vec2,
    chosen: usize,
    /// The picture shows the wrong test's grid and tests, and not the method's.
    is_puzzle: bool,
}

impl Demo {
    fn count(&self) -> usize {
        match self.layout.now() {
            Layout::ByHand => self.by_hand.len(),
            _ => self.wanted.min(self.survey.most(self.method.now())),
        }
    }

    fn is_capped(&self) -> bool {
        self.layout.now() != Layout::ByHand && self.count() < self.wanted
    }

    fn search(&mut self) {
        if (self.crowd.layout, self.crowd.circles.len()) != (self.layout.now(), self.count()) {
            self.crowd = Crowd::new(self.layout.now(), self.count(), self.seed, &self.by_hand);
        }
        let distance = |index: &usize| self.crowd.on_screen(*index).distance_squared(self.pointer);
        let nearest = (0..self.count()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        // Up to 500 balls, it is cheap to note every test and choose afterwards.
        let only = nearest.map(|index| index as u32);
        let log = Log { only: only.filter(|_| self.count() > 500), tested: Vec::new() };
        let tally = METHODS[self.method.now()].search(&self.crowd.circles, Some(log));
        (self.pairs, self.tests, self.log) =
            (tally.pairs, tally.tests, tally.log.unwrap_or_default());
        if self.is_puzzle {
            let (circles, cell) = (&self.crowd.circles, self.puzzle_cell());
            let home = |index: usize| (circles[index].center / cell).floor();
            let some = self.count().min(MOST_LINES);
            let pairs = (0..some).flat_map(|b| (0..b).map(move |a| (a, b)));
            let tested =
                pairs.filter(|&(a, b)| home(a) == home(b)).map(|(a, b)| (a as u32, b as u32));
            self.log = Log { only: None, tested: tested.take(MOST_LINES).collect() };
        } else if self.tests > MOST_LINES {
            self.log.only = only;
            self.log.tested.retain(|pair| [Some(pair.0), Some(pair.1)].contains(&only));
            self.log.tested.shrink_to_fit();
        }
    }

    /// The cell size of the puzzle's wrong grid.
    fn puzzle_cell(&self) -> f32 {
        2.0 * self.crowd.circles.iter().fold(0.5, |largest: f32, circle| largest.max(circle.radius))
    }
}

impl Lesson for Demo {
    fn about() -> About {
        About {
            title: "Crowds",
            hint: "Each purple line is one test. When there are too many, only the ball nearest \
                   the mouse (or the arrow keys' cross) shows its own. M changes the method.",
            scene: include_str!("../../scene.toml"),
            controls: &[METHOD, COUNT, LAYOUT],
        }
    }

    fn new(scene: &Scene) -> Result<Demo, SceneError> {
        let layouts = [
            ("even", Layout::Even),
            ("one huge", Layout::OneHuge),
            ("heap", Layout::Heap),
            ("far apart", Layout::FarApart),
            ("by hand", Layout::ByHand),
        ];
        let methods: Vec<(&str, usize)> =
            METHODS.iter().map(|method| method.name).zip(0..).collect();
        let layout = Switch::read(scene.get("layout")?, &layouts)?;
        let seed = scene.get("seed")?.whole(0, 1_000_000)? as u64;
        let mut demo = Demo {
            method: Switch::read(scene.get("method")?, &methods)?,
            wanted: scene.get("count")?.whole(2, 50_000)?,
            seed,
            by_hand: scene.get("balls")?.each(Scene::circle)?,
            crowd: Crowd::new(Layout::ByHand, 0, seed, &[]),
            survey: Survey::of(layout.now(), seed),
            layout,
            pairs: Vec::new(),
            tests: 0,
            log: Log::default(),
            pointer: vec2(130.0, 130.0),
            chosen: 0,
            is_puzzle: scene.maybe("puzzle").map_or(Ok(false), Scene::flag)?,
        };
        demo.search();
        Ok(demo)
    }

    fn update(&mut self, input: &Input) {
        self.crowd.step(&self.pairs);
        self.method.turn(input.turn(METHOD));
        self.wanted = input.dial(COUNT, self.wanted as f32, &COUNTS) as usize;
        if self.layout.turn(input.turn(LAYOUT)) {
            self.survey = Survey::of(self.layout.now(), self.seed);
        }
        self.pointer = input.steer(self.pointer);
        if self.crowd.layout == Layout::ByHand {
            let mut centers: Vec<Vec2> =
                self.crowd.circles.iter().map(|circle| circle.center).collect();
            self.chosen = input.drag(&mut centers, self.chosen);
            for (circle, center) in self.crowd.circles.iter_mut().zip(centers) {
                circle.center = center;
            }
        }
        self.search();
    }

    fn setting(&self, control: Control) -> Option<String> {
        match control {
            METHOD => self.method.setting(),
            LAYOUT => self.layout.setting(),
            _ => (self.layout.now() != Layout::ByHand).then(|| self.wanted.to_string()),
        }
    }

    fn hint(&self) -> Option<&'static str> {
        (self.layout.now() == Layout::ByHand).then_some(
            "Drag the balls, or use the arrow keys (Space picks the next ball). \
             Each purple line is one test. M changes the method.",
        )
    }

    fn puzzle_hint(&self) -> Option<&'static str> {
        Some(match self.layout.now() {
            Layout::ByHand => {
                "Make two balls overlap unnoticed. Drag them, or use the arrow keys (Space picks \
                 the next ball). Each purple line is one test."
            }
            _ => "Watch for two balls that overlap unnoticed.",
        })
    }

    fn draw(&self, canvas: &mut Canvas, reveal: bool) {
        picture::draw(canvas, self, reveal);
    }

    fn draw_inset(&self, canvas: &mut Canvas) {
        self.survey.plot(canvas, self.method.now(), self.count(), self.tests);
    }

    fn working(&self, panel: &mut Panel) {
        working::write(panel, self);
    }

    fn words(&self) -> String {
        let capped = if self.is_capped() {
            format!(" (capped, from {})", self.wanted)
        } else {
            String::new()
        };
        let balls = format!("{} balls{capped}, layout {}", self.count(), self.layout.name());
        format!(
            "{balls}: {} makes {} tests. Pairs found: {}.",
            self.method.name(),
            self.tests,
            self.pairs.len()
        )
    }

    fn facts(&self) -> Facts {
        Facts::new()
            .text("method", self.method.name())
            .text("layout", self.layout.name())
            .count("balls", self.count())
            .flag("capped", self.is_capped())
            .count("tests", self.tests)
            .count("pairs", self.pairs.len())
            .flag("methods_agree", self.survey.all_agree)
    }

    fn puzzle(&self) -> Option<Puzzle> {
        let (circles, cell) = (&self.crowd.circles, self.puzzle_cell());
        let all_found =
            self.pairs.iter().all(|&(a, b)| wrong::same_cell_only(circles[a], circles[b], cell));
        Some(Puzzle {
            test: "\"Balls can overlap only if their centres are in the same cell.\" Here a cell is as wide as the largest ball.",
            claim: "all found",
            truth: if all_found { "all found" } else { "one missed" },
            why: "A ball hangs over the edge of its cell, so the cells next door must be searched too.",
        })
    }

    fn arrangement(&self) -> Arrangement {
        let balls =
            if self.crowd.layout == Layout::ByHand { &self.crowd.circles } else { &self.by_hand };
        let ball = |Circle { center, radius }: &Circle| {
            format!("{{ x = {}, y = {}, radius = {radius} }}", center.x, center.y)
        };
        let balls: Vec<String> = balls.iter().map(ball).collect();
        Arrangement::new()
            .switch("method", &self.method)
            .switch("layout", &self.layout)
            .number("count", self.wanted as f32)
            .toml("balls", format!("[{}]", balls.join(", ")))
    }

    fn bytes(&self) -> usize {
        20 * self.crowd.circles.len() + 16 * self.pairs.len() + 8 * self.log.tested.len()
    }
}
