//! Points, rays, moves and light on tile maps: lesson 11.

use crate::agree::{self, is_unit};
use crate::contacts::circle_gap;
use crate::inputs::{for_all, segment};
use crate::segments::exact_touch;
use canvas::{Rect, Segment, Vec2, vec2};
use exact::reference::{difference, gap};
use exact::whole::Point;
use hitbox_sweep::{hitboxes_overlap, sides};
use player::Random;
use tiles_rays::*;

/// A map of 6 by 5, every solid tile in it, and a maker of places on, between and off its lines.
fn for_all_maps(rounds: usize, check: impl Fn(&TileMap, &[Rect], &mut dyn FnMut() -> Vec2)) {
    let mut random = Random::new(11);
    for round in 0..rounds {
        let size = [4.0, 16.0, 0.1, 7.3][round % 4];
        let mut letter =
            |at: usize| if at % 7 == 6 { '\n' } else { ['#', '.', '.', '.'][random.below(4)] };
        let map = TileMap::from_text(&(0..35).map(&mut letter).collect::<String>(), size);
        let cells = (0..5).flat_map(|row| (0..6).map(move |column| (column, row)));
        let solid = cells.filter(|&(column, row)| map.is_solid(column, row));
        let tiles: Vec<Rect> = solid.map(|(column, row)| map.tile(column, row)).collect();
        let parts = [1, 2, 4, 64][round / 4 % 4];
        let mut along = || (random.below(9 * parts) as f32 / parts as f32 - 1.0) * size;
        check(&map, &tiles, &mut || vec2(along(), along()));
    }
}

fn exact_box_touch(path: Segment, rect: Rect) -> Option<f64> {
    if path.start.clamp(rect.min, rect.max) == path.start {
        return Some(0.0);
    }
    sides(&rect.corners()).iter().filter_map(|&side| exact_touch(path, side)).reduce(f64::min)
}

#[test]
fn a_ray_hits_the_tile_that_it_touches_first_through_a_face_that_is_open() {
    for_all_maps(6000, |map, tiles, place| {
        let path = Segment::new(place(), place());
        let exact = tiles.iter().filter_map(|&tile| exact_box_touch(path, tile)).reduce(f64::min);
        let found = cast_ray(path, map);
        assert!(
            agree::time_among(found.map(|it| it.0.time), [exact]),
            "{path:?} {map:?} {found:?}"
        );
        let Some((hit, (column, row))) = found else { return };
        let (column, row) = (column as i32, row as i32);
        let own = exact_box_touch(path, map.tile(column, row));
        assert!(map.is_solid(column, row) && agree::time_among(Some(hit.time), [own]));
        let is_hidden = map.is_solid(column + hit.normal.x as i32, row + hit.normal.y as i32);
        let faces_it = hit.normal.dot(path.end - path.start) < 0.0 && !is_hidden;
        assert!(is_unit(hit.normal) && (hit.time == 0.0 || faces_it), "{path:?} {map:?} {found:?}");
    });
}

#[test]
fn the_tiles_in_an_area_are_those_that_touch_it() {
    for_all_maps(3000, |map, tiles, place| {
        let (a, b) = (place(), place());
        let area = Rect { min: a.min(b), max: a.max(b) };
        let touching = tiles.iter().copied().filter(|&tile| aabb::boxes_overlap(tile, area));
        assert!(map.solids_in(area).eq(touching), "{area:?} {map:?}");
    });
}

#[test]
fn a_move_on_a_map_ends_where_a_move_among_all_its_tiles_does() {
    for_all_maps(4000, |map, tiles, place| {
        let (corner, size, motion) = (place(), place().abs() / 4.0, (place() - place()) / 2.0);
        let among_all = swept_shapes::move_box(corner, size, motion, tiles);
        assert_eq!(
            move_box_on_map(corner, size, motion, map),
            among_all,
            "{corner} {size} {motion} {map:?}"
        );
    });
}

#[test]
fn the_light_holds_just_the_points_that_can_be_seen() {
    for_all_maps(600, |map, _, place| {
        let (eye, reach) = (place(), place().abs() + map.tile_size());
        let square = Rect::around(eye, 2.0 * reach).corners();
        for rim in [square[..3].to_vec(), [&square[..], &square[..1]].concat()] {
            let light = visible_polygon(eye, &rim, map);
            for _ in 0..20 {
                let point = place() + vec2(0.0031, 0.0073) * map.tile_size();
                let hair = Vec2::splat(map.tile_size() / 1000.0);
                let seen = Rect::around(point, hair * vec2(1.0, 0.7))
                    .corners()
                    .map(|near| point_in_polygon(near, &rim) && can_see(eye, near, map));
                let is_clear_cut =
                    seen == [point_in_polygon(point, &rim) && can_see(eye, point, map); 4];
                let is_lit = point_in_polygon(point, &light);
                assert!(
                    !is_clear_cut || is_lit == seen[0],
                    "{eye} {point} {rim:?} {map:?} {light:?}"
                );
            }
        }
    });
}

#[test]
fn points_and_rays_against_shapes_match_the_reference() {
    for_all(2000, |inputs| {
        let (path, rect, ball) = (inputs.segment(), inputs.rect(), inputs.circle());
        let (point, outline) = (path.start, inputs.hitbox().0);
        assert_eq!(
            point_in_polygon(point, &outline),
            hitboxes_overlap(&[point], &outline),
            "{point} {outline:?}"
        );
        let to_box = gap(Point::ORIGIN, 0, &difference(&[point], &rect.corners()));
        assert_eq!(point_in_box(point, rect), to_box.sign.is_le());
        assert!(agree::verdict(
            inputs,
            point_in_circle(point, ball),
            circle_gap(ball, 0.0, &[point])(Point::ORIGIN)
        ));

        let time = cast_ray_box(path, rect).map(|hit| hit.time);
        assert!(agree::time_among(time, [exact_box_touch(path, rect)]), "{path:?} {rect:?}");
        let hit = cast_ray_circle(path, ball);
        let to_path = circle_gap(ball, 0.0, &[path.start, path.end])(Point::ORIGIN);
        assert!(agree::verdict(inputs, hit.is_some(), to_path), "{path:?} {ball:?}");
        if let Some(hit) = hit.filter(|hit| hit.time > 0.0) {
            let on_the_edge = ball.center + hit.normal * ball.radius;
            assert!(is_unit(hit.normal) && hit.normal.dot(path.end - path.start) <= 1e-3);
            assert!(on_the_edge.distance(path.at(hit.time)) <= agree::NEAR, "{path:?} {ball:?}");
        }
    });
}

#[test]
fn the_plain_functions_agree_off_the_lines_and_miss_a_touch_on_them() {
    for_all_maps(2000, |map, _, place| {
        let size = map.tile_size();
        let path = Segment::new(
            place() + vec2(0.0031, 0.0073) * size,
            place() + vec2(0.0057, 0.0011) * size,
        );
        let is_near = |plain: Option<f32>, time: Option<f32>| {
            (plain.unwrap_or(2.0) - time.unwrap_or(2.0)).abs() < 1e-3
        };
        assert!(
            is_near(plain::cast_ray(path, map), cast_ray(path, map).map(|it| it.0.time)),
            "{path:?} {map:?}"
        );
        let area = Rect { min: path.start.min(path.end), max: path.start.max(path.end) };
        assert!(map.solids_in(area).eq(plain::solids_in(area, map)));
        let shape = [place(), place(), place(), place()];
        assert_eq!(
            plain::point_in_polygon(path.start, &shape),
            point_in_polygon(path.start, &shape)
        );
    });
    let map = TileMap::from_text("...\n..#", 10.0);
    for path in [segment(5.0, 20.0, 45.0, 20.0), segment(5.0, 5.0, 35.0, 35.0)] {
        assert!(plain::cast_ray(path, &map).is_none() && cast_ray(path, &map).is_some());
    }
}

#[test]
fn nothing_that_is_not_a_number_or_far_away_is_a_hit_or_a_hang() {
    let map = TileMap::from_text("##\n##", 1.0);
    for bad in [f32::NAN, f32::INFINITY] {
        let path = segment(-1.0, 0.5, bad, 0.5);
        assert_eq!(cast_ray(path, &map), None);
        assert_eq!(visible_polygon(path.end, &[Vec2::X, Vec2::Y], &map), []);
        assert_eq!(move_box_on_map(path.start, Vec2::ONE / 2.0, path.end, &map).0, path.start);
        assert_eq!(TileMap::from_text("#", bad).columns(), 0);
    }
    let (nan, square) = (vec2(f32::NAN, 0.5), map.tile(0, 0));
    assert!(!point_in_box(nan, square) && !point_in_polygon(nan, &square.corners()));
    assert_eq!(map.solids_in(square.shifted(nan)).count(), 0);
    assert_eq!(cast_ray_box(Segment::new(nan, Vec2::ZERO), square), None);
    assert_eq!(cast_ray(segment(-1e30, 0.5, 1e30, 0.5), &map).unwrap().1, (0, 0));
}

#[test]
fn a_bad_map_is_refused_with_its_row_and_the_cause() {
    let fault =
        |text: &str, size: f32| TileMap::try_from_text(text, size, "P").unwrap_err().to_string();
    assert_eq!(fault("#P#\n#.", 1.0), "row 2 of the map has 2 tiles, but the first row has 3");
    assert!(fault("..\n..\n.\t", 1.0).starts_with("row 3 of the map has '\\t' as tile 2"));
    assert_eq!(fault("\n#", 1.0), "row 1 of the map is blank");
    assert_eq!(fault("", 1.0), "the map has no rows");
    assert!(fault("#", 0.0).contains("tile size of 0"));
    let from_notepad = TileMap::try_from_text("\u{feff}#.\r\n.#\r\n\r\n", 1.0, "");
    assert_eq!(from_notepad, Ok(TileMap::from_text("#.\n.#", 1.0)));
}
