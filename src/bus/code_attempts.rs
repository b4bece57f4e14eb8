//! The limit on wrong secret codes, whether the lobby or the archive would be asked.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use crate::{
    clock::LobbyClock,
    protocol::{Address, Command, Refusal, Reply},
    rate_limit::{KeyedRateLimiter, Rate, RateLimiter},
};

const FOR_A_CONNECTION: Rate = Rate { burst: 10, interval: Duration::from_secs(10) };

/// What one connection, and its address, may still get wrong. A clone shares the addresses' part.
#[derive(Clone)]
pub struct CodeAttemptLimiter {
    stopwatch: LobbyClock,
    for_an_address: Option<Rate>,
    addresses: Arc<Mutex<KeyedRateLimiter<Address>>>,
    address: Option<Address>,
    own: RateLimiter,
    /// Codes whose answers may be still to come.
    open: usize,
}

impl Command {
    pub(super) fn uses_secret_code(&self) -> bool {
        match self {
            Command::Join(code) | Command::Watch(code) | Command::Enter(code) => code.is_secret(),
            other => matches!(other, Command::Link(_) | Command::Resume(_)),
        }
    }
}

impl CodeAttemptLimiter {
    pub fn new(for_an_address: Option<Rate>) -> CodeAttemptLimiter {
        CodeAttemptLimiter {
            stopwatch: LobbyClock::start(),
            for_an_address,
            addresses: Arc::default(),
            address: None,
            own: RateLimiter::default(),
            open: 0,
        }
    }

    pub(super) fn from(&self, address: Option<Address>) -> CodeAttemptLimiter {
        CodeAttemptLimiter { address, ..self.clone() }
    }

    fn addresses(&self) -> MutexGuard<'_, KeyedRateLimiter<Address>> {
        self.addresses.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A right code is refused too, or the refusal would tell them apart.
    pub(super) fn attempt(&mut self) -> Result<(), Refusal> {
        let (now, shared) = (self.stopwatch.now(), self.address.zip(self.for_an_address));
        if self.own.wait(FOR_A_CONNECTION, now).is_some()
            || shared.is_some_and(|(address, rate)| !self.addresses().allows(&address, rate, now))
        {
            return Err(Refusal::TooManyWrongCodes);
        }
        self.open += 1;
        Ok(())
    }

    pub(super) fn hear(&mut self, reply: &Reply, more_to_come: bool) {
        if self.open > 0
            && matches!(reply, Err(Refusal::BadCode | Refusal::NoSuchRoom | Refusal::NoSuchGame))
        {
            let now = self.stopwatch.now();
            self.open -= 1;
            self.own.take(FOR_A_CONNECTION, now);
            if let Some((address, rate)) = self.address.zip(self.for_an_address) {
                self.addresses().take(address, rate, now);
            }
        }
        self.open *= usize::from(more_to_come);
    }
}
