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
    intent::{Context, Intent},
    widgets::Hint,
};
use crate::{
    i18n::t,
    protocol::{AnalysisRequest, AnalysisResult, Moment, Refusal},
    terminal::Key,
};

pub use lobby::LobbyScreen;
pub use room::{RoomScreen, format_clock};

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

    pub fn is_mid_game(&self, cx: Context<'_>) -> bool {
        self.room().is_some_and(|room| room.is_playing(cx) && room.view().settings.between_people())
    }

    pub fn is_lobby(&self) -> bool {
        matches!(self, Screen::Lobby(_))
    }

    pub fn key(&mut self, key: Key, cx: Context<'_>) -> Intent {
        match self {
            Screen::Lobby(lobby) => lobby.key(key, cx),
            Screen::Room(room) => room.key(key, cx),
            Screen::Page(page) => page.key(key, cx),
        }
    }

    pub fn select(&mut self, row: usize, cx: Context<'_>) {
        match self {
            Screen::Lobby(lobby) => lobby.select(row, cx),
            Screen::Room(room) => room.select(row),
            Screen::Page(_) => {}
        }
    }

    pub fn play(&mut self, point: Point, cx: Context<'_>) -> Intent {
        match self {
            Screen::Room(room) => room.play(point, cx),
            Screen::Page(page) => page.play(point, cx),
            _ => Intent::Error(cx.locale.refusal(&Refusal::NotInRoom)),
        }
    }

    pub fn paste(&mut self, text: &str, cx: Context<'_>) -> Intent {
        match self {
            Screen::Room(room) if !text.trim().contains(['\r', '\n']) => room.type_text(text),
            Screen::Page(screen) => screen.page.paste(text, cx),
            _ => Intent::Error(t!(cx.locale, "paste-ignored")),
        }
    }

    /// What it wants from the engine now.
    pub fn analysis_request(&self, cx: Context<'_>) -> Option<AnalysisRequest> {
        match self {
            Screen::Room(room) => room.analysis_request(cx),
            Screen::Page(screen) => screen.page.analysis_request(),
            Screen::Lobby(_) => None,
        }
    }

    pub fn on_analysis(&mut self, result: AnalysisResult) -> Intent {
        match self {
            Screen::Room(room) => room.on_analysis(result),
            Screen::Page(screen) => screen.page.on_analysis(result),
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
    pub fn ticked(&self, cx: Context<'_>) -> Intent {
        self.room().map_or(Intent::Nothing, |room| room.ticked(cx))
    }

    pub fn frame(&self, cx: Context<'_>) -> Frame {
        match self {
            Screen::Lobby(_) => LobbyScreen::frame(cx),
            Screen::Room(room) => room.layout(cx).frame,
            Screen::Page(page) => Frame { chat: Rect::ZERO, ..page.layout(cx).frame },
        }
    }

    pub fn has_chat(&self, cx: Context<'_>) -> bool {
        !cx.local && !matches!(self, Screen::Page(_))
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

    pub fn tap(&mut self, point: Point, cx: Context<'_>) -> Intent {
        match self {
            Screen::Room(room) => room.tap(point, cx),
            Screen::Page(page) => page.tap(point, cx),
            _ => Intent::Nothing,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        match self {
            Screen::Lobby(lobby) => lobby.draw(canvas, cx),
            Screen::Room(room) => room.draw(canvas, cx),
            Screen::Page(page) => page.draw(canvas, cx),
        }
    }

    /// The line above the footer, when nothing more pressing is there.
    pub fn draw_message(&self, canvas: &mut Canvas<'_>, area: Rect, cx: Context<'_>) {
        match self {
            Screen::Room(room) => room.draw_message(canvas, area, cx),
            Screen::Page(page) => page.draw_message(canvas, area, cx),
            Screen::Lobby(_) if cx.me.is_guest() && !cx.local => {
                _ = canvas.put(
                    area,
                    &t!(
                        cx.locale,
                        if area.width < 76 { "guest-advice-short" } else { "guest-advice" }
                    ),
                    canvas.theme.faint,
                )
            }
            _ => {}
        }
    }

    pub fn title(&self, cx: Context<'_>) -> String {
        match self {
            Screen::Room(room) if !cx.local => room.title(cx),
            Screen::Page(screen) => screen.page.title(cx),
            _ => String::new(),
        }
    }

    pub fn chat_title(&self, cx: Context<'_>) -> String {
        let key = match self.room().map(RoomScreen::view) {
            Some(room) if room.holds_back_chat_from(cx.me.id) => "chat-delayed",
            Some(_) => "chat",
            None => "chat-lobby",
        };
        t!(cx.locale, key)
    }

    pub fn hints(&self, cx: Context<'_>) -> Vec<Hint> {
        match self {
            Screen::Lobby(lobby) => lobby.hints(cx),
            Screen::Room(room) => room.hints(cx),
            Screen::Page(screen) => screen.page.hints(),
        }
    }
}

/// How many of a game's steps, opening decisions included, it takes to play this many moves.
fn steps_to_move(game: &gomoku_rules::Game, moves: usize) -> usize {
    let played = game.steps().iter().zip(1..).filter(|(step, _)| step.action.as_move().is_some());
    played.take(moves).last().map_or(0, |(_, steps)| steps)
}
