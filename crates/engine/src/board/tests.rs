//! The grid against a recount, and against `gomoku-rules`, over seeded random games.

use gomoku_rules::{Color, Move, Position, Rule, Variant};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{Cell, Grid, Threat, Verdict};

pub fn variants() -> Vec<Variant> {
    let rules = Rule::ALL.iter().map(|&rule| Variant::default().with_rule(rule));
    let lengths = [3, 4, 6].map(|length| Variant::default().with_win_length(length));
    let sizes = ["20", "5x9"].map(|size| Variant::default().with_size(size.parse().unwrap()));
    rules.chain(lengths).chain(sizes).map(Result::unwrap).collect()
}

/// A move that does not end the game, crowded enough to make threats and fouls.
fn any_move(position: &Position, middle: Cell, rng: &mut StdRng) -> Option<Position> {
    let size = position.variant().size();
    let points: Vec<_> =
        size.points().filter(|point| point.distance(middle.point()) <= 4).collect();
    (0..20).find_map(|_| {
        let mut next = position.clone();
        let passes = next.to_move() == Color::White && rng.random_bool(0.3);
        next.play(if passes { Move::Pass } else { Move::Stone(*points.choose(rng)?) }).ok()?;
        next.outcome().is_none().then_some(next)
    })
}

/// Visits the positions of random games with random takebacks, kept in step on one grid.
pub fn random_walk(variant: Variant, games: u64, mut visit: impl FnMut(&mut Grid, &Position)) {
    for seed in 0..games {
        let mut rng = StdRng::seed_from_u64(seed);
        let middle =
            Cell::from(*variant.size().points().collect::<Vec<_>>().choose(&mut rng).unwrap());
        let mut history = vec![Position::new(variant)];
        let mut grid = Grid::new(&history[0]);
        for _ in 0..80 {
            let position = history.last().unwrap();
            match any_move(position, middle, &mut rng).filter(|_| rng.random_bool(0.8)) {
                Some(next) => {
                    match next.board().stones().find(|&(point, _)| position.board().is_free(point))
                    {
                        Some((point, _)) => grid.play(point.into()),
                        None => grid.pass(),
                    }
                    history.push(next);
                }
                None if history.len() > 1 => {
                    grid.take_back();
                    history.pop();
                }
                None => {}
            }
            visit(&mut grid, history.last().unwrap());
        }
    }
}

#[test]
fn incremental_updates_equal_a_recount() {
    for variant in variants() {
        random_walk(variant, 6, |grid, position| {
            let state = |grid: &Grid| {
                let of = |color| {
                    let cells = variant.size().points().map(Cell::from);
                    let shapes: Vec<_> = cells.map(|cell| grid.shapes(cell, color)).collect();
                    (
                        shapes,
                        grid.threat_counts(color),
                        grid.fours(color).collect::<super::CellSet>(),
                    )
                };
                (Color::ALL.map(of), grid.key(), *grid.free(), grid.lines.clone())
            };
            assert!(state(grid) == state(&Grid::new(position)), "{position:?}");
        });
    }
}

#[test]
fn fives_agree_with_the_rules() {
    for variant in variants() {
        random_walk(variant, 6, |grid, position| {
            for (cell, color) in grid.free().iter().flat_map(|cell| Color::ALL.map(|it| (cell, it)))
            {
                let wins = position.win_at(cell.point(), color).is_some();
                assert_eq!(grid.threat(cell, color) == Threat::Five, wins, "{position:?}");
            }
        });
    }
}

#[test]
fn fouls_agree_with_the_rules() {
    let (mut fouls, mut false_threes) = (0, 0);
    random_walk(Variant::default().with_rule(Rule::Renju).unwrap(), 150, |grid, position| {
        for cell in grid.near().iter() {
            let foul = position.foul_at(cell.point()).is_some();
            assert_eq!(grid.is_foul(cell), foul, "{} in {position:?}", cell.point());
            fouls += u32::from(foul);
            false_threes +=
                u32::from(!foul && grid.threat(cell, Color::Black) == Threat::MaybeFoul);
        }
    });
    assert!(fouls > 1000 && false_threes > 50, "{fouls} and {false_threes}");
}

/// Whether the side to move has an open four, or a four and then an open four.
fn wins_at_once(grid: &mut Grid) -> bool {
    let won = |grid: &mut Grid| matches!(grid.verdict(), Verdict::Won { plies: ..=3, .. });
    let fours: Vec<_> = grid.fours(grid.to_move()).collect();
    won(grid)
        || fours.into_iter().any(|four| {
            if !grid.is_allowed(four) {
                return false;
            }
            grid.play(four);
            let wins = match grid.verdict() {
                Verdict::MustBlock(block) => {
                    grid.play(block);
                    (won(grid), grid.take_back()).0
                }
                verdict => verdict == Verdict::Lost,
            };
            grid.take_back();
            wins
        })
}

#[test]
fn every_move_that_is_not_listed_as_a_defence_loses() {
    let mut threatened = 0;
    for variant in variants() {
        random_walk(variant, 100, |grid, position| {
            let open = grid.verdict() == Verdict::Open;
            let Some(defences) = open.then(|| grid.defences()).flatten() else { return };
            threatened += 1;
            for cell in grid.near().without(&defences).iter() {
                if !grid.is_allowed(cell) {
                    continue;
                }
                grid.play(cell);
                assert!(wins_at_once(grid), "{} defends {position:?}", cell.point());
                grid.take_back();
            }
        });
    }
    assert!(threatened > 1000, "{threatened}");
}
