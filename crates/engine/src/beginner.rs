//! The lowest levels: they value the rows on the board, overlook some, and do not search.

use std::cmp::Reverse;

use gomoku_rules::{Color, Direction};

use crate::{
    board::{Cell, Grid, Shape, Shapes},
    hash::{mix, unit_random},
    network::POLICY_SCALE,
    search::Search,
};

#[derive(Clone, Copy)]
pub struct BeginnerStyle {
    /// The chance of not seeing an opponent's straight three.
    pub miss_chance: f32,
    /// The chance of not seeing, on one move, that rows cross at a point.
    pub fork_miss_chance: f32,
    /// The value of blocking a row, relative to that of making it.
    pub defence_weight: f32,
    /// How much the network's policy counts, on the lines that it does see.
    pub policy_weight: f32,
}

/// The chance of missing such a row, relative to that of missing an opponent's straight three.
const FOUR_FACTOR: f32 = 0.35;
const DIAGONAL_FACTOR: f32 = 1.3;
const BROKEN_FACTOR: f32 = 1.3;
const OWN_ROW_FACTOR: f32 = 0.3;
const MAX_POLICY: f32 = 20.0;
/// The most that a point's value grows at random: enough to vary games between similar points.
const NOISE: f32 = 0.1;

impl BeginnerStyle {
    pub fn choose(self, search: &mut Search, seed: u64) -> Option<Cell> {
        let allowed =
            search.grid.near().iter().filter(|&cell| search.grid.is_allowed(cell)).collect();
        let (moves, grid) = (search.by_policy(&allowed), &search.grid);
        let (mover, median) = (grid.to_move(), moves.get(moves.len() / 2)?.1);
        let sees_forks = unit_random(mix(seed) ^ grid.key()) >= self.fork_miss_chance;
        let value = |&(cell, policy): &(Cell, i32)| {
            let seen = |color| {
                let unseen =
                    |&direction: &Direction| !self.notices(grid, cell, direction, color, seed);
                let erase = |shapes: Shapes, direction| shapes.with(direction, Shape::Dead);
                let shapes =
                    Direction::ALL.into_iter().filter(unseen).fold(grid.shapes(cell, color), erase);
                if sees_forks { shapes } else { without_fork(shapes) }
            };
            let (own, other) = (seen(mover), seen(!mover));
            let total_value =
                |shapes: Shapes| shapes.each().map(shape_value).into_iter().sum::<f32>();
            let threats = |shapes: Shapes| shapes.each().map(|shape| shape >= Shape::NarrowThree);
            let overlooks = |seen, color| threats(seen) != threats(grid.shapes(cell, color));
            // The network would point out the very row that was overlooked.
            let blind = overlooks(own, mover) || overlooks(other, !mover);
            let policy = if blind { 0.0 } else { (policy - median) as f32 / POLICY_SCALE as f32 };
            let policy_factor = (self.policy_weight * policy.clamp(-MAX_POLICY, MAX_POLICY)).exp();
            let random_factor = 1.0 + NOISE * unit_random(seed ^ grid.key() ^ cell.index() as u64);
            let has = |shapes: Shapes, shape| shapes.each().contains(&shape);
            let urgent = [
                has(grid.shapes(cell, mover), Shape::Five),
                has(other, Shape::Five),
                has(own, Shape::OpenFour),
                has(other, Shape::OpenFour),
            ];
            (
                urgent,
                ((total_value(own) + self.defence_weight * total_value(other))
                    * policy_factor
                    * random_factor) as u64,
            )
        };
        moves.into_iter().max_by_key(value).map(|(cell, _)| cell)
    }

    /// Depends on the line alone, so that with one seed it stays unseen until a stone lands on it.
    fn notices(
        self,
        grid: &Grid,
        cell: Cell,
        direction: Direction,
        color: Color,
        seed: u64,
    ) -> bool {
        let factors = [
            (grid.shapes(cell, color).on(direction) == Shape::Five, FOUR_FACTOR),
            (matches!(direction, Direction::Rising | Direction::Falling), DIAGONAL_FACTOR),
            (grid.is_gap(cell, direction, color), BROKEN_FACTOR),
            (color == grid.to_move(), OWN_ROW_FACTOR),
        ];
        let miss_factor: f32 = factors.into_iter().filter(|it| it.0).map(|it| it.1).product();
        let line = grid.line_key(cell, direction);
        unit_random(seed ^ mix(line ^ color as u64)) >= self.miss_chance * miss_factor
    }
}

/// Of the threats that cross at a point, keeps only the strongest.
fn without_fork(shapes: Shapes) -> Shapes {
    let mut directions = Direction::ALL;
    directions.sort_by_key(|&direction| Reverse(shapes.on(direction)));
    let threats = directions.into_iter().filter(|&it| shapes.on(it) >= Shape::NarrowThree);
    threats.skip(1).fold(shapes, |shapes, direction| shapes.with(direction, Shape::Dead))
}

/// How much a row of this shape attracts a beginner.
fn shape_value(shape: Shape) -> f32 {
    match shape {
        Shape::Dead | Shape::Foul => 0.0,
        Shape::ClosedOne | Shape::OpenOne => 10.0,
        Shape::ClosedTwo | Shape::WideClosedTwo => 40.0,
        Shape::NarrowTwo => 80.0,
        Shape::Two => 110.0,
        Shape::WideTwo | Shape::ClosedThree | Shape::WideClosedThree => 160.0,
        Shape::NarrowThree => 400.0,
        Shape::WideThree | Shape::Four | Shape::OpenFour | Shape::Five => 520.0,
    }
}
