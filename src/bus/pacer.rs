//! Waking a large audience a few at a time.
//!
//! The event itself is posted at once, so order is kept, a reader who wakes for another reason
//! finds it, and all that arrives before the waking is drawn as one frame.

use std::{sync::Arc, time::Duration};

use tokio::{sync::mpsc, time::MissedTickBehavior};

use super::Mailbox;
use crate::protocol::Event;

#[derive(Clone, Copy)]
pub enum Priority {
    /// Watchers.
    Normal,
    /// The lobby.
    Low,
}

impl Priority {
    pub const COUNT: usize = 2;
}

/// After each batch the tasks that are ready get their turn, so a player's move waits for few watchers.
const WATCHERS_AT_ONCE: usize = 32;
const LOBBY_READERS_AT_ONCE: usize = 40;
const LOBBY_INTERVAL: Duration = Duration::from_millis(20);

/// A mailbox is in each queue once at most, so the connections bound the queues.
pub struct Pacer([mpsc::UnboundedSender<Arc<Mailbox>>; Priority::COUNT]);

impl Pacer {
    pub fn start() -> Pacer {
        let ((normal, watchers), (low, lobby)) =
            (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        tokio::spawn(wake_in_batches(watchers));
        tokio::spawn(wake_at_a_rate(lobby));
        Pacer([normal, low])
    }

    pub fn post(&self, priority: Priority, mailbox: &Arc<Mailbox>, event: Event) {
        if mailbox.post_without_waking(priority, event) {
            self.0[priority as usize].send(mailbox.clone()).ok();
        }
    }
}

async fn wake_in_batches(mut queue: mpsc::UnboundedReceiver<Arc<Mailbox>>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, WATCHERS_AT_ONCE).await > 0 {
        batch.drain(..).for_each(|mailbox| mailbox.wake(Priority::Normal));
        tokio::task::yield_now().await;
    }
}

async fn wake_at_a_rate(mut queue: mpsc::UnboundedReceiver<Arc<Mailbox>>) {
    let (mut batch, mut interval) = (Vec::new(), tokio::time::interval(LOBBY_INTERVAL));
    interval.set_missed_tick_behavior(MissedTickBehavior::Delay);
    while queue.recv_many(&mut batch, LOBBY_READERS_AT_ONCE).await > 0 {
        batch.drain(..).for_each(|mailbox| mailbox.wake(Priority::Low));
        interval.tick().await;
    }
}

#[cfg(test)]
mod tests {
    use tokio::{task::JoinSet, time::Instant};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_crowd_wakes_over_time_and_once_for_all_that_has_come() {
        let (pacer, started, mut readers) =
            (Pacer::start(), Instant::now() + Duration::from_secs(1), JoinSet::new());
        let crowd: Vec<Arc<Mailbox>> = (0..200).map(|_| Arc::default()).collect();
        for mailbox in crowd.clone() {
            readers.spawn(async move {
                mailbox.take().await;
                let woken = started.elapsed();
                mailbox.take().await;
                assert_eq!(started.elapsed(), woken);
                woken.as_millis()
            });
        }
        tokio::time::sleep_until(started).await;
        for mailbox in crowd.iter().chain(&crowd) {
            pacer.post(Priority::Low, mailbox, Event::Paused(None));
        }
        assert_eq!(readers.join_all().await.into_iter().max(), Some(60));
    }
}
