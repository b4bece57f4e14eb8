use std::{collections::VecDeque, sync::Arc, time::Duration};

use super::{presence::Connection, quotas::Quota, room::Room, state::Lobby};
use crate::{
    bus::{Delivery, Topic},
    protocol::{
        ChatContent, ChatLine, ChatText, ConnectionId, Event, Name, NameKey, PlayerId, Refusal,
        RoomId, SystemMessage,
    },
    rate_limit::Rate,
};

const HISTORY_LINES: usize = 30;
/// Results beyond this rate are not announced, so that they cannot drown the lobby's chat.
const ANNOUNCEMENT_RATE: Rate = Rate { burst: 10, interval: Duration::from_secs(5) };

/// What someone who enters is shown.
#[derive(Default)]
pub struct ChatLog(VecDeque<Arc<ChatLine>>);

impl ChatLog {
    pub fn recent(&self) -> Vec<Arc<ChatLine>> {
        self.0.iter().cloned().collect()
    }

    /// Drops the lines that are by a player or about them, and says whether there were any.
    fn forget(&mut self, player: PlayerId, name: &NameKey) -> bool {
        let before = self.0.len();
        self.0.retain(|line| !line.concerns(player, name));
        self.0.len() < before
    }

    pub fn push(&mut self, line: Arc<ChatLine>) {
        if self.0.len() == HISTORY_LINES {
            self.0.pop_front();
        }
        self.0.push_back(line);
    }
}

impl Room {
    pub fn recent_chat_for(&self, player: PlayerId) -> Vec<Arc<ChatLine>> {
        let hidden = |line: &Arc<_>| self.asides.0.iter().any(|aside| Arc::ptr_eq(aside, line));
        let mut lines = self.chat.recent();
        lines.retain(|line| self.seat_of(player).is_none() || !hidden(line));
        lines
    }
}

impl Lobby {
    pub(super) fn say(&mut self, caller: Connection, text: ChatText) -> Result<(), Refusal> {
        self.ensure_not_muted(caller)?;
        self.spend(caller, Quota::Chat)?;
        let content = ChatContent::Player {
            player: caller.player,
            from: self.presence[caller.player].name.clone(),
            text,
        };
        let room = caller.room.and_then(|id| self.rooms.get_mut(&id));
        match room.filter(|room| room.holds_back_chat_from(caller.player)) {
            None => self.post(caller.room, content),
            Some(room) => {
                let line = Arc::new(ChatLine { at: self.now.date, content });
                room.chat.push(line.clone());
                room.asides.push(line.clone());
                let (topic, players) = (Topic::Room(room.id), players_connections(room));
                self.effects.deliveries.push(Delivery::PublishExcept(
                    topic,
                    Event::Chat(line),
                    players,
                ));
            }
        }
        Ok(())
    }

    /// Takes a player out of every chat, and off the screens that show it.
    pub(super) fn forget_in_chats(&mut self, player: PlayerId, name: &Name) {
        let (key, event) = (name.key(), Event::Forget(player, name.clone()));
        if self.chat.forget(player, &key) {
            self.effects.publish(Topic::Lobby, event.clone());
        }
        for room in self.rooms.values_mut() {
            room.asides.forget(player, &key);
            if room.chat.forget(player, &key) {
                self.effects.publish(Topic::Room(room.id), event.clone());
            }
        }
    }

    /// Lets the players read what was said during their game.
    pub(super) fn reveal_asides(&mut self, id: RoomId) {
        let Some(room) = self.rooms.get_mut(&id) else { return };
        for line in std::mem::take(&mut room.asides).0 {
            for connection in players_connections(room) {
                self.effects.send(connection, Event::Chat(line.clone()));
            }
        }
    }

    pub(super) fn tell_room(&mut self, room: RoomId, news: SystemMessage) {
        self.post(Some(room), ChatContent::System(news));
    }

    pub(super) fn tell(&mut self, place: Option<RoomId>, news: SystemMessage) {
        match place {
            Some(room) => self.tell_room(room, news),
            None => self.announce(news),
        }
    }

    pub(super) fn announce(&mut self, news: SystemMessage) {
        if self.announcements.take(ANNOUNCEMENT_RATE, self.now.moment) {
            self.post(None, ChatContent::System(news));
        }
    }

    fn post(&mut self, room: Option<RoomId>, content: ChatContent) {
        let (log, topic) = match room {
            None => (&mut self.chat, Topic::Lobby),
            Some(id) => match self.rooms.get_mut(&id) {
                Some(room) => (&mut room.chat, Topic::Room(id)),
                None => return,
            },
        };
        let line = Arc::new(ChatLine { at: self.now.date, content });
        log.push(line.clone());
        self.effects.publish(topic, Event::Chat(line));
    }
}

fn players_connections(room: &Room) -> Vec<ConnectionId> {
    room.people().filter_map(|player| room.audience.get(&player)).flatten().copied().collect()
}
