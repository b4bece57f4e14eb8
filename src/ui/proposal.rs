//! What `y`, `n`, `:accept` and `:decline` answer.

use super::{
    intent::{Context, Intent},
    views::RoomScreen,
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
    pub fn current(room: Option<&RoomScreen>, cx: Context<'_>) -> Option<Proposal> {
        let offer = room.and_then(|room| room.offer_to(cx)).map(Proposal::Offer);
        offer.or(cx.me.challenges.first().map(|first| Proposal::Challenge(first.room)))
    }

    /// An answer is to what stood when the viewer began to type it, and to nothing that has come since.
    pub fn answer(room: Option<&RoomScreen>, cx: Context<'_>, accept: bool) -> Intent {
        Intent::Send(match Proposal::current(room, cx) {
            None => return Intent::Error(cx.locale.refusal(&Refusal::NothingToAnswer)),
            current if current != cx.answering => {
                return Intent::Error(t!(cx.locale, "offer-changed"));
            }
            Some(Proposal::Offer(kind)) => {
                return Intent::InRoom(RoomCommand::Answer { kind, accept });
            }
            Some(Proposal::Challenge(room)) if accept => Command::Join(room.0),
            Some(Proposal::Challenge(room)) => Command::DeclineChallenge(room, None),
        })
    }
}
