//! One kind of question for each of lessons 11 to 13.

use super::question::*;
use canvas::{Rect, Segment, Vec2, vec2};
use collide::TileMap;
use player::{Random, num, pair};

pub fn grid_ray(random: &mut Random) -> Option<Question> {
    const TILE: f32 = 3.0;
    let start = vec2(whole(random, 1, 5), whole(random, 1, 23)) / 2.0;
    let motion =
        vec2(one_of(random, &[5.0, 10.0]), one_of(random, &[-10.0, -5.0, -4.0, 4.0, 5.0, 10.0]));
    let solids = [1.0, 2.0, 3.0].map(|column| vec2(column, whole(random, 0, 3)));

    // The ray may come from any of the paper's four sides.
    let way = one_of(random, &[Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]);
    let (start, motion) = (way.rotate(start - 6.0) + 6.0, way.rotate(motion));
    let solids = solids.map(|tile| way.rotate(tile - 1.5) + 1.5);
    let path = Segment::new(start, start + motion);
    let mut map = TileMap::from_text(&"....\n".repeat(4), TILE);
    for solid in solids {
        map.set_solid(solid.x as i32, solid.y as i32, true);
    }
    let hit = collide::cast_ray(path, &map).map(|(hit, _)| hit.time);

    // The ray must not start or end on a line, nor cross two at once.
    let crossings =
        |at: usize| [0.0, 1.0, 2.0, 3.0, 4.0].map(|line| (line * TILE - start[at]) / motion[at]);
    let mut times = [&crossings(0)[..], &crossings(1), &[0.0, 1.0]].concat();
    times.retain(|time| (0.0..=1.0).contains(time));
    times.sort_by(f32::total_cmp);
    let is_tie = times.windows(2).any(|it| it[0] == it[1]);
    let is_neat = times.iter().all(|&time| num(time).parse() == Ok(time));
    let legs = times.windows(2).take_while(|leg| hit.is_none_or(|time| leg[0] < time + 0.001));
    let say_leg = |leg: &[f32]| {
        format!("{} at {}", pair((path.at(leg[0].midpoint(leg[1])) / TILE).floor()), num(leg[0]))
    };
    let cells: Vec<String> = legs.map(say_leg).collect();
    let result =
        hit.map_or("It hits nothing.".into(), |time| format!("It hits at time {}.", num(time)));
    let draw_tile = |at: Vec2| draw_box(Rect { min: at * TILE, max: (at + 1.0) * TILE });
    let drawing = [&[draw_line(start, path.end)][..], &solids.map(draw_tile)].concat();
    let (solids, start, motion) = (say_points(&solids), pair(start), pair(motion));
    let text = format!(
        "Tiles are 3 wide. The solid ones, by column and row from 0, are {solids}. A ray starts at the point {start}, and moves by {motion}. List its cells, with the time at which it enters each. Does it hit a solid one, and when?"
    );
    let answer = format!("{}. {result}", cells.join(", "));
    let is_good = is_neat && !is_tie && cells.len() > 2 && is_on_paper(path.end);
    is_good.then_some(Question { text, answer, drawing, is_hit: hit.is_some() })
}

pub fn circle_and_wall(random: &mut Random) -> Option<Question> {
    let (circle, start) = (any_circle(random), point(random, 0, 12));
    let along = one_of(random, &[(8.0, 6.0), (6.0, -8.0), (8.0, -4.0), (2.0, 4.0), (4.0, -2.0)]);
    let along = Vec2::from(along);
    let wall = Segment::new(start, start + along);
    let (above, below) = ((circle.center - start).dot(along), along.dot(along));
    let nearest = collide::nearest_on_segment(circle.center, wall);
    let squared = (nearest.distance_squared(circle.center) * 100.0).round() / 100.0;
    let is_hit = squared <= circle.radius * circle.radius;
    let is_neat = (above * 10.0) % below == 0.0;
    // By chance, most answers are at an end of the wall.
    let is_wanted = (1.0..below).contains(&above) || random.below(4) == 0;
    let is_good = is_neat && is_wanted && (1.0..=25.0).contains(&squared) && is_on_paper(wall.end);
    let drawing =
        vec![draw_circle(circle), draw_line(start, wall.end), draw_line(circle.center, nearest)];
    let share = format!("Share = {} / {below} = {}.", num(above), num(above / below));
    let answer = format!("{share} {} {}", say_nearest(nearest, circle), verdict(is_hit));
    let (wall, circle) = (say_ends(start, wall.end), say_circle(circle));
    let text = format!(
        "A wall runs from {wall}. A circle {circle}. Work out the share, and the wall's nearest point to the centre. Do they overlap? Draw them to check."
    );
    is_good.then_some(Question { text, answer, drawing, is_hit })
}

/// The sorts are walls and ground.
pub fn slope(random: &mut Random) -> Option<Question> {
    let (x, y) =
        one_of(random, &[(0.6, 0.8), (0.8, 0.6), (0.28, 0.96), (0.96, 0.28), (0.71, 0.71)]);
    let way = one_of(random, &[-1.0, 1.0]);
    let (normal, foot) = (vec2(-way * x, -y), vec2(whole(random, 3, 9), 11.0));
    let (start, rest) = (foot - Vec2::X * way * whole(random, 1, 3), way * whole(random, 2, 6));
    let uphill = vec2(rest, -rest * normal.x / normal.y);
    let is_wall = platformer::plain::surface(normal) == "wall";
    let (end, result) = match is_wall {
        true => (foot, format!("a wall. It blocks the other {}", rest.abs())),
        false => (foot + uphill, format!("ground. The rest of the run is {}", pair(uphill))),
    };
    let (room, side) = if way > 0.0 { (12.0 - foot.x, "right") } else { (foot.x, "left") };
    let top = foot + uphill * (room / rest.abs()).min(foot.y / -uphill.y);
    let (is_good, run) = (is_on_paper(foot + Vec2::X * rest), (foot.x + rest - start.x).abs());
    let drawing =
        vec![draw_dot(start), draw_line(start, foot), draw_line(foot, top), draw_dot(end)];
    let [start, foot, normal, end] = [start, foot, normal, end].map(pair);
    let text = format!(
        "A hero's front foot is at {start}, on level ground. It runs {run} to the {side}. A slope rises from {foot}, with normal {normal}. The steepest ground is 1.192. Is it ground or a wall? Where does the foot end?"
    );
    let working = format!("Steepness = {x} / {y} = {}", num(x / y));
    let answer = format!("{working}, so it is {result}. The foot ends at {end}.");
    is_good.then_some(Question { text, answer, drawing, is_hit: is_wall })
}
