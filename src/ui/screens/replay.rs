//! A finished game, step by step.

use gomoku_rules::{Action, BySeat, Color, Game, Move, Point, Seat, record::Record};
use ratatui::{layout::Rect, style::Style};

use super::{
    layout::{Content, Layout},
    steps_to_move,
};
use crate::{
    protocol::{ChatText, StoredGame},
    ui::{
        canvas::{Canvas, Target, take_top},
        input::Key,
        intent::{Intent, Viewer},
        widgets::{BoardPicture, Hint, draw_moves},
    },
    words::{Words, t},
};

const STATUS_ROWS: u16 = 6;

pub struct ReplayScreen {
    pub title: String,
    game: Game,
    shown: Game,
    names: BySeat<String>,
    ratings: BySeat<String>,
    terms: String,
    /// How to get the game as a file.
    export: Option<String>,
    numbered: bool,
}

impl ReplayScreen {
    pub fn of_stored(stored: StoredGame, viewer: Viewer<'_>) -> ReplayScreen {
        let (words, id) = (viewer.words, stored.id.to_string());
        let rating = |seat: Seat| {
            let change = stored.rating_changes.map(|changes| changes[seat]);
            stored.players[seat]
                .rating
                .map(|rating| words.rating(rating, change))
                .unwrap_or_default()
        };
        ReplayScreen {
            title: t!(words, "replay-title", id = id.as_str(), date = stored.ended.date()),
            names: BySeat::from_fn(|seat| words.participant(&stored.players[seat])),
            ratings: BySeat::from_fn(rating),
            terms: words.settings(&stored.settings),
            export: Some(t!(words, "replay-export", destination = viewer.destination, id = id)),
            shown: stored.game.clone(),
            game: stored.game,
            numbered: false,
        }
    }

    pub fn of_record(record: &Record, words: Words) -> ReplayScreen {
        let game = record.to_game();
        let inert = |text: &Option<String>| Some(ChatText::new(text.as_ref()?).ok()?.to_string());
        let name = |seat| {
            inert(&record.names[game.color_of(seat)])
                .unwrap_or_else(|| words.color(game.color_of(seat)))
        };
        ReplayScreen {
            title: [inert(&record.title), inert(&record.date)]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" · "),
            names: BySeat::from_fn(name),
            ratings: BySeat::default(),
            terms: format!("{} · {}", words.rule(game.variant().rule()), game.variant().size()),
            export: None,
            shown: game.clone(),
            game,
            numbered: false,
        }
    }

    pub fn key(&mut self, key: Key) -> Intent {
        let at = self.shown.steps().len();
        let wanted = match key {
            Key::Left | Key::Up | Key::Backspace | Key::Char(',' | '<') => at.saturating_sub(1),
            Key::Right | Key::Down | Key::Enter | Key::Char('.' | '>' | ' ') => at + 1,
            Key::Home => 0,
            Key::End => usize::MAX,
            Key::Char('#') => {
                self.numbered ^= true;
                at
            }
            Key::Esc | Key::Char('q') => return Intent::CloseReplay,
            _ => return Intent::Nothing,
        };
        self.show(wanted)
    }

    pub fn go_to_move(&mut self, moves: usize) -> Intent {
        self.show(steps_to_move(&self.game, moves))
    }

    fn show(&mut self, wanted: usize) -> Intent {
        self.shown = if wanted < self.game.steps().len() {
            self.game.rewound(wanted)
        } else {
            self.game.clone()
        };
        Intent::Redraw
    }

    pub fn hints() -> Vec<Hint> {
        let keys = [
            (Key::Char(','), "key-step-back"),
            (Key::Char('.'), "key-step-on"),
            (Key::Home, "key-first"),
            (Key::Char('#'), "key-numbers"),
        ];
        keys.map(|(key, meaning)| Hint::key(key, meaning)).into()
    }

    fn last_step(&self, words: Words) -> String {
        let Some(step) = self.shown.steps().last() else { return String::new() };
        let name = self.names[step.seat].as_str();
        match step.action {
            Action::Place(point) => {
                t!(words, "replay-placed", name = name, point = point.to_string())
            }
            Action::Choose(color) => {
                t!(words, "opening-took", name = name, color = words.color(color))
            }
            Action::AddTwo => t!(words, "replay-adds-two", name = name),
            Action::Offer(_) => t!(words, "replay-offers", name = name),
            _ => t!(words, "replay-passed", name = name),
        }
    }

    fn last_move(&self) -> Option<Point> {
        self.shown.moves().next_back().and_then(Move::point)
    }

    pub fn layout(&self, viewer: Viewer<'_>) -> Layout {
        let size = self.game.variant().size();
        let focus = self.last_move().unwrap_or(size.center());
        Layout::new(viewer, Content { size, focus, status_rows: STATUS_ROWS })
    }

    fn place(&self, words: Words) -> String {
        t!(
            words,
            "replay-place",
            shown = self.shown.moves().count(),
            count = self.game.moves().count()
        )
    }

    pub fn draw_message(&self, canvas: &mut Canvas<'_>, area: Rect, viewer: Viewer<'_>) {
        if self.layout(viewer).status.is_empty() {
            let line = format!("{} · {}", self.place(viewer.words), self.last_step(viewer.words));
            canvas.put(area, &line, Style::new());
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, viewer: Viewer<'_>) {
        let (game, words, theme) = (&self.shown, viewer.words, canvas.theme);
        let (layout, last_move) = (self.layout(viewer), self.last_move());
        canvas.target(layout.board.area, Target::Key(Key::Right));
        let numbered: Vec<_> = game.moves().filter(|_| self.numbered).collect();
        BoardPicture {
            offers: game.offers(),
            marks_fouls: game.outcome().is_none(),
            numbered: &numbered,
            ..BoardPicture::new(game.position(), last_move)
        }
        .draw(canvas, &layout.board);

        for (index, color) in (0..).zip(Color::ALL) {
            let rest = canvas.stone(layout.seat(index), theme.board.stones[color]);
            let rest = canvas.put_right(rest, &self.ratings[game.seat_of(color)], theme.faint);
            canvas.put(rest, &self.names[game.seat_of(color)], Style::new());
        }
        canvas.put(layout.settings, &self.terms, theme.faint);
        let result = game.outcome().map(|outcome| {
            words.result(game, outcome, |color| self.names[game.seat_of(color)].clone())
        });
        let mut status = canvas.paragraph(layout.status, &result.unwrap_or_default(), theme.accent);
        canvas.put(take_top(&mut status, 1), &self.place(words), Style::new().bold());
        canvas.paragraph(status, &self.last_step(words), Style::new());
        draw_moves(canvas, layout.moves, Some(game));
        canvas.paragraph(
            layout.frame.chat,
            self.export.as_deref().unwrap_or_default(),
            theme.faint,
        );
    }
}
