//! `gomoku-lab`, run as a program.

mod learning;
#[cfg(target_os = "linux")]
mod load;
#[cfg(target_os = "linux")]
mod matches;
