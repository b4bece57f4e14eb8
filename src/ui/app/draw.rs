//! The frame around the views, the choice between a partial and a full redraw, and timers.

use std::time::Duration;

use ratatui::{
    layout::{Position, Rect, Size},
    style::Style,
};

use super::state::{App, Damage, Focus, Following, Regions};
use crate::{
    client::Purpose,
    i18n::t,
    protocol::{Command, Moment},
    terminal::{Key, Painter, with_scratch},
    ui::{
        canvas::{Canvas, Target, inset},
        views::{Context, Effect, Frame, is_short_of_time},
        widgets::{Hint, draw_footer},
    },
};

/// How long a result stays up before the next game is followed.
const TIME_TO_SEE_A_RESULT: Duration = Duration::from_secs(8);

impl App {
    pub fn needs_painting(&self) -> bool {
        let undamaged = matches!(&self.damage, Damage::Parts(it) if it.is_empty());
        !(self.client.is_entering() || undamaged && self.unsent.is_empty())
    }

    pub fn next_tick(&self) -> Option<Moment> {
        self.next_tick
    }

    pub fn tick(&mut self, now: Moment) {
        if self.next_tick.take_if(|due| *due <= now).is_some() {
            self.with_main(|view, cx| view.on_tick(now, cx));
            if self.dialog().is_some() || matches!(self.following, Following::NextAt(_)) {
                self.apply(Effect::Redraw);
            }
        }
    }

    pub fn paint(&mut self, painter: &mut Painter, now: Moment, out: &mut Vec<u8>) {
        // A change that fell due since the last frame must not be dropped with its timer.
        self.tick(now);
        out.extend(std::mem::take(&mut self.unsent));
        self.chat.unread &= self.frame().chat.is_empty();
        let whole = Rect::from((Position::ORIGIN, self.size));
        let parts = match std::mem::replace(&mut self.damage, Damage::Parts(Vec::new())) {
            Damage::Parts(parts) => parts,
            Damage::Everything => vec![whole],
            Damage::Lost => {
                painter.clear(self.size, self.theme.glyphs, self.theme.page, out);
                vec![whole]
            }
        };
        // Parts that touch are drawn in one pass.
        for group in parts.chunk_by(|one, next| one.union(*next).area() <= one.area() + next.area())
        {
            let clip = group.iter().fold(group[0], |clip, &part| clip.union(part));
            self.with_canvas(clip, now, None, |canvas| {
                group.iter().for_each(|&part| painter.paint(canvas.buffer, part, out));
                if clip == whole {
                    painter.set_caret(canvas.caret);
                }
            });
        }
        painter.end_frame(out);

        let short_of_time = self.room().is_some_and(|room| is_short_of_time(room, now));
        self.bell |= !std::mem::replace(&mut self.short_of_time, short_of_time) && short_of_time;
        out.extend(
            (std::mem::take(&mut self.bell) && self.client.preferences().bell).then_some(b'\x07'),
        );
        self.schedule(now);
    }

    fn schedule(&mut self, now: Moment) {
        let (views, cx) = self.views();
        let main = views.main_mut().schedule(now, cx);
        let dialog =
            self.dialog().is_some().then(|| self.front()).and_then(|(it, cx)| it.schedule(now, cx));
        self.next_tick = [main, dialog, self.follow_best_game(now)].into_iter().flatten().min();
    }

    /// Returns when to look again.
    fn follow_best_game(&mut self, now: Moment) -> Option<Moment> {
        let ended = self.room().is_some_and(|room| !room.is_live() && room.my_seat().is_none());
        let due = match self.following {
            Following::No => return None,
            Following::Yes => now + TIME_TO_SEE_A_RESULT,
            Following::NextAt(due) => due,
        };
        if ended && due <= now {
            self.send(Command::WatchBest, Purpose::Show);
        }
        let next = Some(due).filter(|_| ended && due > now);
        self.following = next.map_or(Following::Yes, Following::NextAt);
        next
    }

    pub(super) fn target_at(&self, at: Position, now: Moment) -> Target {
        let spot = Rect::from((at, Size::new(1, 1)));
        self.with_canvas(spot, now, Some(at), |canvas| {
            canvas.click.map_or(Target::Nothing, |(_, target)| target)
        })
    }

    pub(super) fn with_canvas<T>(
        &self,
        clip: Rect,
        now: Moment,
        click: Option<Position>,
        read: impl FnOnce(&Canvas<'_>) -> T,
    ) -> T {
        with_scratch(self.size, clip, |buffer| {
            let (theme, locale) = (&self.theme, self.client.locale());
            let click = click.map(|at| (at, Target::Nothing));
            let mut canvas = Canvas { buffer, clip, theme, locale, now, caret: None, click };
            self.draw(&mut canvas);
            read(&canvas)
        })
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let (regions, frame, cx) = (Regions::of(self.size), self.frame(), self.context());
        if canvas.shows(regions.title) {
            self.draw_title(canvas, regions.title, frame.tabs);
        }
        self.views.main().draw(canvas, cx);
        if canvas.shows(frame.chat) && self.has_chat() {
            let title = match self.room() {
                Some(room) if room.holds_back_chat_from(cx.me().id) => "chat-delayed",
                Some(_) => "chat",
                None => "chat-lobby",
            };
            let focused = matches!(self.focus, Focus::Chat);
            self.chat.draw(canvas, frame.chat, &t!(cx.locale, title), focused, cx.client);
        }
        if canvas.shows(frame.message) {
            self.draw_message(canvas, frame, cx);
        }
        if let Some(dialog) = self.dialog() {
            canvas.caret = None;
            canvas.target(canvas.area(), Target::Key(Key::Esc));
            dialog.draw(canvas, cx);
        }
        if canvas.shows(regions.footer) {
            // A message that is too long for a narrow screen runs on over the keys.
            match self.split_message(frame.message.width).filter(|(_, rest, _)| !rest.is_empty()) {
                Some((_, rest, style)) => _ = canvas.put(inset(regions.footer, 1, 0), rest, style),
                None => draw_footer(canvas, regions.footer, &self.hints(cx)),
            }
        }
    }

    fn draw_message(&self, canvas: &mut Canvas<'_>, frame: Frame, cx: Context<'_>) {
        let (area, view) = (frame.message, self.views.main());
        if let Focus::Prompt(editor) = &self.focus {
            let rest = canvas.put(area, ":", cx.theme.accent);
            editor.draw(canvas, rest, true);
        } else if let paused @ Some(_) = self.client.paused() {
            canvas.put(area, &cx.locale.pause(paused), cx.theme.bad.reversed());
        } else if let Some((line, _, style)) = self.split_message(area.width) {
            canvas.put(area, line, style);
        } else if matches!(self.focus, Focus::Chat) && frame.chat.is_empty() {
            self.chat.draw_input(canvas, area, true);
        } else if let Some(first) = cx.me().challenges.first().filter(|_| !view.is_typing()) {
            canvas.target(area, Target::Challenge);
            canvas.put(area, &cx.locale.challenge("challenge-banner", first), cx.theme.good);
        } else {
            view.draw_message(canvas, area, cx);
        }
    }

    /// The message: what fits on its line, the rest, and its style.
    fn split_message(&self, columns: u16) -> Option<(&str, &str, Style)> {
        let (text, tone) = self.message.as_ref()?;
        let first = *self.theme.glyphs.wrap(text, columns, 0).first()?;
        Some((first, text.trim()[first.len()..].trim_start(), self.theme.style(*tone)))
    }

    fn hints(&self, cx: Context<'_>) -> Vec<Hint> {
        let mut hints = Vec::new();
        match (self.dialog(), &self.focus) {
            (Some(dialog), _) => {
                hints = dialog.hints(cx);
                hints.extend((!self.shows_ready_check()).then(|| Hint::key(Key::Esc, "key-close")));
            }
            (None, Focus::Chat) => {
                hints.extend([Hint::key(Key::Enter, "key-send"), Hint::key(Key::Tab, "key-back")])
            }
            (None, Focus::Prompt(_)) => {
                hints.extend([Hint::key(Key::Enter, "key-run"), Hint::key(Key::Esc, "key-cancel")])
            }
            (None, Focus::View) => {
                hints = self.views.main().hints(cx);
                hints.extend(self.has_chat().then(|| Hint::key(Key::Tab, "key-chat")));
                let leave = if self.shows_lobby() { "key-quit" } else { "key-leave" };
                hints.push(Hint::key(Key::Char('q'), leave));
                hints.push(Hint::key(Key::Char('?'), "key-help"));
            }
        }
        hints
    }
}
