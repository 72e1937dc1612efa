//! The program that is built round a pupil's function. It is not part of the coach itself.
//! It reads cases from one file and writes each answer to another as soon as it has it.

use crate::wire::{Answer, Numbers, pack, unpack};
use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Stops the program when it holds too much memory, on any system.
struct Capped(AtomicUsize);

#[global_allocator]
static MEMORY: Capped = Capped(AtomicUsize::new(0));

// SAFETY: every request goes to the system's allocator unchanged, or ends the program.
unsafe impl GlobalAlloc for Capped {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let held = self.0.fetch_add(layout.size(), Ordering::Relaxed);
        if held.saturating_add(layout.size()) > super::MOST_MEMORY {
            self.0.store(0, Ordering::Relaxed);
            std::process::exit(super::OUT_OF_MEMORY);
        }
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        self.0.fetch_sub(layout.size(), Ordering::Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

pub fn serve<A: Answer>(function: fn(Numbers) -> A) {
    let mut answers = std::fs::File::create("answers").unwrap();
    for case in unpack(&std::fs::read("cases").unwrap()) {
        answers.write_all(&pack(&function(Numbers(case.iter())).numbers())).unwrap();
    }
}
