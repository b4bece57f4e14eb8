//! Pasted text, which must never be taken for keys.

use super::{
    input::Input,
    sequence::{CTRL_C, ESC},
};

pub const PASTE_START: &[u8] = b"\x1b[200~";
pub const PASTE_END: &[u8] = b"\x1b[201~";
pub const MAX_PASTE_BYTES: usize = 4096;
/// Nobody types this many lines, or bytes, between two packets.
const PASTED_LINES: usize = 3;
const PASTED_BYTES: usize = 512;

#[derive(Default)]
pub struct Paste {
    bytes: Vec<u8>,
    /// The terminal will mark its end.
    pub bracketed: bool,
}

impl Paste {
    pub fn bracketed() -> Paste {
        Paste { bytes: Vec::new(), bracketed: true }
    }

    /// For a packet with no start marker: a terminal may send none, and a paste may have stalled.
    pub fn beginning_with(packet: &[u8]) -> Option<Paste> {
        let lines = packet.split(|byte| b"\r\n".contains(byte)).filter(|line| line.len() > 1);
        match packet.iter().position(|&byte| byte == ESC) {
            Some(at) => packet[at..].starts_with(PASTE_END).then(Paste::bracketed),
            None => {
                (packet.len() >= PASTED_BYTES || lines.count() > PASTED_LINES).then(Paste::default)
            }
        }
    }

    /// Takes as much of a packet as belongs to a paste with no markers, and returns the rest. One
    /// that begins with an ESC is a key or a report.
    pub fn take<'a>(&mut self, packet: &'a [u8]) -> &'a [u8] {
        let ends_it =
            |(at, &byte): (usize, &u8)| self.bracketed || byte == CTRL_C || (at, byte) == (0, ESC);
        let (pasted, rest) =
            packet.split_at(packet.iter().enumerate().position(ends_it).unwrap_or(packet.len()));
        self.bytes.extend(pasted.iter().take(MAX_PASTE_BYTES.saturating_sub(self.bytes.len())));
        rest
    }

    /// Says whether that was the end. Past the limit, only enough is kept to see the marker.
    pub fn push(&mut self, byte: u8) -> bool {
        if self.bytes.len() == MAX_PASTE_BYTES + PASTE_END.len() {
            self.bytes.remove(MAX_PASTE_BYTES);
        }
        self.bytes.push(byte);
        self.bytes.ends_with(PASTE_END)
    }

    pub fn finish(self) -> Input {
        let text = self.bytes.strip_suffix(PASTE_END).unwrap_or(&self.bytes);
        Input::Paste(String::from_utf8_lossy(&text[..text.len().min(MAX_PASTE_BYTES)]).into_owned())
    }
}
