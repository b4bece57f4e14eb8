//! Which names may be had, and the ones that the server makes up.

use std::sync::LazyLock;

use gomoku_engine::Level;
use rand::{Rng, RngExt, seq::IndexedRandom};

use super::name_index::Skeleton;
use crate::protocol::{Address, Name};

/// User names that say nothing about who is there.
const GENERIC: &[&str] = &[
    "play",
    "player",
    "guest",
    "root",
    "user",
    "anonymous",
    "anon",
    "nobody",
    "ubuntu",
    "debian",
    "ec2-user",
    "pi",
    "git",
    "ssh",
    "default",
    "mobile",
];
/// Names that would pass for the server.
const RESERVED: &[&str] =
    &["admin", "administrator", "gomoku", "lobby", "moderator", "server", "system", "you"];
const COMPUTER: &str = "computer";

const ADJECTIVES: &[&str] = &[
    "amber", "bold", "brave", "bright", "brisk", "calm", "clever", "cosy", "deft", "eager", "fair",
    "fleet", "gentle", "glad", "golden", "happy", "hardy", "jolly", "keen", "kind", "lively",
    "lucky", "mellow", "merry", "misty", "nimble", "noble", "plucky", "proud", "quick", "quiet",
    "shy", "silver", "snowy", "spry", "steady", "sunny", "swift", "warm", "witty",
];
const ANIMALS: &[&str] = &[
    "badger", "bison", "crane", "deer", "dove", "egret", "falcon", "finch", "fox", "gecko", "hare",
    "heron", "ibis", "koala", "koi", "lark", "lemur", "lynx", "magpie", "marten", "moose", "newt",
    "orca", "otter", "owl", "panda", "puffin", "quail", "raven", "robin", "seal", "stoat", "swan",
    "tapir", "tiger", "trout", "turtle", "whale", "wren", "yak",
];

pub fn computer(level: Level) -> Name {
    Name::generated(format_args!("{COMPUTER}-{}", level.number()))
}

pub fn is_reserved(name: &Name) -> bool {
    static SKELETONS: LazyLock<Vec<Skeleton>> = LazyLock::new(|| {
        [GENERIC, RESERVED, &[Name::DELETED]]
            .concat()
            .into_iter()
            .flat_map(Skeleton::both)
            .collect()
    });
    let key = name.key();
    let (skeletons, [computer, _]) = (Skeleton::both(name.as_str()), Skeleton::both(COMPUTER));
    // The skeletons of 1 and 0 are letters.
    let as_computer = skeletons.iter().any(|skeleton| {
        let rest = skeleton.as_str().strip_prefix(computer.as_str());
        rest.is_some_and(|rest| {
            !rest.contains(|it: char| it.is_alphabetic() && !['l', 'o'].contains(&it))
        })
    });
    // In an admin's command such a name would be read as an address, or a flag.
    let as_address =
        Address::parse_network(key.as_str()).is_some() || key.as_str().starts_with('-');
    as_computer || as_address || skeletons.iter().any(|it| SKELETONS.contains(it))
}

/// The wanted name if it may be had, otherwise a friendly one.
pub fn choose(wanted: Option<Name>, taken: impl Fn(&Name) -> bool, rng: &mut impl Rng) -> Name {
    let free = |name: &Name| !taken(name) && !is_reserved(name);
    if let Some(name) = wanted.filter(free) {
        return name;
    }
    let mut digits = 0;
    loop {
        for _ in 0..4 {
            let (adjective, animal) =
                (ADJECTIVES.choose(rng).unwrap_or(&""), ANIMALS.choose(rng).unwrap_or(&""));
            let number: String = (0..digits).map(|_| rng.random_range('1'..='9')).collect();
            let name = Name::generated(format_args!("{adjective}-{animal}{number}"));
            if free(&name) {
                return name;
            }
        }
        digits += 1;
    }
}
