//! Whose turn it is to think. Addresses share the workers equally, and each one's games and
//! questions share its part.

use std::collections::HashMap;

use super::{Job, Work, fair_queue::FairQueue, work::Owner};
use crate::protocol::Address;

#[derive(Default)]
pub struct WorkQueue {
    work: HashMap<Owner, Work>,
    addresses: FairQueue<Option<Address>>,
    owners: HashMap<Option<Address>, FairQueue<Owner>>,
}

/// Roughly milliseconds, but more for work that can wait, so that games come first.
fn cost(work: &Work) -> u64 {
    let Work::Job(job, _) = work else { return 2_000 };
    match **job {
        Job { can_wait: true, .. } => 5_000,
        Job { level, .. } if level.number() <= 6 => 5,
        Job { level, .. } if level.number() == 7 => 50,
        _ => 500,
    }
}

impl WorkQueue {
    pub fn len(&self) -> usize {
        self.work.len()
    }

    /// Replaces its owner's earlier work.
    pub fn push(&mut self, work: Work) {
        let (owner, address) = (work.owner(), work.address());
        self.remove(owner);
        self.owners.entry(address).or_default().set(owner, cost(&work));
        self.work.insert(owner, work);
        self.requeue(address);
    }

    pub fn remove(&mut self, owner: Owner) {
        let Some(address) = self.work.remove(&owner).map(|work| work.address()) else { return };
        self.owners.entry(address).and_modify(|owners| owners.remove(owner));
        self.requeue(address);
    }

    pub fn pop(&mut self) -> Option<Work> {
        let address = self.addresses.pop()?;
        let owners = self.owners.get_mut(&address)?;
        let mut work = self.work.remove(&owners.pop()?)?;
        if let Work::Job(_, waiting) = &mut work {
            // Another address counts once, however much it has queued.
            *waiting = owners.len() + self.addresses.len();
        }
        self.requeue(address);
        Some(work)
    }

    fn requeue(&mut self, address: Option<Address>) {
        match self.owners.get(&address).and_then(FairQueue::next_cost) {
            Some(cost) => self.addresses.set(address, cost),
            None => {
                self.addresses.remove(address);
                self.owners.remove(&address);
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
        engine_pool::{Steps, Task},
        protocol::{Code, ConnectionId, RequestId, Revision, RoomId},
    };

    fn address(host: u8) -> Option<Address> {
        Some(IpAddr::from([192, 0, 2, host]).into())
    }

    fn job(host: u8, room: u64, level: Level) -> Work {
        let job = Job {
            room: RoomId(Code::numbered(room)),
            address: address(host),
            rev: Revision(1),
            game: Game::new(Default::default()),
            level,
            seed: 0,
            time_left: None,
            can_wait: false,
        };
        Work::Job(Box::new(job), 0)
    }

    fn is_quick(work: Work) -> bool {
        matches!(work, Work::Job(job, _) if job.level == Level::MIN)
    }

    #[test]
    fn a_quick_job_overtakes_slow_ones_but_cannot_starve_them() {
        for hosts in [1, 200] {
            let mut queue = WorkQueue::default();
            (1..=200).for_each(|room| queue.push(job(room % hosts, room.into(), Level::MAX)));
            assert!(queue.pop().unwrap().owner() == job(1, 1, Level::MAX).owner());
            let quick_ones = (0..1000).take_while(|_| {
                queue.push(job(if hosts == 1 { 0 } else { 255 }, 0, Level::MIN));
                is_quick(queue.pop().unwrap())
            });
            assert!((50..1000).contains(&quick_ones.count()), "{hosts}");
        }
    }

    #[test]
    fn one_address_with_many_games_delays_another_by_a_few_turns() {
        let steps = Steps::hint(Position::new(Default::default()));
        let task =
            Task { asker: ConnectionId(1), address: address(2), request: RequestId(1), steps };
        let question = Work::Task(Box::new(task));
        for (work, most_ahead) in [(job(2, 0, Level::MAX), 2), (question, 8)] {
            let mut queue = WorkQueue::default();
            (1..=600).for_each(|room| queue.push(job(1, room, Level::MAX)));
            queue.pop();
            queue.push(work);
            let ahead = iter::from_fn(|| queue.pop()).position(|work| work.address() == address(2));
            assert!(ahead.is_some_and(|ahead| ahead <= most_ahead), "{ahead:?}");
        }
    }

    #[test]
    fn a_room_has_one_job_at_most() {
        let mut queue = WorkQueue::default();
        for job in [job(1, 1, Level::MAX), job(2, 2, Level::MAX), job(3, 1, Level::MIN)] {
            queue.push(job);
        }
        queue.remove(job(2, 2, Level::MAX).owner());
        assert!(is_quick(queue.pop().unwrap()) && queue.pop().is_none() && queue.owners.is_empty());
    }
}
