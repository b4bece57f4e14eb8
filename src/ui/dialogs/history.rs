use gomoku_rules::Color;
use ratatui::style::Style;

use super::Answer;
use crate::{
    i18n::t,
    protocol::{GameFilter, GamePage, PageCursor, Query, QueryResult},
    terminal::Key,
    ui::{
        canvas::{Canvas, Target, take_bottom, take_right},
        intent::{Context, Intent},
        widgets::{Hint, first_visible},
    },
};

const WIDTH: u16 = 76;
const ROWS: u16 = 16;
/// Below this width only the players and the result show.
const WIDE: u16 = 60;
const MAX_PAGES: usize = 1000;

/// Finished games, a page at a time.
#[derive(Clone)]
pub struct History {
    page: GamePage,
    /// Where each page after the first began, up to this one.
    trail: Vec<PageCursor>,
    selected: usize,
}

impl History {
    pub fn new(page: GamePage) -> History {
        History { page, trail: Vec::new(), selected: 0 }
    }

    /// Gives back what it was not waiting for.
    pub fn receive(&mut self, found: QueryResult) -> Option<QueryResult> {
        match found {
            QueryResult::Games(page) if page.of == self.page.of => {
                (self.page, self.selected) = (page, 0)
            }
            other => return Some(other),
        }
        None
    }

    pub fn select(&mut self, row: usize) {
        self.selected = row.min(self.page.games.len().saturating_sub(1));
    }

    pub fn key(&mut self, key: Key) -> Answer {
        let look_up = |query| Answer::Pending(Intent::LookUp(query));
        match (key, self.page.games.get(self.selected)) {
            (Key::Up, _) => self.select(self.selected.saturating_sub(1)),
            (Key::Down, _) => self.select(self.selected + 1),
            (Key::Enter, Some(game)) => return look_up(Query::Game(game.id.0)),
            (Key::Right | Key::PageDown, _)
                if self.page.older.is_some() && self.trail.len() < MAX_PAGES =>
            {
                self.trail.extend(self.page.older.take());
                return look_up(Query::Games {
                    of: self.page.of.clone(),
                    from: self.trail.last().copied(),
                });
            }
            (Key::Left | Key::PageUp, _) if self.trail.pop().is_some() => {
                return look_up(Query::Games {
                    of: self.page.of.clone(),
                    from: self.trail.last().copied(),
                });
            }
            (Key::Tab, _) => {
                let of = if self.page.of == GameFilter::Everyone {
                    GameFilter::Mine
                } else {
                    GameFilter::Everyone
                };
                return look_up(Query::Games { of, from: None });
            }
            (Key::Char('q'), _) => return Answer::CLOSED,
            _ => {}
        }
        Answer::CHANGED
    }

    pub fn hints() -> Vec<Hint> {
        vec![
            Hint::key(Key::Enter, "key-replay"),
            Hint::arrows("←→", "key-page"),
            Hint::key(Key::Tab, "key-everyone"),
        ]
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        let (locale, faint, games) = (cx.locale, canvas.theme.faint, &self.page.games);
        let title = match &self.page.of {
            GameFilter::Everyone => t!(locale, "games-everyone"),
            GameFilter::Mine => t!(locale, "games-mine"),
            GameFilter::Player(name) => t!(locale, "games-of", name = name.as_str()),
        };
        let mut area = canvas.window(cx.body, &title, WIDTH, ROWS);
        if games.is_empty() {
            canvas.paragraph(area, &t!(locale, "games-none"), faint);
        }
        canvas.pager(take_bottom(&mut area, 1), self.trail.len() + 1, self.page.older.is_some());
        let first = first_visible(self.selected, games.len(), area.height.into());
        for ((index, game), row) in games.iter().enumerate().skip(first).zip(area.rows()) {
            canvas.target(row, Target::Row(index, Some(Key::Enter)));
            let mut rest = row;
            if row.width >= WIDE {
                canvas.put_right(take_right(&mut rest, 11), &game.ended.date(), faint);
                let rated = if game.settings.rated { t!(locale, "rated") } else { String::new() };
                canvas.put_right(
                    take_right(&mut rest, 16),
                    &format!("{rated} {}", locale.rule(game.settings.variant.rule())),
                    faint,
                );
            }
            canvas.put_right(take_right(&mut rest, 4), game.score(), Style::new().bold());
            let [black, white] = Color::ALL.map(|color| locale.participant(game.player(color)));
            canvas.choice(
                row,
                rest,
                &t!(locale, "lobby-versus", one = black, other = white),
                index == self.selected,
            );
        }
    }
}
