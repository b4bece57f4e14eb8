//! Finished games, to and from their rows.

use anyhow::{Context, bail};
use gomoku_engine::Level;
use gomoku_rules::{Action, BySeat, Game, Outcome, Seat, Variant};
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::columns::Text;
use crate::protocol::{
    GameId, Opponent, Participant, PlayerId, Rating, Settings, StoredGame, Timestamp, Who,
};

pub const GAME_COLUMNS: &str = "id, ended, games.private, rated, rule, size, win_length, opening, strict, clock, \
    steps, winner, reason, \
    first_player, first_level, first_name, first_rating, first_provisional, first_change, first_bot, \
    second_player, second_level, second_name, second_rating, second_provisional, second_change, second_bot, \
    assisted";
const FIRST_SEAT_COLUMN: usize = 13;
const SECOND_SEAT_COLUMN: usize = 20;

pub(super) fn who_columns(who: Who) -> (Option<i64>, Option<u8>) {
    match who {
        Who::Person(player) => (Some(player.0), None),
        Who::Computer(level) => (None, Some(level.number())),
    }
}

pub(super) fn who(player: Option<i64>, level: Option<u8>) -> anyhow::Result<Who> {
    match (player, level.and_then(Level::new)) {
        (Some(player), _) => Ok(Who::Person(PlayerId(player))),
        (_, Some(level)) => Ok(Who::Computer(level)),
        _ => bail!("a seat has neither a player nor a known level"),
    }
}

pub(super) fn opponent(players: &BySeat<Participant>) -> Opponent {
    match (players.first.who, players.second.who) {
        (Who::Computer(level), _) | (_, Who::Computer(level)) => Opponent::Computer(level),
        _ => Opponent::Person,
    }
}

/// Returns the game's serial number, unless it was there already.
pub(super) fn insert(connection: &Connection, stored: &StoredGame) -> anyhow::Result<Option<i64>> {
    let (settings, variant) = (&stored.settings, stored.settings.variant);
    let outcome = stored.game.outcome().context("a game with no result")?;
    let steps: Vec<_> = stored.game.steps().iter().map(|step| step.action.to_string()).collect();
    let [first, second] = Seat::ALL.map(|seat| {
        let Participant { who, name, bot, rating } = &stored.players[seat];
        let (player, level) = who_columns(*who);
        let change = stored.rating_changes.map(|changes| changes[seat]);
        (
            player,
            level,
            name.as_str(),
            rating.map(|rating| rating.value),
            rating.map(|rating| rating.provisional),
            change,
            bot,
        )
    });
    let columns = GAME_COLUMNS.replace("games.", "");
    let placeholders = vec!["?"; columns.split(',').count()].join(", ");
    let sql = format!(
        "INSERT INTO games ({columns}) VALUES ({placeholders}) ON CONFLICT (id) DO NOTHING RETURNING serial"
    );
    #[rustfmt::skip]
    let values = params![
        stored.id.0.as_str(), stored.ended.0, settings.private, settings.rated,
        Text(variant.rule()), Text(variant.size()), variant.win_length(), Text(variant.opening()), variant.is_strict(),
        settings.clock.map(Text), steps.join(" "), outcome.winner.map(Text), Text(outcome.reason),
        first.0, first.1, first.2, first.3, first.4, first.5, first.6,
        second.0, second.1, second.2, second.3, second.4, second.5, second.6,
        stored.assisted,
    ];
    Ok(connection.prepare_cached(&sql)?.query_row(values, |row| row.get(0)).optional()?)
}

/// From a row that begins with [`GAME_COLUMNS`].
pub fn read_game(row: &Row<'_>) -> anyhow::Result<StoredGame> {
    let (Text(id), Text(rule), Text(size), Text(opening)) =
        (row.get(0)?, row.get(4)?, row.get(5)?, row.get(7)?);
    let variant =
        Variant::default().with_rule(rule)?.with_size(size)?.with_win_length(row.get(6)?)?;
    let variant = variant.with_opening(opening)?.with_strict(row.get(8)?)?;
    let steps: Vec<Action> =
        row.get_ref(10)?.as_str()?.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let mut game = Game::replay(variant, steps)?;
    if game.outcome().is_none() {
        let (winner, Text(reason)): (Option<Text<_>>, _) = (row.get(11)?, row.get(12)?);
        game.declare(Outcome { winner: winner.map(|Text(color)| color), reason })?;
    }

    let participant = |at: usize| {
        let rating: Option<(i32, bool)> = Option::zip(row.get(at + 3)?, row.get(at + 4)?);
        anyhow::Ok(Participant {
            who: who(row.get(at)?, row.get(at + 1)?)?,
            name: row.get::<_, Text<_>>(at + 2)?.0,
            bot: row.get(at + 6)?,
            rating: rating.map(|(value, provisional)| Rating { value, provisional }),
        })
    };
    let players =
        BySeat { first: participant(FIRST_SEAT_COLUMN)?, second: participant(SECOND_SEAT_COLUMN)? };
    let changes = Option::zip(row.get(FIRST_SEAT_COLUMN + 5)?, row.get(SECOND_SEAT_COLUMN + 5)?);
    let settings = Settings {
        variant,
        clock: row.get::<_, Option<Text<_>>>(9)?.map(|Text(clock)| clock),
        private: row.get(2)?,
        rated: row.get(3)?,
        opponent: opponent(&players),
        ..Settings::default()
    };
    let rating_changes = changes.map(|(first, second)| BySeat { first, second });
    Ok(StoredGame {
        id: GameId(id),
        ended: Timestamp(row.get(1)?),
        settings,
        game,
        players,
        rating_changes,
        assisted: row.get("assisted")?,
    })
}
