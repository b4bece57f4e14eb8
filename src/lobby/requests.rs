//! Hands each command to the part of the lobby that judges it.

use gomoku_rules::Reason;

use super::{presence::Connection, room::Room, state::Lobby};
use crate::protocol::{
    Code, Command, ConnectionId, Refusal, Reply, RequestId, Response, RoomCommand, RoomId,
};
use crate::store::{Read, ReadKind};

impl Lobby {
    fn in_room(&self, caller: Connection, code: Code) -> Result<Connection, Refusal> {
        let id = self.private_rooms.get(&code).copied().unwrap_or(RoomId(code));
        let seated = self.rooms.get(&id).is_some_and(|room| room.seat_of(caller.player).is_some());
        (seated || caller.room == Some(id))
            .then_some(Connection { room: Some(id), ..caller })
            .ok_or(Refusal::NotInRoom)
    }

    /// `None` for a connection that has gone.
    pub(super) fn request(
        &mut self,
        connection: ConnectionId,
        id: RequestId,
        command: Command,
    ) -> Option<Reply> {
        if let Command::Query(query) = command {
            let caller =
                self.glances.get(&connection).copied().or(self.presence.connection(connection))?;
            self.effects.reads.push(Read {
                connection,
                request: id,
                kind: ReadKind::Query(query, caller.player),
            });
            return None;
        }
        if let Some(&glance) = self.glances.get(&connection) {
            return Some(match command {
                Command::Analyze(study) => self.study(glance, id, study)?,
                Command::Admin(command) => self.administer(glance, *command),
                _ => Err(Refusal::NotOffered),
            });
        }
        let caller = self.presence.connection(connection)?;
        self.presence[caller.player].last_active = self.now.moment;
        let done = |result: Result<(), Refusal>| result.map(|()| Response::Ok);
        Some(match command {
            Command::Create { name, settings } => self.create(caller, name, settings),
            Command::Join(code) => self.join(caller, code),
            Command::Watch(code) => self.watch(caller, code),
            Command::Enter(code) => self.sit_or_watch(caller, code),
            Command::Challenge { opponent, settings } => {
                self.challenge(caller, &opponent, settings)
            }
            Command::DeclineChallenge(room, reason) => {
                done(self.decline_challenge(caller, room, reason))
            }
            Command::QuickMatch(settings) => self.quick_match(caller, settings),
            Command::StepOut => done(self.step_out(caller)),
            Command::Ready(ready) => done(self.answer_summons(caller, ready)),
            Command::Active => Ok(Response::Ok),
            Command::InRoom(code, command) => match self.in_room(caller, code) {
                Err(refusal) => Err(refusal),
                Ok(caller) => match command {
                    RoomCommand::OpenToWatchers(open) => done(self.open_to_watchers(caller, open)),
                    RoomCommand::Leave => done(self.leave(caller)),
                    RoomCommand::Act { action, rev } => done(self.act(caller, action, rev)),
                    RoomCommand::Resign => done(self.at_seat(caller, |room, seat, now| {
                        room.lose(seat, Reason::Resignation, now)
                    })),
                    RoomCommand::Abort => {
                        done(self.at_seat(caller, |room, _, now| room.abort(now)))
                    }
                    RoomCommand::Claim => done(self.at_seat(caller, Room::claim)),
                    RoomCommand::Offer(kind) => done(self.offer(caller, kind)),
                    RoomCommand::Answer { kind, accept } => done(self.answer(caller, kind, accept)),
                },
            },
            Command::Chat(None, text) => done(self.say(Connection { room: None, ..caller }, text)),
            Command::Chat(Some(code), text) => {
                done(self.in_room(caller, code).and_then(|caller| self.say(caller, text)))
            }
            Command::Rename(name) => done(self.rename(caller, name)),
            Command::SetPreferences(preferences) => {
                self.prefer(caller, preferences);
                Ok(Response::Ok)
            }
            Command::DeclareBot(bot) => done(self.declare_bot(caller, bot)),
            Command::Analyze(study) => self.study(caller, id, study)?,
            Command::PlayFromPosition { settings, moves } => self.play_on(caller, settings, &moves),
            Command::WatchBest => self.watch_best(caller),
            Command::Puzzle { number, solved } => {
                self.note_puzzle(caller.player, number, solved);
                Ok(Response::Ok)
            }
            Command::Query(_) => return None,
            Command::List => Ok(Response::Listing(self.fresh_listing())),
            Command::CreateLinkCode => self.offer_link(caller),
            Command::Link(code) => done(self.link(caller, code)),
            Command::RemoveKey(key) => done(self.remove_key(caller, key)),
            Command::Resume(code) => done(self.resume(caller, code)),
            Command::Ignore(name, ignore) => done(self.ignore(caller, &name, ignore)),
            Command::Report(name, reason) => done(self.report(caller, &name, reason)),
            Command::DeleteAccount(name) => done(self.delete_account(caller, &name)),
            Command::Admin(command) => self.administer(caller, *command),
        })
    }
}
