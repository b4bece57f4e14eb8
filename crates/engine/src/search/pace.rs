//! How much of a move's time is worth using.

/// No depth is started after this share of the time, unless the choice or its score is unsteady.
const USUAL_SHARE_OF_TIME: f32 = 0.2;
/// How much of the unrest is left after one more depth.
const UNREST_KEPT: f32 = 0.6;
/// A fall in the score that unsettles as much as a change of move.
const ALARMING_DROP: f32 = 100.0;

#[derive(Default)]
pub struct Pace {
    unrest: f32,
}

impl Pace {
    /// Takes in how a finished depth differs from the one before.
    pub fn note(&mut self, changed_move: bool, drop: i32) {
        let alarm = (drop as f32 / ALARMING_DROP).clamp(0.0, 1.0);
        self.unrest = self.unrest * UNREST_KEPT + f32::from(changed_move) + alarm;
    }

    pub fn is_settled(&self, share_of_time_used: f32) -> bool {
        share_of_time_used > USUAL_SHARE_OF_TIME * (1.0 + self.unrest)
    }
}
