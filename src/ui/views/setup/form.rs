//! The form's keys and drawing. Enter always accepts it as it stands.

use gomoku_engine::Level;
use ratatui::style::Style;

use super::fields::{Field, SetupForm, SetupKind};
use crate::{
    i18n::t,
    protocol::{Command, Name, Opponent, Refusal, RoomName, Settings},
    terminal::Key,
    ui::{
        canvas::{Canvas, Target, take_bottom, take_right, take_top},
        views::view::{Context, Effect, Layer, View},
        widgets::{Hint, visible_rows},
    },
};

const WIDTH: u16 = 50;
const NOTE_ROWS: u16 = 4;

impl SetupForm {
    /// Text can only be meant for the name.
    fn type_name(&mut self, text: &str) {
        if let Some(row) = self.fields().iter().position(|field| field.is_text()) {
            self.focus = row;
            self.name.insert(text);
        }
    }

    fn command(&self) -> Result<Command, Refusal> {
        let (settings, start, typed) = (self.settings, self.start.clone(), self.name.text().trim());
        Ok(match &self.kind {
            SetupKind::Tournament => Command::CreateTournament(
                Box::new(self.tournament.terms(RoomName::new(typed)?, settings)),
                Vec::new(),
            ),
            SetupKind::QuickMatch => Command::QuickMatch(settings),
            SetupKind::Challenge(opponent) => {
                Command::Challenge { opponent: opponent.clone(), settings, start }
            }
            SetupKind::FromPosition if settings.between_people() && !typed.is_empty() => {
                Command::Challenge {
                    opponent: Name::new(typed).map_err(|_| Refusal::NoSuchPlayer)?,
                    settings,
                    start,
                }
            }
            SetupKind::FromPosition => Command::Create {
                name: None,
                settings: Settings { private: settings.between_people(), ..settings },
                start,
            },
            _ => Command::Create { name: RoomName::new(typed)?, settings, start },
        })
    }
}

impl View for SetupForm {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        let (locale, fields) = (cx.locale, self.fields());
        let (title, button) = match &self.kind {
            SetupKind::NewRoom if self.settings.private => {
                (t!(locale, "home-friend"), "form-create")
            }
            SetupKind::NewRoom => (t!(locale, "form-new"), "form-create"),
            SetupKind::FromPosition => (t!(locale, "form-position"), "form-play"),
            SetupKind::Computer => (t!(locale, "form-computer"), "form-play"),
            SetupKind::SameKeyboard => (t!(locale, "home-same_keyboard"), "form-play"),
            SetupKind::Tournament => (t!(locale, "form-tournament"), "form-create"),
            SetupKind::QuickMatch => (t!(locale, "form-quick"), "form-find"),
            SetupKind::Challenge(name) => {
                (t!(locale, "form-challenge", name = name.as_str()), "form-send")
            }
        };
        let mut area = canvas.window(cx.body, &title, WIDTH, fields.len() as u16 + NOTE_ROWS + 2);
        let button = format!("  {} (Enter)  ", t!(locale, button));
        let spot = take_right(&mut take_bottom(&mut area, 1), canvas.width(&button));
        canvas.put(spot, &button, canvas.theme.selected);
        canvas.target(spot, Target::Key(Key::Enter));

        for (index, &field, row) in visible_rows(&fields, self.focus, area) {
            let (label, focused) = (t!(locale, field.label()), index == self.focus);
            if !field.is_text() {
                canvas.field(row, index, focused, &label, &self.value(field, locale));
                continue;
            }
            let (row, _) = canvas.label(row, index, focused, &label);
            if self.name.text().is_empty() {
                let usual = match field {
                    Field::Friend => "value-any-friend",
                    _ if self.kind == SetupKind::Tournament => "value-no-name",
                    _ => "room-of",
                };
                let usual = t!(locale, usual, host = cx.me().name.as_str());
                canvas.put(row, &usual, cx.theme.faint);
            }
            self.name.draw(canvas, row, focused);
        }
        take_top(&mut area, fields.len() as u16 + 1);
        let area = canvas.paragraph(area, &locale.settings(&self.settings), Style::new().bold());
        let has_ended = cx
            .client
            .room()
            .is_some_and(|room| cx.me().practice == Some(room.id) && !room.is_live());
        if !self.settings.between_people() && cx.me().practice.is_some() && !has_ended {
            canvas.paragraph(area, &t!(locale, "form-replaces"), canvas.theme.bad);
        } else {
            canvas.paragraph(area, &self.explanation(locale), canvas.theme.faint);
        }
    }

    fn hints(&self, _: Context<'_>) -> Vec<Hint> {
        vec![
            Hint::key(Key::Enter, "key-start"),
            Hint::arrows("↑↓", "key-pick"),
            Hint::arrows("←→", "key-change"),
        ]
    }

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        match (self.fields()[self.focus], key) {
            (_, Key::Enter) => {
                return self.command().map_or_else(Effect::from, |it| Effect::Close(it.into()));
            }
            (_, Key::Up | Key::BackTab) => self.select(self.focus.saturating_sub(1), cx),
            (_, Key::Down | Key::Tab) => self.select(self.focus + 1, cx),
            (field, _) if field.is_text() => self.name.key(key),
            (field, Key::Left) => self.change(field, -1),
            (field, Key::Right | Key::Char(' ')) => self.change(field, 1),
            (_, Key::Char(typed))
                if matches!(self.kind, SetupKind::NewRoom | SetupKind::Tournament) =>
            {
                self.type_name(&typed.to_string())
            }
            (_, Key::Char('q')) => return Effect::CLOSE,
            (_, Key::Char(digit @ '0'..='9')) => {
                if let Opponent::Computer(level) = &mut self.settings.opponent {
                    // As on the keyboard, 0 comes after 9.
                    let number = if digit == '0' { 10 } else { digit as u8 - b'0' };
                    *level = Level::new(number).unwrap_or(*level);
                }
            }
            _ => {}
        }
        Effect::Redraw
    }

    fn select(&mut self, row: usize, _: Context<'_>) {
        self.focus = row.min(self.fields().len() - 1);
    }

    fn uses_char(&self, typed: char) -> bool {
        match self.kind {
            SetupKind::NewRoom | SetupKind::Tournament => {
                typed.is_alphanumeric() || self.fields()[self.focus] == Field::Name
            }
            _ => typed.is_ascii_digit() || self.fields()[self.focus].is_text(),
        }
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn on_paste(&mut self, text: &str, _: Context<'_>) -> Effect {
        self.type_name(text);
        Effect::Redraw
    }
}
