//! The places that a viewer can be. Each owns its state, keys and drawing.

mod layout;
mod lobby;
pub mod pages;
mod room;

use gomoku_rules::Point;
use ratatui::layout::Rect;

use self::pages::PageScreen;
use super::{
    canvas::Canvas,
    intent::{Intent, Viewer},
    widgets::Hint,
};
use crate::{
    i18n::t,
    protocol::{AnalysisRequest, AnalysisResult, Moment, Refusal},
    terminal::Key,
};

pub use lobby::LobbyScreen;
pub use room::{RoomScreen, clock_face};

/// One of the views that take turns on a small terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(prefix = "tab-", serialize_all = "snake_case")]
pub enum Tab {
    Board,
    Chat,
    Info,
}

/// What a screen leaves to the frame around it.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    /// None if everything fits at once.
    pub tabs: &'static [Tab],
    pub chat: Rect,
    pub message: Rect,
}

pub enum Screen {
    Lobby(LobbyScreen),
    Room(Box<RoomScreen>),
    Page(PageScreen),
}

impl Screen {
    pub fn room(&self) -> Option<&RoomScreen> {
        match self {
            Screen::Room(room) => Some(room),
            _ => None,
        }
    }

    pub fn is_mid_game(&self, viewer: Viewer<'_>) -> bool {
        self.room()
            .is_some_and(|room| room.is_playing(viewer) && room.view().settings.between_people())
    }

    pub fn is_lobby(&self) -> bool {
        matches!(self, Screen::Lobby(_))
    }

    pub fn key(&mut self, key: Key, viewer: Viewer<'_>) -> Intent {
        match self {
            Screen::Lobby(lobby) => lobby.key(key, viewer),
            Screen::Room(room) => room.key(key, viewer),
            Screen::Page(page) => page.key(key, viewer),
        }
    }

    pub fn select(&mut self, row: usize, viewer: Viewer<'_>) {
        match self {
            Screen::Lobby(lobby) => lobby.select(row, viewer),
            Screen::Room(room) => room.select(row),
            Screen::Page(_) => {}
        }
    }

    pub fn play(&mut self, point: Point, viewer: Viewer<'_>) -> Intent {
        match self {
            Screen::Room(room) => room.play(point, viewer),
            Screen::Page(page) => page.play(point, viewer),
            _ => Intent::Complain(viewer.locale.refusal(&Refusal::NotInRoom)),
        }
    }

    pub fn paste(&mut self, text: &str, viewer: Viewer<'_>) -> Intent {
        match self {
            Screen::Room(room) if !text.trim().contains(['\r', '\n']) => room.type_text(text),
            Screen::Page(screen) => screen.page.paste(text, viewer),
            _ => Intent::Complain(t!(viewer.locale, "paste-ignored")),
        }
    }

    /// What it wants from the engine now.
    pub fn question(&self, viewer: Viewer<'_>) -> Option<AnalysisRequest> {
        match self {
            Screen::Room(room) => room.question(viewer),
            Screen::Page(screen) => screen.page.question(),
            Screen::Lobby(_) => None,
        }
    }

    pub fn hear(&mut self, finding: AnalysisResult) -> Intent {
        match self {
            Screen::Room(room) => room.hear(finding),
            Screen::Page(screen) => screen.page.hear(finding),
            Screen::Lobby(_) => Intent::Nothing,
        }
    }

    pub fn is_typing(&self) -> bool {
        self.room().is_some_and(RoomScreen::is_typing)
            || matches!(self, Screen::Page(page) if page.is_typing())
    }

    pub fn take_typed(&mut self) -> String {
        match self {
            Screen::Room(room) => room.take_typed(),
            _ => String::new(),
        }
    }

    /// The deadlines whose seconds are on the screen.
    pub fn countdowns(&self) -> impl Iterator<Item = Moment> {
        self.room().into_iter().flat_map(RoomScreen::countdowns)
    }

    /// What a passing second changes.
    pub fn ticked(&self, viewer: Viewer<'_>) -> Intent {
        self.room().map_or(Intent::Nothing, |room| room.ticked(viewer))
    }

    pub fn frame(&self, viewer: Viewer<'_>) -> Frame {
        match self {
            Screen::Lobby(_) => LobbyScreen::frame(viewer),
            Screen::Room(room) => room.layout(viewer).frame,
            Screen::Page(page) => Frame { chat: Rect::ZERO, ..page.layout(viewer).frame },
        }
    }

    pub fn has_chat(&self, viewer: Viewer<'_>) -> bool {
        !viewer.local && !matches!(self, Screen::Page(_))
    }

    /// Shows the position after this many moves.
    pub fn go_to_move(&mut self, moves: usize) -> Intent {
        match self {
            Screen::Room(room) => room.go_to_move(moves),
            Screen::Page(screen) => {
                screen.page.go_to_move(moves);
                Intent::Redraw
            }
            Screen::Lobby(_) => Intent::Nothing,
        }
    }

    pub fn tap(&mut self, point: Point, viewer: Viewer<'_>) -> Intent {
        match self {
            Screen::Room(room) => room.tap(point, viewer),
            Screen::Page(page) => page.tap(point, viewer),
            _ => Intent::Nothing,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, viewer: Viewer<'_>) {
        match self {
            Screen::Lobby(lobby) => lobby.draw(canvas, viewer),
            Screen::Room(room) => room.draw(canvas, viewer),
            Screen::Page(page) => page.draw(canvas, viewer),
        }
    }

    /// The line above the footer, when nothing more pressing is there.
    pub fn draw_message(&self, canvas: &mut Canvas<'_>, area: Rect, viewer: Viewer<'_>) {
        match self {
            Screen::Room(room) => room.draw_message(canvas, area, viewer),
            Screen::Page(page) => page.draw_message(canvas, area, viewer),
            Screen::Lobby(_) if viewer.me.is_guest() && !viewer.local => {
                _ = canvas.put(
                    area,
                    &t!(
                        viewer.locale,
                        if area.width < 76 { "guest-advice-short" } else { "guest-advice" }
                    ),
                    canvas.theme.faint,
                )
            }
            _ => {}
        }
    }

    pub fn title(&self, viewer: Viewer<'_>) -> String {
        match self {
            Screen::Room(room) if !viewer.local => room.title(viewer),
            Screen::Page(screen) => screen.page.title(viewer),
            _ => String::new(),
        }
    }

    pub fn chat_title(&self, viewer: Viewer<'_>) -> String {
        let key = match self.room().map(RoomScreen::view) {
            Some(room) if room.holds_back_chat_from(viewer.me.id) => "chat-hushed",
            Some(_) => "chat",
            None => "chat-lobby",
        };
        t!(viewer.locale, key)
    }

    pub fn hints(&self, viewer: Viewer<'_>) -> Vec<Hint> {
        match self {
            Screen::Lobby(lobby) => lobby.hints(viewer),
            Screen::Room(room) => room.hints(viewer),
            Screen::Page(screen) => screen.page.hints(),
        }
    }
}

/// How many of a game's steps, opening decisions included, it takes to play this many moves.
fn steps_to_move(game: &gomoku_rules::Game, moves: usize) -> usize {
    let played = game.steps().iter().zip(1..).filter(|(step, _)| step.action.as_move().is_some());
    played.take(moves).last().map_or(0, |(_, steps)| steps)
}
