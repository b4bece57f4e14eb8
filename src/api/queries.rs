//! Queries of the database: each as a one-shot command, as a JSON request, and its result in JSON.

use gomoku_rules::{Move, Position, Rule, Variant};
use serde_json::{Value, json};

use super::{
    error::ApiError,
    fields::Fields,
    social,
    wire::{by_color, history, merge, participant, rating, settings, time},
};
use crate::protocol::{
    Code, Exploration, ExploredMove, GameFilter, MissedWin, Name, PageCursor, PlayerView, Profile,
    Query, QueryResult, RatingHistory, RatingPool, Refusal, Source, StoredGame, StudyId,
};

#[derive(clap::Args, Clone, Copy)]
pub struct OutputFormat {
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

impl OutputFormat {
    pub fn pick(self, json: impl std::fmt::Display, text: String) -> String {
        if self.json { format!("{json}\n") } else { text }
    }
}

#[derive(clap::Subcommand)]
pub enum QueryCommand {
    /// List the best ratings under a rule
    Leaderboard {
        /// standard, renju or freestyle
        #[arg(default_value_t = Rule::Standard)]
        rule: Rule,
        /// Rank the bots instead of the people
        #[arg(long)]
        bots: bool,
        /// Rank the games over days instead of the live ones
        #[arg(long)]
        days: bool,
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
        page: u32,
        #[command(flatten)]
        format: OutputFormat,
    },
    /// List your finished games, or someone else's
    Games {
        name: Option<String>,
        /// List everyone's public games
        #[arg(long, conflicts_with = "name")]
        all: bool,
        /// Go on from where an earlier page ended
        #[arg(long, value_name = "N")]
        before: Option<i64>,
        #[command(flatten)]
        format: OutputFormat,
    },
    /// Show your ratings and results, or someone else's
    Profile {
        name: Option<String>,
        #[command(flatten)]
        format: OutputFormat,
    },
    /// List what has been played after these moves
    Explore {
        moves: Vec<String>,
        /// Only games under this rule: standard, renju or freestyle
        #[arg(long, value_name = "R")]
        rule: Option<Rule>,
        /// In your own games, instead of the public ones
        #[arg(long)]
        mine: bool,
        /// In the lines of a study
        #[arg(long, value_name = "CODE", conflicts_with = "mine")]
        study: Option<String>,
        #[command(flatten)]
        format: OutputFormat,
    },
    /// List your studies, and the public ones
    Studies(OutputFormat),
    /// Count the players online and the games played
    Stats(OutputFormat),
    /// List those whom you follow
    Friends(OutputFormat),
    /// Read your messages, challenges and results
    Inbox(OutputFormat),
    /// Print your profile, keys, messages and notes, as JSON
    Account(OutputFormat),
}

impl QueryCommand {
    pub fn into_query(self, me: &PlayerView) -> Result<(Query, OutputFormat), Refusal> {
        let player = |name: Option<String>| {
            name.map(|name| Name::new(&name).map_err(|_| Refusal::NoSuchPlayer)).transpose()
        };
        Ok(match self {
            QueryCommand::Leaderboard { rule, bots, days, page, format } => (
                Query::Leaderboard {
                    pool: RatingPool { rule, correspondence: days },
                    bots,
                    page: page - 1,
                },
                format,
            ),
            QueryCommand::Games { name, all, before, format } => {
                // Someone with no account has no games of their own.
                let default =
                    if all || me.is_guest() { GameFilter::Everyone } else { GameFilter::Mine };
                let of = player(name)?.map_or(default, GameFilter::Player);
                (Query::Games { of, from: before.map(PageCursor) }, format)
            }
            QueryCommand::Profile { name, format } => (Query::Profile(player(name)?), format),
            QueryCommand::Explore { moves, rule, mine, study, format } => {
                let moves = Move::parse_list(&moves.join(" ")).map_err(|_| Refusal::BadMoves)?;
                (explore(moves, rule, mine, study)?, format)
            }
            QueryCommand::Studies(format) => (Query::Studies, format),
            QueryCommand::Stats(format) => (Query::Stats, format),
            QueryCommand::Friends(format) => (Query::Friends, format),
            QueryCommand::Inbox(format) => (Query::Inbox, format),
            QueryCommand::Account(_) => (Query::Account, OutputFormat { json: true }),
        })
    }
}

fn explore(
    moves: Vec<Move>,
    rule: Option<Rule>,
    mine: bool,
    study: Option<String>,
) -> Result<Query, Refusal> {
    let mut position = Position::new(
        rule.and_then(|rule| Variant::default().with_rule(rule).ok()).unwrap_or_default(),
    );
    moves.into_iter().try_for_each(|played| position.play(played))?;
    let source = match study {
        Some(code) => {
            Source::Study(Code::parse(&code).and_then(StudyId::of).ok_or(Refusal::NoSuchStudy)?)
        }
        None if mine => Source::Own,
        None => Source::Public,
    };
    Ok(Query::Explore(Box::new(Exploration { position, rule, source })))
}

/// `None` if `cmd` is not a query.
pub fn from_json(cmd: &str, fields: &Fields) -> Result<Option<Query>, ApiError> {
    Ok(Some(match cmd {
        "game" => Query::Game(fields.code("game", Refusal::NoSuchGame)?),
        "games" => {
            let default_filter = if fields.optional("all")? == Some(true) {
                GameFilter::Everyone
            } else {
                GameFilter::Mine
            };
            Query::Games {
                of: fields.player("name")?.map_or(default_filter, GameFilter::Player),
                from: fields.optional("before")?.map(PageCursor),
            }
        }
        "leaderboard" => Query::Leaderboard {
            pool: RatingPool {
                rule: fields.optional("rule")?.unwrap_or(Rule::Standard),
                correspondence: fields.optional("days")?.unwrap_or(false),
            },
            bots: fields.optional("bots")?.unwrap_or(false),
            page: fields.optional::<u32>("page")?.unwrap_or(1).saturating_sub(1),
        },
        "profile" => Query::Profile(fields.player("name")?),
        "explore" => explore(
            fields.moves("moves")?,
            fields.optional("rule")?,
            fields.optional("mine")?.unwrap_or(false),
            fields.optional("study")?,
        )?,
        "studies" => Query::Studies,
        "stats" => Query::Stats,
        "friends" => Query::Friends,
        "inbox" => Query::Inbox,
        "account" => Query::Account,
        "missed_wins" => Query::MissedWins,
        _ => return Ok(None),
    }))
}

fn stored_game(stored: &StoredGame) -> Value {
    let player = |color| {
        participant(
            stored.player(color),
            stored.rating_changes.map(|changes| changes[stored.game.seat_of(color)]),
        )
    };
    merge([
        json!({ "game": stored.id.0, "ended": time(stored.ended), "players": by_color(player), "assisted": stored.assisted }),
        by_color(|color| json!(stored.player(color).name)),
        settings(&stored.settings),
        history(Some(&stored.game)),
    ])
}

fn profile(profile: &Profile) -> Value {
    let ratings = |correspondence| {
        let histories =
            profile.ratings.iter().filter(|it| it.pool.correspondence == correspondence);
        let entry = |it: &RatingHistory| {
            merge([
                json!({ "rule": it.pool.rule, "games": it.games, "history": it.values }),
                rating(it.rating),
            ])
        };
        histories.map(entry).collect::<Vec<_>>()
    };
    json!({
        "name": profile.name,
        "bot": profile.bot,
        "joined": time(profile.joined),
        "wins": profile.wins,
        "draws": profile.draws,
        "losses": profile.losses,
        "best_level": profile.best_level.map(|level| level.number()),
        "puzzles": super::learning::record(&profile.learning),
        "score": profile.score.map(social::score),
        "tournaments": profile.tournaments.iter().map(super::tournaments::past).collect::<Vec<_>>(),
        "ratings": ratings(false),
        "ratings_over_days": ratings(true),
    })
}

pub fn to_json(result: &QueryResult) -> Value {
    match result {
        QueryResult::Game(game) => stored_game(game),
        QueryResult::Games(page) => {
            json!({ "games": page.games.iter().map(stored_game).collect::<Vec<_>>(), "before": page.older.map(|older| older.0) })
        }
        QueryResult::Stats(it) => {
            json!({ "online": it.online, "games_today": it.games_today, "games_total": it.games_total })
        }
        QueryResult::MissedWins(missed) => {
            let position = |it: &MissedWin| json!({ "rule": it.variant.rule(), "size": it.variant.size().to_string(), "moves": it.moves });
            json!({ "positions": missed.iter().map(position).collect::<Vec<_>>() })
        }
        QueryResult::Studies(all) => json!({ "studies": social::studies(all) }),
        QueryResult::Explored(found) => {
            let row = |&ExploredMove { at, results: it }| json!({ "at": at, "games": it.games, "black": it.black, "white": it.white, "draws": it.draws });
            json!({ "moves": found.moves.iter().map(row).collect::<Vec<_>>() })
        }
        QueryResult::Friends(it) => social::friends(it),
        QueryResult::Inbox(it) => social::inbox(it),
        QueryResult::Account(it) => merge([profile(&it.profile), social::account(it)]),
        QueryResult::Profile(it) => profile(it),
        QueryResult::Leaderboard(standings) => {
            let rows = standings.rows.iter().map(|row| {
                merge([
                    json!({ "rank": row.rank, "name": row.name, "games": row.games }),
                    rating(row.rating),
                ])
            });
            json!({ "rule": standings.pool.rule, "days": standings.pool.correspondence, "bots": standings.bots, "page": standings.page + 1, "more": standings.more, "leaderboard": rows.collect::<Vec<_>>() })
        }
    }
}
