//! How often anyone may do things. Connecting again refills nothing.

use std::time::Duration;

use super::{Connection, Context};
use crate::{
    protocol::{Address, PlayerId, Refusal},
    rate_limit::{KeyedRateLimiter, Rate},
};

/// A new guest is a new player, so the guests at one address share what this many may do.
const GUESTS_AT_AN_ADDRESS: u32 = 10;
/// Of games over days, from the disk.
const LOADS_BY_AN_ADDRESS: Rate = Rate { burst: 1000, interval: Duration::from_millis(100) };
const MESSAGES_A_DAY_FROM_AN_ADDRESS: u32 = 5_000;
const TOURNAMENTS_A_DAY_FROM_AN_ADDRESS: u32 = 30;
/// Of the pieces that are written, whether by an import or by an edit.
const STUDY_KIB_FROM_AN_ADDRESS: Rate =
    Rate { burst: 64 << 10, interval: Duration::from_millis(1318) };
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Quota {
    Chat,
    Challenge,
    Rename,
    /// Opening a room, or sitting down in one.
    Seat,
    Report,
    Position,
    Review,
    Puzzle,
    /// A query that reads many rows.
    Search,
    /// A challenge to a game over days, to someone who does not follow the sender.
    StrangerChallenge,
    /// Likewise, a message or the news that they are followed.
    StrangerMail,
    /// A change to what an account or a game over days stores, other than a move.
    Edit,
    StudyEdit,
    /// Anything that is asked of a study. A key that is held down stays within it.
    StudyRequest,
    Explore,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Spender {
    Player(PlayerId, Quota),
    Guests(Address, Quota),
    Loads(Address),
}

/// What one address may add to the disk in a day. These have a table of their own, because a table
/// that guests have filled is cleared.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Daily {
    Accounts(Address),
    Games(Address),
    Messages(Address),
    Tournaments(Address),
    Studies(Address),
}

#[derive(Default)]
pub struct Quotas {
    short: KeyedRateLimiter<Spender>,
    daily: KeyedRateLimiter<Daily>,
}

impl Context {
    fn rate_of(&self, quota: Quota) -> Rate {
        let rate = |burst, seconds| Rate { burst, interval: Duration::from_secs(seconds) };
        match quota {
            Quota::Chat => {
                let lines = self.config.chat_lines_a_minute;
                Rate { burst: lines.div_ceil(3), ..Rate::per(lines, Duration::from_secs(60)) }
            }
            Quota::Challenge | Quota::Search => rate(10, 15),
            Quota::Rename | Quota::Report => rate(5, 10 * 60),
            Quota::Seat => rate(600, 1),
            Quota::Position | Quota::Puzzle => rate(200, 1),
            Quota::StrangerChallenge => rate(60, 60),
            Quota::StrangerMail => rate(20, 60 * 60),
            Quota::Edit => rate(200, 3),
            Quota::StudyEdit => Rate { burst: 600, interval: Duration::from_millis(250) },
            Quota::StudyRequest => Rate { burst: 2000, interval: Duration::from_millis(25) },
            Quota::Explore => rate(120, 1),
            Quota::Review => rate(6, 60),
        }
    }

    /// `None` where the limits on addresses are lifted.
    pub fn limited_address(&self, address: Option<Address>) -> Option<Address> {
        address.filter(|_| self.config.limits_addresses)
    }

    pub fn spend(&mut self, caller: Connection, quota: Quota) -> Result<(), Refusal> {
        let (rate, now) = (self.rate_of(quota), self.now.moment);
        let shared = self.limited_address(caller.address).filter(|_| caller.guest);
        let allowed = self.quotas.short.take(Spender::Player(caller.player, quota), rate, now)
            && shared.is_none_or(|address| {
                self.quotas.short.take(
                    Spender::Guests(address, quota),
                    rate.times(GUESTS_AT_AN_ADDRESS),
                    now,
                )
            });
        allowed.then_some(()).ok_or(Refusal::TooFast)
    }

    pub fn spend_loads(&mut self, address: Option<Address>, count: usize) -> Result<(), Refusal> {
        let (now, Some(address)) = (self.now.moment, self.limited_address(address)) else {
            return Ok(());
        };
        let allowed = (0..count)
            .all(|_| self.quotas.short.take(Spender::Loads(address), LOADS_BY_AN_ADDRESS, now));
        allowed.then_some(()).ok_or(Refusal::TooFast)
    }

    /// For a read whose size is known only afterwards. It can leave the address in debt.
    pub fn charge_loads(&mut self, address: Option<Address>, count: usize) {
        if let Some(address) = self.limited_address(address) {
            let limiter = self.quotas.short.of(Spender::Loads(address), self.now.moment);
            limiter.charge_many(count as u32, LOADS_BY_AN_ADDRESS, self.now.moment);
        }
    }

    fn spend_daily(
        &mut self,
        address: Option<Address>,
        kind: fn(Address) -> Daily,
        most: u32,
    ) -> bool {
        self.limited_address(address).is_none_or(|it| {
            self.quotas.daily.take(kind(it), Rate::per(most, DAY), self.now.moment)
        })
    }

    pub fn spend_message(&mut self, address: Option<Address>) -> Result<(), Refusal> {
        self.spend_daily(address, Daily::Messages, MESSAGES_A_DAY_FROM_AN_ADDRESS)
            .then_some(())
            .ok_or(Refusal::TooFast)
    }

    pub fn spend_tournament(&mut self, address: Option<Address>) -> Result<(), Refusal> {
        self.spend_daily(address, Daily::Tournaments, TOURNAMENTS_A_DAY_FROM_AN_ADDRESS)
            .then_some(())
            .ok_or(Refusal::TooManyTournaments)
    }

    pub fn ensure_may_write_a_study(&self, address: Option<Address>) -> Result<(), Refusal> {
        let allowed = |address| {
            self.quotas.daily.allows(
                &Daily::Studies(address),
                STUDY_KIB_FROM_AN_ADDRESS,
                self.now.moment,
            )
        };
        self.limited_address(address)
            .is_none_or(allowed)
            .then_some(())
            .ok_or(Refusal::StudyWritesSpent)
    }

    pub fn charge_study_bytes(&mut self, address: Option<Address>, bytes: usize) {
        if let Some(address) = self.limited_address(address) {
            let limiter = self.quotas.daily.of(Daily::Studies(address), self.now.moment);
            limiter.charge_many(
                bytes.div_ceil(1 << 10) as u32,
                STUDY_KIB_FROM_AN_ADDRESS,
                self.now.moment,
            );
        }
    }

    pub fn spend_new_account(&mut self, address: Option<Address>) -> bool {
        self.spend_daily(address, Daily::Accounts, self.config.new_accounts_a_day)
    }

    /// A game counts against the one address that asked for it, so that nobody can use up another's
    /// by playing them. This is asked before it begins, so that none is played and then not stored.
    pub fn ensure_may_store_a_game(&self, address: Option<Address>) -> Result<(), Refusal> {
        let rate = Rate::per(self.config.new_games_a_day, DAY);
        let allowed =
            |address| self.quotas.daily.allows(&Daily::Games(address), rate, self.now.moment);
        self.limited_address(address).is_none_or(allowed).then_some(()).ok_or(Refusal::TooManyGames)
    }

    pub fn charge_games(&mut self, address: Option<Address>, count: usize) {
        let (rate, now) = (Rate::per(self.config.new_games_a_day, DAY), self.now.moment);
        if let Some(address) = self.limited_address(address) {
            let limiter = self.quotas.daily.of(Daily::Games(address), now);
            (0..count).for_each(|_| limiter.charge(rate, now));
        }
    }
}
