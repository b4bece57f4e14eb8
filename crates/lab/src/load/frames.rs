//! What the smallest frames and the first one cost, compared with the echo server.

use std::{sync::Arc, time::Duration};

use clap::value_parser;
use tokio::time::{Instant, sleep};

use super::{
    client::{Client, Identity},
    common::{Common, MAX_CONNECTIONS},
    harness::{Harness, LoadState, Thread, stagger},
    players::PlayerPair,
    samples::{Samples, print},
    server::Server,
    users,
};

/// A clock ticks once in this time, so every kind of frame comes at the same rate.
const PERIOD: Duration = Duration::from_secs(1);
const REST_BETWEEN_LOGINS: Duration = Duration::from_millis(10);
/// What each kind of terminal answers. A picture's cells are 10 by 20 pixels.
const TERMINALS: [(&str, &str); 4] = [
    ("A cursor move", ""),
    ("The same with wide stones", "\x1b[1;3R\x1b[2;5R"),
    ("The same in kitty", "\x1bP>|kitty(0.26.5)\x1b\\\x1b[6;20;10t\x1b[?62;c\x1b_Gi=31;OK\x1b\\"),
    ("The same in sixel", "\x1b[6;20;10t\x1b[?62;4c"),
];

#[derive(clap::Args)]
pub struct Options {
    /// So many connections get one frame a second each.
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(10..=MAX_CONNECTIONS))]
    connections: u32,
    /// How many logins to time.
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..=10_000))]
    logins: u32,
}

async fn watch_the_clocks(state: Arc<LoadState>) -> anyhow::Result<()> {
    let (mut pair, _) = PlayerPair::open(&state, [state.new_key(), state.new_key()]).await?;
    stagger(PERIOD).await;
    pair.play(&state, 2, Duration::from_millis(20)).await?;
    let [one, other] = &mut pair.terminals;
    loop {
        state.count_frame(&tokio::select! {
            frame = one.output() => frame?,
            frame = other.output() => frame?,
        });
    }
}

async fn time_logins(
    common: &Common,
    server: &Server,
    count: u32,
    text: &str,
) -> anyhow::Result<Samples> {
    let samples = Samples::default();
    for login in 0..=count {
        let started = Instant::now();
        let client = Client::connect(server.address(), Identity::Key(u32::MAX)).await?;
        client.terminal(common.window(), "").await?.wait_for_text(text).await?;
        // The first makes the key known.
        if login > 0 {
            samples.add(started.elapsed());
        }
        sleep(REST_BETWEEN_LOGINS).await;
    }
    Ok(samples)
}

async fn print_cost(
    common: &Common,
    label: &str,
    connections: u32,
    harness: Harness<'_>,
) -> anyhow::Result<()> {
    harness.wait_for_logins(connections).await?;
    let measurement = common.measure(&harness).await?;
    let (frames, cpu) = (measurement.frames as f64, measurement.cpu.as_secs_f64());
    let rate = frames / measurement.length.as_secs_f64();
    print(
        label,
        format!(
            "{:.1} µs and {:.0} bytes, at {rate:.0} a second; {} MiB in all",
            cpu * 1e6 / frames,
            measurement.bytes as f64 / frames,
            measurement.usage.resident_kib >> 10
        ),
    );
    Ok(())
}

pub async fn run(
    common: &Common,
    &Options { connections, logins }: &Options,
) -> anyhow::Result<()> {
    let (echo_server, connections) = (Server::echo().await?, connections / 2 * 2);
    println!("Connect to first frame");
    print("Gomoku", time_logins(common, &common.gomoku().await?, logins, "Rooms").await?.summary());
    print("The floor", time_logins(common, &echo_server, logins, ">").await?.summary());

    println!("The server's CPU for one frame");
    let harness = Harness::new(&echo_server, common.window())?;
    harness.spawn(Thread::Timed, connections, |state| users::type_at_echo_server(state, PERIOD));
    print_cost(common, "The floor's echo", connections, harness).await?;

    for (label, answers) in TERMINALS {
        let server = common.gomoku().await?;
        let harness = Harness::new(&server, common.window())?;
        harness.spawn(Thread::Timed, connections, move |state| {
            users::move_the_cursor(state, PERIOD, answers)
        });
        print_cost(common, label, connections, harness).await?;
    }

    let server = common.gomoku().await?;
    let harness = Harness::new(&server, common.window())?;
    harness.spawn(Thread::Timed, connections / 2, watch_the_clocks);
    print_cost(common, "A clock tick", connections, harness).await
}
