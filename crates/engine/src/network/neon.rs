//! The twin of [`Portable`](super::simd::Portable) for 64-bit Arm.
//!
//! Safety, throughout: every 64-bit Arm target with a standard library has NEON. Rows and registers
//! are plain integers, and `transmute` checks that their sizes agree.

#![allow(unsafe_code)]

use std::{arch::aarch64::*, mem::transmute};

use super::{
    layout::{POINT_LIMIT, WIDTH},
    simd::{Row, Simd},
};

const REGISTERS: usize = WIDTH / 8;
type Registers = [int16x8_t; REGISTERS];

#[derive(Clone, Copy)]
pub struct Neon;

#[inline(always)]
fn load(row: &Row) -> Registers {
    unsafe { transmute::<Row, Registers>(*row) }
}

/// The row whose register at each index is this.
#[inline(always)]
fn store(register: impl FnMut(usize) -> int16x8_t) -> Row {
    unsafe { transmute::<Registers, Row>(std::array::from_fn(register)) }
}

/// Four numbers that add up to the dot product.
#[inline(always)]
fn products(one: &Row, other: &Row) -> int32x4_t {
    load(one).into_iter().zip(load(other)).fold(unsafe { vdupq_n_s32(0) }, |sums, (a, b)| unsafe {
        vmlal_high_s16(vmlal_s16(sums, vget_low_s16(a), vget_low_s16(b)), a, b)
    })
}

impl Simd for Neon {
    #[inline(always)]
    fn add(self, one: &Row, other: &Row) -> Row {
        let (one, other) = (load(one), load(other));
        store(|at| unsafe { vaddq_s16(one[at], other[at]) })
    }

    #[inline(always)]
    fn sub(self, one: &Row, other: &Row) -> Row {
        let (one, other) = (load(one), load(other));
        store(|at| unsafe { vsubq_s16(one[at], other[at]) })
    }

    #[inline(always)]
    fn clip(self, row: &Row) -> Row {
        let (row, (least, most)) =
            (load(row), unsafe { (vdupq_n_s16(0), vdupq_n_s16(POINT_LIMIT)) });
        store(|at| unsafe { vminq_s16(vmaxq_s16(row[at], least), most) })
    }

    #[inline(always)]
    fn dot(self, one: &Row, other: &Row) -> i32 {
        unsafe { vaddvq_s32(products(one, other)) }
    }

    #[inline(always)]
    fn dots(self, input: &Row, rows: &[Row; WIDTH]) -> [i32; WIDTH] {
        let mut dots = [0; WIDTH];
        for (dots, [a, b, c, d]) in dots.as_chunks_mut().0.iter_mut().zip(rows.as_chunks().0) {
            *dots = unsafe {
                let first = vpaddq_s32(products(input, a), products(input, b));
                let second = vpaddq_s32(products(input, c), products(input, d));
                transmute::<int32x4_t, [i32; 4]>(vpaddq_s32(first, second))
            };
        }
        dots
    }
}
