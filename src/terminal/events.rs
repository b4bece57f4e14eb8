//! Events of the two terminal libraries as [`Input`].

use ratatui::layout::Position;

use super::input::{Input, Key, window_size};

/// The libraries name these things alike, but share no types.
macro_rules! translate {
    ($library:ident, $modifiers:ident, $escape:ident, $event:expr) => {{
        use $library::event::{
            Event, KeyCode, KeyEventKind, MouseButton, MouseEventKind, $modifiers as Modifiers,
        };
        match $event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                Some(Input::Key(match key.code {
                    KeyCode::Char('h') if key.modifiers.contains(Modifiers::CONTROL) => {
                        Key::Backspace
                    }
                    KeyCode::Char('j') if key.modifiers.contains(Modifiers::CONTROL) => Key::Enter,
                    KeyCode::Char(typed) if key.modifiers.contains(Modifiers::CONTROL) => {
                        Key::Ctrl(typed)
                    }
                    KeyCode::Char(typed) if key.modifiers.contains(Modifiers::ALT) => {
                        Key::Alt(typed)
                    }
                    KeyCode::Char(typed) => Key::Char(typed),
                    KeyCode::Enter => Key::Enter,
                    KeyCode::$escape => Key::Esc,
                    KeyCode::Tab => Key::Tab,
                    KeyCode::BackTab => Key::BackTab,
                    KeyCode::Backspace => Key::Backspace,
                    KeyCode::Delete => Key::Delete,
                    KeyCode::Up => Key::Up,
                    KeyCode::Down => Key::Down,
                    KeyCode::Left => Key::Left,
                    KeyCode::Right => Key::Right,
                    KeyCode::Home => Key::Home,
                    KeyCode::End => Key::End,
                    KeyCode::PageUp => Key::PageUp,
                    KeyCode::PageDown => Key::PageDown,
                    _ => return None,
                }))
            }
            Event::Mouse(mouse) => {
                let at = Position::new(mouse.column, mouse.row);
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(at)),
                    MouseEventKind::ScrollUp => Some(Input::Wheel(at, -1)),
                    MouseEventKind::ScrollDown => Some(Input::Wheel(at, 1)),
                    _ => None,
                }
            }
            Event::Paste(text) => Some(Input::Paste(text)),
            _ => None,
        }
    }};
}

impl Input {
    pub(super) fn from_termina(event: termina::Event) -> Option<Input> {
        use termina::escape::csi::{Csi, Cursor};
        if let termina::Event::Csi(Csi::Cursor(Cursor::ActivePositionReport { col, .. })) = event {
            return Some(Input::CursorAt(col.get() - 1));
        }
        translate!(termina, Modifiers, Escape, event)
    }

    pub fn from_crossterm(event: crossterm::event::Event) -> Option<Input> {
        if let crossterm::event::Event::Resize(columns, rows) = event {
            return Some(Input::Resize(window_size(columns.into(), rows.into())));
        }
        translate!(crossterm, KeyModifiers, Esc, event)
    }
}
