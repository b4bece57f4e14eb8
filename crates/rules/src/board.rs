use crate::{ByColor, Color, Direction, Point, Size};

/// Stones on a grid, without the order in which they were played.
///
/// ```
/// use gomoku_rules::{Color, Direction, Move, Position, Variant};
///
/// let mut position = Position::new(Variant::default());
/// for played in Move::parse_list("h8 a1 i8")? {
///     position.play(played)?;
/// }
/// let board = position.board();
/// assert_eq!(board.get("a1".parse()?), Some(Color::White));
/// assert_eq!(board.run("h8".parse()?, Direction::Horizontal, Color::Black).length(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// A bit for each column.
    rows: ByColor<[u32; Size::MAX as usize]>,
}

/// An unbroken row of stones of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Run {
    start: Point,
    direction: Direction,
    length: u8,
}

impl Run {
    /// The number of stones.
    pub const fn length(self) -> u8 {
        self.length
    }

    /// The line that it lies on.
    pub const fn direction(self) -> Direction {
        self.direction
    }

    /// The points just beyond its two ends, which may be off the board.
    pub(crate) fn ends(self) -> [Option<Point>; 2] {
        [-1, self.length.into()].map(|steps| self.start.along(self.direction, steps))
    }

    /// The stones, from one end to the other.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.length).filter_map(move |step| self.start.along(self.direction, step.into()))
    }
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Board {
        Board { size, rows: ByColor::default() }
    }

    /// Its width and height.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The stone at a point; `None` if it is empty or off the board.
    pub fn get(&self, point: Point) -> Option<Color> {
        let row = usize::from(point.row());
        self.rows.find(|rows| rows.get(row).is_some_and(|bits| bits >> point.column() & 1 == 1))
    }

    /// Whether the point is on the board and holds no stone.
    pub fn is_free(&self, point: Point) -> bool {
        self.size.contains(point) && self.get(point).is_none()
    }

    /// The number of stones of one colour.
    pub fn count(&self, color: Color) -> usize {
        self.rows[color].iter().map(|bits| bits.count_ones() as usize).sum()
    }

    /// The number of stones of both colours.
    pub fn stone_count(&self) -> usize {
        self.count(Color::Black) + self.count(Color::White)
    }

    /// Every stone, row by row from the bottom.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        (0..self.size.height()).flat_map(move |row| {
            let mut taken = self.rows.black[usize::from(row)] | self.rows.white[usize::from(row)];
            std::iter::from_fn(move || {
                let column = (taken != 0).then(|| taken.trailing_zeros())?;
                taken &= taken - 1;
                let point = Point::new(column as i32, row.into())?;
                Some((point, self.get(point)?))
            })
        })
    }

    /// The run that a stone of `color` at `point` is part of, or would be if it were there.
    pub fn run(&self, point: Point, direction: Direction, color: Color) -> Run {
        let reach = |sign: i32| {
            let own = |steps: &i32| {
                point.along(direction, sign * steps).and_then(|at| self.get(at)) == Some(color)
            };
            (1..).take_while(own).count() as i32
        };
        let (behind, ahead) = (reach(-1), reach(1));
        let start = point.along(direction, -behind).unwrap_or(point);
        Run { start, direction, length: (behind + 1 + ahead) as u8 }
    }

    /// `point` must be free.
    pub(crate) fn put(&mut self, point: Point, color: Color) {
        debug_assert!(self.is_free(point));
        self.rows[color][usize::from(point.row())] |= 1 << point.column();
    }
}
