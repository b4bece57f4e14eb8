//! What one address costs when its streams ask for the largest list and read nothing.

use std::{net::Ipv4Addr, time::Duration};

use clap::value_parser;
use tokio::{task::JoinSet, time::sleep};

use super::{
    client::{Client, Identity},
    common::Common,
    samples::print,
    server::Server,
};

const STREAMS_PER_OTHER_ADDRESS: u32 = 90;

#[derive(clap::Args)]
pub struct Options {
    /// Streams from the one address.
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=100))]
    streams: u32,
    /// Rooms that other addresses keep open, which lengthen the list.
    #[arg(long, default_value_t = 890, value_parser = value_parser!(u32).range(0..=890))]
    rooms: u32,
}

pub async fn run(common: &Common, &Options { streams, rooms }: &Options) -> anyhow::Result<()> {
    println!("{streams} streams from one address that read nothing, with {rooms} rooms listed");
    let server = Server::with_default_limits(&common.binary()?).await?;
    let open = async |source| {
        Client::connect_from(source, server.address(), Identity::Guest).await?.stream().await
    };
    let mut hosts = Vec::new();
    for room in 0..rooms {
        let mut host =
            open(Ipv4Addr::new(127, 0, 1, 1 + (room / STREAMS_PER_OTHER_ADDRESS) as u8)).await?;
        host.ask(r#"{"cmd":"create"}"#).await?;
        hosts.push(host);
    }

    // The engine's workers claim their memory in the first moments, which is no cost of the address's.
    sleep(Duration::from_secs(2)).await;
    let (before, mut senders) = (server.usage()?.resident_kib, JoinSet::new());
    for _ in 0..streams {
        let mut stream = open(Ipv4Addr::LOCALHOST).await?;
        senders.spawn(async move {
            let requests = [r#"{"cmd":"rooms"}"#; 256].join("\n");
            while stream.send(&requests).await.is_ok() {}
            std::future::pending::<()>().await
        });
    }
    let mut most = before;
    for _ in 0..common.seconds * 10 {
        sleep(Duration::from_millis(100)).await;
        most = most.max(server.usage()?.resident_kib);
    }
    print("Most memory added, in MiB", format!("{:.1}", (most - before) as f64 / 1024.0));
    Ok(())
}
