use gomoku_rules::{
    Action, Color, Game, Move, Opening, Outcome, Reason, Rule, Size, Variant,
    record::{self, Format, Record, WriteError},
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{only, reading};

/// Mostly the characters that mean something in one of the formats.
const NAME: &str = r"[\]\[\\();,0-9 \n\r\x00\x1b\u{9b}\u{202e}?_黑éB-]{0,8}|Piskvorky 9|CA\[gbk";

fn variants() -> impl Strategy<Value = Variant> {
    let parts = (select(Rule::ALL), select(Opening::ALL), 5..=20_u8, 5..=20_u8, 3..=6_u8);
    (parts, any::<bool>()).prop_map(|((rule, opening, width, height, length), strict)| {
        let usual = Variant::default().with_rule(rule).unwrap().with_opening(opening).unwrap();
        let sized = usual.with_size(Size::new(width, height).unwrap()).unwrap_or(usual);
        sized.with_win_length(length).or(sized.with_strict(strict)).unwrap_or(sized)
    })
}

fn games() -> impl Strategy<Value = Game> {
    (variants(), 0..400, any::<u64>()).prop_map(|(variant, tries, seed)| {
        let mut rng = StdRng::seed_from_u64(seed);
        let (mut game, points) = (Game::new(variant), Vec::from_iter(variant.size().points()));
        for _ in 0..tries {
            let center = variant.size().center();
            let near = center.offset(rng.random_range(-2..=2), rng.random_range(-2..=2));
            let mut anywhere = || points[rng.random_range(0..points.len())];
            let offered: Vec<_> =
                (0..game.fifth_moves().unwrap_or(2).max(2)).map(|_| anywhere()).collect();
            let (point, offer) = (anywhere(), gomoku_rules::Offers::new(&offered).unwrap());
            let action = match rng.random_range(0..200) {
                0 => Action::Pass,
                1..10 => Action::Choose(Color::ALL[rng.random_range(0..2)]),
                10..15 => Action::AddTwo,
                15..20 => Action::Count(rng.random_range(1..9)),
                20..40 => Action::Offer(offer),
                40..120 => Action::Place(near.unwrap_or(point)),
                _ => Action::Place(point),
            };
            game.act(action).ok();
        }
        let declared = [
            Outcome::win(Color::Black, Reason::Resignation),
            Outcome::win(Color::White, Reason::Timeout),
            Outcome::win(Color::White, Reason::Abandoned),
            Outcome::draw(Reason::Agreement),
        ];
        if let Some(&outcome) = declared.get(rng.random_range(0..6)) {
            game.declare(outcome).ok();
        }
        game
    })
}

fn moves(game: &Game) -> Vec<Move> {
    game.moves().collect()
}

/// Without a rule to go by, a last move after a five is taken for a stray.
fn needs_its_rule(game: &Game) -> bool {
    game.variant().win_length() == 6
        && game.moves().count() > 0
        && reading(Record::of_game(game).write(Format::Moves).unwrap())
            .warnings
            .iter()
            .any(|warning| warning.to_string().contains("after the end"))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn sgf_keeps_everything(game in games(), name in r"[\]\[\\();:黑a-c]{1,8}") {
        let mut record = Record::of_game(&game);
        (record.names.white, record.title) = (Some(name.clone()), Some(name));
        record.date = Some("2031-12-09".into());
        let read = only(record.write(Format::Sgf).unwrap());
        prop_assert_eq!(&read, &record);
        let replay = read.to_game();
        prop_assert_eq!((moves(&replay), replay.outcome()), (moves(&game), game.outcome()));
        let rule = |variant: Variant| (variant.rule(), variant.size(), variant.win_length());
        prop_assert_eq!(rule(replay.variant()), rule(game.variant()));
    }

    #[test]
    fn psq_keeps_the_board_and_moves(game in games()) {
        prop_assume!(!needs_its_rule(&game));
        let written = Record::of_game(&game).write(Format::Psq);
        if let Some(index) = game.moves().position(|played| played == Move::Pass) {
            prop_assert_eq!(written, Err(WriteError::PassInPsq(index + 1)));
        } else {
            let replay = reading(written.unwrap()).records[0].to_game();
            prop_assert_eq!(moves(&replay), moves(&game));
            prop_assert_eq!(replay.variant().size(), game.variant().size());
        }
    }

    #[test]
    fn lists_keep_their_games_apart(mut games in prop::collection::vec(games(), 1..4)) {
        games.retain(|game| game.moves().count() > 0 && !needs_its_rule(game));
        prop_assume!(games.iter().any(|game| game.moves().count() > 1));
        let lines = games.iter().map(|game| Record::of_game(game).write(Format::Moves).unwrap());
        let records = reading(lines.collect::<String>()).records;
        let read: Vec<_> = records.iter().map(|record| moves(&record.to_game())).collect();
        prop_assert_eq!(read, games.iter().map(moves).collect::<Vec<_>>());
    }

    #[test]
    fn no_name_breaks_out(black in NAME, white in NAME) {
        let mut record = only("h8 i9");
        (record.title, record.date) = (Some(black.clone()), Some(white.clone()));
        (record.names.black, record.names.white) = (Some(black), Some(white));
        for format in [Format::Sgf, Format::Psq] {
            let written = record.write(format).unwrap();
            let steers = |c: char| c.is_control() && c != '\n' || c == '\u{202e}';
            prop_assert!(!written.contains(steers), "{:?}", written);
            prop_assert_eq!(only(written).write(Format::Moves).unwrap(), "h8 i9\n");
        }
    }

    #[test]
    fn damage_gives_games_or_a_printable_error(
        game in games(),
        format in select(&[Format::Moves, Format::Sgf, Format::Psq]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
    ) {
        let Ok(written) = Record::of_game(&game).write(format) else { return Ok(()) };
        let mut bytes = written.into_bytes();
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        match record::read(&bytes) {
            Ok(reading) => for record in reading.records {
                let again = super::reading(record.write(Format::Sgf).unwrap());
                prop_assert_eq!(again.records, [record]);
            },
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
