//! How things look on one terminal. Whatever a colour tells, a symbol or an attribute tells too.

mod palettes;

use gomoku_rules::ByColor;
use ratatui::style::{Color, Style};

use self::palettes::{BLACK, Palette, RED, WHITE};
use crate::{
    client::{Client, Tone},
    protocol::{BoardStyle, Depth, Language, Preferences, Symbols, ThemeName},
    terminal::{Capabilities, CellSize, ColorDepth, Glyphs, ImageProtocol, Probe},
};

#[derive(Clone, PartialEq, Hash)]
pub struct Theme {
    pub glyphs: Glyphs,
    /// Stands for the terminal's own colours.
    pub page: Style,
    pub bar: Style,
    pub accent: Style,
    pub faint: Style,
    pub good: Style,
    pub bad: Style,
    pub selected: Style,
    pub board: BoardTheme,
    /// Set if boards are drawn as bitmaps wherever one fits.
    pub bitmaps: Option<Bitmaps>,
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub struct Bitmaps {
    pub protocol: ImageProtocol,
    pub cell: CellSize,
    pub theme: ThemeName,
}

impl Bitmaps {
    fn choose(preferences: Preferences, depth: Depth, probe: &Probe) -> Option<Bitmaps> {
        let chosen = |protocol| (protocol, probe.cell().unwrap_or(CellSize::USUAL));
        let (protocol, cell) = match preferences.board {
            None if depth == Depth::Mono || preferences.theme == ThemeName::Contrast => {
                return None;
            }
            // Only iTerm2's protocol scales an image to its cells.
            None if probe.images == Some(ImageProtocol::Iterm2) => chosen(ImageProtocol::Iterm2),
            None => probe.images.zip(probe.cell())?,
            Some(BoardStyle::Kitty) => chosen(ImageProtocol::Kitty),
            Some(BoardStyle::Sixel) => chosen(ImageProtocol::Sixel),
            Some(BoardStyle::Iterm2) => chosen(ImageProtocol::Iterm2),
            Some(BoardStyle::WideStones | BoardStyle::NarrowStones) => return None,
        };
        Some(Bitmaps { protocol, cell, theme: preferences.theme })
    }
}

/// The styles after `wood` are laid over it.
#[derive(Clone, PartialEq, Hash)]
pub struct BoardTheme {
    pub wood: Style,
    pub label: Style,
    pub cursor_label: Style,
    pub star: Style,
    pub stones: ByColor<(&'static str, Style)>,
    /// The stones are emoji.
    pub emoji: bool,
    /// The colours of large stones, where they can be drawn.
    pub discs: Option<ByColor<Color>>,
    /// Their corners can be cut on the slant.
    pub smooth_discs: bool,
    pub cursor: Style,
    pub last_move: Style,
    /// The last move's mark on a large stone.
    pub spot: Style,
    pub winning: Style,
    /// Where the opening lets a stone go.
    pub zone: Style,
    pub forbidden: Style,
    pub offered: Style,
    pub numbers: ByColor<Style>,
}

impl Theme {
    /// The player's preferences, and the terminal's capabilities wherever those say "automatic".
    pub fn choose(client: &Client, terminal: &Capabilities, probe: &Probe) -> Theme {
        let preferences = client.preferences();
        let (ascii, wide) = match preferences.symbols {
            None => (terminal.ascii, probe.ambiguous_is_wide),
            Some(Symbols::Ascii) => (true, probe.ambiguous_is_wide),
            Some(Symbols::Unicode) => (false, false),
            Some(Symbols::Wide) => (false, true),
        };
        let ascii_only = ascii && !terminal.utf8 && client.locale().language == Language::English;
        let depth = preferences.depth.unwrap_or(match terminal.depth {
            ColorDepth::Full => Depth::Full,
            ColorDepth::Indexed => Depth::Indexed,
            ColorDepth::Sixteen => Depth::Sixteen,
            ColorDepth::Mono => Depth::Mono,
        });
        let emoji = match preferences.board {
            Some(BoardStyle::WideStones) => true,
            Some(BoardStyle::NarrowStones) => false,
            // An emoji's own colours are too pale for the theme that promises contrast.
            _ => probe.has_emoji && preferences.theme != ThemeName::Contrast,
        };
        // Around an emoji there is no room for brackets, so the marks need their colours.
        let emoji = emoji && !ascii && matches!(depth, Depth::Full | Depth::Indexed);
        let mut theme =
            Theme::new(preferences.theme, depth, Glyphs { ascii, ascii_only, wide }, emoji);
        theme.board.smooth_discs = probe.has_slanted_blocks();
        Theme { bitmaps: Bitmaps::choose(preferences, depth, probe), ..theme }
    }

    pub fn style(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new(),
            Tone::Strong => Style::new().bold(),
            Tone::Faint => self.faint,
            Tone::Accent => self.accent,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
        }
    }

    fn new(name: ThemeName, depth: Depth, glyphs: Glyphs, emoji: bool) -> Theme {
        if depth == Depth::Mono {
            return Theme::colorless(glyphs);
        }
        let palette = Palette::named(name);
        let fg = |fg: palettes::PaletteColor| Style::new().fg(fg.at(depth));
        let bg = |fg: palettes::PaletteColor| Style::new().bg(fg.at(depth));
        let pair = |(text, background)| fg(text).patch(bg(background));
        let few = depth == Depth::Sixteen;
        let white = match (palette.outlined, glyphs) {
            (true, Glyphs { ascii: true, .. }) => ("O", fg(BLACK)),
            (true, _) => ("○", fg(BLACK)),
            // The Linux console's font has no dotted circle.
            _ if glyphs.ascii || few && !glyphs.wide => ("O", fg(WHITE).bold()),
            (false, Glyphs { wide: true, .. }) => ("◎", fg(WHITE).bold()),
            (false, _) => ("◉", fg(WHITE)),
        };
        let black = if glyphs.ascii { ("X", fg(BLACK)) } else { ("●", fg(BLACK)) };
        let stones = match emoji {
            true => ByColor { black: ("⚫", black.1), white: ("⚪", white.1) },
            false => ByColor { black, white },
        };
        // A white emoji has no outline, and would be lost on a pale board.
        let ground =
            if emoji && palette.outlined { Palette::named(ThemeName::Wood) } else { palette };
        let has_discs = !few && glyphs == Glyphs::default() && name != ThemeName::Contrast;
        let mark = if palette.outlined { BLACK } else { WHITE };
        Theme {
            glyphs,
            page: palette.page.map(pair).unwrap_or_default(),
            // With sixteen colours bold turns black into grey.
            bar: if few { pair(palette.bar).not_bold() } else { pair(palette.bar) },
            accent: fg(palette.accent).bold(),
            // Some sixteen-colour schemes make grey the same as the background.
            faint: if few { Style::new().dim() } else { fg(palette.faint) },
            good: fg(palette.good).bold(),
            bad: fg(palette.bad).bold(),
            selected: pair(palette.selected),
            bitmaps: None,
            board: BoardTheme {
                wood: pair((ground.line, ground.board)),
                label: fg(palette.label),
                cursor_label: fg(palette.label).reversed(),
                star: fg(palette.star),
                stones,
                emoji,
                smooth_discs: false,
                discs: has_discs
                    .then(|| ByColor { black: BLACK.at(depth), white: WHITE.at(depth) }),
                cursor: pair((mark, palette.cursor)),
                last_move: pair((mark, palette.last_move)),
                spot: fg(RED),
                winning: bg(palette.winning),
                zone: bg(palette.zone),
                forbidden: fg(palette.forbidden).bold(),
                offered: fg(palette.offered).bold(),
                numbers: ByColor { black: pair((WHITE, BLACK)), white: pair((BLACK, WHITE)) },
            },
        }
    }

    /// Stones are letters, because a filled circle looks white on a dark background.
    fn colorless(glyphs: Glyphs) -> Theme {
        let (plain, bold, reversed) = (Style::new(), Style::new().bold(), Style::new().reversed());
        Theme {
            glyphs,
            page: plain,
            bar: reversed,
            accent: bold,
            faint: plain,
            good: bold,
            bad: bold,
            selected: reversed,
            bitmaps: None,
            board: BoardTheme {
                wood: plain,
                label: plain,
                cursor_label: reversed,
                star: plain,
                stones: ByColor { black: ("X", bold), white: ("O", bold) },
                emoji: false,
                smooth_discs: false,
                discs: None,
                cursor: reversed,
                last_move: bold,
                spot: plain,
                winning: reversed,
                zone: plain.underlined(),
                forbidden: plain,
                offered: bold,
                numbers: ByColor { black: reversed, white: bold },
            },
        }
    }

    /// Whether the board is made of symbols two cells wide.
    pub fn has_tiles(&self) -> bool {
        self.board.emoji || self.glyphs.wide && !self.board.stones.black.0.is_ascii()
    }
}
