pub fn only(solids: &[u32], wanted: u32) -> Vec<usize> {
    let mut found = Vec::new();
    for number in 0..solids.len() {
        if solids[number] & wanted != 0 {
            found.push(number);
        }
    }
    found
}
