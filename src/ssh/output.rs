use std::{
    io,
    pin::Pin,
    task::{Context, Poll},
};

use russh::{ChannelWriteHalf, server::Msg};
use tokio::io::AsyncWrite;

/// About one TCP segment. russh queues writes by their number, and keeps a buffer as large as the
/// most that it has ever sent at once.
const MAX_WRITE_BYTES: usize = 1400;

/// A channel's stdout. Little waits in russh for a client that does not read its socket.
pub struct Output(Pin<Box<dyn AsyncWrite + Send>>);

impl Output {
    pub fn of(channel: &ChannelWriteHalf<Msg>) -> Output {
        Output(Box::pin(channel.make_writer()))
    }
}

impl AsyncWrite for Output {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.0.as_mut().poll_write(context, &bytes[..bytes.len().min(MAX_WRITE_BYTES)])
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.0.as_mut().poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.0.as_mut().poll_shutdown(context)
    }
}
