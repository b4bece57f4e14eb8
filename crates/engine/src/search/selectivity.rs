//! How much of the tree is skipped or searched less deeply. Matches chose every number here.

use crate::{board::Threat, weights::APPEAL_SCALE};

/// An evaluation this far above beta is trusted without a search.
pub fn futility_margin(depth: f32) -> i32 {
    (45.0 + 55.0 * depth) as i32
}

/// A move's place in its node.
#[derive(Clone, Copy)]
pub struct Standing {
    /// How many moves were searched before it.
    pub tried: usize,
    /// How much less it appeals than the most appealing.
    pub shortfall: i32,
    pub threat: Threat,
    /// The node has to meet a three or a four-three.
    pub defending: bool,
}

impl Standing {
    fn unlikelihood(self) -> f32 {
        self.shortfall as f32 / APPEAL_SCALE as f32
    }

    /// Whether it and all later moves can go unsearched, once some move does not lose.
    pub fn is_too_late(self, depth: f32) -> bool {
        self.tried as f32 >= 2.0 + 1.1 * depth + 0.25 * depth * depth
            || self.unlikelihood() > 1.85 + 0.75 * depth
    }

    /// The depth that the move uses up. Forcing play leaves few choices, and so costs less.
    pub fn cost(self) -> f32 {
        match self.defending {
            true => 0.6,
            false if self.threat >= Threat::Three => 0.8,
            false => 1.0,
        }
    }

    /// How much less deeply it is searched, until it proves better than expected.
    pub fn reduction(self, depth: f32, principal: bool) -> f32 {
        if self.tried == 0 {
            return 0.0;
        }
        let lateness = 0.75 * rough_log(depth) * rough_log(self.tried as f32 + 1.0);
        let reduction = (lateness + 0.6 * self.unlikelihood() - 0.35).max(0.0);
        if principal { reduction * 0.7 } else { reduction }
    }
}

/// Within 0.06 of the natural logarithm, from the number's own exponent; 0 below 1.
fn rough_log(number: f32) -> f32 {
    let above_one = number.to_bits().saturating_sub(1f32.to_bits());
    above_one as f32 * (std::f32::consts::LN_2 / (1 << 23) as f32)
}
