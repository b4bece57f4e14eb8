//! Slowing a client that sends faster than its requests are answered.
//!
//! russh grants window space as data arrives, and leaving a channel unread stops the whole
//! connection, its output included. So the channel is always read, and it is the socket that is not.

use std::{
    collections::VecDeque,
    io,
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    task::{Context, Poll},
    time::Duration,
};

use futures_util::task::AtomicWaker;
use russh::{ChannelMsg, ChannelReadHalf, ChannelWriteHalf, server::Msg};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt, ReadBuf};

/// Reached only by a client that goes on sending while it reads nothing.
const MAX_BACKLOG_BYTES: usize = 2 << 20;
const PEEK_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Valve {
    /// How many channels want it shut.
    holds: AtomicUsize,
    reader: AtomicWaker,
}

struct Hold<'a>(&'a Valve);

impl Drop for Hold<'_> {
    fn drop(&mut self) {
        self.0.holds.fetch_sub(1, Ordering::AcqRel);
        self.0.reader.wake();
    }
}

impl Valve {
    fn shut(&self) -> Hold<'_> {
        self.holds.fetch_add(1, Ordering::AcqRel);
        Hold(self)
    }

    /// Passes a channel's input to `pipe`, and closes that at its end. Returns when the channel has
    /// gone or has overrun the limit.
    pub async fn pump(
        &self,
        mut reader: ChannelReadHalf,
        writer: &ChannelWriteHalf<Msg>,
        mut pipe: impl AsyncWrite + Unpin,
    ) {
        let mut backlog = VecDeque::<u8>::new();
        let (mut hold, mut ended) = (None, false);
        while backlog.len() <= MAX_BACKLOG_BYTES {
            if backlog.is_empty() {
                (hold, backlog) = (None, VecDeque::new());
                if ended {
                    pipe.shutdown().await.ok();
                }
            }
            tokio::select! {
                biased;
                written = pipe.write(backlog.as_slices().0), if !backlog.is_empty() => {
                    let Ok(written) = written else { return };
                    backlog.drain(..written);
                }
                message = reader.wait() => match message {
                    Some(ChannelMsg::Data { data }) => {
                        backlog.extend(&data[..]);
                        hold.get_or_insert_with(|| self.shut());
                    }
                    Some(ChannelMsg::Eof) => (ended, hold) = (true, None),
                    Some(ChannelMsg::Close) | None => return,
                    Some(_) => {}
                },
                // The window space that the replies wait for comes through the same socket.
                () = tokio::time::sleep(PEEK_INTERVAL), if hold.is_some() => {
                    if writer.writable_packet_size().await == 0 {
                        hold = None;
                    }
                }
            }
        }
    }
}

/// A socket that has nothing to read while its valve is shut.
pub struct Valved<S> {
    pub socket: S,
    pub valve: Arc<Valve>,
}

impl<S: AsyncRead + Unpin> AsyncRead for Valved<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        self.valve.reader.register(context.waker());
        match self.valve.holds.load(Ordering::Acquire) {
            0 => Pin::new(&mut self.socket).poll_read(context, buffer),
            _ => Poll::Pending,
        }
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for Valved<S> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.socket).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(context)
    }
}
