//! Wins by continuous fours, where every reply is forced.

use std::collections::HashMap;

use gomoku_rules::{Board, Point};

use crate::{
    grid::Grid,
    limits::{Budget, Stopped},
    shape::Shape,
};

/// More than nearly any win needs.
const MAX_FOURS: u8 = 20;

#[derive(Default)]
pub struct FourSolver {
    /// Boards known to have no win within so many fours. Fours transpose a great deal.
    refuted: HashMap<Board, u8>,
}

impl FourSolver {
    pub fn clear(&mut self) {
        self.refuted.clear();
    }

    /// The start of a shortest win. Following any other could wander without getting closer.
    pub fn shortest_win(&mut self, grid: &mut Grid, budget: &mut Budget) -> Option<Point> {
        (1..=MAX_FOURS)
            .map_while(|fours| self.win_within(grid, budget, fours).ok())
            .find_map(|win| win)
    }

    /// The start of a win for the side to move that takes at most `fours` fours, at least one.
    pub fn win_within(
        &mut self,
        grid: &mut Grid,
        budget: &mut Budget,
        fours: u8,
    ) -> Result<Option<Point>, Stopped> {
        let attacker = grid.to_move();
        let (mut tries, mut to_block) = (Vec::new(), Vec::new());
        for (point, prospects) in grid.free_points() {
            let own = prospects[attacker];
            if own.shape >= Shape::Four && grid.is_playable(point) {
                if own.shape == Shape::Five {
                    return Ok(Some(point));
                }
                tries.push((own, point));
            }
            if prospects[!attacker].shape == Shape::Five {
                to_block.push(point);
            }
        }
        tries.retain(|(_, point)| to_block.iter().all(|block| block == point));
        if tries.is_empty() || self.refuted.get(grid.position().board()) >= Some(&fours) {
            return Ok(None);
        }

        tries.sort_by_key(|(own, _)| -own.score);
        for (_, point) in tries {
            budget.spend_node()?;
            grid.play(point);
            let won = self.defence_fails(grid, budget, fours - 1);
            grid.take_back();
            if won? {
                return Ok(Some(point));
            }
        }
        self.refuted.insert(grid.position().board().clone(), fours);
        Ok(None)
    }

    fn defence_fails(
        &mut self,
        grid: &mut Grid,
        budget: &mut Budget,
        fours: u8,
    ) -> Result<bool, Stopped> {
        let fives: Vec<_> = grid.points_making(!grid.to_move(), Shape::Five).collect();
        match fives[..] {
            [block] if grid.is_playable(block) => {
                if fours == 0 {
                    return Ok(false);
                }
                budget.spend_node()?;
                grid.play(block);
                let win = self.win_within(grid, budget, fours);
                grid.take_back();
                Ok(win?.is_some())
            }
            _ => Ok(!fives.is_empty()),
        }
    }
}
