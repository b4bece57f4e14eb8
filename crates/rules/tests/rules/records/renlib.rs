use gomoku_rules::record::{self, Format, WriteError};

use super::{only, reading};

fn library(minor: u8, entries: &[u8]) -> Vec<u8> {
    [&b"\xffRenLib\xff\x03"[..], &[minor], &[0xff; 10], entries].concat()
}

/// The SGF after its header, on one line.
fn tree_of(file: impl AsRef<[u8]>) -> String {
    let sgf = reading(file).records[0].write(Format::Sgf).unwrap();
    sgf.split_once("SZ[15]").unwrap().1.replace("\n(", "(").replace("\n;", ";").trim_end().into()
}

#[test]
fn reads_siblings_comments_labels_and_marks() {
    for (entries, tree) in [
        (&b"\x78\x00\x68\x80\x01\x40\xef\x40"[..], ";B[hh](;W[hg];B[aa])(;W[oo]))"),
        (b"\x00\x08hi\0\0\x78\x10\x00\x00\x01\x00\n", "C[hi];B[hh]MA[hh];W[];B[aa])"),
        (b"\x78\x48a\x08b\r\nc\0\0", ";B[hh]C[a\nb\nc])"),
        (b"\x78\x28}\xe1\x68\x40", ";B[hh]C[åa];W[hg])"),
        (b"\x78\x00\x01\xc3\0\x01A\0\x68\x49\0\x01c\0B1\0\0", ";B[hh]LB[aa:A][hg:B1];W[hg]C[c])"),
        (b"\x78\x80\x68\x40\x78\x00\x69\x40", ";B[hh](;W[hg])(;W[ig]))"),
    ] {
        assert_eq!(tree_of(library(0, entries)), tree);
    }
}

#[test]
fn damage_is_reported_with_its_byte() {
    let error = record::read(&library(0, b"\x78\x00\x68\x08abc")).unwrap_err();
    assert_eq!(error.to_string(), "byte 22: the library is cut off inside a move");
    let warned = |entries| reading(library(0, entries)).warnings[0].to_string();
    assert!(warned(b"\x78\x00\x68\xc0").contains("may be cut off"));
    assert!(warned(b"\x78\x00\x68\x00").contains("may be cut off"));
    assert!(warned(b"\x78\x40\0\0\0\0").contains("follows the library's last move"));
    assert!(warned(b"\x78\x00\x68\xc0\x78\x40").starts_with("byte 24: h8 is taken"));
}

#[test]
fn writes_the_version_that_renlib_expects() {
    let written = |file| record::write_lib(&reading(file).records.iter().collect::<Vec<_>>());
    assert_eq!(
        written("h8 h9 a15\nh8 o1 a15"),
        Ok(library(0, b"\x78\x00\x68\x80\x01\x40\xef\x00\x01\x40"))
    );
    assert_eq!(written("h8 pass"), Ok(library(4, b"\x00\x00\x78\x00\x00\x40")));
    assert!(matches!(written("t20"), Err(WriteError::SizeInRenLib(_))));
}

#[test]
fn text_is_written_in_a_code_page_if_one_reads_back() {
    for (comment, encoding) in [
        ("黑棋必胜，白棋应该防守这里", encoding_rs::GBK),
        ("Чёрные выигрывают этим ходом", encoding_rs::WINDOWS_1251),
        ("この手で黒の勝ちです", encoding_rs::SHIFT_JIS),
        ("五 🦊", encoding_rs::UTF_8),
    ] {
        let record = only(format!("(;B[hh]C[{comment}])"));
        let written = record::write_lib(&[&record]).unwrap();
        assert!(written[22..].starts_with(&encoding.encode(comment).0), "{comment}");
        assert_eq!(only(written).tree, record.tree);
    }
}

#[test]
fn pos_is_known_by_its_length() {
    assert_eq!(only(b"\x03\x70\xf0\x00").write(Format::Moves).unwrap(), "h8 pass a15\n");
    // Ten moves make the first byte a newline.
    let ten = only("h8 h9 h7 h6 i8 g8 f7 i7 g6 f5");
    assert_eq!(only(ten.write_pos().unwrap()), ten);
    assert!(record::read(b"\x03\x70\x70\x71").is_err() && record::read(b"\x03\x70\x71").is_err());
}

#[test]
fn a_variation_that_lengthens_the_main_line_is_checked_as_part_of_it() {
    // h8, and beside it h8 again with four passes.
    let file = library(4, b"\x00\x00\x78\xc0\x78\x00\x00\x00\x00\x00\x00\x00\x00\x40");
    let record = record::read(&file).unwrap().records.remove(0);
    assert_eq!(only(record.write(Format::Sgf).unwrap()).tree, record.tree);
    assert_eq!(record.tree.main_line(record::NodeId::ROOT).count(), 3);
}
