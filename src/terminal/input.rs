//! What a person does at a terminal.

use ratatui::layout::Position;

use super::{probe::Report, window::Window};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// Also what Esc and a quickly following key look like.
    Alt(Key),
    Click(Position),
    /// Up is negative.
    Wheel(Position, i8),
    Paste(String),
    Resize(Window),
    Report(Report),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    WordLeft,
    WordRight,
    WordBackspace,
    WordDelete,
}

impl Input {
    /// A key that came straight after an ESC.
    pub(super) fn with_alt(key: Key) -> Input {
        match key {
            Key::Backspace => Input::Key(Key::WordBackspace),
            Key::Ctrl('c') => Input::Key(key),
            _ => Input::Alt(key),
        }
    }
}

impl Key {
    /// What it does with Alt in a line of text.
    pub fn by_word(self) -> Option<Key> {
        match self {
            Key::Char('b') | Key::Left => Some(Key::WordLeft),
            Key::Char('f') | Key::Right => Some(Key::WordRight),
            Key::Char('d') | Key::Delete => Some(Key::WordDelete),
            _ => None,
        }
    }
}

pub trait InputSource {
    /// `None` when the terminal has gone. Must be safe to cancel.
    fn next(&mut self) -> impl Future<Output = Option<Input>> + Send;
}
