//! What one whole character or escape sequence means.

use ratatui::layout::Position;
use termina::{
    Event,
    escape::csi::{Csi, Cursor},
    event::{KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEventKind},
};

use super::{
    input::{Input, Key},
    sequence::ESC,
};

pub fn parse(sequence: &[u8]) -> Option<Input> {
    let key = match sequence {
        // The keypad in its application mode, and the Ctrl-arrows of rxvt and old terminals.
        [ESC, b'O', b'M'] => Key::Enter,
        [ESC, b'O', key @ b'j'..=b'y'] => Key::Char(char::from(key - b'j' + b'*')),
        [ESC, b'O', b'd'] | [ESC, b'O', .., b'5', b'D'] => Key::WordLeft,
        [ESC, b'O', b'c'] | [ESC, b'O', .., b'5', b'C'] => Key::WordRight,
        // A click beyond the last column or row that an old mouse report can name.
        [ESC, b'[', b'M', _, 0, _] | [ESC, b'[', b'M', _, _, 0] => return None,
        [ESC, b']' | b'P' | b'_' | b'^' | b'X', ..] => return None,
        _ => {
            let mut parser = termina::Parser::default();
            parser.parse(sequence, false);
            return from_event(parser.pop()?);
        }
    };
    Some(Input::Key(key))
}

fn from_event(event: Event) -> Option<Input> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => from_key(key),
        Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(at)),
                MouseEventKind::ScrollUp => Some(Input::Wheel(at, -1)),
                MouseEventKind::ScrollDown => Some(Input::Wheel(at, 1)),
                _ => None,
            }
        }
        Event::Csi(Csi::Cursor(Cursor::ActivePositionReport { col, .. })) => {
            Some(Input::CursorAt(col.get() - 1))
        }
        _ => None,
    }
}

fn from_key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Input> {
    let by_word = modifiers.intersects(Modifiers::CONTROL | Modifiers::ALT);
    Some(Input::Key(match code {
        KeyCode::Char(typed) if modifiers.contains(Modifiers::CONTROL) => match typed {
            'h' => Key::Backspace,
            'j' => Key::Enter,
            ' ' => return None,
            _ => Key::Ctrl(typed),
        },
        KeyCode::Char(typed) if modifiers.contains(Modifiers::ALT) => {
            return Some(Input::Alt(Key::Char(typed)));
        }
        KeyCode::Char(typed) => Key::Char(typed),
        KeyCode::Left if by_word => Key::WordLeft,
        KeyCode::Right if by_word => Key::WordRight,
        KeyCode::Backspace if by_word => Key::WordBackspace,
        KeyCode::Delete if by_word => Key::WordDelete,
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Esc,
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
