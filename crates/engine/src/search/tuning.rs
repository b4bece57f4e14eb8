//! The search's parameters. `gomoku-lab tune` chose them by matches.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident: $value:literal +- $step:literal,)*) => {
        /// Depths are in plies. A move's unlikelihood is the logarithm of how many times less
        /// likely it is to be best than the one with the highest policy.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Tuning {
            $($(#[$doc])* pub(crate) $name: f32,)*
        }

        impl Tuning {
            /// What the engine plays with.
            pub const DEFAULT: Tuning = Tuning { $($name: $value,)* };

            /// Each parameter's name, its value, and the step by which tuning changes it.
            #[cfg(feature = "training")]
            pub fn parameters(&mut self) -> Vec<(&'static str, &mut f32, f32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

tuning! {
    /// An evaluation this far above beta is trusted without a search.
    futility: 18.02 +- 30.0,
    futility_a_ply: 59.25 +- 20.0,
    futility_a_ply_squared: 0.0 +- 2.0,
    /// How many moves are tried at most.
    moves: 0.34 +- 1.0,
    moves_a_ply: 1.65 +- 0.5,
    moves_a_ply_squared: 0.22 +- 0.12,
    /// The most unlikely move that is tried.
    unlikelihood: 1.03 +- 0.6,
    unlikelihood_a_ply: 0.87 +- 0.25,
    /// How much of that is taken off for each e-fold of odds by which the node falls short.
    unlikelihood_for_deficit: 0.61 +- 0.4,
    /// The depth that a move uses up when it meets a threat, and when it makes one.
    cost_of_a_defence: 0.36 +- 0.2,
    cost_of_a_threat: 0.62 +- 0.2,
    /// The same for a four, whose block costs nothing.
    cost_of_a_defending_four: 0.36 +- 0.3,
    cost_of_a_four: 0.62 +- 0.3,
    /// How much less deeply a move other than the first is searched.
    reduction: -0.36 +- 0.35,
    reduction_for_lateness: 0.84 +- 0.2,
    reduction_for_unlikelihood: 0.72 +- 0.2,
    reduction_for_deficit: 0.0 +- 0.4,
    /// The share of that which applies on the principal variation.
    principal_reduction: 0.66 +- 0.2,
    /// What history at its limit adds to a move's policy.
    history_appeal: 209.81 +- 70.0,
    killer_appeal: 32.71 +- 25.0,
    /// What it adds that the move has refuted the same last move elsewhere.
    counter_appeal: 25.0 +- 25.0,
    /// How much less deeply a position is searched when the table has no move for it.
    reduction_when_unknown: 0.47 +- 0.4,
}
