pub fn shared_bits(mover: u32, x: i32, ground: u32) -> u32 {
    let shifted = if x >= 0 { mover >> x } else { mover << -x };
    shifted & ground
}
