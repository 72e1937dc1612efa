//! Exercises that explain the mistake, and marking.
//! This library serves the `coach` program, the book and the tests. It is not a stable interface.

/// Returns this error, which is written as for `format!`, unless the condition holds.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($error:tt)*) => {
        let true = $condition else { return Err(format!($($error)*).into()) };
    };
}

/// Prints a line. Unlike `println!`, it returns an error if nobody is reading.
#[macro_export]
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        writeln!(std::io::stdout(), $($text)*)?
    }};
}

pub mod case;
pub mod check;
pub mod diagnosis;
pub mod exercises;
pub mod files;
#[cfg(not(target_family = "wasm"))]
pub mod folder;
pub mod judge;
pub mod mark;
pub mod paper;
pub mod picture;
pub mod reply;
pub mod report;
#[cfg(not(target_family = "wasm"))]
pub mod run;
pub use harness::value;
pub mod words;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

pub type Fallible<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// The course's top folder. It is looked for at run time, because a course that was copied after
/// it was built still has the original's path compiled into it.
pub fn root() -> &'static Path {
    static ROOT: LazyLock<PathBuf> = LazyLock::new(|| {
        let built_in = Path::new(env!("CARGO_MANIFEST_DIR"));
        let by_cargo = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        let places = [by_cargo, std::env::current_exe().ok()];
        let mut above = places.iter().flatten().flat_map(|place| place.ancestors());
        let found = above.find(|folder| folder.join("lessons/coach/Cargo.toml").is_file());
        found.or(built_in.ancestors().nth(2)).unwrap_or(built_in).to_path_buf()
    });
    &ROOT
}

/// Writes a file, making its folder first. An error names the file.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Fallible<()> {
    let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    let written = folder.and_then(|()| std::fs::write(path, contents));
    Ok(written.map_err(|error| format!("cannot write {}: {error}", path.display()))?)
}
