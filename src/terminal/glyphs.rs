//! Which characters a terminal is sent, and how many cells it gives each.

use icu_properties::{CodePointMapData, props::EastAsianWidth};
use ratatui::{
    buffer::{Cell, CellWidth},
    style::Modifier,
};

/// Marks a cell whose symbol was given two cells on purpose. Nothing here blinks.
pub const DOUBLE_WIDTH: Modifier = Modifier::RAPID_BLINK;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Glyphs {
    /// Lines, arrows and other symbols are drawn in ASCII.
    pub ascii: bool,
    /// So is everything else, as question marks if need be.
    pub ascii_only: bool,
    /// Characters of ambiguous width take two cells.
    pub wide: bool,
}

impl Glyphs {
    #[inline]
    pub fn columns(self, grapheme: &str) -> u16 {
        // Most of a screen is ASCII and box-drawing lines, which need no table.
        match grapheme.as_bytes() {
            [b' '..=b'~'] => 1,
            [0xe2, 0x94, _] if !self.wide => 1,
            _ => self.columns_by_table(grapheme),
        }
    }

    fn columns_by_table(self, grapheme: &str) -> u16 {
        let usual = grapheme.cell_width();
        let ambiguous = || {
            let widths = CodePointMapData::<EastAsianWidth>::new();
            grapheme.starts_with(|first| widths.get(first) == EastAsianWidth::Ambiguous)
        };
        usual
            + u16::from(
                self.wide && usual == 1 && ascii_fallback(grapheme).is_none() && ambiguous(),
            )
    }

    #[inline]
    pub fn cell_columns(self, cell: &Cell) -> u16 {
        if cell.modifier.contains(DOUBLE_WIDTH) { 2 } else { self.columns(cell.symbol()) }
    }

    /// What to send for a cell.
    pub fn symbol(self, cell: &Cell) -> &str {
        let symbol = cell.symbol();
        if symbol.is_ascii() || cell.modifier.contains(DOUBLE_WIDTH) {
            return symbol;
        }
        match ascii_fallback(symbol) {
            Some(plain) if self.ascii || self.wide => plain,
            None if self.ascii_only => &"??"[..usize::from(self.columns(symbol).clamp(1, 2))],
            _ => symbol,
        }
    }
}

/// Replacements, one cell wide, for the symbols that interfaces are drawn with.
fn ascii_fallback(symbol: &str) -> Option<&'static str> {
    Some(match symbol {
        "─" | "·" => "-",
        "│" => "|",
        "┌" | "┐" | "└" | "┘" | "╭" | "╮" | "╰" | "╯" | "├" | "┤" | "┬" | "┴" | "┼" => {
            "+"
        }
        "╋" | "•" => "*",
        "×" => "!",
        "◆" => "@",
        "½" | "≡" => "=",
        "▸" | "→" | "›" => ">",
        "←" | "‹" => "<",
        "↑" | "▲" => "^",
        "↓" => "v",
        "…" => ".",
        "▁" | "▂" | "▃" => "_",
        "▄" | "▅" | "▆" => "=",
        "▇" => "#",
        "–" => "-",
        _ => return None,
    })
}
