use gomoku_rules::{Move, Variant};
use ratatui::layout::Rect;

use super::{dialogs::Dialog, proposal::Proposal, theme::Theme, views::Tab};
use crate::{
    bus::Handle,
    i18n::Locale,
    protocol::{
        Code, Command, KeyId, Language, PlayerView, Preferences, Query, Refusal, RequestId,
        RoomCommand,
    },
    terminal::Key,
};

/// What a screen or dialog wants done after a key.
#[derive(Clone)]
pub enum Intent {
    /// The key meant nothing here.
    Nothing,
    Redraw,
    /// Only these parts look different.
    RedrawParts(Vec<Rect>),
    Send(Command),
    /// For the room that the viewer is in.
    InRoom(RoomCommand),
    LookUp(Query),
    /// Opens the prompt with this already typed.
    Prompt(String),
    Open(Box<PageRequest>),
    ClosePage,
    /// Watches the best live game, and then the next.
    Follow,
    /// Does what this key does on the screen.
    Press(Key),
    Show(Box<Dialog>),
    Prefer(Preferences),
    /// Shows a one-line reason.
    Error(String),
    /// Shows one line of news.
    Info(String),
    Quit,
}

impl Intent {
    pub fn show(dialog: impl Into<Dialog>) -> Intent {
        Intent::Show(Box::new(dialog.into()))
    }
}

/// A page to open.
#[derive(Clone)]
pub enum PageRequest {
    /// Of the game that has ended in this room.
    Review,
    /// `line` is played out after `moves`.
    Analysis {
        variant: Variant,
        moves: Vec<Move>,
        line: Vec<Move>,
    },
    Lesson,
    DailyPuzzle,
    /// By its number, or one that suits the viewer.
    Puzzle(Option<u16>),
}

/// An intent on its way to the server.
pub enum Request {
    Command(Command),
    Query(Query),
}

impl Request {
    pub fn send(self, handle: &mut Handle) -> Result<RequestId, Refusal> {
        match self {
            Request::Command(command) => handle.send(command),
            Request::Query(query) => handle.send(Command::Query(query)),
        }
    }
}

/// What every screen knows about its viewer.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub me: &'a PlayerView,
    /// The key that this connection logged in with.
    pub key: Option<KeyId>,
    pub locale: Locale,
    /// At the terminal that runs the program, with nobody else to meet.
    pub local: bool,
    /// The code by which the viewer knows the room that they are in.
    pub room_code: Option<Code>,
    /// What follows `ssh` to reach this server.
    pub destination: &'a str,
    /// The part of the window between the title bar and the bottom lines.
    pub body: Rect,
    /// The line below it.
    pub message: Rect,
    pub tab: Tab,
    pub theme: &'a Theme,
    pub preferences: &'a Preferences,
    /// They are new here, and have not been in a room yet.
    pub newcomer: bool,
    /// What stood to be answered when they began to type.
    pub answering: Option<Proposal>,
}

impl Context<'_> {
    pub fn with_other_language(self) -> Preferences {
        let other = match self.locale.language {
            Language::English => Language::Chinese,
            Language::Chinese => Language::English,
        };
        Preferences { language: Some(other), ..*self.preferences }
    }
}
