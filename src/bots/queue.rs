//! Whose turn it is to think: self-clocked fair queueing, so that every game gets the same share
//! of the workers and a quick job does not wait behind many slow ones.

use std::collections::{BTreeMap, HashMap};

use super::Job;
use crate::protocol::RoomId;

/// When a job would be done if all shared the workers equally, and then its order of arrival.
type Place = (u64, u64);

#[derive(Default)]
pub struct FairQueue {
    jobs: BTreeMap<Place, Box<Job>>,
    places: HashMap<RoomId, Place>,
    served: u64,
    arrivals: u64,
}

/// Roughly, in milliseconds.
fn cost(job: &Job) -> u64 {
    match job.level.number() {
        _ if job.can_wait => 5_000,
        ..=6 => 5,
        7 => 50,
        _ => 500,
    }
}

impl FairQueue {
    pub fn len(&self) -> usize {
        self.jobs.len()
    }

    pub fn push(&mut self, job: Box<Job>) {
        self.remove(job.room);
        self.arrivals += 1;
        let place = (self.served + cost(&job), self.arrivals);
        self.places.insert(job.room, place);
        self.jobs.insert(place, job);
    }

    pub fn remove(&mut self, room: RoomId) {
        if let Some(place) = self.places.remove(&room) {
            self.jobs.remove(&place);
        }
    }

    pub fn pop(&mut self) -> Option<Box<Job>> {
        let ((due, _), job) = self.jobs.pop_first()?;
        // By its share only, or a crowd of equal jobs would keep a newcomer behind them all.
        self.served = due.min(self.served + cost(&job).div_ceil(self.jobs.len() as u64 + 1));
        self.places.remove(&job.room);
        Some(job)
    }
}

#[cfg(test)]
mod tests {
    use gomoku_engine::Level;
    use gomoku_rules::Game;

    use super::*;
    use crate::protocol::{Code, Revision};

    fn job(room: u64, level: Level) -> Box<Job> {
        let (room, game) = (RoomId(Code::numbered(room)), Game::new(Default::default()));
        Box::new(Job {
            room,
            rev: Revision(1),
            game,
            level,
            seed: 0,
            time_left: None,
            can_wait: false,
        })
    }

    #[test]
    fn a_quick_job_overtakes_slow_ones_but_cannot_starve_them() {
        let mut queue = FairQueue::default();
        (1..=200).for_each(|room| queue.push(job(room, Level::MAX)));
        assert_eq!(queue.pop().unwrap().room, job(1, Level::MAX).room);
        let quick_ones = (0..1000).take_while(|_| {
            queue.push(job(0, Level::MIN));
            queue.pop().unwrap().level == Level::MIN
        });
        assert!((100..1000).contains(&quick_ones.count()));
    }

    #[test]
    fn a_room_has_one_job_at_most() {
        let mut queue = FairQueue::default();
        for job in [job(1, Level::MAX), job(2, Level::MAX), job(1, Level::MIN)] {
            queue.push(job);
        }
        queue.remove(job(2, Level::MAX).room);
        assert_eq!((queue.pop().unwrap().level, queue.len()), (Level::MIN, 0));
    }
}
