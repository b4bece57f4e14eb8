//! A position with every point's shapes, kept up to date as moves are made and taken back.

use gomoku_rules::{ByColor, Color, Direction, Position, Variant};

use super::{
    Cell, CellSet, Census, Shapes, Threat,
    lines::Lines,
    tables::{Tables, surroundings},
};
use crate::{hash::mix, weights};

pub struct Grid {
    pub(super) tables: &'static Tables,
    pub(super) lines: Lines,
    /// Dead where there is a stone.
    shapes: Box<[ByColor<Shapes>; Cell::COUNT]>,
    free: CellSet,
    to_move: Color,
    now: Totals,
    earlier: Vec<(Totals, Changes)>,
}

/// What is summed over the board. Taking a move back restores a copy.
#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    key: u64,
    census: ByColor<Census>,
    /// The sum over all points, for the colour to move.
    value: ByColor<i32>,
    /// Every point that makes a four, and some that no longer do.
    fours: ByColor<CellSet>,
    near: CellSet,
    /// The latest first; `None` for a pass.
    recent: [Option<Cell>; 2],
}

/// The shapes that a move replaced: at its own point, and at ten on each line.
#[derive(Clone, Copy)]
struct Changes {
    count: usize,
    before: [(Cell, ByColor<Shapes>); 41],
}

const WHITE_TO_MOVE: u64 = mix(u64::MAX);

fn stone_key(cell: Cell, color: Color) -> u64 {
    mix((2 * cell.index() + color as usize) as u64)
}

impl Totals {
    #[inline(always)]
    fn replace(&mut self, tables: &Tables, cell: Cell, old: ByColor<Shapes>, new: ByColor<Shapes>) {
        for color in Color::ALL {
            let (old, new) = (tables.worth(old[color], color), tables.worth(new[color], color));
            self.value[color] += i32::from(new.moving) - i32::from(old.moving);
            self.value[!color] += i32::from(new.waiting) - i32::from(old.waiting);
            self.census[color].replace(old.threat, new.threat);
            if new.threat.forces() {
                self.fours[color].insert(cell);
            }
        }
    }
}

impl Grid {
    pub fn new(position: &Position) -> Grid {
        let variant: Variant = position.variant();
        let (size, to_move) = (variant.size(), position.to_move());
        let rules = [variant.rule() as u8, variant.win_length(), size.width(), size.height()];
        let mut key = mix(u64::from(u32::from_le_bytes(rules)) << 32);
        key ^= if to_move == Color::White { WHITE_TO_MOVE } else { 0 };
        let mut grid = Grid {
            tables: Tables::of(variant),
            lines: Lines::new(size),
            shapes: Box::new([ByColor::default(); Cell::COUNT]),
            free: size.points().map(Cell::from).collect(),
            to_move,
            now: Totals { key, ..Totals::default() },
            earlier: Vec::new(),
        };
        if position.board().stone_count() == 0 {
            grid.now.near.insert(size.center().into());
        }
        for (point, color) in position.board().stones() {
            grid.put(point.into(), color);
        }
        for cell in grid.free.iter() {
            let shapes = ByColor::from_fn(|color| grid.shapes_from_lines(cell, color));
            grid.now.replace(grid.tables, cell, ByColor::default(), shapes);
            grid.shapes[cell.index()] = shapes;
        }
        grid
    }

    #[inline(always)]
    fn put(&mut self, cell: Cell, color: Color) {
        self.lines.toggle(cell, color);
        self.free.remove(cell);
        self.now.key ^= stone_key(cell, color);
        self.now.near |= surroundings(cell);
    }

    pub(super) fn shapes_from_lines(&self, cell: Cell, color: Color) -> Shapes {
        Direction::ALL.into_iter().fold(Shapes::default(), |shapes, direction| {
            shapes
                .with(direction, self.tables.shapes.at(self.lines.through(cell, direction))[color])
        })
    }

    /// Places a stone on a free point, for the side to move.
    pub fn play(&mut self, cell: Cell) {
        let (tables, mover) = (self.tables, self.to_move);
        self.hand_over(Some(cell));
        self.put(cell, mover);
        let Grid { lines, shapes, now, earlier, .. } = self;
        let Some((_, changes)) = earlier.last_mut() else { return };
        let mut count = 0;
        let mut change = |cell: Cell, to: &dyn Fn(ByColor<Shapes>) -> ByColor<Shapes>| {
            let old = shapes[cell.index()];
            let new = to(old);
            changes.before[count] = (cell, old);
            count += 1;
            shapes[cell.index()] = new;
            now.replace(tables, cell, old, new);
        };
        change(cell, &|_| ByColor::default());
        for direction in Direction::ALL {
            let line = lines.through(cell, direction);
            for steps in line.free_steps(tables.shapes.reach()) {
                let shape = tables.shapes.at(line.moved(steps));
                change(cell.along(direction, steps), &|old| {
                    ByColor::from_fn(|color| old[color].with(direction, shape[color]))
                });
            }
        }
        changes.count = count;
    }

    pub fn pass(&mut self) {
        self.hand_over(None);
    }

    #[inline(always)]
    fn hand_over(&mut self, played: Option<Cell>) {
        self.earlier.push((self.now, Changes { count: 0, before: [Default::default(); 41] }));
        self.now.recent = [played, self.now.recent[0]];
        self.now.key ^= WHITE_TO_MOVE;
        self.to_move = !self.to_move;
    }

    pub fn take_back(&mut self) {
        let Some((totals, changes)) = self.earlier.last() else { return };
        self.to_move = !self.to_move;
        if let Some(cell) = self.now.recent[0] {
            self.lines.toggle(cell, self.to_move);
            self.free.insert(cell);
        }
        for &(cell, shapes) in &changes.before[..changes.count] {
            self.shapes[cell.index()] = shapes;
        }
        self.now = *totals;
        self.earlier.truncate(self.earlier.len() - 1);
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// The moves made since it was set up.
    pub fn ply(&self) -> usize {
        self.earlier.len()
    }

    /// The last two of them, the latest first.
    #[cfg(feature = "fitting")]
    pub fn recent(&self) -> [Option<Cell>; 2] {
        self.now.recent
    }

    /// A hash of the rules, the stones and the side to move.
    pub fn key(&self) -> u64 {
        self.now.key
    }

    /// A hash of one line and what stands on it.
    pub fn line_key(&self, cell: Cell, direction: Direction) -> u64 {
        self.lines.key(cell, direction)
    }

    pub fn has_fouls(&self, color: Color) -> bool {
        self.tables.has_fouls && color == Color::Black
    }

    pub fn free(&self) -> &CellSet {
        &self.free
    }

    /// The free points close to a stone.
    pub fn near(&self) -> CellSet {
        let mut near = self.now.near;
        near &= &self.free;
        near
    }

    pub fn shapes(&self, cell: Cell, color: Color) -> Shapes {
        self.shapes[cell.index()][color]
    }

    pub fn threat(&self, cell: Cell, color: Color) -> Threat {
        self.tables.worth(self.shapes(cell, color), color).threat
    }

    pub fn census(&self, color: Color) -> Census {
        self.now.census[color]
    }

    /// The points that make a four or a five.
    pub fn fours(&self, color: Color) -> impl Iterator<Item = Cell> {
        self.now.fours[color].iter().filter(move |&cell| self.threat(cell, color).forces())
    }

    /// How the side to move stands, without looking ahead.
    pub fn evaluate(&self) -> i32 {
        let mover = self.to_move;
        let situation = weights::situation_term(self.census(mover), self.census(!mover));
        (self.now.value[mover] + self.tables.weights[mover].get(situation)) / weights::FINENESS
    }

    /// How likely a point is to be the best move, as a logarithm.
    #[inline]
    pub fn appeal(&self, cell: Cell) -> i32 {
        self.appeal_of(cell, self.shapes(cell, self.to_move), self.shapes(cell, !self.to_move))
    }

    /// The same, if these were the shapes there.
    #[inline]
    pub fn appeal_of(&self, cell: Cell, own: Shapes, other: Shapes) -> i32 {
        let (own, other) =
            (self.tables.worth(own, self.to_move), self.tables.worth(other, !self.to_move));
        let weights = self.tables.weights[self.to_move];
        let context = weights::context_terms(cell, own.threat, other.threat, self.now.recent);
        weights::FINENESS * (i32::from(own.attack) + i32::from(other.defence))
            + context.into_iter().map(|term| weights.get(term)).sum::<i32>()
    }
}
