//! A position with its marks. Each cell is worked out alone, so any part can be redrawn.

mod bitmap;
mod cells;
mod discs;
mod emoji;
mod marks;
mod tiles;

use gomoku_rules::{Color, Move, Point, Position, Size, Zone};
use ratatui::{layout::Rect, style::Style};

use super::geometry::{Drawing, Geometry};
use crate::{
    protocol::Mark,
    ui::{
        art::Board,
        canvas::{Canvas, Target},
        theme::BoardTheme,
    },
};

pub struct BoardDiagram<'a> {
    pub position: &'a Position,
    pub last_move: Option<Point>,
    pub cursor: Option<Point>,
    /// Shaded, unless it is the whole board.
    pub zone: Zone,
    pub offers: &'a [Point],
    /// Stones that are marked as a winning row is.
    pub lit: &'a [Point],
    pub marks_fouls: bool,
    /// The moves, if their numbers are to show in place of the stones.
    pub numbered: &'a [Move],
    /// These stand in place of a number. Of two on one point, the first shows.
    pub marks: &'a [(Point, Mark)],
}

/// A symbol, and a style to lay over the wood.
type Symbol = (&'static str, Style);

fn crossing(size: Size, point: Point, theme: &BoardTheme) -> Symbol {
    const SHAPES: [[&str; 3]; 3] = [["└", "┴", "┘"], ["├", "┼", "┤"], ["┌", "┬", "┐"]];
    let third = |at: u8, lines: u8| usize::from(at > 0) + usize::from(at == lines - 1);
    match Board::is_star(size, point) {
        true => ("╋", theme.star),
        false => (
            SHAPES[third(point.row(), size.height())][third(point.column(), size.width())],
            Style::new(),
        ),
    }
}

/// One digit of a number, or a space in front of it.
fn digit(number: usize, unit: usize) -> &'static str {
    let digit = number / unit % 10;
    if number < unit { " " } else { &"0123456789"[digit..=digit] }
}

impl<'a> BoardDiagram<'a> {
    pub fn new(position: &'a Position, last_move: Option<Point>) -> BoardDiagram<'a> {
        BoardDiagram {
            position,
            last_move,
            cursor: None,
            zone: Zone::Anywhere,
            offers: &[],
            lit: &[],
            marks_fouls: false,
            numbered: &[],
            marks: &[],
        }
    }

    fn size(&self) -> Size {
        self.position.board().size()
    }

    fn is_shaded(&self, point: Point) -> bool {
        self.zone != Zone::Anywhere && self.zone.contains(point, self.size())
            || self.offers.contains(&point)
    }

    fn is_lit(&self, point: Point) -> bool {
        self.lit.contains(&point)
            || self
                .position
                .winning_run()
                .is_some_and(|run| run.points().any(|stone| stone == point))
    }

    fn is_foul(&self, point: Point) -> bool {
        self.marks_fouls && self.position.foul_at(point).is_some()
    }

    fn number(&self, point: Point) -> Option<(usize, Color)> {
        let index = self.numbered.iter().position(|played| played.point() == Some(point))?;
        Some((index + 1, self.position.board().get(point)?))
    }

    /// What a free point shows in place of its crossing.
    fn mark(&self, point: Point, theme: &BoardTheme) -> Option<Symbol> {
        if self.offers.contains(&point) {
            Some(("◆", theme.offered))
        } else if self.is_foul(point) {
            Some(("×", theme.forbidden))
        } else {
            self.is_shaded(point).then_some(("•", theme.label))
        }
    }

    fn ground(&self, point: Point, theme: &BoardTheme) -> Style {
        match point {
            _ if self.cursor == Some(point) => theme.cursor,
            _ if self.is_lit(point) => theme.winning,
            _ if self.last_move == Some(point) => theme.last_move,
            _ if self.is_shaded(point) => theme.zone,
            _ => Style::new(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, geometry: &Geometry) {
        let theme = &canvas.theme.board;
        let draw_cell = match geometry.drawing {
            Drawing::Cells => Self::cell,
            Drawing::Tiles if theme.emoji => Self::emoji,
            Drawing::Tiles => Self::tile,
            Drawing::Discs => Self::disc,
            Drawing::Bitmap { labelled_ends } => {
                return self.draw_bitmap(canvas, geometry, labelled_ends);
            }
        };
        for at in geometry.area.intersection(canvas.clip).positions() {
            let (symbol, style) = draw_cell(self, geometry, theme, at);
            canvas.buffer[at].set_symbol(symbol).set_style(theme.wood.patch(style));
        }
        self.draw_marks(canvas, geometry);
        self.draw_labels(canvas, geometry);
    }

    pub fn make_clickable(canvas: &mut Canvas<'_>, geometry: &Geometry) {
        if let Some(point) = canvas.click.and_then(|(at, _)| geometry.nearest(at)) {
            canvas.target(geometry.area, Target::Point(point));
        }
    }

    fn draw_labels(&self, canvas: &mut Canvas<'_>, geometry: &Geometry) {
        let Geometry { area, grid, .. } = *geometry;
        if !geometry.labelled {
            return;
        }
        let (theme, shown) = (&canvas.theme.board, canvas.clip);
        let mut label = |spot: Rect, lit: bool, text: &dyn Fn() -> String| {
            if canvas.shows(spot) && area.union(spot) == area {
                canvas.put(spot, &text(), if lit { theme.cursor_label } else { theme.label });
            }
        };
        let spread = geometry.drawing.spread(geometry.pitch);
        let gap = if geometry.drawing == Drawing::Discs { 1 } else { 0 };
        let (left, right) =
            (grid.left() - 2 - spread.left.max(1) - gap, grid.right() + spread.right + gap);
        for (x, column) in (grid.left().max(shown.left())..grid.right().min(shown.right()))
            .filter_map(|x| Some((x, geometry.column_at(x)?)))
        {
            let lit = self.cursor.is_some_and(|cursor| i32::from(cursor.column()) == column);
            let letter = || char::from(b'a' + column as u8).to_string();
            label(Rect::new(x, area.top(), 1, 1), lit, &letter);
            label(Rect::new(x, grid.bottom() + spread.bottom, 1, 1), false, &letter);
        }
        for (y, row) in (grid.top().max(shown.top())..grid.bottom().min(shown.bottom()))
            .filter_map(|y| Some((y, geometry.row_at(y)?)))
        {
            let lit = self.cursor.is_some_and(|cursor| i32::from(cursor.row()) == row);
            let indent = u16::from(row < 9);
            label(Rect::new(left + indent, y, 2 - indent, 1), lit, &|| (row + 1).to_string());
            label(Rect::new(right, y, 2, 1), false, &|| (row + 1).to_string());
        }
    }
}

/// The grid's line through a cell between points, if there is one.
fn line(geometry: &Geometry, at: ratatui::layout::Position) -> &'static str {
    match geometry.grid.contains(at) {
        true if geometry.row_at(at.y).is_some() => "─",
        true if geometry.column_at(at.x).is_some() => "│",
        _ => " ",
    }
}
