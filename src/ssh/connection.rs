//! One TCP connection, from the PROXY header until it closes or times out.

use std::{
    io,
    net::SocketAddr,
    sync::{Arc, OnceLock},
    time::Duration,
};

use futures_util::{StreamExt, stream::FuturesUnordered};
use russh::{keys::ssh_encoding, server::Handle};
use tokio::{net::TcpStream, sync::watch};
use tokio_util::{io::InspectReader, task::AbortOnDropHandle};

use super::{handler::Handler, keepalive, paramiko::StalledLogin, proxy, state::ListenerState};
use crate::{bus::RoundTrip, protocol::Address};

const PROXY_TIMEOUT: Duration = Duration::from_secs(5);

async fn real_peer(
    listener: &ListenerState,
    socket: &mut TcpStream,
    peer: SocketAddr,
) -> io::Result<SocketAddr> {
    if !listener.trusted_proxies.iter().any(|network| network.contains(&peer.ip().to_canonical())) {
        return Ok(peer);
    }
    Ok(tokio::time::timeout(PROXY_TIMEOUT, proxy::read_header(socket)).await??.unwrap_or(peer))
}

pub async fn serve(listener: Arc<ListenerState>, mut socket: TcpStream, peer: SocketAddr) {
    let peer = match real_peer(&listener, &mut socket, peer).await {
        Ok(peer) => SocketAddr::new(peer.ip().to_canonical(), peer.port()),
        Err(error) => {
            // A health check may connect and send nothing.
            if !matches!(
                error.kind(),
                io::ErrorKind::UnexpectedEof | io::ErrorKind::ConnectionReset
            ) && listener.warnings.allows()
            {
                tracing::warn!(%peer, %error, "dropped a connection from a trusted proxy");
            }
            return;
        }
    };
    socket.set_nodelay(true).ok();
    let (sessions, running) = watch::channel(0);
    let login = listener.refuses_keys().then(Arc::<StalledLogin>::default);
    let round_trip = RoundTrip::default();
    let handler =
        Handler::new(listener.clone(), peer.ip(), sessions, login.clone(), round_trip.clone());
    let inspector = login.clone();
    let socket =
        InspectReader::new(socket, move |bytes| inspector.iter().for_each(|it| it.inspect(bytes)));
    let client = OnceLock::new();
    let connection = async {
        // Boxed, so that the handshake's state is not kept for the life of the connection.
        let (handle, session) =
            Box::pin(russh::server::start_stream(listener.config.clone(), socket, handler)).await?;
        let _watchdog = login.map(|login| {
            let client = handle.clone();
            AbortOnDropHandle::new(tokio::spawn(async move { login.end_if_stalled(client).await }))
        });
        client.set(handle).ok();
        session.await
    };
    // In a set, so that it is polled when it is woken and not with every packet.
    let mut expiry = FuturesUnordered::from_iter([listener
        .disconnect_all
        .run_until_cancelled(until_expired(&listener, peer, running, &client, &round_trip))]);
    tokio::select! {
        result = connection => match result {
            Err(russh::Error::SshEncoding(ssh_encoding::Error::CharacterEncoding)) if listener.warnings.allows() => {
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
    listener: &ListenerState,
    peer: SocketAddr,
    mut sessions: watch::Receiver<usize>,
    client: &OnceLock<Handle>,
    round_trip: &RoundTrip,
) {
    loop {
        let pending = listener.admission.add_pending(Address::from(peer.ip()));
        tokio::select! {
            Ok(()) = sessions.changed() => drop(pending),
            () = pending.evicted.cancelled() => return,
            () = tokio::time::sleep(listener.login_deadline) => return,
        }
        let Some(client) = client.get() else { return };
        tokio::select! {
            _ = sessions.wait_for(|&running| running == 0) => {}
            () = keepalive::until_unresponsive(client, listener.keepalive, round_trip) => return,
        }
    }
}
