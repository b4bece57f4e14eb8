use crate::{
    Board, ByColor, Color, Direction, Foul, Move, Outcome, Point, Reason, Rule, Run, Variant, renju,
};

/// Stones, the side to move, and the result if the board shows one. It knows nothing of openings.
///
/// ```
/// use gomoku_rules::{Color, Illegal, Position, Variant};
///
/// let mut position = Position::new(Variant::default());
/// let center = "h8".parse()?;
/// position.place(center)?;
/// assert_eq!(position.to_move(), Color::White);
/// assert_eq!(position.place(center), Err(Illegal::Occupied(center)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    variant: Variant,
    board: Board,
    to_move: Color,
    after_pass: bool,
    verdict: Option<BoardResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum BoardResult {
    Row(Color, Run),
    Foul(Foul),
    Draw(Reason),
}

/// Why a move or a decision is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// A foul, where fouls are refused.
    #[error("{0} is forbidden: {1}")]
    Forbidden(Point, Foul),
    /// The opening wants this stone elsewhere.
    #[error("the opening does not allow {0} now")]
    OutsideZone(Point),
    /// Only one of the offered fifth moves can be kept.
    #[error("{0} was not offered")]
    NotOffered(Point),
    /// Two offered fifth moves make the same shape.
    #[error("{0} and {1} are symmetric")]
    SymmetricOffers(Point, Point),
    /// The number of fifth moves must be from the one to the other.
    #[error("that is the wrong number of fifth moves")]
    WrongCount(u8, u8),
    /// Every step of an opening needs a stone.
    #[error("there is no passing in the opening")]
    EarlyPass,
    /// The opening has no such decision at this step.
    #[error("that choice is not open now")]
    WrongPhase,
}

/// Why stones do not make a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A stone is off the board, or on another.
    #[error(transparent)]
    Stone(#[from] Illegal),
    /// The counts do not say who moves.
    #[error("Black must have as many stones as White or one more, not {0} against {1}")]
    Counts(usize, usize),
    /// No game gets there.
    #[error("both sides have a winning row")]
    TwoWinners,
}

impl Position {
    /// The empty board, with Black to move.
    pub fn new(variant: Variant) -> Position {
        Position {
            variant,
            board: Board::new(variant.size()),
            to_move: Color::Black,
            after_pass: false,
            verdict: None,
        }
    }

    /// Stones in any order. Their counts say who moves, and a row that is already there decides.
    ///
    /// # Errors
    ///
    /// [`SetupError`] if a stone is off the board or on another, if Black has neither as many stones
    /// as White nor one more, or if both sides have a winning row.
    pub fn from_stones(
        variant: Variant,
        stones: ByColor<&[Point]>,
    ) -> Result<Position, SetupError> {
        let (black, white) = (stones.black.len(), stones.white.len());
        let to_move = if black == white { Color::Black } else { Color::White };
        let position = Position::with_stones(variant, stones, to_move)?;
        if black != white && black != white + 1 {
            return Err(SetupError::Counts(black, white));
        }
        Ok(position)
    }

    /// Likewise with any numbers of stones, and a stated side to move.
    ///
    /// # Errors
    ///
    /// [`SetupError`] if a stone is off the board or on another, or if both sides have a winning row.
    pub fn with_stones(
        variant: Variant,
        stones: ByColor<&[Point]>,
        to_move: Color,
    ) -> Result<Position, SetupError> {
        let mut position = Position { to_move, ..Position::new(variant) };
        for color in Color::ALL {
            for &point in stones[color] {
                position.check_free(point)?;
                position.board.put(point, color);
            }
        }
        let rows = ByColor::from_fn(|color| {
            stones[color].iter().find_map(|&point| position.win_at(point, color))
        });
        let in_overline = |&point| {
            Direction::ALL
                .iter()
                .any(|&line| position.board.run(point, line, Color::Black).length() > 5)
        };
        position.verdict = match (rows.black, rows.white) {
            (Some(_), Some(_)) => return Err(SetupError::TwoWinners),
            (Some(run), None) => Some(BoardResult::Row(Color::Black, run)),
            (None, Some(run)) => Some(BoardResult::Row(Color::White, run)),
            _ if variant.rule() == Rule::Renju && stones.black.iter().any(in_overline) => {
                Some(BoardResult::Foul(Foul::Overline))
            }
            _ => position.draw_if_full(),
        };
        Ok(position)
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
    pub fn outcome(&self) -> Option<Outcome> {
        self.verdict.map(|verdict| match verdict {
            BoardResult::Row(color, _) => Outcome::win(color, Reason::Five),
            BoardResult::Foul(_) => Outcome::win(Color::White, Reason::Foul),
            BoardResult::Draw(reason) => Outcome::draw(reason),
        })
    }

    /// The row that won.
    pub const fn winning_run(&self) -> Option<Run> {
        match self.verdict {
            Some(BoardResult::Row(_, run)) => Some(run),
            _ => None,
        }
    }

    /// The foul that lost.
    pub const fn losing_foul(&self) -> Option<Foul> {
        match self.verdict {
            Some(BoardResult::Foul(foul)) => Some(foul),
            _ => None,
        }
    }

    /// The winning row that a stone of `color` at `point` would make.
    pub fn win_at(&self, point: Point, color: Color) -> Option<Run> {
        let mut runs =
            Direction::ALL.into_iter().map(|direction| self.board.run(point, direction, color));
        runs.find(|run| self.variant.wins(run.length(), color))
    }

    /// The foul that a black stone at this free point would be, whoever is to move.
    ///
    /// ```
    /// use gomoku_rules::{Foul, Move, Position, Rule, Variant};
    ///
    /// let mut position = Position::new(Variant::default().with_rule(Rule::Renju)?);
    /// for played in Move::parse_list("f8 a1 g8 a3 h9 a5 h10 a7")? {
    ///     position.play(played)?;
    /// }
    /// assert_eq!(position.foul_at("h8".parse()?), Some(Foul::DoubleThree));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn foul_at(&self, point: Point) -> Option<Foul> {
        let judged = self.variant.rule() == Rule::Renju && self.board.is_free(point);
        judged.then(|| renju::foul(&self.board, point)).flatten()
    }

    /// Every point that is a foul for Black, row by row from the bottom.
    pub fn forbidden(&self) -> impl Iterator<Item = Point> {
        self.board.size().points().filter(|&point| self.foul_at(point).is_some())
    }

    /// Whether the side to move may place a stone at `point`. Under strict rules it may play a foul.
    ///
    /// # Errors
    ///
    /// [`Illegal::GameOver`], [`Illegal::OffBoard`] or [`Illegal::Occupied`]; and
    /// [`Illegal::Forbidden`] for a foul, unless the variant is strict.
    pub fn check(&self, point: Point) -> Result<(), Illegal> {
        self.check_stone(point).map(|_| ())
    }

    /// Whether a black stone on either point makes the same shape, turned, mirrored or shifted.
    pub fn are_symmetric(&self, one: Point, other: Point) -> bool {
        let shape = |point| {
            crate::symmetry::shape(&Vec::from_iter(
                self.board().stones().chain([(point, Color::Black)]),
            ))
        };
        shape(one) == shape(other)
    }

    /// Places a stone for the side to move.
    ///
    /// # Errors
    ///
    /// Those of [`Position::check`]. The position is then unchanged.
    pub fn place(&mut self, point: Point) -> Result<(), Illegal> {
        self.play(Move::Stone(point))
    }

    /// Plays for the side to move.
    ///
    /// # Errors
    ///
    /// Those of [`Position::check`] for a stone, and [`Illegal::GameOver`] for a pass after the
    /// result. The position is then unchanged.
    pub fn play(&mut self, played: Move) -> Result<(), Illegal> {
        let mover = self.to_move;
        self.verdict = match played {
            _ if self.verdict.is_some() => return Err(Illegal::GameOver),
            Move::Pass => self.after_pass.then_some(BoardResult::Draw(Reason::Passes)),
            Move::Stone(point) => {
                let foul = self.check_stone(point)?.map(BoardResult::Foul);
                self.board.put(point, mover);
                self.win_at(point, mover)
                    .map(|run| BoardResult::Row(mover, run))
                    .or(foul)
                    .or(self.draw_if_full())
            }
        };
        self.after_pass = played == Move::Pass;
        self.to_move = !mover;
        Ok(())
    }

    /// For a recorded line, which may go on whatever happens. The first winning row stands.
    pub(crate) fn play_on(&mut self, played: Move) {
        let row = self.verdict.take().filter(|it| matches!(it, BoardResult::Row(..)));
        if self.play(played).is_err() {
            if let Some(point) = played.point().filter(|&it| self.check_free(it).is_ok()) {
                self.board.put(point, self.to_move);
            }
            (self.to_move, self.after_pass) = (!self.to_move, false);
        }
        self.verdict = row.or(self.verdict);
    }

    /// The foul that an allowed stone would be.
    fn check_stone(&self, point: Point) -> Result<Option<Foul>, Illegal> {
        if self.verdict.is_some() {
            return Err(Illegal::GameOver);
        }
        self.check_free(point)?;
        match (self.to_move == Color::Black).then(|| self.foul_at(point)).flatten() {
            Some(foul) if !self.variant.is_strict() => Err(Illegal::Forbidden(point, foul)),
            foul => Ok(foul),
        }
    }

    fn check_free(&self, point: Point) -> Result<(), Illegal> {
        match self.board.get(point) {
            _ if !self.board.size().contains(point) => Err(Illegal::OffBoard(point)),
            Some(_) => Err(Illegal::Occupied(point)),
            None => Ok(()),
        }
    }

    fn draw_if_full(&self) -> Option<BoardResult> {
        (self.board.stone_count() == self.board.size().area())
            .then_some(BoardResult::Draw(Reason::FullBoard))
    }
}

#[cfg(feature = "serde")]
mod serde_impl {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Parts {
        variant: Variant,
        stones: Vec<(Point, Color)>,
        to_move: Color,
        after_pass: bool,
        verdict: Option<BoardResult>,
    }

    impl Serialize for Position {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let Position { variant, to_move, after_pass, verdict, .. } = *self;
            Parts { variant, stones: self.board.stones().collect(), to_move, after_pass, verdict }
                .serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Position {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
            let Parts { variant, stones, to_move, after_pass, verdict } =
                Parts::deserialize(deserializer)?;
            let mut position = Position { to_move, after_pass, verdict, ..Position::new(variant) };
            for (point, color) in stones {
                position.check_free(point).map_err(D::Error::custom)?;
                position.board.put(point, color);
            }
            Ok(position)
        }
    }
}
