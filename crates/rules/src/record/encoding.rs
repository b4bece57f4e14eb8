//! Bytes to text. Real files name the wrong encoding, so the bytes count for more than the label.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ReadError;

/// The text, with LF line ends and no byte-order marks.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let (text, damaged) = match utf16(bytes) {
        Some(encoding) => encoding.decode_with_bom_removal(bytes),
        None => (narrow(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)), false),
    };
    // DOS programs end a file with Ctrl-Z; files joined together have marks in the middle.
    let text = text.trim_end_matches('\u{1a}').replace('\u{feff}', "");
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    match text
        .split('\n')
        .position(|line| line.contains('\0') || damaged && line.contains('\u{fffd}'))
    {
        Some(index) => Err(ReadError::new(index + 1, "not text in UTF-8, UTF-16 or GB2312")),
        None => Ok(text),
    }
}

/// Every format starts with ASCII, which gives UTF-16 away even with no mark.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xff, 0xfe, ..] | [1..0x80, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..0x80, ..] => Some(UTF_16BE),
        _ => None,
    }
}

fn narrow(bytes: &[u8]) -> Cow<'_, str> {
    let exactly = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    exactly(UTF_8)
        .or_else(|| exactly(label(bytes)?))
        .or_else(|| exactly(GB18030).filter(|text| looks_chinese(bytes, text)))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// What SGF's `CA` names.
fn label(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|window| window.eq_ignore_ascii_case(b"CA["))? + 3;
    let name = bytes[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(name).filter(|encoding| encoding.is_ascii_compatible())
}

/// Western text can decode as Chinese too, each accent swallowing the letter or bracket after it.
fn looks_chinese(bytes: &[u8], text: &str) -> bool {
    let high_bytes = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let characters = text.chars().filter(|c| !c.is_ascii()).count();
    let brackets = bytes.iter().filter(|&&byte| byte == b']').count();
    2 * high_bytes >= 3 * characters && text.matches(']').count() == brackets
}
