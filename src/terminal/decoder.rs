use std::{collections::VecDeque, time::Duration};

use super::input::{Input, Key};

const ESC: u8 = 0x1b;
const PASTE_START: &[u8; 6] = b"\x1b[200~";
const PASTE_END: &[u8; 6] = b"\x1b[201~";
const MAX_SEQUENCE_BYTES: usize = 32;
const MAX_PASTE_BYTES: usize = 4096;
/// Nobody types this many lines, or bytes, between two packets.
const PASTED_LINES: usize = 3;
const PASTED_BYTES: usize = 512;
const SHORT_TIMEOUT: Duration = Duration::from_millis(100);
const LONG_TIMEOUT: Duration = Duration::from_secs(2);

/// Turns a terminal's bytes into [`Input`], however they are split.
#[derive(Default)]
pub struct Decoder {
    parser: termina::Parser,
    unread: VecDeque<u8>,
    /// The bytes that the parser holds back.
    held: usize,
    recent: [u8; PASTE_END.len()],
    paste: Option<Paste>,
}

struct Paste {
    bytes: Vec<u8>,
    /// The terminal marked its start, and will mark its end.
    bracketed: bool,
}

impl Paste {
    fn push(&mut self, bytes: &[u8]) {
        let room = MAX_PASTE_BYTES - self.bytes.len();
        self.bytes.extend_from_slice(&bytes[..bytes.len().min(room)]);
    }
}

fn looks_pasted(bytes: &[u8]) -> bool {
    let lines = bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| line.len() > 1);
    !bytes.contains(&ESC) && (bytes.len() >= PASTED_BYTES || lines.count() > PASTED_LINES)
}

impl Decoder {
    /// Call it only once [`Decoder::pop`] has run dry, which keeps one packet in hand at most.
    pub fn feed(&mut self, bytes: &[u8]) {
        if self.paste.is_none() && looks_pasted(bytes) {
            self.paste = Some(Paste { bytes: Vec::new(), bracketed: false });
        }
        match &mut self.paste {
            Some(paste) if !paste.bracketed => paste.push(bytes),
            _ => self.unread.extend(bytes),
        }
    }

    pub fn pop(&mut self) -> Option<Input> {
        while let Some(byte) = self.unread.pop_front() {
            if let Some(input) = self.read(byte) {
                return Some(input);
            }
        }
        self.unread.shrink_to(MAX_SEQUENCE_BYTES);
        None
    }

    /// How long a silence should last before [`Decoder::flush`] is called.
    pub fn timeout(&self) -> Option<Duration> {
        match &self.paste {
            Some(paste) => Some(if paste.bracketed { LONG_TIMEOUT } else { SHORT_TIMEOUT }),
            None if self.holds_lone_escape() => Some(SHORT_TIMEOUT),
            None => (self.held > 0).then_some(LONG_TIMEOUT),
        }
    }

    /// Ends the wait: what is held back is taken as complete.
    pub fn flush(&mut self) -> Option<Input> {
        let escape = self.holds_lone_escape().then_some(Input::Key(Key::Esc));
        self.reset();
        self.finish_paste().or(escape)
    }

    fn holds_lone_escape(&self) -> bool {
        self.held == 1 && self.recent.ends_with(&[ESC])
    }

    fn reset(&mut self) {
        self.parser = termina::Parser::default();
        self.held = 0;
    }

    fn finish_paste(&mut self) -> Option<Input> {
        let bytes = self.paste.take()?.bytes;
        let text = bytes.strip_suffix(PASTE_END).unwrap_or(&bytes);
        Some(Input::Paste(String::from_utf8_lossy(text).into_owned()))
    }

    fn read(&mut self, byte: u8) -> Option<Input> {
        // No sequence goes on with a control byte, so an Esc before one was a key of its own.
        if self.paste.is_none() && self.held > 0 && byte.is_ascii_control() {
            self.unread.push_front(byte);
            return self.flush();
        }
        self.recent.rotate_left(1);
        self.recent[PASTE_END.len() - 1] = byte;
        if let Some(paste) = &mut self.paste {
            paste.push(&[byte]);
            return (&self.recent == PASTE_END).then(|| self.finish_paste()).flatten();
        }
        if &self.recent == PASTE_START {
            self.paste = Some(Paste { bytes: Vec::new(), bracketed: true });
            self.reset();
            return None;
        }
        // Alt-] and Alt-Shift-P would open strings that swallow every later key.
        let opens_string = matches!(self.recent, [.., ESC, b']' | b'P']);
        if opens_string || self.held >= MAX_SEQUENCE_BYTES || self.recent.ends_with(b"\r\n") {
            self.reset();
            return None;
        }
        self.held += 1;
        self.parser.parse(&[byte], true);
        let event = self.parser.pop()?;
        self.held = 0;
        Input::from_termina(event)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode<'a>(packets: impl IntoIterator<Item = &'a [u8]>) -> Vec<Input> {
        let mut decoder = Decoder::default();
        let mut inputs = Vec::new();
        for packet in packets {
            decoder.feed(packet);
            inputs.extend(std::iter::from_fn(|| decoder.pop()));
        }
        inputs.extend(decoder.timeout().and_then(|_| decoder.flush()));
        inputs
    }

    fn keys(keys: &[Key]) -> Vec<Input> {
        keys.iter().copied().map(Input::Key).collect()
    }

    #[test]
    fn a_split_at_any_byte_changes_nothing() {
        let bytes = "\x1b[A好\x1bOB\r\n\x1b[<0;5;7M\x1b[200~a\rb\x1b[201~\x1b".as_bytes();
        let mut expected = keys(&[Key::Up, Key::Char('好'), Key::Down, Key::Enter]);
        expected.extend([
            Input::Click((4, 6).into()),
            Input::Paste("a\rb".into()),
            Input::Key(Key::Esc),
        ]);
        for split in 0..bytes.len() {
            assert_eq!(decode([&bytes[..split], &bytes[split..]]), expected, "split at {split}");
        }
    }

    #[test]
    fn escape_before_another_key_is_not_lost() {
        assert_eq!(
            decode([&b"\x1b\x1b[A\x1b\r"[..]]),
            keys(&[Key::Esc, Key::Up, Key::Esc, Key::Enter])
        );
    }

    #[test]
    fn an_unfinished_sequence_does_not_swallow_later_keys() {
        for start in [&b"\x1b]"[..], b"\x1bP", b"\x1b[<", b"\x1b[?1", b"\xe4"] {
            assert_eq!(decode([start, b"\x03"]), keys(&[Key::Ctrl('c')]), "{start:?}");
        }
    }

    #[test]
    fn lines_that_come_at_once_are_a_paste_and_not_keys() {
        let lines = "ab\r".repeat(20);
        assert_eq!(decode([lines.as_bytes(), b"cd\r"]), [Input::Paste(lines.clone() + "cd\r")]);
    }

    #[test]
    fn a_paste_is_cut_at_its_limit_and_the_rest_is_not_typed() {
        let inputs = decode([&PASTE_START[..], &[b'\r'; 100_000], PASTE_END, b"x"]);
        assert_eq!(
            inputs,
            [Input::Paste("\r".repeat(MAX_PASTE_BYTES)), Input::Key(Key::Char('x'))]
        );
    }
}
