//! Random openings in which neither side is far ahead.

use gomoku_engine::Level;
use gomoku_rules::{Point, Position};
use rand::{RngExt, seq::IteratorRandom};

use super::{Batch, Generator};

/// The greatest lead in an opening for matches.
const BALANCED: i32 = 70;

pub fn run(batch: &Batch) -> anyhow::Result<()> {
    batch.fill("openings", |generator| {
        let points = generator.opening(BALANCED).0;
        points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
    })
}

impl Generator {
    pub fn opening(&mut self, max_lead: i32) -> (Vec<Point>, Position) {
        loop {
            let Some((points, position)) = self.random_stones() else { continue };
            let found = self.engine.play(&position, Level::MAX, self.rng.random(), &self.limits);
            if found.score.abs() <= max_lead {
                return (points, position);
            }
        }
    }

    /// A few stones around a point that is more often central than not.
    fn random_stones(&mut self) -> Option<(Vec<Point>, Position)> {
        let (size, rng) = (self.variant.size(), &mut self.rng);
        let (off_centre, spread) = (rng.random_range(0..=6), rng.random_range(2..=4));
        let around =
            |middle: Point, reach| size.points().filter(move |it| it.distance(middle) <= reach);
        let middle = around(size.center(), off_centre).choose(rng)?;
        let points: Vec<_> = (0..rng.random_range(3..=8))
            .filter_map(|_| around(middle, spread).choose(rng))
            .collect();
        let mut position = Position::new(self.variant);
        points.iter().try_for_each(|&point| position.place(point)).ok()?;
        Some((points, position))
    }
}
