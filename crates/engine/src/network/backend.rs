//! The choice between AVX2, NEON and plain loops, made when the program runs.

#[cfg(target_arch = "x86_64")]
pub use super::avx2::prefetch;

#[cfg(not(target_arch = "x86_64"))]
pub fn prefetch<T>(_: &T) {}

#[derive(Clone, Copy)]
pub enum Backend {
    #[cfg_attr(target_arch = "aarch64", allow(dead_code, reason = "tests compare NEON with it"))]
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(super::avx2::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon,
}

impl Backend {
    #[cfg(target_arch = "aarch64")]
    pub fn detect() -> Backend {
        Backend::Neon
    }

    #[cfg(not(target_arch = "aarch64"))]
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
            #[cfg(target_arch = "aarch64")]
            Backend::Neon => {
                let $simd = super::neon::Neon;
                $work
            }
        }
    };
}
pub(super) use with_simd;
