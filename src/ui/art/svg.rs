//! A diagram as SVG: the same layers, measures and colours as its bitmap.

use gomoku_rules::{Color, Point, record::Shape};
use quick_xml::escape::escape;

use super::{
    Art, Board,
    board::colors,
    diagram::{Diagram, MARGIN, STEP},
    marks::{BLUE, GREEN, RED, Square, ink, strokes},
    shapes::{Rgb, mix},
};
use crate::protocol::ThemeName;

const STONES: &str = r##"<defs>
<radialGradient id="black" cx=".32" cy=".29" r=".6"><stop stop-color="#7c7f88"/><stop offset="1" stop-color="#0d0d10"/></radialGradient>
<radialGradient id="white" cx=".32" cy=".29" r=".78"><stop offset=".3" stop-color="#fff"/><stop offset="1" stop-color="#b9b6ac"/></radialGradient>
</defs>"##;
const LABEL_HEIGHT: f32 = 13.0;
/// A digit's share of the font's size.
const DIGIT_HEIGHT: f32 = 0.73;

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// XML has no way to write these two characters.
fn content(text: &str) -> String {
    escape(text.replace(['\u{fffe}', '\u{ffff}'], "")).into_owned()
}

fn text((x, y): (f32, f32), height: f32, letters: &str, color: Rgb) -> String {
    let (baseline, size) = (y + height / 2.0, height / DIGIT_HEIGHT);
    format!(
        r#"<text x="{x}" y="{baseline:.1}" font-size="{size:.1}" fill="{}">{}</text>"#,
        hex(color),
        content(letters)
    )
}

fn circle((x, y): (f32, f32), radius: f32, paint: &str) -> String {
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius:.1}" {paint}/>"#)
}

fn fill(color: Rgb) -> String {
    format!(r#"fill="{}""#, hex(color))
}

fn outline(color: Rgb, width: f32) -> String {
    format!(
        r#"fill="none" stroke="{}" stroke-width="{width:.1}" stroke-linecap="round""#,
        hex(color)
    )
}

fn path(lines: impl Iterator<Item = [(f32, f32); 2]>, paint: &str) -> String {
    let steps: String = lines
        .map(|[from, to]| format!("M{:.1} {:.1}L{:.1} {:.1}", from.0, from.1, to.0, to.1))
        .collect();
    format!(r#"<path d="{steps}" {paint}/>"#)
}

fn layer(art: Art, at: (f32, f32), square: Square) -> String {
    let label = |letters: String, stone| {
        // Ideographs are twice as wide as digits.
        let columns = unicode_width::UnicodeWidthStr::width(&*letters);
        text(at, square.text_height(columns) * 4.0 / columns.max(4) as f32, &letters, ink(stone))
    };
    let ring = |color| circle(at, square.radius() - 1.6, &outline(color, 3.8));
    match art {
        Art::Stone(Color::Black) => circle(at, square.radius(), r#"fill="url(#black)""#),
        Art::Stone(Color::White) => circle(at, square.radius(), r#"fill="url(#white)""#),
        Art::Number(number, color) => label(number.to_string(), Some(color)),
        Art::Label(letters, None) => {
            circle(at, square.label_radius(), &fill(BLUE)) + &label(letters.text(), None)
        }
        Art::Label(letters, stone) => label(letters.text(), stone),
        Art::Shape(shape, stone) => {
            let (radius, width) = square.shape_size();
            let paint = outline(stone.map_or(BLUE, |_| ink(stone)), width);
            let lines = strokes(shape)
                .iter()
                .map(|ends| ends.map(|(x, y)| (at.0 + x * radius, at.1 + y * radius)));
            if shape == Shape::Circle { circle(at, radius, &paint) } else { path(lines, &paint) }
        }
        Art::LastMoveRing => ring(RED),
        Art::Winning => ring(GREEN),
        // A diagram has none of the others.
        _ => String::new(),
    }
}

impl Diagram {
    pub fn to_svg(&self) -> String {
        let ((width, height), square, colors) =
            (self.pixels(), Square::of((STEP, STEP)), colors(ThemeName::Wood));
        let centre = |point: Point| {
            let (left, top) = self.corner(point);
            (left as f32 + square.centre.0, top as f32 + square.centre.1)
        };
        let mut parts = vec![
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans Condensed, sans-serif" font-weight="bold" text-anchor="middle">"#
            ),
            format!(
                "<title>{}</title><desc>{}</desc>",
                content(&self.title),
                content(&self.comment)
            ),
            STONES.into(),
            format!(
                r#"<rect width="{width}" height="{height}" {}/>"#,
                fill(mix(colors.pale, colors.dark, 0.5))
            ),
        ];
        let ((right, top), mut lines) = (centre(self.size.last()), Vec::new());
        let edges =
            |margin: u32, whole: u32| [0.55 * margin as f32, whole as f32 - 0.55 * margin as f32];
        for point in self.size.points() {
            let (x, y) = centre(point);
            if point.row() == 0 {
                let letter = char::from(b'a' + point.column()).to_string();
                lines.push([(x, y), (x, top)]);
                parts.extend(
                    edges(MARGIN.1, height)
                        .map(|edge| text((x, edge - 2.0), LABEL_HEIGHT, &letter, colors.label)),
                );
            }
            if point.column() == 0 {
                let number = (point.row() + 1).to_string();
                lines.push([(x, y), (right, y)]);
                parts.extend(
                    edges(MARGIN.0, width)
                        .map(|edge| text((edge, y), LABEL_HEIGHT, &number, colors.label)),
                );
            }
            parts.extend(
                Board::is_star(self.size, point).then(|| circle((x, y), 3.8, &fill(colors.line))),
            );
        }
        parts.push(path(lines.into_iter(), &outline(colors.line, square.line as f32)));
        parts.extend(self.layers.iter().map(|&(point, art)| layer(art, centre(point), square)));
        parts.join("\n") + "\n</svg>\n"
    }
}
