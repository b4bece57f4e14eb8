//! What `INFO` lines say, and the limits that follow from it.

use std::{collections::BTreeMap, num::NonZero, time::Duration};

use gomoku_engine::{Engine, Limits};
use gomoku_rules::Rule;

const DEFAULT_TURN_MS: i64 = 5_000;
/// Kept back from a move's time for the pipe and the scheduler: this, and a share of the rest.
const RESERVE_MS: i64 = 10;
const RESERVE_PARTS: i64 = 20;
/// A move may take this share of the game's time; most take under half as much.
const PARTS_OF_TIME_LEFT: i64 = 10;
/// For a move that must come at once.
const NODES_AT_ONCE: u64 = 2_000;
/// All that the process needs beside its table and its threads, once it has played every rule.
const OTHER_MEMORY: usize = 24 << 20;
const MEMORY_PER_THREAD: usize = 512 << 10;
pub const MAX_MEMORY: usize = 256 << 20;
/// About what a millisecond of search fills.
const MEMORY_PER_MS: usize = 16 << 10;

const KEYS: [&str; 10] = [
    "timeout_turn",
    "timeout_match",
    "time_left",
    "max_memory",
    "max_node",
    "max_depth",
    "rule",
    "thread_num",
    "hash_size",
    "show_detail",
];

/// Values stay as they came, because a bad one may be reported only when a move is asked for.
#[derive(Default)]
pub struct Settings(BTreeMap<&'static str, String>);

impl Settings {
    pub fn set(&mut self, key: &str, value: &str) {
        if let Some(key) = KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key)) {
            self.0.insert(key, value.to_owned());
        }
    }

    fn number(&self, key: &str) -> Result<Option<i64>, String> {
        let parse = |value: &String| {
            value.parse().map_err(|_| format!("INFO {key} must be a number, not {value:?}"))
        };
        self.0.get(key).map(parse).transpose()
    }

    /// For the keys where 0 means no limit.
    fn limit(&self, key: &str) -> Result<Option<i64>, String> {
        Ok(self.number(key)?.filter(|&limit| limit > 0))
    }

    pub fn rule(&self) -> Result<Rule, String> {
        match self.number("rule")?.unwrap_or(0) {
            0 => Ok(Rule::Freestyle),
            1 => Ok(Rule::Standard),
            // Yixin-Board's number for renju is 2.
            2 | 4 | 5 => Ok(Rule::Renju),
            other => Err(format!(
                "rule {other} is not supported: 0 is freestyle, 1 standard, 2 or 4 renju"
            )),
        }
    }

    pub fn shows_detail(&self) -> Result<bool, String> {
        Ok(self.limit("show_detail")?.is_some())
    }

    fn turn_ms(&self) -> Result<i64, String> {
        Ok(self.number("timeout_turn")?.unwrap_or(DEFAULT_TURN_MS))
    }

    fn threads(&self) -> Result<usize, String> {
        let most = Limits::MOST_THREADS;
        match self.limit("thread_num")?.map_or(Ok(1), usize::try_from) {
            Ok(threads) if threads <= most => Ok(threads),
            _ => Err(format!("INFO thread_num may be {most} at most")),
        }
    }

    pub fn memory(&self) -> Result<usize, String> {
        let (turn_ms, threads) = (usize::try_from(self.turn_ms()?).unwrap_or(0), self.threads()?);
        let useful = turn_ms.saturating_mul(threads * MEMORY_PER_MS);
        let other = OTHER_MEMORY + threads * MEMORY_PER_THREAD;
        let allowed = self.limit("max_memory")?.and_then(|bytes| usize::try_from(bytes).ok());
        let allowed = allowed.map_or(usize::MAX, |bytes| bytes.saturating_sub(other));
        let kibibytes = self.limit("hash_size")?.and_then(|it| usize::try_from(it).ok());
        let allowed = allowed.min(kibibytes.map_or(usize::MAX, |it| it.saturating_mul(1024)));
        // In steps, so that a limit that changes a little does not throw the table away.
        Ok(useful.clamp(Engine::DEFAULT_MEMORY / 4, MAX_MEMORY).next_power_of_two().min(allowed))
    }

    /// For a move that was asked for `spent` ago.
    pub fn limits(&self, spent: Duration) -> Result<Limits, String> {
        let unlimited = self.number("timeout_match")? == Some(0);
        let left =
            self.number("time_left")?.or(self.limit("timeout_match")?).filter(|_| !unlimited);
        let allowed = self.turn_ms()?.min(left.map_or(i64::MAX, |left| left / PARTS_OF_TIME_LEFT));
        let usable =
            u64::try_from(allowed.max(0) - allowed / RESERVE_PARTS - RESERVE_MS).unwrap_or(0);
        let mut limits = Limits::default();
        limits.threads = NonZero::new(self.threads()?);
        limits.nodes = self.limit("max_node")?.map(i64::unsigned_abs);
        limits.depth = self.limit("max_depth")?.map(|it| it.try_into().unwrap_or(u32::MAX));
        match Duration::from_millis(usable).saturating_sub(spent) {
            Duration::ZERO => limits.nodes = Some(NODES_AT_ONCE),
            time => limits.time = Some(time),
        }
        Ok(limits)
    }
}
