//! The result of a search, and the two ways to get one: for a move, and for an analysis.

use gomoku_rules::{Move, Position};

use crate::{
    level::SearchSettings,
    network::SCORE_SCALE,
    search::{RootOptions, Search, SearchResult, Window, score},
    solve::Win,
};

/// At the start of a game even the top level has this much noise, so that games vary.
const EARLY_NOISE: i32 = 25;
const EARLY_STONES: usize = 4;
const NODES_FOR_FOURS: u64 = 2_000;
/// Spent on a shorter win once there is one by fours.
const NODES_TO_SHORTEN: u64 = 20_000;

/// What the engine found, for the side to move.
///
/// ```
/// use gomoku_engine::{Engine, Forced, Limits};
/// use gomoku_rules::{Move, Position, Variant};
///
/// // White is to move against an open four.
/// let mut position = Position::new(Variant::default());
/// for played in Move::parse_list("h8 a1 i8 a3 j8 a5 k8")? {
///     position.play(played)?;
/// }
/// let analysis = Engine::new().analyze(&position, &Limits::default());
/// assert_eq!(analysis.forced, Some(Forced::Loss));
/// assert!(analysis.expectation() < 0.01);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

impl From<Win> for SearchResult {
    fn from(win: Win) -> SearchResult {
        SearchResult {
            line: vec![win.first],
            score: score::win_at(win.plies),
            depth: win.plies as u32,
        }
    }
}

impl From<SearchResult> for Analysis {
    fn from(result: SearchResult) -> Analysis {
        let line: Vec<_> = result.line.into_iter().map(|cell| Move::Stone(cell.point())).collect();
        Analysis {
            best: line.first().copied(),
            line,
            forced: None,
            score: result.score.clamp(-Analysis::DECISIVE, Analysis::DECISIVE),
            depth: result.depth,
            nodes: 0,
        }
    }
}

impl Search<'_> {
    /// Looks for a move to play, and proves no more than that needs.
    pub(crate) fn play(
        &mut self,
        position: &Position,
        settings: SearchSettings,
        seed: u64,
    ) -> Analysis {
        self.vcf_depth = settings.vcf_depth;
        let early = position.board().stone_count() <= EARLY_STONES;
        let noise = settings.noise.max(if early { EARLY_NOISE } else { 0 });
        let root = RootOptions {
            noise,
            seed,
            saves_time: settings.nodes.is_none(),
            ..RootOptions::default()
        };
        let full_vcf = settings.vcf_depth == Search::MAX_VCF_DEPTH;
        let win =
            full_vcf.then(|| self.with_budget(4, NODES_FOR_FOURS, Search::win_by_fours)).flatten();
        let Some(win) = win else {
            let result = self.deepen(root);
            return self.report(position, result, None);
        };
        let searched =
            (win.plies > 5).then(|| self.with_budget(4, NODES_TO_SHORTEN, |it| it.deepen(root)));
        match searched.filter(|searched| searched.score > score::win_at(win.plies)) {
            Some(shorter) => self.report(position, shorter, None),
            None => self.report(position, win.into(), Some(Forced::Win)),
        }
    }

    /// Uses the whole budget, unless the result is proven sooner.
    pub(crate) fn analyze(&mut self, position: &Position) -> Analysis {
        let win = self.with_budget(8, u64::MAX, Search::win_by_fours);
        let win = win.or_else(|| self.with_budget(4, u64::MAX, Search::win_by_threats));
        let mut result =
            win.map_or_else(|| self.deepen(RootOptions::default()), SearchResult::from);
        let proven = win.is_some() || score::is_decided(result.score) && self.prove(&mut result);
        let wins = result.score > 0;
        if proven {
            result.line = self.play_out(&result.line, wins);
        }
        self.report(
            position,
            result,
            proven.then_some(if wins { Forced::Win } else { Forced::Loss }),
        )
    }

    /// The best stones, of which the first gets an equal share of the budget to be proven with.
    /// There is always one answer.
    pub(crate) fn analyze_lines(&mut self, position: &Position, count: usize) -> Vec<Analysis> {
        let first = self.with_budget(count.max(1) as u32, u64::MAX, |it| it.analyze(position));
        if count <= 1 || first.best == Some(Move::Pass) {
            return vec![first];
        }
        let mut lines = self.rank(count);
        if first.forced.is_some() || lines.first().is_none_or(|it| it.depth < first.depth) {
            // A proven loss is one for every move.
            let most = if first.forced.is_some() { first.score } else { Analysis::DECISIVE };
            lines.retain(|it| it.best != first.best);
            lines.iter_mut().for_each(|it| it.score = it.score.min(most));
            lines.insert(0, first);
            lines.truncate(count);
            lines.sort_by_key(|it| -it.score);
        }
        lines[0].nodes = self.budget.nodes();
        lines
    }

    /// The best stones that the budget has time for, the best first, with no proofs.
    pub(crate) fn rank(&mut self, count: usize) -> Vec<Analysis> {
        let mut lines = self.deepen_lines(RootOptions::default(), count);
        lines.retain(|it| it.depth > 0);
        lines.into_iter().map(Analysis::from).collect()
    }

    /// Searches a decided position again, against every move on the board.
    fn prove(&mut self, result: &mut SearchResult) -> bool {
        self.exhaustive = true;
        let proof = self.deepen(RootOptions::default());
        let a_pass_loses = |search: &mut Self| {
            let depth = proof.depth as f32;
            search.after_pass(Window::above(-score::DECISIVE - 1), depth).is_ok_and(score::is_loss)
        };
        let proven =
            score::is_win(proof.score) || score::is_loss(proof.score) && a_pass_loses(self);
        self.exhaustive = false;
        if proven {
            *result = SearchResult { depth: result.depth.max(proof.depth), ..proof };
        }
        proven
    }

    pub(crate) fn report(
        &self,
        position: &Position,
        result: SearchResult,
        forced: Option<Forced>,
    ) -> Analysis {
        let mut analysis = Analysis { nodes: self.budget.nodes(), forced, ..result.into() };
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
