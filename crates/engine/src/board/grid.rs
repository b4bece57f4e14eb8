//! A position with every point's shapes, kept up to date as moves are made and taken back.

use gomoku_rules::{ByColor, Color, Direction, Position, Variant};

use super::{
    Cell, CellSet, Shapes, Threat, ThreatCounts,
    lines::{Lines, stone},
    shape::ShapePair,
    tables::{Tables, Threats, neighborhood},
};
use crate::hash::mix;

pub struct Grid {
    pub(super) tables: &'static Tables,
    pub(super) lines: Lines,
    points: Box<[PointState; Cell::COUNT]>,
    /// Every point that makes a four, and some that no longer do.
    fours: Box<ByColor<CellList>>,
    free: CellSet,
    /// The points close to a stone that it was set up with.
    near_setup: CellSet,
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
    /// How long the lists of fours are.
    fours: ByColor<u16>,
    /// The latest first; `None` for a pass.
    recent: [Option<Cell>; 2],
}

/// What a stone of each colour would make at a point; nothing where there is a stone already.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct PointState {
    shapes: ShapePair,
    threats: ByColor<Threat>,
    /// Its own place, so that a copy says where it belongs.
    cell: Cell,
}

impl PointState {
    fn none(cell: Cell) -> PointState {
        let threats = ByColor { black: Threat::Quiet, white: Threat::Quiet };
        PointState { shapes: ShapePair::default(), threats, cell }
    }
}

/// What a move replaced: at its own point, and at ten on each line.
#[derive(Clone, Copy)]
struct Changes {
    count: usize,
    before: [PointState; 41],
}

/// Long enough for every point once.
type CellList = [Cell; 512];

const WHITE_TO_MOVE: u64 = mix(u64::MAX);

fn stone_key(cell: Cell, color: Color) -> u64 {
    mix((2 * cell.index() + color as usize) as u64)
}

/// Gives a point new shapes, and brings the totals up to date.
#[inline(always)]
fn update(
    threats: ByColor<&Threats>,
    now: &mut Totals,
    fours: &mut ByColor<CellList>,
    point: &mut PointState,
    shapes: ShapePair,
) {
    let new = ByColor::from_fn(|color| threats[color][shapes.of(color).index()]);
    for color in Color::ALL {
        now.threat_counts[color].replace(point.threats[color], new[color]);
        if new[color].forces() && !point.threats[color].forces() {
            let count = usize::from(now.fours[color]);
            if !fours[color][..count].contains(&point.cell) {
                fours[color][count] = point.cell;
                now.fours[color] += 1;
            }
        }
    }
    (point.shapes, point.threats) = (shapes, new);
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
            points: Box::new(std::array::from_fn(|it| PointState::none(Cell::from_index(it)))),
            free: size.points().map(Cell::from).collect(),
            fours: Box::new(ByColor::from_fn(|_| [Cell::default(); _])),
            near_setup: CellSet::default(),
            to_move,
            now: Totals { key, ..Totals::default() },
            earlier: Vec::new(),
            ply: 0,
        };
        if position.board().stone_count() == 0 {
            grid.near_setup.insert(size.center().into());
        }
        for (point, color) in position.board().stones() {
            grid.put(point.into(), color);
            grid.near_setup |= neighborhood(point.into());
        }
        for cell in grid.free.iter() {
            let shapes = ByColor::from_fn(|color| grid.shapes_from_lines(cell, color));
            let point = &mut grid.points[cell.index()];
            update(grid.tables.threats, &mut grid.now, &mut grid.fours, point, shapes.into());
        }
        grid
    }

    #[inline(always)]
    fn put(&mut self, cell: Cell, color: Color) {
        self.lines.toggle(cell, color);
        self.free.remove(cell);
        self.now.key ^= stone_key(cell, color);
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
        match tables.shapes.reach() {
            2 => self.update_lines::<2>(cell),
            3 => self.update_lines::<3>(cell),
            4 => self.update_lines::<4>(cell),
            _ => self.update_lines::<5>(cell),
        }
    }

    #[inline(always)]
    fn update_lines<const REACH: u32>(&mut self, stone: Cell) {
        let Grid { tables, lines, points, fours, now, earlier, ply, .. } = self;
        let (threats, pairs) = (tables.threats, tables.shapes.pairs::<REACH>());
        let (changes, mut count) = (&mut earlier[*ply - 1].1, 1);
        // A copy can stay in registers.
        let mut totals = *now;
        let own = &mut points[stone.index()];
        changes.before[0] = *own;
        Color::ALL
            .into_iter()
            .for_each(|it| totals.threat_counts[it].replace(own.threats[it], Threat::Quiet));
        *own = PointState::none(stone);
        macro_rules! line {
            ($d:expr) => {
                let direction = $d;
                let line = lines.through(stone, direction).centred();
                for steps in line.free_steps(REACH) {
                    let point = &mut points[stone.along(direction, steps).index()];
                    changes.before[count] = *point;
                    count += 1;
                    let shapes = point.shapes.with(direction, pairs.at(line.moved(steps)));
                    update(threats, &mut totals, fours, point, shapes);
                }
            };
        }
        line!(Direction::Horizontal);
        line!(Direction::Vertical);
        line!(Direction::Rising);
        line!(Direction::Falling);
        (changes.count, now.threat_counts, now.fours) = (count, totals.threat_counts, totals.fours);
    }

    pub fn pass(&mut self) {
        self.begin_move(None);
    }

    #[inline(always)]
    fn begin_move(&mut self, played: Option<Cell>) {
        if self.ply == self.earlier.len() {
            let before = [PointState::none(Cell::default()); 41];
            self.earlier.push((self.now, Changes { count: 0, before }));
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
        for &point in &changes.before[..changes.count] {
            self.points[point.cell.index()] = point;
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

    /// The key that a stone of the side to move would give it.
    #[inline]
    pub fn key_after(&self, cell: Cell) -> u64 {
        self.now.key ^ WHITE_TO_MOVE ^ stone_key(cell, self.to_move)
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
        let mut near = self.near_setup;
        for (cell, _) in (1..=self.ply).filter_map(|ply| self.stone_at(ply)) {
            near |= neighborhood(cell);
        }
        near &= &self.free;
        near
    }

    pub fn shapes(&self, cell: Cell, color: Color) -> Shapes {
        self.points[cell.index()].shapes.of(color)
    }

    pub fn threat(&self, cell: Cell, color: Color) -> Threat {
        self.points[cell.index()].threats[color]
    }

    pub fn threat_counts(&self, color: Color) -> ThreatCounts {
        self.now.threat_counts[color]
    }

    /// Every point that makes a four or a five, and some that no longer do.
    pub(super) fn fours_listed(&self, color: Color) -> &[Cell] {
        &self.fours[color][..self.now.fours[color].into()]
    }

    /// The points that make a four or a five.
    pub fn fours(&self, color: Color) -> impl Iterator<Item = Cell> {
        self.fours_listed(color)
            .iter()
            .copied()
            .filter(move |&cell| self.threat(cell, color).forces())
    }
}
