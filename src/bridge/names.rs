//! The names that a bot asks the server for.

use std::collections::VecDeque;

use crate::protocol::Name;

const LAST_NUMBER: u32 = 99;

/// The engine's own name, then `NAME-bot`, `NAME-bot2` and so on, for when it is taken or reserved.
pub fn candidates(own: Name) -> VecDeque<Name> {
    // The server reserves every name that starts like a flag.
    let stem = own.as_str().trim_start_matches('-');
    let numbered = (2..=LAST_NUMBER).map(|number| format!("-bot{number}"));
    let suffixes = ["-bot".to_owned()].into_iter().chain(numbered);
    let others = suffixes.filter_map(|suffix| with_suffix(stem, &suffix));
    [own.clone()].into_iter().chain(others).collect()
}

/// Shortens the stem until the name fits.
fn with_suffix(stem: &str, suffix: &str) -> Option<Name> {
    let mut ends = stem.char_indices().rev().map(|(at, character)| at + character.len_utf8());
    ends.find_map(|end| Name::new(&format!("{}{suffix}", &stem[..end])).ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_three(own: &str) -> Vec<String> {
        candidates(Name::new(own).unwrap()).iter().take(3).map(Name::to_string).collect()
    }

    #[test]
    fn every_candidate_is_a_name() {
        assert_eq!(first_three("gomoku"), ["gomoku", "gomoku-bot", "gomoku-bot2"]);
        assert_eq!(first_three("-x"), ["-x", "x-bot", "x-bot2"]);
        assert_eq!(first_three(&"x".repeat(24))[2], "x".repeat(19) + "-bot2");
        assert_eq!(first_three(&"棋".repeat(12))[1], "棋".repeat(10) + "-bot");
    }
}
