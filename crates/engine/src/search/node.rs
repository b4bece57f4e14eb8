//! The search below the root.

use super::{
    Bound, MAX_PLY, Search, SearchKind, TableEntry,
    order::MoveList,
    pruning::{self, MoveContext},
    score::{self, INFINITE},
};
use crate::{
    board::{Cell, Threat, Verdict},
    limits::Stopped,
};

/// The scores that would change the choice at an earlier node lie strictly between these.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Asks only whether a score is more than `alpha`.
    pub fn above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// What a search in this window has shown of the score that it returns.
    fn bound(self, score: i32) -> Bound {
        match score {
            _ if score <= self.alpha => Bound::AtMost,
            _ if score >= self.beta => Bound::AtLeast,
            _ => Bound::Exact,
        }
    }

    fn flipped(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }
}

/// A depth as the table keeps it. Only a leaf has 0.
fn quarters(depth: f32) -> u8 {
    if depth <= 0.0 { 0 } else { (depth * 4.0 + 1.0) as u8 }
}

impl TableEntry {
    /// It is from a node that was good enough without a look for a win by fours.
    fn is_bare_evaluation(self) -> bool {
        self.depth() == 0 && self.bound() == Bound::AtLeast
    }
}

/// The state of one node's loop over its moves.
struct Node {
    window: Window,
    depth: f32,
    score: i32,
    best: Option<Cell>,
    tried: usize,
    /// The first moves that fell short.
    failed: [Cell; 8],
    defending: bool,
    deficit: f32,
    is_cut_node: bool,
    has_table_move: bool,
}

impl Search<'_> {
    fn kind(&self) -> SearchKind {
        if self.exhaustive { SearchKind::Exhaustive } else { SearchKind::Normal }
    }

    /// The move that an earlier search of this position found best.
    pub(super) fn table_move(&mut self) -> Option<Cell> {
        let best = self.table.get(self.key(self.kind()))?.best()?;
        (self.grid.free().contains(best) && self.grid.is_allowed(best)).then_some(best)
    }

    /// The score of a position at this ply, if its entry makes a search needless.
    #[inline]
    fn cutoff(&self, known: TableEntry, window: Window, depth: f32, ply: i32) -> Option<i32> {
        if window.is_principal() && depth > 0.0 {
            return None;
        }
        let (score, deep) = (score::delayed(known.score(), ply), known.depth() >= quarters(depth));
        let cuts_off = match known.bound() {
            Bound::AtMost => score <= window.alpha && (deep || score::is_loss(score)),
            Bound::AtLeast => score >= window.beta && (deep || score::is_win(score)),
            Bound::Exact => deep,
        };
        if cuts_off {
            return Some(score);
        }
        let evaluation = known.evaluation()?;
        let is_final = depth <= 0.0 && !known.is_bare_evaluation();
        (is_final || self.tuning.stands_pat(evaluation, window.beta, depth)).then_some(evaluation)
    }

    /// The score for the side to move, or a bound on it if it lies outside the window.
    fn node(&mut self, window: Window, depth: f32, is_cut_node: bool) -> Result<i32, Stopped> {
        let (key, ply) = (self.key(self.kind()), self.grid.ply() as i32);
        let known = self.table.get(key);
        if let Some(score) = known.and_then(|it| self.cutoff(it, window, depth, ply)) {
            return Ok(score);
        }
        let remember = |search: &Self, score, bound, quarters, best, evaluation| {
            let entry = TableEntry::new(score::delayed(score, -ply), bound, quarters, best);
            search.table.put(key, entry.with_evaluation(evaluation));
            Ok(score)
        };
        match self.grid.verdict() {
            Verdict::Won { plies, .. } => {
                return remember(
                    self,
                    score::win_at(ply + plies),
                    Bound::Exact,
                    u8::MAX,
                    None,
                    None,
                );
            }
            Verdict::Lost => return Ok(-score::win_at(ply + 2)),
            _ if self.grid.ply() >= MAX_PLY => return Ok(0),
            Verdict::MustBlock(block) => {
                let score =
                    self.child(block, window, depth, !is_cut_node && !window.is_principal())?;
                return remember(self, score, window.bound(score), quarters(depth), None, None);
            }
            Verdict::Open => {}
        }
        let (soonest_win, soonest_loss) = (score::win_at(ply + 3), -score::win_at(ply + 4));
        if window.alpha >= soonest_win {
            return Ok(soonest_win);
        }
        if window.beta <= soonest_loss {
            return Ok(soonest_loss);
        }

        let mut evaluation = known.and_then(TableEntry::evaluation);
        let mut deficit = 0.0;
        if depth <= 0.0 || !window.is_principal() && !score::is_decided(window.beta) {
            let evaluation = *evaluation.get_or_insert_with(|| self.corrected_evaluation());
            deficit = pruning::deficit(evaluation, window.beta);
            if self.tuning.stands_pat(evaluation, window.beta, depth) {
                return match known {
                    Some(_) => Ok(evaluation),
                    None => remember(self, evaluation, Bound::AtLeast, 0, None, Some(evaluation)),
                };
            }
        }
        if known.is_none_or(TableEntry::is_bare_evaluation)
            && let Some(score) = self.score_by_fours()?
        {
            return remember(self, score, Bound::Exact, u8::MAX, None, None);
        }
        if let (Some(score), true) = (evaluation, depth <= 0.0) {
            return match known.filter(|it| it.depth() > 0) {
                Some(_) => Ok(score),
                None => remember(self, score, Bound::Exact, 0, None, evaluation),
            };
        }
        let first = known.and_then(TableEntry::best).or_else(|| {
            self.exhaustive.then(|| self.table.get(self.key(SearchKind::Normal))?.best())?
        });
        let first = first.filter(|&it| self.grid.free().contains(it));

        let mut node = Node {
            window,
            depth: if first.is_none() { self.tuning.depth_when_unknown(depth) } else { depth },
            score: -INFINITE,
            best: None,
            tried: 0,
            failed: Default::default(),
            defending: false,
            deficit,
            is_cut_node,
            has_table_move: first.is_some(),
        };
        self.with_move_list(|search, list| search.try_moves(&mut node, first, list))?;
        if let Some(evaluation) = evaluation {
            let error = node.score.clamp(-score::DECISIVE, score::DECISIVE) - evaluation;
            if (error > 0) == (node.score >= window.beta) {
                self.corrections.learn(&self.grid, error, depth);
            }
        }
        remember(self, node.score, window.bound(node.score), quarters(depth), node.best, evaluation)
    }

    fn score_by_fours(&mut self) -> Result<Option<i32>, Stopped> {
        let win = self.quick_win_by_fours(self.vcf_depth)?;
        Ok(win.map(|win| score::win_at(self.grid.ply() as i32 + win.plies)))
    }

    fn try_moves(
        &mut self,
        node: &mut Node,
        first: Option<Cell>,
        list: MoveList,
    ) -> Result<(), Stopped> {
        if let Some(first) = first {
            self.table.prefetch(self.grid.key_after(first) ^ self.kind().key());
        }
        let defences = self.grid.defences();
        node.defending = defences.is_some();
        if let Some(first) = first
            && self.try_move(node, first, 0)?
        {
            return Ok(());
        }
        let mut cells = defences.unwrap_or_else(|| self.grid.near());
        first.into_iter().for_each(|first| cells.remove(first));
        self.list_moves(&cells);
        let mut top = None;
        while let Some(candidate) = self.order.take_best(list) {
            self.table.prefetch(self.grid.key_after(candidate.cell()) ^ self.kind().key());
            let shortfall = *top.get_or_insert(candidate.policy()) - candidate.policy();
            let context = self.context(node, candidate.cell(), shortfall);
            if !score::is_loss(node.score) && self.tuning.is_too_late(context, node.depth) {
                return Ok(());
            }
            if self.try_move(node, candidate.cell(), shortfall)? {
                return Ok(());
            }
        }
        if node.defending {
            let attacker = self.grid.threat_counts(!self.grid.to_move());
            let plies = if attacker.reaches(Threat::OpenFour) { 4 } else { 6 };
            node.score = node.score.max(-score::win_at(self.grid.ply() as i32 + plies));
        } else if self.exhaustive && score::is_loss(node.score) {
            self.try_the_rest(node)?;
        } else if node.tried == 0 {
            node.score = 0;
        }
        Ok(())
    }

    fn try_the_rest(&mut self, node: &mut Node) -> Result<(), Stopped> {
        for cell in self.grid.free().without(&self.grid.near()).iter() {
            if self.try_move(node, cell, 0)? || !score::is_loss(node.score) {
                return Ok(());
            }
        }
        node.score = node.score.max(self.after_pass(node.window, node.depth - 1.0)?);
        Ok(())
    }

    /// At best a draw, which the opponent can take by passing too.
    pub fn after_pass(&mut self, window: Window, depth: f32) -> Result<i32, Stopped> {
        self.budget.spend_node()?;
        self.grid.pass();
        let score = self.node(window.flipped(), depth, false);
        self.grid.take_back();
        Ok((-score?).min(0))
    }

    fn context(&self, node: &Node, cell: Cell, shortfall: i32) -> MoveContext {
        let threat = self.grid.threat(cell, self.grid.to_move());
        MoveContext {
            tried: node.tried,
            shortfall,
            threat,
            defending: node.defending,
            deficit: node.deficit,
            at_cut_node: node.is_cut_node,
            after_table_move: node.has_table_move,
        }
    }

    /// Whether the move is good enough to end the node.
    fn try_move(&mut self, node: &mut Node, cell: Cell, shortfall: i32) -> Result<bool, Stopped> {
        if !self.grid.is_allowed(cell) {
            return Ok(false);
        }
        let context = self.context(node, cell, shortfall);
        let score = self.search_move(cell, context, node.window, node.depth)?;
        node.score = node.score.max(score);
        if score > node.window.alpha {
            (node.best, node.window.alpha) = (Some(cell), score);
        }
        if score >= node.window.beta {
            let failed = &node.failed[..node.tried.min(node.failed.len())];
            self.order.reward(&self.grid, cell, failed, node.depth);
            return Ok(true);
        }
        if let Some(slot) = node.failed.get_mut(node.tried) {
            *slot = cell;
        }
        node.tried += 1;
        Ok(false)
    }

    /// Scores a move, with less care for later ones until they look best.
    pub(super) fn search_move(
        &mut self,
        cell: Cell,
        context: MoveContext,
        window: Window,
        depth: f32,
    ) -> Result<i32, Stopped> {
        let (full, principal) = (depth - self.tuning.cost(context), window.is_principal());
        let reduced = full - self.tuning.reduction(context, depth, principal);
        let narrow = Window::above(window.alpha).flipped();
        if let Some(known) = self.table.get(self.grid.key_after(cell) ^ self.kind().key()) {
            let ply = self.grid.ply() as i32 + 1;
            if context.tried > 0
                && let Some(score) = self.cutoff(known, narrow, reduced, ply)
                && -score <= window.alpha
            {
                self.budget.spend_node()?;
                return Ok(-score);
            }
            if let Some(score) = self.cutoff(known, window.flipped(), full, ply) {
                self.budget.spend_node()?;
                return Ok(-score);
            }
        }
        self.after(cell, |search| {
            if context.tried > 0 {
                let mut score = -search.node(narrow, reduced, true)?;
                if score > window.alpha && reduced < full && full > 0.0 && !score::is_win(score) {
                    score = -search.node(narrow, full, !context.at_cut_node)?;
                }
                if score <= window.alpha || !principal {
                    return Ok(score);
                }
            }
            Ok(-search.node(window.flipped(), full, !principal && !context.at_cut_node)?)
        })
    }

    fn child(
        &mut self,
        cell: Cell,
        window: Window,
        depth: f32,
        is_cut_node: bool,
    ) -> Result<i32, Stopped> {
        self.table.prefetch(self.grid.key_after(cell) ^ self.kind().key());
        self.after(cell, |search| Ok(-search.node(window.flipped(), depth, is_cut_node)?))
    }
}
