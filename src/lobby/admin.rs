//! What admins see and do.

use std::{collections::VecDeque, sync::Arc};

use super::{presence::Connection, state::Lobby};
use crate::{
    bus::Delivery,
    protocol::{
        Address, AdminCommand, AdminReply, AuditEntry, ChatContent, ChatLine, ChatText, Code,
        DisconnectReason, Event, KeyId, Name, Notice, PlayerId, PlayerInfo, Refusal, Reply, Report,
        Response, RoomId, Sanction, SystemMessage,
    },
    store::{Change, LOG_LINES_LOADED},
};

/// So many departures are remembered, since whoever is reported has often left.
const DEPARTURES: usize = 2_000;

/// Lists have the oldest first.
#[derive(Default)]
pub struct Moderation {
    pub sanctions: Vec<Sanction>,
    pub reports: VecDeque<Report>,
    pub reports_made: u32,
    pub log: VecDeque<AuditEntry>,
    departures: VecDeque<Departure>,
}

pub struct Departure {
    pub player: PlayerId,
    pub name: Name,
    pub key: Option<KeyId>,
    pub address: Option<Address>,
}

impl Moderation {
    pub fn note_departure(&mut self, departure: Departure) {
        if self.departures.len() == DEPARTURES {
            self.departures.pop_front();
        }
        self.departures.push_back(departure);
    }
}

impl Lobby {
    pub(super) fn administer(&mut self, caller: Connection, command: AdminCommand) -> Reply {
        let key =
            caller.key.filter(|&key| self.lists.is_admin(Some(key))).ok_or(Refusal::NotAdmin)?;
        let (action, is_read_only) = (command.to_string(), command.is_read_only());
        let admin_reply = self.run_admin_command(command)?;
        if !is_read_only {
            let name = self.accounts.with_key(key).map(|account| account.name.clone());
            tracing::info!(%key, admin = name.as_ref().map(Name::as_str), action, "admin action");
            let entry = AuditEntry { at: self.now.date, key, name, action: action.clone() };
            self.effects.changes.push(Change::AuditEntry(Box::new(entry.clone())));
            if self.moderation.log.len() >= LOG_LINES_LOADED {
                self.moderation.log.pop_front();
            }
            self.moderation.log.push_back(entry);
        }
        Ok(Response::Admin(Box::new(admin_reply.unwrap_or(AdminReply::Done(action)))))
    }

    fn run_admin_command(&mut self, command: AdminCommand) -> Result<Option<AdminReply>, Refusal> {
        let Moderation { sanctions, reports, log, .. } = &self.moderation;
        match command {
            AdminCommand::Reports => {
                let traced =
                    reports.iter().rev().map(|it| Report { called: self.trace(it), ..it.clone() });
                return Ok(Some(AdminReply::Reports(traced.collect())));
            }
            AdminCommand::Log => {
                return Ok(Some(AdminReply::Log(log.iter().rev().cloned().collect())));
            }
            AdminCommand::Who(name) => {
                return Ok(Some(AdminReply::PlayerInfo(self.player_info(&name)?)));
            }
            AdminCommand::Sanctions => {
                let in_force = sanctions.iter().rev().filter(|it| it.holds_at(self.now.date));
                return Ok(Some(AdminReply::Sanctions(in_force.cloned().collect())));
            }
            AdminCommand::Dismiss(number) => {
                let at = reports
                    .iter()
                    .position(|it| it.number == number)
                    .ok_or(Refusal::NoSuchReport)?;
                self.moderation.reports.remove(at);
                self.effects.changes.push(Change::DropReport(number));
            }
            AdminCommand::Kick(name, reason) => self.kick(&name, reason)?,
            AdminCommand::Impose(penalty, sentence) => self.impose(penalty, sentence)?,
            AdminCommand::Lift(penalty, subject) => self.lift(penalty, &subject)?,
            AdminCommand::Rename(old, new) => self.rename_by_order(&old, new)?,
            AdminCommand::Close(code) => self.close_by_order(code)?,
            AdminCommand::Announce(text) => {
                let content = ChatContent::System(SystemMessage::Announcement(text));
                let line = Arc::new(ChatLine { at: self.now.date, content });
                self.chat.push(line.clone());
                self.effects.deliveries.push(Delivery::Broadcast(Event::Chat(line)));
            }
        }
        Ok(None)
    }

    /// The reported name may be someone else's by now.
    fn trace(&self, report: &Report) -> Option<Name> {
        let left_as =
            || self.moderation.departures.iter().rev().find(|it| it.player == report.player);
        let name = self.name_of(report.player).or_else(|| Some(&left_as()?.name))?;
        self.player_info(name).is_ok_and(|it| it.player == report.player).then(|| name.clone())
    }

    pub(super) fn player_info(&self, name: &Name) -> Result<PlayerInfo, Refusal> {
        let (key, departures) = (name.key(), || self.moderation.departures.iter().rev());
        let departed = || departures().find(|it| it.name.key() == key).map(|it| it.player);
        let player = self.owner_of(&key).or_else(departed).ok_or(Refusal::NoSuchPlayer)?;
        let present = self.presence.contains(player).then(|| self.presence.connections_of(player));
        let mut addresses: Vec<_> = present.into_iter().flatten().map(|it| it.address).collect();
        let connections = addresses.len();
        let departure = departures().find(|it| it.player == player).filter(|_| connections == 0);
        addresses.extend(departure.map(|it| it.address));
        let mut networks: Vec<_> = addresses.into_iter().flatten().map(Address::network).collect();
        networks.sort_unstable();
        networks.dedup();
        // A deleted account's key is known from its last visit.
        let keys = match self.accounts.get(player) {
            Some(account) => account.keys.iter().map(|it| it.id).collect(),
            None => departure.and_then(|it| it.key).into_iter().collect(),
        };
        Ok(PlayerInfo {
            player,
            name: self.name_of(player).unwrap_or(name).clone(),
            keys,
            networks,
            connections,
        })
    }

    fn kick(&mut self, name: &Name, reason: Option<ChatText>) -> Result<(), Refusal> {
        let player = self.presence.online_as(name).ok_or(Refusal::NoSuchPlayer)?;
        self.ensure_no_admin(&self.player_info(name)?.keys)?;
        for connection in self.presence[player].connections.clone() {
            self.dismiss(connection, DisconnectReason::Kicked(reason.clone()));
        }
        Ok(())
    }

    /// The old name goes from finished games too, and no chat is told what it was.
    fn rename_by_order(&mut self, old: &Name, new: Name) -> Result<(), Refusal> {
        let player = self.player_info(old)?.player;
        self.ensure_name_is_free(player, &new)?;
        self.give_name(player, new.clone(), None);
        self.erase_name(player, new);
        if self.presence.contains(player) {
            for &connection in &self.presence[player].connections {
                self.effects.send(connection, Event::Notice(Notice::RenamedByAdmin));
            }
        }
        Ok(())
    }

    /// A game in progress ends with no result.
    fn close_by_order(&mut self, code: Code) -> Result<(), Refusal> {
        let id = self.private_rooms.get(&code).copied().unwrap_or(RoomId(code));
        let room = self
            .rooms
            .get_mut(&id)
            .filter(|room| !room.is_exhibition())
            .ok_or(Refusal::NoSuchRoom)?;
        let (people, audience): (_, Vec<_>) =
            (room.people(), room.audience.values().flatten().copied().collect());
        if room.call_off(self.now.moment).is_ok() {
            self.refresh(id);
        }
        for connection in audience {
            self.enter(connection, None);
            self.effects.send(connection, Event::Notice(Notice::ClosedByAdmin));
        }
        people.for_each(|player| self.vacate(id, player));
        Ok(())
    }
}
