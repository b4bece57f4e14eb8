//! Hands each input to whatever is in front.

use std::time::Duration;

use ratatui::layout::Position;

use super::{App, Damage, Focus, Request, draw, viewer};
use crate::{
    protocol::{ChatText, Command, Moment},
    ui::{
        canvas::Target,
        dialogs::{Answer, Dialog, Help},
        input::{Input, Key},
        intent::{Intent, Viewer},
        prompt,
        screens::Screen,
    },
    words::t,
};

/// How often a waiting host's key presses are reported.
const ACTIVITY_INTERVAL: Duration = Duration::from_secs(3);
const PAGE_LINES: isize = 5;

impl App {
    pub fn input(&mut self, input: Input, now: Moment) {
        if !matches!(input, Input::Resize(_)) {
            self.note_activity(now);
            if self.complaint.take().is_some() {
                self.follow(Intent::Redraw);
            }
        }
        let intent = match input {
            Input::Resize(size) => {
                self.size = size;
                self.damage = Damage::Lost;
                Intent::Nothing
            }
            Input::Key(key) => self.key(key),
            Input::Click(at) => self.click(at, now),
            Input::Wheel(at, step) => self.wheel(at, step, now),
            Input::Paste(text) => self.paste(&text),
        };
        self.follow(intent);
    }

    fn note_activity(&mut self, now: Moment) {
        let playing = matches!(&self.screen, Screen::Room(room) if room.view().is_live());
        if self.me.table.is_some()
            && !playing
            && now.since(self.reported_active) >= ACTIVITY_INTERVAL
        {
            self.reported_active = now;
            self.requests.push_back(Request::Command(Command::Active));
        }
    }

    fn key(&mut self, key: Key) -> Intent {
        match key {
            Key::Ctrl('c') => return Intent::Quit,
            Key::Ctrl('l') => {
                self.damage = Damage::Lost;
                return Intent::Nothing;
            }
            Key::Alt(typed) => {
                let escape = self.key(Key::Esc);
                self.follow(escape);
                return self.key(Key::Char(typed));
            }
            _ => {}
        }
        if self.summons_in_front().is_some() {
            return self.summoning.key(key);
        }
        if let Some(dialog) = &mut self.dialog {
            let answer = dialog.key(key, viewer!(self));
            return self.answered(answer);
        }
        match (&mut self.focus, key) {
            (_, Key::PageUp) => self.chat.scroll(-PAGE_LINES),
            (_, Key::PageDown) => self.chat.scroll(PAGE_LINES),
            (Focus::Chat | Focus::Prompt(_), Key::Esc) | (Focus::Chat, Key::Tab | Key::BackTab) => {
                self.focus = Focus::Screen;
            }
            (Focus::Chat, Key::Enter) => {
                return ChatText::new(&self.chat.editor.take())
                    .map_or(Intent::Redraw, |text| Intent::Send(Command::Chat(text)));
            }
            (Focus::Chat, _) => self.chat.editor.key(key),
            (Focus::Prompt(editor), Key::Enter) => {
                let line = editor.take();
                self.focus = Focus::Screen;
                return prompt::run(&line, &mut self.screen, viewer!(self));
            }
            (Focus::Prompt(editor), Key::Backspace) if editor.text().is_empty() => {
                self.focus = Focus::Screen
            }
            (_, Key::Tab | Key::BackTab) if !self.local => {
                // Someone who began to chat on the board keeps what they wrote.
                self.chat.editor.insert(&self.screen.take_typed());
                self.focus = Focus::Chat;
            }
            (Focus::Prompt(editor), _) => editor.key(key),
            (Focus::Screen, Key::Char('?' | '？')) if !self.screen.is_typing() => {
                return Intent::show(Help::default());
            }
            (Focus::Screen, Key::Char(':' | '/' | '：')) if !self.screen.is_typing() => {
                return Intent::Prompt("");
            }
            (Focus::Screen, _) => return self.screen.key(key, viewer!(self)),
        }
        Intent::Redraw
    }

    fn answered(&mut self, answer: Answer) -> Intent {
        self.follow(Intent::Redraw);
        match answer {
            Answer::Pending(intent) => intent,
            Answer::Done(intent) => {
                self.dialog = None;
                intent
            }
            Answer::Typing(text) => {
                self.dialog = None;
                self.screen.paste(&text, viewer!(self))
            }
        }
    }

    fn click(&mut self, at: Position, now: Moment) -> Intent {
        match self.target_at(at, now) {
            Target::Nothing => Intent::Nothing,
            Target::Key(key) => self.key(key),
            Target::Answer(letter) => {
                self.screen.take_typed();
                self.key(Key::Char(letter));
                self.key(Key::Enter)
            }
            Target::Challenge => self.me.challenges.first().map_or(Intent::Nothing, |first| {
                Intent::show(Dialog::about_challenge(first, self.words))
            }),
            Target::Chat => {
                self.focus = Focus::Chat;
                Intent::Redraw
            }
            Target::Point(point) => {
                self.focus = Focus::Screen;
                self.screen.play(point, viewer!(self))
            }
            Target::Row(index, key) => {
                let summoned = self.summons_in_front().is_some();
                match &mut self.dialog {
                    _ if summoned => self.summoning.select(index),
                    Some(dialog) => dialog.select(index),
                    None => {
                        self.focus = Focus::Screen;
                        self.screen.select(index, viewer!(self));
                    }
                }
                self.follow(Intent::Redraw);
                key.map_or(Intent::Nothing, |key| self.key(key))
            }
        }
    }

    fn wheel(&mut self, at: Position, step: i8, now: Moment) -> Intent {
        match self.target_at(at, now) {
            Target::Chat => {
                self.chat.scroll(step.into());
                Intent::Redraw
            }
            Target::Row(..) => self.key(if step < 0 { Key::Up } else { Key::Down }),
            _ => Intent::Nothing,
        }
    }

    fn paste(&mut self, text: &str) -> Intent {
        let summoned = self.summons_in_front().is_some();
        match (&mut self.dialog, &mut self.focus) {
            _ if summoned => {}
            (Some(dialog), _) => dialog.paste(text),
            (None, Focus::Chat) => self.chat.editor.insert(text),
            (None, Focus::Prompt(editor)) => editor.insert(text),
            (None, Focus::Screen) if text.trim().contains(['\r', '\n']) => {
                return Intent::Complain(t!(self.words, "paste-ignored"));
            }
            (None, Focus::Screen) => return self.screen.paste(text, viewer!(self)),
        }
        Intent::Redraw
    }
}
