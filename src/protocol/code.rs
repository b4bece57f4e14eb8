use std::fmt;

use rand::{Rng, RngExt};

/// Five bits a character, without the letters that are mistaken for digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const MAX_LENGTH: usize = 13;

/// A short text that people read out and type, in either case.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    length: u8,
    characters: [u8; MAX_LENGTH],
}

impl Code {
    fn from_fn(length: usize, mut digit: impl FnMut(usize) -> usize) -> Code {
        let characters =
            std::array::from_fn(|at| if at < length { ALPHABET[digit(at)] } else { 0 });
        Code { length: length.min(MAX_LENGTH) as u8, characters }
    }

    pub fn random(length: usize, rng: &mut impl Rng) -> Code {
        Code::from_fn(length, |_| rng.random_range(0..ALPHABET.len()))
    }

    /// Sixty random bits after a digit, which sets it apart from a user name.
    pub fn secret(rng: &mut impl Rng) -> Code {
        Code::from_fn(MAX_LENGTH, |at| {
            rng.random_range(if at == 0 { 2..10 } else { 0..ALPHABET.len() })
        })
    }

    pub fn is_secret(&self) -> bool {
        usize::from(self.length) == MAX_LENGTH && self.characters[0].is_ascii_digit()
    }

    pub fn parse(typed: &str) -> Option<Code> {
        let digits: Vec<usize> = typed
            .trim()
            .bytes()
            .map(|byte| ALPHABET.iter().position(|&known| known == byte.to_ascii_uppercase()))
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

/// Keeps secrets out of logs.
impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if self.is_secret() { "(secret)" } else { self.as_str() })
    }
}
