//! The colours of each theme.

use ratatui::style::Color;

use crate::protocol::{Depth, ThemeName};

/// One colour at each depth: in full, of 256, and of 16. Each is picked by eye, since the nearest
/// match would merge shades that must differ.
#[derive(Clone, Copy)]
pub struct Ink(u32, u8, u8);

impl Ink {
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
    /// Text and its ground; `None` keeps the terminal's own, whether light or dark.
    pub page: Option<(Ink, Ink)>,
    pub bar: (Ink, Ink),
    pub selected: (Ink, Ink),
    pub accent: Ink,
    pub faint: Ink,
    pub good: Ink,
    pub bad: Ink,
    pub board: Ink,
    pub line: Ink,
    pub label: Ink,
    pub cursor: Ink,
    pub last_move: Ink,
    pub winning: Ink,
    pub zone: Ink,
    pub forbidden: Ink,
    pub offered: Ink,
    /// The board is so pale that a white stone needs a dark outline, as in print.
    pub outlined: bool,
}

pub const BLACK: Ink = Ink(0x111114, 16, 0);
pub const WHITE: Ink = Ink(0xfbfaf6, 231, 15);
pub const RED: Ink = Ink(0xe0483c, 196, 1);

const WOOD: Palette = Palette {
    page: None,
    bar: (Ink(0xfff4dc, 230, 0), Ink(0x7a5226, 94, 3)),
    selected: (BLACK, Ink(0xe0b468, 179, 3)),
    accent: Ink(0xd48a1e, 172, 3),
    faint: Ink(0x868686, 244, 8),
    good: Ink(0x4fa85c, 71, 2),
    bad: Ink(0xd9574f, 167, 1),
    board: Ink(0xbf955a, 137, 3),
    line: Ink(0x7d5b2c, 94, 0),
    label: Ink(0x3a2810, 235, 0),
    cursor: Ink(0x4a7fd0, 68, 6),
    last_move: Ink(0xfff04d, 226, 1),
    winning: Ink(0x2c8a58, 29, 2),
    zone: Ink(0xdcb985, 180, 7),
    forbidden: Ink(0xa80f0f, 124, 1),
    offered: Ink(0x14249c, 19, 4),
    outlined: false,
};

const DARK: Palette = Palette {
    page: Some((Ink(0xd5d9e0, 252, 7), Ink(0x181b21, 234, 0))),
    bar: (Ink(0xe6eaf2, 254, 15), Ink(0x2d3340, 237, 4)),
    selected: (BLACK, Ink(0x86b4e0, 110, 6)),
    accent: Ink(0x86b4e0, 110, 6),
    faint: Ink(0x7f8896, 244, 8),
    good: Ink(0x8cc88c, 114, 2),
    bad: Ink(0xee8080, 210, 9),
    board: Ink(0x4d5669, 240, 4),
    line: Ink(0x737e96, 244, 8),
    label: Ink(0xb9c1d1, 250, 7),
    last_move: Ink(0xffd75f, 221, 11),
    zone: Ink(0x66739a, 60, 5),
    forbidden: Ink(0xff9c9c, 217, 9),
    offered: Ink(0x9be3ff, 123, 14),
    ..WOOD
};

const LIGHT: Palette = Palette {
    page: Some((Ink(0x26262a, 235, 0), Ink(0xfdfcf8, 231, 15))),
    bar: (Ink(0x26262a, 235, 0), Ink(0xe2dccd, 253, 7)),
    selected: (BLACK, Ink(0xbcd8f5, 153, 14)),
    accent: Ink(0x1c5fa8, 25, 4),
    faint: Ink(0x6f6f72, 242, 8),
    good: Ink(0x1d7a34, 28, 2),
    bad: Ink(0xb8231c, 124, 1),
    board: Ink(0xdccba5, 187, 7),
    line: Ink(0x9c8c68, 101, 8),
    label: Ink(0x4a4230, 238, 0),
    cursor: Ink(0x6ea5e6, 75, 6),
    last_move: Ink(0xc01818, 160, 1),
    winning: Ink(0x7cc48c, 114, 2),
    zone: Ink(0xf3ead0, 230, 15),
    outlined: true,
    ..WOOD
};

const PURE_BLACK: Ink = Ink(0x000000, 16, 0);
const PURE_WHITE: Ink = Ink(0xffffff, 231, 15);
const YELLOW: Ink = Ink(0xffff00, 226, 11);

const CONTRAST: Palette = Palette {
    page: Some((PURE_WHITE, PURE_BLACK)),
    bar: (PURE_BLACK, PURE_WHITE),
    selected: (PURE_BLACK, YELLOW),
    accent: YELLOW,
    faint: PURE_WHITE,
    good: Ink(0x00ffff, 51, 14),
    bad: Ink(0xff9f9f, 217, 9),
    board: PURE_WHITE,
    line: Ink(0x8a8a8a, 245, 8),
    label: PURE_BLACK,
    cursor: YELLOW,
    last_move: Ink(0xc00000, 124, 1),
    winning: Ink(0x5fff5f, 83, 10),
    zone: Ink(0xa0f0ff, 159, 14),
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
