//! A position with every point's shapes, kept up to date as moves are made and taken back.

use gomoku_rules::{ByColor, Color, Direction, Position, Variant};

use super::{
    Cell, CellSet, Shapes, Threat, ThreatCounts,
    lines::{Lines, stone},
    tables::{Tables, neighborhood},
};
use crate::hash::mix;

pub struct Grid {
    pub(super) tables: &'static Tables,
    pub(super) lines: Lines,
    /// Dead where there is a stone.
    shapes: Box<[ByColor<Shapes>; Cell::COUNT]>,
    free: CellSet,
    to_move: Color,
    now: Totals,
    /// One for each move, and then spare ones.
    earlier: Vec<(Totals, Changes)>,
    ply: usize,
}

/// What is summed over the board. Taking a move back restores a copy.
#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    key: u64,
    threat_counts: ByColor<ThreatCounts>,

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

/// Brings the totals up to date with a change to one point's shapes.
#[inline(always)]
fn update_totals(
    tables: &Tables,
    threat_counts: &mut ByColor<ThreatCounts>,
    fours: &mut ByColor<CellSet>,
    cell: Cell,
    (old, new): (ByColor<Shapes>, ByColor<Shapes>),
) {
    for color in Color::ALL {
        let (old, new) = (tables.threat(old[color], color), tables.threat(new[color], color));
        threat_counts[color].replace(old, new);
        if new.forces() {
            fours[color].insert(cell);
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
            ply: 0,
        };
        if position.board().stone_count() == 0 {
            grid.now.near.insert(size.center().into());
        }
        for (point, color) in position.board().stones() {
            grid.put(point.into(), color);
        }
        for cell in grid.free.iter() {
            let shapes = ByColor::from_fn(|color| grid.shapes_from_lines(cell, color));
            let Totals { threat_counts, fours, .. } = &mut grid.now;
            update_totals(grid.tables, threat_counts, fours, cell, (ByColor::default(), shapes));
            grid.shapes[cell.index()] = shapes;
        }
        grid
    }

    #[inline(always)]
    fn put(&mut self, cell: Cell, color: Color) {
        self.lines.toggle(cell, color);
        self.free.remove(cell);
        self.now.key ^= stone_key(cell, color);
        self.now.near |= neighborhood(cell);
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
        self.begin_move(Some(cell));
        self.put(cell, mover);
        let Grid { lines, shapes, now, earlier, ply, .. } = self;
        let (changes, mut count) = (&mut earlier[*ply - 1].1, 1);
        let old = std::mem::take(&mut shapes[cell.index()]);
        changes.before[0] = (cell, old);
        // A copy can stay in registers.
        let mut threat_counts = now.threat_counts;
        update_totals(tables, &mut threat_counts, &mut now.fours, cell, (old, ByColor::default()));
        for direction in Direction::ALL {
            let line = lines.through(cell, direction);
            for steps in line.free_steps(tables.shapes.reach()) {
                let cell = cell.along(direction, steps);
                let old = shapes[cell.index()];
                let new = tables.shapes.updated(old, direction, line.moved(steps));
                changes.before[count] = (cell, old);
                count += 1;
                shapes[cell.index()] = new;
                update_totals(tables, &mut threat_counts, &mut now.fours, cell, (old, new));
            }
        }
        (changes.count, now.threat_counts) = (count, threat_counts);
    }

    pub fn pass(&mut self) {
        self.begin_move(None);
    }

    #[inline(always)]
    fn begin_move(&mut self, played: Option<Cell>) {
        if self.ply == self.earlier.len() {
            self.earlier.push((self.now, Changes { count: 0, before: [Default::default(); 41] }));
        }
        let (totals, changes) = &mut self.earlier[self.ply];
        (*totals, changes.count) = (self.now, 0);
        self.ply += 1;
        self.now.recent = [played, self.now.recent[0]];
        self.now.key ^= WHITE_TO_MOVE;
        self.to_move = !self.to_move;
    }

    pub fn take_back(&mut self) {
        self.ply -= 1;
        let (totals, changes) = &self.earlier[self.ply];
        self.to_move = !self.to_move;
        if let Some(cell) = self.now.recent[0] {
            self.lines.toggle(cell, self.to_move);
            self.free.insert(cell);
        }
        for &(cell, shapes) in &changes.before[..changes.count] {
            self.shapes[cell.index()] = shapes;
        }
        self.now = *totals;
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// The moves made since it was set up.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The last two of them, the latest first.
    pub fn recent(&self) -> [Option<Cell>; 2] {
        self.now.recent
    }

    /// A hash of the rules, the stones and the side to move.
    pub fn key(&self) -> u64 {
        self.now.key
    }

    /// The key that it had after this many moves.
    #[inline]
    pub fn key_at(&self, ply: usize) -> u64 {
        self.totals_at(ply).key
    }

    /// The stone that the move with this number placed. They count from 1.
    #[inline]
    pub fn stone_at(&self, ply: usize) -> Option<(Cell, Color)> {
        let color = if (self.ply() - ply).is_multiple_of(2) { !self.to_move } else { self.to_move };
        self.totals_at(ply).recent[0].map(|cell| (cell, color))
    }

    #[inline]
    fn totals_at(&self, ply: usize) -> &Totals {
        if ply < self.ply { &self.earlier[ply].0 } else { &self.now }
    }

    /// A hash of one line and what stands on it.
    pub fn line_key(&self, cell: Cell, direction: Direction) -> u64 {
        self.lines.key(cell, direction)
    }

    /// Whether a point lies between two stones of this colour.
    pub fn is_gap(&self, cell: Cell, direction: Direction, color: Color) -> bool {
        let line = self.lines.through(cell, direction);
        line.at(-1) == stone(color) && line.at(1) == stone(color)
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
        self.tables.threat(self.shapes(cell, color), color)
    }

    pub fn threat_counts(&self, color: Color) -> ThreatCounts {
        self.now.threat_counts[color]
    }

    /// The points that make a four or a five.
    pub fn fours(&self, color: Color) -> impl Iterator<Item = Cell> {
        self.now.fours[color].iter().filter(move |&cell| self.threat(cell, color).forces())
    }
}
