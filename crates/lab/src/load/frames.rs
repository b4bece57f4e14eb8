//! What the smallest frames and the first one cost, beside the floor's echo.

use std::{sync::Arc, time::Duration};

use clap::value_parser;
use tokio::time::{Instant, sleep};

use super::{
    Common, MOST_CONNECTIONS,
    client::{Client, Identity},
    figures::{Samples, print},
    roles,
    server::Server,
    stage::{Scene, Stage, Thread, stagger},
    table::Table,
};

/// A clock ticks once in this time, so every kind of frame comes at the same rate.
const PERIOD: Duration = Duration::from_secs(1);
const REST_BETWEEN_LOGINS: Duration = Duration::from_millis(10);

#[derive(clap::Args)]
pub struct Options {
    /// So many connections get one frame a second each.
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(10..=MOST_CONNECTIONS))]
    connections: u32,
    /// How many logins to time.
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..=10_000))]
    logins: u32,
}

async fn watch_the_clocks(scene: Arc<Scene>) -> anyhow::Result<()> {
    let (mut table, _) = Table::open(&scene, [scene.new_key(), scene.new_key()]).await?;
    stagger(PERIOD).await;
    table.play(&scene, 2, Duration::from_millis(20)).await?;
    let [one, other] = &mut table.terminals;
    loop {
        scene.count_frame(&tokio::select! {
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
        client.terminal(common.window(), "").await?.sees(text).await?;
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
    stage: Stage<'_>,
) -> anyhow::Result<()> {
    stage.gather(connections).await?;
    let stretch = common.measure(&stage).await?;
    let (frames, cpu) = (stretch.frames as f64, stretch.cpu.as_secs_f64());
    let rate = frames / stretch.length.as_secs_f64();
    print(
        label,
        format!(
            "{:.1} µs and {:.0} bytes, at {rate:.0} a second",
            cpu * 1e6 / frames,
            stretch.bytes as f64 / frames
        ),
    );
    Ok(())
}

pub async fn run(
    common: &Common,
    &Options { connections, logins }: &Options,
) -> anyhow::Result<()> {
    let (floor, connections) = (Server::echo().await?, connections / 2 * 2);
    println!("Connect to first frame");
    print("Gomoku", time_logins(common, &common.gomoku().await?, logins, "Rooms").await?.spread());
    print("The floor", time_logins(common, &floor, logins, ">").await?.spread());

    println!("The server's CPU for one frame");
    let stage = Stage::new(&floor, common.window())?;
    stage.cast(Thread::Timed, connections, |scene| roles::type_at_the_floor(scene, PERIOD));
    print_cost(common, "The floor's echo", connections, stage).await?;

    let mut server = common.gomoku().await?;
    let stage = Stage::new(&server, common.window())?;
    stage.cast(Thread::Timed, connections, |scene| roles::move_the_cursor(scene, PERIOD));
    print_cost(common, "A cursor move", connections, stage).await?;

    server = common.gomoku().await?;
    let stage = Stage::new(&server, common.window())?;
    stage.cast(Thread::Timed, connections / 2, watch_the_clocks);
    print_cost(common, "A clock tick", connections, stage).await
}
