//! A position that stones can be taken back from, and that knows each point's prospects.

use gomoku_rules::{ByColor, Color, Direction, Point, Position, Size, Variant};

use crate::{
    prospect::Prospect,
    shape::{BLOCKED, Line, OWN, Shape, ShapeTable, neighbours},
};

#[derive(Clone)]
struct Cell {
    point: Point,
    free: bool,
    /// In the order of [`Direction::ALL`].
    lines: ByColor<[Line; 4]>,
    /// Stale while the point is taken.
    prospects: ByColor<Prospect>,
}

pub struct Grid {
    position: Position,
    /// Each stone played since loading, and the position before it.
    history: Vec<(Point, Position)>,
    cells: Vec<Cell>,
    tables: ByColor<ShapeTable>,
}

impl Grid {
    pub fn new(variant: Variant) -> Grid {
        Grid {
            position: Position::new(variant),
            history: Vec::new(),
            cells: Vec::with_capacity(variant.size().area()),
            tables: ByColor::from_fn(|color| ShapeTable::new(variant, color)),
        }
    }

    pub fn load(&mut self, position: &Position) {
        let (variant, board) = (position.variant(), position.board());
        if variant != self.position.variant() {
            *self = Grid::new(variant);
        }
        self.position = position.clone();
        self.history.clear();
        self.cells.clear();
        for point in variant.size().points() {
            let line = |color, direction| {
                let digit = |steps| match point.along(direction, steps) {
                    Some(at) if board.is_free(at) => 0,
                    Some(at) if board.get(at) == Some(color) => OWN,
                    _ => BLOCKED,
                };
                neighbours(variant).map(|(steps, place)| digit(steps) * place).sum()
            };
            let lines = ByColor::from_fn(|color| Direction::ALL.map(|way| line(color, way)));
            let prospects = prospects(&mut self.tables, &lines);
            self.cells.push(Cell { point, free: board.is_free(point), lines, prospects });
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn to_move(&self) -> Color {
        self.position.to_move()
    }

    /// The number of stones played since loading.
    pub fn ply(&self) -> i32 {
        self.history.len() as i32
    }

    /// Whether the side to move may place a stone there.
    pub fn is_playable(&self, point: Point) -> bool {
        self.position.check(point).is_ok()
    }

    /// Every empty point, playable or not, with its prospects.
    pub fn free_points(&self) -> impl Iterator<Item = (Point, &ByColor<Prospect>)> {
        self.cells.iter().filter(|cell| cell.free).map(|cell| (cell.point, &cell.prospects))
    }

    /// The empty points where `color` would make exactly `shape`.
    pub fn points_making(&self, color: Color, shape: Shape) -> impl Iterator<Item = Point> {
        self.free_points().filter(move |(_, at)| at[color].shape == shape).map(|(point, _)| point)
    }

    /// A playable point where the side to move would make exactly `shape`.
    pub fn move_making(&self, shape: Shape) -> Option<Point> {
        self.points_making(self.to_move(), shape).find(|&point| self.is_playable(point))
    }

    /// `point` must be playable.
    pub fn play(&mut self, point: Point) {
        let mover = self.to_move();
        self.history.push((point, self.position.clone()));
        self.position.place(point).expect("the point was checked");
        self.update_around(point, mover, false);
    }

    pub fn take_back(&mut self) {
        let (point, before) = self.history.pop().expect("a stone was played");
        self.position = before;
        self.update_around(point, self.to_move(), true);
    }

    fn update_around(&mut self, stone: Point, color: Color, removed: bool) {
        let variant = self.position.variant();
        let size = variant.size();
        self.cells[index(size, stone)].free = removed;
        for (way, direction) in Direction::ALL.into_iter().enumerate() {
            for (steps, place) in neighbours(variant) {
                let Some(point) = stone.along(direction, -steps).filter(|&at| size.contains(at))
                else {
                    continue;
                };
                let cell = &mut self.cells[index(size, point)];
                // Stones leave in reverse order, so a taken point's lines hold when it is freed.
                if !cell.free {
                    continue;
                }
                for (viewer, digit) in [(color, OWN * place), (!color, BLOCKED * place)] {
                    let line = &mut cell.lines[viewer][way];
                    *line = if removed { *line - digit } else { *line + digit };
                }
                cell.prospects = prospects(&mut self.tables, &cell.lines);
            }
        }
    }
}

fn index(size: Size, point: Point) -> usize {
    usize::from(point.row()) * usize::from(size.width()) + usize::from(point.column())
}

fn prospects(tables: &mut ByColor<ShapeTable>, lines: &ByColor<[Line; 4]>) -> ByColor<Prospect> {
    ByColor::from_fn(|color| Prospect::new(lines[color].map(|line| tables[color].shape(line))))
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};

    use super::*;

    #[test]
    fn updates_agree_with_a_fresh_load_and_with_the_rules() {
        let variant = Variant::default();
        let (mut grid, mut fresh) = (Grid::new(variant), Grid::new(variant));
        let mut rng = StdRng::seed_from_u64(1);
        grid.load(&Position::new(variant));
        for _ in 0..500 {
            match variant.size().points().filter(|&at| grid.is_playable(at)).choose(&mut rng) {
                Some(point) if grid.ply() == 0 || rng.random_bool(0.7) => grid.play(point),
                _ => grid.take_back(),
            }
            fresh.load(grid.position());
            assert!(grid.free_points().eq(fresh.free_points()));
            for (point, prospects) in grid.free_points() {
                for color in Color::ALL {
                    let wins = grid.position().win_at(point, color).is_some();
                    assert_eq!(prospects[color].shape == Shape::Five, wins);
                }
            }
        }
    }
}
