//! Which owner judges each command.

use super::Lobby;
use crate::{
    bus::Deferred,
    lobby::{
        context::{Connection, LobbyEvent, Quota},
        games::{Games, NewRoom, holiday_of},
        matchmaking::quick_match_settings,
    },
    protocol::{
        Access, Achievement, AdminCommand, AdminReply, ChatText, Code, Command, DisconnectReason,
        Mail, Name, Query, Refusal, RequestId, Response, RoomCommand, RoomId, Settings,
        StudyCommand, StudyId, TournamentCommand, TournamentId,
    },
    store::Read,
};

/// Reading one from the disk counts as much as this many games over days.
const LOADS_FOR_A_TOURNAMENT: usize = 10;

impl Lobby {
    /// `None` if the reply must wait for the archive.
    pub(super) fn load_or_judge(
        &mut self,
        caller: Connection,
        request: RequestId,
        command: Command,
    ) -> Result<Option<Response>, Refusal> {
        let command = match command {
            Command::Enter(code) | Command::Watch(code) | Command::Join(code)
                if !caller.program && TournamentId::of(code).is_some() =>
            {
                Command::InTournament(code, TournamentCommand::Visit)
            }
            Command::Enter(code) | Command::Watch(code) | Command::Join(code)
                if !caller.program
                    && let Some(id) = StudyId::of(code) =>
            {
                Command::in_study(id, StudyCommand::Visit)
            }
            other => other,
        };
        if let Some(id) = command.study().filter(|&id| !self.studies.is_loaded(id)) {
            let deferred = Deferred { connection: caller.id, request, command };
            return scoped!(self.studies).load(id, caller, deferred).map(|()| None);
        }
        if let Command::InTournament(code, _) = command
            && let Some(id) =
                TournamentId::of(code).filter(|&id| self.tournaments.get(id).is_none())
        {
            self.cx.spend_loads(caller.address, LOADS_FOR_A_TOURNAMENT)?;
            self.cx.effects.reads.push(Read::Tournament(
                id,
                Box::new(Deferred { connection: caller.id, request, command }),
            ));
            return Ok(None);
        }
        let missing = scoped!(self.games).missing_for(caller, &command)?;
        if missing.is_empty() {
            return self.on_request(caller, request, command);
        }
        let deferred = Deferred { connection: caller.id, request, command };
        self.cx.effects.reads.push(Read::Correspondence(missing, Some(Box::new(deferred))));
        Ok(None)
    }

    /// There is no second try, or a row that cannot be read would be asked for without end.
    pub(super) fn judge_if_loaded(
        &mut self,
        caller: Connection,
        request: RequestId,
        command: Command,
    ) -> Result<Option<Response>, Refusal> {
        let missing = scoped!(self.games).missing_for(caller, &command)?;
        if missing.is_empty() {
            self.on_request(caller, request, command)
        } else {
            Err(Refusal::ArchiveBusy)
        }
    }

    fn on_request(
        &mut self,
        caller: Connection,
        id: RequestId,
        command: Command,
    ) -> Result<Option<Response>, Refusal> {
        let player = caller.player;
        if self.presence.is_one_shot(caller.id) {
            let reads = matches!(
                command,
                Command::Query(_)
                    | Command::Analyze(_)
                    | Command::Playing
                    | Command::Peek(_)
                    | Command::Tournaments
                    | Command::InTournament(_, TournamentCommand::Show)
            ) || matches!(&command, Command::InStudy(_, it) if matches!(**it, StudyCommand::Read(_)));
            if !reads
                && !matches!(
                    command,
                    Command::Admin(_)
                        | Command::UploadStudy(_)
                        | Command::InRoom(_, RoomCommand::Act { .. })
                )
            {
                return Err(Refusal::NotOffered);
            }
        } else if !matches!(command, Command::Query(_)) {
            self.presence.mark_active(player, self.cx.now.moment);
        }
        // That can hide or show the caller's challenges to them.
        if let Command::Ignore(name, _) | Command::Follow(name, _) = &command {
            self.accounts
                .named(name)
                .into_iter()
                .for_each(|other| self.player_views.invalidate(other));
        }
        let entered = |room: Result<Code, Refusal>| room.map(|code| Some(Response::Room(code)));
        match command {
            Command::Create { name, settings, start } => {
                name.as_ref().map_or(Ok(()), |_| self.ensure_may_speak(caller))?;
                return entered(scoped!(self.games).open(
                    caller,
                    NewRoom { name, settings, start },
                    None,
                ));
            }
            Command::Join(code) => return entered(scoped!(self.games).join(caller, code)),
            Command::Watch(code) => return entered(scoped!(self.games).watch(caller, code)),
            Command::Enter(code) => {
                return entered(scoped!(self.games).join_or_watch(caller, code));
            }
            Command::WatchBest => return entered(scoped!(self.games).watch_best(caller)),
            Command::QuickMatch(settings) => return entered(self.quick_match(caller, settings)),
            Command::Challenge { opponent, settings, start } => {
                let wanted = NewRoom { name: None, settings, start };
                return entered(scoped!(self.games).challenge(caller, &opponent, wanted));
            }
            Command::DeclineChallenge(room, reason) => {
                let reason = reason.filter(|_| self.ensure_may_speak(caller).is_ok());
                if let Some((host, reason)) =
                    scoped!(self.games).decline_challenge(player, room, reason)?
                {
                    self.dispatch_events();
                    scoped!(self.inbox).send_if_welcome(caller, host, Mail::Message(reason))
                }
            }
            Command::StepOut => scoped!(self.games).step_out(caller)?,
            Command::Ready(ready) => scoped!(self.games).answer_ready_check(player, ready)?,
            Command::InRoom(code, command) => {
                return scoped!(self.games).room_command(caller, code, command).map(Some);
            }
            Command::Playing => {
                return Ok(Some(Response::Games(self.games.summaries(
                    &self.accounts,
                    &self.cx,
                    player,
                    true,
                ))));
            }
            Command::Peek(code) => {
                let room = self.games.find(player, code)?;
                return Ok(Some(Response::Peek(room.code_for(player), room.snapshot())));
            }
            Command::Holiday(days) => {
                let seconds = self.accounts.set_holiday(&mut self.cx, caller, days)?;
                scoped!(self.games).move_deadlines_of(player, seconds);
                let holiday = self.accounts.account(player).map(|it| holiday_of(it, &self.cx));
                return holiday.map(|it| Some(Response::Holiday(it))).ok_or(Refusal::NeedsKey);
            }
            Command::Active => {}

            Command::CreateTournament(terms, listed) => {
                self.ensure_may_speak(caller)?;
                let id = scoped!(self.tournaments).create(caller, *terms, &listed)?;
                if !caller.program && !self.games.is_playing(player) {
                    self.cx.emit(LobbyEvent::Visit(caller, id.hall()));
                }
                return Ok(self.tournaments.hall_view(id, &self.games).map(Response::Tournament));
            }
            Command::Tournaments => {
                return Ok(Some(Response::Tournaments(self.tournaments.listed_for(player))));
            }
            Command::InTournament(code, command) => {
                let is_admin = self.moderation.admin_key(caller).is_ok();
                return scoped!(self.tournaments).command(
                    &self.games,
                    caller,
                    is_admin,
                    id,
                    code,
                    command,
                );
            }

            Command::UploadStudy(upload) => {
                if upload.access != Access::Private && upload.batch.is_first {
                    self.ensure_may_speak(caller)?;
                }
                return scoped!(self.studies).upload(caller, *upload).map(Some);
            }
            Command::InStudy(code, command) => {
                command.speaks().then(|| self.ensure_may_speak(caller)).transpose()?;
                let is_admin = self.moderation.admin_key(caller).is_ok();
                return scoped!(self.studies)
                    .command(&self.games, caller, is_admin, StudyId(code), *command)
                    .map(Some);
            }
            Command::ShareBoard(code) => {
                self.games.ensure_not_playing(player)?;
                let room = self.games.addressed(caller, code)?.snapshot();
                return entered(scoped!(self.studies).share(caller, &room).map(|id| id.0));
            }

            Command::Chat(Some(code), text)
                if caller.room == Some(RoomId(code)) && self.games.room(RoomId(code)).is_none() =>
            {
                self.ensure_may_speak(caller)?;
                scoped!(self.chat).say_outside_a_game(caller, RoomId(code), text)?
            }
            Command::Chat(code, text) => {
                self.ensure_may_speak(caller)?;
                let room = code.map(|code| self.games.addressed(caller, code)).transpose()?;
                let id = room.map(|room| room.id);
                scoped!(self.chat).say(caller, room.map(|room| &**room), text.clone())?;
                id.into_iter()
                    .for_each(|id| scoped!(self.games).keep_chat(caller, id, text.clone()))
            }
            Command::Message(to, text) => {
                self.ensure_may_speak(caller)?;
                scoped!(self.inbox).send_message(caller, &to, text)?
            }
            Command::Follow(name, follow) => {
                let followed = self.accounts.set_following(&mut self.cx, caller, &name, follow)?;
                if let Some(followed) = followed.filter(|_| self.ensure_may_speak(caller).is_ok()) {
                    scoped!(self.inbox).on_followed(caller, followed)
                }
            }
            Command::FriendsOnly(only) => {
                self.accounts
                    .update_social(&mut self.cx, caller, |social| social.friends_only = only)?
            }
            Command::List => {
                return Ok(Some(Response::Listing(self.current_listing())));
            }
            Command::Query(query) => {
                if let Query::Explore(asked) = &query {
                    scoped!(self.analysis).ensure_may_advise(
                        &self.games,
                        caller,
                        asked.position.board(),
                    )?;
                }
                scoped!(self.inbox).start_query(&self.games, &self.studies, caller, id, query)?;
                return Ok(None);
            }
            Command::Analyze(request) => {
                return scoped!(self.analysis).request(&self.games, caller, id, request);
            }

            Command::Rename(name) => {
                let may_speak = self.ensure_may_speak(caller);
                self.accounts.rename(&mut self.cx, caller, name, may_speak)?
            }
            Command::SetPreferences(preferences) => {
                self.accounts.set_preferences(&mut self.cx, player, preferences)
            }
            Command::DeclareBot { bot, games } => {
                Games::check_capacity(games)?;
                self.accounts.declare_bot(
                    &mut self.cx,
                    player,
                    bot,
                    self.games.has_any_game(player) || self.tournaments.involve(player),
                )?;
                self.games.set_capacity(player, if bot { games } else { 1 });
                self.player_views.invalidate(player);
                scoped!(self.listing).invalidate()
            }
            Command::Record(achievement) => {
                // The other kinds can change the record only a few times.
                if let Achievement::Puzzle { .. } = achievement {
                    self.cx.spend(caller, Quota::Puzzle)?;
                }
                self.accounts.record_achievement(&mut self.cx, player, achievement)
            }
            Command::Ignore(name, ignore) => {
                let shown = self.player_views.sent(player).map_or(&[][..], |view| &view.ignored);
                self.accounts.set_ignored(&mut self.cx, caller, &name, ignore, shown)?
            }
            Command::CreateLinkCode => {
                return Ok(Some(Response::LinkCode(
                    self.accounts.create_link_code(&mut self.cx, player)?,
                )));
            }
            Command::Link(code) => self.link(caller, code)?,
            Command::Resume(code) => self.resume(caller, code)?,
            Command::RemoveKey(key) => {
                let may_speak = self.ensure_may_speak(caller);
                self.accounts.remove_key(&mut self.cx, caller, key, may_speak)?;
                for using in self.presence.connections_of(player).filter(|it| it.key == Some(key)) {
                    self.cx.emit(LobbyEvent::Disconnect(using.id, DisconnectReason::KeyRemoved));
                }
            }
            Command::DeleteAccount(name) => {
                self.accounts.confirm_deletion(player, &name)?;
                self.games.ensure_not_playing(player)?;
                scoped!(self.games).vacate_all(player);
                scoped!(self.games).end_challenges_of(player);
                for room in self.games.correspondence_of(player).collect::<Vec<_>>() {
                    scoped!(self.games).give_up_correspondence(player, room);
                    // Each game is rated from the ratings that the one before has left.
                    self.dispatch_events();
                }
                self.accounts.delete(&mut self.cx, player)
            }

            Command::Report(ref name, _)
                if let Some(sender) =
                    self.accounts.account_named(name).filter(|_| !caller.guest) =>
            {
                let (from, report) =
                    (sender.id, Box::new(Deferred { connection: caller.id, request: id, command }));
                self.cx.effects.reads.push(Read::Messages { to: player, from, report });
                return Ok(None);
            }
            Command::Report(name, reason) => self.report(caller, &name, reason, Vec::new())?,
            Command::Admin(command) => {
                return Ok(Some(Response::Admin(Box::new(self.admin(caller, *command)?))));
            }
        }
        Ok(Some(Response::Ok))
    }

    pub(super) fn ensure_may_speak(&mut self, caller: Connection) -> Result<(), Refusal> {
        scoped!(self.moderation).ensure_may_speak(caller)
    }

    pub(super) fn report(
        &mut self,
        caller: Connection,
        name: &Name,
        reason: ChatText,
        messages: Vec<ChatText>,
    ) -> Result<(), Refusal> {
        let chat = self.chat.history(caller.room, false);
        scoped!(self.moderation).report(caller, name, reason, &chat, messages)
    }

    fn quick_match(&mut self, caller: Connection, wanted: Settings) -> Result<Code, Refusal> {
        let (settings, now) = (quick_match_settings(wanted)?, self.cx.now.moment);
        scoped!(self.games).ensure_may_play(caller, &settings)?;
        if let Some(room) =
            scoped!(self.matchmaking).best_room(&self.games, caller.player, &settings, now)
        {
            return scoped!(self.games).join(caller, room.0);
        }
        let code =
            scoped!(self.games).open(caller, NewRoom { settings, ..NewRoom::default() }, None)?;
        self.dispatch_events();
        scoped!(self.matchmaking).keep_seeking(&self.games, caller.player);
        Ok(code)
    }

    fn admin(&mut self, caller: Connection, command: AdminCommand) -> Result<AdminReply, Refusal> {
        let (key, action) = (self.moderation.admin_key(caller)?, command.to_string());
        let mut moderation = scoped!(self.moderation);
        match command {
            AdminCommand::Reports => return Ok(moderation.list_reports()),
            AdminCommand::Sanctions => return Ok(moderation.list_sanctions()),
            AdminCommand::Log => return Ok(self.moderation.audit_log()),
            AdminCommand::Who(name) => {
                return moderation.player_info(&name).map(AdminReply::PlayerInfo);
            }
            AdminCommand::Dismiss(number) => moderation.dismiss_report(number)?,
            AdminCommand::Kick(name, reason) => moderation.kick(&name, reason)?,
            AdminCommand::Impose(penalty, request) => moderation.impose(penalty, request)?,
            AdminCommand::Lift(penalty, target) => moderation.lift(penalty, &target)?,
            AdminCommand::Rename(old, new) => {
                let player = moderation.player_info(&old)?.player;
                self.accounts.rename_by_admin(&mut self.cx, player, new)?
            }
            AdminCommand::Close(code) => scoped!(self.games).close_by_admin(code)?,
            AdminCommand::Announce(text) => scoped!(self.chat).announce(text),
        }
        scoped!(self.moderation).audit(key, action.clone());
        Ok(AdminReply::Done(action))
    }
}
