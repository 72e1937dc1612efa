//! One kind of question for each of lessons 06 to 10.

use super::question::*;
use canvas::{Circle, Rect, Segment, Vec2, vec2};
use hitbox_sweep::plain::corner_time;
use player::{Random, num, pair};
use swept_shapes::plain::{grow, in_and_out, sweep_point};

/// The sorts are a first touch by the spike's corner, and by the box's.
pub fn both_ways(random: &mut Random) -> Option<Question> {
    let mover = Rect::new(0.0, whole(random, 1, 7), 2.0, whole(random, 2, 4));
    let (tip, size) = (vec2(whole(random, 4, 8), whole(random, 3, 9)), whole(random, 1, 3));
    let spike = [tip, tip + vec2(size, -size), tip + vec2(size, size)];
    let motion = vec2(10.0, 0.0);
    let forwards = corner_time(&mover.corners(), motion, &spike);
    let backwards = corner_time(&spike, -motion, &mover.corners());
    let (time, is_hit) = (forwards.min(backwards), backwards < forwards);
    let stopped = mover.shifted(motion * time);
    let drawing = vec![draw_box(mover), draw_polygon(&spike), draw_box(stopped)];
    let [forwards, backwards] =
        [forwards, backwards].map(|it| if it < 1.0 { num(it) } else { "no hit".into() });
    let (mover, spike) = (say_box(mover), say_points(&spike));
    let text = format!(
        "A box {mover}. It moves by (10, 0). A spike has corners {spike}. Draw them. Find the earliest time of the forwards sweep, and of the backwards one. Where does the box's top left stop?"
    );
    let result = format!("It stops at time {}, at {}.", num(time), pair(stopped.min));
    let answer = format!("Forwards: {forwards}. Backwards: {backwards}. {result}");
    (forwards != backwards).then_some(Question { text, answer, drawing, is_hit })
}

pub fn swept_box(random: &mut Random) -> Option<Question> {
    let start = vec2(whole(random, 1, 2), whole(random, 1, 11));
    let motion = vec2(one_of(random, &[5.0, 10.0]), one_of(random, &[-10.0, -5.0, 4.0, 5.0, 10.0]));
    let corner = point(random, 3, 8);
    let obstacle = Rect { min: corner, max: corner + point(random, 1, 3) };
    let grown = grow(obstacle, Vec2::splat(2.0));
    let [(x_in, x_out), (y_in, y_out)] =
        [0, 1].map(|at| in_and_out(start[at], motion[at], grown.min[at], grown.max[at]));
    let (last_in, first_out) = (x_in.max(y_in), x_out.min(y_out));
    let is_tie = x_in == y_in || last_in == first_out || last_in == 1.0;
    let hit = sweep_point(start, motion, grown);
    let result = hit.map_or("The move is free.".into(), |hit| {
        format!("It is blocked at time {}, with normal {}.", num(hit.time), pair(hit.normal))
    });
    let is_good = !is_tie && x_in.min(y_in) > 0.0 && is_on_paper(start + motion);
    let drawing = vec![draw_box(grown), draw_box(obstacle), draw_line(start, start + motion)];
    let (start, motion, obstacle) = (pair(start), pair(motion), say_box(obstacle));
    let text = format!(
        "A 2 by 2 box has its centre at {start}, and moves by {motion}. An obstacle {obstacle}. Grow it. When does the centre go into each shadow, and come out? If it is blocked, give the time and the normal."
    );
    let [x, y] =
        [(x_in, x_out), (y_in, y_out)].map(|it| format!("in {}, out {}", num(it.0), num(it.1)));
    let answer =
        format!("Grown: {}. On x: {x}. On y: {y}. {result}", say_ends(grown.min, grown.max));
    is_good.then_some(Question { text, answer, drawing, is_hit: hit.is_some() })
}

pub fn three_axes(random: &mut Random) -> Option<Question> {
    let (rect, corner) = (any_box(random), point(random, 0, 12));
    let slant = one_of(random, &[(1.0, 1.0), (1.0, -1.0), (1.0, 2.0), (2.0, 1.0), (2.0, -1.0)]);
    let (slant, size) = (Vec2::from(slant), one_of(random, &[-4.0, -3.0, 3.0, 4.0, 5.0]));
    let triangle = [corner, corner + Vec2::X * slant.y * size, corner + Vec2::Y * slant.x * size];
    let shadows = |axis: Vec2| {
        let [a, b] =
            [&rect.corners()[..], &triangle].map(|it| separating_axes::plain::shadow(it, axis));
        let is_shared = aabb::steps::intervals_overlap(a.0, a.1, b.0, b.1);
        (format!("{} to {} and {} to {}", num(a.0), num(a.1), num(b.0), num(b.1)), is_shared)
    };
    let [(x, on_x), (y, on_y), (slanting, is_hit)] = [Vec2::X, Vec2::Y, slant].map(shadows);
    // A gap on x or y would make it lesson 01's question.
    let is_good = on_x && on_y && triangle.into_iter().all(is_on_paper);
    let drawing = vec![draw_box(rect), draw_polygon(&triangle)];
    let (rect, triangle, slant) = (say_box(rect), say_points(&triangle), pair(slant));
    let text = format!(
        "A box {rect}. A triangle has corners {triangle}. Write down their shadows on x, on y and on the axis {slant}. You need not make its length 1. Do they overlap? Draw them to check."
    );
    let answer = format!("On x: {x}. On y: {y}. On {slant}: {slanting}. {}", verdict(is_hit));
    is_good.then_some(Question { text, answer, drawing, is_hit })
}

pub fn neighbours(random: &mut Random) -> Option<Question> {
    const CELL: f32 = 3.0;
    // No centre is on the line between two cells.
    let mut place = || one_of(random, &[1.0, 2.0, 4.0, 5.0, 7.0, 8.0, 10.0, 11.0]);
    let centers = [(); 5].map(|()| vec2(place(), place()));
    let pairs = (0..5).flat_map(|a| (a + 1..5).map(move |b| (a, b)));
    let cells_apart =
        |a: usize, b: usize| (centers[a] / CELL).floor() - (centers[b] / CELL).floor();
    let tested: Vec<_> =
        pairs.filter(|&(a, b)| cells_apart(a, b).abs().max_element() <= 1.0).collect();
    let balls = centers.map(|center| Circle::new(center, CELL / 2.0));
    let mut found = broad_phase::plain::all_pairs(&balls);
    found.sort();
    let say = |pairs: &[(usize, usize)]| {
        let name = |&(a, b): &(usize, usize)| format!("{}{}", &"abcde"[a..=a], &"abcde"[b..=b]);
        let names = Vec::from_iter(pairs.iter().map(name)).join(", ");
        if pairs.is_empty() { "none".into() } else { names }
    };
    let mut drawing = balls.map(draw_circle).to_vec();
    for at in [3.0, 6.0, 9.0] {
        drawing.push(draw_line(vec2(at, 0.0), vec2(at, 12.0)));
        drawing.push(draw_line(vec2(0.0, at), vec2(12.0, at)));
    }
    let is_heap = tested.iter().any(|&(a, b)| centers[a].distance(centers[b]) < 2.0);
    let text = format!(
        "Balls a to e are 3 wide, with centres {}. Rule cells 3 wide, and mark the centres. Which of the ten pairs does the grid test? Which overlap?",
        say_points(&centers)
    );
    let answer = format!("Tested: {}. Overlapping: {}.", say(&tested), say(&found));
    let is_good = !is_heap && (2..=4).contains(&tested.len());
    is_good.then_some(Question { text, answer, drawing, is_hit: !found.is_empty() })
}

/// The sorts are whether the first wall in the list that is touched gets the paint.
pub fn paint(random: &mut Random) -> Option<Question> {
    let from = vec2(whole(random, 0, 2), whole(random, 1, 11));
    let path = Segment::new(from, from + vec2(10.0, one_of(random, &[-10.0, -5.0, 5.0, 10.0])));
    let walls = [(); 3].map(|()| {
        let top = vec2(whole(random, 3, 10), whole(random, 0, 7));
        Segment::new(top, top + Vec2::Y * whole(random, 3, 5))
    });
    let [a, b, c] = walls.map(|wall| wall.start.x);
    let times = walls.map(|wall| segment_sweep::first_touch(path, wall));
    let touched: Vec<f32> = times.into_iter().flatten().collect();
    let splat = paint_maze::plain::splat(from, path.end - from, &walls)?;
    let is_good = a != b && b != c && a != c && touched.len() > 1 && is_on_paper(path.end);
    let is_hit = touched.iter().all(|&time| touched[0] <= time);
    let lines = [path].into_iter().chain(walls).map(|it| draw_line(it.start, it.end));
    let drawing = lines.chain([draw_dot(splat)]).collect();
    let (from, motion) = (pair(from), pair(path.end - from));
    let walls = walls.map(|it| say_ends(it.start, it.end)).join(", from ");
    let text = format!(
        "A paintball at {from} moves by {motion}. Three walls run from {walls}. Draw them. When does the path touch each wall? Where is the splat?"
    );
    let times = times.map(|time| time.map_or("a miss".into(), num)).join(", ");
    let answer = format!("Times: {times}. The splat is at {}.", pair(splat));
    is_good.then_some(Question { text, answer, drawing, is_hit })
}
