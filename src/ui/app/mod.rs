//! One connection's state: where it is, what is in front, and what is half typed.

mod draw;
mod events;
mod keys;
mod pages;
#[cfg(test)]
mod tests;
mod title;

use std::{collections::VecDeque, sync::Arc};

use ratatui::layout::Rect;

use self::pages::Following;
use super::{
    dialogs::{Dialog, ReadyCheckDialog},
    driver::Terminal,
    goodbye,
    intent::{Context, Intent, Request},
    look::Look,
    proposal::Proposal,
    views::{LobbyScreen, Screen, Tab},
    widgets::{ChatPane, LineEditor},
};
use crate::{
    bus::Handle,
    i18n::t,
    protocol::{
        AnalysisRequest, Code, Command, GameId, Moment, Pause, PlayerView, Preferences, ReadyCheck,
        Refusal, RequestId,
    },
};

/// More parts than this are drawn as a whole.
const MAX_DAMAGED_PARTS: usize = 16;

/// Enough for the moves of a full board.
const PROMPT_CHARS: usize = 2000;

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

impl Focus {
    fn tab(&self, shows_info: bool) -> Tab {
        match self {
            Focus::Chat => Tab::Chat,
            _ if shows_info => Tab::Info,
            _ => Tab::Board,
        }
    }
}

pub struct App {
    me: Arc<PlayerView>,
    terminal: Terminal,
    look: Look,
    newcomer: bool,
    /// The details are in front of the board, where they take turns.
    shows_info: bool,
    screen: Screen,
    /// A new place has been entered, and its view has yet to come.
    moving: bool,
    /// What this viewer can tell others to join.
    room_code: Option<Code>,
    chat: ChatPane,
    focus: Focus,
    dialog: Option<Dialog>,
    ready_check_dialog: ReadyCheckDialog,
    answering: Option<Proposal>,
    /// What the message line says until the next key.
    message: Option<String>,
    /// That is news, and not a refusal.
    message_is_info: bool,
    requests: VecDeque<Request>,
    /// What lies behind the page in front, the place first.
    covered: Vec<(Screen, Option<Dialog>)>,
    /// The program was started only to replay a file.
    ends_with_page: bool,
    /// What the engine is working on for this viewer.
    asked: Option<Box<AnalysisRequest>>,
    /// The request that asked for it.
    analysis: Option<RequestId>,
    /// This game was looked up to be reviewed.
    to_review: Option<GameId>,
    following: Following,
    next_autoplay: Option<Moment>,
    paused: Option<Pause>,
    /// When the lobby last heard of this viewer.
    reported_active: Moment,
    damage: Damage,
    next_tick: Option<Moment>,
    /// From 0 to 1: where this viewer comes when a crowd's clocks tick.
    jitter: f32,
    short_of_time: bool,
    bell: bool,
    quit: bool,
}

/// Borrows only the fields that a [`Context`] needs.
macro_rules! viewer {
    ($app:expr) => {{
        let regions = draw::Regions::of($app.terminal.size);
        Context {
            me: &$app.me,
            key: $app.terminal.key,
            locale: $app.look.locale,
            local: $app.terminal.local,
            destination: &$app.terminal.destination,
            room_code: $app.room_code,
            body: regions.body,
            message: regions.message,
            tab: $app.focus.tab($app.shows_info),
            theme: &$app.look.theme,
            preferences: &$app.look.preferences,
            newcomer: $app.newcomer,
            answering: $app.answering,
        }
    }};
}
use viewer;

impl App {
    pub fn new(me: Arc<PlayerView>, terminal: Terminal) -> App {
        App {
            look: Look::new(terminal.capabilities.clone(), me.preferences),
            newcomer: me.newcomer,
            shows_info: false,
            me,
            terminal,
            screen: Screen::Lobby(LobbyScreen::new(Arc::default())),
            moving: true,
            room_code: None,
            chat: ChatPane::default(),
            focus: Focus::Screen,
            dialog: None,
            ready_check_dialog: ReadyCheckDialog::default(),
            answering: None,
            message: None,
            message_is_info: false,
            jitter: rand::random(),
            requests: VecDeque::new(),
            covered: Vec::new(),
            ends_with_page: false,
            asked: None,
            analysis: None,
            to_review: None,
            following: Following::No,
            next_autoplay: None,
            paused: None,

            reported_active: Moment::default(),
            damage: Damage::Lost,
            next_tick: None,
            short_of_time: false,
            bell: false,
            quit: false,
        }
    }

    pub fn goodbye(&self, lobby_closed: bool) -> String {
        goodbye::message(viewer!(self), self.is_mid_game(), lobby_closed)
    }

    /// Whether keys would reach the screen that they are meant for.
    pub fn is_settled(&self) -> bool {
        !self.moving
    }

    /// The summons, unless it must wait for something half typed: it would take those keys for answers.
    fn ready_check_in_front(&self) -> Option<&ReadyCheck> {
        self.me
            .ready_check
            .as_ref()
            .filter(|_| matches!(self.focus, Focus::Screen) && !self.screen.is_typing())
    }

    fn is_mid_game(&self) -> bool {
        self.screen.is_mid_game(viewer!(self))
    }

    pub fn wants_mouse(&self) -> bool {
        self.look.preferences.mouse
    }

    pub fn window_title(&self) -> String {
        let awaited = self.me.ready_check.is_some()
            || self.screen.room().is_some_and(|room| room.awaits_viewer(viewer!(self)));
        t!(self.look.locale, if awaited { "title-your-turn" } else { "title" })
    }

    /// The terminal has said how wide it draws ambiguous characters.
    pub fn measured(&mut self, wide: bool) {
        self.change_look(self.look.measured(wide));
    }

    fn prefer(&mut self, preferences: Preferences) {
        self.change_look(self.look.preferring(preferences));
        self.apply(Intent::Redraw);
    }

    fn change_look(&mut self, look: Look) {
        if look.theme != self.look.theme {
            self.damage = Damage::Lost;
        }
        self.look = look;
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    /// Says whether any went.
    pub fn send_requests(&mut self, handle: &mut Handle) -> bool {
        self.update_question();
        let mut sent = false;
        while let Some(request) = self.requests.pop_front() {
            let analyzes = matches!(request, Request::Command(Command::Analyze(_)));
            match request.send(handle) {
                Ok(id) if analyzes => (self.analysis, sent) = (Some(id), true),
                Ok(_) => sent = true,
                Err(refusal) => self.refused(&refusal),
            }
        }
        sent
    }

    pub fn refused(&mut self, refusal: &Refusal) {
        self.apply(Intent::Error(self.look.locale.refusal(refusal)));
    }

    fn apply(&mut self, intent: Intent) {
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
            Intent::InRoom(command) => match command.in_room(self.room_code) {
                Ok(command) => self.apply(Intent::Send(command)),
                Err(refusal) => self.refused(&refusal),
            },
            Intent::LookUp(query) => self.requests.push_back(Request::Query(query)),
            Intent::Prompt(typed) => {
                let mut editor = LineEditor::new(PROMPT_CHARS);
                editor.insert(&typed);
                self.focus = Focus::Prompt(editor);
            }
            Intent::ClosePage if self.ends_with_page && self.covered.len() == 1 => self.quit = true,
            Intent::ClosePage => self.close_page(),
            Intent::Open(opening) => self.open(*opening),
            Intent::Follow => {
                self.following = Following::Yes;
                self.requests.push_back(Request::Command(Command::WatchBest));
            }
            Intent::Press(key) => {
                let intent = self.screen.key(key, viewer!(self));
                self.apply(intent);
            }
            Intent::Show(dialog) => self.dialog = Some(*dialog),
            Intent::Prefer(preferences) => {
                self.prefer(preferences);
                self.requests.push_back(Request::Command(Command::SetPreferences(preferences)));
            }
            Intent::Error(reason) => (self.message, self.message_is_info) = (Some(reason), false),
            Intent::Info(news) => (self.message, self.message_is_info) = (Some(news), true),
            Intent::Quit => self.quit = true,
        }
        if let Damage::Parts(_) = self.damage {
            self.damage = Damage::Everything;
        }
    }
}
