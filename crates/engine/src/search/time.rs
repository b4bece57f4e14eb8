//! Time management: when to stop deepening.

/// No depth is started after this share of the time, unless the choice or its score is unstable.
const USUAL_SHARE_OF_TIME: f32 = 0.2;
/// How much of the instability is left after one more depth.
const INSTABILITY_DECAY: f32 = 0.6;
/// A fall in the score that counts as much as a change of move.
const LARGE_DROP: f32 = 100.0;

#[derive(Default)]
pub struct TimeManager {
    instability: f32,
}

impl TimeManager {
    /// Records how a finished depth differs from the one before.
    pub fn record_depth(&mut self, changed_move: bool, drop: i32) {
        let drop_share = (drop as f32 / LARGE_DROP).clamp(0.0, 1.0);
        self.instability =
            self.instability * INSTABILITY_DECAY + f32::from(changed_move) + drop_share;
    }

    pub fn should_stop(&self, share_of_time_used: f32) -> bool {
        share_of_time_used > USUAL_SHARE_OF_TIME * (1.0 + self.instability)
    }
}
