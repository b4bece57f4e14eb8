//! The positions that stand in rated games, on which the engine gives no advice.
//!
//! Anyone can put any position in a rated game and leave it there. So for others than that game's
//! own players it is guarded only briefly, and only if it is too long to be reached by chance.

use std::{cell::LazyCell, collections::HashMap, time::Duration};

use gomoku_rules::{Board, Color, Size, Symmetry};

use crate::protocol::{Address, Moment, RoomId};

const MIN_STONES_FOR_OTHERS: usize = 10;
const MIN_STONES_COPIED: usize = 4;
const TIME_FOR_OTHERS: Duration = Duration::from_secs(3 * 60);
const MAX_ADDED_STONES: usize = 6;
/// An added stone this close makes another position, and only a long one can take many and be known.
const NEAR: u32 = 2;
const STONES_FOR_EACH_ADDED_NEAR: usize = 3;
const MAX_ADDRESSES: usize = 16;

#[derive(Default)]
pub struct LivePositions(HashMap<RoomId, LivePosition>);

struct LivePosition {
    shape: Shape,
    since: Moment,
    /// Where its players have connected from.
    addresses: Vec<Option<Address>>,
}

/// A position's stones, in the order of their columns and rows.
#[derive(PartialEq)]
struct Shape(Vec<((i32, i32), Color)>);

impl Shape {
    fn of(board: &Board, symmetry: Symmetry) -> Shape {
        // Turned on the largest board, where every symmetry applies to every point.
        let largest = Size::new(Size::MAX, Size::MAX).unwrap_or(board.size());
        let turned = board.stones().filter_map(|(point, color)| {
            let point = symmetry.apply(point, largest)?;
            Some(((point.column().into(), point.row().into()), color))
        });
        let mut stones: Vec<_> = turned.collect();
        stones.sort_unstable_by_key(|&(at, _)| at);
        Shape(stones)
    }

    /// Whether `other` holds it, shifted or with the colours exchanged, and few stones beside.
    fn is_in(&self, other: &Shape, max_added: usize) -> bool {
        let added = other.0.len().checked_sub(self.0.len()).filter(|&added| added <= max_added);
        let (Some(added), Some(&(first, first_color))) = (added, self.0.first()) else {
            return added.is_some();
        };
        // Only added stones can come before the one that stands for its first.
        other.0[..=added].iter().any(|&(anchor, anchor_color)| {
            let mut moved = self.0.iter().map(|&((x, y), color)| {
                let color = if anchor_color == first_color { color } else { !color };
                ((x + anchor.0 - first.0, y + anchor.1 - first.1), color)
            });
            let own = moved.clone();
            let is_near = |&&((x, y), _): &&((i32, i32), Color)| {
                own.clone().any(|(at, _)| x.abs_diff(at.0).max(y.abs_diff(at.1)) <= NEAR)
            };
            let (mut wanted, mut extra) = (moved.next(), Vec::new());
            for stone in &other.0 {
                if wanted == Some(*stone) {
                    wanted = moved.next();
                } else if extra.len() < added {
                    extra.push(stone);
                } else {
                    return false;
                }
            }
            extra.into_iter().filter(is_near).count() <= self.0.len() / STONES_FOR_EACH_ADDED_NEAR
        })
    }
}

fn orientations(board: &Board) -> Vec<Shape> {
    Symmetry::all().map(|symmetry| Shape::of(board, symmetry)).collect()
}

fn upright(board: &Board) -> Shape {
    Shape::of(board, Symmetry::all().next().expect("the identity comes first"))
}

/// Whether they hold the same stones, wherever and whichever way round.
pub fn same_position(one: &Board, other: &Board) -> bool {
    one.stone_count() == other.stone_count() && {
        let one = upright(one);
        orientations(other).iter().any(|other| one.is_in(other, 0))
    }
}

/// For a position that a player has set up: whether it is one of their own games over days, perhaps disguised.
pub fn is_own<'a>(own: impl Iterator<Item = &'a Board>, asked: &Board) -> bool {
    let asked = LazyCell::new(|| orientations(asked));
    let mut begun = own.filter(|board| board.stone_count() > 0).map(upright);
    begun.any(|own| asked.iter().any(|asked| own.is_in(asked, MAX_ADDED_STONES)))
}

/// For a position that they have reached against the computer. A very short one comes about by chance.
pub fn is_own_copied<'a>(mut own: impl Iterator<Item = &'a Board>, reached: &Board) -> bool {
    reached.stone_count() >= MIN_STONES_COPIED && own.any(|own| same_position(own, reached))
}

impl LivePositions {
    pub fn set(
        &mut self,
        room: RoomId,
        board: &Board,
        players: impl Iterator<Item = Option<Address>>,
        now: Moment,
    ) {
        let shape = upright(board);
        let old = self.0.remove(&room);
        let unchanged = old.as_ref().filter(|old| old.shape == shape);
        let since = unchanged.map_or(now, |old| old.since);
        let mut addresses = old.map(|old| old.addresses).unwrap_or_default();
        for address in players {
            addresses.retain(|&known| known != address);
            addresses.insert(0, address);
        }
        addresses.truncate(MAX_ADDRESSES);
        self.0.insert(room, LivePosition { shape, since, addresses });
    }

    pub fn remove(&mut self, room: RoomId) {
        self.0.remove(&room);
    }

    /// For a position that the caller has set up, and so may have disguised.
    pub fn is_guarded(&self, board: &Board, caller: Option<Address>, now: Moment) -> bool {
        self.any(board, MAX_ADDED_STONES, |live| live.concerns(caller, now))
    }

    /// For a position that was reached by play, which can be anyone's by chance while it is short.
    pub fn is_copied(&self, board: &Board, caller: Option<Address>, now: Moment) -> bool {
        self.any(board, 0, |live| live.is_long() && live.concerns(caller, now))
    }

    fn any(
        &self,
        board: &Board,
        max_added: usize,
        applies: impl Fn(&LivePosition) -> bool,
    ) -> bool {
        let asked = LazyCell::new(|| orientations(board));
        let mut applying = self.0.values().filter(|live| applies(live));
        applying.any(|live| asked.iter().any(|asked| live.shape.is_in(asked, max_added)))
    }
}

impl LivePosition {
    fn is_long(&self) -> bool {
        self.shape.0.len() >= MIN_STONES_FOR_OTHERS
    }

    fn concerns(&self, caller: Option<Address>, now: Moment) -> bool {
        self.addresses.contains(&caller)
            || self.is_long() && now.since(self.since) < TIME_FOR_OTHERS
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
        let live = upright(&board("15", "h8 h9 k10 j7"));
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
            let found =
                orientations(&board(size, moves)).iter().any(|it| live.is_in(it, MAX_ADDED_STONES));
            assert_eq!(found, same, "{moves}");
        }
    }
}
