//! What one whole character or escape sequence means.

use ratatui::layout::Position;
use termina::{
    Event,
    event::{KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEventKind},
};

use super::{
    input::{Input, Key},
    probe::{Emulator, Report},
    sequence::ESC,
    window::CellSize,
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
        [ESC, b'[', b'M', ..] => return from_event(event(sequence)?),
        [ESC, b']' | b'P' | b'_' | b'^' | b'X', ..] | [ESC, b'[', .., b'R' | b'c' | b't'] => {
            return report(str::from_utf8(&sequence[1..]).ok()?).map(Input::Report);
        }
        _ => return from_event(event(sequence)?),
    };
    Some(Input::Key(key))
}

/// `termina` starts afresh in the middle of a sequence that it does not know, and reads the rest
/// as characters. Only the sequences of kitty's keyboard protocol stand for one.
fn event(sequence: &[u8]) -> Option<Event> {
    let mut parser = termina::Parser::default();
    parser.parse(sequence, false);
    let (event, more) = (parser.pop()?, parser.pop().is_some());
    let is_character = matches!(event, Event::Key(KeyEvent { code: KeyCode::Char(_), .. }));
    let may_be_character =
        matches!(sequence, [ESC, b'[', b'0'..=b'9', .., b'u']) || sequence[0] != ESC;
    (!more && (may_be_character || !is_character)).then_some(event)
}

/// `termina` drops the parts of these that matter here.
fn report(text: &str) -> Option<Report> {
    if let Some(name) = text.strip_prefix("P>|") {
        return name.split([' ', '(', '\x1b']).next()?.parse().ok().map(Report::Name);
    }
    if text.starts_with("_Gi=31;OK") {
        return Some(Report::KittyGraphics);
    }
    let (parameters, kind) = text.strip_prefix('[')?.split_at_checked(text.len() - 2)?;
    let numbers =
        parameters.trim_start_matches(['?', '>']).split(';').filter_map(|it| it.parse().ok());
    match (kind, &numbers.collect::<Vec<u16>>()[..]) {
        ("R", &[row @ 1..=u16::MAX, column @ 1..=u16::MAX]) => {
            Some(Report::Cursor { row: row - 1, column: column - 1 })
        }
        ("t", &[6, height, width]) => {
            CellSize::new(width.into(), height.into()).map(Report::CellSize)
        }
        ("c", version) if parameters.starts_with('>') => {
            Emulator::of_version(version).map(Report::Name)
        }
        ("c", [_class, features @ ..]) if parameters.starts_with('?') => {
            Some(Report::Attributes { sixel: features.contains(&4) })
        }
        _ => None,
    }
}

fn from_event(event: Event) -> Option<Input> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => from_key(key),
        Event::FocusIn => Some(Input::Report(Report::Focus(true))),
        Event::FocusOut => Some(Input::Report(Report::Focus(false))),
        Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(at)),
                MouseEventKind::ScrollUp => Some(Input::Wheel(at, -1)),
                MouseEventKind::ScrollDown => Some(Input::Wheel(at, 1)),
                _ => None,
            }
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
