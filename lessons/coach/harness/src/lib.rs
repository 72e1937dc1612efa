//! The program that is built round a pupil's functions. It reads the name of an exercise and then
//! its cases, a line each, and answers each case as soon as it can.
//!
//! Pupils run their own as an ordinary program. For marking, it is WebAssembly in `cage.rs`.

#[cfg_attr(target_family = "wasm", path = "caged.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
pub mod host;
pub mod value;

use std::sync::atomic::{AtomicUsize, Ordering};
use value::Value;

pub const MOST_MEMORY: usize = 256 << 20;
/// What follows this on a line of output is for the coach. All else is the pupil's own printing.
pub const MARK: &str = "\u{1e}coach ";

pub type Function<T = Value> = fn(&[Value]) -> T;

static TESTS: AtomicUsize = AtomicUsize::new(0);

/// Notes that one pair of shapes has been tested.
pub fn count(overlap: bool) -> bool {
    TESTS.fetch_add(1, Ordering::Relaxed);
    overlap
}

/// Gives the coach one of the lines that its reply.rs describes.
pub fn say(line: impl std::fmt::Display) {
    host::print(format_args!("{MARK}{line}\n"));
}

pub fn serve(functions: &[(&str, Function)]) {
    let cases = host::open();
    let mut lines = cases.lines();
    let exercise = lines.next().expect("the coach names an exercise");
    let (_, function) = functions.iter().find(|it| it.0 == exercise).expect("it was compiled in");
    for case in lines {
        let value = function(Value::parse(case).expect("the coach wrote it").items());
        say(format_args!("ok {} {value}", TESTS.swap(0, Ordering::Relaxed)));
    }
}
