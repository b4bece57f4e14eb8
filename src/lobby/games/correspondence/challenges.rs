//! Making, accepting and ending a challenge to a game over days.

use std::{sync::Arc, time::Duration};

use gomoku_rules::Seat;

use crate::{
    lobby::{
        accounts::Accounts,
        context::{Calendar, Connection, LobbyEvent, Quota},
        games::{Games, policy::RoomPolicy, seating::NewRoom},
        scope::Scoped,
    },
    protocol::{
        Code, InboxContent, InboxItem, Invitation, Mail, PlayerId, Refusal, RoomId, RoomView,
        SecretKind, Settings, Timestamp,
    },
    store::Stage,
};

pub const CHALLENGE_LIFE: Duration = Duration::from_secs(14 * 24 * 60 * 60);
/// With the challenges that they have made, but not those that they have been sent.
const MAX_OF_A_PLAYER: usize = 50;
const MAX_ON_THE_SERVER: usize = 500_000;
/// Each is of the challenges that wait for one player's answer.
const MAX_FROM_A_STRANGER: usize = 3;
const MAX_FROM_STRANGERS: usize = 20;
const MAX_WAITING: usize = 100;

impl Games {
    pub fn challenges_as_inbox_items(
        &self,
        accounts: &Accounts,
        calendar: &Calendar,
        player: PlayerId,
    ) -> Vec<InboxItem> {
        let challenges = self.correspondence.challenges_to(accounts, player).into_iter().rev();
        let items = challenges.map(|(lapses, challenge)| InboxItem {
            at: Timestamp(calendar.date(lapses).0 - CHALLENGE_LIFE.as_secs() as i64),
            other: Some(challenge.from.clone()),
            unread: true,
            content: InboxContent::Challenge(Box::new(challenge)),
        });
        items.collect()
    }
}

impl Games {
    pub(in crate::lobby::games) fn has_space_for_correspondence(&self) -> bool {
        self.correspondence.index.iter().len() < MAX_ON_THE_SERVER
    }
}

impl Scoped<'_, Games> {
    pub(in crate::lobby::games) fn ensure_may_play_over_days(
        &self,
        caller: Connection,
        settings: &Settings,
    ) -> Result<(), Refusal> {
        self.accounts.account(caller.player).ok_or(Refusal::NeedsKey)?;
        if !settings.between_people() {
            return Err(Refusal::NotOffered);
        }
        let has_space = self.state.correspondence_of(caller.player).count() < MAX_OF_A_PLAYER;
        has_space.then_some(()).ok_or(Refusal::TooManyOpenGames)
    }

    pub(in crate::lobby::games) fn spend_challenge_over_days(
        &mut self,
        caller: Connection,
        to: PlayerId,
    ) -> Result<(), Refusal> {
        // Those that are hidden cannot be declined, and so must not use up the allowance.
        let senders = || {
            self.state
                .correspondence
                .index
                .invitations_to(to)
                .map(|(.., terms)| terms.host)
                .filter(|&host| self.accounts.ensure_may_reach(host, to).is_ok())
        };
        if senders().count() >= MAX_WAITING {
            return Err(Refusal::PlayerBusy);
        }
        if self.accounts.follows(to, caller.player) {
            return Ok(());
        }
        let allowed = senders().filter(|&it| it == caller.player).count() < MAX_FROM_A_STRANGER
            && senders().filter(|&it| !self.accounts.follows(to, it)).count() < MAX_FROM_STRANGERS;
        (allowed && self.cx.spend(caller, Quota::StrangerChallenge).is_ok())
            .then_some(())
            .ok_or(Refusal::StrangerLimit)
    }

    /// The room's code is also its game's id, and for a private one its secret.
    pub(in crate::lobby::games) fn open_correspondence(
        &mut self,
        caller: Connection,
        wanted: NewRoom,
        invitation: Option<Invitation>,
    ) -> Result<Code, Refusal> {
        let (settings, seat, host) =
            (wanted.settings, wanted.host_seat(), self.participant(caller.player)?);
        if !self.state.has_space_for_correspondence() {
            return Err(Refusal::TooManyRooms);
        }
        self.cx.ensure_may_store_a_game(caller.address)?;
        self.cx.spend(caller, Quota::Seat)?;
        self.cx.charge_games(caller.address, 1);
        let id = self.insert_correspondence(|id| wanted.into_view(id), settings);
        self.update(id, |room, cx| {
            room.sit(seat, host);
            (room.edit().invitation, room.expires) =
                (invitation, Some(cx.now.moment + CHALLENGE_LIFE));
        });
        self.show_correspondence(caller, id);
        Ok(id.0)
    }

    /// Follow it with [`Self::update`], to seat players.
    pub(in crate::lobby::games) fn insert_correspondence(
        &mut self,
        view: impl FnOnce(RoomId) -> RoomView,
        settings: Settings,
    ) -> RoomId {
        let secret = settings.private.then(|| Code::secret(SecretKind::Room, &mut self.cx.rng));
        let id = RoomId(secret.unwrap_or_else(|| self.next_game_number()));
        self.start_sweeping();
        let view = Arc::new(view(id));
        self.insert(view.clone(), RoomPolicy::of_room(&view), secret)
    }

    pub(in crate::lobby::games) fn accept_correspondence(
        &mut self,
        caller: Connection,
        id: RoomId,
        seat: Seat,
    ) -> Result<Code, Refusal> {
        self.cx.spend(caller, Quota::Seat)?;
        let (participant, presence) = (self.participant(caller.player)?, self.presence);
        self.update(id, |room, cx| {
            room.sit(seat, participant);
            if let Some(to) = room.person(!seat) {
                cx.emit(LobbyEvent::Mail {
                    to,
                    other: Some(caller.player),
                    mail: Mail::Accepted(id.0),
                    seen: presence.is_in(id, to),
                });
            }
        });
        self.start_first_game(id);
        self.show_correspondence(caller, id);
        Ok(id.0)
    }

    /// A live game keeps the connection.
    fn show_correspondence(&mut self, caller: Connection, id: RoomId) {
        self.watch(caller, id.0).ok();
    }

    /// `mail` tells its host why. It need not be loaded.
    pub(in crate::lobby::games) fn end_challenge(&mut self, id: RoomId, mail: Option<Mail>) {
        let stage = self.state.correspondence.index.get(id).map(|it| &it.stage);
        let Some(Stage::Challenge(terms)) = stage else { return };
        if let Some(mail) = mail {
            self.cx.emit(LobbyEvent::Mail {
                to: terms.host,
                other: terms.invited,
                mail,
                seen: false,
            });
        }
        self.discard_correspondence(id);
    }

    /// Any game in it must have ended. It does nothing for a live room.
    pub(in crate::lobby::games) fn discard_correspondence(&mut self, id: RoomId) {
        self.state.correspondence.forget(id, self.cx);
        self.unload(id);
    }

    /// Both those that the player has made, and those that they have been sent.
    pub fn end_challenges_of(&mut self, player: PlayerId) {
        for id in
            self.state.correspondence.index.of_player(player).map(|(id, _)| id).collect::<Vec<_>>()
        {
            self.end_challenge(id, Some(Mail::Lapsed(id.0)));
        }
    }
}
