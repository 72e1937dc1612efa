//! Masks against sets of pixels, which know nothing of words or of boxes.

use collide::{Mask, Segment, Vec2, nearest_on_segment, point_in_polygon, sides, vec2};
use player::Random;
use sprites::plain;
use std::collections::BTreeSet;

/// Each is (y, x), so that they sort in reading order.
type Pixels = BTreeSet<(i32, i32)>;

const WIDTHS: [usize; 14] = [0, 1, 2, 7, 31, 63, 64, 65, 100, 127, 128, 129, 192, 200];

fn made(random: &mut Random, width: usize, height: usize) -> (Mask, Pixels) {
    let (odds, mut pixels) = ([0, 1, 5, 50, 90, 100][random.below(6)], Pixels::new());
    let mask = Mask::from_fn(width, height, |x, y| {
        random.below(100) < odds && pixels.insert((y as i32, x as i32))
    });
    (mask, pixels)
}

fn any(random: &mut Random) -> (Mask, Pixels) {
    let (width, height) = (WIDTHS[random.below(WIDTHS.len())], random.below(7));
    made(random, width, height)
}

fn shifted(pixels: &Pixels, (x, y): (i32, i32)) -> Pixels {
    pixels.iter().map(|it| (it.0 + y, it.1 + x)).collect()
}

fn mask_of(pixels: &Pixels, like: &Mask) -> Mask {
    Mask::from_fn(like.width(), like.height(), |x, y| pixels.contains(&(y as i32, x as i32)))
}

fn plain_of(mask: &Mask) -> plain::Mask {
    let (width, height) = (mask.width() as i32, mask.height() as i32);
    let rows = (0..height).map(|y| (0..width).map(|x| mask.get(x, y)).collect()).collect();
    plain::Mask { width, height, rows }
}

#[test]
fn masks_overlap_draw_and_erase_as_their_pixels_do() {
    let (mut random, mut hits) = (Random::new(1), 0);
    for _ in 0..4000 {
        let ((a, ours), (b, theirs)) = (any(&mut random), any(&mut random));
        let mut between = |before: usize, after: usize| {
            random.below(before + after + 3) as i32 - before as i32 - 1
        };
        let offset = (between(b.width(), a.width()), between(b.height(), a.height()));
        let theirs = shifted(&theirs, offset);
        let both: Vec<(i32, i32)> = ours.intersection(&theirs).map(|it| (it.1, it.0)).collect();
        assert_eq!(a.overlap(&b, offset), both.first().copied(), "{a:?} {b:?} {offset:?}");
        assert_eq!(a.overlap_count(&b, offset), both.len());
        assert_eq!(a.count(), ours.len());
        let (mover, ground) = (plain_of(&b), plain_of(&a));
        assert_eq!(plain::shared(&mover, offset.0, offset.1, &ground), both);
        let normal = (!both.is_empty()).then(|| plain::normal(&mover, offset.0, offset.1, &ground));
        assert_eq!(a.normal(&b, offset), normal);
        let (mut drawn, mut erased) = (a.clone(), a.clone());
        drawn.draw(&b, offset);
        erased.erase(&b, offset);
        assert_eq!(drawn, mask_of(&(&ours | &theirs), &a));
        assert_eq!(erased, mask_of(&(&ours - &theirs), &a));
        hits += usize::from(!both.is_empty());
    }
    assert!(hits > 400, "{hits}");
}

#[test]
fn a_pixel_is_found_at_every_offset_and_at_no_other() {
    for (x, across) in [0, 1, 63, 64, 65, 129].into_iter().flat_map(|x| [(x, 0), (x, 64), (x, 129)])
    {
        let [a, b] = [x, across].map(|at| Mask::from_fn(130, 1, |x, _| x as i32 == at));
        for offset in -200..200 {
            assert_eq!(a.overlap(&b, (offset, 0)), (across + offset == x).then_some((x, 0)));
        }
    }
}

#[test]
fn the_furthest_offsets_and_pixels_are_harmless() {
    let full = Mask::from_fn(70, 3, |_, _| true);
    for far in [(i32::MIN, 0), (i32::MAX, 0), (0, i32::MIN), (0, i32::MAX), (70, 0), (0, -3)] {
        let mut changed = full.clone();
        changed.erase(&full, far);
        changed.draw(&full, far);
        changed.set(far.0, far.1, true);
        assert!(changed == full && !full.get(far.0, far.1) && full.normal(&full, far).is_none());
    }
}

#[test]
fn flips_and_bytes_keep_every_pixel() {
    let mut random = Random::new(2);
    for _ in 0..200 {
        let (mask, pixels) = any(&mut random);
        let (width, height) = (mask.width(), mask.height());
        let (right, bottom) = (width as i32 - 1, height as i32 - 1);
        assert_eq!(
            mask.flipped_x(),
            mask_of(&pixels.iter().map(|it| (it.0, right - it.1)).collect(), &mask)
        );
        assert_eq!(
            mask.flipped_y(),
            mask_of(&pixels.iter().map(|it| (bottom - it.0, it.1)).collect(), &mask)
        );
        let mut bytes = [255, 255, 255, 40].repeat(width * height);
        pixels.iter().for_each(|&(y, x)| bytes[4 * (y as usize * width + x as usize) + 3] = 41);
        assert_eq!(Mask::from_rgba(width, height, &bytes, 40), Some(mask));
    }
    assert_eq!(Mask::from_rgba(2, 2, &[255; 12], 0), None);
    assert_eq!(Mask::from_rgba(usize::MAX, 2, &[], 0), None);
}

#[test]
fn the_normal_of_a_round_hill_points_away_from_its_middle() {
    let disc = |radius: usize| {
        let from_middle = |x: usize, y: usize| vec2(x as f32, y as f32) + 0.5 - radius as f32;
        Mask::from_fn(2 * radius, 2 * radius, |x, y| from_middle(x, y).length() < radius as f32)
    };
    let (hill, ball) = (disc(50), disc(8));
    for degrees in 0..360 {
        let away = (Vec2::from_angle((degrees as f32).to_radians()) * 55.0).round();
        let normal = hill.normal(&ball, (42 + away.x as i32, 42 + away.y as i32)).unwrap();
        assert!(normal.angle_to(away).abs() < 10f32.to_radians(), "{degrees}: {normal}");
    }
}

#[test]
fn outlines_hold_just_the_solid_pixels_and_stray_no_further_than_their_slack() {
    let mut random = Random::new(3);
    for round in 0..300 {
        let (width, height) =
            if round == 0 { (70, 60) } else { (random.below(12), random.below(12)) };
        let (mask, pixels) = made(&mut random, width, height);
        let outlines = mask.outlines(0.0);
        let walls: Vec<Segment> = outlines.iter().flat_map(|it| sides(it)).collect();
        let area = walls.iter().map(|it| it.start.perp_dot(it.end)).sum::<f32>() / 2.0;
        assert_eq!(area, pixels.len() as f32, "pieces go clockwise, and holes do not");
        for (x, y) in (0..width * height).map(|at| ((at % width) as i32, (at / width) as i32)) {
            let round_it =
                outlines.iter().filter(|it| point_in_polygon(vec2(x as f32, y as f32) + 0.5, it));
            assert_eq!(round_it.count() % 2 == 1, pixels.contains(&(y, x)));
        }
        if let Some(&(y, x)) = pixels.first() {
            let mut traced = plain::trace(&plain_of(&mask), vec2(x as f32, y as f32));
            traced.rotate_right(1);
            assert_eq!(traced, outlines[0]);
        }
        let slack = random.between(0.1, 3.0);
        let straighter = mask.outlines(slack);
        assert_eq!(straighter.len(), outlines.len());
        for (exact, straight) in outlines.iter().zip(&straighter) {
            let is_near = |at: &Vec2| {
                sides(straight)
                    .iter()
                    .any(|&it| at.distance(nearest_on_segment(*at, it)) <= slack + 1e-3)
            };
            assert!(straight.len() >= 3 && exact.iter().all(is_near));
        }
    }
}

#[test]
fn a_long_staircase_becomes_a_few_sides() {
    let outlines = Mask::from_fn(700, 700, |x, y| x <= y).outlines(1.0);
    assert!(outlines.len() == 1 && outlines[0].len() <= 6, "{outlines:?}");
}

#[test]
fn the_plain_rows_of_bits_meet_when_their_pixels_do() {
    let mut random = Random::new(4);
    for _ in 0..3000 {
        let (width, other) = (1 + random.below(64), 1 + random.below(64));
        let ((a, ours), (b, theirs)) = (made(&mut random, width, 1), made(&mut random, other, 1));
        let [ground, mover] = [a, b].map(|it| plain::pack(&plain_of(&it).rows[0]));
        let x = random.below(141) as i32 - 70;
        assert_eq!(
            plain::rows_meet(mover, x, ground),
            !ours.is_disjoint(&shifted(&theirs, (x, 0)))
        );
    }
}
