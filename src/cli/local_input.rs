//! The program's own terminal, as bytes and changes of size.

use std::io::{self, Read};

use bytes::Bytes;
use tokio::{
    signal::unix::{Signal, SignalKind, signal},
    sync::mpsc,
};

use crate::terminal::{Packet, PacketSource, Window};

pub struct LocalInput {
    packets: mpsc::Receiver<Bytes>,
    resized: Signal,
}

pub fn window() -> io::Result<Window> {
    let crossterm::terminal::WindowSize { columns, rows, width, height } =
        crossterm::terminal::window_size()?;
    Ok(Window::new((columns.into(), rows.into()), (width.into(), height.into())))
}

impl LocalInput {
    pub fn open() -> io::Result<LocalInput> {
        let (sender, packets) = mpsc::channel(1);
        // Tokio's own stdin would keep the program from ending until the next key.
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = io::stdin().read(&mut buffer)
                && sender.blocking_send(Bytes::copy_from_slice(&buffer[..count])).is_ok()
            {
            }
        });
        Ok(LocalInput { packets, resized: signal(SignalKind::window_change())? })
    }
}

impl PacketSource for LocalInput {
    async fn next(&mut self) -> Option<Packet> {
        tokio::select! {
            bytes = self.packets.recv() => bytes.map(Packet::Bytes),
            _ = self.resized.recv() => window().ok().map(Packet::Resize),
        }
    }
}
