//! Writes a class of hand-ins for timing `cargo coach mark`. The book's page of figures says how.
//!
//! Each pupil hands in every exercise, and no two files are alike. Of a pupil's answers, about 70%
//! are right, 27% are wrong and 3% do not compile. Every fifth pupil has an endless loop.

use coach::exercises::{self, Language};
use coach::{Fallible, root, write};
use std::path::Path;

fn main() -> Fallible<()> {
    let [_, folder, pupils, ending] = &std::env::args().collect::<Vec<String>>()[..] else {
        return Err("give a folder, a number of pupils, and rs or py".into());
    };
    let language = if ending == "py" { Language::Python } else { Language::Rust };
    let (own, endless) = match language {
        Language::Rust => {
            ("const PUPIL: u32 = ", "pub fn boxes_overlap(_: Rect, _: Rect) -> bool { loop {} }")
        }
        Language::Python => ("PUPIL = ", "def boxes_overlap(a, b):\n    while True: pass"),
    };
    let mut random = player::Random::new(1);
    for pupil in 0..pupils.parse::<usize>()? {
        for exercise in exercises::all() {
            let solution = format!("lessons/coach/exercises/{}/solution.{ending}", exercise.name);
            let solution = std::fs::read_to_string(root().join(solution))?;
            let source = match random.below(100) {
                _ if pupil % 5 == 0 && exercise.name == "01-boxes" => endless.to_string(),
                0..70 => solution,
                70..97 => exercise.starter(language).to_string(),
                _ => solution.replacen("(", "((", 1),
            };
            let file = format!("Pupil {pupil}/{}", exercise.file_name(language));
            write(&Path::new(folder).join(file), format!("{source}\n{own}{pupil};\n"))?;
        }
    }
    Ok(())
}
