//! The terminal's modes: set on the way in, changed with the settings, and put back on the way out.

use std::io::Write;

use super::abilities::Abilities;
use crate::{
    i18n::{Locale, t},
    protocol::Language,
};

/// The other screen, no cursor, no wrapping, and marked pastes.
const SET_UP: &[u8] = b"\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
/// Clears as well, for a terminal with only one screen.
const RESTORE: &[u8] = b"\x1b[?2004l\x1b[?7h\x1b[0m\x1b[2J\x1b[H\x1b[?25h\x1b[?1049l";
/// Clicks, but never motion, which would flood the shell if the link dropped.
const MOUSE_ON: &[u8] = b"\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &[u8] = b"\x1b[?1006l\x1b[?1000l";
const SAVE_TITLE: &[u8] = b"\x1b[22;0t";
/// Empties it first, for a terminal that saved none.
const RESTORE_TITLE: &[u8] = b"\x1b]2;\x1b\\\x1b[23;0t";
/// Draws two characters of ambiguous width, and asks where that leaves the cursor.
const PROBE: &str = "\x1b[H●─\x1b[6n";
const COLUMN_IF_NARROW: u16 = 2;

/// For when nothing is known of what was set.
pub fn restore_terminal() -> String {
    String::from_utf8_lossy(&[MOUSE_OFF, RESTORE].concat()).into_owned()
}

pub struct Modes {
    has_title: bool,
    title: Option<(&'static str, Language)>,
    mouse: bool,
    probing: bool,
}

impl Modes {
    pub fn set_up(abilities: Abilities, may_probe: bool, out: &mut Vec<u8>) -> Modes {
        let probing = may_probe && (!abilities.ascii || abilities.utf8);
        out.extend_from_slice(SET_UP);
        out.extend_from_slice(if abilities.has_title { SAVE_TITLE } else { b"" });
        out.extend_from_slice(if probing { PROBE.as_bytes() } else { b"" });
        Modes { has_title: abilities.has_title, title: None, mouse: false, probing }
    }

    /// Whether ambiguous characters are wide, if this report answers the probe. Shift-F3 looks
    /// like a report too.
    pub fn hear_cursor(&mut self, column: u16) -> Option<bool> {
        std::mem::take(&mut self.probing).then_some(column > COLUMN_IF_NARROW)
    }

    /// The title is a message's key, so it can hold no user's text.
    pub fn update(
        &mut self,
        mouse: bool,
        (title, locale): (&'static str, Locale),
        out: &mut Vec<u8>,
    ) {
        if std::mem::replace(&mut self.mouse, mouse) != mouse {
            out.extend_from_slice(if mouse { MOUSE_ON } else { MOUSE_OFF });
        }
        if self.has_title
            && self.title.replace((title, locale.language)) != Some((title, locale.language))
        {
            write!(out, "\x1b]2;{}\x1b\\", t!(locale, title)).ok();
        }
    }

    pub fn restore(&self) -> Vec<u8> {
        [MOUSE_OFF, if self.has_title { RESTORE_TITLE } else { b"" }, RESTORE].concat()
    }
}
