//! Delivers messages once each and in order, over a transport that drops and repeats them.
//!
//! Every segment has a sequence number, and a heartbeat is an empty segment, so even the loss of
//! the last one is noticed. The receiver's next heartbeat asks for everything from the gap on.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::frame;

const MAX_SEGMENT_BYTES: usize = 256 << 10;
/// At most this much is sent again for one request.
const MAX_RESEND_BYTES: usize = 4 << 20;
/// A peer that is this far behind is dropped.
const MAX_UNACKNOWLEDGED_BYTES: usize = 128 << 20;
const LENGTH_BYTES: usize = size_of::<u32>();

#[derive(Clone, Serialize, Deserialize)]
pub struct Segment {
    /// How many segments with data the sender has sent before this one.
    sequence: u64,
    /// How many it has received.
    received: u64,
    /// It has missed one, and asks for a resend.
    gap: bool,
    #[serde(with = "serde_bytes")]
    data: Vec<u8>,
}

/// A message with its length in front.
pub struct Encoded(Vec<u8>);

impl Encoded {
    pub fn new(message: &impl Serialize) -> Encoded {
        let mut bytes = Vec::with_capacity(512);
        bytes.extend([0; LENGTH_BYTES]);
        let mut bytes = frame::append(message, bytes);
        let length = (bytes.len() - LENGTH_BYTES) as u32;
        bytes[..LENGTH_BYTES].copy_from_slice(&length.to_be_bytes());
        Encoded(bytes)
    }
}

#[derive(Default)]
pub struct ReliableChannel {
    unsent: Vec<u8>,
    /// Sent, and not known to have arrived.
    unacknowledged: VecDeque<Vec<u8>>,
    acknowledged: u64,
    resend: bool,
    received: u64,
    /// How many the peer is known to have sent.
    peer_sent: u64,
    /// The start of a message whose end is still to come.
    partial: Vec<u8>,
}

impl ReliableChannel {
    pub fn push(&mut self, message: &Encoded) {
        self.unsent.extend(&message.0);
    }

    fn segment(&self, index: usize, gap: bool) -> Segment {
        let data = self.unacknowledged.get(index).cloned().unwrap_or_default();
        Segment { sequence: self.acknowledged + index as u64, received: self.received, gap, data }
    }

    /// What was asked for again, and what is new.
    pub fn outgoing(&mut self) -> Vec<Segment> {
        let (mut segments, mut budget) =
            (Vec::new(), if std::mem::take(&mut self.resend) { MAX_RESEND_BYTES } else { 0 });
        while budget > 0 && segments.len() < self.unacknowledged.len() {
            budget = budget.saturating_sub(self.unacknowledged[segments.len()].len());
            segments.push(self.segment(segments.len(), false));
        }
        for data in std::mem::take(&mut self.unsent).chunks(MAX_SEGMENT_BYTES) {
            self.unacknowledged.push_back(data.to_vec());
            segments.push(self.segment(self.unacknowledged.len() - 1, false));
        }
        segments
    }

    pub fn heartbeat(&self) -> Segment {
        self.segment(self.unacknowledged.len(), self.peer_sent > self.received)
    }

    pub fn is_overloaded(&self) -> bool {
        self.unacknowledged.iter().map(Vec::len).sum::<usize>() > MAX_UNACKNOWLEDGED_BYTES
    }

    /// The messages that this segment completes. After an error the channel is unusable.
    pub fn receive<T: DeserializeOwned>(&mut self, segment: Segment) -> postcard::Result<Vec<T>> {
        let arrived = (segment.received.saturating_sub(self.acknowledged) as usize)
            .min(self.unacknowledged.len());
        self.unacknowledged.drain(..arrived);
        self.acknowledged += arrived as u64;
        self.resend |= segment.gap;
        self.peer_sent = self.peer_sent.max(segment.sequence + u64::from(!segment.data.is_empty()));
        if segment.sequence != self.received || segment.data.is_empty() {
            return Ok(Vec::new());
        }
        self.received += 1;
        self.partial.extend(segment.data);

        let (mut messages, mut rest) = (Vec::new(), &self.partial[..]);
        while let Some((length, after)) = rest.split_first_chunk()
            && let Some((message, after)) =
                after.split_at_checked(u32::from_be_bytes(*length) as usize)
        {
            messages.push(postcard::from_bytes(message)?);
            rest = after;
        }
        self.partial.drain(..self.partial.len() - rest.len());
        Ok(messages)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

    use super::*;

    #[test]
    fn every_message_arrives_once_and_in_order_whatever_is_lost_repeated_or_late() {
        for seed in 0..20 {
            let mut rng = StdRng::seed_from_u64(seed);
            let mut channels = [ReliableChannel::default(), ReliableChannel::default()];
            let (mut sent, mut received) =
                ([const { Vec::new() }; 2], [const { Vec::<String>::new() }; 2]);
            for round in 0..600 {
                let side = round % 2;
                if round < 100 {
                    let length =
                        if round == 50 { 3 * MAX_SEGMENT_BYTES } else { rng.random_range(0..9) };
                    let message = format!("{round}{}", "x".repeat(length));
                    channels[side].push(&Encoded::new(&message));
                    sent[side].push(message);
                }
                let mut segments = channels[side].outgoing();
                segments.push(channels[side].heartbeat());
                segments.extend(segments.first().cloned());
                segments.retain(|_| rng.random_bool(0.7));
                if rng.random_bool(0.2) {
                    segments.shuffle(&mut rng);
                }
                for segment in segments {
                    received[side].extend(channels[1 - side].receive(segment).unwrap());
                }
            }
            assert!(received == sent, "seed {seed}");
            assert!(
                channels
                    .iter()
                    .all(|channel| channel.unacknowledged.is_empty() && channel.partial.is_empty())
            );
        }
    }
}
