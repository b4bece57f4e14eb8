//! The colours of each theme.

use ratatui::style::Color;

use crate::protocol::{Depth, ThemeName};

/// One colour at each depth: in full, of 256, and of 16. Each is picked by eye, since the nearest
/// match would merge shades that must differ.
#[derive(Clone, Copy)]
pub struct PaletteColor(u32, u8, u8);

impl PaletteColor {
    pub fn at(self, depth: Depth) -> Color {
        match depth {
            Depth::Full => Color::from_u32(self.0),
            Depth::Indexed => Color::Indexed(self.1),
            Depth::Sixteen => Color::Indexed(self.2),
            Depth::Mono => Color::Reset,
        }
    }
}

pub struct Palette {
    /// Text and its background; `None` keeps the terminal's own, whether light or dark.
    pub page: Option<(PaletteColor, PaletteColor)>,
    pub bar: (PaletteColor, PaletteColor),
    pub selected: (PaletteColor, PaletteColor),
    pub accent: PaletteColor,
    pub faint: PaletteColor,
    pub good: PaletteColor,
    pub bad: PaletteColor,
    pub board: PaletteColor,
    pub line: PaletteColor,
    pub star: PaletteColor,
    pub label: PaletteColor,
    pub cursor: PaletteColor,
    pub last_move: PaletteColor,
    pub winning: PaletteColor,
    pub zone: PaletteColor,
    pub forbidden: PaletteColor,
    pub offered: PaletteColor,
    /// The board is so pale that a white stone needs a dark outline, as in print.
    pub outlined: bool,
}

pub const BLACK: PaletteColor = PaletteColor(0x111114, 16, 0);
pub const WHITE: PaletteColor = PaletteColor(0xfbfaf6, 231, 15);
pub const RED: PaletteColor = PaletteColor(0xe0483c, 196, 1);

const WOOD: Palette = Palette {
    page: None,
    bar: (PaletteColor(0xfff4dc, 230, 0), PaletteColor(0x7a5226, 94, 3)),
    selected: (BLACK, PaletteColor(0xe0b468, 179, 3)),
    accent: PaletteColor(0xd48a1e, 172, 3),
    faint: PaletteColor(0x868686, 244, 8),
    good: PaletteColor(0x4fa85c, 71, 2),
    bad: PaletteColor(0xd9574f, 167, 1),
    board: PaletteColor(0xd2a45f, 179, 3),
    line: PaletteColor(0xa57c42, 137, 0),
    star: PaletteColor(0x74521f, 94, 0),
    label: PaletteColor(0x3a2810, 235, 0),
    cursor: PaletteColor(0x2f74e0, 33, 6),
    last_move: PaletteColor(0xe2492f, 202, 1),
    winning: PaletteColor(0x2ba35f, 35, 2),
    zone: PaletteColor(0xecd3a0, 223, 7),
    forbidden: PaletteColor(0xa80f0f, 124, 1),
    offered: PaletteColor(0x14249c, 19, 4),
    outlined: false,
};

const DARK: Palette = Palette {
    page: Some((PaletteColor(0xd5d9e0, 252, 7), PaletteColor(0x181b21, 234, 0))),
    bar: (PaletteColor(0xe6eaf2, 254, 15), PaletteColor(0x2d3340, 237, 4)),
    selected: (BLACK, PaletteColor(0x86b4e0, 110, 6)),
    accent: PaletteColor(0x86b4e0, 110, 6),
    faint: PaletteColor(0x7f8896, 244, 8),
    good: PaletteColor(0x8cc88c, 114, 2),
    bad: PaletteColor(0xee8080, 210, 9),
    board: PaletteColor(0x4d5669, 240, 4),
    line: PaletteColor(0x687389, 243, 8),
    star: PaletteColor(0x98a2b8, 247, 7),
    label: PaletteColor(0xb9c1d1, 250, 7),
    zone: PaletteColor(0x66739a, 60, 5),
    forbidden: PaletteColor(0xff9c9c, 217, 9),
    offered: PaletteColor(0x9be3ff, 123, 14),
    ..WOOD
};

const LIGHT: Palette = Palette {
    page: Some((PaletteColor(0x26262a, 235, 0), PaletteColor(0xfdfcf8, 231, 15))),
    bar: (PaletteColor(0x26262a, 235, 0), PaletteColor(0xe2dccd, 253, 7)),
    selected: (BLACK, PaletteColor(0xbcd8f5, 153, 14)),
    accent: PaletteColor(0x1c5fa8, 25, 4),
    faint: PaletteColor(0x6f6f72, 242, 8),
    good: PaletteColor(0x1d7a34, 28, 2),
    bad: PaletteColor(0xb8231c, 124, 1),
    board: PaletteColor(0xdccba5, 187, 7),
    line: PaletteColor(0xb0a07a, 144, 8),
    label: PaletteColor(0x4a4230, 238, 0),
    cursor: PaletteColor(0x6ea5e6, 75, 6),
    last_move: PaletteColor(0xff8c66, 209, 9),
    winning: PaletteColor(0x7cc48c, 114, 2),
    zone: PaletteColor(0xf3ead0, 230, 15),
    outlined: true,
    ..WOOD
};

const PURE_BLACK: PaletteColor = PaletteColor(0x000000, 16, 0);
const PURE_WHITE: PaletteColor = PaletteColor(0xffffff, 231, 15);
const YELLOW: PaletteColor = PaletteColor(0xffff00, 226, 11);

const CONTRAST: Palette = Palette {
    page: Some((PURE_WHITE, PURE_BLACK)),
    bar: (PURE_BLACK, PURE_WHITE),
    selected: (PURE_BLACK, YELLOW),
    accent: YELLOW,
    faint: PURE_WHITE,
    good: PaletteColor(0x00ffff, 51, 14),
    bad: PaletteColor(0xff9f9f, 217, 9),
    board: PURE_WHITE,
    line: PaletteColor(0x8a8a8a, 245, 8),
    label: PURE_BLACK,
    cursor: YELLOW,
    last_move: PaletteColor(0xff8787, 210, 9),
    winning: PaletteColor(0x5fff5f, 83, 10),
    zone: PaletteColor(0xa0f0ff, 159, 14),
    outlined: true,
    ..WOOD
};

impl Palette {
    pub fn named(name: ThemeName) -> &'static Palette {
        match name {
            ThemeName::Wood => &WOOD,
            ThemeName::Dark => &DARK,
            ThemeName::Light => &LIGHT,
            ThemeName::Contrast => &CONTRAST,
        }
    }
}
