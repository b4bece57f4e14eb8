use russh::{ChannelMsg, ChannelReadHalf};

use crate::terminal::{Packet, PacketSource, Window};

/// A channel's bytes and window changes.
pub struct ChannelInput {
    pub reader: ChannelReadHalf,
    /// There is no pty, so Ctrl-D comes as the end of the input.
    pub ends_at_eof: bool,
}

impl PacketSource for ChannelInput {
    async fn next(&mut self) -> Option<Packet> {
        loop {
            match self.reader.wait().await? {
                ChannelMsg::Data { data } => return Some(Packet::Bytes(data)),
                ChannelMsg::WindowChange { col_width, row_height, pix_width, pix_height } => {
                    let window = Window::new((col_width, row_height), (pix_width, pix_height));
                    return Some(Packet::Resize(window));
                }
                ChannelMsg::Close => return None,
                ChannelMsg::Eof if self.ends_at_eof => return None,
                _ => {}
            }
        }
    }
}
