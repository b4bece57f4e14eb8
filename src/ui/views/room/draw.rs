use gomoku_rules::{Game, Move, Zone};
use ratatui::layout::Rect;

use super::RoomScreen;
use crate::{
    i18n::t,
    terminal::Key,
    ui::{
        canvas::{Canvas, Target, take_left, take_right, take_top},
        intent::Context,
        views::Tab,
        widgets::{BoardPicture, Geometry, draw_moves},
    },
};

impl RoomScreen {
    pub fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        let layout = self.layout(cx);
        if canvas.shows(layout.board.area) {
            self.draw_board(canvas, &layout.board, cx);
        }
        if canvas.shows(layout.seats) {
            self.draw_seats(canvas, &layout, cx);
        }
        if canvas.shows(layout.settings) {
            canvas.put(
                layout.settings,
                &cx.locale.terms(
                    &self.view.settings,
                    self.view.game.as_ref().is_some_and(|game| game.assisted),
                ),
                canvas.theme.faint,
            );
        }
        if canvas.shows(layout.status) {
            self.draw_status(canvas, layout.status, cx);
        }
        if canvas.shows(layout.moves) {
            draw_moves(canvas, layout.moves, self.shown_game());
        }
        if canvas.shows(layout.watchers) && !cx.local {
            self.draw_watchers(canvas, layout.watchers);
        }
    }

    fn draw_board(&self, canvas: &mut Canvas<'_>, geometry: &Geometry, cx: Context<'_>) {
        let fresh = Game::new(self.view.settings.variant);
        let game = self.shown_game().unwrap_or(&fresh);
        let in_play = self.past.is_some() || self.view.is_live();
        let moves: Vec<_> = game.moves().filter(|_| self.numbered).collect();
        let placing = self.is_playing(cx)
            && self.past.is_none()
            && (self.is_typing() || self.choices(cx).is_empty());
        let offers = self.offering.as_deref().unwrap_or(game.offers());
        let pointed: Vec<_> = offers.iter().copied().chain(self.hinted_point()).collect();
        let picture = BoardPicture {
            cursor: placing.then(|| self.shown_cursor()),
            zone: if in_play && self.offering.is_none() { game.zone() } else { Zone::Anywhere },
            offers: &pointed,
            lit: &self.threatening_stones(cx),
            marks_fouls: in_play && !game.variant().is_strict(),
            numbered: &moves,
            ..BoardPicture::new(game.position(), game.moves().next_back().and_then(Move::point))
        };
        picture.draw(canvas, geometry);
        BoardPicture::make_clickable(canvas, geometry);
    }

    fn draw_status(&self, canvas: &mut Canvas<'_>, mut area: Rect, cx: Context<'_>) {
        let choices = self.choices(cx);
        for (index, (text, style)) in self.status(cx, canvas.now).into_iter().enumerate() {
            area = canvas.paragraph(area, &text, style);
            for (row, (label, _)) in choices.iter().enumerate().filter(|_| index == 0) {
                let line = take_top(&mut area, 1);
                canvas.target(line, Target::Row(row, Some(Key::Enter)));
                canvas.choice(line, line, label, row == self.choice);
            }
        }
    }

    fn draw_watchers(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (view, locale) = (&self.view, canvas.locale);
        let names = view.watchers.iter().map(|name| name.as_str()).collect::<Vec<_>>().join(", ");
        let line = match view.watcher_count {
            0 => t!(locale, "room-no-watchers"),
            1 => t!(locale, "room-watchers", names = names),
            count => t!(locale, "room-watchers-more", count = count, names = names),
        };
        canvas.put(area, &line, canvas.theme.faint);
    }

    pub fn draw_message(&self, canvas: &mut Canvas<'_>, area: Rect, cx: Context<'_>) {
        let (locale, theme) = (cx.locale, canvas.theme);
        let resume_code = cx.me.resume_code.filter(|_| self.is_playing(cx) && !cx.local);
        if self.is_typing() {
            self.draw_typed(canvas, area, cx);
        } else if let Some(point) = self.aimed {
            canvas.put(area, &t!(locale, "tap-again", point = point.to_string()), theme.accent);
        } else if let Some(line) =
            self.invitation(cx).filter(|line| canvas.width(line) <= area.width)
        {
            canvas.put(area, &line, theme.good);
        } else if self.layout(cx).status.is_empty() {
            self.draw_status_line(canvas, area, cx);
        } else if let Some(code) = resume_code {
            let line =
                t!(locale, "resume-line", destination = cx.destination, code = code.as_str());
            if canvas.width(&line) <= area.width {
                canvas.put(area, &line, theme.faint);
            }
        }
    }

    /// All of the status that a phone has room for: a choice, or else the most pressing sentence.
    fn draw_status_line(&self, canvas: &mut Canvas<'_>, mut area: Rect, cx: Context<'_>) {
        let (choices, theme) = (self.choices(cx), canvas.theme);
        if let Some((label, _)) = choices.get(self.choice) {
            let (before, after) = (take_left(&mut area, 3), take_right(&mut area, 3));
            let count = choices.len();
            for (spot, arrow, step) in [(before, " ‹", count - 1), (after, " ›", 1)] {
                canvas.put(spot, arrow, theme.accent);
                canvas.target(spot, Target::Row((self.choice + step) % count, None));
            }
            canvas.target(area, Target::Key(Key::Enter));
            return canvas.choice(area, area, label, true);
        }
        let sentences = self.status(cx, canvas.now);
        let pressing =
            sentences.iter().find(|(_, style)| [theme.accent, theme.bad].contains(style));
        let offer = sentences.get(1).filter(|_| self.view.offer.is_some());
        if let Some((text, style)) = offer.or(pressing).or(sentences.first()) {
            canvas.target(area, Target::Tab(Tab::Info));
            canvas.put(area, text, *style);
        }
    }

    fn draw_typed(&self, canvas: &mut Canvas<'_>, mut area: Rect, cx: Context<'_>) {
        let (typed, locale) = (self.typed.text(), canvas.locale);
        let advice = match self.typed_point() {
            None if self.offer_to(cx).is_some() && typed.len() == 1 => {
                t!(locale, "status-answer")
            }
            Some(point) => t!(locale, "typed-point", point = point.to_string()),
            None if cx.local => t!(locale, "typed-local"),
            None if typed.trim().chars().count() <= 2 => t!(locale, "typed-start"),
            None => t!(locale, "typed-text"),
        };
        let columns = (canvas.width(typed) + 3).clamp(6, (area.width / 2).max(6));
        self.typed.draw(canvas, take_left(&mut area, columns), true);
        canvas.put(area, &advice, canvas.theme.accent);
    }
}
