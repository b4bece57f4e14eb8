use std::{collections::VecDeque, sync::Mutex};

use tokio::sync::Notify;

use super::pacer::Priority;
use crate::protocol::{DisconnectReason, Event, Status};

/// A reader with fewer events than this unread is keeping up, and misses no state of a room.
const BACKLOG: usize = 16;
const MAX_CHAT_LINES: usize = 256;
/// Reached only by a reader that has not read hundreds of results.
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
    /// Where it waits to be woken.
    queued: [bool; Priority::COUNT],
}

fn supersedes(new: &Event, old: &Event) -> bool {
    match (new, old) {
        (Event::Lobby(_), Event::Lobby(_)) => true,
        (Event::Hall(new), Event::Hall(old)) => new.tournament.id == old.tournament.id,
        (Event::Study(new), Event::Study(old)) => new.id == old.id,
        (Event::Room(new), Event::Room(old)) => {
            let game = |room: &crate::protocol::RoomView| room.game.as_ref().map(|game| game.id);
            let ended = matches!(old.status(), Status::Over | Status::Aborted);
            new.id == old.id && (!ended || game(new) == game(old))
        }
        _ => false,
    }
}

impl Unread {
    fn add(&mut self, event: Event) {
        if self.closed {
            return;
        }
        let events = &mut self.events;
        let is_chat = |event: &Event| matches!(event, Event::Chat(_));
        if events.len() >= BACKLOG || matches!(event, Event::Lobby(_)) {
            events.retain(|old| !supersedes(&event, old));
        }
        if is_chat(&event)
            && events.len() >= MAX_CHAT_LINES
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
        if events.len() >= MAX_EVENTS {
            events.push_back(Event::Disconnected(DisconnectReason::TooSlow));
            self.closed = true;
        }
    }
}

impl Mailbox {
    fn unread(&self) -> std::sync::MutexGuard<'_, Unread> {
        self.unread.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    pub fn post(&self, event: Event) {
        self.unread().add(event);
        self.arrived.notify_one();
    }

    /// Says whether the mailbox must join the pacer's queue to be woken.
    pub(super) fn post_without_waking(&self, priority: Priority, event: Event) -> bool {
        let mut unread = self.unread();
        unread.add(event);
        !std::mem::replace(&mut unread.queued[priority as usize], true)
    }

    pub(super) fn wake(&self, priority: Priority) {
        let mut unread = self.unread();
        unread.queued[priority as usize] = false;
        if !unread.events.is_empty() {
            drop(unread);
            self.arrived.notify_one();
        }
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

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use gomoku_rules::{BySeat, Game, Seat};

    use super::*;
    use crate::protocol::*;

    fn state(game: u64, rev: u64, ended: bool) -> Event {
        let player = Participant {
            who: Who::Person(PlayerId(1)),
            name: Name::new("ada").unwrap(),
            bot: false,
            rating: None,
        };
        let timing = Timing {
            clock: None,
            since: Moment::default(),
            under_way: false,
            first_turn_by: None,
            stopped: false,
        };
        let game = GameView::new(
            GameId(Code::numbered(game)),
            Game::new(Default::default()),
            BySeat::from_fn(|_| player.clone()),
            timing,
        );
        let room =
            RoomView::empty(RoomId(Code::numbered(0)), None, Settings::default(), Seat::First);
        Event::Room(Arc::new(RoomView {
            rev: Revision(rev),
            game: Some(GameView { aborted: ended, ..game }),
            ..room
        }))
    }

    #[tokio::test]
    async fn a_slow_reader_misses_states_but_never_the_last_of_a_game() {
        let mailbox = Mailbox::default();
        for rev in 0..3000 {
            mailbox.post(state(rev / 100, rev, rev % 100 == 99));
        }
        mailbox.close();
        let mut read = Vec::new();
        while let Some(Event::Room(room)) = mailbox.take().await {
            read.push(room.rev.0);
        }
        assert_eq!(read, (0..30).map(|game| game * 100 + 99).collect::<Vec<_>>());
    }

    #[tokio::test]
    async fn a_reader_that_is_given_up_learns_why() {
        let (mailbox, mut last) = (Mailbox::default(), None);
        (0..1000).for_each(|game| mailbox.post(state(game, game, true)));
        while let Some(event) = mailbox.take().await {
            last = Some(event);
        }
        assert!(matches!(last, Some(Event::Disconnected(DisconnectReason::TooSlow))));
    }
}
