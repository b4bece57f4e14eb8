//! What differs between kinds of room. Code asks for the property that it needs, not for the kind.

use crate::protocol::{Opponent, RoomView, Settings};

/// Set once, as the room is opened.
#[derive(Clone, Copy)]
pub struct RoomPolicy {
    /// A player has one such seat at most, unless they are a bot that asks for more. Its game takes all of their connections, and keeps them
    /// from other rooms and from the engine.
    pub exclusive: bool,
    /// Its games survive a restart, and go into the history.
    pub stored: bool,
    /// Its results are told to the lobby, unless a bot played.
    pub announced: bool,
    /// `tv` may show it.
    pub featured: bool,
    /// A game is aborted if its first moves do not come in time.
    pub first_move_deadline: bool,
    /// In an untimed game, a player who stops moving can lose by a claim.
    pub idle_claims: bool,
    pub absence: Absence,
    /// It plays by itself, at a human pace, while anyone watches. It is never closed.
    pub autoplay: bool,
    /// It lives on disk, and is a room only while it is in use. Its seats do not depend on presence.
    pub correspondence: bool,
    /// It is for one game of a tournament. Nobody else sits down, nothing is taken back or aborted, and whoever does not play loses.
    pub paired: bool,
}

/// What happens to the game of a player whose last connection ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Absence {
    /// The opponent is told, and may claim it after a short grace.
    Claimable,
    /// It waits for days, unless the server needs the room.
    Waits,
}

impl RoomPolicy {
    /// Against the computer, or at one keyboard.
    const PRACTICE: RoomPolicy = RoomPolicy {
        exclusive: false,
        stored: true,
        announced: false,
        featured: false,
        first_move_deadline: false,
        idle_claims: false,
        absence: Absence::Waits,
        autoplay: false,
        correspondence: false,
        paired: false,
    };

    pub const EXHIBITION: RoomPolicy =
        RoomPolicy { stored: false, featured: true, autoplay: true, ..RoomPolicy::PRACTICE };

    pub fn of_room(room: &RoomView) -> RoomPolicy {
        let usual = RoomPolicy::of(&room.settings);
        if room.pairing.is_some() {
            RoomPolicy { paired: true, announced: false, ..usual }
        } else {
            usual
        }
    }

    /// For a room that a player opens, directly or by a challenge or a quick match.
    pub fn of(settings: &Settings) -> RoomPolicy {
        if settings.is_correspondence() {
            return RoomPolicy {
                first_move_deadline: true,
                correspondence: true,
                ..RoomPolicy::PRACTICE
            };
        }
        if !settings.between_people() {
            return RoomPolicy {
                first_move_deadline: settings.clock.is_some(),
                stored: settings.opponent != Opponent::SameKeyboard,
                ..RoomPolicy::PRACTICE
            };
        }
        RoomPolicy {
            exclusive: true,
            stored: true,
            announced: !settings.private,
            featured: true,
            first_move_deadline: true,
            idle_claims: !settings.private,
            absence: Absence::Claimable,
            autoplay: false,
            correspondence: false,
            paired: false,
        }
    }
}
