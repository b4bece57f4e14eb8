//! A connection's life: logging in, moving between the lobby and rooms, and closing.

use super::Lobby;
use crate::{
    bus::{Delivery, Topic},
    key_lists::Admit,
    lobby::{
        context::{Connection, LobbyEvent},
        games::MissedResult,
    },
    protocol::{
        Code, Command, ConnectionId, ConnectionKind, DisconnectReason, Event, Notice, Penalty,
        ReconnectState, Refusal, RequestId, RoomId, StudyCommand, StudyId, TournamentId, Visitor,
    },
};

/// A full server lets a player back to their game beside this many of their connections, which may be dead.
const CONNECTIONS_OF_A_RETURNING_PLAYER: usize = 2;

impl Lobby {
    fn has_unknown_key(&self, visitor: &Visitor) -> bool {
        visitor.key.is_some_and(|key| self.accounts.with_key(key).is_none())
    }

    /// Whether it is a one-shot command that needs no new account.
    pub fn only_reads(&self, visitor: &Visitor) -> bool {
        matches!(visitor.kind, ConnectionKind::OneShot { register } if !(register && self.has_unknown_key(visitor)))
    }

    fn may_enter_when_full(&self, visitor: &Visitor) -> bool {
        let guest = visitor.resume_code.and_then(|code| self.accounts.with_resume_code(code));
        let returns_to_a_game =
            guest.or_else(|| self.accounts.with_key(visitor.key?)).is_some_and(|it| {
                self.games.is_playing(it.id)
                    && self.presence.connections_of(it.id).count()
                        <= CONNECTIONS_OF_A_RETURNING_PLAYER
            });
        returns_to_a_game
            || visitor.reconnect.is_some()
            || self.moderation.key_lists().is_admin(visitor.key)
    }

    /// Returns the connection, and why it is a guest's in spite of a key.
    fn log_in(
        &mut self,
        id: ConnectionId,
        visitor: &Visitor,
    ) -> Result<(Connection, Option<Notice>), DisconnectReason> {
        let Visitor { key, kind, address, .. } = *visitor;
        scoped!(self.moderation).denial(key, address).map_or(Ok(()), Err)?;
        if visitor.overflow && !self.may_enter_when_full(visitor) {
            return Err(DisconnectReason::Full);
        }
        let connection = |player, guest| Connection {
            id,
            player,
            guest,
            key,
            address,
            program: kind == ConnectionKind::Program,
            room: None,
        };
        let unknown = self.has_unknown_key(visitor);
        match visitor.reconnect.as_ref().map(|it| (&it.player, it.player.resume_code)) {
            Some((guest, Some(code))) => {
                self.accounts.resume_guest(&mut self.cx, guest.id, guest.name.clone(), code);
                return Ok((connection(guest.id, true), None));
            }
            Some(_) if unknown => return Err(DisconnectReason::KeyRemoved),
            _ => {}
        }
        let registers = unknown && kind != ConnectionKind::OneShot { register: false };
        let over_limit = registers
            && !self.moderation.key_lists().has(key)
            && (self.accounts.count() >= self.cx.config.max_accounts
                || !self.cx.spend_new_account(address));
        if over_limit && self.cx.config.admit != Admit::Anyone {
            return Err(DisconnectReason::NoNewAccounts);
        }
        let account_key = key.filter(|_| !unknown || registers && !over_limit);
        let muted = scoped!(self.moderation).sanction_on(Penalty::Mute, key, address).is_some();
        let player = self.accounts.log_in(
            &mut self.cx,
            account_key,
            visitor.wanted_name.clone().filter(|_| !muted),
        );
        let notice = over_limit
            .then_some(Notice::NoAccount)
            .or(visitor.key_failed.then_some(Notice::KeyFailed));
        Ok((connection(player, account_key.is_none()), notice))
    }

    pub(super) fn connect(&mut self, id: ConnectionId, visitor: Visitor) {
        let (connection, notice) = match self.log_in(id, &visitor) {
            Ok(logged_in) => logged_in,
            Err(why) => return self.close(id, why),
        };
        if let ConnectionKind::OneShot { .. } = visitor.kind {
            self.presence.connect_one_shot(connection);
            scoped!(self.player_views).on_connect(sources!(self), connection);
            let listing = self.current_listing();
            self.cx.send(id, Event::Lobby(listing));
            // That ends their visit, unless they are here anyway.
            return self.player_views.invalidate(connection.player);
        }
        let elsewhere = !connection.program && self.presence.is_online(connection.player);
        self.attach(connection, visitor.reconnect.as_deref());
        if visitor.reconnect.is_none() {
            scoped!(self.chat).greet(id);
            if let Some(notice) = notice.or(elsewhere.then_some(Notice::AlsoConnected)) {
                self.cx.send(id, Event::Notice(notice));
            }
        }
    }

    /// Makes a connection its player's, and takes it to where they are needed. One that is not new
    /// goes back to where it was, unless its player has a game against a person.
    fn attach(&mut self, connection: Connection, reconnect: Option<&ReconnectState>) {
        let Connection { id, player, .. } = connection;
        let (Some(name), was_offline) =
            (self.accounts.name(player), !self.presence.is_online(player))
        else {
            return;
        };
        self.presence.connect(connection, name, self.cx.now.moment);
        reconnect.inspect(|it| self.games.set_capacity(player, it.player.live_games));
        scoped!(self.player_views).on_connect(sources!(self), connection);
        if was_offline {
            scoped!(self.games).on_player_online(player);
            scoped!(self.tournaments).on_player_online(player);
        }
        scoped!(self.games).on_reachability_changed(player);
        self.dispatch_events();

        let former = reconnect.filter(|_| !self.games.is_playing(player)).map(|it| it.room);
        let destination = match former {
            Some(code) => code.and_then(|code| {
                self.tournaments
                    .get(TournamentId(code))
                    .map(|it| it.id.hall())
                    .or_else(|| Some(self.games.find(player, code).ok()?.id))
            }),
            None => self
                .games
                .seats(player)
                .find(|room| was_offline || room.is_live())
                .map(|room| room.id),
        };
        self.enter(id, destination);
        let is_back = match former.flatten().map(StudyId::of) {
            // It may have to be read first. No request has this id, so its reply is simply shown.
            Some(Some(study)) => self
                .load_or_judge(
                    connection,
                    RequestId(0),
                    Command::in_study(study, StudyCommand::Visit),
                )
                .is_ok(),
            Some(None) => destination.is_some(),
            None => true,
        };
        if !is_back {
            self.cx.send(id, Event::Notice(Notice::RoomClosed));
        }
        if let Some(MissedResult { room, view, .. }) = self.games.take_missed_result(player) {
            self.cx.send(id, Event::Missed { room, view });
        }
    }

    fn detach(&mut self, id: ConnectionId) {
        scoped!(self.analysis).cancel(id);
        scoped!(self.studies).abandon_upload(id);
        let Some(connection) = self.presence.disconnect(id) else { return };
        scoped!(self.studies).on_leave(connection.room, id);
        self.recount_watchers(connection.room);
        scoped!(self.listing).invalidate();
        scoped!(self.moderation).on_disconnect(connection);
        self.cx.emit(LobbyEvent::PlayerChanged(connection.player));
        match self.presence.is_online(connection.player) {
            true => scoped!(self.games).on_reachability_changed(connection.player),
            false => scoped!(self.games).on_player_offline(connection.player),
        }
        self.dispatch_events();
    }

    /// Moves a connection to a room, a hall, a study or the lobby, and shows it what is there. A
    /// program has no use for a hall or a study.
    pub(super) fn enter(&mut self, id: ConnectionId, destination: Option<RoomId>) {
        let has_screen = self.presence.connection(id).is_some_and(|it| !it.program);
        let hall = destination
            .filter(|_| has_screen)
            .and_then(|it| self.tournaments.hall_view(TournamentId(it.0), &self.games));
        let is_study =
            has_screen && destination.is_some_and(|it| self.studies.is_loaded(StudyId(it.0)));
        let destination = destination
            .filter(|&room| hall.is_some() || is_study || self.games.room(room).is_some());
        let Some(Connection { player, room: left, program, .. }) =
            self.presence.relocate(id, destination)
        else {
            return;
        };
        scoped!(self.studies).on_leave(left, id);
        let study = destination.and_then(|room| scoped!(self.studies).on_enter(room, id, player));
        self.recount_watchers(left.into_iter().chain(destination));
        scoped!(self.listing).invalidate();
        let (code, seated, view) = match destination.and_then(|room| self.games.room(room)) {
            Some(room) => {
                // The exhibition plays only while it is watched.
                scoped!(self.computer).on_room_changed(
                    room.id,
                    &self.games,
                    self.analysis.live_positions(),
                );
                (
                    Some(room.code_for(player)),
                    room.seat_of(player).is_some(),
                    Event::Room(room.snapshot()),
                )
            }
            None if let Some(hall) = hall => (Some(hall.tournament.id.0), false, Event::Hall(hall)),
            None if let Some(study) = study => (Some(study.id.0), false, Event::Study(study)),
            None => {
                if !program {
                    scoped!(self.computer)
                        .on_lobby_shown(&self.games, self.analysis.live_positions());
                }
                (None, false, Event::Lobby(self.current_listing()))
            }
        };
        self.cx
            .effects
            .deliveries
            .push(Delivery::Subscribe(id, destination.map_or(Topic::Lobby, Topic::Room)));
        self.cx
            .send(id, Event::Entered { room: code, chat: self.chat.history(destination, seated) });
        self.cx.send(id, view);
        let notes = destination
            .and_then(|room| self.games.room(room))
            .and_then(|room| room.notes_event(room.seat_of(player)?));
        notes.into_iter().for_each(|notes| self.cx.send(id, notes));
    }

    fn recount_watchers(&mut self, rooms: impl IntoIterator<Item = RoomId>) {
        for room in rooms {
            if scoped!(self.games).count_watchers(room) {
                scoped!(self.listing).on_watchers_changed(room);
            }
        }
    }

    pub(super) fn disconnect(&mut self, id: ConnectionId) {
        self.cx.effects.deliveries.push(Delivery::Close(id));
        self.detach(id);
    }

    pub(super) fn close(&mut self, id: ConnectionId, why: DisconnectReason) {
        self.cx.send(id, Event::Disconnected(why));
        self.disconnect(id);
    }

    /// A silent gateway is the server's fault, and must cost the player no time.
    pub(super) fn set_reachable(&mut self, id: ConnectionId, reachable: bool) {
        let Some(Connection { player, .. }) = self.presence.connection(id) else { return };
        if !self.presence.is_one_shot(id) && self.presence.set_reachable(id, reachable) {
            scoped!(self.games).on_reachability_changed(player);
        }
    }

    /// A gateway that reports this is not silent, so the player has left of their own accord.
    pub(super) fn on_hang_up(&mut self, id: ConnectionId) {
        self.set_reachable(id, true);
        self.disconnect(id);
    }

    pub(super) fn on_gateway_lost(&mut self, id: ConnectionId) {
        self.set_reachable(id, false);
        self.disconnect(id);
    }

    /// Closes the connections that would not be let in now. A player with no way back loses their seats.
    pub(super) fn enforce_access(&mut self) {
        let mut excluded = Vec::new();
        for (connection, why) in scoped!(self.moderation).denied_connections() {
            self.close(connection.id, why);
            excluded.push(connection.player);
        }
        let (seated, moderation) =
            (self.games.rooms().flat_map(|room| room.people()), scoped!(self.moderation));
        excluded.extend(seated.filter(|&player| moderation.is_locked_out(player)));
        for player in excluded {
            if !self.presence.is_online(player) {
                scoped!(self.games).vacate_all(player);
                self.dispatch_events();
            }
        }
    }

    /// Every connection with the caller's key moves to the other account.
    pub(super) fn link(&mut self, caller: Connection, code: Code) -> Result<(), Refusal> {
        let (may_speak, seated) = (
            self.ensure_may_speak(caller),
            self.games.has_any_game(caller.player) || self.tournaments.involve(caller.player),
        );
        let player = self.accounts.link(&mut self.cx, caller, code, may_speak, seated)?;
        let with_key =
            self.presence.connections_of(caller.player).filter(|it| it.key == caller.key);
        for connection in with_key.collect::<Vec<_>>() {
            self.detach(connection.id);
            self.attach(Connection { player, ..connection }, None);
        }
        self.cx.emit(LobbyEvent::Notify(player, Notice::KeyLinked));
        Ok(())
    }

    /// The caller becomes the guest whose code it is.
    pub(super) fn resume(&mut self, caller: Connection, code: Code) -> Result<(), Refusal> {
        let present =
            self.accounts.with_resume_code(code).map(|guest| (guest.id, guest.name.clone()));
        let (player, name) =
            present.or_else(|| self.games.absent_guest(code)).ok_or(Refusal::BadCode)?;
        if player != caller.player {
            self.games.ensure_not_playing(caller.player)?;
            self.detach(caller.id);
            // The caller may hold the guest's old name, from the same user name. This frees it.
            self.send_player_views();
            self.accounts.resume_guest(&mut self.cx, player, name, code);
            self.attach(Connection { player, guest: true, key: None, ..caller }, None);
        }
        Ok(())
    }
}
