//! Large round stones, cut from blocks an eighth of a row high.
//!
//! Blocks grow from the bottom only, so a stone's lower half is the wood, drawn on the stone.

use gomoku_rules::{Color, Point};
use ratatui::{layout::Position, style::Style};

use super::{BoardDiagram, Symbol, crossing, digit, line};
use crate::ui::{theme::BoardTheme, widgets::geometry::Geometry};

/// The rows of a picture, one symbol to a column.
type Picture = &'static [&'static [&'static str]];

const SMALL_STONE: Picture = &[&["▗", "▆", "▆", "▖"], &["▙", "▂", "▂", "▟"]];
const LARGE_STONE: Picture = &[&["▗", "▅", "▆", "▅", "▖"], &[" "; 5], &["▙", "▃", "▂", "▃", "▟"]];
const LARGE_SMOOTH_STONE: Picture =
    &[&["🭊", "▆", "▆", "▆", "🬿"], &[" "; 5], &["🭏", "▂", "▂", "▂", "🭄"]];
const SMALL_RING: Picture = &[&["╭", "─", "─", "╮"], &["╰", "─", "─", "╯"]];
const LARGE_RING: Picture =
    &[&["╭", "─", "─", "─", "╮"], &["│", " ", "•", " ", "│"], &["╰", "─", "─", "─", "╯"]];
/// A square in the middle of a small stone.
const SMALL_SPOT: Picture = &[&["", "▗", "▖", ""], &["", "▝", "▘", ""]];

/// A cell of a point's square.
#[derive(Clone, Copy)]
struct Part {
    point: Point,
    large: bool,
    column: usize,
    row: usize,
}

impl Part {
    fn of(self, small: Picture, large: Picture) -> Option<&'static str> {
        (if self.large { large } else { small }).get(self.row)?.get(self.column).copied()
    }

    /// Where text goes: the middle row, or the upper of two.
    fn text_column(self) -> Option<usize> {
        (self.row == usize::from(self.large)).then_some(self.column)
    }

    fn is_centre(self) -> bool {
        self.text_column() == Some(1 + usize::from(self.large))
    }
}

impl BoardDiagram<'_> {
    pub(super) fn disc(&self, geometry: &Geometry, theme: &BoardTheme, at: Position) -> Symbol {
        let Some((point, right, down)) = geometry.square_at(at) else { return (" ", Style::new()) };
        let spread = geometry.drawing.spread(geometry.pitch);
        let (column, row) = (right + i32::from(spread.left), down + i32::from(spread.top));
        let part =
            Part { point, large: geometry.pitch > 2, column: column as usize, row: row as usize };
        let Some(ring) = part.of(SMALL_RING, LARGE_RING) else {
            return (
                line(geometry, at),
                if self.is_shaded(point) { theme.zone } else { Style::new() },
            );
        };
        // A large stone has room for a mark of its own.
        let ground =
            Some(self.ground(point, theme)).filter(|it| *it != theme.last_move).unwrap_or_default();
        // Dots beside every crossing of a small square would hide the lines.
        let mark = self
            .mark(point, theme)
            .filter(|mark| part.is_centre() && (part.large || mark.0 != "•"));
        let (symbol, ink) = match (self.position.board().get(point), mark) {
            (Some(color), _) => return self.stone(part, color, theme, theme.wood.patch(ground)),
            (None, Some(mark)) => mark,
            (None, None) if self.cursor == Some(point) => (ring, Style::new().bold()),
            (None, None) if part.is_centre() && part.large => crossing(self.size(), point, theme),
            (None, None) if part.large => (line(geometry, at), Style::new()),
            (None, None) => self.small_lines(part),
        };
        (symbol, ground.patch(ink))
    }

    /// A small square's middle lies between its cells: one line is an underline, the other an edge.
    fn small_lines(&self, Part { point, column, row, .. }: Part) -> Symbol {
        let last = self.size().last();
        let beyond_side =
            if column < 2 { point.column() == 0 } else { point.column() == last.column() };
        let beyond_end = point.row() == if row == 0 { last.row() } else { 0 };
        let style = if row == 0 && !beyond_side { Style::new().underlined() } else { Style::new() };
        match column {
            1 if !beyond_end => ("▕", style),
            _ => (" ", style),
        }
    }

    fn stone(&self, part: Part, color: Color, theme: &BoardTheme, wood: Style) -> Symbol {
        let stone = theme.discs.map(|discs| discs[color]).unwrap_or_default();
        let face = |(symbol, ink): Symbol| (symbol, ink.bg(stone));
        let (point, middle) = (part.point, 1 + usize::from(part.large));
        if let Some(((number, _), column)) = self.number(point).zip(part.text_column()) {
            let last = if part.large && number >= 10 { 3 } else { 2 };
            if (1..=last).contains(&column) {
                return face((
                    digit(number, 10usize.pow((last - column) as u32)),
                    theme.numbers[color],
                ));
            }
        }
        if self.cursor == Some(point)
            && let Some(column) = part.text_column()
        {
            match (column, part.large) {
                (1, _) => return face(("[", theme.numbers[color])),
                (column, _) if column == middle + 1 => return face(("]", theme.numbers[color])),
                _ => {}
            }
        }
        if (self.last_move == Some(point) || self.is_lit(point)) && self.numbered.is_empty() {
            let spot = if part.large {
                part.is_centre().then_some("●")
            } else {
                part.of(SMALL_SPOT, &[])
            };
            if let Some(spot) = spot.filter(|spot| !spot.is_empty()) {
                return face((spot, theme.spot));
            }
        }
        let large = if theme.smooth_discs { LARGE_SMOOTH_STONE } else { LARGE_STONE };
        let block = part.of(SMALL_STONE, large).unwrap_or(" ");
        match part.row {
            0 => (block, wood.fg(stone)),
            _ => (block, Style::new().fg(wood.bg.unwrap_or_default()).bg(stone)),
        }
    }
}
