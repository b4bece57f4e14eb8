//! The connection to NATS.

use std::{
    collections::HashSet,
    path::PathBuf,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use anyhow::{Context, anyhow, bail, ensure};
use async_nats::{Client, ConnectOptions, Event, ServerAddr, Subject, connection::State};
use futures_util::FutureExt;
use serde::Serialize;

use super::{credentials::ServerRotation, frame};

const RECONNECT_DELAY: Duration = Duration::from_millis(250);
/// A connection that does not answer is dropped after three of these.
const PING_INTERVAL: Duration = Duration::from_secs(2);
const FLUSH_TIMEOUT: Duration = Duration::from_secs(1);

/// How the parts of a cluster reach NATS. Start from the default.
#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Cluster", about = None, long_about = None)]
#[non_exhaustive]
pub struct Nats {
    /// nats://HOST:PORT or tls://HOST:PORT, with USER:PASSWORD@ or TOKEN@ if need be; several with commas
    #[arg(long = "nats", env = "GOMOKU_NATS", value_name = "URL", hide_env_values = true)]
    pub url: Option<String>,
    /// A NATS credentials file
    #[arg(long = "nats-creds", env = "GOMOKU_NATS_CREDS", value_name = "FILE")]
    pub creds: Option<PathBuf>,
    /// The authority that signed NATS's certificate, in PEM
    #[arg(long = "nats-ca", env = "GOMOKU_NATS_CA", value_name = "FILE")]
    pub ca: Option<PathBuf>,
    /// This process's own certificate, in PEM
    #[arg(long = "nats-cert", env = "GOMOKU_NATS_CERT", value_name = "FILE")]
    pub cert: Option<PathBuf>,
    /// The key of that certificate
    #[arg(long = "nats-key", env = "GOMOKU_NATS_KEY", value_name = "FILE")]
    pub key: Option<PathBuf>,
}

/// The URL may hold a password.
impl std::fmt::Debug for Nats {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Nats").finish_non_exhaustive()
    }
}

impl Nats {
    fn servers(&self) -> anyhow::Result<Vec<ServerAddr>> {
        let urls = self.url.as_deref().context("this role needs --nats URL")?.split(',');
        let servers: Result<_, _> = urls.map(|url| url.trim().parse()).collect();
        servers.map_err(|_| {
            anyhow!("the NATS URL is not like nats://HOST:PORT; percent-encode its password")
        })
    }

    async fn with_files(&self, mut options: ConnectOptions) -> anyhow::Result<ConnectOptions> {
        for file in [&self.creds, &self.ca, &self.cert, &self.key].into_iter().flatten() {
            std::fs::File::open(file).with_context(|| format!("cannot read {}", file.display()))?;
        }
        if let Some(file) = &self.creds {
            options = options
                .credentials_file(file)
                .await
                .with_context(|| format!("cannot use {}", file.display()))?;
        }
        if let Some(file) = &self.ca {
            options = options.add_root_certificates(file.clone()).require_tls(true);
        }
        Ok(match (&self.cert, &self.key) {
            (Some(cert), Some(key)) => {
                options.add_client_certificate(cert.clone(), key.clone()).require_tls(true)
            }
            (None, None) => options,
            _ => bail!("--nats-cert and --nats-key go together"),
        })
    }
}

/// Reconnecting is tried several times a second, so each cause of failure is logged once in an outage.
#[derive(Default)]
struct EventLog(Mutex<HashSet<String>>);

impl EventLog {
    fn log(&self, event: Event) {
        let mut causes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match event {
            Event::Connected => {
                causes.clear();
                tracing::info!("connected to NATS");
            }
            Event::Disconnected => tracing::warn!("NATS is out of reach"),
            Event::ServerError(error) => tracing::warn!(%error, "NATS refuses something"),
            Event::ClientError(error) if causes.insert(error.to_string()) => {
                tracing::warn!(%error, "cannot reconnect to NATS");
            }
            _ => {}
        }
    }
}

#[derive(Clone)]
pub struct Broker {
    pub(super) client: Client,
}

impl Broker {
    /// Fails unless a server accepts at once, so that a wrong setting is noticed. After that it
    /// reconnects for ever.
    pub async fn connect(nats: &Nats, role: &str) -> anyhow::Result<Broker> {
        let servers = nats.servers()?;
        let (rotation, mut failures) = (ServerRotation::new(servers.clone()), Vec::new());
        for server in &servers {
            let events = EventLog::default();
            let options = nats.with_files(rotation.options(nats.creds.is_some())).await?;
            let attempt = options
                .name(format!("gomoku {role}"))
                .ping_interval(PING_INTERVAL)
                .reconnect_delay_callback(|attempt| {
                    if attempt > 1 { RECONNECT_DELAY } else { Duration::ZERO }
                })
                .event_callback(move |event| {
                    events.log(event);
                    std::future::ready(())
                })
                .connect(servers.clone());
            match attempt.await {
                Ok(client) => return Broker::checked(client),
                Err(error) => {
                    failures.push(format!("{}:{}: {error}", server.host(), server.port()))
                }
            }
        }
        bail!("cannot connect to NATS at {}", failures.join(", or at "))
    }

    fn checked(client: Client) -> anyhow::Result<Broker> {
        let max_payload = client.server_info().max_payload;
        ensure!(
            max_payload >= frame::MAX_BYTES,
            "NATS takes messages of {max_payload} bytes; set its max_payload to 1MB or more"
        );
        Ok(Broker { client })
    }

    pub fn is_connected(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    /// Never waits. A message that cannot be sent at once is dropped, since NATS may lose any.
    pub(super) fn try_publish(&self, subject: &Subject, message: &impl Serialize) {
        if self.is_connected() {
            let sending = self.client.publish(subject.clone(), frame::encode(message));
            tokio::task::coop::unconstrained(sending).now_or_never();
        }
    }

    pub(super) async fn flush(&self) {
        tokio::time::timeout(FLUSH_TIMEOUT, self.client.flush()).await.ok();
    }
}
