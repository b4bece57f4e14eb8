use gomoku_rules::{BySeat, Color, Game, Outcome, Reason, Rule};

use super::*;
use crate::{
    protocol::*,
    store::{Change, Finished, Glicko, Store},
};

fn participant(id: i64) -> Participant {
    Participant {
        who: Who::Person(PlayerId(id)),
        name: Name::new(&format!("p{id}")).unwrap(),
        bot: false,
        rating: None,
    }
}

/// Player 1 beats player 2. Every third game is private.
fn finished(number: u64) -> Change {
    let settings = Settings {
        private: number.is_multiple_of(3),
        rated: true,
        variant: Preset::Renju.variant(),
        clock: Preset::Renju.clock(),
        ..Settings::default()
    };
    let steps = "h8 white h9 j8 g6 a1,a2,a3,a4,a5,a6,a7,a8,a9,a10 a3 o15 pass"
        .split(' ')
        .map(|step| step.parse().unwrap());
    let mut game = Game::replay(settings.variant, steps).unwrap();
    game.declare(Outcome::win(Color::Black, Reason::Timeout)).unwrap();
    let rated = |rating| Glicko {
        rating,
        deviation: 50.0,
        volatility: 0.06,
        games: number as u32,
        updated: Timestamp(1),
    };
    let players = BySeat { first: participant(1), second: participant(2) };
    let rating_changes = Some(BySeat { first: 1, second: -1 });
    Change::Finish(Box::new(Finished {
        game: StoredGame {
            assisted: false,
            id: GameId(Code::numbered(number)),
            ended: Timestamp(1),
            settings,
            game,
            players,
            rating_changes,
        },
        ratings: Some(BySeat {
            first: rated(1500.0 + number as f64),
            second: rated(1500.0 - number as f64),
        }),
    }))
}

/// With 36 games, each of them committed twice as a retry would.
fn archive() -> (tempfile::TempDir, Store, Connection) {
    let dir = tempfile::tempdir().unwrap();
    let (mut store, _) = Store::open(dir.path()).unwrap();
    let accounts = (1..=3).map(|id| Change::Name {
        player: PlayerId(id),
        name: participant(id).name,
        at: Timestamp(0),
    });
    let changes: Vec<_> = accounts.chain((1..=36).map(finished)).collect();
    store.commit(&changes).unwrap();
    store.commit(&changes).unwrap();
    let db = store.reader().unwrap();
    (dir, store, db)
}

#[test]
fn a_game_reads_back_whole_and_counts_once() {
    let (_dir, _store, db) = archive();
    let Change::Finish(written) = finished(6) else { unreachable!() };
    assert_eq!(games::one(&db, written.game.id.0).unwrap(), Some(written.game));
    let profile = players::profile(&db, Some(PlayerId(1)), PlayerId(2)).unwrap().unwrap();
    assert_eq!((profile.wins, profile.losses), (36, 0));
    assert_eq!(profile.ratings[0].values, (1501..=1536).collect::<Vec<_>>());
    let standings =
        players::standings(&db, RatingPool { rule: Rule::Renju, correspondence: false }, false, 0)
            .unwrap();
    assert_eq!(
        standings.rows.iter().map(|row| (row.rank, row.rating.value)).collect::<Vec<_>>(),
        [(1, 1536), (2, 1464)]
    );
}

#[test]
fn pages_hold_every_game_once_and_private_ones_only_for_their_players() {
    let (_dir, _store, db) = archive();
    let first = GameFilter::Player(participant(1).name);
    for (of, player, with_private) in [
        (GameFilter::Mine, 2, true),
        (first.clone(), 1, true),
        (first, 3, false),
        (GameFilter::Everyone, 1, false),
    ] {
        let (mut listed, mut from) = (Vec::new(), None);
        loop {
            let page = games::page(&db, of.clone(), from, Some(PlayerId(player))).unwrap().unwrap();
            listed.extend(page.games.iter().map(|game| game.id.0));
            from = page.older;
            if from.is_none() {
                break;
            }
        }
        let expected = (1..=36).rev().filter(|number| with_private || number % 3 != 0);
        assert_eq!(listed, expected.map(Code::numbered).collect::<Vec<_>>(), "{of:?} for {player}");
    }
}

#[test]
fn no_list_scans_or_sorts() {
    let (_dir, _store, db) = archive();
    let lists =
        [games::PUBLIC, games::OWN, games::OTHERS].map(|source| format!("SELECT * FROM {source}"));
    for sql in lists.iter().map(String::as_str).chain([players::STANDINGS]) {
        let mut statement = db.prepare(&format!("EXPLAIN QUERY PLAN {sql}")).unwrap();
        let plan: Vec<String> =
            statement.raw_query().mapped(|row| row.get(3)).map(Result::unwrap).collect();
        assert!(
            !plan.is_empty() && plan.iter().all(|step| step.starts_with("SEARCH")),
            "{sql}: {plan:?}"
        );
    }
}

#[test]
fn stats_count_the_games_since_midnight_wherever_that_falls_among_them() {
    const DAY: i64 = 24 * 60 * 60;
    let (_dir, store, db) = archive();
    for older in 0..=36 {
        let midnight = "UPDATE games SET ended = ?2 - (serial <= ?1)";
        store.connection.execute(midnight, [older, 9 * DAY]).unwrap();
        let expected = Stats { online: 3, games_today: 36 - older as u64, games_total: 36 };
        assert_eq!(queries::stats(&db, 3, Timestamp(10 * DAY - 1)), Ok(expected));
    }
}
