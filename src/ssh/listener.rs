use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use russh::{MethodKind, MethodSet, SshId, keys::PrivateKey};
use socket2::{Domain, Socket, Type};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    admission::{Admission, Limits},
    handler::Handler,
    valve::{Valve, Valved},
};
use crate::protocol::Inlet;

const BACKLOG: i32 = 4096;
const ACCEPT_BACKOFF: Duration = Duration::from_millis(100);
/// To log in and start a session. It allows for reading the host key prompt and typing a passphrase.
const SESSION_DEADLINE: Duration = Duration::from_secs(120);
const KEEPALIVES_MISSED: usize = 3;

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

/// What every connection shares.
pub struct Door {
    config: Arc<russh::server::Config>,
    pub(super) admission: Admission,
    pub(super) inlet: Inlet,
    /// What follows `ssh` to get here.
    pub destination: Arc<str>,
    /// The tasks that have a terminal to restore.
    pub sessions: TaskTracker,
    pub connections: TaskTracker,
    /// Drops every connection.
    pub hang_up: CancellationToken,
}

impl Door {
    pub fn new(
        key: PrivateKey,
        limits: Limits,
        keepalive: Duration,
        inlet: Inlet,
        destination: String,
    ) -> Arc<Door> {
        let config = russh::server::Config {
            server_id: SshId::Standard(
                concat!("SSH-2.0-gomoku_", env!("CARGO_PKG_VERSION")).into(),
            ),
            methods: MethodSet::from(
                &[MethodKind::PublicKey, MethodKind::KeyboardInteractive, MethodKind::Password][..],
            ),
            keys: vec![key],
            // There is no secret to guess, so a delay would only slow honest logins.
            auth_rejection_time: Duration::ZERO,
            auth_rejection_time_initial: Some(Duration::ZERO),
            keepalive_interval: Some(keepalive),
            keepalive_max: KEEPALIVES_MISSED,
            // Answered keepalives count as activity. This ends a peer that blocks our writes.
            inactivity_timeout: Some(keepalive * (KEEPALIVES_MISSED as u32 + 3)),
            window_size: 64 * 1024,
            channel_buffer_size: 8,
            ..Default::default()
        };
        Arc::new(Door {
            config: Arc::new(config),
            admission: Admission::new(limits),
            inlet,
            destination: destination.into(),
            sessions: TaskTracker::new(),
            connections: TaskTracker::new(),
            hang_up: CancellationToken::new(),
        })
    }

    /// Accepts until it is dropped.
    pub async fn listen(self: Arc<Door>, listener: TcpListener) {
        loop {
            match listener.accept().await {
                Ok((socket, peer)) => _ = self.connections.spawn(self.clone().serve(socket, peer)),
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(ACCEPT_BACKOFF).await;
                }
            }
        }
    }

    async fn serve(self: Arc<Door>, socket: TcpStream, peer: SocketAddr) {
        socket.set_nodelay(true).ok();
        let (sessions, running) = watch::channel(0);
        let valve = Arc::new(Valve::default());
        let handler = Handler::new(self.clone(), peer.ip(), sessions, valve.clone());
        let socket = Valved { socket, valve };
        let conversation = async {
            // Boxed, so that the handshake's state is not kept for the life of the connection.
            let (_, session) =
                Box::pin(russh::server::start_stream(self.config.clone(), socket, handler)).await?;
            session.await
        };
        tokio::select! {
            result = conversation => tracing::debug!(%peer, ?result, "connection ended"),
            () = self.outstayed(peer, running) => tracing::debug!(%peer, "connection had no session"),
            () = self.hang_up.cancelled() => {}
        }
    }

    /// Returns when a connection has gone too long without a session, or must make way for a newer one.
    async fn outstayed(&self, peer: SocketAddr, mut sessions: watch::Receiver<usize>) {
        loop {
            let stranger = self.admission.greet(peer.ip());
            tokio::select! {
                Ok(()) = sessions.changed() => drop(stranger),
                () = stranger.displaced.cancelled() => return,
                () = tokio::time::sleep(SESSION_DEADLINE) => return,
            }
            sessions.wait_for(|&running| running == 0).await.ok();
        }
    }
}
