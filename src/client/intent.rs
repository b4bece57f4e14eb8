//! What the user asks for, by a key, a typed line or a choice in a menu.

use gomoku_rules::{Move, Point, Variant};

use super::{state::Purpose, training::Material};
use crate::{
    i18n::{Locale, t},
    protocol::{AdminCommand, AnalysisRequest, Code, Command, Name, Query, Refusal},
};

#[derive(Clone)]
pub enum Intent {
    Nothing,
    Send(Command, Purpose),
    /// Places a stone on the board in front.
    Play(Point),
    /// Sets the fifth moves that are marked to be offered, or stops marking.
    Mark(Option<Vec<Point>>),
    Hint,
    /// Accepts or declines the offer or challenge that was open when the user began to type.
    Answer(bool),
    /// Watches the best live game, and then the next.
    WatchBest,
    Open(Page),
    Menu(Box<Menu>),
    /// Does what this key does on the screen behind the menu.
    Shortcut(char),
    /// Opens the prompt with this already typed.
    Prompt(String),
    Text {
        title: String,
        lines: Vec<String>,
    },
    /// Shows this, and puts it on the clipboard if it can.
    Copy(String),
    Info(String),
    Error(String),
    Refuse(Refusal),
    Quit,
}

/// A view that a verb or a menu can open.
#[derive(Clone)]
pub enum Page {
    Help,
    AdminHelp,
    Settings,
    PlayComputer,
    NewRoom,
    NewTournament,
    QuickMatch,
    Players,
    Challenge(Name),
    Training(Material),
    Analysis(Variant, Vec<Move>),
    /// A line to step through and review.
    Replay(Variant, Vec<Move>),
    /// From the position in this room, with no engine.
    TryMoves(Code, Variant, Vec<Move>),
}

impl From<Command> for Intent {
    fn from(command: Command) -> Intent {
        Intent::Send(command, Purpose::Show)
    }
}

impl From<Query> for Intent {
    fn from(query: Query) -> Intent {
        Command::Query(query).into()
    }
}

impl From<AdminCommand> for Intent {
    fn from(command: AdminCommand) -> Intent {
        Command::Admin(Box::new(command)).into()
    }
}

impl From<AnalysisRequest> for Intent {
    fn from(request: AnalysisRequest) -> Intent {
        Command::Analyze(Some(Box::new(request))).into()
    }
}

impl From<Page> for Intent {
    fn from(page: Page) -> Intent {
        Intent::Open(page)
    }
}

impl From<Menu> for Intent {
    fn from(menu: Menu) -> Intent {
        Intent::Menu(Box::new(menu))
    }
}

impl From<Refusal> for Intent {
    fn from(refusal: Refusal) -> Intent {
        Intent::Refuse(refusal)
    }
}

/// A question, or a list of things to do.
#[derive(Clone, Default)]
pub struct Menu {
    pub title: String,
    pub body: String,
    /// Stands over the items, if they are the rows of a table.
    pub heading: String,
    pub items: Vec<MenuItem>,
    pub selected: usize,
    /// In columns, if the usual width is too little.
    pub width: Option<u16>,
}

#[derive(Clone)]
pub struct MenuItem {
    pub label: String,
    pub shortcut: Option<char>,
    pub intent: Intent,
}

impl Menu {
    pub fn new(title: String, body: String) -> Menu {
        Menu { title, body, ..Menu::default() }
    }

    pub fn item(mut self, label: String, intent: impl Into<Intent>) -> Menu {
        self.items.push(MenuItem { label, shortcut: None, intent: intent.into() });
        self
    }

    pub fn shortcut(mut self, key: char, label: String, intent: impl Into<Intent>) -> Menu {
        self.items.push(MenuItem { label, shortcut: Some(key), intent: intent.into() });
        self
    }

    /// Each is whether it applies, the key of its label, and what it does.
    pub fn items_that_apply<const N: usize>(
        self,
        locale: Locale,
        items: [(bool, &str, Intent); N],
    ) -> Menu {
        let items = items.into_iter().filter(|(applies, ..)| *applies);
        items.fold(self, |menu, (_, label, intent)| menu.item(t!(locale, label), intent))
    }

    pub fn wide(self, columns: u16) -> Menu {
        Menu { width: Some(columns), ..self }
    }

    pub fn selecting(self, row: usize) -> Menu {
        Menu { selected: row, ..self }
    }
}
