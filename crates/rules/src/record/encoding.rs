//! Bytes to text. It comes before parsing, because the second byte of a Japanese or Chinese
//! character can be `\` or `]`.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::ReadError;

/// The text, with LF line ends and no byte-order marks.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let encoding = declared(bytes).unwrap_or_else(|| guess(bytes));
    // A byte-order mark overrides the encoding.
    let (text, encoding, damaged) = encoding.decode(bytes);
    // DOS programs end a file with Ctrl-Z; files joined together have marks in the middle.
    let text = text.trim_end_matches('\u{1a}').replace('\u{feff}', "");
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    match text.lines().position(|line| damaged && line.contains('\u{fffd}')) {
        Some(index) => Err(ReadError::new(index + 1, format!("not text in {}", encoding.name()))),
        None => Ok(text),
    }
}

/// The legacy encoding that SGF's `CA` names. Real files keep their label when they are saved to
/// or from UTF-8, so there the bytes decide.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let mut fields = bytes.split(|&byte| byte == b']');
    let encoding = fields.find_map(|field| {
        let open = field.iter().position(|&byte| byte == b'[')?;
        let name = field[..open].trim_ascii_end().rsplit(|c| !c.is_ascii_alphabetic()).next()?;
        Encoding::for_label(name.eq_ignore_ascii_case(b"CA").then_some(&field[open + 1..])?)
    })?;
    let legacy = encoding != UTF_8 && encoding.is_ascii_compatible();
    (legacy && str::from_utf8(bytes).is_err()).then_some(encoding)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Without a country, chardetng takes a short Shift-JIS name in kana for Windows-1252.
    let non_ascii = &bytes[Encoding::ascii_valid_up_to(bytes)..];
    let country = matches!(non_ascii, [0x82, 0x9f..=0xf1, ..] | [0x83, 0x40..=0x96, ..])
        .then_some(&b"jp"[..]);
    detector.guess(country, Utf8Detection::Allow)
}
