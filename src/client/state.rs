//! The state of one connection, kept up to date from the lobby's events.

use std::sync::Arc;

use gomoku_rules::Point;

use crate::{
    bus::Handle,
    i18n::Locale,
    protocol::{
        AnalysisRequest, AnalysisResult, ChatLine, ChatText, Code, Command, Event, HallView, KeyId,
        Language, LobbyView, Name, Notes, Notice, PageCursor, Pause, PlayerId, PlayerView,
        Preferences, Refusal, Reply, RequestId, RoomView, StudyView,
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    FullScreen,
    Lines,
}

/// What does not change while a connection lasts.
pub struct Connection {
    pub mode: Mode,
    /// At the terminal that runs the program, with nobody else to meet.
    pub local: bool,
    /// What follows `ssh` to reach this server.
    pub destination: Arc<str>,
    /// The key that it logged in with.
    pub key: Option<KeyId>,
    /// The terminal's, for a player who has chosen none.
    pub language: Language,
}

/// What a request was sent for. Its reply is handed back with it.
#[derive(Clone, PartialEq)]
pub enum Purpose {
    /// The user asked, and is shown whatever comes back.
    Show,
    /// It only tells the lobby that the user is at the keyboard.
    Activity,
    /// The user is told this once it has been done.
    Confirm(&'static str),
    /// A result in a training, after which the new rating can be shown.
    Achievement,
    /// A stored game, to be reviewed at once.
    Review,
    /// A stored game, to be made a study.
    Study,
    /// The explorer, for the board in front. A move that is chosen is played there.
    ExploreBoard,
    /// A study as SGF, to be written to this file.
    Save(std::path::PathBuf),
    /// A later page of games. Holds where each page after the first began, up to this one.
    GamesPage(Vec<PageCursor>),
    /// Stays pending after its reply, until its last result or the next analysis.
    Analysis(Box<AnalysisRequest>),
}

/// What an event has changed. The new state is in the [`Client`].
pub enum Update {
    Player {
        before: Arc<PlayerView>,
    },
    /// A room or the lobby, with its chat so far. Its view has yet to come.
    Entered(Vec<Arc<ChatLine>>),
    Lobby {
        entered: bool,
    },
    /// There is no view before the first.
    Room {
        before: Option<Arc<RoomView>>,
    },
    Hall {
        before: Option<Arc<HallView>>,
    },
    Study {
        before: Option<Arc<StudyView>>,
    },
    /// A game ended while the player was away.
    Missed(Arc<RoomView>),
    Notes,
    Chat(Arc<ChatLine>),
    AccountDeleted(PlayerId, Name),
    Notice(Notice),
    Paused,
    /// Always for [`Client::analysis`], never for one that it has replaced.
    Analysis(AnalysisResult),
    Reply(Purpose, Reply),
}

pub struct Client {
    pub connection: Connection,
    handle: Handle,
    me: Arc<PlayerView>,
    /// Ahead of those in `me`: a change shows at once, and a guest's are not stored at all.
    preferences: Preferences,
    /// They are new here, and have not been in a room yet.
    newcomer: bool,
    lobby: Arc<LobbyView>,
    pub(super) room_view: Option<Arc<RoomView>>,
    pub(super) hall_view: Option<Arc<HallView>>,
    pub(super) study_view: Option<Arc<StudyView>>,
    /// The code by which this player knows the room, the hall or the study. A private room's is secret.
    pub(super) room_code: Option<Code>,
    /// The fifth moves marked so far, once the player has begun to offer some.
    pub(super) marks: Option<Vec<Point>>,
    /// The player's own, in a game over days.
    pub(super) notes: Notes,
    /// A room or the lobby has been entered, and its view has yet to come.
    entering: bool,
    paused: Option<Pause>,
    pending: Vec<(RequestId, Purpose)>,
    last_request: Option<RequestId>,
}

impl Client {
    pub fn new(handle: Handle, me: Arc<PlayerView>, connection: Connection) -> Client {
        Client {
            connection,
            handle,
            preferences: me.preferences,
            newcomer: me.newcomer,
            me,
            lobby: Arc::default(),
            room_view: None,
            hall_view: None,
            study_view: None,
            room_code: None,
            marks: None,
            notes: Notes::default(),
            entering: true,
            paused: None,
            pending: Vec::new(),
            last_request: None,
        }
    }

    pub fn handle(&self) -> &Handle {
        &self.handle
    }

    pub fn me(&self) -> &PlayerView {
        &self.me
    }

    pub fn preferences(&self) -> Preferences {
        self.preferences
    }

    pub fn locale(&self) -> Locale {
        let locale = Locale::new(self.preferences.language.unwrap_or(self.connection.language));
        if self.connection.mode == Mode::Lines { locale.for_typing() } else { locale }
    }

    /// Only `gomoku play` can be without.
    pub fn has_storage(&self) -> bool {
        !self.connection.local || self.connection.key.is_some()
    }

    pub fn is_in_lobby(&self) -> bool {
        self.room_view.is_none() && self.hall_view.is_none() && self.study_view.is_none()
    }

    pub fn is_newcomer(&self) -> bool {
        self.newcomer
    }

    pub fn room_snapshot(&self) -> Option<&Arc<RoomView>> {
        self.room_view.as_ref()
    }

    pub fn lobby(&self) -> &Arc<LobbyView> {
        &self.lobby
    }

    /// While it is, input should wait: it is meant for a place that is not known yet.
    pub fn is_entering(&self) -> bool {
        self.entering
    }

    pub fn paused(&self) -> Option<Pause> {
        self.paused
    }

    pub fn last_request(&self) -> Option<RequestId> {
        self.last_request
    }

    /// What the engine is working on for this connection.
    pub fn analysis(&self) -> Option<&AnalysisRequest> {
        self.pending.iter().find_map(|(_, purpose)| match purpose {
            Purpose::Analysis(request) => Some(&**request),
            _ => None,
        })
    }

    pub fn send(&mut self, command: Command, mut purpose: Purpose) -> Result<(), Refusal> {
        match &command {
            Command::SetPreferences(preferences) => self.preferences = *preferences,
            Command::Analyze(request) => {
                self.pending.retain(|(_, purpose)| !matches!(purpose, Purpose::Analysis(_)));
                purpose = request.clone().map_or(purpose, Purpose::Analysis);
            }
            _ => {}
        }
        let id = self.handle.send(command)?;
        self.pending.push((id, purpose));
        self.last_request = Some(id);
        Ok(())
    }

    /// The command that says this wherever the connection is.
    pub fn chat(&self, text: &str) -> Result<Command, Refusal> {
        Ok(Command::Chat(self.room_code, ChatText::new(text)?))
    }

    pub fn set_marks(&mut self, marks: Option<Vec<Point>>) {
        self.marks = marks;
    }

    /// `None` when the lobby has closed the connection. Safe to cancel.
    pub async fn next_event(&mut self) -> Option<Event> {
        self.handle.next().await
    }

    /// `None` if there is nothing to show.
    pub fn on_event(&mut self, event: Event) -> Option<Update> {
        Some(match event {
            Event::Player(me) => {
                if me.preferences != self.me.preferences {
                    self.preferences = me.preferences;
                }
                Update::Player { before: std::mem::replace(&mut self.me, me) }
            }
            Event::Entered { room, chat } => {
                (self.room_code, self.entering, self.notes) = (room, true, Notes::default());
                self.newcomer &= room.is_none();
                Update::Entered(chat)
            }
            Event::Lobby(view) => {
                self.lobby = view;
                let left_room = self.room_view.take().is_some()
                    | self.hall_view.take().is_some()
                    | self.study_view.take().is_some();
                Update::Lobby { entered: std::mem::take(&mut self.entering) || left_room }
            }
            Event::Room(view) => self.on_room(view),
            Event::Hall(view) => {
                (self.room_view, self.study_view) = (None, None);
                let before = self.hall_view.replace(view);
                let entered = std::mem::take(&mut self.entering);
                Update::Hall { before: before.filter(|_| !entered) }
            }
            Event::Study(view) => {
                (self.room_view, self.hall_view) = (None, None);
                let (before, entered) =
                    (self.study_view.replace(view), std::mem::take(&mut self.entering));
                Update::Study { before: before.filter(|_| !entered) }
            }
            Event::Missed { view, .. } => Update::Missed(view),
            Event::Notes(notes) => {
                self.notes = *notes;
                Update::Notes
            }
            Event::Chat(line) => Update::Chat(line),
            Event::Forget(player, name) => Update::AccountDeleted(player, name),
            Event::Notice(notice) => Update::Notice(notice),
            Event::Paused(paused) => {
                self.paused = paused;
                Update::Paused
            }
            Event::Analysis(id, result) => {
                let index = self.pending.iter().position(|(pending, _)| *pending == id)?;
                if result.is_last() {
                    self.pending.swap_remove(index);
                }
                Update::Analysis(*result)
            }
            Event::Reply(id, reply) => self.on_reply(id, reply)?,
            Event::Disconnected(_) => return None,
        })
    }

    fn on_room(&mut self, view: Arc<RoomView>) -> Update {
        let entered = std::mem::take(&mut self.entering);
        // Only line mode lists the rooms from inside one. Kept by every player, old lists add up.
        if entered && self.connection.mode == Mode::FullScreen {
            self.lobby = Arc::default();
        }
        let before = self.room_view.take().filter(|_| !entered);
        if !view.is_live() || before.as_ref().is_none_or(|before| before.rev != view.rev) {
            self.marks = None;
        }
        (self.room_view, self.hall_view, self.study_view) = (Some(view), None, None);
        Update::Room { before }
    }

    fn on_reply(&mut self, id: RequestId, reply: Reply) -> Option<Update> {
        let request = self.pending.extract_if(.., |(pending, _)| *pending == id).next();
        match (request.map_or(Purpose::Show, |(_, purpose)| purpose), reply) {
            (purpose @ Purpose::Analysis(_), Ok(_)) => {
                self.pending.push((id, purpose));
                None
            }
            (Purpose::Analysis(_), Err(why)) => {
                Some(Update::Analysis(AnalysisResult::Refused(why)))
            }
            (purpose, reply) => Some(Update::Reply(purpose, reply)),
        }
    }
}
