/// SplitMix64's output function, used as a hash of one number.
pub const fn mix(number: u64) -> u64 {
    let mut bits = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// From 0 up to 1.
pub fn unit_random(key: u64) -> f32 {
    (mix(key) >> 40) as f32 / (1 << 24) as f32
}
