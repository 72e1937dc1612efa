//! What a pupil's Rust may call: everything that has been taught so far, but for the function that
//! is being asked for.

use crate::exercises::Exercise;
use std::collections::BTreeMap;

pub struct Lesson {
    number: &'static str,
    pub package: &'static str,
    pub library: &'static str,
    /// What it exports at its top, and from each module of plain code.
    names: &'static [&'static str],
    modules: &'static [(&'static str, &'static [&'static str])],
}

pub const LESSONS: &[Lesson] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

/// In a broad phase, calls to these are counted. Each takes two of one shape.
const COUNTED: [(&str, &str, &str); 2] =
    [("aabb", "boxes_overlap", "Rect"), ("circle", "circles_overlap", "Circle")];

/// Whether a pupil reaches this library through a module that stands in for it. The library itself
/// then has `whole_` before its name.
pub fn is_screened(library: &str) -> bool {
    library == "collide" || LESSONS.iter().any(|it| it.library == library)
}

/// The source of a module called `offered`. It holds a module for each lesson, and also every
/// function under its bare name, as the chapters' listings call them.
pub fn to(exercise: &Exercise) -> String {
    let counted = if exercise.rules.crowd.is_some() { &COUNTED[..] } else { &[] };
    // A private item hides the public one of its name that `*` would bring in.
    let screen = |path: &str| {
        let counting = counted.iter().map(|it| format!("pub use crate::counted::{};", it.1));
        let counting: String = counting.collect();
        format!("pub use whole_{path}::*; fn {}() {{}} {counting}", exercise.function)
    };
    let (mut code, mut bare) =
        (format!("pub mod collide {{ {} }}\n", screen("collide")), BTreeMap::new());
    for Lesson { library, names, modules, .. } in
        LESSONS.iter().filter(|it| it.number <= exercise.lesson())
    {
        code += &format!("pub mod {library} {{ {}\n", screen(library));
        bare.extend(names.iter().map(|&name| (name, library.to_string())));
        for (module, names) in *modules {
            let path = format!("{library}::{module}");
            code += &format!("pub mod {module} {{ {} }}\n", screen(&path));
            bare.extend(names.iter().map(|&name| (name, path.clone())));
        }
        code += "}\n";
    }
    bare.remove(exercise.function);
    code.extend(bare.iter().map(|(name, path)| format!("pub use self::{path}::{name};\n")));
    format!(
        "mod offered {{\npub use shapes::*;\npub use std::collections::{{HashMap, HashSet}};\n{code}}}\n"
    )
}

/// The source of the module `counted`, which goes at the top of the program.
pub fn counted() -> String {
    let counters = COUNTED.map(|(library, test, shape)| {
        format!("pub fn {test}(a: {shape}, b: {shape}) -> bool {{ harness::count(whole_{library}::{test}(a, b)) }}\n")
    });
    format!("mod counted {{\nuse shapes::*;\n{}}}\n", counters.concat())
}
