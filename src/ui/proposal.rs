//! What `y`, `n`, `:accept` and `:decline` answer.

use super::{
    intent::{Intent, Viewer},
    screens::RoomScreen,
};
use crate::{
    i18n::t,
    protocol::{Command, OfferKind, Refusal, RoomCommand, RoomId},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Proposal {
    Offer(OfferKind),
    Challenge(RoomId),
}

impl Proposal {
    /// The one that awaits the viewer's answer now.
    pub fn current(room: Option<&RoomScreen>, viewer: Viewer<'_>) -> Option<Proposal> {
        let offer = room.and_then(|room| room.offer_to(viewer)).map(Proposal::Offer);
        offer.or(viewer.me.challenges.first().map(|first| Proposal::Challenge(first.room)))
    }

    /// An answer is to what stood when the viewer began to type it, and to nothing that has come since.
    pub fn answer(room: Option<&RoomScreen>, viewer: Viewer<'_>, accept: bool) -> Intent {
        Intent::Send(match Proposal::current(room, viewer) {
            None => return Intent::Complain(viewer.locale.refusal(&Refusal::NothingToAnswer)),
            current if current != viewer.answering => {
                return Intent::Complain(t!(viewer.locale, "offer-changed"));
            }
            Some(Proposal::Offer(kind)) => {
                return Intent::InRoom(RoomCommand::Answer { kind, accept });
            }
            Some(Proposal::Challenge(room)) if accept => Command::Join(room.0),
            Some(Proposal::Challenge(room)) => Command::DeclineChallenge(room, None),
        })
    }
}
