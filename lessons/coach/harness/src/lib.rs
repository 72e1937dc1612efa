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
/// The exit codes of a program that reaches a limit.
pub const OUT_OF_MEMORY: i32 = 77;
pub const OUT_OF_FUEL: i32 = 78;

pub type Function = fn(&[Value]) -> Value;

static TESTS: AtomicUsize = AtomicUsize::new(0);

/// Notes that one pair of shapes has been tested.
pub fn count(overlap: bool) -> bool {
    TESTS.fetch_add(1, Ordering::Relaxed);
    overlap
}

pub fn serve(functions: &[(&str, Function)]) {
    let (cases, mut answer) = host::open();
    let mut lines = cases.lines();
    let exercise = lines.next().expect("the coach names an exercise");
    let (_, function) = functions.iter().find(|it| it.0 == exercise).expect("it was compiled in");
    answer("ready\n");
    for case in lines {
        let value = function(Value::parse(case).expect("the coach wrote it").items());
        answer(&format!("ok {} {value}\n", TESTS.swap(0, Ordering::Relaxed)));
    }
}
