//! A position that stones can be taken back from, and that knows each point's prospects.

use gomoku_rules::{ByColor, Color, Direction, Move, Point, Position, Rule, Size, Variant};

use crate::{
    prospect::{Prospect, may_be_foul},
    shape::{BLOCKED, Line, OWN, Shape, ShapeTable, neighbours},
};

#[derive(Clone)]
struct Cell {
    point: Point,
    free: bool,
    /// In the order of [`Direction::ALL`].
    lines: ByColor<[Line; 4]>,
    /// Stale while the point is taken. A foul is worth nothing to Black.
    prospects: ByColor<Prospect>,
    may_be_foul: bool,
}

impl Cell {
    fn assess(&mut self, tables: &mut ByColor<ShapeTable>) {
        let shapes =
            ByColor::from_fn(|color| self.lines[color].map(|line| tables[color].shape(line)));
        self.prospects = ByColor::from_fn(|color| Prospect::new(shapes[color]));
        self.may_be_foul = may_be_foul(shapes.black);
    }
}

pub struct Grid {
    position: Position,
    /// Each move played since loading, and the position before it.
    history: Vec<(Move, Position)>,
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
            let free = board.is_free(point);
            let mut cell =
                Cell { point, free, lines, prospects: ByColor::default(), may_be_foul: false };
            cell.assess(&mut self.tables);
            self.cells.push(cell);
        }
        self.discount_fouls();
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn to_move(&self) -> Color {
        self.position.to_move()
    }

    /// The number of moves played since loading.
    pub fn ply(&self) -> i32 {
        self.history.len() as i32
    }

    /// Whether the side to move may place a stone there. A foul never counts, even where it is legal.
    pub fn is_playable(&self, point: Point) -> bool {
        self.position.outcome().is_none()
            && self.position.board().is_free(point)
            && (self.to_move() == Color::White || self.position.foul_at(point).is_none())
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

    /// The game must be live, and a stone playable.
    pub fn play(&mut self, played: impl Into<Move>) {
        let (played, mover) = (played.into(), self.to_move());
        self.history.push((played, self.position.clone()));
        self.position.play(played).expect("the move was checked");
        if let Move::Stone(point) = played {
            self.update_around(point, mover, false);
        }
    }

    pub fn take_back(&mut self) {
        let (played, before) = self.history.pop().expect("a move was played");
        self.position = before;
        if let Move::Stone(point) = played {
            self.update_around(point, self.to_move(), true);
        }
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
                cell.assess(&mut self.tables);
            }
        }
        self.discount_fouls();
    }

    /// A stone off a point's own lines can make or unmake a foul there, so all are judged again.
    fn discount_fouls(&mut self) {
        if self.position.variant().rule() != Rule::Renju {
            return;
        }
        for cell in self.cells.iter_mut().filter(|cell| cell.free && cell.may_be_foul) {
            match self.position.foul_at(cell.point) {
                Some(_) => cell.prospects.black = Prospect::default(),
                None => cell.assess(&mut self.tables),
            }
        }
    }
}

fn index(size: Size, point: Point) -> usize {
    usize::from(point.row()) * usize::from(size.width()) + usize::from(point.column())
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};

    use super::*;

    #[test]
    fn updates_agree_with_a_fresh_load_and_with_the_rules() {
        for &rule in Rule::ALL {
            wander(Variant::default().with_rule(rule).unwrap());
        }
    }

    fn wander(variant: Variant) {
        let (mut grid, mut fresh) = (Grid::new(variant), Grid::new(variant));
        let mut rng = StdRng::seed_from_u64(1);
        grid.load(&Position::new(variant));
        for _ in 0..1000 {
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
                if grid.position().foul_at(point).is_some() {
                    assert_eq!(prospects.black, Prospect::default(), "{point}");
                }
            }
        }
    }
}
