//! The threats on a board, as a player would name them.

use gomoku_rules::{Color, Direction, Point, Position};

use crate::board::{Cell, Grid, Shape, Threat};

/// What a stone makes. A later one is the stronger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Makes {
    /// No threat, or a foul.
    Nothing,
    /// A row that one more stone makes an open four.
    OpenThree,
    /// Two open threes.
    DoubleThree,
    /// A row that one more stone makes five.
    Four,
    /// A four and an open three.
    FourThree,
    /// An open four, or two fours.
    OpenFour,
    /// The winning row.
    Five,
}

/// A four or an open three that stands on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// Whose it is.
    pub color: Color,
    /// Whether it is a four.
    pub is_four: bool,
    /// Its stones, from one end to the other.
    pub stones: Vec<Point>,
}

/// The threats in a position, found without a search.
///
/// ```
/// use gomoku_engine::{Makes, Sight};
/// use gomoku_rules::{Color, Move, Position, Variant};
///
/// let mut position = Position::new(Variant::default());
/// for played in Move::parse_list("h8 a1 i8 a3 k8")? {
///     position.play(played)?;
/// }
/// let mut threats = Sight::of(&position);
/// assert_eq!(threats.makes("j8".parse()?, Color::Black), Makes::OpenFour);
/// assert_eq!(threats.rows()[0].stones, ["h8".parse()?, "i8".parse()?, "k8".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Sight<'a> {
    position: &'a Position,
    grid: Grid,
}

impl<'a> Sight<'a> {
    /// Finds the threats in a position.
    pub fn of(position: &'a Position) -> Sight<'a> {
        Sight { position, grid: Grid::new(position) }
    }

    /// What a stone of `color` would make at `point`, whoever is to move.
    pub fn makes(&mut self, point: Point, color: Color) -> Makes {
        let cell = Cell::from(point);
        if !self.position.board().is_free(point)
            || self.grid.has_fouls(color) && self.grid.is_foul(cell)
        {
            return Makes::Nothing;
        }
        match self.grid.threat(cell, color) {
            Threat::Five => Makes::Five,
            Threat::OpenFour => Makes::OpenFour,
            Threat::FourThree => Makes::FourThree,
            Threat::MaybeFoulFour | Threat::Four | Threat::FourAndStep => Makes::Four,
            Threat::DoubleThree => Makes::DoubleThree,
            Threat::Three | Threat::ThreeAndStep => Makes::OpenThree,
            _ => Makes::Nothing,
        }
    }

    /// Both sides' fours and open threes, the fours first.
    pub fn rows(&mut self) -> Vec<Row> {
        let (board, length) = (self.position.board(), self.position.variant().win_length());
        let mut rows = Vec::new();
        for (shape, length) in [(Shape::Five, length), (Shape::OpenFour, length - 1)] {
            for (cell, color) in
                self.grid.near().iter().flat_map(|cell| Color::ALL.map(|it| (cell, it)))
            {
                let (shapes, gap) = (self.grid.shapes(cell, color), cell.point());
                for direction in Direction::ALL.into_iter().filter(|&it| shapes.on(it) == shape) {
                    let run = board.run(gap, direction, color);
                    let stones = run.points().filter(|&point| point != gap).collect();
                    let row = Row { color, is_four: shape == Shape::Five, stones };
                    if run.length() >= length
                        && self.makes(gap, color) != Makes::Nothing
                        && !rows.contains(&row)
                    {
                        rows.push(row);
                    }
                }
            }
        }
        rows
    }
}
