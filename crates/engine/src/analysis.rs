//! What the engine makes of a position.

use gomoku_rules::{Move, Position};

use crate::{
    board::Cell,
    level::Effort,
    network::SCORE_SCALE,
    search::{Choice, Root, Search, Window, score},
    solve::Win,
};

/// At the start of a game full effort has this much whim too, so that games vary.
const EARLY_WHIM: i32 = 25;
const EARLY_STONES: usize = 4;
const NODES_FOR_FOURS: u64 = 2_000;
/// Spent on a shorter win once there is one by fours.
const NODES_TO_SHORTEN: u64 = 20_000;

/// What the engine found, for the side to move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Analysis {
    /// The move to play, never a foul; `None` only if the game is over.
    pub best: Option<Move>,
    /// The moves expected from here, starting with the best.
    pub line: Vec<Move>,
    /// The result, if it is proven against every defence.
    pub forced: Option<Forced>,
    /// 0 is level, and each 200 multiplies the odds of winning by about 2.7. It is
    /// ±[`Analysis::DECISIVE`] where the search saw the end of the game.
    pub score: i32,
    /// The deepest search that was finished, or the length of a win found without one.
    pub depth: u32,
    /// The positions that were looked at.
    pub nodes: u64,
}

/// A proven result for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Forced {
    /// The best move wins, whatever the opponent does.
    Win,
    /// Every move loses, and so does a pass.
    Loss,
}

impl Analysis {
    /// The highest score.
    pub const DECISIVE: i32 = score::DECISIVE;

    /// The expected result for the side to move, from 0 for a loss to 1 for a win.
    pub fn expectation(&self) -> f64 {
        1.0 / (1.0 + (-f64::from(self.score) / f64::from(SCORE_SCALE)).exp())
    }
}

impl From<Win> for Choice {
    fn from(win: Win) -> Choice {
        Choice { line: vec![win.first], score: score::win_at(win.plies), depth: win.plies as u32 }
    }
}

impl Search<'_> {
    /// Looks for a move to play, and proves no more than that needs.
    pub(crate) fn play(&mut self, position: &Position, effort: Effort, seed: u64) -> Analysis {
        self.foresight = effort.foresight;
        let early = position.board().stone_count() <= EARLY_STONES;
        let whim = effort.whim.max(if early { EARLY_WHIM } else { 0 });
        let root = Root { whim, seed, thrifty: effort.nodes.is_none(), ..Root::default() };
        let sees_all = effort.foresight == Search::FULL_FORESIGHT;
        let win = sees_all.then(|| self.within(4, NODES_FOR_FOURS, Search::win_by_fours)).flatten();
        let Some(win) = win else {
            let choice = self.deepen(root);
            return self.report(position, choice, None);
        };
        let searched =
            (win.plies > 5).then(|| self.within(4, NODES_TO_SHORTEN, |it| it.deepen(root)));
        match searched.filter(|searched| searched.score > score::win_at(win.plies)) {
            Some(shorter) => self.report(position, shorter, None),
            None => self.report(position, win.into(), Some(Forced::Win)),
        }
    }

    /// Uses the whole budget, unless the result is proven sooner.
    pub(crate) fn analyze(&mut self, position: &Position) -> Analysis {
        let win = self.within(8, u64::MAX, Search::win_by_fours);
        let win = win.or_else(|| self.within(4, u64::MAX, Search::win_by_threats));
        let mut choice = win.map_or_else(|| self.deepen(Root::default()), Choice::from);
        let proven = win.is_some() || score::is_decided(choice.score) && self.prove(&mut choice);
        let wins = choice.score > 0;
        if proven {
            choice.line = self.play_out(&choice.line, wins);
        }
        self.report(
            position,
            choice,
            proven.then_some(if wins { Forced::Win } else { Forced::Loss }),
        )
    }

    /// Searches a decided position again, against every move on the board.
    fn prove(&mut self, choice: &mut Choice) -> bool {
        self.thorough = true;
        let proof = self.deepen(Root::default());
        let a_pass_loses = |search: &mut Self| {
            let depth = proof.depth as f32;
            search.after_pass(Window::above(-score::DECISIVE - 1), depth).is_ok_and(score::is_loss)
        };
        let proven =
            score::is_win(proof.score) || score::is_loss(proof.score) && a_pass_loses(self);
        self.thorough = false;
        if proven {
            *choice = Choice { depth: choice.depth.max(proof.depth), ..proof };
        }
        proven
    }

    pub(crate) fn report(
        &self,
        position: &Position,
        choice: Choice,
        forced: Option<Forced>,
    ) -> Analysis {
        let mut analysis = Analysis {
            line: choice.line.into_iter().map(|cell| Move::Stone(Cell::point(cell))).collect(),
            score: choice.score.clamp(-Analysis::DECISIVE, Analysis::DECISIVE),
            depth: choice.depth,
            nodes: self.budget.nodes(),
            best: None,
            forced,
        };
        if analysis.score < -SCORE_SCALE && a_pass_draws(position) {
            analysis = Analysis { line: Vec::new(), score: 0, forced: None, ..analysis };
        }
        if analysis.line.is_empty() {
            analysis.line.push(Move::Pass);
        }
        Analysis { best: analysis.line.first().copied(), ..analysis }
    }
}

fn a_pass_draws(position: &Position) -> bool {
    let mut after = position.clone();
    after.play(Move::Pass).is_ok() && after.outcome().is_some()
}
