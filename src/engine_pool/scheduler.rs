//! Picks the next job. Addresses share the workers equally, and the jobs of one address share its
//! part.

use std::collections::HashMap;

use super::{Job, MoveJob, fair_queue::FairQueue, job::JobKey};
use crate::protocol::Address;

#[derive(Default)]
pub struct Scheduler {
    jobs: HashMap<JobKey, Job>,
    addresses: FairQueue<Option<Address>>,
    keys: HashMap<Option<Address>, FairQueue<JobKey>>,
}

/// Roughly milliseconds, but more for jobs that can wait, so that games come first.
fn cost(job: &Job) -> u64 {
    let Job::Move(move_job, _) = job else { return 2_000 };
    match **move_job {
        MoveJob { can_wait: true, .. } => 5_000,
        MoveJob { level, .. } if level.number() <= 6 => 5,
        MoveJob { level, .. } if level.number() <= 8 => 50,
        MoveJob { level, .. } if level.number() == 9 => 150,
        _ => 500,
    }
}

impl Scheduler {
    pub fn len(&self) -> usize {
        self.jobs.len()
    }

    /// Replaces the earlier job with the same key.
    pub fn push(&mut self, job: Job) {
        let (key, address) = (job.key(), job.address());
        self.remove(key);
        self.keys.entry(address).or_default().set(key, cost(&job));
        self.jobs.insert(key, job);
        self.requeue(address);
    }

    pub fn remove(&mut self, key: JobKey) {
        let Some(address) = self.jobs.remove(&key).map(|job| job.address()) else { return };
        self.keys.entry(address).and_modify(|keys| keys.remove(key));
        self.requeue(address);
    }

    pub fn pop(&mut self) -> Option<Job> {
        let address = self.addresses.pop()?;
        let keys = self.keys.get_mut(&address)?;
        let mut job = self.jobs.remove(&keys.pop()?)?;
        if let Job::Move(_, waiting) = &mut job {
            // Another address counts once, however much it has queued.
            *waiting = keys.len() + self.addresses.len();
        }
        self.requeue(address);
        Some(job)
    }

    fn requeue(&mut self, address: Option<Address>) {
        match self.keys.get(&address).and_then(FairQueue::next_cost) {
            Some(cost) => self.addresses.set(address, cost),
            None => {
                self.addresses.remove(address);
                self.keys.remove(&address);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{iter, net::IpAddr};

    use gomoku_engine::Level;
    use gomoku_rules::{Game, Position};

    use super::*;
    use crate::{
        engine_pool::{AnalysisJob, Steps},
        protocol::{Code, ConnectionId, RequestId, Revision, RoomId},
    };

    fn address(host: u8) -> Option<Address> {
        Some(IpAddr::from([192, 0, 2, host]).into())
    }

    fn move_job(host: u8, room: u64, level: Level) -> Job {
        let move_job = MoveJob {
            room: RoomId(Code::numbered(room)),
            address: address(host),
            rev: Revision(1),
            game: Game::new(Default::default()),
            level,
            seed: 0,
            time_left: None,
            can_wait: false,
        };
        Job::Move(Box::new(move_job), 0)
    }

    fn is_quick(job: Job) -> bool {
        matches!(job, Job::Move(move_job, _) if move_job.level == Level::MIN)
    }

    #[test]
    fn a_quick_job_overtakes_slow_ones_but_cannot_starve_them() {
        for hosts in [1, 200] {
            let mut queue = Scheduler::default();
            (1..=200).for_each(|room| queue.push(move_job(room % hosts, room.into(), Level::MAX)));
            assert!(queue.pop().unwrap().key() == move_job(1, 1, Level::MAX).key());
            let quick_ones = (0..1000).take_while(|_| {
                queue.push(move_job(if hosts == 1 { 0 } else { 255 }, 0, Level::MIN));
                is_quick(queue.pop().unwrap())
            });
            assert!((50..1000).contains(&quick_ones.count()), "{hosts}");
        }
    }

    #[test]
    fn one_address_with_many_games_delays_another_by_a_few_turns() {
        let steps = Steps::hint(Position::new(Default::default()));
        let hint = AnalysisJob {
            connection: ConnectionId(1),
            address: address(2),
            request: RequestId(1),
            steps,
        };
        let analysis = Job::Analysis(Box::new(hint));
        for (job, most_ahead) in [(move_job(2, 0, Level::MAX), 2), (analysis, 8)] {
            let mut queue = Scheduler::default();
            (1..=600).for_each(|room| queue.push(move_job(1, room, Level::MAX)));
            queue.pop();
            queue.push(job);
            let ahead = iter::from_fn(|| queue.pop()).position(|job| job.address() == address(2));
            assert!(ahead.is_some_and(|ahead| ahead <= most_ahead), "{ahead:?}");
        }
    }

    #[test]
    fn a_room_has_one_job_at_most() {
        let mut queue = Scheduler::default();
        for move_job in
            [move_job(1, 1, Level::MAX), move_job(2, 2, Level::MAX), move_job(3, 1, Level::MIN)]
        {
            queue.push(move_job);
        }
        queue.remove(move_job(2, 2, Level::MAX).key());
        assert!(is_quick(queue.pop().unwrap()) && queue.pop().is_none() && queue.keys.is_empty());
    }
}
