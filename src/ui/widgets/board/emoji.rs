//! The board for a terminal whose emoji fill two cells. Everything on it is that wide, so that
//! stones and points share their centres.

use ratatui::{layout::Position, style::Style};

use super::{BoardDiagram, Symbol, digit};
use crate::ui::{art::Board, theme::BoardTheme, widgets::geometry::Geometry};

impl BoardDiagram<'_> {
    pub(super) fn emoji(&self, geometry: &Geometry, theme: &BoardTheme, at: Position) -> Symbol {
        let Some((point, right @ (0 | 1), 0)) = geometry.square_at(at) else {
            return (" ", Style::new());
        };
        if let Some((number, color)) = self.number(point) {
            let digit = digit(number, if right == 0 { 10 } else { 1 });
            let style = theme.numbers[color];
            return (digit, if self.cursor == Some(point) { theme.cursor } else { style });
        }
        let (symbol, ink) = match self.position.board().get(point) {
            _ if right == 1 => (" ", Style::new()),
            Some(color) => theme.stones[color],
            None if self.offers.contains(&point) => ("🔷", theme.offered),
            None if self.is_foul(point) => ("Ｘ", theme.forbidden),
            None if self.cursor == Some(point) => ("＋", Style::new().bold()),
            None if Board::is_star(self.size(), point) => ("＋", theme.star),
            None => ("＋", Style::new()),
        };
        // The zone is too pale for a white stone to stand on.
        let shows =
            |ground: &Style| *ground != theme.zone || self.position.board().get(point).is_none();
        (symbol, Some(self.ground(point, theme)).filter(shows).unwrap_or_default().patch(ink))
    }
}
