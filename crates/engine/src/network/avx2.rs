//! The twin of [`Portable`](super::simd::Portable) for AVX2.
//!
//! Safety, throughout: an [`Avx2`] exists only if the processor has those instructions. Rows and
//! registers are plain integers, and `transmute` checks that their sizes agree.

#![allow(unsafe_code)]

use std::{arch::x86_64::*, mem::transmute};

use super::{
    layout::{POINT_LIMIT, WIDTH},
    simd::{Row, Simd},
};

const REGISTERS: usize = WIDTH / 16;
type Registers = [__m256i; REGISTERS];

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        is_x86_feature_detected!("avx2").then_some(Avx2(()))
    }

    /// Lets the work's instructions be inlined into it.
    #[inline]
    pub fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        unsafe { enabled(work) }
    }

    /// Eight numbers that add up to the dot product.
    #[inline(always)]
    fn products(self, one: &Row, other: &Row) -> __m256i {
        let (one, other) = (load(one), load(other));
        let mut sums = unsafe { _mm256_setzero_si256() };
        for at in 0..REGISTERS {
            sums = unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(one[at], other[at])) };
        }
        sums
    }

    /// Each half's four sums of neighbours.
    #[inline(always)]
    fn fold(self, one: __m256i, other: __m256i) -> __m256i {
        unsafe { _mm256_hadd_epi32(one, other) }
    }

    #[inline(always)]
    fn add_halves(self, sums: __m256i) -> __m128i {
        unsafe { _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums)) }
    }
}

/// Starts to load a value into the cache, so that other work can be done meanwhile. Every x86-64
/// processor has this instruction, and it changes nothing.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
}

#[inline(always)]
fn load(row: &Row) -> Registers {
    unsafe { transmute::<Row, Registers>(*row) }
}

#[inline(always)]
fn store(registers: Registers) -> Row {
    unsafe { transmute::<Registers, Row>(registers) }
}

impl Simd for Avx2 {
    #[inline(always)]
    fn add(self, one: &Row, other: &Row) -> Row {
        let (mut one, other) = (load(one), load(other));
        for at in 0..REGISTERS {
            one[at] = unsafe { _mm256_add_epi16(one[at], other[at]) };
        }
        store(one)
    }

    #[inline(always)]
    fn sub(self, one: &Row, other: &Row) -> Row {
        let (mut one, other) = (load(one), load(other));
        for at in 0..REGISTERS {
            one[at] = unsafe { _mm256_sub_epi16(one[at], other[at]) };
        }
        store(one)
    }

    #[inline(always)]
    fn clip(self, row: &Row) -> Row {
        let (least, most) = unsafe { (_mm256_setzero_si256(), _mm256_set1_epi16(POINT_LIMIT)) };
        let mut row = load(row);
        for register in &mut row {
            *register = unsafe { _mm256_min_epi16(_mm256_max_epi16(*register, least), most) };
        }
        store(row)
    }

    #[inline(always)]
    fn dot(self, one: &Row, other: &Row) -> i32 {
        let four = self.add_halves(self.products(one, other));
        unsafe {
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }

    #[inline(always)]
    fn dots(self, input: &Row, rows: &[Row; WIDTH]) -> [i32; WIDTH] {
        let mut dots = [0; WIDTH];
        for (dots, [a, b, c, d]) in dots.as_chunks_mut().0.iter_mut().zip(rows.as_chunks().0) {
            let first = self.fold(self.products(input, a), self.products(input, b));
            let second = self.fold(self.products(input, c), self.products(input, d));
            let four = self.add_halves(self.fold(first, second));
            *dots = unsafe { transmute::<__m128i, [i32; 4]>(four) };
        }
        dots
    }
}
