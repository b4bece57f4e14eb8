//! The accept loop, and closing every connection at shutdown.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use socket2::{Domain, Socket, Type};
use tokio::{net::TcpListener, time::timeout};
use tokio_util::task::AbortOnDropHandle;

use super::{
    connection,
    state::{ListenerConfig, ListenerState},
};
use crate::{bus::Connector, metrics::METRICS, platform};

const BACKLOG: i32 = 4096;
const ACCEPT_BACKOFF: Duration = Duration::from_millis(100);
/// How many pending connections are dropped when file descriptors run out.
const EVICTION_COUNT: usize = 32;
/// At shutdown: how long sessions have to end, and then how long clients have to disconnect.
const SESSION_END_TIMEOUT: Duration = Duration::from_secs(3);
const DISCONNECT_TIMEOUT: Duration = Duration::from_secs(1);

/// The unspecified IPv6 address means every interface, and falls back to IPv4 alone.
pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let open = |address: SocketAddr| {
        let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
        if address.is_ipv6() {
            socket.set_only_v6(false)?;
        }
        socket.set_reuse_address(platform::REUSE_ADDRESS)?;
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

/// A running SSH server. Dropping it stops accepting.
pub struct Listener {
    pub address: SocketAddr,
    state: Arc<ListenerState>,
    accept_task: AbortOnDropHandle<()>,
}

impl Listener {
    pub fn start(
        socket: TcpListener,
        config: ListenerConfig,
        connector: Connector,
    ) -> io::Result<Listener> {
        let (address, state) = (socket.local_addr()?, ListenerState::new(config, connector));
        let accept_task = AbortOnDropHandle::new(tokio::spawn(accept(state.clone(), socket)));
        Ok(Listener { address, state, accept_task })
    }

    pub fn stop_accepting(&self) {
        self.accept_task.abort();
    }

    /// Gives sessions time to restore their terminals, and then drops whatever is left.
    pub async fn close_connections(self) {
        let ListenerState { sessions, connections, disconnect_all, .. } = &*self.state;
        sessions.close();
        connections.close();
        timeout(SESSION_END_TIMEOUT, sessions.wait()).await.ok();
        timeout(DISCONNECT_TIMEOUT, connections.wait()).await.ok();
        disconnect_all.cancel();
        connections.wait().await;
    }
}

async fn accept(state: Arc<ListenerState>, listener: TcpListener) {
    loop {
        match listener.accept().await {
            Ok((socket, peer)) => {
                _ = state.connections.spawn(connection::serve(state.clone(), socket, peer))
            }
            Err(error) => {
                METRICS.accept_errors.inc();
                if state.warnings.allows() {
                    tracing::warn!(%error, "cannot accept a connection");
                }
                if platform::is_out_of_descriptors(&error) {
                    state.admission.pending.drop_oldest(EVICTION_COUNT);
                }
                tokio::time::sleep(ACCEPT_BACKOFF).await;
            }
        }
    }
}
