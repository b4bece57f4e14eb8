use gomoku_rules::Point;

use crate::Analysis;

/// News from a search that is still running, for [`Limits::progress`](crate::Limits::progress).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// It has begun to look at this move. Only a long search says so.
    Trying(Point),
    /// It has finished a depth.
    Depth {
        /// The best move, or as many as were asked for, the best first.
        lines: Vec<Analysis>,
        /// The moves that it has seen lose.
        losing: Vec<Point>,
    },
}
