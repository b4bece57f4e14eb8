//! The room that a connection is in, as its player sees it.

use std::ops::Deref;

use gomoku_engine::Level;
use gomoku_rules::{Action, Game, Offers, Phase, Point, Position, Seat, Size};

use super::{
    intent::{Intent, Page},
    state::Client,
};
use crate::{
    i18n::t,
    protocol::{
        Code, Command, GameView, Notes, NotesCommand, OfferKind, Opponent, Refusal, RoomCommand,
        RoomView, Status,
    },
};

#[derive(Clone, Copy)]
pub struct Room<'a> {
    pub client: &'a Client,
    pub view: &'a RoomView,
}

impl Client {
    pub fn room(&self) -> Option<Room<'_>> {
        Some(Room { client: self, view: self.room_view.as_ref()? })
    }

    pub fn is_playing_a_person(&self) -> bool {
        self.room().is_some_and(|room| room.is_playing() && room.is_real_time())
    }
}

impl Deref for Room<'_> {
    type Target = RoomView;

    fn deref(&self) -> &RoomView {
        self.view
    }
}

impl<'a> Room<'a> {
    pub fn code(self) -> Code {
        self.client.room_code.unwrap_or(self.id.0)
    }

    pub fn game(self) -> Option<&'a Game> {
        self.view.game.as_ref().map(|view| &view.game)
    }

    pub fn size(self) -> Size {
        self.settings.variant.size()
    }

    /// The fifth moves marked so far, while the player is to offer some.
    pub fn marks(self) -> Option<&'a [Point]> {
        let due = self.is_my_turn() && self.game().is_some_and(|game| game.phase() == Phase::Offer);
        self.client.marks.as_deref().or(due.then_some(&[]))
    }

    pub fn my_seat(self) -> Option<Seat> {
        self.seat_of(self.client.me().id)
    }

    pub fn is_playing(self) -> bool {
        self.is_live() && self.my_seat().is_some()
    }

    /// Whether a person waits at the board for each move.
    pub fn is_real_time(self) -> bool {
        self.settings.between_people() && !self.settings.is_correspondence()
    }

    pub fn is_playing_over_days(self) -> bool {
        self.is_playing() && self.settings.is_correspondence()
    }

    pub fn notes(self) -> &'a Notes {
        &self.client.notes
    }

    pub fn edit_notes(self, command: NotesCommand) -> Intent {
        self.send(RoomCommand::Notes(command))
    }

    pub fn try_moves(self) -> Intent {
        match self.game().filter(|_| self.is_playing_over_days()) {
            Some(game) => {
                Page::TryMoves(self.code(), game.variant(), game.moves().collect()).into()
            }
            None => Refusal::NotOverDays.into(),
        }
    }

    pub fn is_my_turn(self) -> bool {
        self.turn().is_some() && self.turn() == self.my_seat()
    }

    pub fn awaits_opponent(self) -> bool {
        self.free_seat().is_some() && self.my_seat().is_some() && self.pairing.is_none()
    }

    pub fn offer_to_me(self) -> Option<OfferKind> {
        self.offer.filter(|offer| self.my_seat() == Some(!offer.by)).map(|offer| offer.kind)
    }

    pub fn may_sit(self) -> bool {
        let invited =
            self.settings.private && self.code().is_secret() && self.free_seat().is_some();
        (self.is_open() || invited) && self.my_seat().is_none() && self.pairing.is_none()
    }

    pub fn may_abort(self) -> bool {
        self.pairing.is_none() && self.game.as_ref().is_some_and(GameView::may_abort)
    }

    pub fn may_give_time(self) -> bool {
        self.is_playing()
            && self.is_real_time()
            && self.settings.clock.is_some()
            && !self.may_abort()
            && self.pairing.is_none()
    }

    pub fn may_rematch(self) -> bool {
        matches!(self.status(), Status::Over | Status::Aborted)
            && self.pairing.is_none()
            && self.free_seat().is_none()
            && self.my_seat().is_some()
    }

    /// After a game against the computer, another level that fits the player's results better.
    pub fn better_level(self) -> Option<Level> {
        let Opponent::Computer(played) = self.settings.opponent else { return None };
        let counted = self.game.as_ref().is_some_and(|game| game.counts() && !game.assisted);
        Some(self.client.me().learning.suggested_level())
            .filter(|&it| counted && self.may_rematch() && it != played)
    }

    pub fn may_review(self) -> bool {
        self.game.as_ref().is_some_and(GameView::counts)
    }

    /// Once its game has ended.
    pub fn share_board(self) -> Option<Intent> {
        self.may_review().then(|| crate::protocol::Command::ShareBoard(self.code()).into())
    }

    /// Whether its finished games go into the history.
    pub fn stores_games(self) -> bool {
        self.client.has_storage()
            && !self.is_exhibition()
            && self.settings.opponent != Opponent::SameKeyboard
    }

    pub fn may_be_assisted(self) -> bool {
        matches!(self.settings.opponent, Opponent::Computer(_)) && self.is_playing()
    }

    /// The position, if the engine may help with it now.
    pub fn assisted_position(self) -> Option<&'a Position> {
        let game = self.game().filter(|game| game.phase() == Phase::Play)?;
        (self.may_be_assisted() && self.is_my_turn()).then(|| game.position())
    }

    pub fn hint(self) -> Intent {
        match self.assisted_position() {
            Some(_) => Intent::Hint,
            None if self.settings.between_people() => Refusal::NoEngineInGame.into(),
            None => Intent::Error(t!(self.client.locale(), "hint-not-now")),
        }
    }

    pub fn send(self, command: RoomCommand) -> Intent {
        Command::InRoom(self.code(), command).into()
    }

    pub fn act(self, action: Action) -> Intent {
        self.send(RoomCommand::act(action, Some(self.rev)))
    }

    /// Places a stone, or while fifth moves are being marked, toggles one. The last sends them all.
    pub fn play(self, point: Point) -> Intent {
        let Some((marks, game)) = self.marks().zip(self.game()) else {
            return self.act(Action::Place(point));
        };
        let mut marks = marks.to_vec();
        match marks.iter().position(|&marked| marked == point) {
            Some(index) => _ = marks.remove(index),
            None => marks.push(point),
        }
        let is_complete = game.fifth_moves() == Some(marks.len() as u8);
        match (game.check_offers(&marks), Offers::new(&marks).filter(|_| is_complete)) {
            (Err(illegal), _) => Intent::Refuse(illegal.into()),
            (Ok(()), Some(offers)) => self.act(Action::Offer(offers)),
            (Ok(()), None) => Intent::Mark(Some(marks)),
        }
    }

    /// Whether there is marking to take back.
    pub fn has_begun_marking(self) -> bool {
        self.client.marks.is_some()
    }
}
