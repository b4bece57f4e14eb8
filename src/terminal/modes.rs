//! The terminal's modes: set on the way in, changed with the settings, and put back on the way out.

use std::io::Write;

use super::capabilities::Capabilities;

/// The other screen, no cursor, no wrapping, and marked pastes.
const SET_UP: &[u8] = b"\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
/// Clears as well, for a terminal with only one screen.
const RESTORE: &[u8] = b"\x1b[?2004l\x1b[?7h\x1b[0m\x1b[2J\x1b[H\x1b[?25h\x1b[?1049l";
/// Clicks, but never motion, which would flood the shell if the link dropped.
const MOUSE_ON: &[u8] = b"\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &[u8] = b"\x1b[?1006l\x1b[?1000l";
const FOCUS_REPORTS_ON: &[u8] = b"\x1b[?1004h";
const FOCUS_REPORTS_OFF: &[u8] = b"\x1b[?1004l";
const SAVE_TITLE: &[u8] = b"\x1b[22;0t";
/// Empties it first, for a terminal that saved none.
const RESTORE_TITLE: &[u8] = b"\x1b]2;\x1b\\\x1b[23;0t";

/// For when nothing is known of what was set.
pub fn restore_terminal() -> String {
    String::from_utf8_lossy(&[MOUSE_OFF, FOCUS_REPORTS_OFF, RESTORE].concat()).into_owned()
}

pub struct Modes {
    has_title: bool,
    mouse: bool,
    focus_reports: bool,
}

impl Modes {
    pub fn set_up(capabilities: &Capabilities, out: &mut Vec<u8>) -> Modes {
        out.extend_from_slice(SET_UP);
        out.extend_from_slice(if capabilities.has_title { SAVE_TITLE } else { b"" });
        Modes { has_title: capabilities.has_title, mouse: false, focus_reports: false }
    }

    pub fn set_mouse(&mut self, on: bool, out: &mut Vec<u8>) {
        if std::mem::replace(&mut self.mouse, on) != on {
            out.extend_from_slice(if on { MOUSE_ON } else { MOUSE_OFF });
        }
    }

    pub fn set_focus_reports(&mut self, on: bool, out: &mut Vec<u8>) {
        if std::mem::replace(&mut self.focus_reports, on) != on {
            out.extend_from_slice(if on { FOCUS_REPORTS_ON } else { FOCUS_REPORTS_OFF });
        }
    }

    /// The title is sent as it is, so it must hold no user's text.
    pub fn set_title(&self, title: &str, out: &mut Vec<u8>) {
        if self.has_title {
            write!(out, "\x1b]2;{title}\x1b\\").ok();
        }
    }

    pub fn restore(&self) -> Vec<u8> {
        let focus = if self.focus_reports { FOCUS_REPORTS_OFF } else { b"" };
        [MOUSE_OFF, focus, if self.has_title { RESTORE_TITLE } else { b"" }, RESTORE].concat()
    }
}
