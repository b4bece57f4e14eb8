//! The steps of each opening.

use crate::{Offers, Opening, Point, Size};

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
/// Wherever a colour can be chosen, placing the next stone instead chooses that stone's colour,
/// and offering fifth moves chooses Black.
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
    /// Say how many fifth moves Black must offer, up to [`Opening::max_count`].
    Count,
    /// Offer [`Game::fifth_moves`](crate::Game::fifth_moves) points for the fifth stone.
    Offer,
    /// Place Black's fifth stone on one of the offered points.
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
        matches!(self, Opening::Swap2) || self.offers_fifth_moves()
    }

    /// Whether White can come to pick Black's fifth stone.
    pub const fn offers_fifth_moves(self) -> bool {
        matches!(self, Opening::Taraguchi10) || self.starts_with_three()
    }

    /// Whether the opener sets out one of the 26 classic openings.
    pub const fn starts_with_three(self) -> bool {
        matches!(self, Opening::Soosyrv8 | Opening::Yamaguchi | Opening::Rif)
    }

    /// The most fifth moves that a player can ask for; 0 where nobody is asked.
    pub const fn max_count(self) -> u8 {
        match self {
            Opening::Soosyrv8 => 8,
            Opening::Yamaguchi => Offers::MAX as u8,
            _ => 0,
        }
    }

    /// How many fifth moves are offered, where the rule itself says.
    pub(crate) const fn fixed_count(self) -> Option<u8> {
        match self {
            Opening::Taraguchi10 => Some(10),
            Opening::Rif => Some(2),
            _ => None,
        }
    }

    /// Where a stone may go when `stones` are down.
    pub(crate) const fn zone(self, stones: usize) -> Zone {
        match (self, stones) {
            (Opening::Pro, 0) => Zone::Inside(1),
            (Opening::Pro, 2) => Zone::Outside(5),
            (Opening::Taraguchi10, 0..=4) => Zone::Inside(2 * stones as u8 + 1),
            (_, 0..=2) if self.starts_with_three() => Zone::Inside(2 * stones as u8 + 1),
            _ => Zone::Anywhere,
        }
    }

    /// What follows once `stones` are down. On the long branch Swap2 has its two more stones, and
    /// in the others fifth moves are offered.
    pub(crate) const fn phase(self, stones: usize, long_branch: bool) -> Phase {
        match (self, stones, long_branch) {
            (Opening::Pro | Opening::Swap2, 0..=2, _) | (Opening::Swap2, 4, true) => Phase::Place,
            (Opening::Swap2, 3, _) => Phase::ChooseOrAddTwo,
            (Opening::Swap2, 5, true) => Phase::Choose,
            (Opening::Taraguchi10, 0, _) | (Opening::Taraguchi10, 5, true) => Phase::Place,
            (Opening::Taraguchi10, 1..=3 | 5, _) => Phase::Choose,
            (Opening::Taraguchi10, 4, _) => Phase::ChooseOrOffer,
            (Opening::Yamaguchi, 3, _) | (Opening::Soosyrv8, 4, _) => Phase::Count,
            (Opening::Soosyrv8 | Opening::Rif, 3, _) => Phase::Choose,
            (_, 0..=2 | 4, _) | (_, 5, true) if self.starts_with_three() => Phase::Place,
            _ => Phase::Play,
        }
    }
}
