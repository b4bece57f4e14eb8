//! Feeds a [`Decoder`] from a terminal, and keeps its time.

use bytes::Bytes;
use tokio::time::{Instant, timeout_at};

use super::{
    decoder::Decoder,
    input::{Input, InputSource},
    window::Window,
};

pub enum Packet {
    Bytes(Bytes),
    Resize(Window),
}

pub trait PacketSource: Send {
    /// `None` when the terminal has gone. Must be safe to cancel.
    fn next(&mut self) -> impl Future<Output = Option<Packet>> + Send;
}

pub struct Keyboard<S> {
    source: S,
    decoder: Decoder,
    last_data: Instant,
}

impl<S> Keyboard<S> {
    pub fn new(source: S) -> Keyboard<S> {
        Keyboard { source, decoder: Decoder::default(), last_data: Instant::now() }
    }
}

impl<S: PacketSource> InputSource for Keyboard<S> {
    async fn next(&mut self) -> Option<Input> {
        loop {
            if let Some(input) = self.decoder.pop() {
                return Some(input);
            }
            let packet = match self.decoder.timeout() {
                Some(timeout) => {
                    timeout_at(self.last_data + timeout, self.source.next()).await.ok()
                }
                None => Some(self.source.next().await),
            };
            match packet {
                None => {
                    if let Some(input) = self.decoder.flush() {
                        return Some(input);
                    }
                }
                Some(Some(Packet::Bytes(bytes))) => {
                    self.last_data = Instant::now();
                    self.decoder.feed(&bytes);
                }
                Some(Some(Packet::Resize(window))) => return Some(Input::Resize(window)),
                Some(None) => return None,
            }
        }
    }
}
