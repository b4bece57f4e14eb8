//! The connection to NATS.

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, anyhow, bail, ensure};
use async_nats::{Client, ConnectOptions, Event, ServerAddr, Subject, connection::State};
use futures_util::FutureExt;
use percent_encoding::percent_decode_str;
use serde::Serialize;

use super::frame;

const RECONNECT_DELAY: Duration = Duration::from_millis(250);
/// A link that has fallen silent is given up after three of these.
const PING_INTERVAL: Duration = Duration::from_secs(2);
const FLUSH_PATIENCE: Duration = Duration::from_secs(1);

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

    async fn options(&self, first: &ServerAddr) -> anyhow::Result<ConnectOptions> {
        let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let mut options = match (first.username(), first.password()) {
            (Some(user), Some(password)) => {
                ConnectOptions::with_user_and_password(decoded(user), decoded(password))
            }
            (Some(token), None) => ConnectOptions::with_token(decoded(token)),
            (None, _) => ConnectOptions::new(),
        };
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

#[derive(Clone)]
pub struct Broker {
    pub(super) client: Client,
}

impl Broker {
    /// The first attempt must succeed, so that a wrong setting shows. Later ones never end.
    pub async fn connect(nats: &Nats, role: &str) -> anyhow::Result<Broker> {
        let servers = nats.servers()?;
        let options = nats.options(&servers[0]).await?.name(format!("gomoku {role}"));
        let options = options
            .ping_interval(PING_INTERVAL)
            .reconnect_delay_callback(
                |attempt| if attempt > 1 { RECONNECT_DELAY } else { Duration::ZERO },
            )
            .event_callback(async |event| match event {
                Event::Connected => tracing::info!("connected to NATS"),
                Event::Disconnected => tracing::warn!("NATS is out of reach"),
                Event::ServerError(error) => tracing::warn!(%error, "NATS refuses something"),
                _ => {}
            });
        let place = format!("{}:{}", servers[0].host(), servers[0].port());
        let client = options
            .connect(servers)
            .await
            .map_err(|error| anyhow!("cannot connect to NATS at {place}: {error}"))?;
        let most = client.server_info().max_payload;
        ensure!(
            most >= frame::MAX_BYTES,
            "NATS takes messages of {most} bytes; set its max_payload to 1MB or more"
        );
        Ok(Broker { client })
    }

    pub fn is_connected(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    /// Never waits. What cannot go at once is lost, as it may be on the way in any case.
    pub(super) fn post(&self, subject: &Subject, message: &impl Serialize) {
        if self.is_connected() {
            let sending = self.client.publish(subject.clone(), frame::encode(message));
            tokio::task::coop::unconstrained(sending).now_or_never();
        }
    }

    pub(super) async fn flush(&self) {
        tokio::time::timeout(FLUSH_PATIENCE, self.client.flush()).await.ok();
    }
}
