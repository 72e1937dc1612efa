//! Lesson 15's trees, against testing every box.

use aabb::boxes_overlap;
use canvas::{Rect, Segment, Vec2, vec2};
use player::Random;
use tiles_rays::cast_ray_box;
use trees::{Tree, plain};

/// Whole numbers, so that many boxes touch, in crowds that are scattered, in a line, on a lattice,
/// in one heap, of very mixed sizes, or with one box very far away.
fn crowd(random: &mut Random, kind: usize, count: usize) -> Vec<Rect> {
    let width = 4 * count.isqrt() + 1;
    let make = |at: usize| {
        let [x, y, w, h] = [width, width, 4, 4].map(|most| random.below(most) as f32);
        match kind % 6 {
            1 => Rect::new(x * 9.0 + y, 0.0, w, 0.0),
            2 => Rect::new((at % 9 * 4) as f32, (at / 9 * 4) as f32, 4.0, 4.0),
            3 if count < 200 => Rect::new(1.0, 1.0, 2.0, 2.0),
            4 => Rect::new(x, y, w * (1 << random.below(6)) as f32, h),
            5 if at == 0 => Rect::new(1e30, -1e30, 1.0, 1.0),
            _ => Rect::new(x, y, w, h),
        }
    };
    (0..count).map(make).collect()
}

fn sorted<T: Ord>(mut list: Vec<T>) -> Vec<T> {
    list.sort_unstable();
    list
}

fn check(tree: &Tree, root: &plain::Node, boxes: &[Rect], random: &mut Random) {
    let all = 0..boxes.len();
    let pairs = all.clone().flat_map(|a| (a + 1..boxes.len()).map(move |b| (a, b)));
    let pairs: Vec<_> = pairs.filter(|&(a, b)| boxes_overlap(boxes[a], boxes[b])).collect();
    let mut by_plain = Vec::new();
    plain::pairs(root, &mut by_plain);
    assert!(sorted(tree.pairs()) == pairs && sorted(by_plain) == pairs, "{boxes:?}");
    for _ in 0..8 {
        let [from, mut to] =
            [(); 2].map(|()| vec2(random.below(30) as f32, random.below(30) as f32) - 2.0);
        to.y = if random.below(3) == 0 { from.y } else { to.y };
        let (area, path) = (Rect { min: from.min(to), max: from.max(to) }, Segment::new(from, to));
        let touching: Vec<usize> =
            all.clone().filter(|&it| boxes_overlap(boxes[it], area)).collect();
        let mut by_plain = Vec::new();
        plain::touching(root, area, &mut by_plain);
        assert!(
            sorted(tree.touching(area)) == touching && sorted(by_plain) == touching,
            "{area:?} {boxes:?}"
        );

        let hits = touching.iter().filter_map(|&it| Some((cast_ray_box(path, boxes[it])?, it)));
        let nearest = hits.min_by(|a, b| a.0.time.total_cmp(&b.0.time));
        assert_eq!(
            tree.nearest_hit(path, |it| cast_ray_box(path, boxes[it])),
            nearest,
            "{path:?} {boxes:?}"
        );
        // The plain ray misses a box if it runs exactly along a side, so it is moved off the grid.
        let path = Segment::new(from + 0.25, to + 0.25);
        let times = boxes.iter().filter_map(|&it| Some(cast_ray_box(path, it)?.time));
        let is_far = boxes[0].min.x > 1e9;
        let error = plain::first_touch(root, path, 1.0) - times.fold(1.0, f32::min);
        assert!(is_far || error.abs() < 1e-6, "{path:?}");
    }
}

#[test]
fn both_trees_find_what_testing_every_box_finds_before_and_after_a_refit() {
    let random = &mut Random::new(15);
    for (kind, count) in
        (0..6).flat_map(|kind| [1, 2, 8, 9, 17, 64, 65, 150, 520].map(|count| (kind, count)))
    {
        let mut boxes = crowd(random, kind, count);
        let (mut tree, mut root) = (Tree::new(&boxes), plain::build(&boxes, (0..count).collect()));
        check(&tree, &root, &boxes, random);
        let mut one_by_one = tree.clone();
        boxes = crowd(random, kind + 1, count);
        tree.refit(&boxes);
        plain::refit(&mut root, &boxes);
        check(&tree, &root, &boxes, random);
        boxes.iter().enumerate().for_each(|(number, &rect)| one_by_one.refit_one(number, rect));
        assert_eq!(one_by_one, tree);
    }
}

#[test]
fn a_box_that_is_not_a_number_is_never_found_and_an_endless_one_always_is() {
    let (unit, endless) =
        (Rect::new(0.0, 0.0, 1.0, 1.0), Rect { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY });
    let mut boxes = vec![unit.shifted(vec2(f32::NAN, 0.0)); 30];
    (boxes[3], boxes[20], boxes[7]) = (unit, endless, Rect::new(1.0, 0.0, -1.0, 1.0));
    let mut tree = Tree::new(&boxes);
    assert_eq!((tree.pairs(), sorted(tree.touching(endless))), (vec![(3, 20)], vec![3, 20]));
    assert!(tree.touching(boxes[0]).is_empty());
    assert_eq!(tree.nearest_hit(Segment::new(Vec2::NAN, Vec2::ZERO), |_| unreachable!()), None);
    tree.refit(&[]);
    assert!(tree.pairs().is_empty() && tree.touching(endless).is_empty());
    assert_eq!(tree.nearest_hit(Segment::new(Vec2::ZERO, Vec2::ZERO), |_| unreachable!()), None);
}

/// A node that is far larger than its boxes shows up as a ray that is handed far-off boxes first.
#[test]
fn a_ray_through_a_large_crowd_tests_only_a_few_boxes() {
    let random = &mut Random::new(3);
    for kind in [0, 2, 5] {
        let boxes = crowd(random, kind, 5000);
        let (tree, mut tests) = (Tree::new(&boxes), 0);
        for row in 0..50 {
            let path =
                Segment::new(vec2(-9.0, 5.0 * row as f32 + 0.5), vec2(900.0, 4.0 * row as f32));
            tree.nearest_hit(path, |it| {
                tests += 1;
                cast_ray_box(path, boxes[it])
            });
        }
        assert!((40..150).contains(&tests), "{kind}: {tests}");
    }
}
