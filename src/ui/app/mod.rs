//! One connection's state: where it is, what is in front, and what is half typed.

mod draw;
mod events;
mod keys;

use std::{collections::VecDeque, sync::Arc};

use ratatui::layout::{Rect, Size};

use super::{
    dialogs::{Dialog, Summoning},
    driver::{Start, Terminal},
    intent::{Intent, Viewer},
    screens::{LobbyScreen, Screen},
    theme::Theme,
    widgets::{ChatPane, LineEditor},
};
use crate::{
    protocol::{Code, Command, KeyId, Moment, Notice, PlayerView, Query, Refusal, Summons},
    words::{Words, t},
};

/// More parts than this are drawn as a whole.
const MAX_DAMAGED_PARTS: usize = 16;

const PROMPT_CHARS: usize = 100;

pub enum Request {
    Command(Command),
    Query(Query),
}

enum Damage {
    Parts(Vec<Rect>),
    Everything,
    /// The terminal's contents are unknown.
    Lost,
}

enum Focus {
    Screen,
    Chat,
    Prompt(LineEditor),
}

pub struct App {
    me: Arc<PlayerView>,
    words: Words,
    theme: &'static Theme,
    local: bool,
    destination: Arc<str>,
    size: Size,
    screen: Screen,
    /// A new place has been entered, and its view has yet to come.
    moving: bool,
    /// What this viewer can tell others to join.
    room_code: Option<Code>,
    chat: ChatPane,
    focus: Focus,
    dialog: Option<Dialog>,
    summoning: Summoning,
    complaint: Option<String>,
    requests: VecDeque<Request>,
    /// Waits for the first view.
    start: Option<Start>,
    behind_replay: Option<Box<(Screen, Option<Dialog>)>>,
    paused: bool,
    /// Why the lobby is about to let this connection go.
    last_word: Option<Notice>,
    key: Option<KeyId>,
    /// When the lobby last heard of this viewer.
    reported_active: Moment,
    damage: Damage,
    next_tick: Option<Moment>,
    short_of_time: bool,
    bell: bool,
    quit: bool,
}

/// Borrows only the fields that a [`Viewer`] needs.
macro_rules! viewer {
    ($app:expr) => {
        Viewer {
            me: &$app.me,
            key: $app.key,
            words: $app.words,
            local: $app.local,
            destination: &$app.destination,
            room_code: $app.room_code,
            body: draw::Regions::of($app.size).body,
        }
    };
}
use viewer;

impl App {
    pub fn new(me: Arc<PlayerView>, terminal: Terminal, words: Words) -> App {
        App {
            me,
            words,
            theme: Theme::for_terminal(&terminal.kind),
            local: terminal.local,
            destination: terminal.destination,
            size: terminal.size,
            screen: Screen::Lobby(LobbyScreen::new(Arc::default())),
            moving: true,
            room_code: None,
            chat: ChatPane::default(),
            focus: Focus::Screen,
            dialog: None,
            summoning: Summoning::default(),
            complaint: None,
            requests: VecDeque::new(),
            start: terminal.start,
            behind_replay: None,
            paused: false,
            last_word: None,
            key: terminal.key,
            reported_active: Moment::default(),
            damage: Damage::Lost,
            next_tick: None,
            short_of_time: false,
            bell: false,
            quit: false,
        }
    }

    /// What stays on the terminal afterwards.
    pub fn goodbye(&self, lobby_closed: bool) -> String {
        let resume_code = self.me.resume_code.filter(|_| self.is_mid_game());
        let resume = resume_code.map(|code| {
            t!(self.words, "goodbye-guest", destination = &*self.destination, code = code.as_str())
        });
        match (&self.last_word, resume) {
            (Some(notice), _) => self.words.notice(*notice),
            (None, resume) if lobby_closed && !self.local => [t!(self.words, "goodbye-closing")]
                .into_iter()
                .chain(resume)
                .collect::<Vec<_>>()
                .join("\r\n"),
            (None, Some(resume)) => resume,
            (None, None) if self.is_mid_game() => t!(self.words, "goodbye-mid-game"),
            (None, None) => t!(self.words, "goodbye", name = self.me.name.as_str()),
        }
    }

    /// Whether keys would reach the screen that they are meant for.
    pub fn is_settled(&self) -> bool {
        !self.moving
    }

    /// The summons, unless it must wait for something half typed: it would take those keys for answers.
    fn summons_in_front(&self) -> Option<&Summons> {
        self.me
            .summons
            .as_ref()
            .filter(|_| matches!(self.focus, Focus::Screen) && !self.screen.is_typing())
    }

    fn is_mid_game(&self) -> bool {
        self.screen.room().is_some_and(|room| {
            room.is_playing(viewer!(self)) && room.view().settings.between_people()
        })
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    pub fn refused(&mut self, refusal: &Refusal) {
        self.follow(Intent::Complain(self.words.refusal(refusal)));
    }

    fn follow(&mut self, intent: Intent) {
        match intent {
            Intent::Nothing => return,
            Intent::RedrawParts(more) => match &mut self.damage {
                Damage::Parts(parts) if parts.len() < MAX_DAMAGED_PARTS => {
                    return parts.extend(more);
                }
                _ => {}
            },
            Intent::Redraw => {}
            Intent::Send(command) => self.requests.push_back(Request::Command(command)),
            Intent::LookUp(query) => self.requests.push_back(Request::Query(query)),
            Intent::Prompt(typed) => {
                let mut editor = LineEditor::new(PROMPT_CHARS);
                editor.insert(typed);
                self.focus = Focus::Prompt(editor);
            }
            // A file was opened only to be replayed.
            Intent::CloseReplay if self.local => self.quit = true,
            Intent::CloseReplay => self.close_replay(),
            Intent::Press(key) => {
                let intent = self.screen.key(key, viewer!(self));
                self.follow(intent);
            }
            Intent::Show(dialog) => self.dialog = Some(*dialog),
            Intent::Complain(reason) => self.complaint = Some(reason),
            Intent::Quit => self.quit = true,
        }
        if let Damage::Parts(_) = self.damage {
            self.damage = Damage::Everything;
        }
    }
}
