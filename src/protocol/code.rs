use std::fmt;

use rand::{Rng, RngExt};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Five bits a character, without the letters that are mistaken for digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const MAX_LENGTH: usize = 13;

/// What a secret code grants. Its first character says which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecretKind {
    Room = 2,
    Game,
    Resume,
    Link,
    Tournament,
    Study,
}

/// A short text that people read out and type, in either case.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    length: u8,
    characters: [u8; MAX_LENGTH],
}

impl Code {
    /// It sorts before every real one.
    pub const MIN: Code = Code { length: 0, characters: [0; MAX_LENGTH] };

    fn from_fn(length: usize, mut digit: impl FnMut(usize) -> usize) -> Code {
        let characters =
            std::array::from_fn(|at| if at < length { ALPHABET[digit(at)] } else { 0 });
        Code { length: length.min(MAX_LENGTH) as u8, characters }
    }

    pub fn random(length: usize, rng: &mut impl Rng) -> Code {
        Code::from_fn(length, |_| rng.random_range(0..ALPHABET.len()))
    }

    /// Sixty random bits after a digit, which sets it apart from a user name.
    pub fn secret(grant: SecretKind, rng: &mut impl Rng) -> Code {
        Code::from_fn(MAX_LENGTH, |at| {
            if at == 0 { grant as usize } else { rng.random_range(0..ALPHABET.len()) }
        })
    }

    /// A different code for every number, with no sign of their order.
    pub fn numbered(number: u64) -> Code {
        const LOW: u64 = (1 << 30) - 1;
        // Each step is one-to-one on 30 bits.
        let mixed = (0..3).fold(number & LOW, |bits, _| {
            ((bits ^ (bits >> 15)) * 0x2545_f491 + 0x1234_5677) & LOW
        });
        let bits = (number & !LOW) | mixed;
        Code::from_fn(if number > LOW { 12 } else { 6 }, |at| {
            (bits >> (5 * at)) as usize % ALPHABET.len()
        })
    }

    pub fn is_kind(&self, grant: SecretKind) -> bool {
        self.is_secret() && self.characters[0] == ALPHABET[grant as usize]
    }

    pub fn is_secret(&self) -> bool {
        usize::from(self.length) == MAX_LENGTH && self.characters[0].is_ascii_digit()
    }

    /// Whether it is a secret, or a mistyped one.
    pub fn resembles_a_secret(typed: &str) -> bool {
        let has = |test: fn(&u8) -> bool| typed.as_bytes().iter().any(test);
        let as_shown = has(u8::is_ascii_digit) && !has(u8::is_ascii_lowercase);
        typed.len().abs_diff(MAX_LENGTH) <= 2
            && !has(|byte| !byte.is_ascii_alphanumeric())
            && (as_shown || typed.starts_with(|first: char| first.is_ascii_digit()))
    }

    pub fn parse(typed: &str) -> Option<Code> {
        let digits: Vec<usize> = typed
            .trim()
            .bytes()
            .map(|byte| match byte.to_ascii_uppercase() {
                b'O' => b'0',
                b'I' | b'L' => b'1',
                other => other,
            })
            .map(|byte| ALPHABET.iter().position(|&known| known == byte))
            .collect::<Option<_>>()?;
        (1..=MAX_LENGTH)
            .contains(&digits.len())
            .then(|| Code::from_fn(digits.len(), |at| digits[at]))
    }

    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.characters[..self.length.into()]).unwrap_or_default()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Code, D::Error> {
        Code::parse(&String::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("not a code"))
    }
}

/// Keeps secrets out of logs.
impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if self.is_secret() { "(secret)" } else { self.as_str() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbered_codes_do_not_repeat() {
        let numbers = (0..100_000).chain((1 << 30) - 10..(1 << 30) + 10);
        assert_eq!(
            numbers.map(Code::numbered).collect::<std::collections::HashSet<_>>().len(),
            100_020
        );
    }
}
