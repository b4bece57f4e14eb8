//! The lines of stdin.

use anyhow::{Context, bail, ensure};
use tokio::io::Stdin;
use tokio_util::codec::FramedRead;

use crate::lines::{Line, LineCodec};

/// A full 20x20 board takes under 4 KiB in either notation.
const MAX_LINE_BYTES: usize = 64 * 1024;

pub fn stdin() -> FramedRead<Stdin, LineCodec> {
    FramedRead::new(tokio::io::stdin(), LineCodec::new(b"\n", MAX_LINE_BYTES))
}

/// The line, trimmed, or why it is not text.
pub fn text(line: &Line) -> anyhow::Result<&str> {
    let Line::Text(bytes) = line else { bail!("longer than the limit of {MAX_LINE_BYTES} bytes") };
    // UTF-16 of plain letters is valid UTF-8, but full of zeros.
    let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.context("not UTF-8 text; save the input as UTF-8")?.trim();
    // Read as spaces, these would join several games into one.
    ensure!(!text.contains('\r'), "lines end in a bare CR; save the input with LF or CRLF");
    Ok(text)
}
