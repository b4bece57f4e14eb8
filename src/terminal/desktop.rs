//! What a terminal can pass on to the desktop.

use std::io::Write;

use base64ct::{Base64, Encoding};

/// A terminal that takes both would show two, so each is sent one kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notifier {
    Osc9,
    Osc777,
}

impl Notifier {
    /// Both are sent as they are, so they must hold no user's text.
    pub fn notify(self, title: &str, text: &str, out: &mut Vec<u8>) {
        match self {
            Notifier::Osc9 => write!(out, "\x1b]9;{title}: {text}\x1b\\"),
            Notifier::Osc777 => write!(out, "\x1b]777;notify;{title};{text}\x1b\\"),
        }
        .ok();
    }
}

/// Many terminals ignore it, and none says whether it did.
pub fn copy_to_clipboard(text: &str, out: &mut Vec<u8>) {
    write!(out, "\x1b]52;c;{}\x1b\\", Base64::encode_string(text.as_bytes())).ok();
}
