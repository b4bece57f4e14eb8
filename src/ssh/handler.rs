//! Answers the requests of one SSH connection. It never writes data: each channel's task does.

use std::{collections::HashMap, net::IpAddr, sync::Arc};

use russh::{
    Channel, ChannelId, Pty, Sig,
    keys::{Certificate, ssh_key::public::KeyData},
    server::{Auth, ChannelOpenHandle, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey},
};
use tokio::{sync::watch, task::JoinHandle};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{
    channel, context::ChannelContext, paramiko::StalledLogin, state::ListenerState,
    transport::methods,
};
use crate::{
    bus::RoundTrip,
    key_lists::fingerprint,
    protocol::{Code, Name, Visitor},
};

const MAX_CHANNELS: usize = 10;
/// russh queues a copy of each request until the channel is read, so their sizes are added up.
const MAX_REQUEST_BYTES: usize = 32 << 10;
/// The one user name that gets in with `none`, for keyless clients in batch mode.
const KEYLESS_USER: &str = "guest";

type SshResult<T = ()> = Result<T, russh::Error>;

fn try_another() -> Auth {
    Auth::Reject { proceed_with_methods: Some(methods()), partial_success: false }
}

pub struct Handler {
    listener: Arc<ListenerState>,
    address: IpAddr,
    visitor: Option<Visitor>,
    code: Option<Code>,
    channels: HashMap<ChannelId, OpenChannel>,
    sessions: watch::Sender<usize>,
    request_bytes: usize,
    /// Set only if keys can be refused.
    login: Option<Arc<StalledLogin>>,
    /// A key has been offered that would have been let in.
    key_offered: bool,
    round_trip: RoundTrip,
}

struct OpenChannel {
    task: JoinHandle<()>,
    /// It has been given something to run.
    started: bool,
    /// Dropping it tells the task that the client has gone.
    open: Option<DropGuard>,
}

impl Handler {
    pub fn new(
        listener: Arc<ListenerState>,
        address: IpAddr,
        sessions: watch::Sender<usize>,
        login: Option<Arc<StalledLogin>>,
        round_trip: RoundTrip,
    ) -> Handler {
        Handler {
            listener,
            address,
            visitor: None,
            code: None,
            channels: HashMap::new(),
            sessions,
            request_bytes: 0,
            login,
            key_offered: false,
            round_trip,
        }
    }

    fn record_attempt(&self, refused: bool) {
        self.login.iter().for_each(|login| _ = login.refused.send_replace(refused));
    }

    fn accept_login(&mut self, user: &str, key: Option<&KeyData>) -> SshResult<Auth> {
        self.record_attempt(false);
        let key = key.and_then(fingerprint);
        let secret = Code::resembles_a_secret(user);
        self.code = Code::parse(user).filter(|_| secret);
        self.visitor = Some(Visitor {
            key,
            wanted_name: Name::new(user).ok().filter(|_| !secret),
            key_failed: self.key_offered && key.is_none(),
            address: Some(self.address.into()),
            ..Visitor::default()
        });
        Ok(Auth::Accept)
    }

    /// A channel runs one thing only.
    fn start(&mut self, channel: ChannelId, session: &mut Session) -> SshResult {
        match self.channels.get_mut(&channel).filter(|open| !open.started) {
            Some(open) => {
                open.started = true;
                session.channel_success(channel)
            }
            None => session.channel_failure(channel),
        }
    }

    /// Ends the connection of a client whose requests outgrow the limit.
    fn count_request(&mut self, channel: ChannelId, bytes: usize) -> SshResult {
        // Until it starts, a channel reads its requests as they come.
        if self.channels.get(&channel).is_none_or(|open| open.started) {
            self.request_bytes += bytes;
        }
        let fits = self.request_bytes.max(bytes) <= MAX_REQUEST_BYTES;
        fits.then_some(()).ok_or(russh::Error::Pending)
    }
}

impl russh::server::Handler for Handler {
    type Error = russh::Error;

    /// Clients try `none` first, and accepting it would lose their key.
    async fn auth_none(&mut self, user: &str) -> SshResult<Auth> {
        if user == KEYLESS_USER {
            return self.accept_login(user, None);
        }
        Ok(try_another())
    }

    async fn auth_publickey_offered(
        &mut self,
        _: &str,
        offer: PublicKeyOffer<'_>,
    ) -> SshResult<Auth> {
        let acceptable = self.listener.accepts_key(fingerprint(offer.public_key.key_data()));
        self.key_offered |= acceptable;
        self.record_attempt(!acceptable);
        Ok(if acceptable { Auth::Accept } else { try_another() })
    }

    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> SshResult<Auth> {
        self.accept_login(user, Some(key.public_key.key_data()))
    }

    /// The signature proves the certified key; who signed the certificate does not matter.
    async fn auth_openssh_certificate(
        &mut self,
        user: &str,
        certificate: &Certificate,
    ) -> SshResult<Auth> {
        self.accept_login(user, Some(certificate.public_key()))
    }

    async fn auth_keyboard_interactive(
        &mut self,
        user: &str,
        _: &str,
        _: Option<Response<'_>>,
    ) -> SshResult<Auth> {
        self.accept_login(user, None)
    }

    /// Some phone apps insist on a password. Any will do, and it is not looked at.
    async fn auth_password(&mut self, user: &str, _: &str) -> SshResult<Auth> {
        self.accept_login(user, None)
    }

    /// Dropping `reply` refuses the channel, as russh's defaults do for every kind of forwarding.
    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> SshResult {
        // russh does not report the closing of a channel that this side closed first.
        self.channels.retain(|_, open| !open.task.is_finished());
        let Some(visitor) = self.visitor.clone().filter(|_| self.channels.len() < MAX_CHANNELS)
        else {
            return Ok(());
        };

        let closed = CancellationToken::new();
        let context = ChannelContext {
            listener: self.listener.clone(),
            address: self.address,
            visitor,
            code: self.code,
            sessions: self.sessions.clone(),
            closed: closed.clone(),
            round_trip: self.round_trip.clone(),
        };
        let (id, open) = (channel.id(), Some(closed.drop_guard()));
        let task = self.listener.sessions.spawn(channel::serve(channel, context));
        self.channels.insert(id, OpenChannel { task, started: false, open });
        reply.accept().await;
        Ok(())
    }

    async fn channel_close(&mut self, channel: ChannelId, _: &mut Session) -> SshResult {
        self.channels.entry(channel).and_modify(|closed| closed.open = None);
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        term: &str,
        _: u32,
        _: u32,
        _: u32,
        _: u32,
        modes: &[(Pty, u32)],
        session: &mut Session,
    ) -> SshResult {
        self.count_request(channel, term.len() + size_of_val(modes))?;
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> SshResult {
        self.count_request(channel, name.len() + value.len())?;
        session.channel_success(channel)
    }

    async fn shell_request(&mut self, channel: ChannelId, session: &mut Session) -> SshResult {
        self.start(channel, session)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> SshResult {
        self.count_request(channel, command.len())?;
        self.start(channel, session)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        session: &mut Session,
    ) -> SshResult {
        self.count_request(channel, name.len())?;
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        protocol: &str,
        cookie: &str,
        _: u32,
        session: &mut Session,
    ) -> SshResult {
        self.count_request(channel, protocol.len() + cookie.len())?;
        session.channel_failure(channel)
    }

    async fn signal(&mut self, channel: ChannelId, signal: Sig, _: &mut Session) -> SshResult {
        self.count_request(channel, if let Sig::Custom(name) = signal { name.len() } else { 0 })
    }
}
