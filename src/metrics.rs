//! What the process counts for Prometheus.

use std::sync::LazyLock;

use prometheus_client::{
    metrics::{
        counter::Counter,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

macro_rules! metrics {
    ($($name:ident: $kind:ty = $initial:expr, $help:literal;)*) => {
        pub struct Metrics {
            $(pub $name: $kind,)*
        }

        pub static METRICS: LazyLock<Metrics> = LazyLock::new(|| Metrics { $($name: $initial,)* });

        pub fn registry() -> Registry {
            let mut registry = Registry::with_prefix("gomoku");
            $(registry.register(stringify!($name), $help, METRICS.$name.clone());)*
            registry
        }
    };
}

metrics! {
    sessions: Gauge = Gauge::default(), "Screens, streams and commands";
    pending_connections: Gauge = Gauge::default(), "Connections with no session";
    turned_away: Counter = Counter::default(), "Sessions that the server refused or disconnected";
    accept_errors: Counter = Counter::default(), "Connections that could not be accepted";
    panics: Counter = Counter::default(), "Sessions that ended in a panic";
    rooms: Gauge = Gauge::default(), "Open rooms";
    accounts: Gauge = Gauge::default(), "Accounts";
    open_reports: Gauge = Gauge::default(), "Reports that no admin has dismissed";
    commands: Counter = Counter::default(), "Commands that the lobby has handled";
    paused: Gauge = Gauge::default(), "1 while the database cannot be written, or a gateway cannot reach the lobby";
    gateways: Gauge = Gauge::default(), "Gateways connected to the lobby";
    commit_seconds: Histogram = Histogram::new(exponential_buckets(0.0005, 2.0, 12)), "Time to write and sync one batch";
    engine_backlog: Gauge = Gauge::default(), "Jobs waiting for the engine";
    tasks: Gauge = Gauge::default(), "Asynchronous tasks";
    open_files: Gauge = Gauge::default(), "File descriptors";
    resident_bytes: Gauge = Gauge::default(), "Memory in use";
}
