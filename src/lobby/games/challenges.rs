//! A challenge is a room whose free seat is kept for one player.

use std::time::Duration;

use super::{Games, correspondence::CHALLENGE_LIFE, room::Room, seating::NewRoom};
use crate::{
    lobby::{
        accounts::Accounts,
        context::{Connection, Quota},
        scope::Scoped,
    },
    protocol::{
        Challenge, ChatText, Code, Invitation, Mail, Name, Notice, Opponent, PlayerId, Refusal,
        RoomId,
    },
};

const CHALLENGE_TIME: Duration = Duration::from_secs(60);
const MAX_CHALLENGES_WAITING: usize = 5;

impl Games {
    /// The live ones first, and then the oldest.
    pub fn challenges_to(&self, accounts: &Accounts, player: PlayerId) -> Vec<Challenge> {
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
        let over_days =
            self.correspondence.challenges_to(accounts, player).into_iter().map(|(_, it)| it);
        self.rooms.invitations_to(player).filter_map(challenge).chain(over_days).collect()
    }
}

impl Scoped<'_, Games> {
    pub fn challenge(
        &mut self,
        caller: Connection,
        opponent: &Name,
        mut wanted: NewRoom,
    ) -> Result<Code, Refusal> {
        let over_days = wanted.settings.is_correspondence();
        let opponent = if over_days {
            self.accounts.named(opponent)
        } else {
            self.presence.online_as(opponent)
        };
        let opponent = opponent.and_then(|it| self.accounts.account_or_guest(it));
        let (player, name) =
            opponent.map(|it| (it.id, it.name.clone())).ok_or(Refusal::NoSuchPlayer)?;
        if player == caller.player {
            return Err(Refusal::SelfChallenge);
        }
        let is_busy = self.state.is_busy(player)
            || self.state.rooms.invitations_to(player).count() >= MAX_CHALLENGES_WAITING;
        if is_busy && !over_days || self.accounts.either_ignores(player, caller.player) {
            return Err(Refusal::PlayerBusy);
        }
        self.accounts.ensure_may_reach(caller.player, player)?;
        if (wanted.settings.rated || over_days) && self.accounts.account(player).is_none() {
            return Err(Refusal::NeedsKey);
        }
        // A bot that accepts every challenge would not come back to such a game, and so give away its rating.
        let is_bot = |id| self.accounts.account(id).is_some_and(|it| it.bot);
        if over_days
            && wanted.settings.rated
            && is_bot(player)
            && !is_bot(caller.player)
            && !self.accounts.follows(player, caller.player)
        {
            return Err(Refusal::NotAccepting);
        }
        match over_days {
            true => self.spend_challenge_over_days(caller, player)?,
            false => self.cx.spend(caller, Quota::Challenge)?,
        }
        let time = if over_days { CHALLENGE_LIFE } else { CHALLENGE_TIME };
        let invitation = Invitation { player, name, until: self.cx.now.moment + time };
        wanted.settings.opponent = Opponent::Person;
        self.open(caller, wanted, Some(invitation))
    }

    /// Returns the challenger and the reason, if that must wait in their inbox.
    pub fn decline_challenge(
        &mut self,
        player: PlayerId,
        id: RoomId,
        reason: Option<ChatText>,
    ) -> Result<Option<(PlayerId, ChatText)>, Refusal> {
        if let Some(host) = self.state.correspondence.challenger(id, player) {
            self.end_challenge(id, Some(Mail::Declined));
            return Ok(reason.map(|reason| (host, reason)));
        }
        self.state
            .rooms
            .invitations_to(player)
            .find(|room| room.id == id)
            .ok_or(Refusal::NothingToAnswer)?;
        self.unseat_host(id, Notice::ChallengeDeclined(reason));
        Ok(None)
    }

    /// For a player who has left or begun another game.
    pub(super) fn drop_challenges_to(&mut self, player: PlayerId) {
        for id in self.state.rooms.invitations_to(player).map(|room| room.id).collect::<Vec<_>>() {
            self.unseat_host(id, Notice::ChallengeLapsed);
        }
    }
}
