//! The empty board: wood, lines and labels.

use gomoku_rules::{Point, Size};

use super::{
    marks::Square,
    shapes::{Rgb, disc, mix, rectangle, text, with_opacity},
};
use crate::{protocol::ThemeName, terminal::graphics::Bitmap};

/// The grain has this many shades each way. Few shades make long runs, which encode well.
const SHADES: f32 = 5.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub size: Size,
    pub theme: ThemeName,
    /// A point's square is this many rows high, and twice as many columns wide.
    pub pitch: u8,
    /// Each side with labels takes one row or [`Board::LABEL_COLUMNS`]: none, the top and left, or all four.
    pub labelled_ends: u8,
}

pub(super) struct Colors {
    pub pale: Rgb,
    pub dark: Rgb,
    pub line: Rgb,
    pub label: Rgb,
}

pub(super) fn colors(theme: ThemeName) -> Colors {
    let [pale, dark, line, label] = match theme {
        ThemeName::Wood => [0xecc77f, 0xcf9c50, 0x8a6430, 0x6b4719],
        ThemeName::Dark => [0xa0a7b5, 0x8a91a1, 0x596071, 0x262b36],
        ThemeName::Light => [0xeedfbb, 0xdcc79a, 0x94825a, 0x6d5e3c],
        ThemeName::Contrast => [0xffffff, 0xffffff, 0x555555, 0x000000],
    }
    .map(|color: u32| [(color >> 16) as u8, (color >> 8) as u8, color as u8]);
    Colors { pale, dark, line, label }
}

/// Value noise: smooth, from 0 to 1, and the same every time.
fn noise(x: f32, y: f32) -> f32 {
    let corner = |right: u32, down: u32| {
        let mixed = (x as u32 + right).wrapping_mul(0x9e37_79b9)
            ^ (y as u32 + down).wrapping_mul(0x85eb_ca6b);
        ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 65535.0
    };
    let blend = |from: f32, to: f32, at: f32| {
        let part = at - (at as u32) as f32;
        from + (to - from) * part * part * (3.0 - 2.0 * part)
    };
    blend(blend(corner(0, 0), corner(1, 0), x), blend(corner(0, 1), corner(1, 1), x), y)
}

impl Board {
    pub const LABEL_COLUMNS: u16 = 3;

    pub fn is_star(size: Size, point: Point) -> bool {
        let inset = |lines: u8| if lines >= 13 { 3 } else { 2 };
        let on_corner_line = |at: u8, lines: u8| {
            lines >= 9 && (at == inset(lines) || at == lines - 1 - inset(lines))
        };
        let has_center = size.width() % 2 == 1 && size.height() % 2 == 1;
        (on_corner_line(point.column(), size.width()) && on_corner_line(point.row(), size.height()))
            || (has_center && point == size.center())
    }

    pub(super) fn draw(self, bitmap: &mut Bitmap) {
        let ((width, height), colors) = (bitmap.size(), colors(self.theme));
        let (columns, rows) = (u32::from(self.size.width()), u32::from(self.size.height()));
        let (pitch, ends) = (u32::from(self.pitch), u32::from(self.labelled_ends));
        let label_columns = u32::from(Board::LABEL_COLUMNS);
        let cell =
            (width / (columns * 2 * pitch + label_columns * ends), height / (rows * pitch + ends));
        let (step, label) =
            ((cell.0 * 2 * pitch, cell.1 * pitch), (cell.0 * label_columns, cell.1));
        let margin = if ends > 0 { label } else { (0, 0) };
        let square = Square::of(step);
        draw_wood(bitmap, square, &colors);

        let line_x = |column: u32| margin.0 + column * step.0 + square.crossing.0;
        let line_y = |from_top: u32| margin.1 + from_top * step.1 + square.crossing.1;
        let across = line_x(0)..line_x(columns - 1) + square.line;
        let down = line_y(0)..line_y(rows - 1) + square.line;
        for x in (0..columns).map(line_x) {
            rectangle(bitmap, x..x + square.line, down.clone(), colors.line);
        }
        for y in (0..rows).map(line_y) {
            rectangle(bitmap, across.clone(), y..y + square.line, colors.line);
        }
        let middle = |line: u32| line as f32 + square.line as f32 / 2.0;
        let x_of = |column: u8| middle(line_x(column.into()));
        let y_of = |row: u8| middle(line_y(rows - 1 - u32::from(row)));
        for star in self.size.points().filter(|&point| Board::is_star(self.size, point)) {
            disc(
                bitmap,
                (x_of(star.column()), y_of(star.row())),
                1.2 + square.side * 0.055,
                colors.line,
            );
        }

        let letters =
            (cell.1.min(2 * cell.0) as f32 * if pitch > 1 { 0.55 } else { 0.44 }).max(6.0);
        let (half_x, half_y) = (label.0 as f32 * 0.55, label.1 as f32 * 0.55);
        for (x, y) in [(half_x, half_y), (width as f32 - half_x, height as f32 - half_y)]
            .into_iter()
            .take(ends as usize)
        {
            for column in 0..self.size.width() {
                let letter = char::from(b'a' + column).to_string();
                text(bitmap, (x_of(column), y - letters * 0.2), letters, &letter, colors.label);
            }
            for row in 0..self.size.height() {
                text(bitmap, (x, y_of(row)), letters, &(row + 1).to_string(), colors.label);
            }
        }
    }
}

/// Straight grain, from side to side, and a bevelled edge.
fn draw_wood(bitmap: &mut Bitmap, square: Square, colors: &Colors) {
    let ((width, height), scale) = (bitmap.size(), square.side.sqrt());
    bitmap.paint(0..width, 0..height, |x, y| {
        let (along, across) = (x as f32 / square.side, y as f32 / scale);
        let grain = 0.45 * noise(along / 30.0, across / 7.0)
            + 0.25 * noise(along / 24.0 + 40.0, across / 1.3)
            + 0.3 * noise(along / 16.0 + 80.0, across * 3.0);
        with_opacity(
            mix(colors.pale, colors.dark, (grain * 2.0 * SHADES).round() / (2.0 * SHADES)),
            1.0,
        )
    });
    let (edge, light, shade) =
        (square.line, mix(colors.pale, [0xff; 3], 0.35), mix(colors.dark, [0; 3], 0.3));
    rectangle(bitmap, 0..width, 0..edge, light);
    rectangle(bitmap, 0..edge, 0..height, light);
    rectangle(bitmap, 0..width, height - edge..height, shade);
    rectangle(bitmap, width - edge..width, 0..height, shade);
}
