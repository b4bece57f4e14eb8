//! Which owner judges each command.

use super::Lobby;
use crate::{
    lobby::{
        context::{Connection, LobbyEvent, Quota},
        games::NewRoom,
        matchmaking::quick_match_settings,
    },
    protocol::{
        Achievement, AdminCommand, AdminReply, Code, Command, DisconnectReason, Query, Refusal,
        RequestId, Response, Settings,
    },
    store::{Read, ReadKind},
};

impl Lobby {
    /// `None` if the reply must wait for the archive.
    pub(super) fn on_request(
        &mut self,
        caller: Connection,
        id: RequestId,
        command: Command,
    ) -> Result<Option<Response>, Refusal> {
        let player = caller.player;
        if self.presence.is_one_shot(caller.id) {
            if !matches!(command, Command::Query(_) | Command::Analyze(_) | Command::Admin(_)) {
                return Err(Refusal::NotOffered);
            }
        } else if !matches!(command, Command::Query(_)) {
            self.presence.mark_active(player, self.cx.now.moment);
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
                scoped!(self.games).decline_challenge(player, room, reason)?
            }
            Command::StepOut => scoped!(self.games).step_out(caller)?,
            Command::Ready(ready) => scoped!(self.games).answer_ready_check(player, ready)?,
            Command::InRoom(code, command) => {
                scoped!(self.games).room_command(caller, code, command)?
            }
            Command::Active => {}

            Command::Chat(code, text) => {
                self.ensure_may_speak(caller)?;
                let room = code.map(|code| self.games.addressed(caller, code)).transpose()?;
                scoped!(self.chat).say(caller, room.map(|room| &**room), text)?
            }
            Command::List => {
                return Ok(Some(Response::Listing(scoped!(self.listing).current(&self.games))));
            }
            Command::Query(query) => {
                if query == Query::MissedWins {
                    self.cx.spend(caller, Quota::Search)?;
                }
                let (online, now) = (self.presence.online().len(), self.cx.now.date);
                let kind = ReadKind::Query { query, player, online, now };
                self.cx.effects.reads.push(Read { connection: caller.id, request: id, kind });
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
            Command::DeclareBot(bot) => {
                let seated = self.games.is_seated(player);
                self.accounts.declare_bot(&mut self.cx, player, bot, seated)?;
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
                self.accounts.delete(&mut self.cx, player)
            }

            Command::Report(name, reason) => {
                let chat = self.chat.history(caller.room, false);
                scoped!(self.moderation).report(caller, &name, reason, &chat)?
            }
            Command::Admin(command) => {
                return Ok(Some(Response::Admin(Box::new(self.admin(caller, *command)?))));
            }
        }
        Ok(Some(Response::Ok))
    }

    pub(super) fn ensure_may_speak(&mut self, caller: Connection) -> Result<(), Refusal> {
        scoped!(self.moderation).ensure_may_speak(caller)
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
