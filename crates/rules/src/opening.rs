//! The steps of each opening.

use crate::{Opening, Point, Size};

/// How many fifth moves Taraguchi-10 offers.
pub const FIFTH_MOVE_OFFERS: usize = 10;

/// Where the opening lets the next stone go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Zone {
    /// Any free point.
    Anywhere,
    /// Inside the central square with this many points a side; 1 is the centre alone.
    Inside(u8),
    /// Outside the central square with this many points a side.
    Outside(u8),
}

impl Zone {
    /// Whether the zone holds a point.
    pub fn contains(self, point: Point, size: Size) -> bool {
        let distance = point.distance(size.center());
        match self {
            Zone::Anywhere => true,
            Zone::Inside(side) => distance <= side / 2,
            Zone::Outside(side) => distance > side / 2,
        }
    }
}

/// What the seat whose turn it is has to do.
///
/// Wherever a colour can be chosen, placing the next stone instead chooses that stone's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// Place a stone of the opening, within [`Game::zone`](crate::Game::zone).
    Place,
    /// Choose a colour.
    Choose,
    /// Swap2: choose a colour, or place two more stones and let the opener choose.
    ChooseOrAddTwo,
    /// Taraguchi-10: choose a colour for a single fifth move, or offer ten as Black.
    ChooseOrOffer,
    /// Taraguchi-10: place Black's fifth stone on one of the offered points.
    Pick,
    /// The opening is over: place a stone, or pass.
    Play,
}

impl Phase {
    /// Whether a colour can be chosen.
    pub const fn is_choice(self) -> bool {
        matches!(self, Phase::Choose | Phase::ChooseOrAddTwo | Phase::ChooseOrOffer)
    }
}

impl Opening {
    /// Whether the colours can change hands.
    pub const fn swaps(self) -> bool {
        matches!(self, Opening::Swap2 | Opening::Taraguchi10)
    }

    /// Where a stone may go when `stones` are down.
    pub(crate) const fn zone(self, stones: usize) -> Zone {
        match (self, stones) {
            (Opening::Pro, 0) => Zone::Inside(1),
            (Opening::Pro, 2) => Zone::Outside(5),
            (Opening::Taraguchi10, 0..=4) => Zone::Inside(2 * stones as u8 + 1),
            _ => Zone::Anywhere,
        }
    }

    /// What follows once `stones` are down. On the long branch Swap2 has its two more stones, and
    /// Taraguchi-10 its ten offers.
    pub(crate) const fn phase(self, stones: usize, long_branch: bool) -> Phase {
        match (self, stones, long_branch) {
            (Opening::Pro | Opening::Swap2, 0..=2, _) | (Opening::Swap2, 4, true) => Phase::Place,
            (Opening::Swap2, 3, _) => Phase::ChooseOrAddTwo,
            (Opening::Swap2, 5, true) => Phase::Choose,
            (Opening::Taraguchi10, 0, _) | (Opening::Taraguchi10, 5, true) => Phase::Place,
            (Opening::Taraguchi10, 1..=3 | 5, _) => Phase::Choose,
            (Opening::Taraguchi10, 4, _) => Phase::ChooseOrOffer,
            _ => Phase::Play,
        }
    }
}
