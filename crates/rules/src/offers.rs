use std::ops::Deref;

use crate::Point;

/// The fifth moves that Black offers: from two to [`Offers::MAX`] points.
///
/// ```
/// use gomoku_rules::Offers;
///
/// let points = ["g7".parse()?, "j9".parse()?];
/// assert_eq!(Offers::new(&points).map(|offers| offers.len()), Some(2));
/// assert_eq!(Offers::new(&points[..1]), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offers {
    /// The first is repeated to fill it.
    points: [Point; Offers::MAX],
    count: u8,
}

impl Offers {
    /// The most that any opening asks for.
    pub const MAX: usize = 12;

    /// `None` if there are too few or too many.
    pub fn new(points: &[Point]) -> Option<Offers> {
        (2..=Offers::MAX).contains(&points.len()).then(|| Offers {
            points: std::array::from_fn(|index| *points.get(index).unwrap_or(&points[0])),
            count: points.len() as u8,
        })
    }
}

impl Deref for Offers {
    type Target = [Point];

    fn deref(&self) -> &[Point] {
        &self.points[..self.count.into()]
    }
}
