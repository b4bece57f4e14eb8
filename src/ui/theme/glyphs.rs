//! Which characters a terminal is sent, and how many cells it gives each.

use icu_properties::{CodePointMapData, props::EastAsianWidth};
use ratatui::{
    buffer::{Cell, CellWidth},
    style::Modifier,
};

/// Marks a cell of the board whose symbol was given two cells on purpose. Nothing here blinks.
pub const TILE: Modifier = Modifier::RAPID_BLINK;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Glyphs {
    /// Lines, arrows and stones are drawn in ASCII.
    pub ascii: bool,
    /// So is everything else, as question marks if need be.
    pub ascii_only: bool,
    /// Characters of ambiguous width take two cells.
    pub wide: bool,
}

impl Glyphs {
    pub fn columns(self, grapheme: &str) -> u16 {
        // Most of a screen is ASCII and the lines of the board, which need no table.
        match grapheme.as_bytes() {
            [b' '..=b'~'] => return 1,
            [0xe2, 0x94, _] if !self.wide => return 1,
            _ => {}
        }
        let usual = grapheme.cell_width();
        let ambiguous = || {
            let widths = CodePointMapData::<EastAsianWidth>::new();
            grapheme.starts_with(|first| widths.get(first) == EastAsianWidth::Ambiguous)
        };
        usual + u16::from(self.wide && usual == 1 && stand_in(grapheme).is_none() && ambiguous())
    }

    pub fn cell_columns(self, cell: &Cell) -> u16 {
        if cell.modifier.contains(TILE) { 2 } else { self.columns(cell.symbol()) }
    }

    /// What to send for a cell.
    pub fn symbol(self, cell: &Cell) -> &str {
        let symbol = cell.symbol();
        if symbol.is_ascii() || cell.modifier.contains(TILE) {
            return symbol;
        }
        match stand_in(symbol) {
            Some(plain) if self.ascii || self.wide => plain,
            None if self.ascii_only => &"??"[..usize::from(self.columns(symbol).clamp(1, 2))],
            _ => symbol,
        }
    }
}

/// The screens' own symbols have a stand-in one cell wide.
fn stand_in(symbol: &str) -> Option<&'static str> {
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
