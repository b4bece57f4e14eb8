//! What `y`, `n`, `accept` and `decline` answer.

use super::{intent::Intent, room::Room, state::Client};
use crate::{
    i18n::{Locale, t},
    protocol::{Challenge, Code, Command, OfferKind, Refusal, RoomCommand, RoomId},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Proposal {
    Offer(Code, OfferKind),
    Challenge(RoomId),
}

impl Client {
    /// One to a game over days can wait until the user is in the lobby.
    pub fn pressing_challenge(&self) -> Option<&Challenge> {
        self.me()
            .challenges
            .first()
            .filter(|it| !it.settings.is_correspondence() || self.room().is_none())
    }
}

impl Proposal {
    /// The one that awaits an answer now. `room` is `None` while something else covers it.
    pub fn current(client: &Client, room: Option<Room<'_>>) -> Option<Proposal> {
        let offer = room.and_then(|room| Some(Proposal::Offer(room.code(), room.offer_to_me()?)));
        offer.or(client.pressing_challenge().map(|first| Proposal::Challenge(first.room)))
    }

    /// An answer is to what was `seen` when the user began to type it, and to nothing that has come since.
    pub fn answer_if_seen(
        current: Option<Proposal>,
        seen: Option<Proposal>,
        accept: bool,
        locale: Locale,
    ) -> Intent {
        match current {
            None => Refusal::NothingToAnswer.into(),
            Some(proposal) if current == seen => proposal.answer(accept).into(),
            Some(_) => Intent::Error(t!(locale, "offer-changed")),
        }
    }

    pub fn answer(self, accept: bool) -> Command {
        match self {
            Proposal::Offer(room, kind) => {
                Command::InRoom(room, RoomCommand::Answer { kind, accept })
            }
            Proposal::Challenge(room) if accept => Command::Join(room.0),
            Proposal::Challenge(room) => Command::DeclineChallenge(room, None),
        }
    }
}
