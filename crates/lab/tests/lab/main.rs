//! `gomoku-lab`, run as a program.

#[cfg(target_os = "linux")]
mod duel;
mod learning;
#[cfg(target_os = "linux")]
mod load;
