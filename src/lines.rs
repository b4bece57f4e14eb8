//! Lines of limited length, from a client, a child process or stdin.

use std::io;

use bytes::{Buf, Bytes, BytesMut};
use encoding_rs::{Encoding, UTF_8};
use futures_util::StreamExt;
use tokio::io::AsyncRead;
use tokio_util::codec::{AnyDelimiterCodec, AnyDelimiterCodecError, Decoder, FramedRead};

pub const MAX_LINE_BYTES: usize = 16 * 1024;

/// One line of input.
pub enum Line {
    /// Without its line break or a UTF-8 byte-order mark.
    Text(Bytes),
    /// It is skipped, up to its line break.
    TooLong,
}

/// Gives a long line as an item, because an error would end a [`FramedRead`].
pub struct LineCodec(AnyDelimiterCodec);

impl LineCodec {
    pub fn new(line_breaks: &[u8], max_bytes: usize) -> LineCodec {
        LineCodec(AnyDelimiterCodec::new_with_max_length(line_breaks.into(), Vec::new(), max_bytes))
    }
}

impl Decoder for LineCodec {
    type Item = Line;
    type Error = io::Error;

    fn decode(&mut self, buffer: &mut BytesMut) -> io::Result<Option<Line>> {
        self.0.decode(buffer).transpose().map(to_line).transpose()
    }

    fn decode_eof(&mut self, buffer: &mut BytesMut) -> io::Result<Option<Line>> {
        self.0.decode_eof(buffer).transpose().map(to_line).transpose()
    }
}

fn to_line(decoded: Result<Bytes, AnyDelimiterCodecError>) -> io::Result<Line> {
    match decoded {
        Ok(mut text) => {
            let mark = Encoding::for_bom(&text).filter(|&(encoding, _)| encoding == UTF_8);
            text.advance(mark.map_or(0, |(_, length)| length));
            Ok(Line::Text(text))
        }
        Err(AnyDelimiterCodecError::MaxChunkLengthExceeded) => Ok(Line::TooLong),
        Err(AnyDelimiterCodecError::Io(error)) => Err(error),
    }
}

/// Trimmed lines that end in LF, CR or both. Blank ones are skipped.
pub struct Lines<R>(FramedRead<R, LineCodec>);

impl<R: AsyncRead + Unpin> Lines<R> {
    /// A line may have 16 KiB.
    pub fn new(reader: R) -> Lines<R> {
        Lines(FramedRead::with_capacity(reader, LineCodec::new(b"\r\n", MAX_LINE_BYTES), 2048))
    }

    /// `None` at the end of input; the last line needs no line break. Safe to cancel.
    pub async fn next(&mut self) -> Option<Line> {
        loop {
            match self.0.next().await?.ok()? {
                Line::Text(text) => match text.trim_ascii() {
                    // Endless blank lines must not keep other tasks from running.
                    [] => tokio::task::coop::consume_budget().await,
                    trimmed => return Some(Line::Text(text.slice_ref(trimmed))),
                },
                Line::TooLong => return Some(Line::TooLong),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn lines_after_a_long_one_are_read_up_to_the_end_of_input() {
        let longest = "x".repeat(MAX_LINE_BYTES);
        let input = format!("\u{feff} a\r\n\n{longest}\r{longest}y\nb\nc");
        let (mut lines, mut lengths) = (Lines::new(input.as_bytes()), Vec::new());
        while let Some(line) = lines.next().await {
            lengths.push(match line {
                Line::Text(text) => Some(text.len()),
                Line::TooLong => None,
            });
        }
        assert_eq!(lengths, [Some(1), Some(MAX_LINE_BYTES), None, Some(1), Some(1)]);
    }
}
