//! Arithmetic on whole rows, in plain loops that the compiler vectorises for any processor.

use super::layout::{POINT_LIMIT, WIDTH};

/// One cache line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Row(pub [i16; WIDTH]);

impl Row {
    pub const ZERO: Row = Row([0; WIDTH]);
}

/// Sums wrap, so that they can be taken back exactly, and so that every implementation agrees.
pub trait Simd: Copy {
    fn add(self, one: &Row, other: &Row) -> Row;
    fn sub(self, one: &Row, other: &Row) -> Row;
    /// To between 0 and [`POINT_LIMIT`].
    fn clip(self, row: &Row) -> Row;
    fn dot(self, one: &Row, other: &Row) -> i32;
    /// The dot product of the input with each row.
    fn dots(self, input: &Row, rows: &[Row; WIDTH]) -> [i32; WIDTH];
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Simd for Portable {
    #[inline(always)]
    fn add(self, one: &Row, other: &Row) -> Row {
        Row(std::array::from_fn(|at| one.0[at].wrapping_add(other.0[at])))
    }

    #[inline(always)]
    fn sub(self, one: &Row, other: &Row) -> Row {
        Row(std::array::from_fn(|at| one.0[at].wrapping_sub(other.0[at])))
    }

    #[inline(always)]
    fn clip(self, row: &Row) -> Row {
        Row(std::array::from_fn(|at| row.0[at].clamp(0, POINT_LIMIT)))
    }

    #[inline(always)]
    fn dot(self, one: &Row, other: &Row) -> i32 {
        (0..WIDTH)
            .fold(0, |sum, at| sum.wrapping_add(i32::from(one.0[at]) * i32::from(other.0[at])))
    }

    #[inline(always)]
    fn dots(self, input: &Row, rows: &[Row; WIDTH]) -> [i32; WIDTH] {
        std::array::from_fn(|at| self.dot(input, &rows[at]))
    }
}
