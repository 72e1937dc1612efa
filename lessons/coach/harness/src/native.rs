//! The harness's surroundings in an ordinary program: its input, its output and a limit on memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering};

/// The cases.
pub fn open() -> String {
    crate::say("ready");
    std::io::read_to_string(std::io::stdin()).expect("the coach wrote it")
}

pub fn print(text: std::fmt::Arguments) {
    print!("{text}");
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
            crate::say("memory");
            std::process::exit(1);
        }
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Ordering::Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}
