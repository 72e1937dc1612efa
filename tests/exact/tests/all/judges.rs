//! The judges themselves: the two kinds of exact arithmetic must agree with each other.

use crate::inputs::for_all;
use canvas::Segment;
use exact::reference::{difference, first_entry, gap};
use exact::sign::{dents, encloses, outline, sign_of_sum, touches};
use exact::whole::{Point, compare_products, steps};

#[test]
fn a_tiny_term_decides_a_sum_whose_large_terms_cancel() {
    assert_eq!(sign_of_sum(&[1e30, -1e-30, 1.0, -1e30, -1.0]), -1);
    assert_eq!(sign_of_sum(&[1e30, 1e-30, -1e30, -1e-30]), 0);
}

#[test]
fn products_too_large_for_an_i128_are_compared_exactly() {
    let big = i128::MAX - 1;
    assert!(compare_products(big, big, big + 1, big - 1).is_gt());
    assert!(compare_products(big, -big, big + 1, 1 - big).is_lt());
}

#[test]
fn signs_of_sums_agree_with_whole_numbers() {
    for_all(1000, |inputs| {
        let (Segment { start, end }, wall) = (inputs.segment(), inputs.segment());
        let (shift, shape) = (inputs.motion() / 4.0, inputs.convex());
        let apart = difference(&[start, end], &[wall.start, wall.end]);
        let exact = first_entry(Point::of(shift), Point::ORIGIN, &apart).is_some();
        assert_eq!(touches(Segment::new(start, end), shift, wall), exact);

        let sign = gap(Point::of(shift), 0, &difference(&[start], &shape)).sign;
        assert!(sign.is_eq() || encloses(&outline(&shape), start, shift) == sign.is_lt());

        let (ball, rect) = (inputs.circle(), inputs.rect());
        let apart = difference(&[ball.center], &rect.corners());
        let sign = gap(Point::ORIGIN, steps(ball.radius), &apart).sign;
        assert_eq!(dents(ball, rect), sign.is_lt() && ball.radius > 0.0);
    });
}
