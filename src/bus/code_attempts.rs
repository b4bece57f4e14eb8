//! The limit on wrong secret codes.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use crate::{
    clock::LobbyClock,
    protocol::{Address, AnalysisRequest, Command, Query, Refusal, Reply, StudyCommand},
    rate_limit::{KeyedRateLimiter, Rate, RateLimiter},
};

const FOR_A_CONNECTION: Rate = Rate { burst: 10, interval: Duration::from_secs(10) };

/// What one connection, and its address, may still get wrong. Each connection has a clone, and
/// the clones share the addresses' counts.
#[derive(Clone)]
pub struct CodeAttemptLimiter {
    stopwatch: LobbyClock,
    for_an_address: Option<Rate>,
    addresses: Arc<Mutex<KeyedRateLimiter<Address>>>,
    own: RateLimiter,
}

impl Command {
    pub(super) fn uses_secret_code(&self) -> bool {
        match self {
            Command::Join(code)
            | Command::Watch(code)
            | Command::Enter(code)
            | Command::Peek(code)
            | Command::InTournament(code, _)
            | Command::Query(Query::Game(code)) => code.is_secret(),
            Command::Analyze(Some(request)) => {
                matches!(**request, AnalysisRequest::StoredReview(id) if id.0.is_secret())
            }
            // Someone who is in a study has shown its code already.
            Command::InStudy(_, command)
                if matches!(**command, StudyCommand::Go(_) | StudyCommand::Play(..)) =>
            {
                false
            }
            other => {
                other.study().is_some() || matches!(other, Command::Link(_) | Command::Resume(_))
            }
        }
    }
}

impl CodeAttemptLimiter {
    pub fn new(for_an_address: Option<Rate>) -> CodeAttemptLimiter {
        let (addresses, own) = Default::default();
        CodeAttemptLimiter { stopwatch: LobbyClock::start(), for_an_address, addresses, own }
    }

    fn addresses(&self) -> MutexGuard<'_, KeyedRateLimiter<Address>> {
        self.addresses.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A right code is refused too, or the refusal would tell them apart.
    pub(super) fn check(&self, address: Option<Address>) -> Result<(), Refusal> {
        let (now, shared) = (self.stopwatch.now(), address.zip(self.for_an_address));
        if self.own.wait(FOR_A_CONNECTION, now).is_some()
            || shared.is_some_and(|(address, rate)| !self.addresses().allows(&address, rate, now))
        {
            return Err(Refusal::TooManyWrongCodes);
        }
        Ok(())
    }

    pub(super) fn record(&mut self, address: Option<Address>, reply: &Reply) {
        if matches!(
            reply,
            Err(Refusal::BadCode
                | Refusal::NoSuchRoom
                | Refusal::NoSuchGame
                | Refusal::NoSuchStudy
                | Refusal::NoSuchTournament)
        ) {
            let now = self.stopwatch.now();
            self.own.take(FOR_A_CONNECTION, now);
            if let Some((address, rate)) = address.zip(self.for_an_address) {
                self.addresses().take(address, rate, now);
            }
        }
    }
}
