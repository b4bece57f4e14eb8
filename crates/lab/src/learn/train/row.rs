//! A row of the network in floating point, in loops that the compiler vectorises.

use gomoku_engine::training::layout::{UNIT, WIDTH};

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [f32; WIDTH]);

pub const ZERO: Row = Row([0.0; WIDTH]);

#[inline(always)]
pub fn add(sum: &mut Row, row: &Row, times: f32) {
    *sum = map(sum, row, |sum, number| sum + times * number);
}

#[inline(always)]
pub fn map(one: &Row, other: &Row, join: impl Fn(f32, f32) -> f32) -> Row {
    let mut joined = ZERO;
    for (at, number) in joined.0.iter_mut().enumerate() {
        *number = join(one.0[at], other.0[at]);
    }
    joined
}

#[inline(always)]
pub fn dot(one: &Row, other: &Row) -> f32 {
    // The compiler may not reorder a sum of floats, so it is spelt out as one of eight lanes.
    let mut lanes = [0.0; 8];
    for products in map(one, other, |one, other| one * other).0.as_chunks::<8>().0 {
        lanes = std::array::from_fn(|at| lanes[at] + products[at]);
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

/// As a weights file has them.
pub fn quantise(rows: &[Row]) -> Vec<u8> {
    let bytes = |number: f32| ((number * UNIT as f32).round() as i16).to_le_bytes();
    rows.iter().flat_map(|row| row.0).flat_map(bytes).collect()
}

pub fn read(file: &[u8]) -> Vec<Row> {
    let number = |bytes| f32::from(i16::from_le_bytes(bytes)) / UNIT as f32;
    file.as_chunks().0.as_chunks().0.iter().map(|row| Row(row.map(number))).collect()
}
