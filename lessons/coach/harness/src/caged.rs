//! The harness's surroundings in WebAssembly: the two functions that the cage offers.

#[link(wasm_import_module = "cage")]
unsafe extern "C" {
    /// Copies in as much of the cases as there is room for, and returns their whole length.
    #[link_name = "cases"]
    fn cage_cases(start: *mut u8, room: usize) -> usize;
    #[link_name = "print"]
    safe fn cage_print(start: *const u8, length: usize);
}

/// The cases.
pub fn open() -> String {
    std::panic::set_hook(Box::new(|panic| print(format_args!("\n{panic}\n"))));
    // SAFETY: the cage writes no more than the room that it is told of.
    let cases = unsafe {
        let mut cases = vec![0; cage_cases(std::ptr::null_mut(), 0)];
        cage_cases(cases.as_mut_ptr(), cases.len());
        cases
    };
    String::from_utf8(cases).expect("the coach wrote it")
}

pub fn print(text: std::fmt::Arguments) {
    let text = text.to_string();
    cage_print(text.as_ptr(), text.len());
}

// The standard library's printing goes nowhere in WebAssembly, so these take its place.

#[macro_export]
macro_rules! print {
    ($($text:tt)*) => { $crate::host::print(format_args!($($text)*)) };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($text:tt)*) => { $crate::print!("{}\n", format_args!($($text)*)) };
}

#[macro_export]
macro_rules! eprint {
    ($($text:tt)*) => { $crate::print!($($text)*) };
}

#[macro_export]
macro_rules! eprintln {
    ($($text:tt)*) => { $crate::println!($($text)*) };
}

#[macro_export]
macro_rules! dbg {
    ($($value:expr),* $(,)?) => { ($(match $value { value => {
        $crate::println!("[{}:{}] {} = {:#?}", file!(), line!(), stringify!($value), &value);
        value
    } }),*) };
}
