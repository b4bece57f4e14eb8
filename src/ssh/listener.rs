use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    sync::{Arc, Mutex, OnceLock, PoisonError},
    time::Duration,
};

use futures_util::{StreamExt, stream::FuturesUnordered};
use ipnet::IpNet;
use russh::{
    keys::{PrivateKey, ssh_encoding},
    server::Handle,
};
use rustix::io::Errno;
use socket2::{Domain, Socket, Type};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
};
use tokio_util::{
    io::InspectReader,
    sync::CancellationToken,
    task::{AbortOnDropHandle, TaskTracker},
};

use super::{
    admission::{Admission, Limits},
    handler::Handler,
    keepalive,
    paramiko::StalledLogin,
    proxy, transport,
};
use crate::{
    bus::Connector,
    key_lists::KeyFiles,
    metrics::METRICS,
    protocol::{Address, KeyId},
    rate_limit::{Rate, SharedRateLimiter},
};

const BACKLOG: i32 = 4096;
const ACCEPT_BACKOFF: Duration = Duration::from_millis(100);
const PROXY_TIMEOUT: Duration = Duration::from_secs(5);
/// How many pending connections are dropped when file descriptors run out.
const EVICTION_COUNT: usize = 32;
/// For warnings that any client can cause.
const WARNING_RATE: Rate = Rate { burst: 5, interval: Duration::from_secs(10) };

/// The unspecified IPv6 address means every interface, and falls back to IPv4 alone.
pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let open = |address: SocketAddr| {
        let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
        if address.is_ipv6() {
            socket.set_only_v6(false)?;
        }
        socket.set_reuse_address(true)?;
        socket.set_nonblocking(true)?;
        socket.bind(&address.into())?;
        socket.listen(BACKLOG)?;
        TcpListener::from_std(socket.into())
    };
    match open(address) {
        Err(error)
            if address.is_ipv6()
                && address.ip().is_unspecified()
                && error.kind() != io::ErrorKind::AddrInUse =>
        {
            open((Ipv4Addr::UNSPECIFIED, address.port()).into())
        }
        result => result,
    }
}

pub struct ListenerConfig {
    pub key: PrivateKey,
    pub limits: Limits,
    /// What follows `ssh` to get here.
    pub destination: String,
    pub trusted_proxies: Vec<IpNet>,
    /// Set if only listed keys get in.
    pub key_files: Option<KeyFiles>,
}

/// What every connection shares.
pub struct ListenerState {
    config: Arc<russh::server::Config>,
    pub(super) admission: Admission,
    pub(super) connector: Connector,
    login_deadline: Duration,
    keepalive: Duration,
    trusted_proxies: Vec<IpNet>,
    key_files: Option<Mutex<KeyFiles>>,
    warnings: SharedRateLimiter,
    /// What follows `ssh` to get here.
    pub destination: Arc<str>,
    /// The tasks that have a terminal to restore.
    pub sessions: TaskTracker,
    pub connections: TaskTracker,
    /// Drops every connection.
    pub disconnect_all: CancellationToken,
}

impl ListenerState {
    pub fn new(
        ListenerConfig { key, limits, destination, trusted_proxies, key_files }: ListenerConfig,
        connector: Connector,
    ) -> Arc<ListenerState> {
        Arc::new(ListenerState {
            config: Arc::new(transport::config(key)),
            admission: Admission::new(limits),
            connector,
            destination: destination.into(),
            login_deadline: limits.login_deadline,
            keepalive: limits.keepalive,
            trusted_proxies,
            key_files: key_files.map(Mutex::new),
            warnings: SharedRateLimiter::new(WARNING_RATE),
            sessions: TaskTracker::new(),
            connections: TaskTracker::new(),
            disconnect_all: CancellationToken::new(),
        })
    }

    /// The lobby decides. Refusing a key here only makes a client with several try its next.
    pub(super) fn accepts_key(&self, key: Option<KeyId>) -> bool {
        self.key_files.as_ref().is_none_or(|key_files| {
            let mut key_files = key_files.lock().unwrap_or_else(PoisonError::into_inner);
            key_files.refresh();
            let listed = key_files.lists.has(key);
            if !listed && self.warnings.allows() {
                tracing::info!(
                    key = key.map(tracing::field::display),
                    "a key that is not listed was offered"
                );
            }
            listed
        })
    }

    /// Accepts until it is dropped.
    pub async fn listen(self: Arc<ListenerState>, listener: TcpListener) {
        loop {
            match listener.accept().await {
                Ok((socket, peer)) => _ = self.connections.spawn(self.clone().serve(socket, peer)),
                Err(error) => {
                    METRICS.accept_errors.inc();
                    if self.warnings.allows() {
                        tracing::warn!(%error, "cannot accept a connection");
                    }
                    if matches!(Errno::from_io_error(&error), Some(Errno::MFILE | Errno::NFILE)) {
                        self.admission.pending.drop_oldest(EVICTION_COUNT);
                    }
                    tokio::time::sleep(ACCEPT_BACKOFF).await;
                }
            }
        }
    }

    async fn real_peer(&self, socket: &mut TcpStream, peer: SocketAddr) -> io::Result<SocketAddr> {
        if !self.trusted_proxies.iter().any(|network| network.contains(&peer.ip().to_canonical())) {
            return Ok(peer);
        }
        Ok(tokio::time::timeout(PROXY_TIMEOUT, proxy::read_header(socket)).await??.unwrap_or(peer))
    }

    async fn serve(self: Arc<ListenerState>, mut socket: TcpStream, peer: SocketAddr) {
        let peer = match self.real_peer(&mut socket, peer).await {
            Ok(peer) => SocketAddr::new(peer.ip().to_canonical(), peer.port()),
            Err(error) => {
                // A health check may connect and send nothing.
                if !matches!(
                    error.kind(),
                    io::ErrorKind::UnexpectedEof | io::ErrorKind::ConnectionReset
                ) && self.warnings.allows()
                {
                    tracing::warn!(%peer, %error, "dropped a connection from a trusted proxy");
                }
                return;
            }
        };
        socket.set_nodelay(true).ok();
        let (sessions, running) = watch::channel(0);
        let login = self.key_files.as_ref().map(|_| Arc::<StalledLogin>::default());
        let handler = Handler::new(self.clone(), peer.ip(), sessions, login.clone());
        let inspector = login.clone();
        let socket = InspectReader::new(socket, move |bytes| {
            inspector.iter().for_each(|it| it.inspect(bytes))
        });
        let client = OnceLock::new();
        let connection = async {
            // Boxed, so that the handshake's state is not kept for the life of the connection.
            let (handle, session) =
                Box::pin(russh::server::start_stream(self.config.clone(), socket, handler)).await?;
            let _watchdog = login.map(|login| {
                let client = handle.clone();
                AbortOnDropHandle::new(tokio::spawn(
                    async move { login.end_if_stalled(client).await },
                ))
            });
            client.set(handle).ok();
            session.await
        };
        // In a set, so that it is polled when it is woken and not with every packet.
        let mut expiry = FuturesUnordered::from_iter([self
            .disconnect_all
            .run_until_cancelled(self.until_expired(peer, running, &client))]);
        tokio::select! {
            result = connection => match result {
                Err(russh::Error::SshEncoding(ssh_encoding::Error::CharacterEncoding)) if self.warnings.allows() => {
                    tracing::info!(%peer, "a client's user name or environment is not UTF-8, which ends its connection");
                }
                _ => tracing::debug!(%peer, ?result, "connection ended"),
            },
            _ = expiry.next() => tracing::debug!(%peer, "connection was idle or silent"),
        }
    }

    /// Returns when a connection has gone too long without a session, is evicted for a newer one,
    /// or stops answering keepalives.
    async fn until_expired(
        &self,
        peer: SocketAddr,
        mut sessions: watch::Receiver<usize>,
        client: &OnceLock<Handle>,
    ) {
        loop {
            let pending = self.admission.add_pending(Address::from(peer.ip()));
            tokio::select! {
                Ok(()) = sessions.changed() => drop(pending),
                () = pending.evicted.cancelled() => return,
                () = tokio::time::sleep(self.login_deadline) => return,
            }
            let Some(client) = client.get() else { return };
            tokio::select! {
                _ = sessions.wait_for(|&running| running == 0) => {}
                () = keepalive::until_unresponsive(client, self.keepalive) => return,
            }
        }
    }
}
