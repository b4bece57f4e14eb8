//! The frame around every screen, and the choice between a partial and a full redraw.

use std::time::Duration;

use ratatui::{
    layout::{Position, Rect, Size},
    style::Style,
};

use super::{App, Damage, Focus, Following, draw, viewer};
use crate::{
    i18n::t,
    protocol::Moment,
    terminal::{Key, Painter, with_scratch},
    ui::{
        canvas::{Canvas, Target, inset, take_bottom, take_top},
        intent::{Context, Intent},
        views::Frame,
        widgets::{Hint, draw_footer},
    },
};

const LAG_PER_WATCHER: Duration = Duration::from_micros(500);
const MAX_LAG: Duration = Duration::from_millis(950);

pub struct Regions {
    title: Rect,
    pub body: Rect,
    pub message: Rect,
    footer: Rect,
}

impl Regions {
    pub fn of(size: Size) -> Regions {
        let mut body = Rect::from((Position::ORIGIN, size));
        let (title, footer) = (take_top(&mut body, 1), take_bottom(&mut body, 1));
        let message = inset(take_bottom(&mut body, 1), 1, 0);
        Regions { title, body, message, footer }
    }
}

impl App {
    pub fn needs_painting(&self) -> bool {
        !self.moving && !matches!(&self.damage, Damage::Parts(parts) if parts.is_empty())
    }

    pub fn next_tick(&self) -> Option<Moment> {
        self.next_tick
    }

    pub fn tick(&mut self, now: Moment) {
        if self.next_tick.take_if(|due| *due <= now).is_some() {
            let intent = self.screen.ticked(viewer!(self));
            let timed = self.following != Following::No || self.next_autoplay.is_some();
            self.apply(if self.has_overlay() || timed { Intent::Redraw } else { intent });
        }
    }

    pub(super) fn has_overlay(&self) -> bool {
        self.dialog.is_some() || self.ready_check_in_front().is_some()
    }

    pub fn paint(&mut self, painter: &mut Painter, now: Moment, out: &mut Vec<u8>) {
        // A change that fell due since the last frame must not be dropped with its timer.
        self.tick(now);
        self.chat.unread &= self.screen.frame(viewer!(self)).chat.is_empty();
        let whole = Rect::from((Position::ORIGIN, self.terminal.size));
        let parts = match std::mem::replace(&mut self.damage, Damage::Parts(Vec::new())) {
            Damage::Parts(parts) => parts,
            Damage::Everything => vec![whole],
            Damage::Lost => {
                painter.clear(
                    self.terminal.size,
                    self.look.theme.glyphs,
                    self.look.theme.page,
                    out,
                );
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
        let short_of_time =
            self.screen.room().is_some_and(|room| room.is_short_of_time(viewer!(self), now));
        self.bell |= !std::mem::replace(&mut self.short_of_time, short_of_time) && short_of_time;
        out.extend(
            (std::mem::take(&mut self.bell) && self.look.preferences.bell).then_some(b'\x07'),
        );

        // Each countdown ticks on its own phase, so that many screens do not all tick at once.
        let lag = self.lag();
        let deadlines = self
            .screen
            .countdowns()
            .map(|deadline| deadline + lag)
            .chain(self.me.ready_check.as_ref().map(|ready_check| ready_check.deadline));
        let next_change = |deadline: Moment| {
            let fraction = Duration::from_nanos(deadline.since(now).subsec_nanos().into());
            now + if fraction.is_zero() { Duration::from_secs(1) } else { fraction }
        };
        self.next_tick = deadlines.filter(|&deadline| deadline > now).map(next_change).min();
        self.next_tick =
            self.next_tick.into_iter().chain(self.follow_on(now)).chain(self.play_next(now)).min();
    }

    /// A crowd of watchers would all tick at once, so each one's clocks are a little late.
    fn lag(&self) -> Duration {
        let watched = self
            .screen
            .room()
            .map(|room| room.view())
            .filter(|it| it.seat_of(self.me.id).is_none());
        let crowd = watched.map_or(0, |room| room.watcher_count as u32);
        (LAG_PER_WATCHER * crowd).min(MAX_LAG).mul_f32(self.jitter)
    }

    pub(super) fn target_at(&self, at: Position, now: Moment) -> Target {
        let spot = Rect::from((at, Size::new(1, 1)));
        self.with_canvas(spot, now, Some(at), |canvas| {
            canvas.click.map_or(Target::Nothing, |(_, target)| target)
        })
    }

    fn with_canvas<T>(
        &self,
        clip: Rect,
        now: Moment,
        click: Option<Position>,
        read: impl FnOnce(&Canvas<'_>) -> T,
    ) -> T {
        with_scratch(self.terminal.size, clip, |buffer| {
            let click = click.map(|at| (at, Target::Nothing));
            let mut canvas = Canvas {
                buffer,
                clip,
                theme: &self.look.theme,
                locale: self.look.locale,
                now,
                caret: None,
                click,
            };
            self.draw(&mut canvas);
            read(&canvas)
        })
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let regions = Regions::of(self.terminal.size);
        let cx = viewer!(self);
        let frame = self.screen.frame(cx);
        if canvas.shows(regions.title) {
            self.draw_title(canvas, regions.title, frame.tabs);
        }
        self.screen.draw(canvas, cx);
        if canvas.shows(frame.chat) && !self.terminal.local {
            let (title, chatting) = (self.screen.chat_title(cx), matches!(self.focus, Focus::Chat));
            self.chat.draw(canvas, frame.chat, &title, chatting, cx);
        }
        if canvas.shows(frame.message) {
            self.draw_message(canvas, frame, cx);
        }
        if self.has_overlay() {
            canvas.caret = None;
            canvas.target(canvas.area(), Target::Key(Key::Esc));
        }
        match (self.ready_check_in_front(), &self.dialog) {
            (Some(ready_check), _) => {
                self.ready_check_dialog.draw(canvas, regions.body, ready_check)
            }
            (None, Some(dialog)) => dialog.draw(canvas, cx),
            (None, None) => {}
        }
        match self.message_overflow(frame.message.width) {
            _ if !canvas.shows(regions.footer) => {}
            Some(rest) => _ = canvas.put(inset(regions.footer, 1, 0), rest, self.message_style()),
            None => draw_footer(canvas, regions.footer, &self.hints(cx)),
        }
    }

    fn draw_message(&self, canvas: &mut Canvas<'_>, frame: Frame, cx: Context<'_>) {
        let (area, locale, theme) = (frame.message, cx.locale, cx.theme);
        let challenge = self.me.challenges.first().filter(|_| !self.screen.is_typing());
        match (&self.focus, &self.message, challenge) {
            (Focus::Prompt(editor), ..) => {
                let rest = canvas.put(area, ":", theme.accent);
                editor.draw(canvas, rest, true);
            }
            _ if self.paused.is_some() => {
                _ = canvas.put(area, &locale.pause(self.paused), theme.bad.reversed())
            }
            (_, Some(message), _) => {
                // One that is too long for a narrow screen runs on over the keys below it.
                let rows = theme.glyphs.wrap(message, area.width, 0);
                canvas.put(area, rows.first().unwrap_or(&""), self.message_style());
            }
            (Focus::Chat, ..) if frame.chat.is_empty() => self.chat.draw_input(canvas, area, true),
            (_, _, Some(first)) => {
                canvas.target(area, Target::Challenge);
                let name = locale.player_name(&first.from, first.from_bot);
                let settings = locale.settings(&first.settings);
                canvas.put(
                    area,
                    &t!(locale, "challenge-banner", name = name, settings = settings),
                    theme.good,
                );
            }
            _ => self.screen.draw_message(canvas, area, cx),
        }
    }

    fn message_style(&self) -> Style {
        if self.message_is_info { self.look.theme.accent } else { self.look.theme.bad }
    }

    /// What the message line had no room for.
    fn message_overflow(&self, columns: u16) -> Option<&str> {
        let message = self.message.as_ref()?.trim();
        let first = *self.look.theme.glyphs.wrap(message, columns, 0).first()?;
        Some(message[first.len()..].trim_start()).filter(|rest| !rest.is_empty())
    }

    fn hints(&self, cx: Context<'_>) -> Vec<Hint> {
        match (&self.dialog, &self.focus) {
            _ if self.ready_check_in_front().is_some() => {
                vec![Hint::arrows("↑↓", "key-pick"), Hint::key(Key::Enter, "key-choose")]
            }
            (Some(dialog), _) => dialog.hints(),
            (None, Focus::Chat) => {
                vec![Hint::key(Key::Enter, "key-send"), Hint::key(Key::Tab, "key-back")]
            }
            (None, Focus::Prompt(_)) => {
                vec![Hint::key(Key::Enter, "key-run"), Hint::key(Key::Esc, "key-cancel")]
            }
            (None, Focus::Screen) => {
                let mut hints = self.screen.hints(cx);
                hints.extend(self.screen.has_chat(cx).then_some(Hint::key(Key::Tab, "key-chat")));
                let leave = if self.screen.is_lobby() { "key-quit" } else { "key-leave" };
                hints.extend([
                    Hint::key(Key::Char('q'), leave),
                    Hint::key(Key::Char('?'), "key-help"),
                ]);
                hints
            }
        }
    }
}
