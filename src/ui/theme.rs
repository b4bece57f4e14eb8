use gomoku_rules::ByColor;
use ratatui::style::{Color, Style};

/// Text keeps the terminal's own colours, so it reads on a light or a dark background.
pub struct Theme {
    /// The terminal shows nothing beyond ASCII.
    pub ascii: bool,
    pub bar: Style,
    pub accent: Style,
    pub faint: Style,
    pub good: Style,
    pub bad: Style,
    pub selected: Style,
    pub board: BoardTheme,
}

/// The styles after `wood` are laid over it.
pub struct BoardTheme {
    pub wood: Style,
    pub label: Style,
    pub cursor_label: Style,
    pub stones: ByColor<(&'static str, Style)>,
    pub cursor: Style,
    pub last_move: Style,
    pub winning: Style,
    /// Where the opening lets a stone go.
    pub zone: Style,
    pub forbidden: Style,
    pub offered: Style,
    pub numbers: ByColor<Style>,
}

const fn ink(index: u8) -> Style {
    Style::new().fg(Color::Indexed(index))
}

const fn paper(index: u8) -> Style {
    Style::new().bg(Color::Indexed(index))
}

static WOOD: Theme = Theme {
    ascii: false,
    bar: ink(230).bg(Color::Indexed(94)),
    accent: ink(172).bold(),
    faint: ink(244),
    good: ink(71).bold(),
    bad: ink(167).bold(),
    selected: ink(16).bg(Color::Indexed(179)),
    board: BoardTheme {
        wood: ink(94).bg(Color::Indexed(137)),
        label: ink(235),
        cursor_label: ink(231).bold(),
        stones: ByColor { black: ("●", ink(16)), white: ("◉", ink(231)) },
        cursor: ink(231).bg(Color::Indexed(68)),
        last_move: ink(226).bold(),
        winning: paper(29),
        zone: paper(180),
        forbidden: ink(124).bold(),
        offered: ink(19).bold(),
        numbers: ByColor {
            black: ink(231).bg(Color::Indexed(16)),
            white: ink(16).bg(Color::Indexed(231)),
        },
    },
};

static SIXTEEN_COLORS: Theme = Theme {
    ascii: false,
    bar: ink(0).bg(Color::Indexed(3)),
    accent: ink(3).bold(),
    faint: Style::new().dim(),
    good: ink(2).bold(),
    bad: ink(1).bold(),
    selected: ink(0).bg(Color::Indexed(3)),
    board: BoardTheme {
        wood: ink(0).bg(Color::Indexed(3)),
        label: ink(0),
        cursor_label: ink(15),
        stones: ByColor { black: ("●", ink(0)), white: ("O", ink(15).bold()) },
        cursor: ink(15).bg(Color::Indexed(6)),
        last_move: ink(1),
        winning: paper(2),
        zone: paper(7),
        forbidden: ink(1).bold(),
        offered: ink(4),
        numbers: ByColor {
            black: ink(7).bg(Color::Indexed(0)),
            white: ink(0).bg(Color::Indexed(7)),
        },
    },
};

static PLAIN: Theme = Theme {
    ascii: true,
    bar: Style::new().reversed(),
    accent: Style::new().bold(),
    faint: Style::new(),
    good: Style::new().bold(),
    bad: Style::new().bold(),
    selected: Style::new().reversed(),
    board: BoardTheme {
        wood: Style::new(),
        label: Style::new(),
        cursor_label: Style::new().reversed(),
        stones: ByColor { black: ("X", Style::new().bold()), white: ("O", Style::new().bold()) },
        cursor: Style::new().reversed(),
        last_move: Style::new().bold(),
        winning: Style::new().reversed(),
        zone: Style::new().underlined(),
        forbidden: Style::new(),
        offered: Style::new().bold(),
        numbers: ByColor { black: Style::new().reversed(), white: Style::new().bold() },
    },
};

impl Theme {
    /// Nearly everything that calls itself `xterm` or `screen` has 256 colours.
    pub fn for_terminal(term: &str) -> &'static Theme {
        match term {
            _ if term.starts_with("vt") && !term.starts_with("vte") => &PLAIN,
            "linux" | "ansi" | "xterm-color" | "xterm-16color" => &SIXTEEN_COLORS,
            _ => &WOOD,
        }
    }
}

/// A stand-in of the same width for a terminal with only ASCII.
pub fn ascii_for(symbol: &str) -> &'static str {
    match symbol {
        "─" | "·" => "-",
        "│" => "|",
        "┌" | "┐" | "└" | "┘" | "╭" | "╮" | "╰" | "╯" | "├" | "┤" | "┬" | "┴" | "┼" => {
            "+"
        }
        "╋" | "•" => "*",
        "×" => "!",
        "◆" => "@",
        "½" => "=",
        "▸" | "→" | "›" => ">",
        "←" | "‹" => "<",
        "↑" => "^",
        "↓" => "v",
        "…" => ".",
        _ if unicode_width::UnicodeWidthStr::width(symbol) > 1 => "??",
        _ => "?",
    }
}
