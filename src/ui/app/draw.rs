//! The frame around every screen, and the choice between a partial and a full redraw.

use std::time::Duration;

use ratatui::{
    layout::{Position, Rect, Size},
    style::Style,
};

use super::{App, Damage, Focus, viewer};
use crate::{
    protocol::Moment,
    ui::{
        app::draw,
        canvas::{Canvas, Target, inset, take_bottom, take_top},
        input::Key,
        intent::{Intent, Viewer},
        painter::{Painter, with_scratch},
        widgets::{Hint, draw_footer},
    },
    words::t,
};

pub struct Regions {
    title: Rect,
    pub body: Rect,
    message: Rect,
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
            self.follow(if self.has_overlay() { Intent::Redraw } else { intent });
        }
    }

    fn has_overlay(&self) -> bool {
        self.dialog.is_some() || self.summons_in_front().is_some()
    }

    pub fn paint(&mut self, painter: &mut Painter, now: Moment, out: &mut Vec<u8>) {
        // A change that fell due since the last frame must not be dropped with its timer.
        self.tick(now);
        let whole = Rect::from((Position::ORIGIN, self.size));
        let parts = match std::mem::replace(&mut self.damage, Damage::Parts(Vec::new())) {
            Damage::Parts(parts) => parts,
            Damage::Everything => vec![whole],
            Damage::Lost => {
                painter.clear(self.size, out);
                vec![whole]
            }
        };
        for clip in parts {
            self.with_canvas(clip, now, None, |canvas| {
                painter.paint(canvas.buffer, clip, self.theme.ascii, out);
                if clip == whole {
                    painter.set_caret(canvas.caret);
                }
            });
        }
        painter.park(out);
        let short_of_time =
            self.screen.room().is_some_and(|room| room.is_short_of_time(viewer!(self), now));
        self.bell |= !std::mem::replace(&mut self.short_of_time, short_of_time) && short_of_time;
        out.extend(std::mem::take(&mut self.bell).then_some(b'\x07'));

        // Each countdown ticks on its own phase, so that many screens do not all tick at once.
        let deadlines = self
            .screen
            .countdowns()
            .chain(self.me.summons.as_ref().map(|summons| summons.deadline));
        let next_change = |deadline: Moment| {
            let fraction = Duration::from_nanos(deadline.since(now).subsec_nanos().into());
            now + if fraction.is_zero() { Duration::from_secs(1) } else { fraction }
        };
        self.next_tick = deadlines.filter(|&deadline| deadline > now).map(next_change).min();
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
        with_scratch(self.size, clip, |buffer| {
            let click = click.map(|at| (at, Target::Nothing));
            let mut canvas = Canvas {
                buffer,
                clip,
                theme: self.theme,
                words: self.words,
                now,
                caret: None,
                click,
            };
            self.draw(&mut canvas);
            read(&canvas)
        })
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let regions = Regions::of(self.size);
        let viewer = viewer!(self);
        if canvas.shows(regions.title) {
            self.draw_title(canvas, regions.title);
        }
        let chatting = matches!(self.focus, Focus::Chat);
        let chat_area = self.screen.draw(canvas, viewer);
        if canvas.shows(chat_area) && !self.local {
            self.chat.draw(canvas, chat_area, &self.screen.chat_title(self.words), chatting);
        }
        if canvas.shows(regions.message) {
            match (&self.focus, &self.complaint) {
                (Focus::Prompt(editor), _) => {
                    let rest = canvas.put(regions.message, ":", self.theme.accent);
                    editor.draw(canvas, rest, true);
                }
                _ if self.paused => {
                    _ = canvas.put(
                        regions.message,
                        &t!(self.words, "paused"),
                        self.theme.bad.reversed(),
                    )
                }
                (_, Some(complaint)) => _ = canvas.put(regions.message, complaint, self.theme.bad),
                (Focus::Chat, _) if chat_area.is_empty() => {
                    self.chat.draw_input(canvas, regions.message, true)
                }
                _ => match self.me.challenges.first().filter(|_| !self.screen.is_typing()) {
                    Some(first) => {
                        canvas.target(regions.message, Target::Challenge);
                        let banner = t!(
                            self.words,
                            "challenge-banner",
                            name = self.words.player_name(&first.from, first.from_bot),
                            settings = self.words.settings(&first.settings)
                        );
                        canvas.put(regions.message, &banner, self.theme.good);
                    }
                    None => self.screen.draw_message(canvas, regions.message, viewer),
                },
            }
        }
        if self.has_overlay() {
            canvas.caret = None;
            canvas.target(canvas.area(), Target::Key(Key::Esc));
        }
        match (self.summons_in_front(), &self.dialog) {
            (Some(summons), _) => self.summoning.draw(canvas, regions.body, summons),
            (None, Some(dialog)) => dialog.draw(canvas, viewer),
            (None, None) => {}
        }
        if canvas.shows(regions.footer) {
            draw_footer(canvas, regions.footer, &self.hints(viewer));
        }
    }

    fn draw_title(&self, canvas: &mut Canvas<'_>, area: Rect) {
        canvas.fill(area, self.theme.bar);
        let name =
            match (self.me.resume_code.filter(|_| !self.local), self.me.table.or(self.me.practice))
            {
                (Some(code), Some(_)) => t!(
                    self.words,
                    "guest-seated",
                    name = self.me.name.as_str(),
                    code = code.as_str()
                ),
                (Some(_), None) => t!(self.words, "guest-name", name = self.me.name.as_str()),
                (None, _) => self.me.name.to_string(),
            };
        let rest = canvas.put(inset(area, 1, 0), &t!(self.words, "title"), Style::new().bold());
        let rest = canvas.put(rest, "  ", Style::new());
        let rest = canvas.put_right(rest, &name, Style::new());
        match self.me.summons {
            Some(_) if self.summons_in_front().is_none() => {
                canvas.put(rest, &t!(self.words, "summons-banner"), Style::new().bold().reversed())
            }
            _ => canvas.put(rest, &self.screen.title(viewer!(self)), Style::new()),
        };
    }

    fn hints(&self, viewer: Viewer<'_>) -> Vec<Hint> {
        match (&self.dialog, &self.focus) {
            _ if self.summons_in_front().is_some() => {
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
                let mut hints = self.screen.hints(viewer);
                hints.extend((!self.local).then_some(Hint::key(Key::Tab, "key-chat")));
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
