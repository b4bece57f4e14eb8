//! One SSH connection with a terminal.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use anyhow::{Context, ensure};
use russh::{
    ChannelMsg, ChannelReadHalf, ChannelWriteHalf,
    client::{self, Config, Handle, Handler, Msg},
    keys::{Algorithm, PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate},
};
use tokio::time::timeout;

use super::traffic::Traffic;

pub const COLUMNS: u32 = 80;
pub const ROWS: u32 = 24;
const LOGIN_TIMEOUT: Duration = Duration::from_secs(30);

pub struct Client {
    _connection: Handle<TrustOwnChild>,
    keyboard: ChannelWriteHalf<Msg>,
}

impl Client {
    /// Logs in with a new key and returns at the first frame. All output goes to `traffic`.
    pub async fn log_in(address: SocketAddr, traffic: Arc<Traffic>) -> anyhow::Result<Client> {
        timeout(LOGIN_TIMEOUT, Client::open(address, traffic)).await.context("a login timed out")?
    }

    async fn open(address: SocketAddr, traffic: Arc<Traffic>) -> anyhow::Result<Client> {
        let connection = connect(address).await?;
        let (mut screen, keyboard) = connection.channel_open_session().await?.split();
        keyboard.request_pty(true, "xterm-256color", COLUMNS, ROWS, 0, 0, &[]).await?;
        keyboard.request_shell(true).await?;
        traffic.record_bytes(next_output(&mut screen).await.context("closed before a frame")?);
        tokio::spawn(async move {
            while let Some(count) = next_output(&mut screen).await {
                traffic.record_bytes(count);
            }
            traffic.record_close();
        });
        Ok(Client { _connection: connection, keyboard })
    }

    pub async fn press(&self, key: &str) -> anyhow::Result<()> {
        Ok(self.keyboard.data(key.as_bytes()).await?)
    }
}

/// The length of the next output; `None` once the channel has ended.
async fn next_output(screen: &mut ChannelReadHalf) -> Option<usize> {
    loop {
        match screen.wait().await? {
            ChannelMsg::Data { data } => return Some(data.len()),
            ChannelMsg::Eof | ChannelMsg::Close => return None,
            _ => {}
        }
    }
}

/// The server made its host key a moment ago, so there is nothing to check it against.
pub struct TrustOwnChild;

impl Handler for TrustOwnChild {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

/// Logs in with a new key.
pub async fn connect(address: SocketAddr) -> anyhow::Result<Handle<TrustOwnChild>> {
    let config = Arc::new(Config { nodelay: true, ..Config::default() });
    let key = Arc::new(PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519)?);
    let mut connection = client::connect(config, address, TrustOwnChild).await?;
    let key = PrivateKeyWithHashAlg::new(key, None);
    ensure!(connection.authenticate_publickey("play", key).await?.success(), "key refused");

    Ok(connection)
}
