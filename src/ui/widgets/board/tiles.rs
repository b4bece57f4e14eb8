//! The board for a terminal that draws lines and circles two cells wide. There is no room for
//! brackets, so marked stones have shapes of their own.

use gomoku_rules::ByColor;
use ratatui::{layout::Position, style::Style};

use super::{BoardDiagram, Symbol, crossing, digit, line};
use crate::{
    terminal::DOUBLE_WIDTH,
    ui::{theme::BoardTheme, widgets::geometry::Geometry},
};

const UNDER_CURSOR: ByColor<&str> = ByColor { black: "■", white: "□" };
/// For the last move and the winning row.
const STARRED: ByColor<&str> = ByColor { black: "★", white: "☆" };

impl BoardDiagram<'_> {
    pub(super) fn tile(&self, geometry: &Geometry, theme: &BoardTheme, at: Position) -> Symbol {
        let Some((point, right, down)) = geometry.square_at(at) else { return (" ", Style::new()) };
        let on_point = right < 2 && down == 0;
        let ground = if on_point { self.ground(point, theme) } else { Style::new() };
        if let Some((number, color)) = self.number(point).filter(|_| on_point) {
            return (digit(number, if right == 0 { 10 } else { 1 }), theme.numbers[color]);
        }
        let (symbol, ink) = match self.position.board().get(point) {
            _ if right % 2 == 1 => (" ", Style::new()),
            _ if !on_point => (line(geometry, at), Style::new()),
            Some(color) if self.cursor == Some(point) => {
                (UNDER_CURSOR[color], theme.stones[color].1)
            }
            Some(color) if self.last_move == Some(point) || self.is_lit(point) => {
                (STARRED[color], theme.stones[color].1)
            }
            Some(color) => theme.stones[color],
            None if self.cursor == Some(point) => ("⊙", Style::new()),
            None => self.mark(point, theme).unwrap_or(crossing(self.size(), point, theme)),
        };
        let style = ground.patch(ink);
        (symbol, if symbol == " " { style } else { style.add_modifier(DOUBLE_WIDTH) })
    }
}
