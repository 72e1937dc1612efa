//! Lesson 15's walls are random, and its hero must start clear of them.

#[allow(dead_code)]
#[path = "../../../lessons/15-trees/examples/step-15.rs"]
mod gems;

#[test]
fn no_seed_puts_a_wall_on_the_hero() {
    for mut seed in 0..100 {
        let walls = gems::new_walls(&mut seed);
        assert!(walls.len() > 19_900);
        for wall in walls {
            let is_clear = wall.max.min_element() < 4993.0 || wall.min.max_element() > 5007.0;
            assert!(is_clear, "{wall:?}");
        }
    }
}
