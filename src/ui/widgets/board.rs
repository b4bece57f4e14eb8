use gomoku_rules::{Move, Point, Position, Size, Zone};
use ratatui::{layout::Rect, style::Style};

use super::Geometry;
use crate::ui::{
    canvas::{Canvas, Target},
    theme::BoardTheme,
};

/// A position with its marks. Each cell is worked out alone, so any part can be redrawn.
pub struct BoardPicture<'a> {
    pub position: &'a Position,
    pub last_move: Option<Point>,
    pub cursor: Option<Point>,
    /// Shaded, unless it is the whole board.
    pub zone: Zone,
    pub offers: &'a [Point],
    pub marks_fouls: bool,
    /// The moves, if their numbers are to show in place of the stones.
    pub numbered: &'a [Move],
}

fn is_star(size: Size, point: Point) -> bool {
    let inset = |lines: u8| if lines >= 13 { 3 } else { 2 };
    let on_corner_line =
        |at: u8, lines: u8| lines >= 9 && (at == inset(lines) || at == lines - 1 - inset(lines));
    let has_center = size.width() % 2 == 1 && size.height() % 2 == 1;
    (on_corner_line(point.column(), size.width()) && on_corner_line(point.row(), size.height()))
        || (has_center && point == size.center())
}

fn crossing(size: Size, point: Point) -> &'static str {
    const SHAPES: [[&str; 3]; 3] = [["└", "┴", "┘"], ["├", "┼", "┤"], ["┌", "┬", "┐"]];
    let third = |at: u8, lines: u8| usize::from(at > 0) + usize::from(at == lines - 1);
    match is_star(size, point) {
        true => "╋",
        false => SHAPES[third(point.row(), size.height())][third(point.column(), size.width())],
    }
}

impl<'a> BoardPicture<'a> {
    pub fn new(position: &'a Position, last_move: Option<Point>) -> BoardPicture<'a> {
        BoardPicture {
            position,
            last_move,
            cursor: None,
            zone: Zone::Anywhere,
            offers: &[],
            marks_fouls: false,
            numbered: &[],
        }
    }

    fn is_shaded(&self, point: Option<Point>) -> bool {
        let in_zone = |point| {
            self.zone != Zone::Anywhere && self.zone.contains(point, self.position.board().size())
        };
        point.is_some_and(|point| in_zone(point) || self.offers.contains(&point))
    }

    /// A digit of a stone's move number: the tens go in the gap to its left.
    fn digit(
        &self,
        point: Option<Point>,
        unit: usize,
        theme: &BoardTheme,
    ) -> Option<(&'static str, Style)> {
        let number = 1 + self
            .numbered
            .iter()
            .position(|played| point.is_some() && played.point() == point)?;
        let (digit, style) =
            (number / unit % 10, theme.numbers[self.position.board().get(point?)?]);
        Some((if number < unit { " " } else { &"0123456789"[digit..=digit] }, style))
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, geometry: &Geometry) {
        let theme = &canvas.theme.board;
        for at in geometry.area.intersection(canvas.clip).positions() {
            let (symbol, style) = self.cell(geometry, theme, at.x, at.y);
            canvas.buffer[at].set_symbol(symbol).set_style(theme.wood.patch(style));
        }
        self.draw_labels(canvas, geometry);
    }

    pub fn make_clickable(canvas: &mut Canvas<'_>, geometry: &Geometry) {
        if let Some(point) = canvas.click.and_then(|(at, _)| geometry.nearest(at)) {
            canvas.target(geometry.area, Target::Point(point));
        }
    }

    fn is_winning(&self, point: Option<Point>) -> bool {
        self.position
            .winning_run()
            .is_some_and(|run| run.points().any(|stone| Some(stone) == point))
    }

    fn cell(
        &self,
        geometry: &Geometry,
        theme: &BoardTheme,
        x: u16,
        y: u16,
    ) -> (&'static str, Style) {
        if let Some(point) = geometry.point_at(x, y) {
            let board = self.position.board();
            let (symbol, ink) = match board.get(point) {
                Some(color) => self.digit(Some(point), 1, theme).unwrap_or(theme.stones[color]),
                None if self.offers.contains(&point) => ("◆", theme.offered),
                None if self.marks_fouls && self.position.foul_at(point).is_some() => {
                    ("×", theme.forbidden)
                }
                None => (crossing(board.size(), point), Style::new()),
            };
            let ground = match Some(point) {
                here if here == self.cursor => theme.cursor,
                here if self.is_winning(here) => theme.winning,
                here if self.is_shaded(here) => theme.zone,
                _ => Style::new(),
            };
            return (symbol, ground.patch(ink));
        }
        let left = x.checked_sub(1).and_then(|x| geometry.point_at(x, y));
        let right = geometry.point_at(x + 1, y);
        if let Some(tens) = self.digit(right, 10, theme) {
            return tens;
        }
        let ground = if self.is_winning(left) || self.is_winning(right) {
            theme.winning
        } else if self.is_shaded(left)
            || self.is_shaded(right)
            || self.is_shaded(geometry.nearest((x, y).into()))
        {
            theme.zone
        } else {
            Style::new()
        };
        for (marked, brackets, style) in
            [(self.cursor, ["[", "]"], theme.cursor), (self.last_move, ["(", ")"], theme.last_move)]
        {
            if marked.is_some() && (marked == right || marked == left) {
                return (brackets[usize::from(marked == left)], ground.patch(style));
            }
        }
        let line = match geometry.grid.contains((x, y).into()) {
            true if geometry.row_at(y).is_some() => "─",
            true if geometry.column_at(x).is_some() => "│",
            _ => " ",
        };
        (line, ground)
    }

    fn draw_labels(&self, canvas: &mut Canvas<'_>, geometry: &Geometry) {
        let Geometry { area, grid, .. } = *geometry;
        if area.top() == grid.top() {
            return;
        }
        let theme = &canvas.theme.board;
        let mut label = |spot: Rect, lit: bool, text: &dyn Fn() -> String| {
            if canvas.shows(spot) && area.union(spot) == area {
                canvas.put(spot, &text(), if lit { theme.cursor_label } else { theme.label });
            }
        };
        for (x, column) in
            (grid.left()..grid.right()).filter_map(|x| Some((x, geometry.column_at(x)?)))
        {
            let lit = self.cursor.is_some_and(|cursor| i32::from(cursor.column()) == column);
            let letter = || char::from(b'a' + column as u8).to_string();
            label(Rect::new(x, area.top(), 1, 1), lit, &letter);
            label(Rect::new(x, grid.bottom(), 1, 1), false, &letter);
        }
        for (y, row) in (grid.top()..grid.bottom()).filter_map(|y| Some((y, geometry.row_at(y)?))) {
            let lit = self.cursor.is_some_and(|cursor| i32::from(cursor.row()) == row);
            label(Rect::new(grid.left() - 3, y, 2, 1), lit, &|| format!("{:>2}", row + 1));
            label(Rect::new(grid.right() + 1, y, 2, 1), false, &|| (row + 1).to_string());
        }
    }
}
