//! Which owners care about each event and timer.

use super::Lobby;
use crate::{
    bus::Topic,
    lobby::context::{LobbyEvent, Timer},
    protocol::{DisconnectReason, Event, Notice, PlayerId, Refusal, RoomId, StudyId},
};

impl Lobby {
    /// In the order in which they were emitted, each followed by those that it causes.
    pub(super) fn dispatch_events(&mut self) {
        for event in self.cx.take_events() {
            self.on_event(event);
            self.dispatch_events();
        }
    }

    fn on_event(&mut self, event: LobbyEvent) {
        match event {
            LobbyEvent::PlayerChanged(player) => self.player_views.invalidate(player),
            LobbyEvent::PlayerRenamed { player, old, new } => {
                self.presence.rename(player, &new);
                scoped!(self.listing).invalidate();
                scoped!(self.games).on_player_renamed(player, &old, &new);
                scoped!(self.tournaments).on_player_renamed(player, &new);
                for watched in self.presence.connections_of(player).filter_map(|it| it.room) {
                    self.cx.emit(LobbyEvent::RoomChanged(watched));
                    scoped!(self.studies).invalidate(StudyId(watched.0));
                }
            }
            LobbyEvent::NameErased(player, new) => {
                scoped!(self.games).on_name_erased(player, &new);
                scoped!(self.tournaments).on_player_renamed(player, &new);
                self.player_views.on_name_erased(player);
            }
            LobbyEvent::AccountDeleted(player, name) => {
                self.games.take_missed_result(player);
                scoped!(self.chat).on_account_deleted(player, &name);
                scoped!(self.inbox).on_account_deleted(player);
                scoped!(self.studies).on_account_deleted(player);
                scoped!(self.tournaments).on_player_gone(player);
                let connections = self.presence.connections_of(player);
                self.closing
                    .extend(connections.map(|it| (it.id, DisconnectReason::AccountDeleted)));
            }
            LobbyEvent::AccountMerged { from, into } => {
                scoped!(self.games).end_challenges_of(from);
                scoped!(self.tournaments).on_account_merged(from);
                scoped!(self.studies).on_account_merged(from, into);
                self.inbox.on_accounts_merged(from, into);
            }
            LobbyEvent::Banned(player) => {
                scoped!(self.games).end_challenges_of(player);
                scoped!(self.inbox).drop_unread_from(player);
                scoped!(self.tournaments).on_player_gone(player);
            }
            LobbyEvent::AccessChanged => self.enforce_access(),

            LobbyEvent::RoomOpened(room) => self.chat.on_room_opened(room),
            LobbyEvent::ChatRestored(room, lines) => self.chat.restore(room, lines),
            LobbyEvent::RoomChanged(room) => {
                scoped!(self.games).publish(room);
                self.on_room_changed(room);
            }
            LobbyEvent::PlayerLeft { room, player, next } => self.move_player(player, room, next),
            LobbyEvent::RoomClosed { room, last_player, next } => {
                self.on_room_changed(room);
                self.chat.on_room_closed(room);
                last_player.into_iter().for_each(|player| self.move_player(player, room, next));
                for watcher in self.presence.connections_in(room, self.presence.players_in(room)) {
                    self.cx.emit(LobbyEvent::Evict(watcher, Notice::RoomClosed));
                }
            }
            LobbyEvent::GameStarted(id) => {
                let exclusive = self.games.room(id).filter(|room| room.policy.exclusive);
                for player in exclusive.map(|room| room.people()).into_iter().flatten() {
                    for elsewhere in
                        self.presence.connections_of(player).filter(|it| it.room != Some(id))
                    {
                        self.cx.emit(LobbyEvent::MoveConnection(elsewhere.id, Some(id)));
                    }
                    scoped!(self.analysis).refuse(|it| it == player, Refusal::NoEngineInGame);
                }
            }
            LobbyEvent::GameEnded { view, announced, ratings } => {
                if let Some((game, ratings)) = view.game.as_ref().zip(ratings) {
                    self.accounts.on_game_rated(
                        game,
                        view.settings.rating_pool(),
                        ratings,
                        self.cx.now.date,
                    );
                }
                view.game.iter().for_each(|game| self.accounts.on_game_ended(&mut self.cx, game));
                scoped!(self.games).publish_view(view.clone());
                self.on_room_changed(view.id);
                scoped!(self.chat).on_game_ended(&view, announced);
                scoped!(self.tournaments).on_game_ended(&view);
            }
            LobbyEvent::GameAssisted(room) => scoped!(self.games).mark_assisted(room),

            // By a timer, so that several changes in a row are looked at once.
            LobbyEvent::TournamentChanged(id) => {
                self.cx.timers.start_by(Timer::Tournament(id), Some(self.cx.now.moment));
                scoped!(self.tournaments).invalidate_hall(id);
                scoped!(self.listing).invalidate();
            }
            LobbyEvent::Paired(game) => {
                let (pairing, players) = (game.pairing, game.players);
                if let Some(room) = scoped!(self.games).open_paired(*game) {
                    scoped!(self.tournaments).on_seated(pairing, players, room);
                }
            }
            LobbyEvent::PairingDecided(pairing, room) => {
                scoped!(self.games).cancel_paired(room, pairing)
            }
            LobbyEvent::Visit(caller, place) => {
                scoped!(self.games).release_idle_seats(caller.player, None);
                self.cx.emit(LobbyEvent::MoveConnection(caller.id, Some(place)));
            }
            LobbyEvent::ReleaseSeats(player) => {
                scoped!(self.games).release_idle_seats(player, None)
            }

            LobbyEvent::Message(room, message) => scoped!(self.chat).post_message(room, message),
            LobbyEvent::Mail { to, other, mail, seen } => {
                scoped!(self.inbox).deliver(to, other, mail, seen)
            }
            LobbyEvent::Notify(player, notice) => {
                for connection in self.presence.connections_of(player) {
                    self.cx.send(connection.id, Event::Notice(notice.clone()));
                }
            }
            LobbyEvent::MoveConnection(connection, room) => self.enter(connection, room),
            LobbyEvent::Evict(connection, why) => {
                self.enter(connection, None);
                self.cx.send(connection, Event::Notice(why));
            }
            LobbyEvent::Disconnect(connection, why) => self.close(connection, why),
        }
    }

    /// The room may have closed.
    fn on_room_changed(&mut self, room: RoomId) {
        scoped!(self.analysis).on_room_changed(room, &self.games);
        scoped!(self.computer).on_room_changed(room, &self.games, self.analysis.live_positions());
        scoped!(self.matchmaking).on_room_changed(room, &self.games);
        if let Some(pairing) = self.games.room(room).and_then(|room| room.pairing) {
            scoped!(self.tournaments).invalidate_hall(pairing.tournament);
        }
        scoped!(self.listing).invalidate();
    }

    fn move_player(&mut self, player: PlayerId, from: RoomId, to: Option<RoomId>) {
        self.presence.connections_in(from, [player]).into_iter().for_each(|it| self.enter(it, to));
    }

    pub(super) fn on_timer(&mut self, timer: Timer) {
        match timer {
            Timer::Room(room) => scoped!(self.games).on_deadline(room),
            Timer::Correspondence => scoped!(self.games).sweep_correspondence(),
            Timer::Tournament(id) => scoped!(self.tournaments).advance(id, &self.games),
            Timer::Hall(id) => scoped!(self.tournaments).publish_hall(id, &self.games),
            Timer::Study(id) => scoped!(self.studies).publish(id),
            Timer::StudyIdle(id) => scoped!(self.studies).unload_if_idle(id),
            Timer::Schedule => scoped!(self.tournaments).make_scheduled(),
            Timer::Matchmaking => {
                for room in scoped!(self.matchmaking).on_timer() {
                    if let Some((host, other)) =
                        scoped!(self.matchmaking).match_for_host(&self.games, room)
                    {
                        scoped!(self.games).join(host, other.0).ok();
                        self.dispatch_events();
                    }
                }
            }
            Timer::Listing => {
                for room in self.listing.take_rooms_with_new_watchers() {
                    scoped!(self.games).publish(room);
                }
                scoped!(self.listing).publish(&self.games, &self.tournaments);
            }
        }
    }

    /// Games wait, and are told once for each move. Analysis is refused.
    pub(super) fn on_no_engine(&mut self) {
        for room in self.computer.waiting_rooms() {
            if scoped!(self.games).mark_no_engine(room) {
                self.dispatch_events();
                self.cx.publish(Topic::Room(room), Event::Notice(Notice::NoEngine));
            }
        }
        scoped!(self.analysis).refuse(|_| true, Refusal::NoEngine);
    }
}
