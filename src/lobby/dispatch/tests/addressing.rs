//! Commands name their room, wherever their connection is.

use gomoku_engine::Level;

use super::*;

fn create(harness: &mut Harness, connection: ConnectionId, settings: Settings) -> Code {
    match harness.ask(connection, Command::create(settings)) {
        Ok(Response::Room(code)) => code,
        other => panic!("no room: {other:?}"),
    }
}

#[test]
fn a_player_moves_in_a_room_that_they_are_not_watching_unless_they_are_playing_a_person() {
    let mut harness = Harness::new(0);
    harness.connect(ADA);
    harness.connect(BOB);
    let opponent = Opponent::Computer(Level::MIN);
    let practice = create(&mut harness, ADA, Settings { opponent, ..Settings::default() });
    let table = create(&mut harness, ADA, Settings::default());
    assert_eq!(harness.ask(ADA, Command::InRoom(practice, step("h8"))), Ok(Response::Ok));
    harness.ask(BOB, Command::Join(table)).unwrap();
    let undo = Command::InRoom(practice, RoomCommand::Offer(OfferKind::Takeback));
    assert_eq!(harness.ask(ADA, undo), Err(Refusal::AlreadyPlaying));
}

#[test]
fn an_outsider_is_refused_alike_whether_or_not_the_room_exists() {
    let mut harness = Harness::new(0);
    harness.connect(ADA);
    harness.connect(BOB);
    let secret = create(&mut harness, ADA, Settings { private: true, ..Settings::default() });
    for code in [secret, harness.room().id.0, Code::numbered(1)] {
        let chat = Command::Chat(Some(code), ChatText::new("hello").unwrap());
        for command in [chat, Command::InRoom(code, RoomCommand::Leave)] {
            assert_eq!(harness.ask(BOB, command), Err(Refusal::NotInRoom));
        }
    }
}

#[test]
fn a_line_for_a_room_that_has_closed_does_not_reach_the_lobby() {
    let mut harness = Harness::new(0);
    harness.connect(ADA);
    let secret = create(&mut harness, ADA, Settings { private: true, ..Settings::default() });
    harness.ask(ADA, RoomCommand::Leave).unwrap();
    let chat = Command::Chat(Some(secret), ChatText::new("between us").unwrap());
    assert_eq!(harness.ask(ADA, chat), Err(Refusal::NotInRoom));
    assert!(harness.lobby.chat.history(None, false).is_empty());
}
