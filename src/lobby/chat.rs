//! The lobby's chat and each room's.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use foldhash::HashMap;
use gomoku_rules::{ByColor, Seat};

use super::{
    context::{Connection, Quota},
    scope::Scoped,
};
use crate::{
    bus::{Delivery, Topic},
    protocol::{
        ChatContent, ChatLine, ChatText, ConnectionId, Event, Name, PlayerId, Refusal, RoomId,
        RoomView, SystemMessage,
    },
    rate_limit::{Rate, RateLimiter},
};

const HISTORY_LINES: usize = 30;
/// The server's own lines beyond this rate are dropped, so that they cannot fill the lobby's chat.
const LOBBY_MESSAGE_RATE: Rate = Rate { burst: 10, interval: Duration::from_secs(5) };

#[derive(Default)]
pub struct Chat {
    lobby: Channel,
    rooms: HashMap<RoomId, Channel>,
    lobby_messages: RateLimiter,
}

#[derive(Default)]
struct Channel {
    /// What someone who enters is shown.
    history: VecDeque<Arc<ChatLine>>,
    /// What watchers have said that the players may not read until their game ends.
    held_back: VecDeque<Arc<ChatLine>>,
}

fn append(lines: &mut VecDeque<Arc<ChatLine>>, line: &Arc<ChatLine>) {
    if lines.len() == HISTORY_LINES {
        lines.pop_front();
    }
    lines.push_back(line.clone());
}

impl Chat {
    pub fn on_room_opened(&mut self, room: RoomId) {
        self.rooms.insert(room, Channel::default());
    }

    pub fn restore(&mut self, room: RoomId, lines: Vec<ChatLine>) {
        self.rooms
            .entry(room)
            .and_modify(|channel| channel.history = lines.into_iter().map(Arc::new).collect());
    }

    pub fn on_room_closed(&mut self, room: RoomId) {
        self.rooms.remove(&room);
    }

    fn channel_mut(&mut self, room: Option<RoomId>) -> Option<&mut Channel> {
        room.map_or(Some(&mut self.lobby), |room| self.rooms.get_mut(&room))
    }

    /// Someone who is `seated` does not get the lines that are held back.
    pub fn history(&self, room: Option<RoomId>, seated: bool) -> Vec<Arc<ChatLine>> {
        let Some(channel) = room.map_or(Some(&self.lobby), |room| self.rooms.get(&room)) else {
            return Vec::new();
        };
        let hidden = |line| seated && channel.held_back.iter().any(|held| Arc::ptr_eq(held, line));
        channel.history.iter().filter(|line| !hidden(line)).cloned().collect()
    }

    #[cfg(test)]
    pub fn room_count(&self) -> usize {
        self.rooms.len()
    }
}

impl Scoped<'_, Chat> {
    fn line(&self, content: ChatContent) -> Arc<ChatLine> {
        Arc::new(ChatLine { at: self.cx.now.date, content })
    }

    fn post(&mut self, room: Option<RoomId>, content: ChatContent) {
        let line = self.line(content);
        if let Some(channel) = self.state.channel_mut(room) {
            append(&mut channel.history, &line);
            self.cx.publish(room.map_or(Topic::Lobby, Topic::Room), Event::Chat(line));
        }
    }

    fn players_connections(&self, room: &RoomView) -> Vec<ConnectionId> {
        self.presence
            .connections_in(room.id, Seat::ALL.into_iter().filter_map(|seat| room.person(seat)))
    }

    fn spoken(&mut self, caller: Connection, text: ChatText) -> Result<ChatContent, Refusal> {
        self.cx.spend(caller, Quota::Chat)?;
        let from = self.accounts.name(caller.player).ok_or(Refusal::NoSuchPlayer)?.clone();
        Ok(ChatContent::Player { player: caller.player, from, text })
    }

    /// In a hall or a study.
    pub fn say_outside_a_game(
        &mut self,
        caller: Connection,
        room: RoomId,
        text: ChatText,
    ) -> Result<(), Refusal> {
        self.spoken(caller, text).map(|content| self.post(Some(room), content))
    }

    pub fn say(
        &mut self,
        caller: Connection,
        room: Option<&RoomView>,
        text: ChatText,
    ) -> Result<(), Refusal> {
        let content = self.spoken(caller, text)?;
        let Some(room) = room.filter(|room| room.holds_back_chat_from(caller.player)) else {
            self.post(room.map(|room| room.id), content);
            return Ok(());
        };
        let (line, players) = (self.line(content), self.players_connections(room));
        let channel = self.state.channel_mut(Some(room.id)).ok_or(Refusal::NotInRoom)?;
        append(&mut channel.history, &line);
        append(&mut channel.held_back, &line);
        self.cx.effects.deliveries.push(Delivery::PublishExcept(
            Topic::Room(room.id),
            Event::Chat(line),
            players,
        ));
        Ok(())
    }

    pub fn post_message(&mut self, room: Option<RoomId>, message: SystemMessage) {
        if room.is_some() || self.state.lobby_messages.take(LOBBY_MESSAGE_RATE, self.cx.now.moment)
        {
            self.post(room, ChatContent::System(message));
        }
    }

    /// From an admin, to every connection.
    pub fn announce(&mut self, text: ChatText) {
        let line = self.line(ChatContent::System(SystemMessage::Announcement(text)));
        append(&mut self.state.lobby.history, &line);
        self.cx.effects.deliveries.push(Delivery::Broadcast(Event::Chat(line)));
    }

    /// Sends the message of the day.
    pub fn greet(&mut self, connection: ConnectionId) {
        for text in self.cx.config.greeting.clone() {
            let line = self.line(ChatContent::System(SystemMessage::Greeting(text)));
            self.cx.send(connection, Event::Chat(line));
        }
    }

    /// Lets the players read what was held back, and tells the result.
    pub fn on_game_ended(&mut self, room: &RoomView, announced: bool) {
        let (players, id) = (self.players_connections(room), Some(room.id));
        for line in self.state.channel_mut(id).into_iter().flat_map(|it| it.held_back.drain(..)) {
            players.iter().for_each(|&player| self.cx.send(player, Event::Chat(line.clone())));
        }
        let Some((game, outcome)) =
            room.game.as_ref().and_then(|it| Some((it, it.game.outcome()?)))
        else {
            return;
        };
        let players = ByColor::from_fn(|color| game.player(color).clone());
        let result = SystemMessage::Result { players, outcome, variant: game.game.variant() };
        if announced && game.counts() {
            self.post_message(None, result.clone());
        }
        self.post_message(id, result);
        if !game.counts() {
            self.post_message(id, SystemMessage::NotRecorded);
        } else if room.settings.rated && game.rating_changes.is_none() {
            self.post_message(id, SystemMessage::NotCounted);
        }
    }

    /// Takes the lines by a player or about them out of every chat, and off the screens that show them.
    pub fn on_account_deleted(&mut self, player: PlayerId, name: &Name) {
        let key = name.key();
        let rooms = self.state.rooms.iter_mut().map(|(&id, channel)| (Topic::Room(id), channel));
        for (topic, Channel { history, held_back }) in
            rooms.chain([(Topic::Lobby, &mut self.state.lobby)])
        {
            let before = history.len();
            history.retain(|line| !line.concerns(player, &key));
            held_back.retain(|line| !line.concerns(player, &key));
            if history.len() < before {
                self.cx.publish(topic, Event::Forget(player, name.clone()));
            }
        }
    }
}
