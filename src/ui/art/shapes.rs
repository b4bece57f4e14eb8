//! Smooth shapes and lettering.

use std::{ops::Range, sync::LazyLock};

use ab_glyph::{Font, FontRef, ScaleFont, point};

use crate::terminal::graphics::{Bitmap, Rgba};

pub type Rgb = [u8; 3];

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(dejavu::sans_condensed::bold()).expect("the font is sound")
});

pub fn with_opacity([red, green, blue]: Rgb, opacity: f32) -> Rgba {
    [red, green, blue, (opacity.clamp(0.0, 1.0) * 255.0).round() as u8]
}

pub fn mix(from: Rgb, to: Rgb, part: f32) -> Rgb {
    std::array::from_fn(|at| {
        (f32::from(from[at]) + (f32::from(to[at]) - f32::from(from[at])) * part).round() as u8
    })
}

/// How much of a pixel is inside a shape whose edge is this far from the pixel's middle. Outside is positive.
pub fn coverage(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

pub fn rectangle(bitmap: &mut Bitmap, columns: Range<u32>, rows: Range<u32>, color: Rgb) {
    bitmap.paint(columns, rows, |_, _| with_opacity(color, 1.0));
}

/// `shade` is given each pixel's offset from the centre, for as far as `reach`.
pub fn around(
    bitmap: &mut Bitmap,
    (x, y): (f32, f32),
    reach: f32,
    shade: impl Fn(f32, f32) -> Rgba,
) {
    let span = |middle: f32| (middle - reach - 1.0) as u32..(middle + reach + 2.0) as u32;
    bitmap.paint(span(x), span(y), |column, row| {
        shade(column as f32 + 0.5 - x, row as f32 + 0.5 - y)
    });
}

pub fn disc(bitmap: &mut Bitmap, centre: (f32, f32), radius: f32, color: Rgb) {
    around(bitmap, centre, radius, |x, y| with_opacity(color, coverage(x.hypot(y) - radius)));
}

pub fn has_glyph(letter: char) -> bool {
    FONT.glyph_id(letter).0 != 0
}

/// Centred, with digits `height` pixels high. Whole pixels keep small letters sharp.
pub fn text(bitmap: &mut Bitmap, (x, y): (f32, f32), height: f32, text: &str, color: Rgb) {
    /// A digit's share of the height of a line.
    const DIGIT_HEIGHT: f32 = 0.626;
    let font = FONT.as_scaled(height.round() / DIGIT_HEIGHT);
    let advance = |letter| font.h_advance(font.glyph_id(letter)).round();
    let mut pen = point(
        (x - text.chars().map(advance).sum::<f32>() / 2.0).round(),
        (y + height.round() / 2.0).round(),
    );
    for letter in text.chars() {
        if let Some(outline) =
            font.outline_glyph(font.glyph_id(letter).with_scale_and_position(font.scale, pen))
        {
            let corner = outline.px_bounds().min;
            outline.draw(|right, down, covered| {
                let (column, row) =
                    ((corner.x + right as f32) as u32, (corner.y + down as f32) as u32);
                bitmap.paint(column..column + 1, row..row + 1, |_, _| with_opacity(color, covered));
            });
        }
        pen.x += advance(letter);
    }
}
