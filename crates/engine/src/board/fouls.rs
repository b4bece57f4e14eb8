//! Black's fouls in renju, from the shape tables.

use gomoku_rules::{Color, Direction};

use super::{Cell, Grid, Shape, Threat, lines::stone};

impl Grid {
    /// Whether the side to move may play at this free point.
    #[inline]
    pub fn is_allowed(&mut self, cell: Cell) -> bool {
        !self.has_fouls(self.to_move()) || !self.is_foul(cell)
    }

    pub fn is_foul(&mut self, cell: Cell) -> bool {
        match self.threat(cell, Color::Black) {
            Threat::Foul => true,
            Threat::MaybeFoul | Threat::MaybeFoulFour => self.has_two_real_threes(cell),
            _ => false,
        }
    }

    /// Reads the lines alone, because the recursion puts its stones nowhere else.
    fn has_two_real_threes(&mut self, cell: Cell) -> bool {
        let shapes = self.shapes_from_lines(cell, Color::Black);
        self.lines.toggle(cell, Color::Black);
        let mut threes = Direction::ALL.into_iter().filter(|&direction| {
            shapes.on(direction).is_open_three() && self.three_is_real(cell, direction)
        });
        let two = threes.nth(1).is_some();
        self.lines.toggle(cell, Color::Black);
        two
    }

    fn three_is_real(&mut self, cell: Cell, direction: Direction) -> bool {
        let line = self.lines.through(cell, direction);
        [-1, 1].into_iter().any(|way| {
            let mut steps = way;
            while line.at(steps) == stone(Color::Black) {
                steps += way;
            }
            if line.at(steps) != 0 {
                return false;
            }
            let end = cell.along(direction, steps);
            let shapes = self.shapes_from_lines(end, Color::Black);
            shapes.on(direction) == Shape::OpenFour
                && match self.tables.threat(shapes, Color::Black) {
                    Threat::OpenFour => true,
                    Threat::MaybeFoulFour => !self.has_two_real_threes(end),
                    _ => false,
                }
        })
    }
}
