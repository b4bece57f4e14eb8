//! What goes on one point.

use gomoku_rules::{Color, record::Shape};

use super::shapes::{Rgb, around, coverage, disc, has_glyph, mix, rectangle, text, with_opacity};
use crate::terminal::graphics::Bitmap;

pub const RED: Rgb = [0xf0, 0x3c, 0x2a];
pub const GREEN: Rgb = [0x14, 0xb8, 0x5c];
pub const BLUE: Rgb = [0x0f, 0x62, 0xfe];
const DARK_RED: Rgb = [0xc0, 0x14, 0x14];
const SHADOW: Rgb = [0x28, 0x16, 0x04];
pub const WHITE: Rgb = [0xff; 3];

/// As much of a label as a point has room for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Label([Option<char>; 3]);

impl Label {
    pub fn new(text: &str) -> Label {
        let mut letters = text.chars();
        Label(std::array::from_fn(|_| letters.next()))
    }

    pub fn text(self) -> String {
        self.0.into_iter().flatten().collect()
    }
}

/// For what is written on a stone, or on the disc of a label on a free point.
pub fn ink(stone: Option<Color>) -> Rgb {
    if stone == Some(Color::White) { [0x18; 3] } else { WHITE }
}

/// The strokes of a shape that is not round, within a radius of one.
pub fn strokes(shape: Shape) -> &'static [[(f32, f32); 2]] {
    const TOP: (f32, f32) = (0.0, -1.1);
    const FEET: [(f32, f32); 2] = [(-1.0, 0.62), (1.0, 0.62)];
    const CORNERS: [(f32, f32); 4] = [(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)];
    match shape {
        Shape::Triangle => &[[TOP, FEET[0]], FEET, [FEET[1], TOP]],
        Shape::Square => &[
            [CORNERS[0], CORNERS[1]],
            [CORNERS[1], CORNERS[2]],
            [CORNERS[2], CORNERS[3]],
            [CORNERS[3], CORNERS[0]],
        ],
        Shape::Cross => &[[CORNERS[0], CORNERS[2]], [CORNERS[1], CORNERS[3]]],
        Shape::Circle => &[],
    }
}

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

    pub fn radius(self) -> f32 {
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

    /// For a text of this many letters.
    pub fn text_height(self, letters: usize) -> f32 {
        if letters < 3 { (self.side * 0.34).max(7.0) } else { (self.side * 0.27).max(5.0) }
    }

    pub fn number(self, bitmap: &mut Bitmap, number: u16, stone: Color) {
        self.label(bitmap, Label::new(&number.to_string()), Some(stone));
    }

    pub fn label_radius(self) -> f32 {
        self.radius().min(self.side * 0.36 + 2.0)
    }

    /// The font has no Chinese or Japanese, so a label in those is a dot.
    pub fn label(self, bitmap: &mut Bitmap, label: Label, stone: Option<Color>) {
        if stone.is_none() {
            disc(bitmap, self.centre, self.label_radius(), BLUE);
        }
        let letters =
            Some(label.text()).filter(|it| it.chars().all(has_glyph)).unwrap_or("•".into());
        text(bitmap, self.centre, self.text_height(letters.chars().count()), &letters, ink(stone));
    }

    /// A shape's radius, and the width of its line.
    pub fn shape_size(self) -> (f32, f32) {
        (self.side * 0.26, 0.8 + self.side * 0.05)
    }

    pub fn shape(self, bitmap: &mut Bitmap, shape: Shape, stone: Option<Color>) {
        let ((radius, width), color) = (self.shape_size(), stone.map_or(BLUE, |_| ink(stone)));
        around(bitmap, self.centre, self.radius(), |x, y| {
            let (x, y) = (x / radius, y / radius);
            let from_stroke = |&[from, to]: &[(f32, f32); 2]| {
                let (along, offset) = ((to.0 - from.0, to.1 - from.1), (x - from.0, y - from.1));
                let part = ((offset.0 * along.0 + offset.1 * along.1)
                    / (along.0.powi(2) + along.1.powi(2)))
                .clamp(0.0, 1.0);
                (offset.0 - part * along.0).hypot(offset.1 - part * along.1)
            };
            let distance = strokes(shape)
                .iter()
                .map(from_stroke)
                .reduce(f32::min)
                .unwrap_or((x.hypot(y) - 1.0).abs());
            with_opacity(color, coverage(distance * radius - width / 2.0))
        });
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
