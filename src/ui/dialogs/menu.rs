use ratatui::{layout::Rect, style::Style};

use super::Answer;
use crate::{
    terminal::Key,
    ui::{
        canvas::{Canvas, Target, take_top},
        intent::Intent,
        widgets::first_visible,
    },
};

const WIDTH: u16 = 34;

/// A question, or a list of things to do.
#[derive(Clone)]
pub struct Menu {
    title: String,
    body: String,
    items: Vec<Item>,
    selected: usize,
    width: u16,
    opened_by: Option<char>,
}

#[derive(Clone)]
struct Item {
    label: String,
    shortcut: Option<char>,
    intent: Intent,
}

impl Menu {
    pub fn new(title: String, body: String) -> Menu {
        Menu { title, body, items: Vec::new(), selected: 0, width: WIDTH, opened_by: None }
    }

    pub fn item(mut self, label: String, intent: Intent) -> Menu {
        self.items.push(Item { label, shortcut: None, intent });
        self
    }

    pub fn shortcut(mut self, shortcut: char, label: String, intent: Intent) -> Menu {
        self.items.push(Item { label, shortcut: Some(shortcut), intent });
        self
    }

    pub fn wide(self, width: u16) -> Menu {
        Menu { width, ..self }
    }

    pub fn selecting(mut self, row: usize) -> Menu {
        self.select(row);
        self
    }

    /// Further letters show that the key was the start of something typed.
    pub fn opened_by(self, key: char) -> Menu {
        Menu { opened_by: Some(key), ..self }
    }

    pub fn select(&mut self, row: usize) {
        self.selected = row.min(self.items.len().saturating_sub(1));
    }

    pub fn key(&mut self, key: Key) -> Answer {
        let chosen = match key {
            Key::Up | Key::Left | Key::BackTab => {
                self.select(self.selected.saturating_sub(1));
                None
            }
            Key::Down | Key::Right | Key::Tab => {
                self.select(self.selected + 1);
                None
            }
            Key::Enter => self.items.get(self.selected),
            Key::Char('q') => return Answer::CLOSED,
            Key::Char(typed) => {
                let item = self
                    .items
                    .iter()
                    .find(|item| item.shortcut == Some(typed.to_ascii_lowercase()));
                if let (None, Some(first)) = (item, self.opened_by) {
                    return Answer::Typing(String::from_iter([first, typed]));
                }
                item
            }
            _ => None,
        };
        chosen.map_or(Answer::CHANGED, |item| Answer::Done(item.intent.clone()))
    }

    /// For a reader with no screen: the question, and each answer after its number.
    pub fn read_out(&self) -> Vec<String> {
        let items =
            self.items.iter().zip(1..).map(|(item, number)| format!("{number}. {}", item.label));
        [self.title.clone(), self.body.clone()].into_iter().chain(items).collect()
    }

    /// By its number, or its letter.
    pub fn answer(&self, typed: &str) -> Option<Intent> {
        let letter = match typed {
            "yes" | "no" => typed.chars().next(),
            _ => typed.parse().ok(),
        };
        let mut items = self.items.iter().zip(1..);
        let chosen = items.find(|(item, number)| {
            typed.parse() == Ok(*number) || letter.is_some() && item.shortcut == letter
        });
        chosen.map(|(item, _)| item.intent.clone())
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, within: Rect) {
        let body_rows = match canvas
            .theme
            .glyphs
            .wrap(&self.body, self.width.min(within.width.saturating_sub(4)), 0)
            .len() as u16
        {
            0 => 0,
            rows => rows + 1,
        };
        let mut area =
            canvas.window(within, &self.title, self.width, body_rows + self.items.len() as u16);
        let body_rows = body_rows.min(area.height.saturating_sub(2));
        canvas.paragraph(take_top(&mut area, body_rows), &self.body, Style::new());
        let first = first_visible(self.selected, self.items.len(), area.height.into());
        for (index, item) in self.items.iter().enumerate().skip(first) {
            let row = take_top(&mut area, 1);

            canvas.target(row, Target::Row(index, Some(Key::Enter)));
            let shortcut = item.shortcut.map(|shortcut| format!("{shortcut} ")).unwrap_or_default();
            let rest = canvas.put_right(row, &shortcut, canvas.theme.faint);
            canvas.choice(row, rest, &item.label, index == self.selected);
        }
    }
}
