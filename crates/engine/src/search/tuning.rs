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
    futility: 10.20 +- 30.0,
    futility_a_ply: 106.06 +- 20.0,
    futility_a_ply_squared: 1.44 +- 2.0,
    /// What is added to that for each e-fold of odds by which either side leads.
    futility_for_lead: -27.18 +- 25.0,
    /// The share of the network's usual error that is corrected, by each way of grouping positions.
    correction_for_threats: 0.56 +- 0.2,
    correction_for_last_move: 0.34 +- 0.2,
    correction_for_own_move: 0.20 +- 0.2,
    /// How many moves are tried at most.
    moves: 1.78 +- 1.0,
    moves_a_ply: 2.22 +- 0.5,
    moves_a_ply_squared: 0.10 +- 0.12,
    /// The most unlikely move that is tried.
    unlikelihood: 0.61 +- 0.6,
    unlikelihood_a_ply: 1.32 +- 0.25,
    /// How much of that is taken off for each e-fold of odds by which the node falls short.
    unlikelihood_for_deficit: 0.93 +- 0.4,
    /// The depth that a move uses up when it meets a threat, and when it makes one.
    cost_of_a_defence: 0.35 +- 0.2,
    cost_of_a_threat: 0.44 +- 0.2,
    /// The same for a four, whose block costs nothing.
    cost_of_a_defending_four: 0.52 +- 0.3,
    cost_of_a_four: 0.68 +- 0.3,
    /// How much less deeply a move other than the first is searched.
    reduction: -0.11 +- 0.35,
    reduction_for_lateness: 0.30 +- 0.2,
    reduction_for_unlikelihood: 0.67 +- 0.2,
    reduction_for_deficit: 0.30 +- 0.4,
    /// What is added to it in each of these cases.
    reduction_at_cut_nodes: 0.75 +- 0.5,
    reduction_when_defending: 0.67 +- 0.5,
    reduction_for_a_threat: -0.34 +- 0.5,
    reduction_after_table_move: 0.90 +- 0.5,
    /// The share of that which applies on the principal variation.
    principal_reduction: 0.71 +- 0.2,
    /// What history at its limit adds to a move's policy.
    history_appeal: 146.76 +- 70.0,
    killer_appeal: 48.47 +- 25.0,
    /// What it adds that the move has refuted the same last move elsewhere.
    counter_appeal: 44.49 +- 25.0,
    /// How much less deeply a position is searched when the table has no move for it.
    reduction_when_unknown: 0.78 +- 0.4,
}
