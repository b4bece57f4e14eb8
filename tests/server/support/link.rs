use std::net::SocketAddr;

use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
};
use tokio_util::task::AbortOnDropHandle;

/// A relay for one connection that can fall silent, as a bad network does. Dropping it cuts the line.
pub struct Link {
    pub address: SocketAddr,
    flowing: watch::Sender<bool>,
    _relay: AbortOnDropHandle<()>,
}

impl Link {
    pub async fn to(server: SocketAddr) -> Link {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let (flowing, mut state) = watch::channel(true);
        let relay = tokio::spawn(async move {
            let (mut near, mut far) =
                (listener.accept().await.unwrap().0, TcpStream::connect(server).await.unwrap());
            near.set_nodelay(true).unwrap();
            far.set_nodelay(true).unwrap();
            let mut copy = std::pin::pin!(tokio::io::copy_bidirectional(&mut near, &mut far));
            loop {
                let flowing = *state.borrow_and_update();
                tokio::select! {
                    biased;
                    _ = state.changed() => {}
                    _ = &mut copy, if flowing => return,
                }
            }
        });
        Link { address, flowing, _relay: AbortOnDropHandle::new(relay) }
    }

    pub fn set_flowing(&self, flowing: bool) {
        self.flowing.send_replace(flowing);
    }
}
