//! Hands each input to whatever is in front.

use std::time::Duration;

use ratatui::layout::Position;

use super::{App, Damage, Focus, Request, draw, viewer};
use crate::{
    protocol::{ChatText, Command, Moment},
    terminal::{Input, Key},
    ui::{
        canvas::Target,
        dialogs::{Answer, Dialog, Help},
        intent::{Context, Intent},
        prompt,
        proposal::Proposal,
        views::{Screen, Tab},
    },
};

/// How often a waiting host's key presses are reported.
const ACTIVITY_INTERVAL: Duration = Duration::from_secs(3);
const PAGE_LINES: isize = 5;

impl App {
    pub fn input(&mut self, input: Input, now: Moment) {
        if !matches!(input, Input::Resize(_) | Input::CursorAt(_)) {
            self.note_activity(now);
            if self.message.take().is_some() {
                self.apply(Intent::Redraw);
            }
        }
        let intent = match input {
            Input::Resize(size) => {
                self.terminal.size = size;
                self.damage = Damage::Lost;
                Intent::Nothing
            }
            Input::CursorAt(_) => Intent::Nothing,
            Input::Key(key) => self.key(self.vim_key(key).unwrap_or(key)),
            Input::Click(at) => self.click(at, now),
            Input::Wheel(at, step) => self.wheel(at, step, now),
            Input::Paste(text) => self.paste(&text),
        };
        self.apply(intent);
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

    /// The arrow that a letter stands for. In lists `h` and `l` keep their own meanings.
    fn vim_key(&self, key: Key) -> Option<Key> {
        let writing = match &self.dialog {
            Some(dialog) => dialog.takes_text(),
            None => !matches!(self.focus, Focus::Screen) || self.screen.is_typing(),
        };
        let sideways = self.dialog.is_none() && !self.screen.is_lobby();
        match key {
            _ if writing || !self.look.preferences.vim_keys => None,
            Key::Char('j') => Some(Key::Down),
            Key::Char('k') => Some(Key::Up),
            Key::Char('h') if sideways => Some(Key::Left),
            Key::Char('l') if sideways => Some(Key::Right),
            _ => None,
        }
    }

    fn open_tab(&mut self, tab: Tab) -> Intent {
        self.focus = if tab == Tab::Chat { Focus::Chat } else { Focus::Screen };
        self.shows_info = tab == Tab::Info;
        Intent::Redraw
    }

    /// Comes before each key or paste, since any may be the start of an answer.
    fn note_proposal(&mut self) {
        if !self.screen.is_typing() && !matches!(self.focus, Focus::Prompt(_)) {
            self.answering = Proposal::current(self.screen.room(), viewer!(self));
        }
    }

    fn key(&mut self, key: Key) -> Intent {
        self.note_proposal();
        match key {
            Key::Ctrl('c') => return Intent::Quit,
            Key::Ctrl('l') => {
                self.damage = Damage::Lost;
                return Intent::Nothing;
            }
            Key::Alt('b' | 'd' | 'f') if !matches!(self.focus, Focus::Screen) => {}
            Key::Alt(typed) => {
                let escape = self.key(Key::Esc);
                self.apply(escape);
                return self.key(Key::Char(typed));
            }
            _ => {}
        }
        if self.ready_check_in_front().is_some() {
            return self.ready_check_dialog.key(key);
        }
        if let Some(dialog) = &mut self.dialog {
            let answer = dialog.key(key, viewer!(self));
            return self.answered(answer);
        }
        let cx = viewer!(self);
        let (has_chat, has_info) =
            (self.screen.has_chat(cx), self.screen.frame(cx).tabs.contains(&Tab::Info));
        match (&mut self.focus, key) {
            (Focus::Screen, Key::BackTab) if has_info => self.shows_info ^= true,
            (Focus::Screen, Key::Esc | Key::Enter) if has_info && self.shows_info => {
                self.shows_info = false
            }
            (Focus::Chat, Key::Up) => self.chat.scroll(-1),
            (Focus::Chat, Key::Down) => self.chat.scroll(1),
            (_, Key::PageUp) => self.chat.scroll(-PAGE_LINES),
            (_, Key::PageDown) => self.chat.scroll(PAGE_LINES),
            (Focus::Chat | Focus::Prompt(_), Key::Esc) | (Focus::Chat, Key::Tab | Key::BackTab) => {
                self.focus = Focus::Screen;
            }
            (Focus::Chat, Key::Enter) => {
                return ChatText::new(&self.chat.editor.take()).map_or(Intent::Redraw, |text| {
                    Intent::Send(Command::Chat(self.room_code, text))
                });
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
            (_, Key::Tab | Key::BackTab) if has_chat => {
                // Someone who began to chat on the board keeps what they wrote.
                self.chat.editor.insert(&self.screen.take_typed());
                self.focus = Focus::Chat;
            }
            (Focus::Prompt(editor), _) => editor.key(key),
            (Focus::Screen, Key::Char('?' | '？')) if !self.screen.is_typing() => {
                return Intent::show(Help::default());
            }
            (Focus::Screen, Key::Char(':' | '/' | '：')) if !self.screen.is_typing() => {
                return Intent::Prompt(String::new());
            }
            (Focus::Screen, _) => return self.screen.key(key, viewer!(self)),
        }
        Intent::Redraw
    }

    fn answered(&mut self, answer: Answer) -> Intent {
        self.apply(Intent::Redraw);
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
            Target::Key(key) => {
                // The keys of the title bar and the lobby's panes are not text for the chat.
                if matches!(key, Key::Char(_)) && matches!(self.focus, Focus::Chat) {
                    self.focus = Focus::Screen;
                }
                self.key(key)
            }
            Target::Answer(letter) => {
                self.screen.take_typed();
                self.key(Key::Char(letter));
                self.key(Key::Enter)
            }
            Target::Challenge => self.me.challenges.first().map_or(Intent::Nothing, |first| {
                Intent::show(Dialog::about_challenge(first, self.look.locale))
            }),
            Target::Chat => self.open_tab(Tab::Chat),
            Target::Tab(tab) => self.open_tab(tab),
            Target::Move(count) => self.screen.go_to_move(count),
            Target::Point(point) => {
                self.focus = Focus::Screen;
                self.screen.tap(point, viewer!(self))
            }
            Target::Row(index, key) => {
                let ready_check = self.ready_check_in_front().is_some();
                match &mut self.dialog {
                    _ if ready_check => self.ready_check_dialog.select(index),
                    Some(dialog) => dialog.select(index),
                    None => {
                        self.focus = Focus::Screen;
                        self.screen.select(index, viewer!(self));
                    }
                }
                self.apply(Intent::Redraw);
                key.map_or(Intent::Nothing, |key| self.key(key))
            }
        }
    }

    fn wheel(&mut self, at: Position, step: i8, now: Moment) -> Intent {
        let arrow = if step < 0 { Key::Up } else { Key::Down };
        match self.target_at(at, now) {
            _ if self.has_overlay() => self.key(arrow),
            Target::Move(_) if !self.screen.is_typing() => {
                self.screen.key(Key::Char(if step < 0 { ',' } else { '.' }), viewer!(self))
            }
            Target::Chat => {
                self.chat.scroll(step.into());
                Intent::Redraw
            }
            Target::Row(..) => self.screen.key(arrow, viewer!(self)),
            _ => Intent::Nothing,
        }
    }

    fn paste(&mut self, text: &str) -> Intent {
        self.note_proposal();
        let ready_check = self.ready_check_in_front().is_some();
        match (&mut self.dialog, &mut self.focus) {
            _ if ready_check => {}
            (Some(dialog), _) => dialog.paste(text),
            (None, Focus::Chat) => self.chat.editor.insert(text),
            (None, Focus::Prompt(editor)) => editor.insert(text),
            (None, Focus::Screen) => return self.screen.paste(text, viewer!(self)),
        }
        Intent::Redraw
    }
}
