use std::{collections::VecDeque, mem, time::Duration};

use super::{
    input::{Input, Key},
    parse::parse,
    paste::{PASTE_START, Paste},
    sequence::{CTRL_C, ESC, Sequence, Step},
};

const KEPT_CAPACITY: usize = 32;
/// Ends what may be complete already: an Esc, or a paste with no markers.
const SHORT_TIMEOUT: Duration = Duration::from_millis(180);
/// Ends what is known to be incomplete.
const LONG_TIMEOUT: Duration = Duration::from_secs(2);

/// Turns a terminal's bytes into [`Input`], however they are split. Bytes that mean nothing here
/// are dropped as whole sequences, so that no part of one is taken for typing.
#[derive(Default)]
pub struct Decoder {
    unread: VecDeque<u8>,
    sequence: Sequence,
    /// An ESC came just before `sequence`.
    after_escape: bool,
    /// `sequence` has timed out and was taken as a key, but its rest may only be late.
    timed_out: bool,
    after_return: bool,
    paste: Option<Paste>,
}

impl Decoder {
    /// Call it only once [`Decoder::pop`] has run dry, which keeps one packet in hand at most.
    pub fn feed(&mut self, packet: &[u8]) {
        if self.timed_out && self.sequence.may_be_a_key() && !self.sequence.is_continued_by(packet)
        {
            self.take_sequence();
        }
        if self.paste.is_none() && self.sequence.bytes().is_empty() {
            self.paste = Paste::beginning_with(packet);
        }
        self.unread.extend(self.paste.as_mut().map_or(packet, |paste| paste.take(packet)));
    }

    pub fn pop(&mut self) -> Option<Input> {
        while let Some(byte) = self.unread.pop_front() {
            let input = if self.paste.is_some() { self.read_pasted(byte) } else { self.read(byte) };
            if input.is_some() {
                return input;
            }
        }
        self.unread.shrink_to(KEPT_CAPACITY);
        None
    }

    /// How long after the last packet [`Decoder::flush`] should be called.
    pub fn timeout(&self) -> Option<Duration> {
        match &self.paste {
            Some(paste) => Some(if paste.bracketed { LONG_TIMEOUT } else { SHORT_TIMEOUT }),
            None if self.sequence.may_be_a_key() && !self.timed_out => Some(SHORT_TIMEOUT),
            None => (!self.sequence.bytes().is_empty()).then_some(LONG_TIMEOUT),
        }
    }

    /// Ends the wait: what is held back is taken as complete.
    pub fn flush(&mut self) -> Option<Input> {
        if let Some(paste) = self.paste.take() {
            return Some(paste.finish());
        }
        if mem::take(&mut self.after_escape) {
            return Some(Input::Key(Key::Esc));
        }
        if self.timed_out || !self.sequence.may_be_a_key() {
            self.take_sequence();
            return None;
        }
        self.timed_out = true;
        (self.sequence.bytes() == [ESC]).then_some(Input::Key(Key::Esc))
    }

    fn take_sequence(&mut self) -> Sequence {
        (self.after_escape, self.timed_out) = (false, false);
        mem::take(&mut self.sequence)
    }

    fn read_pasted(&mut self, byte: u8) -> Option<Input> {
        let paste = self.paste.as_mut()?;
        // Ctrl-C gets through even if the end marker never comes.
        if !paste.bracketed || byte == CTRL_C && self.unread.is_empty() {
            self.unread.push_front(byte);
        } else if !paste.push(byte) {
            return None;
        }
        self.paste.take().map(Paste::finish)
    }

    fn read(&mut self, byte: u8) -> Option<Input> {
        if mem::replace(&mut self.after_return, byte == b'\r') && byte == b'\n' {
            return None;
        }
        let (step, after_escape, late) =
            (self.sequence.push(byte), self.after_escape, self.timed_out);
        match step {
            Step::Incomplete => None,
            Step::Broken => {
                let (broken, cut_short) =
                    (self.take_sequence(), byte != CTRL_C && byte.is_ascii_control());
                // Alt-Shift-P opens a string. What was typed into it is lost, and so is its Enter.
                if !(broken.is_string() && cut_short && byte != ESC) {
                    self.unread.push_front(byte);
                    self.after_return = false;
                }
                // A string ends at any ESC, which begins the next sequence.
                if broken.is_string() && broken.bytes().ends_with(&[ESC]) {
                    self.unread.push_front(ESC);
                }
                self.after_escape = broken.bytes() == [ESC] && !late;
                (after_escape && self.after_escape).then_some(Input::Key(Key::Esc))
            }
            Step::Complete => {
                let sequence = self.take_sequence();
                if sequence.bytes() == PASTE_START {
                    self.paste = Some(Paste::bracketed());
                    return after_escape.then_some(Input::Key(Key::Esc));
                }
                match parse(sequence.bytes()) {
                    // Its ESC has acted as a key, and may have changed what is on the screen.
                    Some(Input::Key(_) | Input::Alt(_) | Input::Click(_) | Input::Wheel(..))
                        if late =>
                    {
                        None
                    }
                    input if !after_escape => input,
                    Some(Input::Key(key)) => Some(Input::with_alt(key)),
                    _ => {
                        sequence.bytes().iter().rev().for_each(|&it| self.unread.push_front(it));
                        Some(Input::Key(Key::Esc))
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terminal::paste::{MAX_PASTE_BYTES, PASTE_END};

    /// An empty packet stands for a silence as long as the short timeout.
    fn decode<'a>(packets: impl IntoIterator<Item = &'a [u8]>) -> Vec<Input> {
        let mut decoder = Decoder::default();
        let mut inputs = Vec::new();
        for packet in packets.into_iter().chain([&[][..]]) {
            while packet.is_empty() && decoder.timeout() == Some(SHORT_TIMEOUT) {
                inputs.extend(decoder.flush());
            }
            if !packet.is_empty() {
                decoder.feed(packet);
            }
            inputs.extend(std::iter::from_fn(|| decoder.pop()));
        }
        inputs
    }

    fn keys(keys: &[Key]) -> Vec<Input> {
        keys.iter().copied().map(Input::Key).collect()
    }

    fn assert_decodes(bytes: &[u8], expected: &[Input]) {
        for split in 1..bytes.len() {
            assert_eq!(
                decode([&bytes[..split], &bytes[split..]]),
                expected,
                "{} at {split}",
                bytes.escape_ascii()
            );
        }
        assert_eq!(decode(bytes.chunks(1)), expected, "{}", bytes.escape_ascii());
    }

    #[test]
    fn a_split_at_any_byte_changes_nothing() {
        let mut expected = keys(&[Key::Up, Key::Char('好'), Key::Down, Key::Enter]);
        expected.extend([
            Input::Click((4, 6).into()),
            Input::Paste("a\rb".into()),
            Input::Key(Key::Esc),
        ]);
        let bytes = "\x1b[A好\x1bOB\r\n\x1b[<0;5;7M\x1b[200~a\rb\x1b[201~\x1b";
        assert_decodes(bytes.as_bytes(), &expected);
    }

    #[test]
    fn each_terminal_s_form_of_a_key_is_that_key() {
        for (forms, key) in [
            (&["\x1bOM", "\r\0"][..], Key::Enter),
            (&["\x1b\x7f", "\x1b\x08", "\x1b[127;3u"], Key::WordBackspace),
            (&["\x1b[1;5D", "\x1b[1;3D", "\x1bOd", "\x1bO5D"], Key::WordLeft),
            (&["\x1b[1;5C", "\x1b[1;3C", "\x1bOc"], Key::WordRight),
            (&["\x1b[3;5~"], Key::WordDelete),
            (&["\x1b[1;2A"], Key::Up),
            (&["\x1bOx"], Key::Char('8')),
        ] {
            forms.iter().for_each(|form| assert_decodes(form.as_bytes(), &keys(&[key])));
        }
    }

    #[test]
    fn an_old_mouse_report_is_a_click_in_every_column_and_row() {
        for column in 0..223 {
            let report = [ESC, b'[', b'M', b' ', column + 33, column + 33];
            assert_decodes(&report, &[Input::Click((column.into(), column.into()).into())]);
        }
        assert_decodes(b"\x1b[M \0!", &[]);
    }

    #[test]
    fn what_is_not_a_key_leaves_nothing_behind() {
        let long = format!("\x1b]52;c;{}\x1b\\", "QUJD".repeat(60));
        for noise in [
            "\x1b]11;rgb:0000/0000/0000\x07",
            "\x1b]10;rgb:ff/ff/ff\x1b\\",
            "\x1b]l五子棋\x1b\\",
            &long,
            "\x1bP1$r0m\x1b\\",
            "\x1b_Gi=9;ENOENT:no such image\x1b\\",
            "\x1b^private\x1b\\",
            "\x1bXstring\x1b\\",
            "\x1b[>41;379;0c",
            "\x1b[?2026;2$y",
            "\x1b[8;24;80t",
            "\x1b[<35;5;7M",
            "\x1b[[A",
            "\x1b[2$",
            "\x1b[15~",
            "\x1b[E",
        ] {
            assert_decodes(
                format!("a{noise}b").as_bytes(),
                &keys(&[Key::Char('a'), Key::Char('b')]),
            );
        }
    }

    #[test]
    fn no_control_sequence_types_a_character_but_the_keypad_s_and_kitty_s() {
        for start in ["\x1b[", "\x1bO", "\x1b]cut\x1bO"] {
            for parameters in ["2", "1;5", "=5", "?1", ">4;2", "<0", " "] {
                for last in ('@'..='~')
                    .filter(|&last| (start, last) != ("\x1b[", 'u') || parameters == "=5")
                {
                    let inputs = decode([format!("{start}{parameters}{last}").as_bytes()]);
                    let typed =
                        |input: &Input| matches!(input, Input::Key(Key::Char(_)) | Input::Alt(_));
                    assert!(!inputs.iter().any(typed), "{start:?} {parameters} {last}: {inputs:?}");
                }
            }
        }
        assert_decodes(b"\x1bPlease\rx", &keys(&[Key::Char('x')]));
    }

    #[test]
    fn the_rest_of_a_stalled_paste_is_pasted_too() {
        assert_eq!(decode([&b"\r\rworld\x1b[201~"[..]]), [Input::Paste("\r\rworld".into())]);
    }

    #[test]
    fn the_late_rest_of_a_sequence_is_not_typed_but_late_typing_is() {
        for rest in ["[<0;5;7M", "[A", "OB", "]11;rgb:00/00/00\x07", "P>|foot\x1b\\"] {
            let inputs = decode([b"\x1b", &[][..], rest.as_bytes(), b"x"]);
            let typed: Vec<_> = inputs
                .into_iter()
                .filter(|it| matches!(it, Input::Key(_) | Input::Click(_)))
                .collect();
            assert_eq!(typed, keys(&[Key::Esc, Key::Char('x')]), "{rest:?}");
        }
        assert_eq!(
            decode([&b"\x1b"[..], b"", b"O8"]),
            keys(&[Key::Esc, Key::Char('O'), Key::Char('8')])
        );
        assert_eq!(decode([&b"\x1b]"[..], b"", b"x"]), keys(&[Key::Char('x')]));
    }

    #[test]
    fn escape_before_another_input_is_not_lost() {
        assert_decodes(b"\x1b\x1b[A\x1b\r", &[Input::Alt(Key::Up), Input::Alt(Key::Enter)]);
        assert_decodes(b"\x1b\x1b\x1b", &keys(&[Key::Esc; 3]));
        assert_decodes(b"\x1b\x1b[<0;1;1M", &[Input::Key(Key::Esc), Input::Click((0, 0).into())]);
    }

    #[test]
    fn nothing_unfinished_swallows_ctrl_c() {
        let long = [b'x'; 5000];
        for start in [
            &b"\x1b"[..],
            b"\x1b]",
            b"\x1bP1",
            b"\x1b[<",
            b"\x1b[M ",
            b"\xe4",
            b"\x1b[200~a",
            &long,
        ] {
            let inputs = decode([start, b"\x03"]);
            assert_eq!(
                inputs.last(),
                Some(&Input::Key(Key::Ctrl('c'))),
                "{}",
                start.escape_ascii()
            );
        }
        let inputs = decode([&[&long[..], b"\x03"].concat()[..]]);
        assert_eq!(inputs, [Input::Paste("x".repeat(MAX_PASTE_BYTES)), Input::Key(Key::Ctrl('c'))]);
    }

    #[test]
    fn lines_that_come_at_once_are_a_paste_and_not_keys() {
        let lines = "ab\r".repeat(20);
        let inputs = decode([lines.as_bytes(), b"cd\r", b"\x1b[A"]);
        assert_eq!(inputs, [Input::Paste(lines.clone() + "cd\r"), Input::Key(Key::Up)]);
    }

    #[test]
    fn a_paste_is_cut_at_its_limit_and_the_rest_is_not_typed() {
        let inputs = decode([PASTE_START, &[b'\r'; 100_000], PASTE_END, b"x"]);
        assert_eq!(
            inputs,
            [Input::Paste("\r".repeat(MAX_PASTE_BYTES)), Input::Key(Key::Char('x'))]
        );
    }
}
