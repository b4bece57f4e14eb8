//! What goes on one point.

use gomoku_rules::Color;

use super::shapes::{Rgb, around, coverage, disc, mix, rectangle, text, with_opacity};
use crate::terminal::graphics::Bitmap;

pub const RED: Rgb = [0xf0, 0x3c, 0x2a];
pub const GREEN: Rgb = [0x14, 0xb8, 0x5c];
const BLUE: Rgb = [0x0f, 0x62, 0xfe];
const DARK_RED: Rgb = [0xc0, 0x14, 0x14];
const SHADOW: Rgb = [0x28, 0x16, 0x04];
const WHITE: Rgb = [0xff; 3];

/// The pixels that belong to one point.
#[derive(Clone, Copy)]
pub struct Square {
    size: (u32, u32),
    /// The shorter side.
    pub side: f32,
    /// The thickness of the board's lines.
    pub line: u32,
    /// The first column and row of the two lines.
    pub crossing: (u32, u32),
    pub centre: (f32, f32),
}

impl Square {
    pub fn of(size: (u32, u32)) -> Square {
        let side = size.0.min(size.1);
        let line = 1 + side / 56;
        let crossing = ((size.0 - line) / 2, (size.1 - line) / 2);
        let middle = |start: u32| start as f32 + line as f32 / 2.0;
        Square {
            size,
            side: side as f32,
            line,
            crossing,
            centre: (middle(crossing.0), middle(crossing.1)),
        }
    }

    fn radius(self) -> f32 {
        self.side * 0.465
    }

    pub fn zone(self, bitmap: &mut Bitmap) {
        bitmap.paint(0..self.size.0, 0..self.size.1, |_, _| with_opacity(WHITE, 0.35));
    }

    /// Lit from the upper left. Its shadow fades before the edge of the square.
    pub fn stone(self, bitmap: &mut Bitmap, color: Color) {
        let (radius, fall) = (self.radius(), self.side * 0.05);
        around(bitmap, self.centre, self.side, |x, y| {
            let beyond = (x - fall * 0.7).hypot(y - fall) - radius;
            with_opacity(SHADOW, 0.45 * (0.2 - beyond / (1.5 * fall)).clamp(0.0, 1.0))
        });
        around(bitmap, self.centre, radius, |x, y| {
            let from_light = (x / radius + 0.36).hypot(y / radius + 0.42);
            let shade = match color {
                Color::Black => {
                    mix([0x0d, 0x0d, 0x10], [0x7c, 0x7f, 0x88], (-3.4 * from_light.powf(1.5)).exp())
                }
                Color::White => {
                    mix(WHITE, [0xb9, 0xb6, 0xac], (from_light / 1.55).powf(2.2).min(1.0))
                }
            };
            with_opacity(shade, coverage(x.hypot(y) - radius))
        });
    }

    pub fn number(self, bitmap: &mut Bitmap, number: u16, stone: Color) {
        let height =
            if number < 100 { (self.side * 0.34).max(7.0) } else { (self.side * 0.27).max(5.0) };
        let ink = if stone == Color::Black { WHITE } else { [0x18; 3] };
        text(bitmap, self.centre, height, &number.to_string(), ink);
    }

    pub fn dot(self, bitmap: &mut Bitmap, color: Rgb) {
        disc(bitmap, self.centre, 1.0 + self.side * 0.13, color);
    }

    /// On the rim of a stone.
    pub fn ring(self, bitmap: &mut Bitmap, color: Rgb) {
        let half = 0.4 + self.side * 0.032;
        let radius = self.radius() - half + 0.3;
        around(bitmap, self.centre, self.side, |x, y| {
            with_opacity(color, coverage((x.hypot(y) - radius).abs() - half))
        });
    }

    pub fn diamond(self, bitmap: &mut Bitmap) {
        for (reach, color) in [(self.side * 0.28 + 1.5, WHITE), (self.side * 0.26, BLUE)] {
            around(bitmap, self.centre, reach, |x, y| {
                with_opacity(color, coverage((x.abs() + y.abs() - reach) * 0.7))
            });
        }
    }

    pub fn cross(self, bitmap: &mut Bitmap) {
        let (reach, half) = (self.side * 0.3, 0.4 + self.side * 0.035);
        around(bitmap, self.centre, reach, |x, y| {
            let from_diagonal = (x.abs() - y.abs()).abs() * 0.7;
            with_opacity(DARK_RED, coverage((from_diagonal - half).max(x.hypot(y) - reach)))
        });
    }

    /// Flat, and clear of a stone, so that few pixels change as the cursor moves.
    pub fn corners(self, bitmap: &mut Bitmap) {
        let (width, height) = self.size;
        let thick = 1 + (self.side / 20.0).ceil().min(3.0) as u32;
        // On a small stone the corners alone are lost, so there they meet.
        let long = if self.side < 28.0 {
            width.max(height).div_ceil(2)
        } else {
            (self.side * 0.26) as u32
        };
        for (across, down) in [(long, thick), (thick, long)] {
            for columns in [0..across, width - across..width] {
                for rows in [0..down, height - down..height] {
                    rectangle(bitmap, columns.clone(), rows, BLUE);
                }
            }
        }
    }
}

pub fn underline(bitmap: &mut Bitmap) {
    let (width, height) = bitmap.size();
    let half = (height / 3).min(width / 2);
    rectangle(
        bitmap,
        width / 2 - half..width / 2 + half,
        height - height.div_ceil(9)..height,
        BLUE,
    );
}

pub fn sideline(bitmap: &mut Bitmap) {
    let (width, height) = bitmap.size();
    let half = (width / 4).min(height / 2);
    rectangle(
        bitmap,
        width - width.div_ceil(14)..width,
        height / 2 - half..height / 2 + half,
        BLUE,
    );
}
