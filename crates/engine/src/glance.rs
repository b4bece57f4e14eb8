//! Choosing a move without looking ahead.

use gomoku_rules::{ByColor, Color, Point};
use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};

use crate::{grid::Grid, prospect::Prospect, shape::Shape};

const LOOSE_CHANCE_TO_BLOCK_A_FOUR: f64 = 0.75;
/// Under this cap an open four is no more tempting than an open three.
const LOOSE_SCORE_CAP: i32 = 40;

/// How much `mover` wants a point, to build there or to spoil it. Being on move, attack leads.
pub fn appeal(prospects: &ByColor<Prospect>, mover: Color) -> i32 {
    3 * prospects[mover].score + 2 * prospects[!mover].score
}

/// A beginner's move: beside a stone, with a leaning towards making rows.
pub fn loose_move(grid: &Grid, rng: &mut StdRng) -> Option<Point> {
    let mover = grid.to_move();
    if let Some(five) = grid.move_making(Shape::Five) {
        return Some(five);
    }
    let block = grid.points_making(!mover, Shape::Five).find(|&point| grid.is_playable(point));
    if block.is_some() && rng.random_bool(LOOSE_CHANCE_TO_BLOCK_A_FOUR) {
        return block;
    }
    let stones: Vec<_> = grid.position().board().stones().map(|(point, _)| point).collect();
    let beside_a_stone = |point: Point| stones.iter().any(|stone| stone.distance(point) == 1);
    let choices: Vec<_> = grid
        .free_points()
        .filter(|&(point, _)| beside_a_stone(point) && grid.is_playable(point))
        .collect();
    let chosen = choices.choose_weighted(rng, |(_, prospects)| {
        let capped = |color: Color| prospects[color].score.min(LOOSE_SCORE_CAP);
        (1 + capped(mover) + capped(!mover) / 2).pow(2)
    });
    chosen.ok().map(|&(point, _)| point)
}

/// The point with the most appeal, give or take a tenth.
pub fn greedy_move(grid: &Grid, rng: &mut StdRng) -> Option<Point> {
    let mover = grid.to_move();
    grid.move_making(Shape::Five).or_else(|| {
        grid.free_points()
            .filter(|&(point, at)| appeal(at, mover) > 0 && grid.is_playable(point))
            .max_by_key(|(_, at)| appeal(at, mover) * rng.random_range(100..110))
            .map(|(point, _)| point)
    })
}

/// A point near the centre, for when no stone suggests a better one.
pub fn central_move(grid: &Grid, rng: &mut StdRng) -> Option<Point> {
    let center = grid.position().variant().size().center();
    grid.free_points()
        .map(|(point, _)| point)
        .filter(|&point| grid.is_playable(point))
        .min_by_key(|point| (point.distance(center), rng.random::<u32>()))
}
