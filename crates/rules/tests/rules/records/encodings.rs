use encoding_rs::{
    BIG5, EUC_KR, GB18030, GBK, KOI8_R, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};
use gomoku_rules::record::MAX_BYTES;

use super::{assert_refused, only};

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
        let saved: [Vec<u8>; 10] = [
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r").into(),
            format!("\n \n{}", clean.replace('\n', " \n\n")).into(),
            clean.trim_end().into(),
            format!("{clean}\u{1a}").into(),
            clean.to_uppercase().into(),
            GBK.encode(clean).0.into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            marked.into(),
        ];
        for (index, bytes) in saved.iter().enumerate() {
            assert_eq!(only(bytes), only(clean), "way {index} of {clean:?}");
        }
    }
}

#[track_caller]
fn assert_black(file: &[u8], name: &str) {
    let record = only(file);
    assert_eq!(record.names.black.as_deref(), Some(name));
    assert_eq!(record.to_game().moves().count(), 1, "{name}");
}

#[test]
fn a_declared_encoding_is_used() {
    // The second byte of each of these is `]` or `\`.
    assert_black(b"(;CA[GBK]PB[\x81\x5d];B[hh])", "乚");
    assert_black(b"(;CA[Shift_JIS]PB[\x95\x5c];B[hh])", "表");
    assert_black(b"(;PB[\xb3\x5c]ca [ big5 ];B[hh])", "許");
    // Only the property counts, not text that looks like it.
    assert_black(b"(;C[CA[big5]ORCA[gbk]CA[cp1251]PB[\xdf];B[hh])", "Я");
    assert_refused(b"(;CA[Shift_JIS]\nPB[\x82 ];B[hh])", 2, "not text in Shift_JIS");
}

#[test]
fn an_undeclared_encoding_is_guessed() {
    for (encoding, name) in [
        (SHIFT_JIS, "くろ"),
        (SHIFT_JIS, "しろ"),
        (SHIFT_JIS, "山田ソウタ"),
        (SHIFT_JIS, "五目並べの発表"),
        (GBK, "五子棋教室"),
        (GB18030, "五子棋教室的王䶮"),
        (BIG5, "五子棋的成功"),
        (EUC_KR, "김철수"),
        (WINDOWS_1251, "Иван Петров"),
        (KOI8_R, "Иван Петров"),
        (WINDOWS_1250, "Štěpán"),
        (WINDOWS_1252, "José"),
        (WINDOWS_1252, "Müller"),
    ] {
        assert_black(&encoding.encode(&format!("(;PB[{name}];B[hh])")).0, name);
        let psq = format!("Piskvorky 15x15, 0:0, 0\n8,8,0\n{name}\n?\n-1\n");
        assert_black(&encoding.encode(&psq).0, name);
    }
}

#[test]
fn utf8_and_byte_order_marks_outrank_the_label() {
    let file = "(;CA[gb2312]PB[黑方];B[hh])";
    assert_black(file.as_bytes(), "黑方");
    assert_black(&utf16(&format!("\u{feff}{file}"), u16::to_le_bytes), "黑方");
    assert_refused(b"\xef\xbb\xbf(;CA[latin1]\nPB[\xe9])", 2, "not text in UTF-8");
}

#[test]
fn a_label_that_cannot_be_true_is_ignored() {
    for label in ["UTF-8", "UTF-16", "unknown", ""] {
        let file = format!("(;CA[{label}]PB[Иван Петров];B[hh])");
        assert_black(&WINDOWS_1251.encode(&file).0, "Иван Петров");
    }
}

#[test]
fn what_is_not_a_record_is_refused() {
    assert_refused("", 1, "there is no game");
    assert_refused("\u{feff} \r\n", 1, "there is no game");
    assert_refused(b"h8\ni9\n\0\0", 3, "not text");
    assert_refused(b"\xff\xfeh\x008\x00\n\x00i", 2, "not text in UTF-16LE");
    assert_refused(utf16("h8", u16::to_le_bytes), 1, "UTF-16 with no byte-order mark");
}

#[test]
fn size_and_games_have_limits() {
    let full = "h8".to_owned() + &" ".repeat(MAX_BYTES - 2);
    assert_eq!(only(&full), only("h8"));
    let too_long = gomoku_rules::record::read((full + " ").as_bytes()).unwrap_err();
    assert_eq!(too_long.to_string(), "the file is longer than the limit of 64 MiB");
    assert_refused("(;)\n".repeat(200_001), 200_001, "limit of 200000 games");
    assert_refused("h8".repeat(40_000), 1, "limit of 65536 bytes");
}

#[test]
fn a_short_name_in_katakana_is_read_as_shift_jis() {
    let reading = gomoku_rules::record::read(b"(;PB[\x83\x4e\x83\x8d];B[hh])").unwrap();
    assert_eq!(reading.records[0].names.black.as_deref(), Some("クロ"));
}
