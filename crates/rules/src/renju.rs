//! Black's fouls, by sections 3 and 9 of the RIF rules.

use crate::{Board, Color, Direction, Point};

/// A shape that Black may not make in renju.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours at once, even on one line.
    DoubleFour,
    /// Two threes at once that could each legally become a straight four.
    DoubleThree,
}

impl std::fmt::Display for Foul {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Foul::Overline => "overline",
            Foul::DoubleFour => "double four",
            Foul::DoubleThree => "double three",
        })
    }
}

/// Judges a black stone at a free point.
pub(crate) fn foul(board: &Board, point: Point) -> Option<Foul> {
    if makes_five(board, point) {
        return None;
    }
    if Direction::ALL.into_iter().any(|direction| length(board, point, direction) > 5) {
        return Some(Foul::Overline);
    }
    let board = with_black(board, point);
    if Direction::ALL.into_iter().map(|direction| fours(&board, point, direction)).sum::<usize>()
        > 1
    {
        return Some(Foul::DoubleFour);
    }
    // Shapes first: the recursion is needed only where two lines look like threes.
    let shapes = Direction::ALL.map(|direction| straight_four_points(&board, point, direction));
    if shapes.iter().filter(|points| **points != [None; 2]).count() < 2 {
        return None;
    }
    let playable = |&next: &Point| !makes_five(&board, next) && foul(&board, next).is_none();
    let mut real_threes = shapes.iter().filter(|points| points.iter().flatten().any(playable));
    real_threes.nth(1).map(|_| Foul::DoubleThree)
}

fn with_black(board: &Board, point: Point) -> Board {
    let mut board = board.clone();
    board.put(point, Color::Black);
    board
}

fn length(board: &Board, point: Point, direction: Direction) -> u8 {
    board.run(point, direction, Color::Black).length()
}

fn makes_five(board: &Board, point: Point) -> bool {
    Direction::ALL.into_iter().any(|direction| length(board, point, direction) == 5)
}

/// The free points at the two ends of the run through `point`, where one more stone makes it `wanted` long.
fn extensions(board: &Board, point: Point, direction: Direction, wanted: u8) -> [Option<Point>; 2] {
    let ends = board.run(point, direction, Color::Black).ends();
    ends.map(|end| end.filter(|&end| board.is_free(end) && length(board, end, direction) == wanted))
}

fn fours(board: &Board, point: Point, direction: Direction) -> usize {
    let completions = extensions(board, point, direction, 5).into_iter().flatten().count();
    // Both ends of four in a row complete the same four.
    if length(board, point, direction) == 4 { completions.min(1) } else { completions }
}

fn straight_four_points(board: &Board, point: Point, direction: Direction) -> [Option<Point>; 2] {
    let straight =
        |&next: &Point| !extensions(&with_black(board, next), point, direction, 5).contains(&None);
    extensions(board, point, direction, 4).map(|next| next.filter(straight))
}
