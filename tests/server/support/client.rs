use std::{net::SocketAddr, sync::Arc};
use tokio::{io::AsyncWriteExt, net::TcpStream};

use russh::{
    Channel, ChannelMsg,
    client::{self, KeyboardInteractiveAuthResponse},
    keys::{
        PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate, ssh_key::private::Ed25519Keypair,
    },
};

use super::TIMEOUT;

/// The same seed gives the same key in every version, which the stored fixtures rely on.
pub fn key(seed: &str) -> PrivateKey {
    let padded = std::array::from_fn(|at| seed.as_bytes().get(at).copied().unwrap_or(0));
    Ed25519Keypair::from_seed(&padded).into()
}

pub enum Login<'a> {
    Key(&'a str),
    Keyless,
}

pub struct AcceptAnyHost;

impl client::Handler for AcceptAnyHost {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, russh::Error> {
        Ok(true)
    }
}

/// A logged-in connection.
#[derive(Clone)]
pub struct Client(pub Arc<client::Handle<AcceptAnyHost>>);

#[derive(Debug, Default)]
pub struct Output {
    pub stdout: String,
    pub stderr: String,
    pub status: Option<u32>,
}

impl Client {
    pub async fn connect(address: SocketAddr, user: &str, login: Login<'_>) -> Client {
        Client::over(TcpStream::connect(address).await.unwrap(), user, login).await
    }

    /// As a load balancer would forward a connection from `source`.
    pub async fn via_proxy(
        address: SocketAddr,
        source: &str,
        user: &str,
        login: Login<'_>,
    ) -> Client {
        let mut socket = TcpStream::connect(address).await.unwrap();
        let (family, own) = if source.contains(':') { (6, "::1") } else { (4, "127.0.0.1") };
        socket
            .write_all(format!("PROXY TCP{family} {source} {own} 5000 22\r\n").as_bytes())
            .await
            .unwrap();
        Client::over(socket, user, login).await
    }

    async fn over(socket: TcpStream, user: &str, login: Login<'_>) -> Client {
        socket.set_nodelay(true).unwrap();
        // A small window, so that a client that stops reading soon blocks the server's writes.
        let mut config = client::Config::default();
        (config.window_size, config.maximum_packet_size) = (8192, 4096);
        let mut handle =
            client::connect_stream(Arc::new(config), socket, AcceptAnyHost).await.unwrap();
        let accepted = match login {
            Login::Key(seed) => {
                let key = PrivateKeyWithHashAlg::new(Arc::new(key(seed)), None);
                handle.authenticate_publickey(user, key).await.unwrap().success()
            }
            Login::Keyless => {
                let answer =
                    handle.authenticate_keyboard_interactive_start(user, None).await.unwrap();
                matches!(answer, KeyboardInteractiveAuthResponse::Success)
            }
        };
        assert!(accepted, "{user} was not let in");
        Client(Arc::new(handle))
    }

    pub async fn channel(&self) -> Channel<client::Msg> {
        self.0.channel_open_session().await.unwrap()
    }

    /// Without a terminal; an empty command asks for a shell.
    pub async fn run(&self, command: &str) -> Output {
        self.run_with(command, None).await
    }

    pub async fn run_with(&self, command: &str, stdin: Option<&[u8]>) -> Output {
        let mut channel = self.channel().await;
        match command {
            "" => channel.request_shell(true).await.unwrap(),
            _ => channel.exec(true, command).await.unwrap(),
        }
        if let Some(bytes) = stdin {
            channel.data(bytes).await.ok();
            channel.eof().await.ok();
        }
        let (mut stdout, mut stderr, mut status) = (Vec::new(), Vec::new(), None);
        while let Some(message) = tokio::time::timeout(TIMEOUT, channel.wait()).await.unwrap() {
            match message {
                ChannelMsg::Data { data } => stdout.extend(data),
                ChannelMsg::ExtendedData { data, .. } => stderr.extend(data),
                ChannelMsg::ExitStatus { exit_status } => status = Some(exit_status),
                _ => {}
            }
        }
        Output {
            stdout: String::from_utf8(stdout).unwrap(),
            stderr: String::from_utf8(stderr).unwrap(),
            status,
        }
    }
}
