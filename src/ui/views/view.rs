//! What every screen, page and dialog has in common.

use std::{any::Any, sync::Weak};

use gomoku_rules::Point;
use ratatui::layout::Rect;

use crate::{
    client::{Client, Intent},
    i18n::{Locale, t},
    protocol::{AnalysisRequest, AnalysisResult, ChatText, Moment, PlayerView, Refusal, RoomView},
    terminal::Key,
    ui::{
        canvas::{Canvas, Tab},
        theme::Theme,
        widgets::Hint,
    },
};

/// Where a view goes on the stack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// The lobby, a room, a hall or a study. There is always one, at the bottom.
    Screen,
    /// Covers the screen, and replaces any other page.
    Page,
    /// Covers the page that it was opened from.
    Subpage,
    /// A window in front, which replaces any other there. Esc closes it.
    Dialog,
}

/// A view keeps only what is its own, such as a cursor. The rest it reads from here.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub client: &'a Client,
    pub locale: Locale,
    pub theme: &'a Theme,
    /// The part of the window between the title bar and the bottom lines.
    pub body: Rect,
    /// The line below it.
    pub message: Rect,
    pub tab: Tab,
}

impl<'a> Context<'a> {
    pub fn me(self) -> &'a PlayerView {
        self.client.me()
    }

    pub fn is_local(self) -> bool {
        self.client.connection.local
    }
}

/// What a view wants done after an input. All but the first two redraw everything.
pub enum Effect {
    /// The input meant nothing here.
    Nothing,
    /// Only these parts look different.
    RedrawParts(Vec<Rect>),
    Redraw,
    Run(Intent),
    Open(Box<dyn View>),
    /// Closes the view, and then runs the intent.
    Close(Intent),
    /// What has been typed is the start of a sentence, which goes on in the chat line.
    Chat(String),
}

impl Effect {
    pub const CLOSE: Effect = Effect::Close(Intent::Nothing);

    pub fn open(view: impl View + 'static) -> Effect {
        Effect::Open(Box::new(view))
    }
}

impl<T: Into<Intent>> From<T> for Effect {
    fn from(intent: T) -> Effect {
        Effect::Run(intent.into())
    }
}

/// The places that a screen or page leaves for the application to fill.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    /// None if everything fits at once.
    pub tabs: &'static [Tab],
    pub chat: Rect,
    pub message: Rect,
}

/// Panes that show nothing of the user's own, so that a crowd can share one drawing of them. Given
/// the window, the theme, the language and the tab, they depend on `source` and `state` alone.
pub struct PublicPanes {
    pub areas: [Rect; 5],
    /// The snapshot that they show.
    pub source: Weak<dyn Any + Send + Sync>,
    pub state: [u64; 2],
}

/// Only the first four methods are required.
pub trait View: Send {
    fn layer(&self) -> Layer;

    /// Also lays out what can be clicked, with [`Canvas::target`].
    fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>);

    /// The keys to name in the footer.
    fn hints(&self, cx: Context<'_>) -> Vec<Hint>;

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect;

    /// The message with its own part of the help. Without one, its hints are listed.
    fn help(&self) -> Option<&'static str> {
        None
    }

    /// For the title bar.
    fn title(&self, _: Context<'_>) -> String {
        String::new()
    }

    fn frame(&self, cx: Context<'_>) -> Frame {
        Frame { message: cx.message, ..Frame::default() }
    }

    /// Fills the line above the footer, when nothing more pressing is there.
    fn draw_message(&self, _: &mut Canvas<'_>, _area: Rect, _: Context<'_>) {}

    /// Whether letters are text just now, and not shortcuts.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether it must stay readable even if the terminal prints a picture as stray letters.
    fn changes_the_display(&self) -> bool {
        false
    }

    /// Whether this character means something to a dialog, as a shortcut or as text.
    fn uses_char(&self, _: char) -> bool {
        false
    }

    /// Gives up what is half typed.
    fn take_typed(&mut self) -> String {
        String::new()
    }

    fn on_paste(&mut self, _text: &str, cx: Context<'_>) -> Effect {
        match self.layer() {
            Layer::Dialog => Effect::Nothing,
            _ => Intent::Error(t!(cx.locale, "paste-ignored")).into(),
        }
    }

    /// A [`Target::Row`](crate::ui::canvas::Target::Row) was clicked.
    fn select(&mut self, _row: usize, _: Context<'_>) {}

    /// A move in a list or chart was clicked: shows the position after this many.
    fn go_to_move(&mut self, _moves: usize, _: Context<'_>) -> Effect {
        Effect::Nothing
    }

    /// A point was clicked.
    fn on_tap(&mut self, point: Point, cx: Context<'_>) -> Effect {
        self.play(point, cx)
    }

    /// A point was typed at the prompt.
    fn play(&mut self, _: Point, _: Context<'_>) -> Effect {
        Refusal::NotInRoom.into()
    }

    /// Called on the screen, even while it is covered.
    fn on_room_change(&mut self, _before: &RoomView, _: Context<'_>) -> Effect {
        Effect::Redraw
    }

    /// Called on the lobby, if nothing covers it.
    fn on_listing_change(&mut self, _: Context<'_>) -> Effect {
        Effect::Redraw
    }

    /// `None` unless others are likely to be looking at the same.
    fn public_panes(&self, _now: Moment, _: Context<'_>) -> Option<PublicPanes> {
        None
    }

    /// Called on the screen, even while it is covered.
    fn on_study_change(&mut self, _: Context<'_>) {}

    /// Whether what it is about has gone, so that it should close by itself.
    fn is_obsolete(&self, _: &Client) -> bool {
        false
    }

    /// What it wants from the engine now. The results come to [`View::on_analysis`] for as long as
    /// it wants the same.
    fn analysis_request(&self, _: Context<'_>) -> Option<AnalysisRequest> {
        None
    }

    fn on_analysis(&mut self, _: AnalysisResult, _: Context<'_>) -> Effect {
        Effect::Nothing
    }

    /// Asked after each frame: when it next changes by itself, and wants [`View::on_tick`].
    fn schedule(&mut self, _now: Moment, _: Context<'_>) -> Option<Moment> {
        None
    }

    fn on_tick(&mut self, _now: Moment, _: Context<'_>) -> Effect {
        Effect::Nothing
    }
}

/// For a screen with no board, where one line of text can only be meant for the chat.
pub fn paste_into_chat(text: &str, cx: Context<'_>) -> Effect {
    match !cx.is_local() && !text.contains(['\r', '\n']) && ChatText::new(text).is_ok() {
        true => Effect::Chat(text.to_owned()),
        false => Intent::Error(t!(cx.locale, "paste-ignored")).into(),
    }
}
