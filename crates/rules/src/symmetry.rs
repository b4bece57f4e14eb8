use crate::{Color, Point, Size};

/// One of the eight rotations and reflections of a board.
///
/// ```
/// use gomoku_rules::{Size, Symmetry};
///
/// let corner = "a1".parse()?;
/// let images = Symmetry::all().take(4).filter_map(|it| it.apply(corner, Size::STANDARD));
/// assert!(images.map(|point| point.to_string()).eq(["a1", "o1", "a15", "o15"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

impl Symmetry {
    /// All eight, the identity first.
    pub fn all() -> impl Iterator<Item = Symmetry> + Clone {
        (0..8).map(Symmetry)
    }

    /// Where a point goes. `None` off the board, and for a quarter turn of a board that is not square.
    pub fn apply(self, point: Point, size: Size) -> Option<Point> {
        if !size.contains(point) || (self.transposes() && size.width() != size.height()) {
            return None;
        }
        // Doubled, so that the middle of an even side is a whole number.
        let (right, top) = (i32::from(size.width()) - 1, i32::from(size.height()) - 1);
        let (x, y) =
            self.turn(2 * i32::from(point.column()) - right, 2 * i32::from(point.row()) - top);
        Point::new((x + right) / 2, (y + top) / 2)
    }

    const fn transposes(self) -> bool {
        self.0 & 4 != 0
    }

    const fn turn(self, x: i32, y: i32) -> (i32, i32) {
        let (x, y) = (if self.0 & 1 != 0 { -x } else { x }, if self.0 & 2 != 0 { -y } else { y });
        if self.transposes() { (y, x) } else { (x, y) }
    }
}

/// Equal for two sets of stones that differ only by turning, mirroring and shifting.
pub(crate) fn shape(stones: &[(Point, Color)]) -> Vec<(i32, i32, bool)> {
    let turned = |symmetry: Symmetry| {
        let place = |&(point, color): &(Point, Color)| {
            let (x, y) = symmetry.turn(point.column().into(), point.row().into());
            (x, y, color == Color::Black)
        };
        let mut placed: Vec<_> = stones.iter().map(place).collect();
        placed.sort_unstable();
        let (left, bottom, _) = placed.first().copied().unwrap_or_default();
        placed.into_iter().map(|(x, y, black)| (x - left, y - bottom, black)).collect::<Vec<_>>()
    };
    Symmetry::all().map(turned).min().unwrap_or_default()
}
