//! Games that ended while a player was away, kept until that player has been told.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use crate::protocol::{Code, Name, PlayerId, RoomView};

/// Beyond this many the oldest is forgotten.
const MAX_RESULTS: usize = 10_000;

pub struct MissedResult {
    pub room: Code,
    pub view: Arc<RoomView>,
    /// What a guest needs to come back, having been forgotten with their seat.
    pub guest: Option<(Code, Name)>,
}

/// The latest for each player.
#[derive(Default)]
pub struct MissedResults {
    results: HashMap<PlayerId, (u64, MissedResult)>,
    by_age: BTreeMap<u64, PlayerId>,
    by_resume_code: HashMap<Code, PlayerId>,
}

impl MissedResults {
    pub fn keep(&mut self, player: PlayerId, result: MissedResult) {
        self.take(player);
        if let Some(&oldest) =
            self.by_age.values().next().filter(|_| self.by_age.len() >= MAX_RESULTS)
        {
            self.take(oldest);
        }
        let age = self.by_age.keys().next_back().map_or(0, |latest| latest + 1);
        self.by_age.insert(age, player);
        self.by_resume_code.extend(result.guest.as_ref().map(|&(code, _)| (code, player)));
        self.results.insert(player, (age, result));
    }

    pub fn take(&mut self, player: PlayerId) -> Option<MissedResult> {
        let (age, result) = self.results.remove(&player)?;
        self.by_age.remove(&age);
        if let Some((code, _)) = &result.guest {
            self.by_resume_code.remove(code);
        }
        Some(result)
    }

    pub fn rename_in_game(&mut self, player: PlayerId, name: &Name) {
        let views = self.results.values_mut().map(|(_, result)| &mut result.view);
        views
            .filter(|view| view.has_played(player))
            .for_each(|view| Arc::make_mut(view).rename_in_game(player, name));
    }

    pub fn guest(&self, resume_code: Code) -> Option<(PlayerId, Name)> {
        let player = *self.by_resume_code.get(&resume_code)?;
        Some((player, self.results.get(&player)?.1.guest.as_ref()?.1.clone()))
    }
}
