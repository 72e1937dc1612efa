pub fn only(solids: &[u32], wanted: u32) -> Vec<usize> {
    let mut found = Vec::new();
    for (number, &layers) in solids.iter().enumerate() {
        if layers & wanted != 0 {
            found.push(number);
        }
    }
    found
}
