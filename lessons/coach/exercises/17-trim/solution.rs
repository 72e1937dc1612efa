use canvas::Rect;

pub fn tightest_box(map: &str) -> Option<Rect> {
    let mut found: Option<Rect> = None;
    for (y, line) in map.lines().enumerate() {
        for (x, letter) in line.chars().enumerate() {
            if letter == '#' {
                let pixel = Rect::new(x as f32, y as f32, 1.0, 1.0);
                let old = found.unwrap_or(pixel);
                found = Some(Rect { min: old.min.min(pixel.min), max: old.max.max(pixel.max) });
            }
        }
    }
    found
}
