use russh::{ChannelMsg, ChannelReadHalf};
use tokio::time::Instant;

use crate::terminal::{Decoder, Input, InputSource, window_size};

/// A channel's bytes and window changes, as input for the screen.
pub struct Keyboard {
    reader: ChannelReadHalf,
    decoder: Decoder,
    last_data: Instant,
    /// There is no pty, so Ctrl-D comes as the end of the input.
    ends_at_eof: bool,
}

impl Keyboard {
    pub fn new(reader: ChannelReadHalf, ends_at_eof: bool) -> Keyboard {
        Keyboard { reader, decoder: Decoder::default(), last_data: Instant::now(), ends_at_eof }
    }
}

impl InputSource for Keyboard {
    async fn next(&mut self) -> Option<Input> {
        loop {
            if let Some(input) = self.decoder.pop() {
                return Some(input);
            }
            let message = match self.decoder.timeout() {
                Some(timeout) => {
                    tokio::time::timeout_at(self.last_data + timeout, self.reader.wait()).await.ok()
                }
                None => Some(self.reader.wait().await),
            };
            match message {
                None => {
                    if let Some(input) = self.decoder.flush() {
                        return Some(input);
                    }
                }
                Some(Some(ChannelMsg::Data { data })) => {
                    self.last_data = Instant::now();
                    self.decoder.feed(&data);
                }
                Some(Some(ChannelMsg::WindowChange { col_width, row_height, .. })) => {
                    return Some(Input::Resize(window_size(col_width, row_height)));
                }
                Some(None | Some(ChannelMsg::Close)) => return None,
                Some(Some(ChannelMsg::Eof)) if self.ends_at_eof => return None,
                Some(Some(_)) => {}
            }
        }
    }
}
