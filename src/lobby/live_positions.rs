//! The positions that stand in rated games, on which the engine gives no advice.
//!
//! Anyone can put any position in a rated game and leave it there. So for others than that game's
//! own players it is guarded only briefly, and only if it is too long to be reached by chance.

use std::{collections::HashMap, time::Duration};

use gomoku_rules::{Board, Color, Point, Size, Symmetry};

use crate::protocol::{Address, Moment, RoomId};

const LEAST_STONES_FOR_OTHERS: usize = 10;
const TIME_FOR_OTHERS: Duration = Duration::from_secs(3 * 60);
const MOST_ADDED_STONES: usize = 6;
/// An added stone this close makes another position, and only a long one can take many and be known.
const NEAR: u8 = 2;
const STONES_FOR_EACH_ADDED_NEAR: usize = 3;
const MOST_ADDRESSES: usize = 16;

#[derive(Default)]
pub struct LivePositions(HashMap<RoomId, LivePosition>);

struct LivePosition {
    shape: Shape,
    since: Moment,
    /// Where its players have connected from.
    addresses: Vec<Option<Address>>,
}

/// A position's stones, wherever and whichever way round they lie.
pub struct Shape {
    size: Size,
    stones: Vec<(Point, Color)>,
}

impl Shape {
    pub fn of(board: &Board) -> Shape {
        Shape { size: board.size(), stones: board.stones().collect() }
    }

    /// Whether the board holds it and nothing else.
    pub fn fills(&self, board: &Board) -> bool {
        let other = Shape::of(board);
        other.stones.len() == self.stones.len()
            && (self.stones.is_empty() || self.disguised_as(board, &other))
    }

    /// Whether the board holds it turned, mirrored, shifted or with the colours exchanged, and few
    /// stones beside.
    fn disguised_as(&self, board: &Board, all: &Shape) -> bool {
        let added = all.stones.len().checked_sub(self.stones.len());
        let Some(&(first, first_color)) =
            self.stones.first().filter(|_| added.is_some_and(|it| it <= MOST_ADDED_STONES))
        else {
            return false;
        };
        let fits = |symmetry: Symmetry, (anchor, anchor_color): (Point, Color)| {
            let origin = symmetry.apply(first, self.size)?;
            let columns = i32::from(anchor.column()) - i32::from(origin.column());
            let rows = i32::from(anchor.row()) - i32::from(origin.row());
            let find = |&(point, color): &(Point, Color)| {
                let at = symmetry.apply(point, self.size)?.offset(columns, rows)?;
                let color = if anchor_color == first_color { color } else { !color };
                (board.get(at) == Some(color)).then_some(at)
            };
            // Nearly every try ends at the second stone, before anything is allocated.
            self.stones.iter().try_for_each(|stone| find(stone).map(drop))?;
            let found: Vec<_> = self.stones.iter().filter_map(find).collect();
            let is_near = |point: Point| found.iter().any(|&own| own.distance(point) <= NEAR);
            let near =
                all.stones.iter().filter(|&&(point, _)| is_near(point)).count() - found.len();
            (near <= found.len() / STONES_FOR_EACH_ADDED_NEAR).then_some(())
        };
        Symmetry::all()
            .any(|symmetry| all.stones.iter().any(|&stone| fits(symmetry, stone).is_some()))
    }
}

impl LivePositions {
    pub fn set(
        &mut self,
        room: RoomId,
        board: &Board,
        players: impl Iterator<Item = Option<Address>>,
        now: Moment,
    ) {
        let shape = Shape::of(board);
        let old = self.0.remove(&room);
        let unchanged = old.as_ref().filter(|old| old.shape.stones == shape.stones);
        let since = unchanged.map_or(now, |old| old.since);
        let mut addresses = old.map(|old| old.addresses).unwrap_or_default();
        for address in players {
            addresses.retain(|&known| known != address);
            addresses.insert(0, address);
        }
        addresses.truncate(MOST_ADDRESSES);
        self.0.insert(room, LivePosition { shape, since, addresses });
    }

    pub fn remove(&mut self, room: RoomId) {
        self.0.remove(&room);
    }

    /// Whether it stands in a game that is played from this address.
    pub fn is_own(&self, board: &Board, asker: Option<Address>) -> bool {
        self.any(board, |live| live.addresses.contains(&asker))
    }

    pub fn is_guarded(&self, board: &Board, asker: Option<Address>, now: Moment) -> bool {
        self.any(board, |live| {
            live.addresses.contains(&asker)
                || live.shape.stones.len() >= LEAST_STONES_FOR_OTHERS
                    && now.since(live.since) < TIME_FOR_OTHERS
        })
    }

    fn any(&self, board: &Board, concerns: impl Fn(&LivePosition) -> bool) -> bool {
        let all = Shape::of(board);
        self.0.values().any(|live| concerns(live) && live.shape.disguised_as(board, &all))
    }
}

#[cfg(test)]
mod tests {
    use gomoku_rules::{Move, Position, Variant};

    use super::*;

    fn board(size: &str, moves: &str) -> Board {
        let mut position =
            Position::new(Variant::default().with_size(size.parse().unwrap()).unwrap());
        Move::parse_list(moves).unwrap().into_iter().for_each(|it| position.play(it).unwrap());
        position.board().clone()
    }

    #[test]
    fn a_position_is_known_in_disguise_but_its_continuations_are_not_it() {
        let live = Shape::of(&board("15", "h8 h9 k10 j7"));
        for (size, moves, same) in [
            ("15", "h8 h7 e6 f9", true),
            ("15", "b2 b3 e4 d1", true),
            ("20", "q17 r17 s20 p19", true),
            ("15", "pass h8 h9 k10 j7", true),
            ("15", "h8 h9 k10 j7 i8", true),
            ("15", "h8 h9 k10 j7 a1 a3 a5 o1 o3 o5", true),
            ("15", "h8 h9 k10 j7 i8 g8", false),
            ("15", "h8 h9 k10 j6", false),
            ("15", "h8 h9 k10", false),
        ] {
            let asked = board(size, moves);
            assert_eq!(live.disguised_as(&asked, &Shape::of(&asked)), same, "{moves}");
        }
    }
}
