use tokio::io::{AsyncBufReadExt, AsyncRead, BufReader};

pub const MAX_LINE_BYTES: usize = 16 * 1024;
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

pub enum Line {
    Text(Vec<u8>),
    /// It was read to its end, and dropped.
    TooLong,
}

/// Lines that end in LF, CR or both, less the blank ones.
pub struct Lines<R> {
    reader: BufReader<R>,
    /// Never more than one byte over the limit.
    partial: Vec<u8>,
}

impl<R: AsyncRead + Unpin> Lines<R> {
    pub fn new(reader: R) -> Lines<R> {
        Lines { reader: BufReader::with_capacity(2048, reader), partial: Vec::new() }
    }

    /// `None` at the end of input; the last line needs no line break. Safe to cancel.
    pub async fn next(&mut self) -> Option<Line> {
        loop {
            let buffer = self.reader.fill_buf().await.unwrap_or_default();
            let (ended, line_break) =
                (buffer.is_empty(), buffer.iter().position(|byte| b"\r\n".contains(byte)));
            let text = &buffer[..line_break.unwrap_or(buffer.len())];
            self.partial.extend(text.iter().take(MAX_LINE_BYTES + 1 - self.partial.len()));
            let used = text.len() + usize::from(line_break.is_some());
            self.reader.consume(used);
            if !ended && line_break.is_none() {
                continue;
            }
            let line = std::mem::take(&mut self.partial);
            match line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&line).trim_ascii() {
                _ if line.len() > MAX_LINE_BYTES => return Some(Line::TooLong),
                [] if ended => return None,
                [] => tokio::task::coop::consume_budget().await,
                text => return Some(Line::Text(text.to_vec())),
            }
        }
    }
}
