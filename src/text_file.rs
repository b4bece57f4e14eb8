//! An operator's files, however an editor has saved them.

/// UTF-8, or UTF-16 after its mark, with every line break as `\n`.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}
