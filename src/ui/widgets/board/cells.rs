//! A point in one cell, with brackets beside it.

use ratatui::{layout::Position, style::Style};

use super::{BoardDiagram, Symbol, crossing, digit, line};
use crate::ui::{theme::BoardTheme, widgets::geometry::Geometry};

impl BoardDiagram<'_> {
    pub(super) fn cell(&self, geometry: &Geometry, theme: &BoardTheme, at: Position) -> Symbol {
        if let Some(point) = geometry.point_at(at.x, at.y) {
            let (symbol, ink) = match (self.number(point), self.position.board().get(point)) {
                (Some((number, color)), _) => (digit(number, 1), theme.numbers[color]),
                (None, Some(color)) => theme.stones[color],
                (None, None) => {
                    self.mark(point, theme).unwrap_or(crossing(self.size(), point, theme))
                }
            };
            return (symbol, self.ground(point, theme).patch(ink));
        }
        let left = at.x.checked_sub(1).and_then(|x| geometry.point_at(x, at.y));
        let right = geometry.point_at(at.x + 1, at.y);
        if let Some((number, color)) = right.and_then(|point| self.number(point)) {
            return (digit(number, 10), theme.numbers[color]);
        }
        let beside = || left.into_iter().chain(right);
        let winning = beside().any(|point| self.is_lit(point));
        let ground = match beside().chain(geometry.nearest(at)).any(|point| self.is_shaded(point)) {
            _ if winning => theme.winning,
            true => theme.zone,
            false => Style::new(),
        };
        for (marked, brackets, style) in
            [(self.cursor, ["[", "]"], theme.cursor), (self.last_move, ["(", ")"], theme.last_move)]
        {
            if marked.is_some() && (marked == right || marked == left) {
                return (
                    brackets[usize::from(marked == left)],
                    if winning && style != theme.cursor { style.patch(ground) } else { style },
                );
            }
        }
        (if winning { "=" } else { line(geometry, at) }, ground)
    }
}
