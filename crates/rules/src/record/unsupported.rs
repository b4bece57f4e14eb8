//! Formats that are not read. They are named, so that the error says what to do.

use super::text;

const SIGNATURES: [(&[u8], &str); 10] = [
    (b"\x04\x22\x4d\x18", "a compressed Yixin database (.db)"),
    (b"!<arch>\n", "a linker's library, and not RenLib's"),
    (b"PK\x03\x04", "a zip archive"),
    (b"Rar!\x1a", "a rar archive"),
    (b"7z\xbc\xaf", "a 7z archive"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"\xfd7zXZ", "an xz archive"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"%PDF-", "a PDF document"),
];

/// One that is known by how it begins.
pub fn by_signature(bytes: &[u8]) -> Option<&'static str> {
    SIGNATURES.iter().find(|it| bytes.starts_with(it.0)).map(|it| it.1)
}

/// For a file that no reader has taken.
pub fn by_content(bytes: &[u8]) -> Option<&'static str> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(1024)]);
    let lines: Vec<_> =
        text::lines(start.trim_start_matches('\u{feff}')).map(|it| it.1).take(4).collect();
    let numbers = |line: &str| {
        line.split_whitespace()
            .try_fold(0, |count, word| word.parse::<u16>().ok().map(|_| count + 1))
    };
    match lines[..] {
        [first, ..] if first.contains("=[") && first.ends_with(']') => Some("a .bdt database"),
        _ if lines.iter().map(|line| numbers(line)).eq([1, 1, 1, 2].map(Some)) => {
            Some("a Yixin-Board position (.sav)")
        }
        _ if matches!(bytes, [0x78, 0x00 | 0x80, second, ..] if *second > 0x40) => {
            Some("a RenLib library from before version 3")
        }
        _ => None,
    }
}
