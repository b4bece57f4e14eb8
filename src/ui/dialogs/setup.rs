//! The dialog that starts a game. Enter always accepts it as it stands.

use gomoku_engine::Level;
use ratatui::style::Style;

use super::Answer;
use crate::{
    protocol::{ColorChoice, Command, Opponent, RoomName, Settings},
    ui::{
        canvas::{Canvas, Target, take_bottom, take_left, take_right, take_top},
        input::Key,
        intent::{Intent, Viewer},
        text,
        widgets::LineEditor,
    },
    words::{Words, t},
};

const WIDTH: u16 = 46;
const LABEL_COLUMNS: u16 = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    NewRoom,
    Computer,
    QuickMatch,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Name,
    Level,
    Color,
}

#[derive(Clone)]
pub struct SetupForm {
    purpose: Purpose,
    name: LineEditor,
    level: Level,
    color: ColorChoice,
    focus: usize,
}

fn cycle<T: Copy + PartialEq>(options: impl IntoIterator<Item = T>, value: &mut T, step: isize) {
    let options: Vec<T> = options.into_iter().collect();
    let at = options.iter().position(|option| option == value).unwrap_or(0);
    *value = options[(at as isize + step).rem_euclid(options.len() as isize) as usize];
}

impl SetupForm {
    pub fn new(purpose: Purpose) -> SetupForm {
        let name = LineEditor::new(RoomName::MAX_CHARS);
        SetupForm { purpose, name, level: Level::MIN, color: ColorChoice::Black, focus: 0 }
    }

    fn fields(&self) -> &'static [Field] {
        match self.purpose {
            Purpose::NewRoom => &[Field::Name, Field::Color],
            Purpose::Computer => &[Field::Level, Field::Color],
            Purpose::QuickMatch => &[],
        }
    }

    fn focused(&self) -> Option<Field> {
        self.fields().get(self.focus).copied()
    }

    pub fn select(&mut self, row: usize) {
        self.focus = row.min(self.fields().len().saturating_sub(1));
    }

    pub fn paste(&mut self, text: &str) {
        if self.focused() == Some(Field::Name) {
            self.name.insert(text);
        }
    }

    pub fn key(&mut self, key: Key, viewer: Viewer<'_>) -> Answer {
        match (self.focused(), key) {
            (_, Key::Enter) => {
                return match self.command() {
                    Ok(command) => Answer::Done(Intent::Send(command)),
                    Err(refusal) => {
                        Answer::Pending(Intent::Complain(viewer.words.refusal(&refusal)))
                    }
                };
            }
            (_, Key::Up | Key::BackTab) => self.select(self.focus.saturating_sub(1)),
            (_, Key::Down | Key::Tab) => self.select(self.focus + 1),
            (Some(Field::Name), _) => self.name.key(key),
            (_, Key::Char('q')) => return Answer::CLOSED,
            (Some(field), Key::Left) => self.change(field, -1),
            (Some(field), Key::Right | Key::Char(' ')) => self.change(field, 1),
            (_, Key::Char(digit @ '1'..='9')) => {
                self.level = Level::new(digit as u8 - b'0').unwrap_or(self.level)
            }
            _ => {}
        }
        Answer::CHANGED
    }

    fn change(&mut self, field: Field, step: isize) {
        match field {
            Field::Name => {}
            Field::Level => cycle(Level::all(), &mut self.level, step),
            Field::Color => cycle(
                [ColorChoice::Black, ColorChoice::White, ColorChoice::Random],
                &mut self.color,
                step,
            ),
        }
    }

    fn command(&self) -> Result<Command, crate::protocol::Refusal> {
        let settings = Settings { color: self.color, ..Settings::default() };
        Ok(match self.purpose {
            Purpose::NewRoom => {
                Command::Create { name: RoomName::new(self.name.text())?, settings }
            }
            Purpose::Computer => Command::Create {
                name: None,
                settings: Settings { opponent: Opponent::Computer(self.level), ..settings },
            },
            Purpose::QuickMatch => Command::QuickMatch(settings),
        })
    }

    fn describe(&self, field: Field, words: Words) -> (String, String) {
        match field {
            Field::Name => (t!(words, "field-name"), String::new()),
            Field::Level => {
                (t!(words, "field-level"), t!(words, "value-level", level = self.level.number()))
            }
            Field::Color => {
                let value = match self.color {
                    ColorChoice::Black => t!(words, "value-black"),
                    ColorChoice::White => t!(words, "color-white"),
                    ColorChoice::Random => t!(words, "color-random"),
                };
                (t!(words, "field-color"), value)
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, viewer: Viewer<'_>) {
        let words = viewer.words;
        let (title, button, note) = match self.purpose {
            Purpose::NewRoom => ("form-new", "form-create", None),
            Purpose::Computer => {
                ("form-computer", "form-play", viewer.me.practice.map(|_| "form-replaces"))
            }
            Purpose::QuickMatch => ("form-quick", "form-find", Some("form-quick-note")),
        };
        let note = note.map(|key| t!(words, key)).unwrap_or_default();
        let note_rows = text::wrap(&note, WIDTH, 0).len() as u16;
        let mut area = canvas.window(
            viewer.body,
            &t!(words, title),
            WIDTH,
            self.fields().len() as u16 + note_rows + 3,
        );
        take_top(&mut area, 1);
        let button = format!("  {} (Enter)  ", t!(words, button));
        let spot = take_right(&mut take_bottom(&mut area, 1), text::width(&button));
        canvas.put(spot, &button, canvas.theme.selected);
        canvas.target(spot, Target::Key(Key::Enter));

        for (index, &field) in self.fields().iter().enumerate() {
            let mut row = take_top(&mut area, 1);
            let (label, value) = self.describe(field, words);
            let focused = index == self.focus;
            let (mark, style) =
                if focused { ("▸", canvas.theme.accent) } else { (" ", Style::new()) };
            canvas.target(row, Target::Row(index, None));
            canvas.put(take_left(&mut row, LABEL_COLUMNS), &format!("{mark} {label}"), style);
            if field == Field::Name {
                if self.name.text().is_empty() {
                    canvas.put(
                        row,
                        &t!(words, "room-of", host = viewer.me.name.as_str()),
                        canvas.theme.faint,
                    );
                }
                self.name.draw(canvas, row, focused);
            } else {
                canvas.target(row, Target::Row(index, Some(Key::Right)));
                canvas.target(
                    ratatui::layout::Rect { width: 2, ..row },
                    Target::Row(index, Some(Key::Left)),
                );
                canvas.put(row, &format!("‹ {value} ›"), style);
            }
        }
        canvas.paragraph(area, &note, canvas.theme.faint);
    }
}
