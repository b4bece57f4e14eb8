use std::{
    net::SocketAddr,
    sync::{Arc, Mutex},
};

use tokio::{
    io::{self, AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream},
};
use tokio_util::task::AbortOnDropHandle;

type Filter = Box<dyn FnMut(&mut [u8]) -> usize + Send>;

/// A relay for NATS's protocol that can look at, drop and repeat the messages each way.
pub struct NatsProxy {
    pub url: String,
    filter: Arc<Mutex<Filter>>,
    _relay: AbortOnDropHandle<()>,
}

async fn forward(
    from: impl AsyncRead + Unpin,
    mut to: impl AsyncWrite + Unpin,
    filter: &Mutex<Filter>,
) -> io::Result<()> {
    let (mut from, mut line) = (BufReader::new(from), String::new());
    while from.read_line(&mut line).await? > 0 {
        let (mut bytes, mut copies) = (line.clone().into_bytes(), 1);
        if ["PUB ", "HPUB ", "MSG ", "HMSG "].iter().any(|verb| line.starts_with(verb)) {
            let length: u64 = line.split_whitespace().last().unwrap().parse().unwrap();
            (&mut from).take(length + 2).read_to_end(&mut bytes).await?;
            copies = filter.lock().unwrap()(&mut bytes);
        }
        to.write_all(&bytes.repeat(copies)).await?;
        line.clear();
    }
    Ok(())
}

impl NatsProxy {
    pub async fn to(nats: SocketAddr) -> NatsProxy {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("nats://{}", listener.local_addr().unwrap());
        let filter: Arc<Mutex<Filter>> = Arc::new(Mutex::new(Box::new(|_| 1)));
        let shared = filter.clone();
        let relay = tokio::spawn(async move {
            loop {
                let (mut client, filter) = (listener.accept().await.unwrap().0, shared.clone());
                tokio::spawn(async move {
                    let mut server = TcpStream::connect(nats).await?;
                    client.set_nodelay(true).and(server.set_nodelay(true))?;
                    let ((client_in, client_out), (server_in, server_out)) =
                        (client.split(), server.split());
                    tokio::select! {
                        ended = forward(client_in, server_out, &filter) => ended,
                        ended = forward(server_in, client_out, &filter) => ended,
                    }
                });
            }
        });
        NatsProxy { url, filter, _relay: AbortOnDropHandle::new(relay) }
    }

    /// Makes the next message from the client that has this text invalid.
    pub fn corrupt_once(&self, text: &'static str) {
        let mut done = false;
        self.filter(move |message| {
            let at = message.windows(text.len()).position(|part| part == text.as_bytes());
            if let Some(at) = at.filter(|_| !done && message.starts_with(b"PUB")) {
                (message[at], done) = (0xff, true);
            }
            1
        });
    }

    /// The filter says how many copies of a message go on.
    pub fn filter(&self, filter: impl FnMut(&mut [u8]) -> usize + Send + 'static) {
        *self.filter.lock().unwrap() = Box::new(filter);
    }
}

pub fn contains_text(message: &[u8], text: &str) -> bool {
    message.windows(text.len()).any(|part| part == text.as_bytes())
}
