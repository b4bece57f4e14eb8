//! What was played next, in games that reached a position in any order and any orientation.

use std::{cmp::Reverse, collections::BTreeMap};

use gomoku_rules::{
    Color, Move, Outcome, Point, Position, Size, Symmetry,
    record::{NodeId, Record, Visit},
};

use crate::protocol::{ExploredMove, Results};

/// Public games are indexed up to this many moves.
pub const INDEXED_MOVES: usize = 20;

fn point_number(point: Point) -> u16 {
    u16::from(point.row()) * u16::from(Size::MAX) + u16::from(point.column())
}

/// A position's hash in each orientation. Keys and move numbers are stored, so they never change.
pub struct Hashes {
    size: Size,
    by_symmetry: Vec<(Symmetry, u64)>,
}

impl Hashes {
    pub fn new(size: Size) -> Hashes {
        let symmetries = Symmetry::all().filter(|it| it.apply(size.center(), size).is_some());
        Hashes { size, by_symmetry: symmetries.map(|it| (it, 0)).collect() }
    }

    pub fn add(&mut self, point: Point, color: Color) {
        for (symmetry, hash) in &mut self.by_symmetry {
            let number = symmetry.apply(point, self.size).map_or(0, point_number);
            // SplitMix64.
            let mut mixed =
                (2 * u64::from(number) + 1 + color as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            *hash ^= mixed ^ mixed >> 31;
        }
    }

    /// The same in every orientation.
    pub fn key(&self) -> i64 {
        self.by_symmetry.iter().map(|it| it.1 as i64).min().unwrap_or(0)
    }

    /// Likewise, and the same for moves that the position's own symmetry makes equal.
    pub fn move_number(&self, point: Point) -> u16 {
        let key = self.key();
        let upright = self.by_symmetry.iter().filter(|it| it.1 as i64 == key);
        upright.filter_map(|it| it.0.apply(point, self.size)).map(point_number).min().unwrap_or(0)
    }
}

impl Results {
    /// One game, or one line with no result.
    pub fn of(outcome: Option<Outcome>) -> Results {
        let is = |winner| u32::from(outcome.is_some_and(|it| it.winner == winner));
        Results {
            games: 1,
            black: is(Some(Color::Black)),
            white: is(Some(Color::White)),
            draws: is(None),
        }
    }

    fn add(&mut self, more: Results) {
        (self.games, self.draws) = (self.games + more.games, self.draws + more.draws);
        (self.black, self.white) = (self.black + more.black, self.white + more.white);
    }
}

/// How a line stands against the position that is looked for.
#[derive(Clone, Copy)]
struct Overlap {
    stones: usize,
    /// A bit for each symmetry that puts all of the line's stones on the position's.
    symmetries: u8,
}

const AT_THE_START: Overlap = Overlap { stones: 0, symmetries: u8::MAX };

/// Counts the next moves from one position.
pub struct Tally<'a> {
    position: &'a Position,
    pub hashes: Hashes,
    by_move_number: BTreeMap<u16, Results>,
}

impl<'a> Tally<'a> {
    pub fn new(position: &'a Position) -> Tally<'a> {
        let mut hashes = Hashes::new(position.board().size());
        position.board().stones().for_each(|(point, color)| hashes.add(point, color));
        Tally { position, hashes, by_move_number: BTreeMap::new() }
    }

    pub fn add(&mut self, move_number: u16, results: Results) {
        self.by_move_number.entry(move_number).or_default().add(results);
    }

    fn turned(&self, overlap: Overlap, point: Point) -> impl Iterator<Item = (usize, Point)> {
        let possible =
            Symmetry::all().enumerate().filter(move |it| overlap.symmetries >> it.0 & 1 == 1);
        possible.filter_map(move |(bit, symmetry)| {
            Some((bit, symmetry.apply(point, self.hashes.size)?))
        })
    }

    fn after(&self, overlap: Overlap, played: Move, color: Color) -> Overlap {
        let Move::Stone(point) = played else { return overlap };
        let fitting =
            self.turned(overlap, point).filter(|it| self.position.board().get(it.1) == Some(color));
        Overlap { stones: overlap.stones + 1, symmetries: fitting.map(|it| 1 << it.0).sum() }
    }

    /// The number of a move that is made in the position.
    fn next_move(&self, overlap: Overlap, played: Move, color: Color) -> Option<u16> {
        (overlap.stones == self.position.board().stone_count() && color == self.position.to_move())
            .then_some(())?;
        Some(self.hashes.move_number(self.turned(overlap, played.point()?).next()?.1))
    }

    /// For a game on the same board. It takes no more moves than it needs.
    pub fn add_game(&mut self, moves: impl Iterator<Item = Move>, results: Results) {
        let mut overlap = AT_THE_START;
        for (played, color) in moves.zip(Color::ALL.into_iter().cycle()) {
            if let Some(number) = self.next_move(overlap, played, color) {
                return self.add(number, results);
            }
            overlap = self.after(overlap, played, color);
            if overlap.symmetries == 0 {
                return;
            }
        }
    }

    /// Each of its lines counts as a game, and the main line has its result.
    pub fn add_record(&mut self, record: &Record) {
        if record.variant().size() != self.hashes.size {
            return;
        }
        let (tree, setup) = (&record.tree, &record.setup);
        let stones = Color::ALL
            .into_iter()
            .flat_map(|color| setup.stones[color].iter().map(move |&point| (point, color)));
        let start = stones
            .fold(AT_THE_START, |overlap, (point, color)| self.after(overlap, point.into(), color));
        let (end, outcome) = (tree.main_line(NodeId::ROOT).last(), record.to_game().outcome());
        // For each node on the way here: its overlap, and the next move that it is or follows.
        let mut path = vec![(start, None)];
        for visit in tree.walk().skip(1) {
            let (Visit::Enter(node), Some(&(overlap, number))) = (visit, path.last()) else {
                path.pop();
                continue;
            };
            let (played, color) = (tree.played(node), setup.mover(path.len() - 1));
            let number = number.or_else(|| self.next_move(overlap, played, color));
            if let Some(number) = number.filter(|_| tree.children(node).next().is_none()) {
                self.add(number, Results::of(outcome.filter(|_| Some(node) == end)));
            }
            path.push((self.after(overlap, played, color), number));
        }
    }

    /// Of moves that are equal by symmetry, the one that is highest and then furthest right stands for all.
    pub fn finish(self) -> Vec<ExploredMove> {
        let points: BTreeMap<u16, Point> =
            self.hashes.size.points().map(|it| (self.hashes.move_number(it), it)).collect();
        let played = self.by_move_number.into_iter().filter(|it| it.1.games > 0);
        let mut moves: Vec<_> = played
            .filter_map(|(number, results)| {
                Some(ExploredMove { at: *points.get(&number)?, results })
            })
            .collect();
        moves.sort_by_key(|it| (Reverse(it.results.games), it.at));
        moves
    }
}

#[cfg(test)]
mod tests {
    use gomoku_rules::{Variant, record};

    use super::*;
    use crate::tactics::after_moves;

    fn position(moves: &str) -> Position {
        after_moves(&Position::new(Variant::default()), &Move::parse_list(moves).unwrap())
    }

    fn counts(tally: Tally<'_>) -> String {
        Vec::from_iter(
            tally
                .finish()
                .iter()
                .map(|it| format!("{} {} {}", it.at, it.results.games, it.results.black)),
        )
        .join(", ")
    }

    #[test]
    fn the_stored_keys_stay_as_they_are() {
        let position = position("h8 i9 g7");
        let hashes = Tally::new(&position).hashes;
        assert_eq!(
            (hashes.key(), hashes.move_number("a2".parse().unwrap())),
            (-8751929212765947739, 13)
        );
    }

    #[test]
    fn lines_are_joined_under_symmetry_and_transposition() {
        let sgf = "(;RE[B+R];B[hh](;W[hg];B[ig](;W[aa];B[bb])(;W[aa];B[cc]))(;W[gh];B[gg];W[oo])(;W[ii]))(;AB[hh][ig]AW[hg];W[oa])(;B[ig];W[hg];B[hh];W[aa])";
        let explore = |moves| {
            let position = position(moves);
            let mut tally = Tally::new(&position);
            record::read(sgf.as_bytes())
                .unwrap()
                .records
                .iter()
                .for_each(|it| tally.add_record(it));
            counts(tally)
        };
        assert_eq!(explore("h8"), "h9 3 1, i9 1 0");
        assert_eq!(explore("h8 h9 i9"), "a15 3 1, a1 1 0, o15 1 0");
        assert_eq!(explore("h8 h7 g7"), "o1 3 1, a1 1 0, o15 1 0");
    }
}
