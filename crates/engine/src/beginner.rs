//! Playing as a beginner does: by the rows that catch the eye, without looking ahead.

use gomoku_rules::{Color, Direction};

use crate::{
    board::{Cell, Grid, Shape, Shapes},
    hash::mix,
    network::APPEAL_SCALE,
    search::Search,
};

#[derive(Clone, Copy)]
pub struct Habits {
    /// The chance of not seeing an opponent's straight three.
    pub oversight: f32,
    /// How much spoiling a row is worth, against making it.
    pub caution: f32,
    /// How much of a trained eye it has for the lines that it does see.
    pub insight: f32,
    /// The most that chance multiplies a point's worth by, less one.
    pub whim: f32,
}

/// Against a straight row of the opponent's, how easily these are missed.
const A_FOUR: f32 = 0.35;
const A_DIAGONAL: f32 = 1.3;
const AN_OWN_ROW: f32 = 0.6;
const MOST_APPEAL: f32 = 20.0;

impl Habits {
    pub fn choose(self, search: &mut Search, seed: u64) -> Option<Cell> {
        let allowed =
            search.grid.near().iter().filter(|&cell| search.grid.is_allowed(cell)).collect();
        let (moves, grid) = (search.by_appeal(&allowed), &search.grid);
        let (mover, ordinary) = (grid.to_move(), moves.get(moves.len() / 2)?.1);
        let worth = |&(cell, appeal): &(Cell, i32)| {
            let seen = |color| {
                let unseen =
                    |&direction: &Direction| !self.notices(grid, cell, direction, color, seed);
                let erase = |shapes: Shapes, direction| shapes.with(direction, Shape::Dead);
                Direction::ALL.into_iter().filter(unseen).fold(grid.shapes(cell, color), erase)
            };
            let (own, other) = (seen(mover), seen(!mover));
            let lures = |shapes: Shapes| shapes.each().map(lure).into_iter().sum::<f32>();
            let threats = |shapes: Shapes| shapes.each().map(|shape| shape >= Shape::NarrowThree);
            let overlooks = |seen, color| threats(seen) != threats(grid.shapes(cell, color));
            // The network would point out the very row that was overlooked.
            let blind = overlooks(own, mover) || overlooks(other, !mover);
            let appeal = if blind { 0.0 } else { (appeal - ordinary) as f32 / APPEAL_SCALE as f32 };
            let taste = (self.insight * appeal.clamp(-MOST_APPEAL, MOST_APPEAL)).exp();
            let luck = 1.0 + self.whim * chance(seed ^ grid.key() ^ cell.index() as u64);
            let has = |shapes: Shapes, shape| shapes.each().contains(&shape);
            let urgent = [
                has(grid.shapes(cell, mover), Shape::Five),
                has(other, Shape::Five),
                has(own, Shape::OpenFour),
                has(other, Shape::OpenFour),
            ];
            (urgent, ((lures(own) + self.caution * lures(other)) * taste * luck) as u64)
        };
        moves.into_iter().max_by_key(worth).map(|(cell, _)| cell)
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
            (grid.shapes(cell, color).on(direction) == Shape::Five, A_FOUR),
            (matches!(direction, Direction::Rising | Direction::Falling), A_DIAGONAL),
            (color == grid.to_move(), AN_OWN_ROW),
        ];
        let ease: f32 = factors.into_iter().filter(|it| it.0).map(|it| it.1).product();
        let line = grid.line_key(cell, direction);
        chance(seed ^ mix(line ^ color as u64)) >= self.oversight * ease
    }
}

/// From 0 up to 1.
fn chance(key: u64) -> f32 {
    (mix(key) >> 40) as f32 / (1 << 24) as f32
}

/// How much a row of this shape attracts a beginner.
fn lure(shape: Shape) -> f32 {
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
