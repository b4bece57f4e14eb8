//! Games that ended while a player was away, kept until that player has been told.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use crate::protocol::{Code, Name, PlayerId, RoomView};

/// Beyond this many the oldest is forgotten.
const MAX_ENDINGS: usize = 10_000;

pub struct Ending {
    pub room: Code,
    pub view: Arc<RoomView>,
    /// What a guest needs to come back, having been forgotten with their seat.
    pub guest: Option<(Code, Name)>,
}

/// The latest for each player.
#[derive(Default)]
pub struct Missed {
    endings: HashMap<PlayerId, (u64, Ending)>,
    by_age: BTreeMap<u64, PlayerId>,
    by_resume_code: HashMap<Code, PlayerId>,
}

impl Missed {
    pub fn keep(&mut self, player: PlayerId, ending: Ending) {
        self.take(player);
        if let Some(&oldest) =
            self.by_age.values().next().filter(|_| self.by_age.len() >= MAX_ENDINGS)
        {
            self.take(oldest);
        }
        let age = self.by_age.keys().next_back().map_or(0, |latest| latest + 1);
        self.by_age.insert(age, player);
        self.by_resume_code.extend(ending.guest.as_ref().map(|&(code, _)| (code, player)));
        self.endings.insert(player, (age, ending));
    }

    pub fn take(&mut self, player: PlayerId) -> Option<Ending> {
        let (age, ending) = self.endings.remove(&player)?;
        self.by_age.remove(&age);
        if let Some((code, _)) = &ending.guest {
            self.by_resume_code.remove(code);
        }
        Some(ending)
    }

    pub fn relabel(&mut self, player: PlayerId, name: &Name) {
        let views = self.endings.values_mut().map(|(_, ending)| &mut ending.view);
        views
            .filter(|view| view.has_played(player))
            .for_each(|view| Arc::make_mut(view).relabel(player, name));
    }

    pub fn guest(&self, resume_code: Code) -> Option<(PlayerId, Name)> {
        let player = *self.by_resume_code.get(&resume_code)?;
        Some((player, self.endings.get(&player)?.1.guest.as_ref()?.1.clone()))
    }
}
