//! Hands each command to the part of the lobby that judges it.

use gomoku_rules::Reason;

use super::{room::Room, state::Lobby};
use crate::protocol::{Command, ConnectionId, Refusal, Reply, RequestId, Response};
use crate::store::Read;

impl Lobby {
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
            self.effects.reads.push(Read { connection, request: id, player: caller.player, query });
            return None;
        }
        if let Some(&glance) = self.glances.get(&connection) {
            return Some(match command {
                Command::Analyze(study) => {
                    self.study(glance, id, study);
                    Ok(Response::Ok)
                }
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
            Command::OpenToWatchers(open) => done(self.open_to_watchers(caller, open)),
            Command::QuickMatch(settings) => self.quick_match(caller, settings),
            Command::Leave => done(self.leave(caller)),
            Command::StepOut => done(self.step_out(caller)),
            Command::Ready(ready) => done(self.answer_summons(caller, ready)),
            Command::Active => Ok(Response::Ok),
            Command::Act { action, rev } => done(self.act(caller, action, rev)),
            Command::Resign => done(
                self.at_seat(caller, |room, seat, now| room.lose(seat, Reason::Resignation, now)),
            ),
            Command::Abort => done(self.at_seat(caller, |room, _, now| room.abort(now))),
            Command::Claim => done(self.at_seat(caller, Room::claim)),
            Command::Offer(kind) => done(self.offer(caller, kind)),
            Command::Answer { kind, accept } => done(self.answer(caller, kind, accept)),
            Command::Chat(text) => done(self.say(caller, text)),
            Command::Rename(name) => done(self.rename(caller, name)),
            Command::SetPreferences(preferences) => {
                self.prefer(caller, preferences);
                Ok(Response::Ok)
            }
            Command::DeclareBot(bot) => done(self.declare_bot(caller, bot)),
            Command::Analyze(study) => {
                self.study(caller, id, study);
                Ok(Response::Ok)
            }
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
