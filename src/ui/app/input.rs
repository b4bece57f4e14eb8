//! Hands each input to whatever is in front.

use std::time::Duration;

use ratatui::layout::Position;

use super::{
    state::{App, Damage, Focus},
    typing::after_cyrillic_letter,
};
use crate::{
    client::{Intent, Page, Proposal, Purpose, verbs},
    i18n::t,
    protocol::{Command, Moment},
    terminal::{Input, Key},
    ui::{
        canvas::{Tab, Target},
        views::{Effect, MenuDialog, TextDialog, View},
    },
};

/// How often a waiting host's key presses are reported.
const ACTIVITY_INTERVAL: Duration = Duration::from_secs(3);
const PAGE_LINES: isize = 5;

impl App {
    /// Gives the input back if it has set off a deferred shortcut. It is for the state after that.
    pub fn on_input(&mut self, mut input: Input, now: Moment) -> Option<Input> {
        if !matches!(input, Input::Resize(_) | Input::Report(_)) {
            self.report_activity(now);
            self.notified_of_challenge = false;
            if self.message.take().is_some() {
                self.apply(Effect::Redraw);
            }
            if let Some(shortcut) = self.shortcut.take() {
                input = self.after_shortcut(shortcut, input)?;
                if shortcut.deferred {
                    return Some(input);
                }
            }
        }
        match input {
            Input::Resize(window) => {
                (self.size, self.damage) = (window.size, Damage::Lost);
                self.probe.on_resize(window, &mut self.unsent);
                self.update_theme();
            }
            Input::Report(report) => {
                self.probe.on_report(report, &mut self.unsent);
                self.update_theme();
            }
            Input::Key(key) => self.type_key(self.vim_key(key).unwrap_or(key)),
            Input::Alt(key) => self.press_with_alt(key),
            Input::Click(at) => self.click(at, now),
            Input::Wheel(at, step) => self.wheel(at, step, now),
            Input::Paste(text) => self.paste(&text),
        }
        None
    }

    fn report_activity(&mut self, now: Moment) {
        let waiting =
            self.client.me().table.is_some() && !self.room().is_some_and(|it| it.is_live());
        if waiting && now.since(self.reported_active) >= ACTIVITY_INTERVAL {
            self.reported_active = now;
            self.send(Command::Active, Purpose::Activity);
        }
    }

    /// The arrow that a letter stands for. In lists `h` and `l` keep their own meanings.
    fn vim_key(&self, key: Key) -> Option<Key> {
        let typing = self.dialog().map_or(self.is_typing(), View::is_typing);
        let sideways = self.dialog().is_none() && !self.shows_lobby();
        match key {
            _ if typing || !self.client.preferences().vim_keys => None,
            Key::Char('j') => Some(Key::Down),
            Key::Char('k') => Some(Key::Up),
            Key::Char('h') if sideways => Some(Key::Left),
            Key::Char('l') if sideways => Some(Key::Right),
            _ => None,
        }
    }

    /// Comes before each key or paste, since any may be the start of an answer.
    pub(super) fn note_proposal(&mut self) {
        if !self.views.main().is_typing() && !matches!(self.focus, Focus::Prompt(_)) {
            self.answering = Proposal::current(&self.client, self.room());
        }
    }

    /// Outside a line of text it is taken as Esc and the key, which is what a slow link makes of
    /// those two. A guess must not place a stone, so Enter and Space are dropped.
    fn press_with_alt(&mut self, key: Key) {
        let in_text =
            self.dialog().map_or(!matches!(self.focus, Focus::View), |it| it.uses_char('a'));
        if in_text {
            key.by_word().into_iter().for_each(|it| self.press(it));
        } else if !matches!(key, Key::Enter | Key::Char(' ')) {
            self.press(Key::Esc);
            self.type_key(key);
        }
    }

    pub(super) fn press(&mut self, key: Key) {
        self.note_proposal();
        let effect = match key {
            Key::Ctrl('c') => Intent::Quit.into(),
            Key::Ctrl('l') => return self.damage = Damage::Lost,
            Key::Esc if self.views.dialog().is_some() && !self.shows_ready_check() => Effect::CLOSE,
            Key::Char('?' | '？')
                if let Some(dialog) = self
                    .views
                    .dialog()
                    .filter(|it| !it.uses_char('?') && !self.shows_ready_check()) =>
            {
                self.views.cover_dialog(Box::new(TextDialog::help(dialog, self.context())));
                Effect::Redraw
            }
            _ if self.dialog().is_some() => {
                let (dialog, cx) = self.front();
                dialog.on_key(key, cx)
            }
            _ => self.focused_key(key),
        };
        self.apply(effect);
    }

    fn focused_key(&mut self, key: Key) -> Effect {
        let (has_chat, has_info) = (self.has_chat(), self.frame().tabs.contains(&Tab::Info));
        let (typing, suggestions) = (self.views.main().is_typing(), self.suggestions());
        match (&mut self.focus, key) {
            (Focus::View, Key::BackTab) if has_info => self.shows_info ^= true,
            (Focus::View, Key::Esc | Key::Enter) if has_info && self.shows_info => {
                self.shows_info = false
            }
            (_, Key::PageUp) => self.chat.scroll(-PAGE_LINES),
            (_, Key::PageDown) => self.chat.scroll(PAGE_LINES),
            (&mut Focus::Chat { for_one_line }, _) => return self.chat_key(key, for_one_line),
            (Focus::Prompt(_), Key::Esc) => self.focus = Focus::View,
            (Focus::Prompt(prompt), Key::Backspace) if prompt.editor.text().is_empty() => {
                self.focus = Focus::View
            }
            (Focus::Prompt(prompt), _) if key != Key::Tab || prompt.takes_tab() => {
                if let Some(line) = prompt.on_key(key, &suggestions) {
                    self.focus = Focus::View;
                    return verbs::parse(&line, &self.client, self.room()).into();
                }
            }
            (_, Key::Tab | Key::BackTab) if has_chat => {
                // Someone who began to chat on the board keeps what they wrote.
                self.chat.editor.insert(&self.views.main_mut().take_typed());
                self.focus = Focus::Chat { for_one_line: false };
            }
            (Focus::Prompt(_), _) => {}
            (Focus::View, Key::Char('?' | '？')) if !typing => return Page::Help.into(),
            (Focus::View, Key::Char(':' | '/' | '：')) if !typing => {
                return Intent::Prompt(String::new()).into();
            }
            (Focus::View, _) => {
                let (view, cx) = self.front();
                return view.on_key(key, cx);
            }
        }
        Effect::Redraw
    }

    fn chat_key(&mut self, key: Key, for_one_line: bool) -> Effect {
        let mut effect = Effect::Redraw;
        match key {
            Key::Up => self.chat.scroll(-1),
            Key::Down => self.chat.scroll(1),
            Key::Enter if for_one_line && self.is_a_point_in_another_layout() => {
                self.chat.editor.take();
                effect = Intent::Error(t!(self.client.locale(), "keyboard-layout")).into();
            }
            Key::Enter => {
                effect = self.client.chat(&self.chat.editor.take()).map_or(effect, Effect::from)
            }
            // Someone who remembers Tab halfway through a sentence means to stay.
            Key::Tab if for_one_line => self.focus = Focus::Chat { for_one_line: false },
            Key::Esc if for_one_line => _ = self.chat.editor.take(),
            Key::Esc | Key::Tab | Key::BackTab => self.focus = Focus::View,
            _ => self.chat.editor.key(key),
        }
        if for_one_line && self.chat.editor.text().is_empty() {
            self.focus = Focus::View;
        }
        effect
    }

    /// Sent as chat, it would show the opponent a move that has not been played.
    fn is_a_point_in_another_layout(&self) -> bool {
        self.room().is_some_and(|room| room.is_playing())
            && after_cyrillic_letter(self.chat.editor.text().trim())
                .is_some_and(|row| row.parse::<u8>().is_ok())
    }

    fn open_tab(&mut self, tab: Tab) {
        self.focus =
            if tab == Tab::Chat { Focus::Chat { for_one_line: false } } else { Focus::View };
        self.shows_info = tab == Tab::Info;
        self.apply(Effect::Redraw);
    }

    fn click(&mut self, at: Position, now: Moment) {
        match self.target_at(at, now) {
            Target::Nothing => {}
            Target::Key(key @ Key::Char(_)) | Target::ViewKey(key) => {
                // Or it would be typed into the chat or the prompt, or would enter what is there.
                self.focus = Focus::View;
                self.views.main_mut().take_typed();
                self.press(key);
            }
            Target::Key(key) => self.press(key),
            Target::Answer(letter) => {
                self.views.main_mut().take_typed();
                self.press(Key::Char(letter));
                self.press(Key::Enter);
            }
            Target::Challenge => {
                if let Some(first) = self.client.pressing_challenge() {
                    let dialog = MenuDialog::about_challenge(first, self.client.locale());
                    self.apply(Effect::open(dialog));
                }
            }
            Target::Suggestion(row) => {
                if let Focus::Prompt(prompt) = &mut self.focus {
                    prompt.selected = Some(row);
                    self.press(Key::Enter);
                }
            }
            Target::Chat => self.open_tab(Tab::Chat),
            Target::Tab(tab) => self.open_tab(tab),
            Target::Move(count) => self.with_main(|view, cx| view.go_to_move(count, cx)),
            Target::Point(point) => {
                self.focus = Focus::View;
                self.with_main(|view, cx| view.on_tap(point, cx));
            }
            Target::Row(index, key) => {
                let (view, cx) = self.front();
                view.select(index, cx);
                if self.dialog().is_none() {
                    self.focus = Focus::View;
                }
                self.apply(Effect::Redraw);
                key.into_iter().for_each(|key| self.press(key));
            }
        }
    }

    fn wheel(&mut self, at: Position, step: i8, now: Moment) {
        let (arrow, letter) = if step < 0 { (Key::Up, ',') } else { (Key::Down, '.') };
        match self.target_at(at, now) {
            _ if self.dialog().is_some() => self.press(arrow),
            Target::Move(_) if !self.views.main().is_typing() => {
                self.apply(Intent::Shortcut(letter).into())
            }
            Target::Chat => {
                self.chat.scroll(step.into());
                self.apply(Effect::Redraw);
            }
            Target::Suggestion(_) => self.press(arrow),
            Target::Row(..) => self.with_main(|view, cx| view.on_key(arrow, cx)),
            _ => {}
        }
    }

    fn paste(&mut self, text: &str) {
        self.note_proposal();
        match (self.dialog().is_some(), &mut self.focus) {
            (false, Focus::Chat { .. }) => self.chat.editor.insert(text),
            (false, Focus::Prompt(prompt)) => {
                prompt.editor.insert(text);
                prompt.selected = None;
            }
            _ => {
                let (view, cx) = self.front();
                let effect = view.on_paste(text, cx);
                return self.apply(effect);
            }
        }
        self.apply(Effect::Redraw);
    }
}
