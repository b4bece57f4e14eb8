//! The frame around the views.

use ratatui::{
    layout::{Position, Rect, Size},
    style::Style,
};

use super::state::{App, Focus, Regions};
use crate::{
    i18n::t,
    protocol::Moment,
    terminal::{Key, with_scratch},
    ui::{
        canvas::{Canvas, Target, inset},
        views::{Context, Frame},
        widgets::{Hint, draw_footer},
    },
};

impl App {
    pub(super) fn target_at(&self, at: Position, now: Moment) -> Target {
        self.with_canvas(Rect::from((at, Size::new(1, 1))), now, |canvas| {
            canvas.click = Some((at, Target::Nothing));
            self.draw(canvas);
            canvas.click.map_or(Target::Nothing, |(_, target)| target)
        })
    }

    /// Lends a blank canvas.
    pub(super) fn with_canvas<T>(
        &self,
        clip: Rect,
        now: Moment,
        draw: impl FnOnce(&mut Canvas<'_>) -> T,
    ) -> T {
        with_scratch(self.size, clip, |buffer| {
            let (theme, locale) = (&self.theme, self.client.locale());
            let (caret, click, wants_picture, picture, overlays) = Default::default();
            draw(&mut Canvas {
                buffer,
                clip,
                theme,
                locale,
                now,
                caret,
                click,
                wants_picture,
                picture,
                overlays,
            })
        })
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>) {
        let (regions, frame, cx) = (Regions::of(self.size), self.frame(), self.context());
        if canvas.shows(regions.title) {
            self.draw_title(canvas, regions.title, frame.tabs);
        }
        self.views.main().draw(canvas, cx);
        if canvas.shows(frame.chat) && self.has_chat() {
            let title = match self.room() {
                Some(room) if room.holds_back_chat_from(cx.me().id) => "chat-delayed",
                Some(_) => "chat",
                None if !cx.client.is_in_lobby() => "chat",
                None => "chat-lobby",
            };
            let focused = matches!(self.focus, Focus::Chat { .. });
            self.chat.draw(canvas, frame.chat, &t!(cx.locale, title), focused, cx.client);
        }
        if canvas.shows(frame.message) {
            self.draw_message(canvas, frame, cx);
        }
        if let Focus::Prompt(prompt) = &self.focus {
            prompt.draw_list(canvas, regions.body, &self.suggestions());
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
        if let Focus::Prompt(prompt) = &self.focus {
            let rest = canvas.put(area, ":", cx.theme.accent);
            prompt.editor.draw(canvas, rest, true);
        } else if let Some(shortcut) = self.shortcut.filter(|it| it.deferred) {
            canvas.put(
                area,
                &t!(cx.locale, "shortcut-waits", key = shortcut.letter.to_string()),
                cx.theme.accent,
            );
        } else if let paused @ Some(_) = self.client.paused() {
            canvas.put(area, &cx.locale.pause(paused), cx.theme.bad.reversed());
        } else if let Some((line, _, style)) = self.split_message(area.width) {
            canvas.put(area, line, style);
        } else if matches!(self.focus, Focus::Chat { .. }) && frame.chat.is_empty() {
            self.chat.draw_input(canvas, area, true);
        } else if let Some(first) = cx.client.pressing_challenge().filter(|_| !view.is_typing()) {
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
            (None, Focus::Chat { for_one_line: true }) => {
                hints.extend([Hint::key(Key::Enter, "key-send"), Hint::key(Key::Esc, "key-cancel")])
            }
            (None, Focus::Chat { .. }) => {
                hints.extend([Hint::key(Key::Enter, "key-send"), Hint::key(Key::Tab, "key-back")])
            }
            (None, Focus::Prompt(_)) => {
                hints.extend([
                    Hint::key(Key::Enter, "key-run"),
                    Hint::key(Key::Tab, "key-complete"),
                ]);
                hints.extend([Hint::arrows("↑↓", "key-pick"), Hint::key(Key::Esc, "key-cancel")]);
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
