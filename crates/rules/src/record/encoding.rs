//! Bytes to text. It comes before parsing, because the second byte of a Japanese or Chinese
//! character can be `\` or `]`.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

use super::ReadError;

/// Guessing is slow, and more text than this does not improve it.
const SAMPLE_BYTES: usize = 256 << 10;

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
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let end = Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES;
    detector.feed(&bytes[..end.min(bytes.len())], end >= bytes.len());
    // Without a country, chardetng takes a short Shift-JIS name in kana for Windows-1252.
    let non_ascii = &bytes[Encoding::ascii_valid_up_to(bytes)..];
    let country = matches!(non_ascii, [0x82, 0x9f..=0xf1, ..] | [0x83, 0x40..=0x96, ..])
        .then_some(&b"jp"[..]);
    detector.guess(country, Utf8Detection::Allow)
}

/// The texts of a binary file, from which its encoding is guessed.
#[derive(Default)]
pub struct Sample(Vec<Vec<u8>>, usize);

impl Sample {
    /// The guess is made from several parts, since one damaged text rules the right encoding out of its own.
    const PARTS: usize = 5;

    pub fn add(&mut self, text: &[u8]) {
        if self.1 < SAMPLE_BYTES && !text.is_ascii() {
            self.0.push([text, b"\n"].concat());
            self.1 += text.len();
        }
    }

    pub fn guess(&self) -> &'static Encoding {
        let whole = guess(&self.0.concat());
        // With little text in each, the parts would be worse than the whole.
        if self.0.len() < 20 * Sample::PARTS {
            return whole;
        }
        let votes: Vec<_> = self
            .0
            .chunks(self.0.len().div_ceil(Sample::PARTS))
            .map(|part| guess(&part.concat()))
            .collect();
        let has_majority =
            |one: &&Encoding| 2 * votes.iter().filter(|other| *other == one).count() > votes.len();
        votes.iter().copied().find(has_majority).unwrap_or(whole)
    }
}

/// For a file that cannot state its encoding, and that Windows programs read in their code page: one
/// that holds all these texts and that [`Sample`] recognises, or else UTF-8.
pub fn code_page_for(texts: impl Iterator<Item = String>) -> &'static Encoding {
    let texts: Vec<_> = texts.filter(|text| !text.is_ascii()).collect();
    let reads_back = |encoding: &&'static Encoding| {
        let mut sample = Sample::default();
        let holds = texts.iter().all(|text| {
            let (bytes, _, lossy) = encoding.encode(text);
            sample.add(&bytes);
            !lossy && encoding.decode_without_bom_handling(&bytes).0 == *text
        });
        holds && sample.guess() == *encoding
    };
    // GBK has kana too, but Japanese Windows would not show them.
    let has_kana = texts.iter().any(|text| text.contains(|it| ('ぁ'..='ヶ').contains(&it)));
    let usual = [WINDOWS_1252, WINDOWS_1251, GBK, BIG5, EUC_KR];
    has_kana.then_some(SHIFT_JIS).into_iter().chain(usual).find(reads_back).unwrap_or(UTF_8)
}
