use std::{
    net::{Ipv6Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use anyhow::Context;
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

use crate::{
    archive::Archive,
    lobby::{self, Policy},
    ssh::{self, Door},
    store::{Store, Writer},
};

/// How long goodbyes may take, and then how long clients have to hang up by themselves.
const GOODBYE_TIME: Duration = Duration::from_secs(3);
const HANG_UP_TIME: Duration = Duration::from_secs(1);

/// How to serve. Start from the default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// Port 0 picks a free one.
    pub listen: SocketAddr,
    /// `HOST` or `HOST:PORT`, as shown in invitations. Without a port, the one listened on.
    pub public_address: Option<String>,
    /// The folder that holds `keys/` and `data/`.
    pub dir: PathBuf,
    /// The most screens and streams at once.
    pub max_connections: usize,
    /// The same for one address; 0 for no limit.
    pub max_per_address: usize,
    /// How long a player whose link drops has before the opponent may claim the game. A guest,
    /// and everyone after a restart, has three times as long.
    pub grace: Duration,
    /// A host who has pressed no key for this long is asked before a game starts.
    pub host_idle: Duration,
    /// A silent link is probed at this interval, and dropped after three probes go unanswered.
    pub keepalive: Duration,
}

impl Default for Config {
    fn default() -> Config {
        let policy = Policy::default();
        Config {
            listen: (Ipv6Addr::UNSPECIFIED, 2222).into(),
            public_address: None,
            dir: ".".into(),
            max_connections: 4000,
            max_per_address: 100,
            grace: policy.grace,
            host_idle: policy.host_idle,
            keepalive: Duration::from_secs(15),
        }
    }
}

/// A running server.
pub struct Server {
    address: SocketAddr,
    lobby: lobby::Running,
    archive: Archive,
    door: Arc<Door>,
    listener: AbortOnDropHandle<()>,
}

/// What follows `ssh` on a command line.
fn destination(public: Option<&str>, listening: SocketAddr) -> anyhow::Result<String> {
    let own = if listening.ip().is_unspecified() {
        "localhost".to_owned()
    } else {
        listening.ip().to_string()
    };
    let (host, port) = match public.map(|public| (public, public.rsplit_once(':'))) {
        None => (own.as_str(), listening.port()),
        Some((public, Some((host, port))))
            if public.trim_matches(['[', ']']).parse::<Ipv6Addr>().is_err() =>
        {
            (
                host,
                port.parse()
                    .with_context(|| format!("{port:?} in the public address is not a port"))?,
            )
        }
        Some((host, _)) => (host, listening.port()),
    };
    let host = host.trim_matches(['[', ']']);
    let plain = !host.is_empty()
        && host.chars().all(|character| character.is_alphanumeric() || ".-_:".contains(character));
    anyhow::ensure!(plain, "{host:?} in the public address is not a host name");
    Ok(if port == 22 { format!("play@{host}") } else { format!("-p {port} play@{host}") })
}

impl Server {
    /// Returns once connections are being accepted.
    pub async fn start(config: Config) -> anyhow::Result<Server> {
        // First, so that a second server on the folder is told that, and not that the port is busy.
        let (store, saved) = Store::open(&config.dir)?;
        let listener = ssh::bind(config.listen)
            .with_context(|| format!("cannot listen on {}", config.listen))?;
        let address = listener.local_addr()?;
        let destination = destination(config.public_address.as_deref(), address)?;
        let key = ssh::host_key(&config.dir.join("keys"))?;

        let policy = Policy {
            grace: config.grace,
            host_idle: config.host_idle,
            exhibition: true,
            ..Policy::default()
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let archive = Archive::start(store.reader()?);
        let storage = lobby::Storage {
            saved,
            writer: Writer::start(store)?,
            archive: archive.inquiries.clone(),
        };
        let lobby = lobby::Running::start(policy, cores, Some(storage));
        let limits = ssh::Limits {
            max_connections: config.max_connections,
            max_per_address: config.max_per_address,
        };
        let door = Door::new(key, limits, config.keepalive, lobby.inlet().clone(), destination);
        let listener = AbortOnDropHandle::new(tokio::spawn(door.clone().listen(listener)));
        Ok(Server { address, lobby, archive, door, listener })
    }

    /// Where it listens, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub(crate) fn join_command(&self) -> String {
        format!("ssh {}", self.door.destination)
    }

    /// Returns only if the server can no longer work; [`Server::shutdown`] then gives the cause.
    pub async fn failed(&self) {
        self.lobby.ended().await;
    }

    /// Says goodbye to everyone, restores their terminals and closes the connections.
    pub async fn shutdown(self) -> anyhow::Result<()> {
        drop(self.listener);
        // The writer closes last, which folds its log into the database file.
        self.archive.stop().await;
        let result = self.lobby.stop().await;
        let Door { sessions, connections, hang_up, .. } = &*self.door;
        sessions.close();
        connections.close();
        timeout(GOODBYE_TIME, sessions.wait()).await.ok();
        timeout(HANG_UP_TIME, connections.wait()).await.ok();
        hang_up.cancel();
        connections.wait().await;
        result
    }
}
