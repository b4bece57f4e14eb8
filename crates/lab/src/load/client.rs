//! One SSH connection, and the terminals and streams on it.

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, bail, ensure};
use russh::{
    Channel, ChannelMsg, ChannelStream,
    client::{self, Config, Handle, Handler, Msg},
    keys::{
        PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate, ssh_key::private::Ed25519Keypair,
    },
};
use serde_json::Value;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, Lines},
    net::{TcpSocket, TcpStream},
    time::timeout,
};

/// An answer that takes longer counts as a dropped connection.
pub const TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub enum Identity {
    /// The same number is the same key.
    Key(u32),
    Guest,
}

/// The server made its host key a moment ago, so there is nothing to check it against.
struct TrustOwnChild;

impl Handler for TrustOwnChild {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

#[derive(Clone)]
pub struct Client(Arc<Handle<TrustOwnChild>>);

impl Client {
    pub async fn connect(address: SocketAddr, identity: Identity) -> anyhow::Result<Client> {
        Client::over(TcpStream::connect(address).await?, identity).await
    }

    /// From another loopback address, which has limits of its own.
    pub async fn connect_from(
        source: Ipv4Addr,
        address: SocketAddr,
        identity: Identity,
    ) -> anyhow::Result<Client> {
        let socket = TcpSocket::new_v4()?;
        socket.bind((source, 0).into())?;
        Client::over(socket.connect(address).await?, identity).await
    }

    async fn over(socket: TcpStream, identity: Identity) -> anyhow::Result<Client> {
        socket.set_nodelay(true)?;
        let config = Arc::new(Config::default());
        let mut connection = client::connect_stream(config, socket, TrustOwnChild).await?;
        let answer = match identity {
            Identity::Guest => connection.authenticate_none("guest").await?,
            Identity::Key(number) => {
                let seed = std::array::from_fn(|at| number.to_le_bytes()[at % 4]);
                let key = Arc::new(PrivateKey::from(Ed25519Keypair::from_seed(&seed)));
                connection
                    .authenticate_publickey("play", PrivateKeyWithHashAlg::new(key, None))
                    .await?
            }
        };
        ensure!(answer.success(), "the login was refused");
        Ok(Client(Arc::new(connection)))
    }

    /// An empty command asks for a shell. The first frame is still to be read.
    pub async fn terminal(
        &self,
        (columns, rows): (u32, u32),
        command: &str,
    ) -> anyhow::Result<Terminal> {
        let channel = self.0.channel_open_session().await?;
        channel.request_pty(true, "xterm-256color", columns, rows, 0, 0, &[]).await?;
        match command {
            "" => channel.request_shell(true).await?,
            _ => channel.exec(true, command).await?,
        }
        Ok(Terminal { _client: self.clone(), channel })
    }

    /// Runs a one-shot command, and returns its stdout.
    pub async fn run(&self, command: &str, stdin: &[u8]) -> anyhow::Result<String> {
        let channel = self.0.channel_open_session().await?;
        channel.exec(true, command).await?;
        channel.data(stdin).await?;
        channel.eof().await?;
        let mut stdout = String::new();
        timeout(TIMEOUT, channel.into_stream().read_to_string(&mut stdout)).await??;
        Ok(stdout)
    }

    pub async fn stream(&self) -> anyhow::Result<Stream> {
        let channel = self.0.channel_open_session().await?;
        channel.exec(true, "api").await?;
        let mut stream =
            Stream { _client: self.clone(), lines: BufReader::new(channel.into_stream()).lines() };
        stream.next().await.context("no hello")?;
        Ok(stream)
    }
}

pub struct Terminal {
    _client: Client,
    channel: Channel<Msg>,
}

impl Terminal {
    pub async fn press(&self, keys: &str) -> anyhow::Result<()> {
        Ok(self.channel.data(keys.as_bytes()).await?)
    }

    /// Safe to cancel.
    pub async fn output(&mut self) -> anyhow::Result<Vec<u8>> {
        loop {
            match self.channel.wait().await {
                Some(ChannelMsg::Data { data }) => return Ok(data.into()),
                None | Some(ChannelMsg::Eof | ChannelMsg::Close) => {
                    bail!("the server closed a terminal")
                }
                _ => {}
            }
        }
    }

    /// Reads until one frame has this text.
    pub async fn wait_for_text(&mut self, text: &str) -> anyhow::Result<()> {
        let read = async {
            while !String::from_utf8_lossy(&self.output().await?).contains(text) {}
            Ok(())
        };
        timeout(TIMEOUT, read).await.with_context(|| format!("a terminal never showed {text:?}"))?
    }

    /// Keeps reading meanwhile, as a terminal does.
    pub async fn read_during<T>(&mut self, work: impl Future<Output = T>) -> anyhow::Result<T> {
        let mut work = std::pin::pin!(work);
        loop {
            tokio::select! {
                biased;
                done = &mut work => return Ok(done),
                output = self.output() => drop(output?),
            }
        }
    }
}

/// A program on the JSON protocol.
pub struct Stream {
    _client: Client,
    lines: Lines<BufReader<ChannelStream<Msg>>>,
}

impl Stream {
    pub async fn send(&mut self, request: &str) -> anyhow::Result<()> {
        Ok(self.lines.get_mut().write_all(format!("{request}\n").as_bytes()).await?)
    }

    pub async fn next(&mut self) -> anyhow::Result<Value> {
        let line = self.lines.next_line().await?.context("the server closed a stream")?;
        let message: Value = serde_json::from_str(&line)?;
        ensure!(message["type"] != "error", "the server refused: {line}");
        Ok(message)
    }

    /// Skips the events before the reply.
    pub async fn ask(&mut self, request: &str) -> anyhow::Result<Value> {
        self.send(request).await?;
        loop {
            let message = timeout(TIMEOUT, self.next()).await.context("no reply")??;
            if message["type"] == "ok" {
                return Ok(message);
            }
        }
    }
}
