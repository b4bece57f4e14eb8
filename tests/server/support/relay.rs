use std::net::SocketAddr;

use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
};
use tokio_util::task::AbortOnDropHandle;

/// A relay for one connection that can stop forwarding, as a bad network does. Dropping it disconnects.
pub struct TcpRelay {
    pub address: SocketAddr,
    forwarding: watch::Sender<bool>,
    _relay: AbortOnDropHandle<()>,
}

impl TcpRelay {
    pub async fn to(server: SocketAddr) -> TcpRelay {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let (forwarding, mut state) = watch::channel(true);
        let relay = tokio::spawn(async move {
            let (mut client, mut upstream) =
                (listener.accept().await.unwrap().0, TcpStream::connect(server).await.unwrap());
            client.set_nodelay(true).unwrap();
            upstream.set_nodelay(true).unwrap();
            let mut copy =
                std::pin::pin!(tokio::io::copy_bidirectional(&mut client, &mut upstream));
            loop {
                let forwarding = *state.borrow_and_update();
                tokio::select! {
                    biased;
                    _ = state.changed() => {}
                    _ = &mut copy, if forwarding => return,
                }
            }
        });
        TcpRelay { address, forwarding, _relay: AbortOnDropHandle::new(relay) }
    }

    pub fn set_forwarding(&self, forwarding: bool) {
        self.forwarding.send_replace(forwarding);
    }
}
