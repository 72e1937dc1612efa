//! One shape against another. Each peer gets its shapes ready-made in its own types.

use crate::inputs::{self, COUNT, from_parry, half_hits, to_aabb, to_bevy, to_parry};
use crate::race::{best_times, verdict};
use bevy_math::Dir2;
use bevy_shape::{Aabb2d, AabbCast2d, BoundingCircle, IntersectsVolume};
use collide::{Circle, Contact, Hit, Rect, Segment, Vec2};
use parry2d::bounding_volume::{Aabb, BoundingVolume};
use parry2d::math::Pose;
use parry2d::query::{Ray, RayCast, ShapeCastOptions, details};
use parry2d::shape::{Ball, ConvexPolygon, Cuboid};
use parry2d::utils::{SegmentsIntersection, segments_intersection2d};
use player::Random;
use std::hint::black_box;

/// Any answer, in a form that can be compared: a time or depth, and a normal if there is one.
pub type Answer = Option<(f32, Option<Vec2>)>;

/// parry2d's iterative methods stop when they are close, so times and depths may differ this much.
const SAME_SIZE: f32 = 0.005;
/// Likewise normals: about three degrees.
const SAME_WAY: f32 = 0.05;
/// Grazes and ties between two faces may go either way, but they are rarer than one in a thousand.
const MOST_DIFFERENCES: usize = COUNT / 1000;

pub struct Runner {
    name: &'static str,
    answers: Vec<Answer>,
    run: Box<dyn Fn()>,
}

/// Only `query` is timed. Each input and answer goes through `black_box`, so that the compiler
/// cannot work on several calls at once, as it could not in a game.
pub fn runner<Input, Own: 'static, Output>(
    name: &'static str,
    inputs: &[Input],
    prepare: impl Fn(&Input) -> Own,
    query: impl Fn(&Own) -> Output + 'static,
    compare_as: impl Fn(Output) -> Answer,
) -> Runner {
    let own: Vec<Own> = inputs.iter().map(prepare).collect();
    let answers = own.iter().map(&query).map(compare_as).collect();
    let run = move || {
        for input in &own {
            black_box(query(black_box(input)));
        }
    };
    Runner { name, answers, run: Box::new(run) }
}

fn overlap(overlap: bool) -> Answer {
    overlap.then_some((0.0, None))
}

pub fn time(time: Option<f32>) -> Answer {
    time.map(|time| (time, None))
}

pub fn hit(hit: Option<Hit>) -> Answer {
    hit.map(|hit| (hit.time, Some(hit.normal)))
}

fn contact(contact: Option<Contact>) -> Answer {
    contact.map(|contact| (contact.depth, Some(contact.normal)))
}

pub fn agree(a: Answer, b: Answer) -> bool {
    let Some((a, b)) = a.zip(b) else { return a == b };
    (a.0 - b.0).abs() <= SAME_SIZE && a.1.zip(b.1).is_none_or(|(a, b)| a.distance(b) <= SAME_WAY)
}

pub fn report() -> Result<(), String> {
    println!("## One shape against another\n");
    println!("{COUNT} shuffled inputs a job, about half of them hits. Best time for one call.\n");
    println!("| Job | Peer | Answers that differ | Ours (ns) | Peer (ns) | Ratio | Target |");
    println!("| --- | --- | --: | --: | --: | --: | --- |");
    race("box overlap", 1.0, &boxes())?;
    race("circle overlap", 1.0, &circles())?;
    race("segment against segment", 0.5, &segments(true))?;
    race("segment against segment, ends anywhere", 0.5, &segments(false))?;
    race("swept box", 0.5, &swept_boxes())?;
    race("swept circle against box", 0.1, &swept_circles())?;
    race("convex hexagons", 0.5, &hexagons())?;
    println!();
    Ok(())
}

/// Ours comes first, and the target is set against the second.
pub fn race(job: &str, target: f64, runners: &[Runner]) -> Result<(), String> {
    let mut differences = Vec::new();
    for peer in runners {
        let both = runners[0].answers.iter().zip(&peer.answers);
        let differ: Vec<_> = both.filter(|(ours, theirs)| !agree(**ours, **theirs)).collect();
        if differ.len() > MOST_DIFFERENCES {
            let (name, count, first) = (peer.name, differ.len(), differ[0]);
            return Err(format!("{job}: {name} differs {count} times, such as {first:?}"));
        }
        differences.push(differ.len());
    }
    let times = best_times(&runners.iter().map(|runner| &*runner.run).collect::<Vec<_>>());
    for (index, peer) in runners.iter().enumerate().skip(1) {
        let [ours, theirs] = [times[0], times[index]].map(|time| time * 1e9 / COUNT as f64);
        let (name, differ, ratio) = (peer.name, differences[index], ours / theirs);
        let target = if index == 1 { verdict(ratio, target) } else { String::new() };
        println!("| {job} | {name} | {differ} | {ours:.2} | {theirs:.2} | {ratio:.2} | {target} |");
    }
    Ok(())
}

fn bevy_box(rect: Rect) -> Aabb2d {
    Aabb2d { min: to_bevy(rect.min), max: to_bevy(rect.max) }
}

fn boxes() -> [Runner; 3] {
    let ours = |&[a, b]: &[Rect; 2]| collide::boxes_overlap(a, b);
    let all = half_hits(|r| [inputs::rect(r), inputs::rect(r)], |input| Some(ours(input)));
    let parry = |[a, b]: &[Aabb; 2]| a.intersects(b);
    let bevy = |[a, b]: &[Aabb2d; 2]| a.intersects(b);
    [
        runner("ours", &all, Clone::clone, ours, overlap),
        runner("parry2d `Aabb::intersects`", &all, |pair| pair.map(to_aabb), parry, overlap),
        runner("Bevy `Aabb2d::intersects`", &all, |pair| pair.map(bevy_box), bevy, overlap),
    ]
}

fn circles() -> [Runner; 3] {
    let ours = |&[a, b]: &[Circle; 2]| collide::circles_overlap(a, b);
    let all = half_hits(|r| [inputs::circle(r), inputs::circle(r)], |input| Some(ours(input)));
    [
        runner("ours", &all, Clone::clone, ours, overlap),
        runner(
            "parry2d `intersection_test_ball_ball`",
            &all,
            |pair| pair.map(|circle| (to_parry(circle.center), Ball::new(circle.radius))),
            |[a, b]| details::intersection_test_ball_ball(b.0 - a.0, &a.1, &b.1),
            overlap,
        ),
        runner(
            "Bevy `BoundingCircle::intersects`",
            &all,
            |pair| pair.map(|circle| BoundingCircle::new(to_bevy(circle.center), circle.radius)),
            |[a, b]| a.intersects(b),
            overlap,
        ),
    ]
}

/// With all four ends anywhere in the world, about a quarter of the pairs cross.
fn segments(half_hit: bool) -> [Runner; 2] {
    let ours =
        |&[a, b, c, d]: &[Vec2; 4]| collide::first_touch(Segment::new(a, b), Segment::new(c, d));
    let (make, random) = (|r: &mut Random| [(); 4].map(|()| inputs::point(r)), &mut Random::new(1));
    let all = match half_hit {
        true => half_hits(make, |ends| Some(ours(ends).is_some())),
        false => (0..COUNT).map(|_| make(random)).collect(),
    };
    let along_path = |found: Option<SegmentsIntersection>| {
        time(found.map(|found| match found {
            SegmentsIntersection::Point { loc1: place, .. }
            | SegmentsIntersection::Segment { first_loc1: place, .. } => {
                place.barycentric_coordinates()[1]
            }
        }))
    };
    [
        runner("ours", &all, Clone::clone, ours, time),
        runner(
            "parry2d `segments_intersection2d`",
            &all,
            |ends| ends.map(to_parry),
            |&[a, b, c, d]| segments_intersection2d(a, b, c, d, 0.0),
            along_path,
        ),
    ]
}

/// The sweeps all start apart, since the libraries treat a start in overlap differently.
fn swept_boxes() -> [Runner; 3] {
    let ours = |&(a, motion, b): &(Rect, Vec2, Rect)| collide::sweep_box(a, motion, b);
    let all = half_hits(
        |r| (inputs::rect(r), inputs::motion(r), inputs::rect(r)),
        |input| (!collide::boxes_overlap(input.0, input.2)).then(|| ours(input).is_some()),
    );
    [
        runner("ours", &all, Clone::clone, ours, hit),
        runner(
            "parry2d `Aabb::cast_local_ray_and_get_normal`",
            &all,
            |&(a, motion, b)| (to_aabb(a), to_parry(motion), to_aabb(b)),
            |(a, motion, b)| {
                let grown = Aabb::new(b.mins - a.maxs, b.maxs - a.mins);
                let ray = Ray::new(to_parry(Vec2::ZERO), *motion);
                let found = grown.cast_local_ray_and_get_normal(&ray, 1.0, true)?;
                Some(Hit { time: found.time_of_impact, normal: from_parry(found.normal) })
            },
            hit,
        ),
        runner(
            "Bevy `AabbCast2d`, which gives no normal",
            &all,
            |&(a, motion, b)| (bevy_box(a), to_bevy(motion), bevy_box(b)),
            |&(a, motion, b)| {
                let (way, length) = Dir2::new_and_length(motion).ok()?;
                let cast = AabbCast2d::new(a, bevy_math::Vec2::ZERO, way, length);
                cast.aabb_collision_at(b).map(|distance| distance / length)
            },
            time,
        ),
    ]
}

fn swept_circles() -> [Runner; 2] {
    let ours = |&(a, motion, b): &(Circle, Vec2, Rect)| collide::sweep_circle(a, motion, b);
    let apart = |a: Circle, b: Rect| a.center.distance(a.center.clamp(b.min, b.max)) > a.radius;
    let all = half_hits(
        |r| (inputs::circle(r), inputs::motion(r), inputs::rect(r)),
        |input| apart(input.0, input.2).then(|| ours(input).is_some()),
    );
    [
        runner("ours", &all, Clone::clone, ours, hit),
        runner(
            "parry2d `cast_shapes_support_map_support_map`",
            &all,
            |&(a, motion, b)| {
                let place = Pose::from_translation(to_parry(a.center - b.center()));
                (
                    place,
                    to_parry(motion),
                    Cuboid::new(to_parry(b.size() / 2.0)),
                    Ball::new(a.radius),
                )
            },
            |(place, motion, cuboid, ball)| {
                let options = ShapeCastOptions::with_max_time_of_impact(1.0);
                details::cast_shapes_support_map_support_map(place, *motion, cuboid, ball, options)
                    .map(|found| Hit {
                        time: found.time_of_impact,
                        normal: from_parry(found.normal1),
                    })
            },
            hit,
        ),
    ]
}

fn hexagons() -> [Runner; 2] {
    let ours = |[a, b]: &[[Vec2; 6]; 2]| collide::polygon_contact(a, b);
    let all = half_hits(|r| [inputs::hexagon(r), inputs::hexagon(r)], |i| Some(ours(i).is_some()));
    // parry2d starts its search from the line between the shapes' origins, so centre each one.
    let centred = |corners: [Vec2; 6]| {
        let middle = corners.iter().sum::<Vec2>() / 6.0;
        let corners = corners.map(|corner| to_parry(corner - middle)).to_vec();
        (middle, ConvexPolygon::from_convex_polyline_unmodified(corners).expect("a hexagon"))
    };
    [
        runner("ours", &all, Clone::clone, ours, contact),
        runner(
            "parry2d `contact_support_map_support_map`",
            &all,
            |pair| {
                let [a, b] = pair.map(centred);
                (Pose::from_translation(to_parry(b.0 - a.0)), a.1, b.1)
            },
            |(place, a, b)| {
                let found = details::contact_support_map_support_map(place, a, b, 0.0)?;
                Some(Contact { normal: from_parry(found.normal2), depth: -found.dist })
            },
            contact,
        ),
    ]
}
