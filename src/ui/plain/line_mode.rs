//! One connection's state in line mode.

use std::{collections::VecDeque, sync::Arc};

use ratatui::layout::Rect;

use crate::{
    i18n::{Locale, t},
    protocol::{Code, Command, LobbyView, Moment, PlayerView},
    ui::{
        dialogs::{Dialog, Help, Menu},
        driver::{Start, Terminal},
        goodbye,
        intent::{Context, Intent, Request},
        look::Look,
        proposal::Proposal,
        views::{LobbyScreen, Screen, Tab},
    },
};

pub struct LineMode {
    pub me: Arc<PlayerView>,
    pub terminal: Terminal,
    pub look: Look,
    pub screen: Screen,
    pub lobby: Arc<LobbyView>,
    pub room_code: Option<Code>,
    /// A new place has been entered, and its view has yet to come.
    pub moving: bool,
    /// The question that the next line may answer.
    pub menu: Option<Menu>,
    /// The first proposal since the last line. A terminal may send a line whole, however long it took to type.
    pub answering: Option<Proposal>,
    /// The room's status as it was last read out.
    pub told: Vec<String>,
    /// When to say that time is short.
    pub warning: Option<Moment>,
    pub requests: VecDeque<Request>,
    pub quit: bool,
    /// The game that is being looked up is to be reviewed.
    lines: Vec<String>,
}

/// Borrows only the fields that a [`Context`] needs.
macro_rules! viewer {
    ($reader:expr) => {
        $crate::ui::plain::line_mode::viewer_of(
            &$reader.me,
            &$reader.terminal,
            &$reader.look,
            $reader.room_code,
            $reader.answering,
        )
    };
}
pub(super) use viewer;

pub fn viewer_of<'a>(
    me: &'a PlayerView,
    terminal: &'a Terminal,
    look: &'a Look,
    room_code: Option<Code>,
    answering: Option<Proposal>,
) -> Context<'a> {
    Context {
        me,
        key: terminal.key,
        locale: look.locale.for_typing(),
        local: terminal.local,
        room_code,
        destination: &terminal.destination,
        body: Rect::ZERO,
        message: Rect::ZERO,
        tab: Tab::Board,
        theme: &look.theme,
        preferences: &look.preferences,
        newcomer: false,
        answering,
    }
}

impl LineMode {
    pub fn new(me: Arc<PlayerView>, terminal: Terminal) -> LineMode {
        let look = Look::new(terminal.capabilities.clone(), me.preferences);
        let greeting = t!(look.locale, "plain-welcome", name = me.name.as_str());
        let rules = me.newcomer.then(|| t!(look.locale, "welcome"));
        LineMode {
            lines: [greeting].into_iter().chain(rules).collect(),
            me,
            terminal,
            look,
            screen: Screen::Lobby(LobbyScreen::new(Arc::default())),
            lobby: Arc::default(),
            room_code: None,
            moving: true,
            menu: None,
            answering: None,
            told: Vec::new(),
            warning: None,
            requests: VecDeque::new(),
            quit: false,
        }
    }

    pub fn locale(&self) -> Locale {
        self.look.locale.for_typing()
    }

    pub fn width(&self, text: &str) -> u16 {
        self.look.theme.glyphs.width(text)
    }

    pub fn proposal(&self) -> Option<Proposal> {
        Proposal::current(self.screen.room(), viewer!(self))
    }

    pub fn is_settled(&self) -> bool {
        !self.moving
    }

    /// Without the symbols that a screen reader would spell out.
    pub fn say(&mut self, text: String) {
        if !text.trim().is_empty() {
            self.lines.push(text.replace(" · ", ", ").replace('…', "..."));
        }
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = String>) {
        lines.into_iter().for_each(|line| self.say(line));
    }

    pub fn ring(&mut self) {
        if let Some(last) = self.lines.last_mut().filter(|_| self.look.preferences.bell) {
            last.push('\x07');
        }
    }

    pub fn take_lines(&mut self) -> Vec<String> {
        std::mem::take(&mut self.lines)
    }

    pub fn goodbye(&self, lobby_closed: bool) -> String {
        goodbye::message(viewer!(self), self.screen.is_mid_game(viewer!(self)), lobby_closed)
    }

    pub fn begin(&mut self, start: Start) {
        match start {
            Start::Command(command) => self.apply(Intent::Send(command)),
            Start::Query(query) => self.apply(Intent::LookUp(query)),
            Start::Replay(record) => {
                self.say_all(super::reports::record(&record.to_game(), self.locale()))
            }
        }
    }

    pub fn apply(&mut self, intent: Intent) {
        match intent {
            Intent::Send(command) => self.requests.push_back(Request::Command(command)),
            Intent::InRoom(command) => match command.in_room(self.room_code) {
                Ok(command) => self.apply(Intent::Send(command)),
                Err(refusal) => self.say(self.locale().refusal(&refusal)),
            },
            Intent::LookUp(query) => self.requests.push_back(Request::Query(query)),
            Intent::Error(line) | Intent::Info(line) => self.say(line),
            Intent::Prompt(start) => self.say(t!(self.locale(), "plain-type", start = start)),
            Intent::Follow => self.apply(Intent::Send(Command::WatchBest)),
            Intent::Open(_) => self.say(t!(self.locale(), "plain-needs-screen")),
            Intent::Quit => self.quit = true,
            Intent::Prefer(preferences) => {
                self.look = self.look.preferring(preferences);
                self.say(t!(self.locale(), "plain-preferred"));
                self.requests.push_back(Request::Command(Command::SetPreferences(preferences)));
            }
            Intent::Show(dialog) => match *dialog {
                Dialog::Menu(menu) => {
                    self.say_all(menu.read_out());
                    self.say(t!(self.locale(), "plain-answer"));
                    self.menu = Some(menu);
                }
                Dialog::Help(Help { sheet: Some((_, lines)), .. }) => self.say_all(lines),
                _ => self.say(t!(self.locale(), "plain-help")),
            },
            Intent::Nothing
            | Intent::Redraw
            | Intent::RedrawParts(_)
            | Intent::Press(_)
            | Intent::ClosePage => {}
        }
    }
}
