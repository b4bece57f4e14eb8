use gomoku_rules::{Move, Zone};
use ratatui::{layout::Rect, style::Style};

use super::{screen::RoomScreen, seats::draw_seats};
use crate::{
    client::{Intent, Room, Tone},
    i18n::t,
    protocol::Moment,
    terminal::Key,
    ui::{
        canvas::{Canvas, Tab, Target, take_left, take_right, take_top},
        views::view::{Context, View},
        widgets::{BoardDiagram, Geometry, draw_moves},
    },
};

const MAX_CHOICES_LISTED: usize = 3;

impl RoomScreen {
    pub(super) fn draw_panes(&self, canvas: &mut Canvas<'_>, room: Room<'_>, cx: Context<'_>) {
        let layout = self.layout(room, cx);
        if canvas.shows(layout.board.area) {
            self.draw_board(canvas, &layout.board, room);
        }
        if canvas.shows(layout.seats) {
            draw_seats(canvas, room, &layout);
        }
        if canvas.shows(layout.settings) {
            let assisted = room.game.as_ref().is_some_and(|game| game.assisted);
            canvas.put(layout.settings, &cx.locale.terms(&room.settings, assisted), cx.theme.faint);
        }
        if canvas.shows(layout.status) {
            self.draw_status(canvas, layout.status, cx);
        }
        if canvas.shows(layout.moves) {
            draw_moves(canvas, layout.moves, self.shown_game(room));
        }
        if canvas.shows(layout.watchers) && !cx.is_local() {
            draw_watchers(canvas, layout.watchers, room);
        }
    }

    fn draw_board(&self, canvas: &mut Canvas<'_>, geometry: &Geometry, room: Room<'_>) {
        let fresh = room.new_game();
        let game = self.shown_game(room).unwrap_or(&fresh);
        let in_play = self.past.is_some() || room.is_live();
        let moves: Vec<_> = game.moves().filter(|_| self.numbered).collect();
        let placing = room.is_playing()
            && self.past.is_none()
            && (self.is_typing() || self.choices(room).is_empty());
        let offers = room.marks().unwrap_or(game.offers());
        let hint = self.assist.hint().and_then(Move::point).filter(|_| self.past.is_none());
        let highlighted: Vec<_> = offers.iter().copied().chain(hint).collect();
        let threats =
            if self.past.is_none() { self.assist.threatening_stones(room) } else { Vec::new() };
        let picture = BoardDiagram {
            cursor: placing.then(|| self.shown_cursor(room)),
            zone: if in_play && room.marks().is_none() { game.zone() } else { Zone::Anywhere },
            offers: &highlighted,
            lit: &threats,
            marks_fouls: in_play && !game.variant().is_strict(),
            numbered: &moves,
            ..BoardDiagram::new(game.position(), game.moves().next_back().and_then(Move::point))
        };
        picture.draw(canvas, geometry);
        BoardDiagram::make_clickable(canvas, geometry);
    }

    fn status(&self, room: Room<'_>, cx: Context<'_>, now: Moment) -> Vec<(String, Style)> {
        let mut sentences = room.describe(now);
        let after_offer = sentences.len().min(1 + usize::from(room.offer.is_some()));
        sentences.splice(after_offer..after_offer, self.assist.sentences(room));
        if let Some((past, game)) = self.past.as_ref().zip(room.game()) {
            let (shown, count) = (past.moves().count(), game.moves().count());
            let place = t!(cx.locale, "status-reviewing", shown, count);
            let keys = t!(cx.locale, "status-reviewing-keys");
            sentences.splice(..0, [(place, Tone::Accent), (keys, Tone::Faint)]);
        }
        // An invitation goes on the message line if it fits there.
        let too_long =
            |line: &String| room.game.is_none() && cx.theme.glyphs.width(line) > cx.message.width;
        sentences.extend(room.invitation_line().filter(too_long).map(|line| (line, Tone::Good)));
        sentences.into_iter().map(|(text, tone)| (text, cx.theme.style(tone))).collect()
    }

    fn draw_status(&self, canvas: &mut Canvas<'_>, mut area: Rect, cx: Context<'_>) {
        let Some(room) = cx.client.room() else { return };
        let choices = self.choices(room);
        for (index, (text, style)) in self.status(room, cx, canvas.now).into_iter().enumerate() {
            area = canvas.paragraph(area, &text, style);
            if index == 0 && choices.len() > MAX_CHOICES_LISTED {
                self.draw_one_choice(canvas, take_top(&mut area, 1), &choices);
                continue;
            }
            for (row, (label, _)) in choices.iter().enumerate().filter(|_| index == 0) {
                let line = take_top(&mut area, 1);
                canvas.target(line, Target::Row(row, Some(Key::Enter)));
                canvas.choice(line, line, label, row == self.choice);
            }
        }
    }

    pub(super) fn draw_message_line(&self, canvas: &mut Canvas<'_>, area: Rect, cx: Context<'_>) {
        let Some(room) = cx.client.room() else { return };
        let (locale, theme) = (cx.locale, canvas.theme);
        let code = cx.me().resume_code.filter(|_| room.is_playing() && !cx.is_local());
        let resume_line = || Some(cx.client.ssh_line("resume-line", code?));
        let fits = |line: &String| theme.glyphs.width(line) <= area.width;
        if self.is_typing() {
            self.draw_typed(canvas, area, room, cx);
        } else if let Some(point) = self.aimed {
            canvas.put(area, &t!(locale, "tap-again", point = point.to_string()), theme.accent);
        } else if let Some(line) = room.invitation_line().filter(fits) {
            canvas.put(area, &line, theme.good);
        } else if self.layout(room, cx).status.is_empty() {
            self.draw_status_line(canvas, area, cx);
        } else if let Some(line) = resume_line().filter(fits) {
            canvas.put(area, &line, theme.faint);
        }
    }

    /// The highlighted one, between arrows that lead to the others.
    fn draw_one_choice(
        &self,
        canvas: &mut Canvas<'_>,
        mut area: Rect,
        choices: &[(String, Intent)],
    ) {
        let Some((label, _)) = choices.get(self.choice) else { return };
        let (before, after, count) =
            (take_left(&mut area, 3), take_right(&mut area, 3), choices.len());
        for (spot, arrow, step) in [(before, " ‹", count - 1), (after, " ›", 1)] {
            canvas.put(spot, arrow, canvas.theme.accent);
            canvas.target(spot, Target::Row((self.choice + step) % count, None));
        }
        canvas.target(area, Target::ViewKey(Key::Enter));
        canvas.choice(area, area, label, true);
    }

    /// All of the status that a phone has room for: a choice, or else the most pressing sentence.
    fn draw_status_line(&self, canvas: &mut Canvas<'_>, area: Rect, cx: Context<'_>) {
        let Some(room) = cx.client.room() else { return };
        let (choices, theme) = (self.choices(room), canvas.theme);
        if !choices.is_empty() {
            return self.draw_one_choice(canvas, area, &choices);
        }
        let sentences = self.status(room, cx, canvas.now);
        let pressing =
            sentences.iter().find(|(_, style)| [theme.accent, theme.bad].contains(style));
        let offer = sentences.get(1).filter(|_| room.offer.is_some());
        if let Some((text, style)) = offer.or(pressing).or(sentences.first()) {
            canvas.target(area, Target::Tab(Tab::Info));
            canvas.put(area, text, *style);
        }
    }

    fn draw_typed(&self, canvas: &mut Canvas<'_>, mut area: Rect, room: Room<'_>, cx: Context<'_>) {
        let (typed, locale) = (self.typed.text(), canvas.locale);
        let advice = match self.typed_point() {
            None if room.offer_to_me().is_some() && typed.len() == 1 => {
                t!(locale, "status-answer")
            }
            Some(point) => t!(locale, "typed-point", point = point.to_string()),
            None if cx.is_local() => t!(locale, "typed-local"),
            None => t!(locale, "typed-start"),
        };
        let columns = (canvas.width(typed) + 3).clamp(6, (area.width / 2).max(6));
        self.typed.draw(canvas, take_left(&mut area, columns), true);
        canvas.put(area, &advice, canvas.theme.accent);
    }
}

fn draw_watchers(canvas: &mut Canvas<'_>, area: Rect, room: Room<'_>) {
    let locale = canvas.locale;
    let names = room.watchers.iter().map(|name| name.as_str()).collect::<Vec<_>>().join(", ");
    let line = match room.watcher_count {
        0 => t!(locale, "room-no-watchers"),
        1 => t!(locale, "room-watchers", names),
        count => t!(locale, "room-watchers-more", count, names),
    };
    canvas.put(area, &line, canvas.theme.faint);
}
