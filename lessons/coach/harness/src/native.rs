//! The harness's surroundings in an ordinary program: two files, and a limit on memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::fs::{self, File};
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The cases, and a way to answer them.
pub fn open() -> (String, impl FnMut(&str)) {
    let mut answers = File::create("answers").expect("the scratch folder can be written to");
    let answer = move |line: &str| answers.write_all(line.as_bytes()).expect("the disk has room");
    (fs::read_to_string("cases").expect("the coach wrote it"), answer)
}

/// An allocator that stops the program when it holds too much.
pub struct Capped;

static HELD: AtomicUsize = AtomicUsize::new(0);

// SAFETY: every request goes to the system's allocator unchanged, or ends the program.
unsafe impl GlobalAlloc for Capped {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let held = HELD.fetch_add(layout.size(), Ordering::Relaxed);
        if held.saturating_add(layout.size()) > crate::MOST_MEMORY {
            HELD.store(0, Ordering::Relaxed);
            std::process::exit(crate::OUT_OF_MEMORY);
        }
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Ordering::Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}
