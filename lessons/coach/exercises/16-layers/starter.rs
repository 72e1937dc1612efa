//! Lesson 16, first exercise: mend the function.
//!
//! The list holds each solid's layers, as bits. Return the numbers of the solids that are on at least
//! one of the wanted layers, in rising order.

pub fn only(solids: &[u32], wanted: u32) -> Vec<usize> {
    let mut found = Vec::new();
    for (number, &layers) in solids.iter().enumerate() {
        if layers == wanted {
            found.push(number);
        }
    }
    found
}
