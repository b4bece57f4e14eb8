//! The engine, through its public interface and as the `pbrain-gomoku` program.

mod analysis;
mod games;
mod pbrain;
mod tactics;
mod variants;
mod yixin;
