//! Victory by continuous fours (VCF). The last step may be any fork that the opponent cannot answer.

use super::Win;
use crate::{
    board::{Cell, Threat, Verdict},
    limits::Stopped,
    search::{Bound, Candidate, Search, SearchKind, TableEntry},
};

/// Longer wins are not looked for.
const MAX_FOURS: i32 = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    /// Only fours that prepare something, each in line with the one before.
    Connected(Option<Cell>),
    All,
}

impl Search<'_> {
    /// A quick search, which misses wins that combine unrelated fours.
    #[inline]
    pub fn quick_win_by_fours(&mut self, fours: i32) -> Result<Option<Win>, Stopped> {
        let mover = self.grid.to_move();
        let least = if self.grid.has_fouls(!mover) { Threat::Four } else { Threat::FourAndStep };
        if !self.grid.threat_counts(mover).reaches(least) {
            return Ok(None);
        }
        self.attack_with_fours(Scope::Connected(None), 2 * fours + 1)
    }

    /// The shortest win that the budget finds.
    pub fn win_by_fours(&mut self) -> Option<Win> {
        let mut best = self.quick_win_by_fours(MAX_FOURS).ok()?;
        for plies in (1..best.map_or(2 * MAX_FOURS, |win| win.plies)).step_by(2) {
            match self.attack_with_fours(Scope::All, plies) {
                Ok(None) if self.has_no_win_by_fours() => break,
                Ok(None) => continue,
                Ok(shorter) => best = shorter,
                Err(Stopped) => {}
            }
            break;
        }
        best
    }

    /// `None` if every line of fours has been refuted.
    pub fn solve_by_fours(&mut self) -> Result<Option<Win>, Stopped> {
        if let Some(win) = self.with_budget(2, u64::MAX, Search::win_by_fours) {
            return Ok(Some(win));
        }
        match self.try_fours(Scope::All, 2 * MAX_FOURS)? {
            Attempt::Won(win) => Ok(Some(win)),
            Attempt::Failed => Ok(None),
            Attempt::TooLong => Err(Stopped),
        }
    }

    fn has_no_win_by_fours(&self) -> bool {
        self.table.get(self.key(SearchKind::Fours)).is_some_and(|known| known.depth() == u8::MAX)
    }

    fn attack_with_fours(&mut self, scope: Scope, plies: i32) -> Result<Option<Win>, Stopped> {
        Ok(match self.try_fours(scope, plies)? {
            Attempt::Won(win) => Some(win),
            Attempt::TooLong | Attempt::Failed => None,
        })
    }

    fn try_fours(&mut self, scope: Scope, plies: i32) -> Result<Attempt, Stopped> {
        let mover = self.grid.to_move();
        let must = match self.grid.verdict() {
            Verdict::Won { plies: needed, by } if needed <= plies => {
                let first = self.grid.find(mover, by);
                return Ok(first
                    .map_or(Attempt::Failed, |first| Attempt::Won(Win { first, plies: needed })));
            }
            Verdict::Lost => return Ok(Attempt::Failed),
            _ if !self.grid.threat_counts(mover).reaches(Threat::Four) && scope != Scope::All => {
                return Ok(Attempt::Failed);
            }
            _ if plies < 3 => return Ok(Attempt::TooLong),
            Verdict::MustBlock(block) => Some(block),
            Verdict::Won { .. } | Verdict::Open => None,
        };
        let key = self.key(SearchKind::Fours);
        if scope == Scope::All
            && let Some(known) = self.table.get(key)
            && i32::from(known.depth()) >= plies
        {
            return Ok(if known.depth() == u8::MAX { Attempt::Failed } else { Attempt::TooLong });
        }
        let attempt = self.with_move_list(|search, list| {
            let Search { grid, order, .. } = search;
            for cell in grid.fours(mover) {
                let threat = grid.threat(cell, mover);
                let wanted = match (must, scope) {
                    (Some(block), _) => cell == block,
                    (None, Scope::All) => true,
                    (None, Scope::Connected(last)) => {
                        // Against Black in renju a bare four wins if its block is a foul.
                        (grid.has_fouls(!mover) || grid.four_leads_on(cell))
                            && last.is_none_or(|last| {
                                threat >= Threat::FourThree || last.is_in_line(cell, 5)
                            })
                    }
                };
                if wanted {
                    order.push(Candidate::new(cell, threat as i32));
                }
            }
            let mut attempt = Attempt::Failed;
            while let Some(candidate) = search.order.take_best(list) {
                match search.try_four(candidate.cell(), scope, plies)? {
                    Attempt::Won(win) => return Ok(Attempt::Won(win)),
                    Attempt::TooLong => attempt = Attempt::TooLong,
                    Attempt::Failed => {}
                }
            }
            Ok(attempt)
        })?;
        let depth = match attempt {
            Attempt::Failed if scope == Scope::All => u8::MAX,
            Attempt::TooLong if scope == Scope::All => plies as u8,
            _ => return Ok(attempt),
        };
        self.table.put(key, TableEntry::new(0, Bound::AtMost, depth, None));
        Ok(attempt)
    }

    fn try_four(&mut self, first: Cell, scope: Scope, plies: i32) -> Result<Attempt, Stopped> {
        if !self.grid.is_allowed(first) {
            return Ok(Attempt::Failed);
        }
        let bare = self.grid.threat(first, self.grid.to_move()) == Threat::Four;
        let next = if scope == Scope::All { scope } else { Scope::Connected(Some(first)) };
        self.after(first, |search| match search.grid.verdict() {
            Verdict::Lost => Ok(Attempt::Won(Win { first, plies: 3 })),
            Verdict::MustBlock(block) if scope == Scope::All || !bare => {
                Ok(match search.after(block, |search| search.try_fours(next, plies - 2))? {
                    Attempt::Won(rest) => Attempt::Won(Win { first, plies: rest.plies + 2 }),
                    failure => failure,
                })
            }
            _ => Ok(Attempt::Failed),
        })
    }
}

#[derive(Clone, Copy)]
enum Attempt {
    Won(Win),
    /// There may be a longer win.
    TooLong,
    Failed,
}
