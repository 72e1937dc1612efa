//! Has mdBook write the pages, with the course's own directives filled in.

use coach::{Fallible, root};
use mdbook_driver::MDBook;
use std::sync::atomic::{AtomicBool, Ordering};
use tracing_subscriber::filter::LevelFilter;

pub fn write() -> Fallible<()> {
    // mdBook logs a fault in a page, such as an unclosed tag, and carries on.
    static WARNED: AtomicBool = AtomicBool::new(false);
    let log = tracing_subscriber::fmt().with_max_level(LevelFilter::WARN).without_time();
    let log = log.with_writer(|| {
        WARNED.store(true, Ordering::Relaxed);
        std::io::stderr()
    });
    log.try_init()?;

    let mut book = MDBook::load(root().join("book")).map_err(|error| format!("{error:#}"))?;
    crate::exercises::expand(&mut book)?;
    let mut faults = Vec::new();
    book.book.for_each_chapter_mut(|page| match figures::expand_pieces(&page.content) {
        Ok(text) => page.content = crate::games::expand(&text),
        Err(why) => faults.push(format!("{}, {why}", page.name)),
    });
    if !faults.is_empty() {
        return Err(faults.join("\n").into());
    }
    book.build().map_err(|error| format!("{error:#}"))?;
    match WARNED.load(Ordering::Relaxed) {
        true => Err("mdBook gave the warnings above".into()),
        false => Ok(()),
    }
}
