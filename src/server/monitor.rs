//! `/metrics` and `/health`, over HTTP on an address of their own.

use std::{convert::Infallible, net::SocketAddr, time::Duration};

use anyhow::Context;
use hyper::{Response, StatusCode, header::CONTENT_TYPE, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use tokio::{net::TcpListener, task::JoinSet, time::timeout};
use tokio_util::task::AbortOnDropHandle;

use crate::{
    bus::Connector,
    cluster::Broker,
    metrics::{METRICS, registry},
    platform,
    protocol::{Command, ConnectionKind, Event, Refusal, Visitor},
    ssh,
};

const MAX_CLIENTS: usize = 16;
const CLIENT_TIMEOUT: Duration = Duration::from_secs(5);
const MAX_REQUEST_BYTES: usize = 8192;
const LOBBY_TIMEOUT: Duration = Duration::from_secs(2);
const ACCEPT_BACKOFF: Duration = Duration::from_millis(100);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// What must answer, for the process to be healthy.
#[derive(Clone)]
pub struct Dependencies {
    pub lobby: Option<Connector>,
    pub broker: Option<Broker>,
}

pub struct Monitor {
    pub address: SocketAddr,
    _task: AbortOnDropHandle<()>,
}

impl Monitor {
    pub fn start(address: SocketAddr, dependencies: Dependencies) -> anyhow::Result<Monitor> {
        let listener =
            ssh::bind(address).with_context(|| format!("cannot serve metrics on {address}"))?;
        Ok(Monitor {
            address: listener.local_addr()?,
            _task: AbortOnDropHandle::new(tokio::spawn(listen(listener, dependencies))),
        })
    }
}

async fn listen(listener: TcpListener, dependencies: Dependencies) {
    let mut clients = JoinSet::new();
    loop {
        if clients.len() >= MAX_CLIENTS {
            clients.join_next().await;
        }
        let Ok((socket, _)) = listener.accept().await else {
            tokio::time::sleep(ACCEPT_BACKOFF).await;
            continue;
        };
        let dependencies = dependencies.clone();
        let service = service_fn(move |request| {
            respond(request.uri().path().to_owned(), dependencies.clone())
        });
        let client = http1::Builder::new()
            .keep_alive(false)
            .half_close(true)
            .max_buf_size(MAX_REQUEST_BYTES)
            .serve_connection(TokioIo::new(socket), service);
        clients.spawn(timeout(CLIENT_TIMEOUT, client));
    }
}

async fn respond(path: String, dependencies: Dependencies) -> Result<Response<String>, Infallible> {
    let (status, kind, body) = match path.as_str() {
        "/metrics" => (StatusCode::OK, OPEN_METRICS, metrics().await),
        "/health" => match health_problem(dependencies).await {
            None => (StatusCode::OK, "text/plain", "ok\n".to_owned()),
            Some(why) => (StatusCode::SERVICE_UNAVAILABLE, "text/plain", format!("{why}\n")),
        },
        _ => (StatusCode::NOT_FOUND, "text/plain", "There are /metrics and /health.\n".to_owned()),
    };
    Ok(Response::builder().status(status).header(CONTENT_TYPE, kind).body(body).unwrap_or_default())
}

/// Connects to the lobby as a guest. Being refused also shows that it answers.
async fn health_problem(Dependencies { lobby, broker }: Dependencies) -> Option<&'static str> {
    if broker.is_some_and(|broker| !broker.is_connected()) {
        return Some("NATS is out of reach");
    }
    let mut handle = lobby?.connect(Visitor {
        kind: ConnectionKind::OneShot { register: false },
        ..Visitor::default()
    });
    let is_paused = async {
        loop {
            match handle.next().await? {
                // Connecting works during a pause, but a command is refused.
                Event::Player(_) => _ = handle.send(Command::Active).ok()?,
                Event::Paused(Some(_)) | Event::Reply(_, Err(Refusal::Paused)) => {
                    return Some(true);
                }
                Event::Reply(..) | Event::Disconnected(_) => return Some(false),
                _ => {}
            }
        }
    };
    match timeout(LOBBY_TIMEOUT, is_paused).await {
        Ok(Some(paused)) => paused.then_some("play is paused"),
        _ => Some("the lobby does not answer"),
    }
}

async fn metrics() -> String {
    METRICS.tasks.set(tokio::runtime::Handle::current().metrics().num_alive_tasks() as i64);
    // Thousands of descriptors take milliseconds to count.
    let count = tokio::task::spawn_blocking(platform::open_file_count).await;
    METRICS.open_files.set(count.ok().flatten().unwrap_or_default() as i64);
    METRICS.resident_bytes.set(platform::resident_bytes().unwrap_or_default() as i64);
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &registry()).ok();
    text
}
