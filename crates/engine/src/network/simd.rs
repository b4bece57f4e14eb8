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

/// The instruction set to use.
#[derive(Clone, Copy)]
pub enum Backend {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(super::avx2::Avx2),
}

impl Backend {
    pub fn detect() -> Backend {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = super::avx2::Avx2::detect() {
            return Backend::Avx2(avx2);
        }
        Backend::Portable
    }
}

/// Compiles the work for each instruction set. All that it calls must be `#[inline(always)]`.
macro_rules! with_simd {
    ($backend:expr, |$simd:ident| $work:expr) => {
        match $backend {
            Backend::Portable => {
                let $simd = super::simd::Portable;
                $work
            }
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2($simd) => $simd.enter(
                #[inline(always)]
                || $work,
            ),
        }
    };
}
pub(super) use with_simd;
