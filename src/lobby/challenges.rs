//! A challenge is a room whose free seat is kept for one player.

use std::time::Duration;

use super::{presence::Connection, quotas::Quota, state::Lobby};
use crate::protocol::{
    Challenge, ChatText, Invitation, Name, Notice, Opponent, PlayerId, Refusal, Reply, RoomId,
    Settings,
};

const CHALLENGE_TIME: Duration = Duration::from_secs(60);
const MAX_CHALLENGES_WAITING: usize = 5;

impl Lobby {
    pub(super) fn challenge(
        &mut self,
        caller: Connection,
        opponent: &Name,
        settings: Settings,
    ) -> Reply {
        let player = self.presence.online_as(opponent).ok_or(Refusal::NoSuchPlayer)?;
        if player == caller.player {
            return Err(Refusal::SelfChallenge);
        }
        if self.ensure_not_playing(player).is_err()
            || self.keep_apart(player, caller.player)
            || self.presence[player].challenges.len() >= MAX_CHALLENGES_WAITING
        {
            return Err(Refusal::PlayerBusy);
        }
        if settings.rated && self.accounts.get(player).is_none() {
            return Err(Refusal::NeedsKey);
        }
        self.spend(caller, Quota::Challenge)?;
        let name = self.presence[player].name.clone();
        let invitation = Invitation { player, name, until: self.now.moment + CHALLENGE_TIME };
        self.open_room(
            caller,
            None,
            Settings { opponent: Opponent::Person, ..settings },
            Some(invitation),
        )
    }

    pub(super) fn decline_challenge(
        &mut self,
        caller: Connection,
        room: RoomId,
        reason: Option<ChatText>,
    ) -> Result<(), Refusal> {
        if !self.presence[caller.player].challenges.contains(&room) {
            return Err(Refusal::NothingToAnswer);
        }
        let reason = reason.filter(|_| self.ensure_not_muted(caller).is_ok());
        self.dismiss_host(room, Notice::ChallengeDeclined(reason));
        Ok(())
    }

    /// For a player who has left or begun another game.
    pub(super) fn drop_challenges_to(&mut self, player: PlayerId) {
        for room in self.presence[player].challenges.clone() {
            self.dismiss_host(room, Notice::ChallengeLapsed);
        }
    }

    /// Tells the challenged player, if there is one, that this room no longer waits for them.
    pub(super) fn withdraw_challenge(&mut self, id: RoomId) {
        if let Some(Invitation { player, .. }) =
            self.rooms.get(&id).and_then(|room| room.invitation.as_ref())
        {
            self.presence[*player].challenges.retain(|&room| room != id);
            self.touched.insert(*player);
        }
    }

    pub(super) fn challenges_to(&self, player: PlayerId) -> Vec<Challenge> {
        let challenge = |id: &RoomId| {
            let room = self.rooms.get(id)?;
            let host = room.participant(room.host)?;
            Some(Challenge {
                room: *id,
                from: host.name.clone(),
                from_bot: host.bot,
                settings: room.settings,
            })
        };
        self.presence[player].challenges.iter().filter_map(challenge).collect()
    }
}
