//! Finding players by name, and names that could be mistaken for each other.

use std::collections::{BTreeSet, HashMap};

use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};

use crate::protocol::{Name, NameKey, PlayerId};

/// What is left of a name once characters that look alike are made the same (Unicode TS 39).
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Skeleton(String);

impl Skeleton {
    /// One as it is written and one in lower case, since a letter's two cases resemble different
    /// things. Two names are confusable if they have one in common.
    pub fn both(name: &str) -> [Skeleton; 2] {
        let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
        let visible: String = name.chars().filter(|&it| !invisible.contains(it)).collect();
        let skeleton = |text: &str| unicode_security::skeleton(text).collect::<String>();
        let folded = |text: &str| skeleton(NameKey::of(text).as_str());
        [Skeleton(folded(&skeleton(&visible))), Skeleton(folded(&folded(&visible)))]
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Default)]
pub struct NameIndex {
    owners: HashMap<NameKey, PlayerId>,
    /// Stored names may share a skeleton.
    skeletons: BTreeSet<(Skeleton, PlayerId)>,
}

impl NameIndex {
    pub fn insert(&mut self, name: &Name, owner: PlayerId) {
        self.owners.insert(name.key(), owner);
        self.skeletons.extend(Skeleton::both(name.as_str()).map(|skeleton| (skeleton, owner)));
    }

    pub fn remove(&mut self, name: &Name, owner: PlayerId) {
        self.owners.remove(&name.key());
        for skeleton in Skeleton::both(name.as_str()) {
            self.skeletons.remove(&(skeleton, owner));
        }
    }

    pub fn owner(&self, name: &NameKey) -> Option<PlayerId> {
        self.owners.get(name).copied()
    }

    #[cfg(test)]
    pub fn len(&self) -> usize {
        self.owners.len()
    }

    /// Those whose names are this one, or could be mistaken for it.
    pub fn lookalikes(&self, name: &Name) -> impl Iterator<Item = PlayerId> {
        let owners = |skeleton: Skeleton| {
            let range = (skeleton.clone(), PlayerId(i64::MIN))..=(skeleton, PlayerId(i64::MAX));
            self.skeletons.range(range).map(|&(_, owner)| owner)
        };
        Skeleton::both(name.as_str()).into_iter().flat_map(owners).chain(self.owner(&name.key()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn confusable(one: &str, other: &str) -> bool {
        let mut index = NameIndex::default();
        index.insert(&Name::new(one).unwrap(), PlayerId(1));
        index.lookalikes(&Name::new(other).unwrap()).next().is_some()
    }

    #[test]
    fn names_that_look_alike_are_found_either_way_round() {
        for (one, other) in [
            ("ann", "\u{430}nn"),
            ("ann", "\u{410}NN"),
            ("ann", "ann\u{34f}"),
            ("ann", "ann\u{e0100}"),
            ("ann", "a\u{180b}nn"),
            ("hat", "\u{41d}\u{410}\u{422}"),
            ("Ian", "lan"),
            ("ian", "I\u{410}N"),
            ("bob", "b0b"),
            ("sam", "sarn"),
        ] {
            assert!(confusable(one, other) && confusable(other, one), "{one} {other}");
        }
        for (one, other) in [("ann", "anna"), ("ada", "adá"), ("ali", "all"), ("李世石", "李昌镐")]
        {
            assert!(!confusable(one, other), "{one} {other}");
        }
    }
}
