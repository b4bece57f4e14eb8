use crate::{Board, Color, Direction, Outcome, Point, Reason, Run, Variant};

/// Stones, the side to move, and the result if the board shows one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    variant: Variant,
    board: Board,
    to_move: Color,
    outcome: Option<Outcome>,
    winning_run: Option<Run>,
}

/// Why a move or a decision is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Illegal {
    /// Nothing follows a result.
    #[error("the game is over")]
    GameOver,
    /// The board is smaller than that.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// A stone is there.
    #[error("{0} is taken")]
    Occupied(Point),
}

impl Position {
    /// The empty board, with Black to move.
    pub fn new(variant: Variant) -> Position {
        Position {
            variant,
            board: Board::new(variant.size()),
            to_move: Color::Black,
            outcome: None,
            winning_run: None,
        }
    }

    /// What is being played.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The stones.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The colour of the next stone.
    pub const fn to_move(&self) -> Color {
        self.to_move
    }

    /// The result, if the board shows one.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The row that won.
    pub const fn winning_run(&self) -> Option<Run> {
        self.winning_run
    }

    /// The winning row that a stone of `color` at `point` would make.
    pub fn win_at(&self, point: Point, color: Color) -> Option<Run> {
        Direction::ALL
            .into_iter()
            .map(|direction| self.board.run(point, direction, color))
            .find(|run| run.length() >= self.variant.win_length())
    }

    /// Whether the side to move may place a stone at `point`.
    pub fn check(&self, point: Point) -> Result<(), Illegal> {
        if self.outcome.is_some() {
            Err(Illegal::GameOver)
        } else if !self.board.size().contains(point) {
            Err(Illegal::OffBoard(point))
        } else if self.board.get(point).is_some() {
            Err(Illegal::Occupied(point))
        } else {
            Ok(())
        }
    }

    /// Places a stone for the side to move. An error changes nothing.
    pub fn place(&mut self, point: Point) -> Result<(), Illegal> {
        self.check(point)?;
        let mover = self.to_move;
        self.winning_run = self.win_at(point, mover);
        self.board.put(point, mover);
        self.to_move = !mover;
        if self.winning_run.is_some() {
            self.outcome = Some(Outcome::win(mover, Reason::Five));
        } else if self.board.stone_count() == self.board.size().area() {
            self.outcome = Some(Outcome::draw(Reason::FullBoard));
        }
        Ok(())
    }
}
