use gomoku_rules::{ClassicOpening, Color};
use ratatui::style::Style;

use super::view::{Context, Effect, Layer, View};
use crate::{
    client::{Intent, Purpose},
    i18n::t,
    protocol::{Command, GameFilter, GamePage, PageCursor, Query},
    terminal::Key,
    ui::{
        canvas::{Canvas, Target, take_bottom, take_right},
        widgets::{Hint, visible_rows},
    },
};

const WIDTH: u16 = 76;
const ROWS: u16 = 16;
/// Below this width only the players and the result show.
const WIDE: u16 = 60;
const MAX_PAGES: usize = 1000;

/// Finished games, a page at a time.
pub struct History {
    page: GamePage,
    /// Where each page after the first began, up to this one.
    trail: Vec<PageCursor>,
    selected: usize,
}

impl History {
    pub fn new(page: GamePage, trail: Vec<PageCursor>) -> History {
        History { page, trail, selected: 0 }
    }

    /// The reply opens as a new dialog, in place of this one.
    fn turn_to(&self, trail: Vec<PageCursor>) -> Effect {
        let query = Query::Games { of: self.page.of.clone(), from: trail.last().copied() };
        Intent::Send(Command::Query(query), Purpose::GamesPage(trail)).into()
    }
}

impl View for History {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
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
        for (index, game, row) in visible_rows(games, self.selected, area) {
            canvas.target(row, Target::Row(index, Some(Key::Enter)));
            let mut rest = row;
            if row.width >= WIDE {
                canvas.put_right(take_right(&mut rest, 11), &game.ended.date(), faint);
                let rated = if game.settings.rated { t!(locale, "rated") } else { String::new() };
                let rule = locale.rule(game.settings.variant.rule());
                canvas.put_right(take_right(&mut rest, 16), &format!("{rated} {rule}"), faint);
                let opening = ClassicOpening::of(&game.game)
                    .map(|it| format!(" {}", locale.opening_name(it)));
                canvas.put(take_right(&mut rest, 14), &opening.unwrap_or_default(), faint);
            }
            canvas.put_right(take_right(&mut rest, 4), game.score(), Style::new().bold());
            let [black, white] = Color::ALL.map(|color| locale.participant(game.player(color)));
            let players = t!(locale, "lobby-versus", one = black, other = white);
            canvas.choice(row, rest, &players, index == self.selected);
        }
    }

    fn hints(&self, _: Context<'_>) -> Vec<Hint> {
        vec![
            Hint::key(Key::Enter, "key-replay"),
            Hint::arrows("←→", "key-page"),
            Hint::key(Key::Tab, "key-everyone"),
        ]
    }

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        match (key, self.page.games.get(self.selected), self.page.older) {
            (Key::Up, ..) => self.select(self.selected.saturating_sub(1), cx),
            (Key::Down, ..) => self.select(self.selected + 1, cx),
            (Key::Enter, Some(game), _) => return Query::Game(game.id.0).into(),
            (Key::Right | Key::PageDown, _, Some(older)) if self.trail.len() < MAX_PAGES => {
                return self.turn_to([&self.trail[..], &[older]].concat());
            }
            (Key::Left | Key::PageUp, ..) if let Some((_, newer)) = self.trail.split_last() => {
                return self.turn_to(newer.to_vec());
            }
            (Key::Tab, ..) => {
                let everyone = self.page.of == GameFilter::Everyone;
                let of = if everyone { GameFilter::Mine } else { GameFilter::Everyone };
                return Query::Games { of, from: None }.into();
            }
            (Key::Char('q'), ..) => return Effect::CLOSE,
            _ => {}
        }
        Effect::Redraw
    }

    fn select(&mut self, row: usize, _: Context<'_>) {
        self.selected = row.min(self.page.games.len().saturating_sub(1));
    }
}
