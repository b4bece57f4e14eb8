//! A challenge is a room whose free seat is kept for one player.

use std::time::Duration;

use super::{Games, room::Room, seating::NewRoom};
use crate::{
    lobby::{
        context::{Connection, Quota},
        scope::Scoped,
    },
    protocol::{
        Challenge, ChatText, Code, Invitation, Name, Notice, Opponent, PlayerId, Refusal, RoomId,
    },
};

const CHALLENGE_TIME: Duration = Duration::from_secs(60);
const MAX_CHALLENGES_WAITING: usize = 5;

impl Games {
    /// Oldest first.
    pub fn challenges_to(&self, player: PlayerId) -> Vec<Challenge> {
        let challenge = |room: &Room| {
            let host = room.participant(room.host)?;
            Some(Challenge {
                room: room.id,
                from: host.name.clone(),
                from_bot: host.bot,
                settings: room.settings,
                start: room.start.clone(),
            })
        };
        self.rooms.invitations_to(player).filter_map(challenge).collect()
    }
}

impl Scoped<'_, Games> {
    pub fn challenge(
        &mut self,
        caller: Connection,
        opponent: &Name,
        mut wanted: NewRoom,
    ) -> Result<Code, Refusal> {
        let opponent =
            self.presence.online_as(opponent).and_then(|it| self.accounts.account_or_guest(it));
        let (player, name) =
            opponent.map(|it| (it.id, it.name.clone())).ok_or(Refusal::NoSuchPlayer)?;
        if player == caller.player {
            return Err(Refusal::SelfChallenge);
        }
        if self.state.is_playing(player)
            || self.accounts.either_ignores(player, caller.player)
            || self.state.rooms.invitations_to(player).count() >= MAX_CHALLENGES_WAITING
        {
            return Err(Refusal::PlayerBusy);
        }
        if wanted.settings.rated && self.accounts.account(player).is_none() {
            return Err(Refusal::NeedsKey);
        }
        self.cx.spend(caller, Quota::Challenge)?;
        let invitation = Invitation { player, name, until: self.cx.now.moment + CHALLENGE_TIME };
        wanted.settings.opponent = Opponent::Person;
        self.open(caller, wanted, Some(invitation))
    }

    pub fn decline_challenge(
        &mut self,
        player: PlayerId,
        id: RoomId,
        reason: Option<ChatText>,
    ) -> Result<(), Refusal> {
        self.state
            .rooms
            .invitations_to(player)
            .find(|room| room.id == id)
            .ok_or(Refusal::NothingToAnswer)?;
        self.unseat_host(id, Notice::ChallengeDeclined(reason));
        Ok(())
    }

    /// For a player who has left or begun another game.
    pub(super) fn drop_challenges_to(&mut self, player: PlayerId) {
        for challenge in self.state.challenges_to(player) {
            self.unseat_host(challenge.room, Notice::ChallengeLapsed);
        }
    }
}
