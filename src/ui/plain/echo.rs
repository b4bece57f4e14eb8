use crate::{
    protocol::ChatText,
    terminal::{Glyphs, Key},
    ui::widgets::LineEditor,
};

const LINE_CHARS: usize = ChatText::MAX_CHARS + 10;

/// Who shows what is typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Echo {
    /// The terminal is raw.
    Ours,
    /// The terminal edits lines itself, and sends them whole.
    Theirs,
}

/// The line being typed, and the output that has to get around it.
pub struct LineTerminal {
    echo: Echo,
    typed: LineEditor,
    pub out: String,
}

impl LineTerminal {
    pub fn new(echo: Echo) -> LineTerminal {
        LineTerminal { echo, typed: LineEditor::new(LINE_CHARS), out: String::new() }
    }

    fn echo(&mut self, text: &str) {
        self.out += if self.echo == Echo::Ours { text } else { "" };
    }

    pub fn print(&mut self, lines: Vec<String>) {
        if lines.is_empty() {
            return;
        }
        let half_typed = self.typed.text().to_owned();
        self.echo(if half_typed.is_empty() { "" } else { "\r\n" });
        for line in lines.iter().flat_map(|text| text.lines()) {
            self.out += line;
            self.out += if self.echo == Echo::Ours { "\r\n" } else { "\n" };
        }
        self.echo(&half_typed);
    }

    /// Returns the line, once it is entered.
    pub fn key(&mut self, key: Key, glyphs: Glyphs) -> Option<String> {
        let before = self.typed.text().to_owned();
        match key {
            Key::Enter => {
                self.echo("\r\n");
                return Some(self.typed.take());
            }
            Key::Char(_) | Key::Backspace | Key::WordBackspace | Key::Ctrl('u' | 'w') => {
                self.typed.key(key)
            }
            _ => {}
        }
        let after = self.typed.text().to_owned();
        match (after.strip_prefix(&before), before.strip_prefix(&after)) {
            (Some(added), _) => self.echo(added),
            (_, removed) => {
                self.echo(&"\x08 \x08".repeat(glyphs.width(removed.unwrap_or("")).into()))
            }
        }
        None
    }
}
