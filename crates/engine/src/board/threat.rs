//! What the four shapes at a point add up to.

use super::{Shape, Shapes};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// Certainly forbidden to Black.
    Foul,
    Quiet,
    /// An open two or a closed three: one step away from a threat.
    Step,
    /// Two or more of those.
    Steps,
    /// Two threes for Black in renju: a foul, unless one is false.
    MaybeFoul,
    Three,
    ThreeAndStep,
    DoubleThree,
    /// A four that comes with a [`Threat::MaybeFoul`].
    MaybeFoulFour,
    Four,
    FourAndStep,
    FourThree,
    /// Or two fours, where that is allowed.
    OpenFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = Threat::Five as usize + 1;
    const ALL: [Threat; Threat::COUNT] = {
        use Threat::*;
        [
            Foul,
            Quiet,
            Step,
            Steps,
            MaybeFoul,
            Three,
            ThreeAndStep,
            DoubleThree,
            MaybeFoulFour,
            Four,
            FourAndStep,
            FourThree,
            OpenFour,
            Five,
        ]
    };

    pub fn of(shapes: Shapes, has_fouls: bool) -> Threat {
        let count = |least, most| {
            shapes.each().into_iter().filter(|shape| (least..=most).contains(shape)).count()
        };
        let fours = count(Shape::Four, Shape::OpenFour);
        let threes = count(Shape::NarrowThree, Shape::WideThree);
        let steps = count(Shape::NarrowTwo, Shape::WideClosedThree);
        let has = |shape| shapes.each().contains(&shape);
        match (fours, threes, steps) {
            _ if has(Shape::Five) => Threat::Five,
            _ if has_fouls && (has(Shape::Foul) || fours > 1) => Threat::Foul,
            (0, 2.., _) if has_fouls => Threat::MaybeFoul,
            (_, 2.., _) if has_fouls => Threat::MaybeFoulFour,
            _ if fours > 1 || has(Shape::OpenFour) => Threat::OpenFour,
            (1.., 1.., _) => Threat::FourThree,
            (1.., 0, 1..) => Threat::FourAndStep,
            (1.., 0, 0) => Threat::Four,
            (0, 2.., _) => Threat::DoubleThree,
            (0, 1, 1..) => Threat::ThreeAndStep,
            (0, 1, 0) => Threat::Three,
            (0, 0, 2..) => Threat::Steps,
            (0, 0, 1) => Threat::Step,
            (0, 0, 0) => Threat::Quiet,
        }
    }

    /// At least a four.
    pub fn forces(self) -> bool {
        self >= Threat::MaybeFoulFour
    }

    /// Its counter in a [`ThreatCounts`], from 1, or 0 if it has none.
    const fn rank(self) -> u32 {
        match self {
            Threat::Three | Threat::ThreeAndStep => 1,
            Threat::DoubleThree => 2,
            Threat::MaybeFoulFour | Threat::Four => 3,
            Threat::FourAndStep => 4,
            Threat::FourThree => 5,
            Threat::OpenFour => 6,
            Threat::Five => 7,
            _ => 0,
        }
    }
}

/// How many points hold each rank of threat for one colour, nine bits to a rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ThreatCounts(u64);

impl ThreatCounts {
    pub const RANKS: usize = 8;
    const BITS: u32 = 9;

    const fn unit(threat: Threat) -> u64 {
        match threat.rank() {
            0 => 0,
            rank => 1 << (ThreatCounts::BITS * (rank - 1)),
        }
    }

    #[inline]
    pub fn replace(&mut self, old: Threat, new: Threat) {
        // Left to itself the compiler makes a jump of each, which the processor cannot predict.
        const UNITS: [u64; Threat::COUNT] = {
            let (mut units, mut at) = ([0; Threat::COUNT], 0);
            while at < Threat::COUNT {
                units[at] = ThreatCounts::unit(Threat::ALL[at]);
                at += 1;
            }
            units
        };
        self.0 = self.0.wrapping_sub(UNITS[old as usize]).wrapping_add(UNITS[new as usize]);
    }

    /// All the counts as one number, for hashing.
    #[inline(always)]
    pub fn bits(self) -> u64 {
        self.0
    }

    /// The points of this threat's rank.
    #[inline(always)]
    pub fn count(self, threat: Threat) -> u64 {
        (self.0 >> ThreatCounts::unit(threat).trailing_zeros()) % (1 << ThreatCounts::BITS)
    }

    /// Whether some point has this threat's rank or a higher one.
    pub fn reaches(self, threat: Threat) -> bool {
        self.0 >= ThreatCounts::unit(threat)
    }

    pub fn top_rank(self) -> usize {
        (u64::BITS - self.0.leading_zeros()).div_ceil(ThreatCounts::BITS) as usize
    }
}
