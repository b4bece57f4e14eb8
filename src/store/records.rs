//! The types that are stored as JSON, apart from [`super::live_room`].
//!
//! Each mirrors a type of the protocol, and is converted field by field. A change to the protocol
//! therefore stops the build here, and cannot change the disk unnoticed. A stored name never
//! changes: if the protocol's does, keep the old one with `#[serde(rename)]`. A new field needs
//! `#[serde(default)]`.

use gomoku_rules::{Move, Point, Reason, Seat, TimeControl, Variant};
use ipnet::IpNet;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::protocol::{
    self, ChatText, Code, KeyId, Name, NumberSet, PlayerId, RoomName, Settings, Timestamp,
    TournamentId,
};

/// A value that has a stored form.
pub trait Stored {
    type Record: Serialize + DeserializeOwned;

    fn into_record(self) -> Self::Record;
    fn from_record(record: Self::Record) -> Self;
}

/// Defines the record of the protocol's type of the same name. Its fields are given by their
/// types in the protocol. So `record! { struct Review { moves: Vec<protocol::ReviewedMove>, } }`
/// gives a `Review` with a `moves: Vec<ReviewedMove>`, and `impl Stored for protocol::Review`.
macro_rules! record {
    (@impl $type:ty, $record:ty, |$value:ident| $into:expr, $from:expr) => {
        impl Stored for $type {
            type Record = $record;

            fn into_record(self) -> $record {
                let $value = self;
                $into
            }

            fn from_record($value: $record) -> $type {
                $from
            }
        }
    };
    (unchanged $($type:ty),*) => {
        $(record!(@impl $type, $type, |it| it, it);)*
    };
    ($(#[$outer:meta])* struct $name:ident { $($(#[$inner:meta])* $field:ident: $type:ty,)* }) => {
        #[derive(Serialize, Deserialize)]
        $(#[$outer])*
        pub struct $name {
            $($(#[$inner])* $field: <$type as Stored>::Record,)*
        }
        record!(@impl protocol::$name, $name,
            |it| $name { $($field: it.$field.into_record(),)* },
            protocol::$name { $($field: Stored::from_record(it.$field),)* });
    };
    (enum $name:ident {
        $($(#[$inner:meta])* $variant:ident $(($($item:ident: $kind:ty),*))? $({ $($field:ident: $type:ty),* })?),*
    }) => {
        #[derive(Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $name {
            $($(#[$inner])* $variant $(($(<$kind as Stored>::Record),*))? $({ $($field: <$type as Stored>::Record),* })?),*
        }
        record!(@impl protocol::$name, $name,
            |it| match it {
                $(protocol::$name::$variant $(($($item),*))? $({ $($field),* })? =>
                    $name::$variant $(($($item.into_record()),*))? $({ $($field: $field.into_record()),* })?),*
            },
            match it {
                $($name::$variant $(($($item),*))? $({ $($field),* })? =>
                    Self::$variant $(($(Stored::from_record($item)),*))? $({ $($field: Stored::from_record($field)),* })?),*
            });
    };
}

impl<T: Stored> Stored for Option<T> {
    type Record = Option<T::Record>;

    fn into_record(self) -> Self::Record {
        self.map(T::into_record)
    }

    fn from_record(record: Self::Record) -> Self {
        record.map(T::from_record)
    }
}

impl<T: Stored> Stored for Vec<T> {
    type Record = Vec<T::Record>;

    fn into_record(self) -> Self::Record {
        self.into_iter().map(T::into_record).collect()
    }

    fn from_record(record: Self::Record) -> Self {
        record.into_iter().map(T::from_record).collect()
    }
}

// Numbers, and text as it is printed.
record!(unchanged bool, u8, i16, u32, f64, u16, String, Move, Point, IpNet, KeyId, Name, ChatText);
record!(unchanged Code, Reason, usize, Seat, RoomName);
record!(@impl NumberSet, Vec<u16>, |it| it.iter().collect(), it.into_iter().collect());
record!(@impl PlayerId, i64, |it| it.0, PlayerId(it));
record!(@impl Timestamp, i64, |it| it.0, Timestamp(it));

// A build that lacks the stored language shows English.
record!(@impl protocol::Language, String, |it| <&str>::from(it).into(),
    protocol::Language::named(&it).unwrap_or(protocol::Language::English));
record! { enum ThemeName { Wood, Dark, Light, Contrast } }
record! { enum Depth { Full, Indexed, Sixteen, Mono } }
record! { enum Symbols { Unicode, Wide, Ascii } }
record! { enum BoardStyle { WideStones, NarrowStones, Kitty, Sixel, Iterm2 } }
record! {
    #[serde(default)]
    struct Preferences {
        language: Option<protocol::Language>,
        theme: protocol::ThemeName,
        depth: Option<protocol::Depth>,
        symbols: Option<protocol::Symbols>,
        board: Option<protocol::BoardStyle>,
        mouse: bool,
        confirm_taps: bool,
        vim_keys: bool,
        bell: bool,
        assist: bool,
        minutes_east: i16,
    }
}
record! {
    #[serde(default)]
    struct LearningRecord {
        rating: f64,
        deviation: f64,
        streak: u32,
        tried: NumberSet,
        themes: Vec<protocol::ThemeScore>,
        best_rush: u16,
        lessons: NumberSet,
        computer_games: Vec<protocol::ComputerGame>,
    }
}
record! { enum Theme { Finish, Fork, Fours, Threats, Defence, Trap } }
record! { struct ThemeScore { theme: protocol::Theme, tried: u16, solved: u16, } }
record! { struct ComputerGame { level: u8, won: bool, } }

impl Default for Preferences {
    fn default() -> Preferences {
        protocol::Preferences::default().into_record()
    }
}

impl Default for LearningRecord {
    fn default() -> LearningRecord {
        protocol::LearningRecord::default().into_record()
    }
}

record! { enum Verdict { Good, Inaccuracy, Mistake, MissedWin, Blunder } }
record! { enum Attack { Five, OpenFour, FourThree, DoubleThree, Four, OpenThree, Fours, Threats } }
record! {
    enum Remark {
        Foul,
        Leaves { four: bool, from: Point, to: Point },
        Allows(attack: protocol::Attack, at: Point),
        Had(attack: protocol::Attack, at: Point),
        BetterMakes(attack: protocol::Attack),
        BetterStops(attack: protocol::Attack),
        Invites(attack: protocol::Attack, at: Point),
        Concedes(at: Point),
        Prepares,
        Far,
        Better,
        Withheld
    }
}
record! {
    struct ReviewedMove {
        at: Move,
        best: Move,
        verdict: protocol::Verdict,
        black_percent: u8,
        #[serde(default)]
        severity: u8,
        remark: Option<protocol::Remark>,
        #[serde(default)]
        stones: Vec<Point>,
        line: Vec<Move>,
    }
}
record! { struct Review { #[serde(default)] version: u8, moves: Vec<protocol::ReviewedMove>, } }

record! {
    enum Mail {
        Message(text: ChatText),
        Follow,
        Accepted(room: Code),
        Declined,
        Lapsed(room: Code),
        Paired(room: Code),
        Placed { tournament: Code, rank: usize, players: usize },
        Result { game: Code, won: Option<bool>, reason: Reason }
    }
}

#[derive(Serialize, Deserialize)]
pub struct GameTerms {
    variant: Variant,
    clock: Option<TimeControl>,
    rated: bool,
    private: bool,
}
record!(@impl Settings, GameTerms,
    |it| GameTerms { variant: it.variant, clock: it.clock, rated: it.rated, private: it.private },
    Settings { variant: it.variant, clock: it.clock, rated: it.rated, private: it.private, ..Settings::default() });
record!(@impl TournamentId, Code, |it| it.0, TournamentId(it));
record! { struct PairingId { tournament: TournamentId, round: usize, board: usize, } }
record! { enum TournamentFormat { Swiss, RoundRobin, DoubleRoundRobin, Arena } }
record! { enum Pace { ByHand, WhenDone, Every(minutes: u32) } }
record! { enum Eligible { Anyone, People, Bots } }
record! {
    struct TournamentTerms {
        name: Option<RoomName>,
        format: protocol::TournamentFormat,
        settings: Settings,
        rounds: Option<u32>,
        minutes: u32,
        starts: Option<Timestamp>,
        pace: protocol::Pace,
        eligible: protocol::Eligible,
    }
}
record! { enum EntrantState { Active, AsksForBye, Left, Absent, Removed } }
record! {
    enum PairingResult { Won(winner: Seat), Drawn, Forfeit(winner: Option<Seat>), Bye, HalfBye, Rest }
}
record! {
    struct Pairing {
        first: usize,
        second: Option<usize>,
        room: Option<Code>,
        game: Option<Code>,
        result: Option<protocol::PairingResult>,
    }
}
record! {
    enum Decision {
        Paused,
        Resumed,
        Removed(player: PlayerId),
        Swapped(one: PlayerId, other: PlayerId),
        Corrected { round: usize, board: usize, result: protocol::PairingResult },
        EndedEarly,
        DraftDropped,
        RoundsCut(rounds: u32),
        NoPairingLeft
    }
}
record! { struct LogEntry { at: Timestamp, decision: protocol::Decision, } }
record! {
    struct TournamentProgress {
        round_began: Timestamp,
        last_result: Timestamp,
        started: Option<Timestamp>,
        due: Option<Timestamp>,
        paused: bool,
        ended: Option<Timestamp>,
        draft: Vec<protocol::Pairing>,
        log: Vec<protocol::LogEntry>,
    }
}

record! { enum Penalty { Mute, Ban } }
record! {
    struct Sanction {
        number: u32,
        penalty: protocol::Penalty,
        name: Option<Name>,
        keys: Vec<KeyId>,
        networks: Vec<IpNet>,
        guests_only: bool,
        until: Option<Timestamp>,
        reason: Option<ChatText>,
    }
}
record! {
    struct Report {
        number: u32,
        at: Timestamp,
        by: Name,
        player: PlayerId,
        name: Name,
        reason: ChatText,
        said: Vec<ChatText>,
        #[serde(default)]
        keys: Vec<KeyId>,
        #[serde(skip)]
        called: Option<Name>,
    }
}
record! { struct AuditEntry { at: Timestamp, key: KeyId, name: Option<Name>, action: String, } }

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    /// Returns what it reads, having checked that this is written back as it was.
    fn read<T: Stored + Clone>(stored: Value) -> T {
        let value = T::from_record(serde_json::from_value(stored.clone()).unwrap());
        assert_eq!(serde_json::to_value(value.clone().into_record()).unwrap(), stored);
        value
    }

    #[test]
    fn every_stored_name_is_as_it_was_released() {
        read::<Vec<protocol::Language>>(json!(["english", "chinese"]));
        read::<Vec<protocol::ThemeName>>(json!(["wood", "dark", "light", "contrast"]));
        read::<Vec<protocol::Depth>>(json!(["full", "indexed", "sixteen", "mono"]));
        read::<Vec<protocol::Symbols>>(json!(["unicode", "wide", "ascii"]));
        read::<Vec<protocol::BoardStyle>>(json!([
            "wide_stones",
            "narrow_stones",
            "kitty",
            "sixel",
            "iterm2"
        ]));
        read::<Vec<protocol::Verdict>>(json!([
            "good",
            "inaccuracy",
            "mistake",
            "missed_win",
            "blunder"
        ]));
        read::<Vec<protocol::Attack>>(json!([
            "five",
            "open_four",
            "four_three",
            "double_three",
            "four",
            "open_three",
            "fours",
            "threats"
        ]));
        read::<Vec<protocol::Remark>>(json!([
            "foul", "better", {"leaves": {"four": true, "from": "h8", "to": "k8"}}, {"allows": ["fours", "g7"]},
            {"had": ["five", "a1"]}, {"better_makes": "four"}, {"better_stops": "open_three"},
        ]));
        read::<protocol::Review>(json!({"version": 1, "moves": [
            {"at": "h8", "best": "pass", "verdict": "good", "black_percent": 50, "severity": 3, "remark": "far", "stones": ["a1"], "line": ["i9"]},
        ]}));
        read::<protocol::LearningRecord>(json!({
            "rating": 1100.5, "deviation": 80.0, "streak": 2, "tried": [1, 700], "best_rush": 9, "lessons": [3],
            "themes": [{"theme": "fork", "tried": 2, "solved": 1}], "computer_games": [{"level": 2, "won": true}],
        }));
        let preferences = read::<protocol::Preferences>(json!({
            "language": "chinese", "theme": "dark", "depth": null, "symbols": "ascii", "board": "sixel", "mouse": false,
            "confirm_taps": true, "vim_keys": true, "bell": false, "assist": true, "minutes_east": -300,
        }));
        assert_eq!(
            (preferences.theme, preferences.minutes_east),
            (protocol::ThemeName::Dark, -300)
        );

        read::<Vec<protocol::Penalty>>(json!(["mute", "ban"]));
        let key = KeyId([7; 32]).to_string();
        read::<protocol::Sanction>(json!({
            "number": 1, "penalty": "ban", "name": "eve", "keys": [key], "networks": ["192.0.2.0/24"],
            "guests_only": false, "until": 99, "reason": "spam",
        }));
        read::<protocol::Report>(json!({
            "number": 2, "at": 5, "by": "ada", "player": 3, "name": "eve", "reason": "rude", "said": ["hi"], "keys": [key],
        }));
        read::<protocol::AuditEntry>(
            json!({"at": 5, "key": key, "name": null, "action": "kick eve"}),
        );
    }

    #[test]
    fn a_new_account_has_the_defaults() {
        let empty = serde_json::from_str("{}").unwrap();
        assert_eq!(protocol::Preferences::from_record(empty), Default::default());
    }
}
