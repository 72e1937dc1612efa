//! Convex pieces cover just what their outline does.

use crate::inputs::polygon;
use collide::{Vec2, convex_pieces, vec2};
use exact::sign::{encloses, outline};
use exact::soak::rooms::star;
use player::Random;

/// The turn at each corner. With whole numbers it is exact.
fn turns(corners: &[Vec2]) -> Vec<f32> {
    let at = |at: usize| corners[at % corners.len()];
    (0..corners.len()).map(|it| (at(it + 1) - at(it)).perp_dot(at(it + 2) - at(it + 1))).collect()
}

fn area(corners: &[Vec2]) -> f64 {
    outline(corners).iter().map(|side| f64::from(side.start.perp_dot(side.end))).sum()
}

#[track_caller]
fn check(corners: &[Vec2], random: &mut Random) {
    let (pieces, way) = (convex_pieces(corners), area(corners).signum() as f32);
    let dents = turns(corners).iter().filter(|&turn| turn * way < 0.0).count();
    assert!(pieces.len() <= 2 * dents + 1, "{corners:?}");
    assert!(
        pieces.iter().all(|piece| turns(piece).iter().all(|turn| turn * way > 0.0)),
        "{corners:?}"
    );
    assert_eq!(pieces.iter().map(|piece| area(piece)).sum::<f64>(), area(corners));
    for _ in 0..30 {
        let point = vec2(random.between(-100.0, 100.0), random.between(-100.0, 100.0));
        let holds = |corners: &[Vec2]| encloses(&outline(corners), point, Vec2::ZERO);
        assert_eq!(pieces.iter().filter(|piece| holds(piece)).count(), usize::from(holds(corners)));
    }
}

#[test]
fn stars_in_either_winding_are_covered_by_few_convex_pieces() {
    let random = &mut Random::new(6);
    for count in (0..300).map(|round| 4 + round % 20) {
        let mut corners: Vec<Vec2> =
            star(random, count, Vec2::splat(100.0)).iter().map(|it| it.round()).collect();
        check(&corners, random);
        corners.reverse();
        check(&corners, random);
    }
}

#[test]
fn combs_and_spirals_with_corners_in_line_are_covered() {
    let random = &mut Random::new(7);
    let tooth = |x: i32| [(x, 0), (x, -50), (x + 2, -50), (x + 2, 0)];
    let comb: Vec<_> =
        (0..20).flat_map(|at| tooth(at * 4)).chain([(90, 0), (90, 9), (40, 9), (0, 9)]).collect();
    check(&polygon(&comb), random);
    let spiral = [
        (0, 0),
        (50, 0),
        (50, 50),
        (10, 50),
        (10, 20),
        (30, 20),
        (30, 30),
        (20, 30),
        (20, 40),
        (40, 40),
        (40, 10),
        (0, 10),
    ];
    check(&polygon(&spiral), random);
}

#[test]
fn a_convex_outline_is_one_piece_without_its_spare_corners() {
    let pieces = convex_pieces(&polygon(&[(0, 0), (4, 0), (4, 0), (8, 0), (8, 8), (0, 0)]));
    assert_eq!(pieces, [polygon(&[(0, 0), (8, 0), (8, 8)])]);
}

#[test]
fn an_outline_that_crosses_itself_gives_its_sides_and_a_spoilt_one_nothing() {
    let bow = polygon(&[(0, 0), (4, 4), (4, 0), (0, 4)]);
    assert_eq!(
        convex_pieces(&bow),
        outline(&bow).iter().map(|it| [it.start, it.end]).collect::<Vec<_>>()
    );
    assert!(
        convex_pieces(&[]).is_empty()
            && convex_pieces(&[Vec2::ZERO, Vec2::X, Vec2::NAN]).is_empty()
    );
}
