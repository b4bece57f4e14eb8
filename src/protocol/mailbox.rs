use std::{collections::VecDeque, sync::Mutex};

use tokio::sync::Notify;

use super::{Event, Status};

const MAX_CHAT_LINES: usize = 256;
/// Reached only by a reader that has slept through hundreds of results.
const MAX_EVENTS: usize = 512;

/// A connection's unread events. Posting never waits: a newer snapshot replaces an unread one,
/// except that the last state of a game is always kept.
#[derive(Default)]
pub struct Mailbox {
    unread: Mutex<Unread>,
    arrived: Notify,
}

#[derive(Default)]
struct Unread {
    events: VecDeque<Event>,
    closed: bool,
}

fn supersedes(new: &Event, old: &Event) -> bool {
    match (new, old) {
        (Event::Lobby(_), Event::Lobby(_)) => true,
        (Event::Room(new), Event::Room(old)) => {
            let game = |room: &super::RoomView| room.game.as_ref().map(|game| game.id);
            let ended = matches!(old.status(), Status::Over | Status::Aborted);
            new.id == old.id && (!ended || game(new) == game(old))
        }
        _ => false,
    }
}

impl Mailbox {
    fn unread(&self) -> std::sync::MutexGuard<'_, Unread> {
        self.unread.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    pub fn post(&self, event: Event) {
        let mut unread = self.unread();
        if unread.closed {
            return;
        }
        let events = &mut unread.events;
        let is_chat = |event: &Event| matches!(event, Event::Chat(_));
        events.retain(|old| !supersedes(&event, old));
        if is_chat(&event)
            && events.iter().filter(|old| is_chat(old)).count() >= MAX_CHAT_LINES
            && let Some(oldest) = events.iter().position(is_chat)
        {
            events.remove(oldest);
        }
        // Replaced where it stands: a front end must know its player before anything else.
        match events
            .iter_mut()
            .find(|old| matches!((&event, old), (Event::Player(_), Event::Player(_))))
        {
            Some(old) => *old = event,
            None => events.push_back(event),
        }
        unread.closed = events.len() >= MAX_EVENTS;
        drop(unread);
        self.arrived.notify_one();
    }

    /// What is unread can still be read.
    pub fn close(&self) {
        self.unread().closed = true;
        self.arrived.notify_one();
    }

    /// `None` once closed and empty. Safe to cancel.
    pub async fn take(&self) -> Option<Event> {
        loop {
            {
                let mut unread = self.unread();
                if !unread.events.is_empty() || unread.closed {
                    return unread.events.pop_front();
                }
            }
            self.arrived.notified().await;
        }
    }
}
