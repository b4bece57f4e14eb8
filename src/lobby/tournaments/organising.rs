//! Making a tournament, and what its organiser can do to it.

use std::sync::Arc;

use super::{PairingRequest, Tournaments};
use crate::{
    lobby::{
        context::{Connection, Context, LobbyEvent, Quota},
        scope::Scoped,
    },
    protocol::{
        Code, ColorChoice, Decision, EntrantState, LogEntry, Name, Notice, OrganiserCommand,
        Pairing, PairingResult, PlayerId, Refusal, RequestId, Response, SecretKind, Settings,
        Tournament, TournamentId, TournamentStatus, TournamentTerms,
    },
    store::{CORRECTION_SECONDS, Change},
    tournament::MAX_PLAYERS,
};

/// That have not ended.
const MAX_OF_AN_ORGANISER: usize = 5;
const MAX_LOADED: usize = 10_000;
/// None is ever dropped, or an organiser could hide one behind others.
const MAX_DECISIONS: usize = 300;

impl Tournament {
    pub(super) fn log(&mut self, decision: Decision, cx: &Context) {
        self.progress.log.push(LogEntry { at: cx.now.date, decision });
    }

    fn named(&self, name: &Name) -> Result<usize, Refusal> {
        self.index_named(name).ok_or(Refusal::NotEntered)
    }

    fn swap(&mut self, one: usize, other: usize) -> Result<Decision, Refusal> {
        let encounters = self.encounters();
        let draft = &mut self.progress.draft;
        let is_movable = |entrant| {
            draft.iter().any(|it| {
                it.seat_of(entrant).is_some() && it.result != Some(PairingResult::HalfBye)
            })
        };
        let movable = one != other && is_movable(one) && is_movable(other);
        for entrant in
            draft.iter_mut().flat_map(|it| [&mut it.first].into_iter().chain(&mut it.second))
        {
            *entrant = if *entrant == one {
                other
            } else if *entrant == other {
                one
            } else {
                *entrant
            };
        }
        let is_repeat = |new: &Pairing| {
            encounters[new.first].iter().any(|old| {
                old.opponent == new.second && (new.second.is_some() || old.result == new.result)
            })
        };
        match draft.is_empty() {
            true => Err(Refusal::NoDraft),
            false if !movable || draft.iter().any(is_repeat) => Err(Refusal::BadSwap),
            false => Ok(Decision::Swapped(self.entrants[one].player, self.entrants[other].player)),
        }
    }

    fn remove(&mut self, entrant: usize, cx: &mut Context) -> Decision {
        let (player, round) = (self.entrants[entrant].player, self.rounds.len().saturating_sub(1));
        let playing = self.unfinished().find_map(|(board, it)| Some((board, it.seat_of(entrant)?)));
        if let Some((board, seat)) = playing {
            self.set_result(round, board, PairingResult::Forfeit(Some(!seat)), cx);
        }
        self.set_state(entrant, EntrantState::Removed, cx);
        cx.emit(LobbyEvent::Notify(player, Notice::TournamentRemoved));
        Decision::Removed(player)
    }
}

impl Scoped<'_, Tournaments> {
    fn account_named(&self, name: &Name) -> Result<PlayerId, Refusal> {
        self.accounts.account_named(name).map(|it| it.id).ok_or(Refusal::NoSuchPlayer)
    }

    pub fn create(
        &mut self,
        caller: Connection,
        terms: TournamentTerms,
        listed: &[Name],
    ) -> Result<TournamentId, Refusal> {
        let organiser = self.accounts.account(caller.player).ok_or(Refusal::NeedsKey)?;
        let mut entry_list =
            listed.iter().map(|name| self.account_named(name)).collect::<Result<Vec<_>, _>>()?;
        entry_list.sort_unstable();
        entry_list.dedup();
        terms.check(entry_list.len(), self.cx.now.date)?;
        let organised = self
            .state
            .unfinished_of(caller.player)
            .filter(|it| it.is_organised_by(caller.player))
            .count();
        if organised >= MAX_OF_AN_ORGANISER || self.state.loaded.len() >= MAX_LOADED {
            return Err(Refusal::TooManyTournaments);
        }
        self.cx.spend_tournament(caller.address)?;
        Ok(self.open(terms, Some((organiser.id, organiser.name.clone())), entry_list))
    }

    pub(super) fn open(
        &mut self,
        terms: TournamentTerms,
        organiser: Option<(PlayerId, Name)>,
        entry_list: Vec<PlayerId>,
    ) -> TournamentId {
        // The pairing says who opens.
        let (rng, settings) =
            (&mut self.cx.rng, Settings { color: ColorChoice::Black, ..terms.settings });
        let terms = TournamentTerms { settings, ..terms };
        let id = TournamentId(if terms.settings.private {
            Code::secret(SecretKind::Tournament, rng)
        } else {
            Code::random(TournamentId::LENGTH, rng)
        });
        let tournament = Arc::new(Tournament {
            organiser,
            entry_list,
            ..Tournament::new(id, terms, self.cx.now.date)
        });
        self.cx.store(Change::Tournament { before: None, after: tournament.clone() });
        self.insert(tournament);
        id
    }

    /// Makes a change that everyone is told of.
    fn update_logged(
        &mut self,
        id: TournamentId,
        change: impl FnOnce(&mut Tournament, &mut Context) -> Result<Decision, Refusal>,
    ) -> Result<(), Refusal> {
        self.try_update(id, |it, cx| {
            if it.progress.log.len() >= MAX_DECISIONS {
                return Err(Refusal::TooManyDecisions);
            }
            let decision = change(it, cx)?;
            it.log(decision, cx);
            Ok(())
        })
    }

    pub(super) fn organise(
        &mut self,
        caller: Connection,
        request: RequestId,
        id: TournamentId,
        command: OrganiserCommand,
    ) -> Result<Option<Response>, Refusal> {
        let tournament = self.state.get(id).ok_or(Refusal::NoSuchTournament)?.clone();
        let may_correct = tournament
            .progress
            .ended
            .is_some_and(|ended| self.cx.now.date.0 - ended.0 < CORRECTION_SECONDS);
        if !(may_correct && matches!(command, OrganiserCommand::SetResult { .. })) {
            tournament.ensure_not_over()?;
        }
        self.cx.spend(caller, Quota::Edit)?;
        let reply_to = Some((caller.id, request));
        match command {
            OrganiserCommand::StartRound if tournament.progress.paused => {
                return Err(Refusal::TournamentPaused);
            }
            OrganiserCommand::StartRound => {
                return self.request_round(id, PairingRequest::new(true, reply_to));
            }
            OrganiserCommand::Draft if !tournament.is_swiss() => return Err(Refusal::NoDraft),
            OrganiserCommand::Draft if tournament.progress.log.len() >= MAX_DECISIONS => {
                return Err(Refusal::TooManyDecisions);
            }
            OrganiserCommand::Draft => {
                return self.request_round(id, PairingRequest::new(false, reply_to));
            }
            OrganiserCommand::Swap(one, other) => {
                self.update_logged(id, |it, _| it.swap(it.named(&one)?, it.named(&other)?))?
            }
            OrganiserCommand::Pause(paused) if paused == tournament.progress.paused => {}
            OrganiserCommand::Pause(true) => self.update_logged(id, |it, _| {
                it.progress.paused = true;
                Ok(Decision::Paused)
            })?,
            // Even when the log is full, or the pause would last for good.
            OrganiserCommand::Pause(false) => self.update(id, |it, cx| {
                it.progress.paused = false;
                it.log(Decision::Resumed, cx);
            }),
            OrganiserCommand::Admit(name) => {
                let player = self.account_named(&name)?;
                self.try_update(id, |it, _| match it.entry_list.len() {
                    0 => Err(Refusal::NotOffered),
                    MAX_PLAYERS.. => Err(Refusal::TournamentFull),
                    _ => {
                        it.entry_list.extend(
                            Some(player).filter(|player| !tournament.entry_list.contains(player)),
                        );
                        Ok(())
                    }
                })?
            }
            OrganiserCommand::Remove(name) => {
                self.update_logged(id, |it, cx| Ok(it.remove(it.named(&name)?, cx)))?
            }
            OrganiserCommand::SetResult { round, board, result } => {
                self.update_logged(id, |it, cx| {
                    it.rounds
                        .get(round)
                        .and_then(|it| it.get(board)?.second)
                        .ok_or(Refusal::BadResult)?;
                    it.set_result(round, board, result, cx);
                    it.drop_draft(cx);
                    Ok(Decision::Corrected { round, board, result })
                })?
            }
            OrganiserCommand::End if tournament.status() == TournamentStatus::Open => {
                self.cancel(id)
            }
            OrganiserCommand::End => self.finish(id, Some(Decision::EndedEarly)),
        }
        Ok(Some(Response::Ok))
    }
}
