//! Where an escape sequence ends (ECMA-48, 5.4 and 5.6).
//!
//! `termina` gives up in the middle of a sequence that it does not know, and reads the rest as
//! text. So it is handed only whole ones. `vte` reads what programs print, in which there are no
//! Alt keys and no mouse reports.

pub const ESC: u8 = 0x1b;
pub const CTRL_C: u8 = 0x03;
const BEL: u8 = 0x07;
/// These begin a string after an ESC: OSC, DCS, APC, PM and SOS.
const STRING_INTRODUCERS: &[u8] = b"]P_^X";
/// The rest of a longer sequence is read, but not kept.
const MAX_BYTES: usize = 64;

#[derive(PartialEq, Eq)]
pub enum Step {
    Incomplete,
    Complete,
    /// The byte cannot be part of the sequence. It has not been taken.
    Broken,
}

/// The bytes of one key, click or report, so far.
#[derive(Default)]
pub struct Sequence(Vec<u8>);

impl Sequence {
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn push(&mut self, byte: u8) -> Step {
        let step = self.step(byte);
        if step != Step::Broken {
            self.0.truncate(MAX_BYTES - 1);
            self.0.push(byte);
        }
        step
    }

    fn step(&self, byte: u8) -> Step {
        let complete_if = |done| if done { Step::Complete } else { Step::Incomplete };
        match (self.bytes(), byte) {
            ([], _) => complete_if(!matches!(byte, ESC | 0xc2..=0xf4)),
            ([lead @ 0xc2..=0xff, rest @ ..], 0x80..=0xbf) => {
                complete_if(rest.len() + 2 == lead.leading_ones() as usize)
            }
            ([0xc2..=0xff, ..], _) | (_, CTRL_C) => Step::Broken,
            ([ESC], b'[' | b'O') => Step::Incomplete,
            ([ESC], _) if STRING_INTRODUCERS.contains(&byte) => Step::Incomplete,
            ([ESC], _) => Step::Broken,
            // The oldest kind of mouse report ends in three bytes of any value.
            ([ESC, b'[', b'M', rest @ ..], _) => complete_if(rest.len() == 2),
            // `M` begins that report, and `[` a function key of the Linux console.
            ([ESC, b'['], b'M' | b'[') => Step::Incomplete,
            // rxvt ends its shifted keys with a `$`.
            ([ESC, b'[', number @ ..], b'$') if number.iter().all(u8::is_ascii_digit) => {
                Step::Complete
            }
            ([ESC, b'[' | b'O', ..], b' '..=b'~') => complete_if(byte >= b'@'),
            ([ESC, b'[' | b'O', ..], _) => Step::Broken,
            ([.., ESC], b'\\') | (_, BEL) => Step::Complete,
            ([.., ESC], _) => Step::Broken,
            (_, ESC | b' '..) => Step::Incomplete,
            _ => Step::Broken,
        }
    }

    pub fn is_string(&self) -> bool {
        matches!(self.bytes(), [ESC, second, ..] if STRING_INTRODUCERS.contains(second))
    }

    /// Whether it is also all that a key sends: Esc, or Alt with a character that begins a string.
    pub fn may_be_a_key(&self) -> bool {
        match self.bytes() {
            [ESC] => true,
            [ESC, second] => STRING_INTRODUCERS.contains(second),
            _ => false,
        }
    }

    /// Whether a packet that comes late is the rest of it, and not something typed.
    pub fn is_continued_by(&self, packet: &[u8]) -> bool {
        let ends_a_string = packet.contains(&BEL) || packet.windows(2).any(|it| it == b"\x1b\\");
        match (self.bytes(), packet) {
            ([ESC], [b'[', ..] | [b'O', b'A'..=b'D' | b'F' | b'H' | b'M' | b'P'..=b'S']) => true,
            ([ESC], [first, ..]) => STRING_INTRODUCERS.contains(first) && ends_a_string,
            _ => ends_a_string,
        }
    }
}
