//! Answers the requests of one SSH connection. It never writes data: each channel's task does.

use std::{collections::HashMap, net::IpAddr, sync::Arc};

use russh::{
    Channel, ChannelId, MethodKind, MethodSet, Pty,
    keys::{Certificate, ssh_key::public::KeyData},
    server::{Auth, ChannelOpenHandle, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey},
};
use tokio::{sync::watch, task::JoinHandle};

use super::{channel, listener::Door, valve::Valve};
use crate::{
    protocol::{Code, Name, Visitor},
    roster::fingerprint,
};

const MAX_CHANNELS: usize = 10;
/// The one user name that gets in with `none`, for keyless clients in batch mode.
const KEYLESS_USER: &str = "guest";

type Outcome<T = ()> = Result<T, russh::Error>;

pub fn methods() -> MethodSet {
    MethodSet::from(
        &[MethodKind::PublicKey, MethodKind::KeyboardInteractive, MethodKind::Password][..],
    )
}

fn try_another() -> Auth {
    Auth::Reject { proceed_with_methods: Some(methods()), partial_success: false }
}

pub struct Handler {
    door: Arc<Door>,
    address: IpAddr,
    visitor: Option<Visitor>,
    code: Option<Code>,
    /// Each channel's task, and whether it has been given something to run.
    channels: HashMap<ChannelId, (JoinHandle<()>, bool)>,
    sessions: watch::Sender<usize>,
    valve: Arc<Valve>,
}

impl Handler {
    pub fn new(
        door: Arc<Door>,
        address: IpAddr,
        sessions: watch::Sender<usize>,
        valve: Arc<Valve>,
    ) -> Handler {
        Handler {
            door,
            address,
            visitor: None,
            code: None,
            channels: HashMap::new(),
            sessions,
            valve,
        }
    }

    fn welcome(&mut self, user: &str, key: Option<&KeyData>) -> Outcome<Auth> {
        let key = key.and_then(fingerprint);
        let secret = Code::resembles_a_secret(user);
        self.code = Code::parse(user).filter(|_| secret);
        self.visitor = Some(Visitor {
            key,
            wanted_name: Name::new(user).ok().filter(|_| !secret),
            address: Some(self.address.into()),
            ..Visitor::default()
        });
        Ok(Auth::Accept)
    }

    /// A channel runs one thing only.
    fn start(&mut self, channel: ChannelId, session: &mut Session) -> Outcome {
        if self
            .channels
            .get_mut(&channel)
            .is_none_or(|(_, started)| std::mem::replace(started, true))
        {
            return session.channel_failure(channel);
        }

        session.channel_success(channel)
    }
}

impl russh::server::Handler for Handler {
    type Error = russh::Error;

    /// Clients try `none` first, and accepting it would lose their key.
    async fn auth_none(&mut self, user: &str) -> Outcome<Auth> {
        if user == KEYLESS_USER {
            return self.welcome(user, None);
        }
        Ok(try_another())
    }

    async fn auth_publickey_offered(
        &mut self,
        _: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Outcome<Auth> {
        Ok(if self.door.expects(fingerprint(offer.public_key.key_data())) {
            Auth::Accept
        } else {
            try_another()
        })
    }

    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> Outcome<Auth> {
        self.welcome(user, Some(key.public_key.key_data()))
    }

    /// The signature proves the certified key; who signed the certificate does not matter.
    async fn auth_openssh_certificate(
        &mut self,
        user: &str,
        certificate: &Certificate,
    ) -> Outcome<Auth> {
        self.welcome(user, Some(certificate.public_key()))
    }

    async fn auth_keyboard_interactive(
        &mut self,
        user: &str,
        _: &str,
        _: Option<Response<'_>>,
    ) -> Outcome<Auth> {
        self.welcome(user, None)
    }

    /// Some phone apps insist on a password. Any will do, and it is not looked at.
    async fn auth_password(&mut self, user: &str, _: &str) -> Outcome<Auth> {
        self.welcome(user, None)
    }

    /// Dropping `reply` refuses the channel, as russh's defaults do for every kind of forwarding.
    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Outcome {
        // russh does not report the closing of a channel that this side closed first.
        self.channels.retain(|_, (task, _)| !task.is_finished());
        let Some(visitor) = self.visitor.clone().filter(|_| self.channels.len() < MAX_CHANNELS)
        else {
            return Ok(());
        };

        let caller = channel::Caller {
            door: self.door.clone(),
            address: self.address,
            visitor,
            code: self.code,
            sessions: self.sessions.clone(),
            valve: self.valve.clone(),
        };
        self.channels.insert(
            channel.id(),
            (self.door.sessions.spawn(channel::serve(channel, caller)), false),
        );
        reply.accept().await;
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: u32,
        _: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Outcome {
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: &str,
        session: &mut Session,
    ) -> Outcome {
        session.channel_success(channel)
    }

    async fn shell_request(&mut self, channel: ChannelId, session: &mut Session) -> Outcome {
        self.start(channel, session)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Outcome {
        self.start(channel, session)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Outcome {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Outcome {
        session.channel_failure(channel)
    }
}
