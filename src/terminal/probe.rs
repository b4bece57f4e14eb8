//! Asks a terminal what it can do. The first frame does not wait: it is drawn for a terminal that
//! answers nothing, and drawn again if the answers allow better.

use std::mem;

use super::{
    capabilities::{Capabilities, ColorDepth},
    desktop::Notifier,
    window::{CellSize, Window},
};

/// Two characters of ambiguous width, and where they leave the cursor.
const ASK_AMBIGUOUS_WIDTH: &str = "\x1b[H●─\x1b[6n";
/// The same for an emoji and a full-width sign, on the second row.
const ASK_EMOJI_WIDTH: &str = "\x1b[2H⚫＋\x1b[6n";
const ASK_NAME: &str = "\x1b[>0q";
/// For terminals too old to give a name.
const ASK_VERSION: &str = "\x1b[>c";
const ASK_CELL_SIZE: &str = "\x1b[16t";
const ASK_ATTRIBUTES: &str = "\x1b[c";
/// Some terminals print this, so it goes only to those that are known by name.
const ASK_KITTY_GRAPHICS: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";

/// A terminal's answer to one of the questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    /// Counted from 0.
    Cursor {
        row: u16,
        column: u16,
    },
    Name(Emulator),
    CellSize(CellSize),
    Attributes {
        sixel: bool,
    },
    KittyGraphics,
    /// It is not asked for each time, but sent whenever it changes.
    Focus(bool),
}

/// By how the name that it gives begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Emulator {
    Kitty,
    Ghostty,
    Konsole,
    Iterm2,
    WezTerm,
    /// In VS Code, among others.
    #[strum(serialize = "xterm.js")]
    XtermJs,
    Foot,
    /// The library of GNOME Terminal and many others.
    Vte,
    Xterm,
    /// It may claim what the terminal around it cannot do.
    #[strum(serialize = "tmux", serialize = "zellij")]
    Multiplexer,
}

impl Emulator {
    /// By its secondary device attributes.
    pub(super) fn of_version(version: &[u16]) -> Option<Emulator> {
        match version {
            [61 | 65, 6000..=u16::MAX, 1] => Some(Emulator::Vte),
            [1, 115, 0] => Some(Emulator::Konsole),
            [0, 276, 0] => Some(Emulator::XtermJs),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ImageProtocol {
    Kitty,
    Sixel,
    Iterm2,
}

/// What is known of a terminal so far.
pub struct Probe {
    /// One report is awaited for each of the first rows. Shift-F3 looks like one too.
    awaits_cursor: [bool; 2],
    awaits_attributes: bool,
    emulator: Option<Emulator>,
    window: Window,
    pub reported_cell: Option<CellSize>,
    pub ambiguous_is_wide: bool,
    /// Emoji fill two cells.
    pub has_emoji: bool,
    pub images: Option<ImageProtocol>,
    pub focused: bool,
}

impl Probe {
    pub fn start(capabilities: &Capabilities, window: Window, out: &mut Vec<u8>) -> Probe {
        let unicode = !capabilities.ascii || capabilities.utf8;
        let modern = matches!(capabilities.depth, ColorDepth::Full | ColorDepth::Indexed);
        for (applies, question) in [
            (modern, ASK_NAME),
            (modern, ASK_VERSION),
            (modern, ASK_CELL_SIZE),
            (unicode, ASK_AMBIGUOUS_WIDTH),
            (unicode && modern, ASK_EMOJI_WIDTH),
            (modern, ASK_ATTRIBUTES),
        ] {
            out.extend(question.bytes().filter(|_| applies));
        }
        Probe {
            awaits_cursor: [unicode, unicode && modern],
            awaits_attributes: modern,
            emulator: capabilities.multiplexed.then_some(Emulator::Multiplexer),
            window,
            reported_cell: None,
            ambiguous_is_wide: false,
            has_emoji: false,
            images: None,
            focused: true,
        }
    }

    /// Answers come in the order of the questions, so the name is known before the others.
    pub fn on_report(&mut self, report: Report, out: &mut Vec<u8>) {
        use Emulator::*;
        match report {
            Report::Cursor { row, column } => {
                let awaited = self.awaits_cursor.get_mut(usize::from(row)).is_some_and(mem::take);
                match row {
                    0 if awaited => self.ambiguous_is_wide = column > 2,
                    // xterm gives an emoji two cells, but draws it as small as a letter.
                    1 if awaited => self.has_emoji = column == 4 && self.emulator != Some(Xterm),
                    _ => {}
                }
            }
            Report::Name(name) => self.emulator = self.emulator.or(Some(name)),
            Report::CellSize(cell) => self.reported_cell = Some(cell),
            Report::Attributes { sixel } if mem::take(&mut self.awaits_attributes) => {
                match self.emulator {
                    Some(Iterm2 | WezTerm) => self.images = Some(ImageProtocol::Iterm2),
                    // It claims sixel when its images are turned on, but erases what a transparent one covers.
                    Some(XtermJs) => self.images = sixel.then_some(ImageProtocol::Iterm2),
                    Some(Kitty | Ghostty) => out.extend_from_slice(ASK_KITTY_GRAPHICS.as_bytes()),
                    // It gained kitty's protocol together with its sixel, which is faulty.
                    Some(Konsole) => out.extend(ASK_KITTY_GRAPHICS.bytes().filter(|_| sixel)),
                    Some(Multiplexer) => {}
                    Some(Foot | Vte | Xterm) | None => {
                        self.images = sixel.then_some(ImageProtocol::Sixel)
                    }
                }
            }
            Report::KittyGraphics if matches!(self.emulator, Some(Kitty | Ghostty | Konsole)) => {
                self.images = Some(ImageProtocol::Kitty)
            }
            Report::Focus(focused) => self.focused = focused,
            Report::Attributes { .. } | Report::KittyGraphics => {}
        }
    }

    /// Whether it draws the slanted blocks of Unicode 13 itself, whatever its font has.
    pub fn has_slanted_blocks(&self) -> bool {
        use Emulator::*;
        matches!(self.emulator, Some(Vte | Kitty | Ghostty | WezTerm | Foot))
    }

    pub fn notifier(&self) -> Option<Notifier> {
        match self.emulator? {
            Emulator::Kitty | Emulator::Iterm2 => Some(Notifier::Osc9),
            Emulator::Ghostty | Emulator::WezTerm | Emulator::Foot => Some(Notifier::Osc777),
            _ => None,
        }
    }

    /// A change of font comes as a resize too.
    pub fn on_resize(&mut self, window: Window, out: &mut Vec<u8>) {
        self.window = window;
        if self.reported_cell.is_some() && !out.ends_with(ASK_CELL_SIZE.as_bytes()) {
            out.extend_from_slice(ASK_CELL_SIZE.as_bytes());
        }
    }

    /// The terminal's own word is more exact than the pty's.
    pub fn cell(&self) -> Option<CellSize> {
        let is_xterm = self.emulator == Some(Emulator::Xterm);
        self.reported_cell.or(if is_xterm { self.window.cell_in_border } else { self.window.cell })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terminal::{Environment, Input, decoder::Decoder};

    /// The probe after these answers, and all that it has asked.
    fn probe(term: &str, pixels: (u32, u32), answers: &str) -> (Probe, String) {
        let (mut environment, mut decoder, mut asked) =
            (Environment::default(), Decoder::default(), Vec::new());
        environment.set("TERM", term);
        let mut probe =
            Probe::start(&environment.capabilities(), Window::new((80, 24), pixels), &mut asked);
        decoder.feed(answers.as_bytes());
        while let Some(Input::Report(report)) = decoder.pop() {
            probe.on_report(report, &mut asked);
        }
        (probe, String::from_utf8(asked).unwrap())
    }

    #[test]
    fn each_terminal_gets_the_protocol_that_it_draws_best() {
        use ImageProtocol::*;
        for (term, name, attributes, images, has_emoji) in [
            ("xterm-kitty", "kitty(0.26.5)", "62;", Some(Kitty), true),
            ("xterm-256color", "Konsole 24.08.1", "62;1;4", Some(Kitty), true),
            ("xterm-256color", "WezTerm 20240203", "65;4;6;18;22", Some(Iterm2), true),
            ("xterm-256color", "xterm.js(5.6.0)", "62;4;9;22", Some(Iterm2), true),
            ("xterm-256color", "xterm.js(5.6.0)", "1;2", None, true),
            ("xterm", "XTerm(379)", "63;1;2;4;6", Some(Sixel), false),
            ("xterm", "XTerm(379)", "64;1;2;6;14", None, false),
            ("xterm-256color", "VTE(7600)", "65;1;9", None, true),
            ("xterm-256color", "tmux 3.4", "1;2;4", None, true),
            ("screen-256color", "kitty(0.26.5)", "1;2;4", None, true),
        ] {
            let answers = format!(
                "\x1bP>|{name}\x1b\\\x1b[1;3R\x1b[2;5R\x1b[?{attributes}c\x1b_Gi=31;OK\x1b\\"
            );
            let (probe, asked) = probe(term, (0, 0), &answers);
            assert_eq!((probe.images, probe.has_emoji), (images, has_emoji), "{name} as {term}");
            assert_eq!(asked.contains("\x1b_G"), images == Some(Kitty), "{name} as {term}");
        }
    }

    #[test]
    fn a_terminal_that_gives_no_name_is_known_by_its_version() {
        assert!(
            probe("xterm-256color", (0, 0), "\x1b[>65;7006;1c\x1b[?65;1;9c").0.has_slanted_blocks()
        );
        let vs_code = probe("xterm-256color", (0, 0), "\x1b[>0;276;0c\x1b[?62;4;9;22c").0;
        assert_eq!(vs_code.images, Some(ImageProtocol::Iterm2));
        let (konsole, asked) = probe("xterm-256color", (0, 0), "\x1b[>1;115;0c\x1b[?62;1;4c");
        assert!(konsole.images.is_none() && asked.contains("\x1b_G"));
    }

    #[test]
    fn the_cell_size_is_the_terminal_s_answer_or_else_a_believable_one_from_the_pty() {
        for (pixels, answers, cell) in [
            ((724, 436), "", CellSize::new(9, 18)),
            ((724, 436), "\x1b[6;36;18t", CellSize::new(18, 36)),
            // With a border, and nearly a row to spare.
            ((730, 577), "\x1bP>|XTerm(379)\x1b\\", CellSize::new(9, 23)),
            ((640, 480), "", None),
            ((0, 0), "\x1b[6;65535;65535t", None),
            ((0, 0), "\x1b[6;0;0t", None),
        ] {
            assert_eq!(probe("xterm", pixels, answers).0.cell(), cell, "{pixels:?} {answers:?}");
        }
    }
}
