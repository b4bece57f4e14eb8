//! One entry's bytes.

use std::borrow::Cow;

use crate::{Move, Size, record::grid};

pub const HAS_SIBLING: u8 = 0x80;
pub const IS_LEAF: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
pub const MARKED: u8 = 0x10;
const COMMENT: u8 = 0x08;
/// It is no move, and only carries a label.
pub const LABEL_ONLY: u8 = 0x02;
const MORE_FLAGS: u8 = 0x01;
/// In the second byte of the further flags.
const LABEL: u8 = 0x01;
/// The root, or a pass.
pub const NO_POINT: u8 = 0;

/// Its texts are in the encoding of the file.
#[derive(Default)]
pub struct Entry<'a> {
    pub point: u8,
    pub flags: u8,
    pub comment: &'a [u8],
    pub label: &'a [u8],
}

pub fn point_byte(played: Move) -> u8 {
    let at = played.point().map(|point| grid::coordinates(point, Size::STANDARD));
    at.map_or(NO_POINT, |(x, y)| y << 4 | (x + 1))
}

/// Takes a text that is padded to an even length. It includes the byte that ends it.
fn take_text<'a>(rest: &mut &'a [u8], is_end: fn(&u8) -> bool) -> Option<&'a [u8]> {
    let length = rest.iter().position(is_end)? + 1;
    Some(&rest.split_off(..length.next_multiple_of(2).min(rest.len()))?[..length])
}

fn take_until_nul<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    take_text(rest, |&byte| byte == 0)?.strip_suffix(&[0])
}

impl<'a> Entry<'a> {
    /// `None` if the bytes end inside it.
    pub fn take(rest: &mut &'a [u8]) -> Option<Entry<'a>> {
        let &[point, flags] = rest.split_off(..2)? else { return None };
        let has_label = flags & MORE_FLAGS != 0 && rest.split_off(..2)?[1] & LABEL != 0;
        let comment = match flags {
            _ if flags & OLD_COMMENT != 0 => take_text(rest, |byte| !byte.is_ascii())?,
            _ if flags & COMMENT != 0 => take_until_nul(rest)?,
            _ => &[],
        };
        let label = if has_label { take_until_nul(rest)? } else { &[] };
        Some(Entry { point, flags, comment, label })
    }

    pub fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    /// The move, or the byte that names no point.
    pub fn played(&self) -> Result<Move, String> {
        let (x, y) = (i32::from(self.point & 0xf) - 1, i32::from(self.point >> 4));
        match self.point {
            NO_POINT => Ok(Move::Pass),
            byte => grid::point(x, y, Size::STANDARD)
                .map(Move::Stone)
                .ok_or_else(|| format!("{byte:#04x}")),
        }
    }

    /// The texts that are in the file's encoding.
    pub fn encoded_texts(&self) -> [&'a [u8]; 2] {
        [if self.has(OLD_COMMENT) { &[] } else { self.comment }, self.label]
    }

    /// A comment of the old form is in seven-bit Swedish.
    pub fn comment(&self, decode: impl Fn(&'a [u8]) -> Cow<'a, str>) -> Cow<'a, str> {
        let swedish = |&byte: &u8| match byte & 0x7f {
            b'}' => 'å',
            b'{' => 'ä',
            b'|' => 'ö',
            b']' => 'Å',
            b'[' => 'Ä',
            b'\\' => 'Ö',
            other => other.into(),
        };
        if self.has(OLD_COMMENT) {
            self.comment.iter().map(swedish).collect()
        } else {
            decode(self.comment)
        }
    }

    pub fn write(&self, file: &mut Vec<u8>) {
        let flag_if = |text: &[u8], flag| if text.is_empty() { 0 } else { flag };
        file.extend([
            self.point,
            self.flags | flag_if(self.comment, COMMENT) | flag_if(self.label, MORE_FLAGS),
        ]);
        if !self.label.is_empty() {
            file.extend([0, LABEL]);
        }
        for text in [self.comment, self.label].into_iter().filter(|text| !text.is_empty()) {
            file.extend(text);
            file.extend(&[0, 0][text.len() % 2..]);
        }
    }
}
