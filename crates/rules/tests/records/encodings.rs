use gomoku_rules::record::MAX_BYTES;

use super::{assert_refused, only, reading};

const SAMPLES: [&str; 3] = [
    "1. h8，i9\n2. j10\n",
    "(;GM[4]CA[UTF-8]SZ[15]PB[黑方]PW[白方]\n;B[hh]\n;W[ig];B[jf])\n",
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,12\n10,6,3\n黑方\n白方\n-1\n",
];

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_way_of_saving_reads_like_the_clean_file() {
    for clean in SAMPLES {
        let marked = format!("\u{feff}{clean}");
        let saved: [Vec<u8>; 12] = [
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r").into(),
            format!("\n \n{}", clean.replace('\n', " \n\n")).into(),
            clean.trim_end().into(),
            format!("{clean}\u{1a}").into(),
            clean.to_uppercase().into(),
            encoding_rs::GBK.encode(clean).0.into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(clean, u16::to_le_bytes),
            utf16(clean, u16::to_be_bytes),
            marked.into(),
        ];
        for (index, bytes) in saved.iter().enumerate() {
            assert_eq!(only(bytes), only(clean), "way {index} of {clean:?}");
        }
    }
}

#[test]
fn names_survive_old_encodings_and_wrong_labels() {
    for (file, name) in [
        ("(;CA[gb2312]PB[黑方];B[hh])".as_bytes(), "黑方"),
        // The second byte of each of these is `]` or `\`.
        (b"(;CA[GBK]PB[\x81\x5d];B[hh])", "乚"),
        (b"(;CA[Shift_JIS]PB[\x95\x5c];B[hh])", "表"),
        // These would pass for Chinese.
        (b"(;PB[Jos\xe9];B[hh])", "José"),
        (b"(;PB[M\xfcller];B[hh])", "Müller"),
    ] {
        let record = only(file);
        assert_eq!(record.names.black.as_deref(), Some(name));
        assert_eq!(record.to_game().moves().count(), 1, "{name}");
    }
}

#[test]
fn what_is_not_a_record_is_refused() {
    assert_refused("", 1, "there is no game");
    assert_refused("\u{feff} \r\n", 1, "there is no game");
    assert_refused(b"h8\ni9\n\0\0", 3, "not text");
    assert_refused(b"\xff\xfeh\x008\x00\n\x00i", 2, "not text");
}

#[test]
fn size_and_games_have_limits() {
    let full = "h8".to_owned() + &" ".repeat(MAX_BYTES - 2);
    assert_eq!(only(&full), only("h8"));
    assert_refused(full + " ", 1, "limit of 8 MiB");
    assert_eq!(reading("(;)\n".repeat(10_000)).records.len(), 10_000);
    assert_refused("(;)\n".repeat(10_001), 10_001, "limit of 10000 games");
}
