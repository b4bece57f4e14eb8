//! Scores are for the side to move. A win counts down from [`WIN`] by its plies from the root.

pub const WIN: i32 = 30_000;
pub const INFINITE: i32 = WIN + 1;
/// No evaluation reaches this, and every win passes it.
pub const DECISIVE: i32 = 10_000;

pub fn win_at(ply: i32) -> i32 {
    WIN - ply
}

pub fn is_win(score: i32) -> bool {
    score > DECISIVE
}

pub fn is_loss(score: i32) -> bool {
    score < -DECISIVE
}

pub fn is_decided(score: i32) -> bool {
    score.abs() > DECISIVE
}

/// The same result, counted from `plies` earlier.
pub fn delayed(score: i32, plies: i32) -> i32 {
    if is_decided(score) { score - score.signum() * plies } else { score }
}
