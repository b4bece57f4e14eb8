//! The dialog that starts a game. Enter always accepts it as it stands.

mod fields;

use gomoku_engine::Level;
use gomoku_rules::{Move, Variant};
use ratatui::{layout::Rect, style::Style};

use self::fields::Field;
use super::Answer;
use crate::{
    i18n::t,
    protocol::{Command, Name, Opponent, Preset, Refusal, RoomName, Settings},
    terminal::Key,
    ui::{
        canvas::{Canvas, Target, take_bottom, take_right, take_top},
        intent::{Context, Intent},
        widgets::{LineEditor, first_visible},
    },
};

const WIDTH: u16 = 50;
const NOTE_ROWS: u16 = 4;

#[derive(Clone, PartialEq, Eq)]
pub enum Purpose {
    NewRoom,
    Computer,
    SameKeyboard,
    QuickMatch,
    Challenge(Name),
    /// Against the computer, from the position after these moves.
    PlayFromPosition(Variant, Vec<Move>),
}

#[derive(Clone)]
pub struct SetupForm {
    purpose: Purpose,
    name: LineEditor,
    settings: Settings,
    details: bool,
    focus: usize,
}

impl SetupForm {
    pub fn new(purpose: Purpose) -> SetupForm {
        let opponent = match purpose {
            Purpose::Computer | Purpose::PlayFromPosition(..) => Opponent::Computer(Level::MIN),
            Purpose::SameKeyboard => Opponent::SameKeyboard,
            _ => Opponent::Person,
        };
        let settings = Settings { opponent, ..Settings::default() };
        let mut form = SetupForm {
            purpose,
            name: LineEditor::new(RoomName::MAX_CHARS),
            settings,
            details: false,
            focus: 0,
        };
        form.apply(Preset::Casual);
        if let Purpose::PlayFromPosition(variant, _) = form.purpose {
            form.settings.variant = variant;
        }
        form
    }

    pub fn select(&mut self, row: usize) {
        self.focus = row.min(self.fields().len() - 1);
    }

    /// Text can only be meant for the name.
    pub fn paste(&mut self, text: &str) {
        if let Some(row) = self.fields().iter().position(|&field| field == Field::Name) {
            self.focus = row;
            self.name.insert(text);
        }
    }

    pub fn key(&mut self, key: Key, cx: Context<'_>) -> Answer {
        match (self.fields()[self.focus], key) {
            (_, Key::Enter) => {
                return match self.command() {
                    Ok(command) => Answer::Done(Intent::Send(command)),
                    Err(refusal) => Answer::Pending(Intent::Error(cx.locale.refusal(&refusal))),
                };
            }
            (_, Key::Up | Key::BackTab) => self.select(self.focus.saturating_sub(1)),
            (_, Key::Down | Key::Tab) => self.select(self.focus + 1),
            (Field::Name, _) => self.name.key(key),
            (field, Key::Left) => self.change(field, -1),
            (field, Key::Right | Key::Char(' ')) => self.change(field, 1),
            (_, Key::Char(typed)) if self.purpose == Purpose::NewRoom => {
                self.paste(&typed.to_string())
            }
            (_, Key::Char('q')) => return Answer::CLOSED,
            (_, Key::Char(digit @ '1'..='9')) => {
                if let Opponent::Computer(level) = &mut self.settings.opponent {
                    *level = Level::new(digit as u8 - b'0').unwrap_or(*level);
                }
            }
            _ => {}
        }
        Answer::CHANGED
    }

    fn command(&self) -> Result<Command, Refusal> {
        let settings = self.settings;
        Ok(match &self.purpose {
            Purpose::QuickMatch => Command::QuickMatch(settings),
            Purpose::PlayFromPosition(_, moves) => {
                Command::PlayFromPosition { settings, moves: moves.clone() }
            }
            Purpose::Challenge(opponent) => {
                Command::Challenge { opponent: opponent.clone(), settings }
            }
            _ => Command::Create { name: RoomName::new(self.name.text())?, settings },
        })
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        let (locale, fields) = (cx.locale, self.fields());
        let (title, button) = match &self.purpose {
            Purpose::NewRoom => (t!(locale, "form-new"), "form-create"),
            Purpose::Computer | Purpose::PlayFromPosition(..) => {
                (t!(locale, "form-computer"), "form-play")
            }
            Purpose::SameKeyboard => (t!(locale, "lobby-keyboard"), "form-play"),
            Purpose::QuickMatch => (t!(locale, "form-quick"), "form-find"),
            Purpose::Challenge(name) => {
                (t!(locale, "form-challenge", name = name.as_str()), "form-send")
            }
        };
        let mut area = canvas.window(cx.body, &title, WIDTH, fields.len() as u16 + NOTE_ROWS + 2);
        let button = format!("  {} (Enter)  ", t!(locale, button));
        let spot = take_right(&mut take_bottom(&mut area, 1), canvas.width(&button));
        canvas.put(spot, &button, canvas.theme.selected);
        canvas.target(spot, Target::Key(Key::Enter));

        let first = first_visible(self.focus, fields.len(), area.height.into());
        for (index, &field) in fields.iter().enumerate().skip(first) {
            self.draw_field(canvas, take_top(&mut area, 1), index, field, cx);
        }
        take_top(&mut area, 1);
        let area = canvas.paragraph(area, &locale.settings(&self.settings), Style::new().bold());
        if !self.settings.between_people() && cx.me.practice.is_some() {
            canvas.paragraph(area, &t!(locale, "form-replaces"), canvas.theme.bad);
        } else {
            canvas.paragraph(area, &self.explanation(locale), canvas.theme.faint);
        }
    }

    fn draw_field(
        &self,
        canvas: &mut Canvas<'_>,
        row: Rect,
        index: usize,
        field: Field,
        cx: Context<'_>,
    ) {
        let (label, value) = self.describe(field, cx.locale);
        let (label, focused) = (t!(cx.locale, label), index == self.focus);
        if field != Field::Name {
            return canvas.field(row, index, focused, &label, &value);
        }
        let (row, _) = canvas.label(row, index, focused, &label);
        if self.name.text().is_empty() {
            canvas.put(
                row,
                &t!(cx.locale, "room-of", host = cx.me.name.as_str()),
                canvas.theme.faint,
            );
        }
        self.name.draw(canvas, row, focused);
    }
}
