use ratatui::layout::{Position, Rect, Size};

use super::prompt::Prompt;
use crate::{
    client::{
        Client, Proposal, Room, Tone,
        verbs::{self, Suggestion},
    },
    clock::LobbyClock,
    protocol::{GameSummary, Language, Moment},
    terminal::{Capabilities, Probe, graphics::Graphics},
    ui::{
        art::Art,
        canvas::{Tab, inset, take_bottom, take_top},
        session::{Start, Terminal},
        theme::Theme,
        views::{Context, Effect, Frame, LobbyScreen, ReadyCheckDialog, Stack, View},
        widgets::ChatPane,
    },
};

pub enum Damage {
    Parts(Vec<Rect>),
    Everything,
    /// The terminal's contents are unknown.
    Lost,
}

/// Each is worded by the message `alert-NAME`.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(prefix = "alert-", serialize_all = "snake_case")]
pub enum Alert {
    Challenge,
    Opponent,
    GameStarted,
    Turn,
    Time,
}

/// The last key, which was a shortcut and a letter.
#[derive(Clone, Copy)]
pub struct Shortcut {
    pub letter: char,
    /// It has not acted yet.
    pub deferred: bool,
    /// It was pressed twice, as an impatient q is.
    pub doubled: bool,
    /// On [`App::stopwatch`].
    pub until: Moment,
}

/// What takes the keys while no dialog is open.
pub enum Focus {
    View,
    Chat {
        /// The user began a sentence without pressing Tab. The view gets the keys back after it.
        for_one_line: bool,
    },
    Prompt(Prompt),
}

/// Whether the user is moved on to the best game whenever the one that they watch ends.
#[derive(Clone, Copy)]
pub enum Following {
    No,
    Yes,
    NextAt(Moment),
}

pub struct Regions {
    pub title: Rect,
    pub body: Rect,
    pub message: Rect,
    pub footer: Rect,
}

impl Regions {
    pub fn of(size: Size) -> Regions {
        let mut body = Rect::from((Position::ORIGIN, size));
        let (title, footer) = (take_top(&mut body, 1), take_bottom(&mut body, 1));
        let message = inset(take_bottom(&mut body, 1), 1, 0);
        Regions { title, body, message, footer }
    }
}

pub struct App {
    pub client: Client,
    pub(super) views: Stack,
    /// Not on the stack: it shows and hides with the player's state, over whatever is there.
    pub(super) ready_check: ReadyCheckDialog,
    pub(super) chat: ChatPane,
    pub(super) focus: Focus,
    pub(super) shortcut: Option<Shortcut>,
    /// The lobby's clock can stop; the timing of input must not.
    pub stopwatch: LobbyClock,
    /// The details are in front of the board, where they take turns.
    pub(super) shows_info: bool,
    /// What the message line says until the next key.
    pub(super) message: Option<(String, Tone)>,
    /// What awaited an answer when the user began to type.
    pub(super) answering: Option<Proposal>,
    pub(super) following: Following,
    pub(super) start: Option<Start>,
    /// The program was started only to replay a file.
    pub(super) ends_with_page: bool,
    /// When the lobby was last told of a key press.
    pub(super) reported_active: Moment,
    pub(super) size: Size,
    pub(super) capabilities: Capabilities,
    pub(super) probe: Probe,
    /// Sequences that draw nothing, to go before the next frame.
    pub(super) unsent: Vec<u8>,
    pub(super) theme: Theme,
    pub(super) graphics: Option<Box<Graphics<Art>>>,
    /// Until then the board is text, because too many images have been drawn.
    pub(super) bitmaps_resume: Option<Moment>,
    pub(super) damage: Damage,
    pub(super) next_tick: Option<Moment>,
    pub(super) short_of_time: bool,
    pub(super) alert: Option<Alert>,
    /// Since the user last pressed a key.
    pub(super) notified_of_challenge: bool,
    pub(super) quit: bool,
}

fn context<'a>(client: &'a Client, theme: &'a Theme, size: Size, tab: Tab) -> Context<'a> {
    let Regions { body, message, .. } = Regions::of(size);
    Context { client, locale: client.locale(), theme, body, message, tab }
}

impl App {
    pub fn new(client: Client, Terminal { window, capabilities, start, .. }: Terminal) -> App {
        let mut unsent = Vec::new();
        let probe = Probe::start(&capabilities, window, &mut unsent);
        App {
            theme: Theme::choose(&client, &capabilities, &probe),
            client,
            views: Stack::new(Box::new(LobbyScreen::default())),
            ready_check: ReadyCheckDialog::default(),
            chat: ChatPane::default(),
            focus: Focus::View,
            shortcut: None,
            stopwatch: LobbyClock::start(),
            shows_info: false,
            message: None,
            answering: None,
            following: Following::No,
            ends_with_page: matches!(start, Some(Start::Replay(_))),
            start,
            reported_active: Moment::default(),
            size: window.size,
            capabilities,
            probe,
            unsent,
            graphics: None,
            bitmaps_resume: None,
            damage: Damage::Lost,
            next_tick: None,
            short_of_time: false,
            alert: None,
            notified_of_challenge: false,
            quit: false,
        }
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    /// The language and the message of the window's title.
    pub fn window_title(&self) -> (Language, &'static str) {
        let awaited = self.client.me().ready_check.is_some()
            || self.room().is_some_and(Room::is_my_turn)
            || self.client.me().games.first().is_some_and(GameSummary::awaits_me);
        (self.client.locale().language, if awaited { "title-your-turn" } else { "title" })
    }

    pub(super) fn update_theme(&mut self) {
        let mut theme = Theme::choose(&self.client, &self.capabilities, &self.probe);
        let in_settings = self.views.dialog().is_some_and(View::changes_the_display);
        let unconfirmed = |protocol| in_settings && self.probe.images != Some(protocol);
        theme.bitmaps.take_if(|it| self.bitmaps_resume.is_some() || unconfirmed(it.protocol));
        let before = std::mem::replace(&mut self.theme, theme);
        let stale_picture = self.graphics.is_some() && before.bitmaps != self.theme.bitmaps;
        if stale_picture || (before.glyphs, before.page) != (self.theme.glyphs, self.theme.page) {
            self.damage = Damage::Lost;
        } else if before != self.theme {
            self.apply(Effect::Redraw);
        }
    }

    fn tab(&self) -> Tab {
        match self.focus {
            Focus::Chat { .. } => Tab::Chat,
            _ if self.shows_info => Tab::Info,
            _ => Tab::Board,
        }
    }

    pub(super) fn context(&self) -> Context<'_> {
        context(&self.client, &self.theme, self.size, self.tab())
    }

    /// The stack, with the context that its views need.
    pub(super) fn views(&mut self) -> (&mut Stack, Context<'_>) {
        let cx = context(&self.client, &self.theme, self.size, self.tab());
        (&mut self.views, cx)
    }

    /// The view in front of all others, with its context.
    pub(super) fn front(&mut self) -> (&mut dyn View, Context<'_>) {
        let cx = context(&self.client, &self.theme, self.size, self.tab());
        (if self.shows_ready_check() { &mut self.ready_check } else { self.views.front_mut() }, cx)
    }

    /// It waits for anything half typed, whose keys it would take for answers.
    pub(super) fn shows_ready_check(&self) -> bool {
        self.client.me().ready_check.is_some() && !self.is_typing()
    }

    pub(super) fn is_typing(&self) -> bool {
        !matches!(self.focus, Focus::View)
            || self.deferred_until().is_some()
            || self.views.main().is_typing()
    }

    pub(super) fn dialog(&self) -> Option<&dyn View> {
        if self.shows_ready_check() { Some(&self.ready_check) } else { self.views.dialog() }
    }

    /// The room, unless a page covers it.
    pub(super) fn room(&self) -> Option<Room<'_>> {
        self.client.room().filter(|_| !self.views.has_page())
    }

    pub(super) fn shows_lobby(&self) -> bool {
        self.client.is_in_lobby() && !self.views.has_page()
    }

    pub(super) fn has_chat(&self) -> bool {
        !self.client.connection.local && !self.views.has_page()
    }

    pub(super) fn suggestions(&self) -> Vec<Suggestion> {
        let Focus::Prompt(prompt) = &self.focus else { return Vec::new() };
        verbs::suggest(prompt.editor.text(), &self.client, self.room())
    }

    pub(super) fn frame(&self) -> Frame {
        self.views.main().frame(self.context())
    }
}
