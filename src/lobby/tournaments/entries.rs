//! Joining, leaving and sitting out.

use std::{cmp::Reverse, sync::Arc};

use super::Tournaments;
use crate::{
    lobby::{
        context::{Connection, Context, Quota},
        scope::Scoped,
    },
    protocol::{
        Decision, Entrant, EntrantState, Pairing, PairingResult, PlayerId, Refusal, Tournament,
        TournamentId, TournamentStatus,
    },
    tournament::MAX_PLAYERS,
};

/// That have not ended.
const MAX_JOINED: usize = 20;
/// With those who have been removed.
const MAX_ENTRANTS: usize = 2 * MAX_PLAYERS;
/// A club may share an address, but one visitor's keys must not fill a tournament that is open to all.
const MAX_FROM_AN_ADDRESS: usize = MAX_PLAYERS / 4;

impl Tournament {
    pub(super) fn ensure_not_over(&self) -> Result<(), Refusal> {
        if self.status() == TournamentStatus::Over { Err(Refusal::TournamentOver) } else { Ok(()) }
    }

    /// Before the start, someone who leaves is forgotten and the seeds stay in order.
    pub(super) fn set_state(&mut self, entrant: usize, state: EntrantState, cx: &Context) {
        if std::mem::replace(&mut self.entrants[entrant].state, state) != state {
            self.on_field_changed(cx);
        }
    }

    fn on_field_changed(&mut self, cx: &Context) {
        self.drop_draft(cx);
        if self.status() == TournamentStatus::Open {
            self.entrants.retain(|it| it.state != EntrantState::Left);
            self.entrants.sort_by_key(|it| (it.state == EntrantState::Removed, Reverse(it.rating)));
        }
    }

    pub(super) fn drop_draft(&mut self, cx: &Context) {
        if !std::mem::take(&mut self.progress.draft).is_empty() {
            self.log(Decision::DraftDropped, cx);
        }
    }

    fn add(&mut self, entrant: Entrant, cx: &Context) -> Result<(), Refusal> {
        if !self.takes_entries() {
            return Err(Refusal::EntriesClosed);
        }
        if self.player_count() >= MAX_PLAYERS || self.entrants.len() >= MAX_ENTRANTS {
            return Err(Refusal::TournamentFull);
        }
        let (number, is_swiss) = (self.entrants.len(), self.is_swiss());
        self.entrants.push(entrant);
        // One half point, however many rounds they have missed.
        if let Some(round) = self.rounds.last_mut().filter(|_| is_swiss) {
            Arc::make_mut(round).push(Pairing::alone(number, PairingResult::HalfBye));
        }
        self.on_field_changed(cx);
        Ok(())
    }

    fn own_entry(&self, player: PlayerId) -> Result<usize, Refusal> {
        self.ensure_not_over()?;
        self.index_of(player)
            .filter(|&it| self.entrants[it].state != EntrantState::Removed)
            .ok_or(Refusal::NotEntered)
    }
}

impl Scoped<'_, Tournaments> {
    /// It also brings back someone who has left, missed a game or asked for a bye.
    pub(super) fn join(&mut self, caller: Connection, id: TournamentId) -> Result<(), Refusal> {
        let (accounts, player) = (self.accounts, caller.player);
        let account = accounts.account(player).ok_or(Refusal::NeedsKey)?;
        let joined = self
            .state
            .unfinished_of(player)
            .filter(|it| it.id != id && it.entrant(player).is_some_and(Entrant::is_present))
            .count();
        let address = self.cx.limited_address(caller.address);
        let loaded = self.state.loaded.get_mut(&id).ok_or(Refusal::NoSuchTournament)?;
        loaded.joined_from.retain(|&it, _| self.state.by_player.contains(&(it, id)));
        let neighbours = loaded.joined_from.values().filter(|&&it| Some(it) == address).count();
        self.try_update(id, |it, cx| {
            it.ensure_not_over()?;
            if !it.admits(player, account.bot) {
                return Err(Refusal::NotEligible);
            }
            if it.terms.settings.rated {
                accounts.ensure_may_play_rated(caller)?;
            }
            if joined >= MAX_JOINED {
                return Err(Refusal::TooManyTournaments);
            }
            cx.spend(caller, Quota::Edit)?;
            if let Some(entrant) = it.index_of(player) {
                it.set_state(entrant, EntrantState::Active, cx);
                return Ok(());
            }
            if neighbours >= MAX_FROM_AN_ADDRESS
                && it.entry_list.is_empty()
                && !it.terms.settings.private
            {
                return Err(Refusal::TournamentFull);
            }
            let rating =
                accounts.rating(player, it.terms.settings.rating_pool(), cx.now.date).shown().value;
            it.add(
                Entrant {
                    player,
                    name: account.name.clone(),
                    bot: account.bot,
                    rating,
                    state: EntrantState::Active,
                },
                cx,
            )
        })?;
        self.state
            .loaded
            .entry(id)
            .and_modify(|it| it.joined_from.extend(address.map(|it| (player, it))));
        Ok(())
    }

    /// A game that is going on still counts.
    pub(super) fn leave(&mut self, caller: Connection, id: TournamentId) -> Result<(), Refusal> {
        self.try_update(id, |it, cx| {
            it.own_entry(caller.player).map(|entrant| it.set_state(entrant, EntrantState::Left, cx))
        })
    }

    pub(super) fn ask_for_bye(
        &mut self,
        caller: Connection,
        id: TournamentId,
    ) -> Result<(), Refusal> {
        self.try_update(id, |it, cx| {
            let entrant = Some(it.own_entry(caller.player)?)
                .filter(|&own| it.may_take_half_bye(own))
                .ok_or(Refusal::NoBye)?;
            cx.spend(caller, Quota::Edit)?;
            it.set_state(entrant, EntrantState::AsksForBye, cx);
            Ok(())
        })
    }

    fn change_own_state(
        &mut self,
        player: PlayerId,
        from: impl Fn(EntrantState) -> bool,
        to: EntrantState,
    ) {
        let concerned = self.state.unfinished_of(player).filter_map(|it| {
            Some((it.id, it.index_of(player).filter(|&own| from(it.entrants[own].state))?))
        });
        for (id, entrant) in concerned.collect::<Vec<_>>() {
            self.update(id, |it, cx| it.set_state(entrant, to, cx));
        }
    }

    pub fn on_player_online(&mut self, player: PlayerId) {
        self.change_own_state(player, |state| state == EntrantState::Absent, EntrantState::Active);
    }

    /// For someone who has been banned, or has deleted their account. What they organise is cancelled if it has not begun.
    pub fn on_player_gone(&mut self, player: PlayerId) {
        self.change_own_state(player, |state| state != EntrantState::Removed, EntrantState::Left);
        let unstarted = self
            .state
            .of_player(player)
            .filter(|it| it.is_organised_by(player) && it.status() == TournamentStatus::Open);
        unstarted.map(|it| it.id).collect::<Vec<_>>().into_iter().for_each(|id| self.cancel(id));
    }
}
