//! Lesson 14 against parry2d: the distance between hexagons, and a hexagon that turns as it moves.

use crate::inputs::{self, COUNT, half_hits, to_parry};
use crate::queries::{Answer, agree, race, runner, time};
use collide::{Vec2, convex_distance, sweep_turning};
use parry2d::math::{Pose, Vector};
use parry2d::query::{NonlinearRigidMotion, cast_shapes_nonlinear, details};
use parry2d::shape::ConvexPolygon;
use player::Random;
use std::cell::Cell;

type Hexagon = [Vec2; 6];

pub fn report() -> Result<(), String> {
    println!("\n## Any convex shape\n");
    println!("| Job | Peer | Answers that differ | Ours (ns) | Peer (ns) | Ratio | Target |");
    println!("| --- | --- | --: | --: | --: | --: | --- |");
    distances("distance between hexagons, all apart", true)?;
    distances("distance between hexagons, half overlapping", false)?;
    turns()
}

fn middle(corners: &Hexagon) -> Vec2 {
    corners.iter().sum::<Vec2>() / 6.0
}

/// parry2d starts its search from the line between the shapes' origins, so each is centred.
fn centred(corners: &Hexagon) -> ConvexPolygon {
    let corners = corners.map(|corner| to_parry(corner - middle(corners))).to_vec();
    ConvexPolygon::from_convex_polyline_unmodified(corners).expect("a hexagon")
}

/// parry2d stops within about a ten-thousandth of the distance, which can be 0.03 here.
fn roughly(distance: f32) -> Answer {
    time(Some(distance / 10.0))
}

fn distances(job: &str, all_apart: bool) -> Result<(), String> {
    let ours = |[a, b]: &[Hexagon; 2]| convex_distance(a, b);
    let make = |random: &mut Random| loop {
        let pair = [inputs::hexagon(random), inputs::hexagon(random)];
        if !all_apart || ours(&pair) > 0.0 {
            return pair;
        }
    };
    let all = half_hits(make, |pair| {
        Some(if all_apart { pair[0][0].x < pair[1][0].x } else { ours(pair) == 0.0 })
    });
    let theirs = runner(
        "parry2d `distance_support_map_support_map`",
        &all,
        |[a, b]| (Pose::from_translation(to_parry(middle(b) - middle(a))), centred(a), centred(b)),
        |(place, a, b)| details::distance_support_map_support_map(place, a, b),
        roughly,
    );
    race(job, 0.5, &[runner("ours", &all, Clone::clone, ours, roughly), theirs])
}

#[derive(Clone)]
struct Turn {
    mover: Hexagon,
    motion: Vec2,
    angle: f32,
    obstacle: Hexagon,
}

fn turns() -> Result<(), String> {
    let ours = |turn: &Turn| {
        sweep_turning(&turn.mover, middle(&turn.mover), turn.motion, turn.angle, &turn.obstacle)
            .map(|hit| hit.time)
    };
    let prepare = |turn: &Turn| {
        let [from, at] =
            [&turn.mover, &turn.obstacle].map(|it| Pose::from_translation(to_parry(middle(it))));
        let motion =
            NonlinearRigidMotion::new(from, Vector::ZERO, to_parry(turn.motion), turn.angle);
        (
            motion,
            centred(&turn.mover),
            NonlinearRigidMotion::constant_position(at),
            centred(&turn.obstacle),
        )
    };
    let theirs = |(motion, mover, still, obstacle): &(_, ConvexPolygon, _, ConvexPolygon)| {
        let hit = cast_shapes_nonlinear(motion, mover, still, obstacle, 0.0, 1.0, true);
        hit.expect("polygons are supported").map(|hit| hit.time_of_impact)
    };
    let make = |random: &mut Random| Turn {
        mover: inputs::hexagon(random),
        motion: inputs::motion(random),
        angle: random.between(-1.5, 1.5),
        obstacle: inputs::hexagon(random),
    };
    let (tried, differ) = (Cell::new(0), Cell::new(0));
    let all = half_hits(make, |turn| {
        let found = Some(ours(turn)).filter(|&found| found != Some(0.0))?;
        let agrees = agree(time(found), time(theirs(&prepare(turn))));
        tried.set(tried.get() + 1);
        differ.set(differ.get() + usize::from(!agrees));
        agrees.then_some(found.is_some())
    });
    let peer = runner("parry2d `cast_shapes_nonlinear`", &all, prepare, theirs, time);
    race("a turning sweep", 0.5, &[runner("ours", &all, Clone::clone, ours, time), peer])?;
    let (tried, differ) = (tried.get(), differ.get());
    println!(
        "\nThe {COUNT} sweeps start apart. Of {tried} tried, {differ} were left out because the answers differ."
    );
    Ok(())
}
