//! Victory by continuous threats (VCT): fours, threes and threats of a four-three.

use super::Win;
use crate::{
    board::{Cell, Threat, Verdict},
    limits::Stopped,
    network::POLICY_SCALE,
    search::{Bound, MAX_PLY, Search, SearchKind, TableEntry},
};

/// The attacker pays for each threat from an allowance, and more for an unlikely one.
const COST_OF_A_THREAT: i32 = 3;
const MAX_ALLOWANCE: i32 = 120;

impl Search<'_> {
    /// `None` if there is none, or the budget ends first.
    pub fn win_by_threats(&mut self) -> Option<Win> {
        self.solve_by_threats().ok().flatten()
    }

    /// `None` if every line of threats has been refuted.
    pub fn solve_by_threats(&mut self) -> Result<Option<Win>, Stopped> {
        for allowance in (0..=MAX_ALLOWANCE).step_by(COST_OF_A_THREAT as usize) {
            let unfinished = self.unfinished_lines;
            match self.attack(allowance)? {
                None if self.unfinished_lines > unfinished => {}
                answer => return Ok(answer),
            }
        }
        Err(Stopped)
    }

    fn attack(&mut self, allowance: i32) -> Result<Option<Win>, Stopped> {
        let mover = self.grid.to_move();
        match self.grid.verdict() {
            Verdict::Won { plies, by } => {
                return Ok(self.grid.find(mover, by).map(|first| Win { first, plies }));
            }
            Verdict::MustBlock(block) if self.grid.ply() < MAX_PLY => {
                return self.threaten(block, allowance);
            }
            Verdict::Open if self.grid.ply() < MAX_PLY => {}
            verdict => {
                self.unfinished_lines += u64::from(verdict != Verdict::Lost);
                return Ok(None);
            }
        }
        let (key, unfinished) = (self.key(SearchKind::Threats), self.unfinished_lines);
        let mut win = match self.table.get(key) {
            Some(known) if known.bound() == Bound::Exact => {
                return Ok(known.best().map(|first| Win { first, plies: known.score() }));
            }
            Some(known) if i32::from(known.depth()) >= allowance => {
                self.unfinished_lines += u64::from(known.depth() != u8::MAX);
                return Ok(None);
            }
            Some(_) => None,
            None => self.quick_win_by_fours(Search::MAX_VCF_DEPTH)?,
        };
        if win.is_none() && allowance >= COST_OF_A_THREAT {
            win = self.try_threats(allowance)?;
        } else if win.is_none() {
            self.unfinished_lines += 1;
        }
        let entry = match win {
            Some(win) => TableEntry::new(win.plies, Bound::Exact, u8::MAX, Some(win.first)),
            None if self.unfinished_lines == unfinished => {
                TableEntry::new(0, Bound::AtMost, u8::MAX, None)
            }
            None => TableEntry::new(0, Bound::AtMost, allowance as u8, None),
        };
        self.table.put(key, entry);
        Ok(win)
    }

    fn try_threats(&mut self, allowance: i32) -> Result<Option<Win>, Stopped> {
        let mover = self.grid.to_move();
        let cells = self.grid.defences().unwrap_or_else(|| self.grid.near());
        let threats =
            cells.iter().filter(|&cell| self.grid.threat(cell, mover) >= Threat::Step).collect();
        self.with_move_list(|search, list| {
            search.list_moves(&threats);
            let mut top = None;
            while let Some(candidate) = search.order.take_best(list) {
                let shortfall = *top.get_or_insert(candidate.policy()) - candidate.policy();
                let left = allowance - COST_OF_A_THREAT - shortfall / POLICY_SCALE;
                if left < 0 {
                    search.unfinished_lines += 1;
                    break;
                }
                if search.grid.is_allowed(candidate.cell())
                    && let Some(win) = search.threaten(candidate.cell(), left)?
                {
                    return Ok(Some(win));
                }
            }
            Ok(None)
        })
    }

    fn threaten(&mut self, first: Cell, allowance: i32) -> Result<Option<Win>, Stopped> {
        let plies = self.after(first, |search| search.defend(allowance))?;
        Ok(plies.map(|plies| Win { first, plies: plies + 1 }))
    }

    /// How long the side to move lasts, if every defence loses.
    fn defend(&mut self, allowance: i32) -> Result<Option<i32>, Stopped> {
        let (defences, mut longest) = match self.grid.verdict() {
            Verdict::Won { .. } => return Ok(None),
            Verdict::Lost => return Ok(Some(2)),
            Verdict::MustBlock(block) => (Some([block].into_iter().collect()), 2),
            Verdict::Open => {
                let open_four =
                    self.grid.threat_counts(!self.grid.to_move()).reaches(Threat::OpenFour);
                (self.grid.defences(), if open_four { 4 } else { 6 })
            }
        };
        let Some(defences) = defences else { return Ok(None) };
        self.with_move_list(|search, list| {
            search.list_moves(&defences);
            while let Some(candidate) = search.order.take_best(list) {
                if search.grid.is_allowed(candidate.cell()) {
                    let win = search.after(candidate.cell(), |search| search.attack(allowance))?;
                    let Some(win) = win else { return Ok(None) };
                    longest = longest.max(win.plies + 1);
                }
            }
            Ok(Some(longest))
        })
    }
}
