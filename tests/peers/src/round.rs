//! Lesson 12's sweeps. parry2d has a closed form for each: a ray cast on the grown shape.

use crate::inputs::{self, from_parry, half_hits, to_parry};
use crate::queries::{Answer, Runner, hit, race, runner};
use collide::{Circle, Segment, Vec2, circle_segment_contact, sweep_circle_segment, sweep_circles};
use parry2d::math::Pose;
use parry2d::query::{Ray, RayCast, RayIntersection, ShapeCastHit, ShapeCastOptions, details};
use parry2d::shape::{Ball, Capsule};

pub fn report() -> Result<(), String> {
    println!("## Swept circles\n");
    println!("| Job | Peer | Answers that differ | Ours (ns) | Peer (ns) | Ratio | Target |");
    println!("| --- | --- | --: | --: | --: | --: | --- |");
    race("swept circle against circle", 1.0, &circles())?;
    race("swept circle against segment", 1.0, &segments())?;
    println!();
    Ok(())
}

fn ray_answer(found: Option<RayIntersection>) -> Answer {
    found.map(|it| (it.time_of_impact, Some(from_parry(it.normal))))
}

fn cast_answer(found: Option<ShapeCastHit>) -> Answer {
    found.map(|it| (it.time_of_impact, Some(from_parry(it.normal1))))
}

fn circles() -> [Runner; 3] {
    let ours = |&(a, motion, b): &(Circle, Vec2, Circle)| sweep_circles(a, motion, b);
    let all = half_hits(
        |r| (inputs::circle(r), inputs::motion(r), inputs::circle(r)),
        |input| (!collide::circles_overlap(input.0, input.2)).then(|| ours(input).is_some()),
    );
    let own = |&(a, motion, b): &(Circle, Vec2, Circle)| {
        (to_parry(a.center), a.radius, to_parry(motion), to_parry(b.center), b.radius)
    };
    [
        runner("ours", &all, Clone::clone, ours, hit),
        runner(
            "parry2d ray cast, with normal, on the grown `Ball`",
            &all,
            own,
            |&(a, small, motion, b, large)| {
                let ray = Ray::new(a - b, motion);
                Ball::new(small + large).cast_local_ray_and_get_normal(&ray, 1.0, true)
            },
            ray_answer,
        ),
        runner(
            "parry2d `cast_shapes_ball_ball`",
            &all,
            own,
            |&(a, small, motion, b, large)| {
                let (pose, options) =
                    (Pose::from_translation(a - b), ShapeCastOptions::with_max_time_of_impact(1.0));
                details::cast_shapes_ball_ball(
                    &pose,
                    motion,
                    &Ball::new(large),
                    &Ball::new(small),
                    options,
                )
            },
            cast_answer,
        ),
    ]
}

fn segments() -> [Runner; 2] {
    let ours = |&(a, motion, wall): &(Circle, Vec2, Segment)| sweep_circle_segment(a, motion, wall);
    let all = half_hits(
        |r| {
            (inputs::circle(r), inputs::motion(r), Segment::new(inputs::point(r), inputs::point(r)))
        },
        |input| circle_segment_contact(input.0, input.2).is_none().then(|| ours(input).is_some()),
    );
    [
        runner("ours", &all, Clone::clone, ours, hit),
        runner(
            "parry2d ray cast, with normal, on a `Capsule`",
            &all,
            |&(a, motion, wall)| {
                let grown = Capsule::new(to_parry(wall.start), to_parry(wall.end), a.radius);
                (grown, Ray::new(to_parry(a.center), to_parry(motion)))
            },
            |(grown, ray)| grown.cast_local_ray_and_get_normal(ray, 1.0, true),
            ray_answer,
        ),
    ]
}
