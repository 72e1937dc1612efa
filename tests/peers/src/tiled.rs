//! Maps from Tiled of several sizes: the time to load each, and the time of a body's step on it.

use crate::race::{best_times, verdict};
use collide::*;
use player::Random;
use std::hint::black_box;

const STEPS: usize = 1 << 14;
const TARGET: f64 = 1.5;
const SHAPES: &str = r#"
    <tile id="0"><objectgroup><object width="16" height="16"/></objectgroup></tile>
    <tile id="1"><objectgroup><object><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>"#;

/// One pattern of 20 by 20 is repeated. A fifth of it is solid, and with `SHAPES` a quarter of that slopes.
fn map_text(repeats: usize, shapes: &str) -> String {
    let mut random = Random::new(1);
    let mut tile = || ["2,", "1,", "1,", "1,"].get(random.below(20)).copied().unwrap_or("0,");
    let rows: String =
        (0..20).map(|_| (0..20).map(|_| tile()).collect::<String>().repeat(repeats)).collect();
    let (side, tiles) = (20 * repeats, rows.repeat(repeats));
    format!(
        r#"<map version="1.10" orientation="orthogonal" width="{side}" height="{side}" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="2" columns="2">
        <image source="tiles.png" width="32" height="16"/>{shapes}</tileset>
        <layer name="ground" width="{side}" height="{side}"><data encoding="csv">{}</data></layer></map>"#,
        tiles.trim_end_matches(',')
    )
}

fn load(text: &str) -> Result<Level, LevelError> {
    load_tiled_with("map.tmx", &["ground"], |_| Ok(text.as_bytes()))
}

/// The same clear places and motions on any map, each in a different copy of the pattern.
fn steps(world: &World, repeats: usize) -> Vec<(Rect, Vec2)> {
    let (mut random, mut elsewhere) = (Random::new(2), Random::new(3));
    let step = || {
        let mut both = |low, high| vec2(random.between(low, high), random.between(low, high));
        let (place, motion) = (both(64.0, 240.0).round() + 0.5, both(-8.0, 8.0));
        let copy = vec2(elsewhere.below(repeats) as f32, elsewhere.below(repeats) as f32);
        (Rect::around(place + copy * 320.0, vec2(12.0, 14.0)), motion)
    };
    std::iter::repeat_with(step).filter(|step| world.fits(step.0)).take(STEPS).collect()
}

pub fn report() -> Result<(), String> {
    println!("\n## Maps from Tiled\n");
    println!("| Solids | Side | Loading (ms) | A step (ns) | Ratio to 20 by 20 | Target |");
    println!("| --- | --: | --: | --: | --: | --- |");
    for (name, shapes) in [("whole tiles", ""), ("tiles' shapes", SHAPES)] {
        let small = load(&map_text(1, shapes)).map_err(|why| why.to_string())?.world;
        for repeats in [16, 50] {
            let text = map_text(repeats, shapes);
            let loading = best_times(&[&|| _ = black_box(load(&text))])[0];
            let large = load(&text).map_err(|why| why.to_string())?.world;
            let [few, many] = [(&small, 1), (&large, repeats)].map(|(world, repeats)| {
                let steps = steps(world, repeats);
                move || {
                    for &(body, motion) in black_box(&steps) {
                        black_box(step_body(body, motion, None, world));
                    }
                }
            });
            let times = best_times(&[&few, &many]);
            let (step, ratio) = (times[1] * 1e9 / STEPS as f64, times[1] / times[0]);
            let (side, loading, target) = (20 * repeats, loading * 1e3, verdict(ratio, TARGET));
            println!("| {name} | {side} | {loading:.0} | {step:.0} | {ratio:.2} | {target} |");
        }
    }
    Ok(())
}
