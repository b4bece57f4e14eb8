//! What a channel's task knows of its connection.

use std::{net::IpAddr, sync::Arc};

use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::{admission::Slot, state::ListenerState};
use crate::{
    api::Failure,
    bus::RoundTrip,
    i18n::Locale,
    metrics::METRICS,
    protocol::{Code, DisconnectReason, Visitor},
};

pub struct ChannelContext {
    pub listener: Arc<ListenerState>,
    pub address: IpAddr,
    pub visitor: Visitor,
    /// A secret that was given as the user name, by an app that cannot send a command.
    pub code: Option<Code>,
    /// How many of this connection's channels hold a slot.
    pub sessions: watch::Sender<usize>,
    /// The client has gone. A write that waits for window space does not wake for that.
    pub closed: CancellationToken,
    pub round_trip: RoundTrip,
}

/// Counts as one of the connection's sessions until it is dropped.
pub struct SessionGuard<'a> {
    pub slot: Slot,
    sessions: &'a watch::Sender<usize>,
}

impl ChannelContext {
    pub fn reject(&self, why: &DisconnectReason, locale: Locale) -> Failure {
        METRICS.turned_away.inc();
        tracing::info!(address = %self.address, why = <&str>::from(why), "turned a visitor away");
        Failure::failed(locale.disconnect_reason(why))
    }

    /// `None` if the server is full.
    pub fn admit(&self) -> Option<SessionGuard<'_>> {
        let slot = self.listener.admission.admit(self.address.into())?;
        self.sessions.send_modify(|running| *running += 1);
        Some(SessionGuard { slot, sessions: &self.sessions })
    }
}

impl Drop for SessionGuard<'_> {
    fn drop(&mut self) {
        self.sessions.send_modify(|running| *running -= 1);
    }
}
