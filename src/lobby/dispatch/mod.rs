//! Hands each input to the owner that judges it, and each owner's events to the others.

/// One owner, with the context and the owners that all may read.
macro_rules! scoped {
    ($lobby:ident.$owner:ident) => {
        $crate::lobby::scope::Scoped {
            state: &mut $lobby.$owner,
            cx: &mut $lobby.cx,
            accounts: &$lobby.accounts,
            presence: &$lobby.presence,
        }
    };
}

/// What a player's view is built from.
macro_rules! sources {
    ($lobby:ident) => {
        $crate::lobby::player_views::Sources {
            games: &$lobby.games,
            inbox: &$lobby.inbox,
            key_lists: $lobby.moderation.key_lists(),
        }
    };
}

mod connections;
mod events;
mod requests;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use gomoku_rules::Seat;
use rand::rngs::StdRng;

use super::{
    accounts::Accounts,
    analysis::Analysis,
    chat::Chat,
    computer::Computer,
    config::LobbyConfig,
    context::{Calendar, Context, Effects, Now},
    games::Games,
    inbox::Inbox,
    listing::Listing,
    matchmaking::Matchmaking,
    moderation::Moderation,
    player_views::PlayerViews,
    presence::Presence,
    studies::Studies,
    tournaments::Tournaments,
};
use crate::{
    bus::{Deferred, Input},
    metrics::METRICS,
    protocol::{
        Command, ConnectionId, DisconnectReason, Event, LobbyView, Moment, Reply, RequestId,
        Response,
    },
    store::Saved,
};

/// All shared state. It reads no clock and draws only on the generator that it was given.
pub struct Lobby {
    cx: Context,
    accounts: Accounts,
    presence: Presence,
    games: Games,
    tournaments: Tournaments,
    studies: Studies,
    computer: Computer,
    matchmaking: Matchmaking,
    chat: Chat,
    inbox: Inbox,
    moderation: Moderation,
    analysis: Analysis,
    listing: Listing,
    player_views: PlayerViews,
    /// Connections to close once this input has had its reply.
    closing: Vec<(ConnectionId, DisconnectReason)>,
}

impl Lobby {
    /// What restoring sets in motion comes with the effects of the first input.
    pub fn new(config: LobbyConfig, rng: StdRng, saved: Saved, now: Now) -> Lobby {
        let mut lobby = Lobby {
            cx: Context::new(
                config,
                rng,
                now,
                Calendar::new(saved.running_time, now.moment, now.date),
            ),
            accounts: Accounts::restore(saved.accounts, saved.recent_wins),
            presence: Presence::default(),
            games: Games::default(),
            tournaments: Tournaments::default(),
            studies: Studies::default(),
            computer: Computer::default(),
            matchmaking: Matchmaking::default(),
            chat: Chat::default(),
            inbox: Inbox::restore(saved.unread),
            moderation: Moderation::restore(saved.moderation),
            analysis: Analysis::default(),
            listing: Listing::default(),
            player_views: PlayerViews::default(),
            closing: Vec::new(),
        };
        for (room, seat) in saved.rooms.iter().flat_map(|room| Seat::ALL.map(|seat| (room, seat))) {
            if let Some((code, seated)) = room.resume_codes[seat].zip(room.view.participant(seat))
                && let Some(guest) = seated.person()
            {
                lobby.accounts.restore_guest(guest, seated.name.clone(), code);
            }
        }
        scoped!(lobby.games).restore(saved.rooms, saved.games_started);
        scoped!(lobby.games).restore_correspondence(saved.correspondence);
        scoped!(lobby.tournaments).restore(saved.tournaments);
        scoped!(lobby.studies).restore(saved.study_usage, saved.unfinished_studies);
        if lobby.cx.config.exhibition {
            scoped!(lobby.games).open_exhibition();
        }
        lobby.dispatch_events();
        lobby
    }

    /// When [`Input::Tick`] is next needed.
    pub fn next_deadline(&self) -> Option<Moment> {
        self.cx.timers.iter().next().map(|(deadline, _)| deadline)
    }

    pub fn record_metrics(&self) {
        METRICS.rooms.set(self.games.live_room_count() as i64);
        METRICS.accounts.set(self.accounts.count() as i64);
        METRICS.open_reports.set(self.moderation.open_reports() as i64);
    }

    /// A reply comes after all that its request has caused.
    pub fn handle(&mut self, input: Input, now: Now) -> Effects {
        self.advance_to(now);
        let reply = self.on_input(input);
        self.dispatch_events();
        self.advance_to(now);
        self.send_player_views();
        if let Some((connection, id, reply)) = reply {
            self.cx.send(connection, Event::Reply(id, reply));
        }
        for (connection, why) in std::mem::take(&mut self.closing) {
            self.close(connection, why);
            self.send_player_views();
        }
        std::mem::take(&mut self.cx.effects)
    }

    /// Each timer fires at its own moment, so a late tick changes no result.
    fn advance_to(&mut self, now: Now) {
        let now = Now { moment: now.moment.max(self.cx.now.moment), ..now };
        self.cx.input_at = now.moment;
        self.cx.calendar.sync(now.moment, now.date);
        while let Some((deadline, timer)) = self.cx.timers.pop_due(now.moment) {
            self.cx.now = Now { moment: deadline.max(self.cx.now.moment), ..now };
            self.on_timer(timer);
            self.dispatch_events();
        }
        self.cx.now = now;
    }

    fn on_input(&mut self, input: Input) -> Option<(ConnectionId, RequestId, Reply)> {
        match input {
            Input::Request(connection, id, command) => {
                let caller = self.presence.connection(connection)?;
                return Some((
                    connection,
                    id,
                    self.load_or_judge(caller, id, command).transpose()?,
                ));
            }
            Input::GamesLoaded(states, deferred) => {
                scoped!(self.games).on_loaded(states);
                self.dispatch_events();
                // A deadline that has passed comes before the request.
                self.advance_to(self.cx.now);
                return self.judge_deferred(*deferred?);
            }
            Input::TournamentLoaded(tournament, deferred) => {
                tournament.into_iter().for_each(|it| scoped!(self.tournaments).on_loaded(*it));
                self.dispatch_events();
                return self.judge_deferred(*deferred);
            }
            Input::StudyLoaded(id, loaded) => {
                let (waiting, loaded) = scoped!(self.studies).on_loaded(id, loaded);
                for deferred in waiting {
                    self.dispatch_events();
                    let reply = match &loaded {
                        Ok(()) => self.judge_deferred(deferred),
                        Err(why) => Some((deferred.connection, deferred.request, Err(why.clone()))),
                    };
                    self.dispatch_events();
                    reply
                        .into_iter()
                        .for_each(|(to, id, reply)| self.cx.send(to, Event::Reply(id, reply)));
                }
            }
            Input::Paired(tournament, pairings) => {
                return scoped!(self.tournaments).on_paired(&tournament, pairings);
            }
            Input::MessagesLoaded(messages, deferred) => {
                let (caller, Command::Report(name, reason)) =
                    (self.presence.connection(deferred.connection)?, deferred.command)
                else {
                    return None;
                };
                return Some((
                    caller.id,
                    deferred.request,
                    self.report(caller, &name, reason, messages).map(|()| Response::Ok),
                ));
            }
            Input::ReviewLoaded(connection, id, loaded) => {
                let caller = self.presence.connection(connection)?;
                let begun =
                    scoped!(self.analysis).on_review_loaded(&self.games, caller, id, loaded);
                return Some((connection, id, begun.map(|()| Response::Ok)));
            }
            Input::Connect(connection, visitor) => self.connect(connection, visitor),
            Input::Disconnect(connection) => self.on_hang_up(connection),
            Input::Reachable(connection, reachable) => self.set_reachable(connection, reachable),
            Input::GatewayLost(connection) => self.on_gateway_lost(connection),
            Input::EngineMove(room, rev, engine_move)
                if self.computer.awaited(room) == Some(rev) =>
            {
                scoped!(self.games).on_engine_move(room, engine_move)
            }
            Input::Analyzed(connection, id, result) => {
                scoped!(self.analysis).on_result(&self.games, connection, id, *result)
            }
            Input::NoEngine => self.on_no_engine(),
            Input::KeyLists(lists) => scoped!(self.moderation).set_key_lists(lists),
            // The actor delivers the archive's answers itself.
            Input::EngineMove(..) | Input::QueryAnswered(..) | Input::Tick => {}
        }
        None
    }

    fn judge_deferred(
        &mut self,
        Deferred { connection, request, command }: Deferred,
    ) -> Option<(ConnectionId, RequestId, Reply)> {
        let caller = self.presence.connection(connection)?;
        Some((connection, request, self.judge_if_loaded(caller, request, command).transpose()?))
    }

    fn current_listing(&mut self) -> Arc<LobbyView> {
        scoped!(self.listing).current(&self.games, &self.tournaments)
    }

    /// This is also where a player with no connection and no seat is let go.
    fn send_player_views(&mut self) {
        for player in scoped!(self.player_views).send_outdated(sources!(self)) {
            if !self.games.is_seated(player) {
                self.accounts.end_visit(player);
            }
        }
    }
}
