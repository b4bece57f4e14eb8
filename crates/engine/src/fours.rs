//! Wins by continuous fours, where every reply is forced.

use gomoku_rules::Point;

use crate::{
    grid::Grid,
    limits::{Budget, Stopped},
    refuted::Refuted,
    shape::Shape,
};

/// More than nearly any win needs.
const MAX_FOURS: u8 = 20;

#[derive(Default)]
pub struct FourSolver {
    /// Fours transpose a great deal.
    refuted: Refuted,
}

impl FourSolver {
    pub fn clear(&mut self) {
        self.refuted.clear();
    }

    /// A shortest win. Following any other could wander without getting closer.
    pub fn shortest_win(&mut self, grid: &mut Grid, budget: &mut Budget) -> Option<Vec<Point>> {
        (1..=MAX_FOURS)
            .map_while(|fours| self.win_within(grid, budget, fours).ok())
            .find_map(|win| win)
    }

    /// A win for the side to move that takes at most `fours` fours, at least one. It runs to the
    /// five, or to a four that Black may not block.
    pub fn win_within(
        &mut self,
        grid: &mut Grid,
        budget: &mut Budget,
        fours: u8,
    ) -> Result<Option<Vec<Point>>, Stopped> {
        let attacker = grid.to_move();
        let (mut tries, mut to_block) = (Vec::new(), Vec::new());
        for (point, prospects) in grid.free_points() {
            let own = prospects[attacker];
            if own.shape >= Shape::Four && grid.is_playable(point) {
                if own.shape == Shape::Five {
                    return Ok(Some(vec![point]));
                }
                tries.push((own, point));
            }
            if prospects[!attacker].shape == Shape::Five {
                to_block.push(point);
            }
        }
        tries.retain(|(_, point)| to_block.iter().all(|block| block == point));
        if tries.is_empty() || self.refuted.contains(grid.position(), fours) {
            return Ok(None);
        }

        tries.sort_by_key(|(own, _)| -own.score);
        for (_, point) in tries {
            budget.spend_node()?;
            grid.play(point);
            let rest = self.failed_defence(grid, budget, fours - 1);
            grid.take_back();
            if let Some(rest) = rest? {
                return Ok(Some([vec![point], rest].concat()));
            }
        }
        self.refuted.insert(grid.position(), fours);
        Ok(None)
    }

    fn failed_defence(
        &mut self,
        grid: &mut Grid,
        budget: &mut Budget,
        fours: u8,
    ) -> Result<Option<Vec<Point>>, Stopped> {
        let fives: Vec<_> = grid.points_making(!grid.to_move(), Shape::Five).collect();
        match fives[..] {
            [block] if grid.is_playable(block) => {
                if fours == 0 {
                    return Ok(None);
                }
                budget.spend_node()?;
                grid.play(block);
                let win = self.win_within(grid, budget, fours);
                grid.take_back();
                Ok(win?.map(|rest| [vec![block], rest].concat()))
            }
            [] => Ok(None),
            [one, other, ..] if grid.is_playable(one) => Ok(Some(vec![one, other])),
            [one, other, ..] if grid.is_playable(other) => Ok(Some(vec![other, one])),
            _ => Ok(Some(Vec::new())),
        }
    }
}
