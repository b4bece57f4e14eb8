//! Makes rooms of the games that are needed, and closes those rooms again once they are idle.

use std::{sync::Arc, time::Duration};

use gomoku_rules::{Board, BySeat, Clock, Seat};

use super::index::Index;
use crate::{
    lobby::{
        context::{Connection, LobbyEvent, Timer},
        games::{Games, Room, policy::RoomPolicy},
        scope::Scoped,
    },
    protocol::{
        AdminCommand, ChatContent, ChatLine, Command, GameId, GameView, Invitation, Occupant,
        Participant, PlayerId, Refusal, RoomId, RoomView, Timing,
    },
    store::{CorrespondenceGame, Play, Read, Summary},
};

/// A crash gives back up to this much more than the time that the server was down.
const SWEEP_INTERVAL: Duration = Duration::from_secs(15);
/// Games that are due are ended a few at a time, so that they hold up no live game.
const DUE_AT_ONCE: usize = 20;
const SWEEP_INTERVAL_WHILE_BEHIND: Duration = Duration::from_millis(200);
const IDLE_TIME: Duration = Duration::from_secs(60);
const MAX_LOADED: usize = 20_000;

impl Games {
    /// Their games over days, and the challenges to such games that they have made.
    pub fn correspondence_of(&self, player: PlayerId) -> impl Iterator<Item = RoomId> {
        self.correspondence.index.seats_of(player).map(|(id, _)| id)
    }

    /// The boards of those that are loaded, as they are for any request that can reach the engine.
    pub fn boards_over_days(&self, player: PlayerId) -> impl Iterator<Item = &Board> {
        self.correspondence_of(player)
            .filter_map(|id| Some(self.room(id)?.game.as_ref()?.game.position().board()))
    }

    pub fn listed_challenges(&self) -> impl Iterator<Item = &Room> {
        self.correspondence.index.listed().filter_map(|id| self.room(id))
    }

    fn needed_for(&self, player: PlayerId, command: &Command) -> Vec<RoomId> {
        let is_practice =
            |code| self.practice(player).is_some_and(|room| room.code_for(player) == code);
        let named = match *command {
            Command::InRoom(code, _) | Command::Watch(code) if is_practice(code) => None,
            Command::Create { settings, .. } if !settings.between_people() => None,
            Command::Analyze(Some(_)) | Command::Holiday(_) | Command::DeleteAccount(_) => None,
            Command::Join(code)
            | Command::Watch(code)
            | Command::Enter(code)
            | Command::Peek(code) => Some(code),
            Command::InRoom(code, _) | Command::Chat(Some(code), _) => Some(code),
            Command::Admin(ref order) if let AdminCommand::Close(code) = **order => Some(code),
            _ => return Vec::new(),
        };
        match named {
            Some(code) => {
                Vec::from_iter(self.correspondence.index.get(RoomId(code)).map(|_| RoomId(code)))
            }
            None => self.correspondence_of(player).collect(),
        }
    }

    #[cfg(test)]
    pub fn correspondence_index(&self) -> std::collections::BTreeMap<RoomId, Summary> {
        self.correspondence.index.iter().map(|(id, summary)| (id, summary.clone())).collect()
    }
}

impl Scoped<'_, Games> {
    pub fn restore_correspondence(&mut self, summaries: foldhash::HashMap<RoomId, Summary>) {
        self.cx
            .timers
            .set(Timer::Correspondence, (!summaries.is_empty()).then_some(self.cx.now.moment));
        self.state.correspondence.index = Index::new(summaries);
    }

    pub(super) fn start_sweeping(&mut self) {
        self.cx.timers.start(Timer::Correspondence, self.cx.input_at + SWEEP_INTERVAL);
    }

    /// The games that must be loaded before this command can be judged. Those that are loaded stay so meanwhile.
    pub fn missing_for(
        &mut self,
        caller: Connection,
        command: &Command,
    ) -> Result<Vec<RoomId>, Refusal> {
        let (mut needed, loaded) =
            (self.state.needed_for(caller.player, command), &mut self.state.correspondence.loaded);
        needed.retain(|id| loaded.get_mut(id).map(|used| *used = self.cx.now.moment).is_none());
        let (is_full, index) = (loaded.len() >= MAX_LOADED, &self.state.correspondence.index);
        // Watchers must not be able to keep players from their games.
        if is_full
            && needed
                .iter()
                .filter_map(|&id| index.get(id))
                .any(|it| it.players().all(|player| player != caller.player))
        {
            return Err(Refusal::ArchiveBusy);
        }
        self.cx.spend_loads(caller.address, needed.len())?;
        Ok(needed)
    }

    pub fn on_loaded(&mut self, states: Vec<(RoomId, String)>) {
        for (id, state) in states {
            let game = match CorrespondenceGame::decode(id, &state) {
                Ok(game) => game,
                Err(error) => {
                    tracing::error!(room = ?id, error = format!("{error:#}"), "cannot read a game over days");
                    // Its row is kept, but it must not hold up its players' other games.
                    self.state.correspondence.index.set(self.cx, id, None);
                    continue;
                }
            };
            // It may have been loaded, changed or ended since it was read.
            if self.state.room(id).is_none()
                && game.summary().as_ref() == self.state.correspondence.index.get(id)
            {
                self.open_stored(game);
            }
        }
    }

    fn view_of(&self, stored: &CorrespondenceGame) -> Option<RoomView> {
        let (now, deadline) = (self.cx.now.moment, self.cx.calendar.moment(stored.deadline));
        let participants = BySeat::from_fn(|seat| self.participant(stored.seats[seat]?).ok());
        let game = |Play { game, under_way, ratings, .. }: &Play| {
            let rated =
                |seat| Some(Participant { rating: ratings[seat], ..participants[seat].clone()? });
            let players = BySeat { first: rated(Seat::First)?, second: rated(Seat::Second)? };
            let clock = stored.settings.clock.map(Clock::new);
            let timing = Timing {
                clock,
                since: now,
                under_way: *under_way,
                first_turn_by: None,
                stopped: false,
            };
            let mut view = GameView {
                assisted: !stored.start.is_empty(),
                ..GameView::new(GameId(stored.id.0), game.clone(), players, timing)
            };
            view.set_deadline(deadline, now);
            Some(view)
        };
        let invitation = |player| {
            Some(Invitation { player, name: self.accounts.name(player)?.clone(), until: deadline })
        };
        Some(RoomView {
            start: stored.start.clone(),
            pairing: stored.pairing,
            rev: stored.rev,
            game: stored.play.as_ref().map_or(Some(None), |play| game(play).map(Some))?,
            seats: BySeat::from_fn(|seat| {
                Some(Occupant { participant: participants[seat].clone()?, away_until: None })
            }),
            invitation: stored.invited.and_then(invitation),
            offer: stored.play.as_ref().and_then(|play| play.offer),
            ..RoomView::empty(stored.id, stored.name.clone(), stored.settings, stored.host)
        })
    }

    fn open_stored(&mut self, stored: CorrespondenceGame) {
        let Some(view) = self.view_of(&stored) else {
            return self.state.correspondence.forget(stored.id, self.cx);
        };
        let CorrespondenceGame { id, settings, deadline, play, notes, chat, .. } = stored;
        let policy = RoomPolicy::of_room(&view);
        self.insert(Arc::new(view), policy, settings.private.then_some(id.0));
        self.state.correspondence.loaded.insert(id, self.cx.now.moment);
        let line = |&(player, at, ref text): &(_, _, _)| {
            let (from, text) = (self.accounts.name(player)?.clone(), Clone::clone(text));
            Some(ChatLine { at, content: ChatContent::Player { player, from, text } })
        };
        let lines = chat.iter().filter_map(line).collect();
        self.cx.emit(LobbyEvent::ChatRestored(id, lines));
        // The view does not change here, so nothing is saved.
        self.update(id, |room, cx| {
            room.expires = play.is_none().then(|| cx.calendar.moment(deadline));
            (room.answered, room.notes, room.chat) =
                (play.map(|it| it.answered).unwrap_or_default(), notes, chat);
        });
        self.cx.emit(LobbyEvent::RoomChanged(id));
    }

    /// Closes its room, if it has one. The game itself is not affected.
    pub(super) fn unload(&mut self, id: RoomId) {
        if self.state.correspondence.loaded.remove(&id).is_some() {
            let host = self.state.room(id).and_then(|room| room.person(room.host));
            self.cx.emit(LobbyEvent::RoomClosed { room: id, last_player: host, next: None });
            self.remove(id);
        }
    }

    pub fn sweep_correspondence(&mut self) {
        let (now, state) = (self.cx.now.moment, &self.state.correspondence);
        let due: Vec<_> =
            state.index.due(self.cx.calendar.running_time(now)).take(DUE_AT_ONCE + 1).collect();
        let listed: Vec<_> = state.index.listed().collect();
        let wanted = due.iter().take(DUE_AT_ONCE).chain(&listed).copied();
        let missing: Vec<_> = wanted.filter(|id| !state.loaded.contains_key(id)).collect();
        let is_idle = |(&id, &used): (&RoomId, _)| {
            (now.since(used) >= IDLE_TIME
                && self.presence.players_in(id).len() == 0
                && !listed.contains(&id))
            .then_some(id)
        };
        state
            .loaded
            .iter()
            .filter_map(is_idle)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|id| self.unload(id));
        if !missing.is_empty() {
            self.cx.effects.reads.push(Read::Correspondence(missing, None));
        }
        self.cx.store_running_time();
        let state = &self.state.correspondence;
        if due.len() > DUE_AT_ONCE {
            self.cx
                .timers
                .start(Timer::Correspondence, self.cx.input_at + SWEEP_INTERVAL_WHILE_BEHIND);
        } else if state.index.iter().len() + state.loaded.len() > 0 {
            self.start_sweeping();
        }
    }
}
