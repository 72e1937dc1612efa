//! How a page talks to a WebAssembly module. `book/page/bridge.js` is the other half.
//!
//! A request is a JSON object whose `task` says what to do, and its reply is JSON too. A file or a
//! picture travels beside them, in a second buffer.

use serde_json::{Value as Json, json};
use std::cell::RefCell;
use std::fmt::Display;

const TEXT: usize = 0;
pub const BYTES: usize = 1;

thread_local! {
    static BUFFERS: RefCell<[Vec<u8>; 2]> = RefCell::default();
}

pub fn put(buffer: usize, bytes: Vec<u8>) {
    BUFFERS.with_borrow_mut(|buffers| buffers[buffer] = bytes);
}

pub fn take(buffer: usize) -> Vec<u8> {
    BUFFERS.with_borrow_mut(|buffers| std::mem::take(&mut buffers[buffer]))
}

/// One of a request's strings. A missing one is empty.
pub fn text<'a>(request: &'a Json, key: &str) -> &'a str {
    request[key].as_str().unwrap_or_default()
}

/// Replaces the request with `{ reply }` or `{ error }`. A module calls this from its own `serve`.
pub fn serve<E: Display>(reply_to: fn(&Json) -> Result<Json, E>) {
    let request = serde_json::from_slice(&take(TEXT)).unwrap_or_default();
    let reply = match reply_to(&request) {
        Ok(reply) => json!({ "reply": reply }),
        Err(error) => json!({ "error": error.to_string() }),
    };
    put(TEXT, reply.to_string().into_bytes());
}

#[unsafe(no_mangle)]
extern "C" fn reserve(buffer: usize, length: usize) {
    put(buffer, vec![0; length]);
}

#[unsafe(no_mangle)]
extern "C" fn start_of(buffer: usize) -> *mut u8 {
    BUFFERS.with_borrow_mut(|buffers| buffers[buffer].as_mut_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn length_of(buffer: usize) -> usize {
    BUFFERS.with_borrow(|buffers| buffers[buffer].len())
}
