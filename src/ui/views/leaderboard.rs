use gomoku_rules::Rule;
use ratatui::style::Style;

use super::view::{Context, Effect, Layer, View};
use crate::{
    i18n::t,
    protocol::{Query, RatingPool, Standing, Standings},
    terminal::Key,
    ui::{
        canvas::{Canvas, Target, take_bottom, take_right},
        widgets::{Hint, cycle, visible_rows},
    },
};

const WIDTH: u16 = 52;
const ROWS: u16 = 16;

pub struct Leaderboard {
    standings: Standings,
    selected: usize,
}

impl Leaderboard {
    pub fn new(standings: Standings) -> Leaderboard {
        Leaderboard { standings, selected: 0 }
    }
}

impl View for Leaderboard {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        let (locale, faint, Standings { pool, bots, page, rows, more }) =
            (cx.locale, canvas.theme.faint, &self.standings);
        let title = if *bots { "leaderboard-bots-title" } else { "leaderboard-title" };
        let title = t!(locale, title, rule = locale.pool(*pool));
        let mut area = canvas.window(cx.body, &title, WIDTH, ROWS);
        if rows.is_empty() {
            canvas.paragraph(area, &t!(locale, "leaderboard-none"), faint);
        }
        let footnote = canvas.pager(take_bottom(&mut area, 1), *page as usize + 1, *more);
        if rows.iter().any(|row| row.rating.provisional) {
            canvas.put(footnote, &t!(locale, "leaderboard-provisional"), faint);
        }
        for (index, Standing { rank, name, rating, games }, row) in
            visible_rows(rows, self.selected, area)
        {
            canvas.target(row, Target::Row(index, Some(Key::Enter)));
            let mut rest = row;
            let games = t!(locale, "game-count", count = games);
            canvas.put_right(take_right(&mut rest, 11), &games, faint);
            canvas.put(take_right(&mut rest, 6), &format!(" {rating}"), Style::new().bold());
            canvas.choice(row, rest, &format!("{rank:>3}  {name}"), index == self.selected);
        }
    }

    fn hints(&self, _: Context<'_>) -> Vec<Hint> {
        vec![
            Hint::key(Key::Enter, "key-profile"),
            Hint::key(Key::Tab, "key-rule"),
            Hint::key(Key::Char('b'), "key-bots"),
            Hint::key(Key::Char('d'), "key-days"),
        ]
    }

    fn uses_char(&self, typed: char) -> bool {
        "bd".contains(typed)
    }

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        let Standings { pool, bots, page, more, .. } = self.standings;
        let query = |pool, bots, page| Query::Leaderboard { pool, bots, page }.into();
        match (key, self.standings.rows.get(self.selected)) {
            (Key::Up, _) => self.select(self.selected.saturating_sub(1), cx),
            (Key::Down, _) => self.select(self.selected + 1, cx),
            (Key::Enter, Some(row)) => return Query::Profile(Some(row.name.clone())).into(),
            (Key::Right | Key::PageDown, _) if more => return query(pool, bots, page + 1),
            (Key::Left | Key::PageUp, _) if page > 0 => return query(pool, bots, page - 1),
            (Key::Tab, _) => {
                let mut next = pool;
                cycle(Rule::ALL.iter().copied(), &mut next.rule, 1);
                return query(next, bots, 0);
            }
            (Key::Char('b'), _) => return query(pool, !bots, 0),
            (Key::Char('d'), _) => {
                return query(RatingPool { correspondence: !pool.correspondence, ..pool }, bots, 0);
            }
            (Key::Char('q'), _) => return Effect::CLOSE,
            _ => {}
        }
        Effect::Redraw
    }

    fn select(&mut self, row: usize, _: Context<'_>) {
        self.selected = row.min(self.standings.rows.len().saturating_sub(1));
    }
}
