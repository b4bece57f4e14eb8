//! Gives any bytes to each reader of messages. Whatever is read must read again once written.

use serde::{Serialize, de::DeserializeOwned};

use super::{
    frame,
    messages::{Downstream, ToGateway, ToLobby, Upstream, WorkerReport},
    reliable::{ReliableChannel, Segment},
};
use crate::engine_pool::Job;

fn round_trip<T: Serialize + DeserializeOwned>(body: &[u8]) -> Option<T> {
    let message: T = frame::decode(&[&frame::encode(&())[..], body].concat())?;
    assert!(frame::decode::<T>(&frame::encode(&message)).is_some());
    Some(message)
}

pub fn frame(bytes: &[u8]) {
    let Some((kind, body)) = bytes.split_first() else { return };
    match kind % 7 {
        0 => _ = round_trip::<ToLobby>(body),
        1 => _ = round_trip::<(i64, ToGateway)>(body),
        2 => _ = round_trip::<Upstream>(body),
        3 => _ = round_trip::<Downstream>(body),
        4 => _ = round_trip::<Job>(body),
        5 => _ = round_trip::<WorkerReport>(body),
        _ => {
            let mut channel = ReliableChannel::default();
            for segment in round_trip::<Vec<Segment>>(body).unwrap_or_default() {
                channel.receive::<Upstream>(segment).ok();
                drop((channel.outgoing(), channel.heartbeat()));
            }
        }
    }
}
