//! Tells a shortcut from the first letter of a sentence, by the key that follows it.
//!
//! A shortcut that only opens a dialog acts at once, and is undone if the sentence goes on. Any
//! other waits a moment.

use std::time::Duration;

use super::state::{App, Focus, Shortcut};
use crate::{
    client::{Intent, Page, Purpose},
    protocol::{Command, Moment, Query},
    terminal::{Input, Key},
    ui::views::{Effect, Layer},
};

/// Within this time a letter goes on with a word, even where a dialog would take it.
const LETTER_PAUSE: Duration = Duration::from_millis(800);
/// Long enough for someone who looks for each key.
const DEFERRAL: Duration = Duration::from_millis(1300);

fn only_opens_a_dialog(effect: &Effect) -> bool {
    match effect {
        Effect::Open(view) => view.layer() == Layer::Dialog,
        // The first is a page, and the second marks the mail as read.
        Effect::Run(
            Intent::Open(Page::TryMoves(..)) | Intent::Send(Command::Query(Query::Inbox), _),
        ) => false,
        Effect::Run(
            Intent::Menu(_)
            | Intent::Open(_)
            | Intent::Send(
                Command::Query(_) | Command::Playing | Command::Tournaments,
                Purpose::Show,
            ),
        ) => true,
        _ => false,
    }
}

/// What follows, if the text begins with a letter of a Cyrillic keyboard layout.
pub(super) fn after_cyrillic_letter(text: &str) -> Option<&str> {
    text.strip_prefix(|it| matches!(it, '\u{400}'..='\u{4ff}'))
}

impl App {
    /// When [`App::run_deferred`] is due.
    pub fn deferred_until(&self) -> Option<Moment> {
        self.shortcut.filter(|it| it.deferred).map(|it| it.until)
    }

    /// Returns the second press of a doubled one.
    pub fn run_deferred(&mut self) -> Option<Input> {
        let Shortcut { letter, doubled, .. } = self.shortcut.take_if(|it| it.deferred)?;
        self.apply(Intent::Shortcut(letter).into());
        doubled.then_some(Input::Key(Key::Char(letter)))
    }

    /// A key that was typed, and not clicked or chosen from a menu.
    pub(super) fn type_key(&mut self, key: Key) {
        let may_begin_a_sentence = self.has_chat() && self.dialog().is_none() && !self.is_typing();
        let letter = match key {
            Key::Char(letter @ ('a'..='z' | '+')) if may_begin_a_sentence => letter,
            _ => return self.press(key),
        };
        self.note_proposal();
        let (view, cx) = self.front();
        let effect = view.on_key(key, cx);
        let deferred = match &effect {
            Effect::Run(_) | Effect::Open(_) => !only_opens_a_dialog(&effect),
            _ => return self.apply(effect),
        };
        let pause = if deferred { DEFERRAL } else { LETTER_PAUSE };
        self.apply(if deferred { Effect::Redraw } else { effect });
        self.shortcut = Some(Shortcut {
            letter,
            deferred,
            doubled: false,
            until: self.stopwatch.now() + pause,
        });
    }

    /// Settles what the last shortcut was, now that another input has come. Returns that input
    /// if it has yet to act.
    pub(super) fn after_shortcut(&mut self, shortcut: Shortcut, input: Input) -> Option<Input> {
        match input {
            Input::Key(Key::Char('q')) if shortcut.deferred && shortcut.letter == 'q' => {
                self.shortcut = Some(Shortcut { doubled: true, ..shortcut });
                None
            }
            Input::Key(Key::Char(next)) if self.continues_a_word(shortcut, next) => {
                self.begin_sentence(shortcut, &next.to_string());
                None
            }
            Input::Paste(text) if shortcut.deferred => {
                self.begin_sentence(shortcut, &text);
                None
            }
            _ if !shortcut.deferred => Some(input),
            Input::Key(Key::Esc | Key::Backspace) => {
                self.apply(Effect::Redraw);
                None
            }
            _ => {
                self.apply(Intent::Shortcut(shortcut.letter).into());
                Some(input).filter(|it| *it != Input::Key(Key::Enter))
            }
        }
    }

    fn begin_sentence(&mut self, shortcut: Shortcut, rest: &str) {
        self.views.close_if(|view| view.layer() == Layer::Dialog);
        self.focus = Focus::View;
        let text = shortcut.letter.to_string().repeat(1 + usize::from(shortcut.doubled)) + rest;
        self.with_main(|view, cx| view.on_paste(&text, cx));
    }

    fn continues_a_word(&self, shortcut: Shortcut, next: char) -> bool {
        let soon = self.stopwatch.now() < shortcut.until;
        match self.views.dialog() {
            _ if shortcut.deferred => !matches!(next, ':' | 'q'),
            // Hardly a word has q second, and it must always go back.
            _ if next == 'q' || !(next.is_alphanumeric() || " '’".contains(next)) => false,
            _ if self.client.preferences().vim_keys && "jk".contains(next) => false,
            // What follows a q is y or n, in answer to its question.
            Some(dialog) if dialog.uses_char(next) => {
                soon && shortcut.letter != 'q' && (next.is_lowercase() || !next.is_alphanumeric())
            }
            Some(_) => soon || next.is_alphanumeric(),
            None => soon,
        }
    }
}
