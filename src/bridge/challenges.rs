//! The challenges that wait for an answer, tried out on the engine one at a time.

use std::collections::VecDeque;

use futures_util::future::BoxFuture;
use tokio_util::task::TaskTracker;

use super::{engine::Engine, events::Challenge, gomocup::Fault, text::SafeText};

/// Any more are ignored, and expire.
const MAX_WAITING: usize = 16;

#[derive(Default)]
pub struct Challenges {
    waiting: VecDeque<Challenge>,
    /// Of the first that waits.
    trial: Option<BoxFuture<'static, Result<(), Fault>>>,
}

impl Challenges {
    pub fn add(&mut self, challenge: Challenge) {
        if self.waiting.len() < MAX_WAITING {
            self.waiting.push_back(challenge);
        }
    }

    pub fn remove(&mut self, room: &SafeText) {
        self.trial.take_if(|_| self.waiting.front().is_some_and(|first| first.room == *room));
        self.waiting.retain(|challenge| challenge.room != *room);
    }

    /// The next challenge, and whether the engine can play it. Safe to cancel.
    pub async fn next(
        &mut self,
        engine: &Engine,
        children: &TaskTracker,
    ) -> (Challenge, Result<(), Fault>) {
        let Some(first) = self.waiting.front().cloned() else {
            return std::future::pending().await;
        };
        let trial = self.trial.get_or_insert_with(|| {
            let (engine, children, variant) =
                (engine.clone(), children.clone(), first.settings.variant());
            Box::pin(async move { engine.trial_move(variant?, &children).await })
        });
        let trial_result = trial.await;
        self.remove(&first.room);
        (first, trial_result)
    }
}
