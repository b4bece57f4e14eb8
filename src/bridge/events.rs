//! As much of the JSON protocol as the bridge needs.

use std::{fmt, time::Duration};

use gomoku_rules::{Action, ByColor, Color, Game, TimeControl, Variant};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{budget::Timing, gomocup::Fault, text::SafeText};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Hello(Account),
    Challenge(Challenge),
    ChallengeGone {
        room: SafeText,
    },
    Room(Box<Room>),
    Left {
        room: SafeText,
    },
    /// Each is about a game other than the current one.
    Turn {
        room: SafeText,
    },
    Ended {
        room: SafeText,
    },
    Notice {
        code: SafeText,
    },
    Ok {
        id: SafeText,
        name: Option<SafeText>,
        /// In the reply to `board`.
        #[serde(flatten)]
        board: Option<Box<Room>>,
    },
    Error {
        id: Option<SafeText>,
        code: SafeText,
        message: SafeText,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
pub struct Account {
    pub protocol: u32,
    pub name: SafeText,
    pub bot: bool,
    pub keys: Vec<AccountKey>,
}

#[derive(Deserialize)]
pub struct AccountKey {
    pub key: String,
}

#[derive(Clone, Deserialize)]
pub struct Challenge {
    pub room: SafeText,
    pub from: SafeText,
    #[serde(flatten)]
    pub settings: GameSettings,
}

/// Kept as text, so that a rule which a later server adds is declined like any other.
#[derive(Clone, Deserialize)]
pub struct GameSettings {
    rule: SafeText,
    opening: SafeText,
    width: u16,
    height: u16,
    win_length: u8,
    strict: bool,
    clock: SafeText,
}

#[derive(Deserialize)]
pub struct Room {
    pub room: SafeText,
    pub game: Option<SafeText>,
    pub rev: u64,
    pub status: Status,
    pub you: Option<Color>,
    pub players: ByColor<Option<Player>>,
    pub turn: Option<SafeText>,
    pub claimant: Option<SafeText>,
    pub steps: Vec<Action>,
    pub offers: Vec<Offer>,
    pub result: Option<GameResult>,
    clocks: Option<Clocks>,
    abort_in_ms: Option<u32>,
    #[serde(flatten)]
    pub settings: GameSettings,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Playing,
    Over,
    Aborted,
}

#[derive(Deserialize)]
pub struct Player {
    pub name: SafeText,
    pub seated: bool,
}

#[derive(Deserialize)]
pub struct Offer {
    pub kind: SafeText,
}

#[derive(Deserialize)]
pub struct GameResult {
    pub winner: Option<Color>,
    pub reason: SafeText,
}

#[derive(Deserialize)]
struct Clocks {
    black_ms: u32,
    white_ms: u32,
}

impl GameSettings {
    pub fn variant(&self) -> Result<Variant, Fault> {
        let GameSettings { rule, opening, width, height, win_length, strict, clock } = self;
        if clock.as_str().parse::<TimeControl>().is_ok_and(|clock| clock.days().is_some()) {
            return Err(Fault::OverDays);
        }
        let size = format!("{width}x{height}");
        let parts = json!({ "rule": rule, "opening": opening, "size": size, "win_length": win_length, "strict": strict });
        serde_json::from_value(parts).map_err(|_| Fault::UnknownSettings)
    }
}

impl fmt::Display for GameSettings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let GameSettings { rule, opening, width, height, clock, .. } = self;
        write!(f, "{rule}, {width}x{height}, {opening} opening, clock {clock}")
    }
}

impl Room {
    pub fn is_me(&self, name: Option<&SafeText>) -> bool {
        self.you.and_then(|you| self.players[you].as_ref()).is_some_and(|me| Some(&me.name) == name)
    }

    pub fn opponent(&self) -> Option<&Player> {
        self.players[!self.you?].as_ref().filter(|player| player.seated)
    }

    pub fn replay(&self) -> Result<Game, Fault> {
        Game::replay(self.settings.variant()?, self.steps.iter().copied()).map_err(Fault::BadSteps)
    }

    pub fn timing(&self, cap: Option<Duration>) -> Timing {
        let duration = |ms: u32| Duration::from_millis(ms.into());
        let left = self.clocks.as_ref().map(|clocks| match self.you {
            Some(Color::White) => duration(clocks.white_ms),
            _ => duration(clocks.black_ms),
        });
        let clock = self.settings.clock.as_str().parse().ok().zip(left);
        Timing { clock, first_turn: self.abort_in_ms.map(duration), cap }
    }
}

pub fn step(action: Action, rev: u64) -> Value {
    match action {
        Action::Choose(color) => json!({ "cmd": "choose", "color": color, "rev": rev }),
        Action::AddTwo => json!({ "cmd": "add_two", "rev": rev }),
        Action::Count(count) => json!({ "cmd": "name_count", "count": count, "rev": rev }),
        Action::Offer(points) => json!({ "cmd": "offer_moves", "points": *points, "rev": rev }),
        other => json!({ "cmd": "move", "at": other, "rev": rev }),
    }
}
