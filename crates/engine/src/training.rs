//! What a trainer needs to know of the network and the search. It is not a stable interface.

use gomoku_rules::{Color, Direction, Move, Point, Position, Size, Variant};

use crate::{
    Engine,
    board::{Cell, Grid, Lines, Verdict},
    network::{Evaluator, Networks, pattern::Patterns},
};
pub use crate::{
    network::{POLICY_SCALE, SCORE_SCALE, layout},
    search::Tuning,
};

/// The weights file that the engine has for a variant.
pub fn embedded(variant: Variant) -> &'static [u8] {
    Networks::embedded(variant)
}

/// A weights file, made ready for one variant.
#[derive(Clone)]
pub struct Weights(Networks);

impl Weights {
    /// `None` if the file has the wrong length.
    pub fn new(file: &[u8], variant: Variant) -> Option<Weights> {
        Networks::new(file, variant).map(Weights)
    }

    /// An engine for that variant alone.
    pub fn engine(&self, memory: usize, tuning: Tuning) -> Engine {
        let mut engine = Engine::with_memory(memory);
        (engine.networks, engine.tuning) = (Some(self.0.clone()), tuning);
        engine
    }

    /// The score after the moves, and the policy of each move of its [`Sample`], as a search has them.
    pub fn evaluate(&self, variant: Variant, moves: &[Move]) -> (i32, Vec<i32>) {
        let start = Position::new(variant);
        let (mut grid, mut policies) = (Grid::new(&start), Vec::new());
        moves.iter().for_each(|&played| advance(&mut grid, played));
        let (mut evaluator, cells) = (Evaluator::new(&self.0, &start), candidates(&mut grid));
        evaluator.policies(&grid, &cells.collect(), |_, policy| policies.push(policy));
        (evaluator.score(&grid), policies)
    }
}

/// A position as the network takes it in.
pub struct Sample {
    /// The mover's are black.
    stones: Box<[(Cell, Color)]>,
    /// The rows of the hidden layer's bias.
    pub bias_rows: layout::BiasRows,
    /// The moves that a search would choose among, each with its move terms.
    pub moves: Box<[(Point, [u8; 3])]>,
}

/// The position before each move of a game; `None` where the network would not be asked.
pub fn samples(variant: Variant, moves: &[Move]) -> impl Iterator<Item = Option<Sample>> {
    let mut grid = Grid::new(&Position::new(variant));
    moves.iter().map(move |&played| {
        let sample = Sample::of(&mut grid);
        advance(&mut grid, played);
        sample
    })
}

fn advance(grid: &mut Grid, played: Move) {
    match played {
        Move::Stone(point) => grid.play(point.into()),
        Move::Pass => grid.pass(),
    }
}

fn candidates(grid: &mut Grid) -> impl Iterator<Item = Cell> + use<> {
    let cells = grid.defences().unwrap_or_else(|| grid.near());
    cells.iter().filter(|&cell| grid.is_allowed(cell)).collect::<Vec<_>>().into_iter()
}

impl Sample {
    fn of(grid: &mut Grid) -> Option<Sample> {
        let ([Some(last), Some(earlier)], Verdict::Open) = (grid.recent(), grid.verdict()) else {
            return None;
        };
        let moves = candidates(grid).map(|cell| {
            let offset = |age, from: Cell| layout::offset(age, from.gaps(cell));
            let terms = [layout::threat_term(grid, cell), offset(0, last), offset(1, earlier)];
            (cell.point(), terms.map(|term| u8::try_from(term).expect("there are few terms")))
        });
        let seen = |color| if color == grid.to_move() { Color::Black } else { Color::White };
        let stones = (1..=grid.ply()).filter_map(|ply| grid.stone_at(ply));
        Some(Sample {
            stones: stones.map(|(cell, color)| (cell, seen(color))).collect(),
            bias_rows: layout::bias_rows(grid),
            moves: moves.collect(),
        })
    }
}

/// Finds the patterns of samples on boards of one size.
pub struct PatternReader {
    empty: Lines,
    cells: Vec<Cell>,
}

impl PatternReader {
    /// For this size.
    pub fn new(size: Size) -> PatternReader {
        PatternReader { empty: Lines::new(size), cells: size.points().map(Cell::from).collect() }
    }

    /// The patterns at each point in the order of [`Size::points`]; with no sample, on an empty board.
    pub fn read(&self, sample: Option<&Sample>, into: &mut Vec<[u16; 4]>) {
        let (mut lines, patterns) = (self.empty.clone(), Patterns::numbers());
        for &(cell, color) in sample.iter().flat_map(|sample| &sample.stones) {
            lines.toggle(cell, color);
        }
        into.clear();
        into.extend(self.cells.iter().map(|&cell| {
            let at = |it| layout::first_pattern(it) + patterns.at(lines.through(cell, it));
            let [a, b, c, d] = Direction::ALL;
            [at(a), at(b), at(c), at(d)]
        }));
    }
}
