use super::*;

impl Harness {
    /// Returns whether it counted.
    fn ada_beats_bob(&mut self) -> bool {
        let Ok(Response::Room(code)) = self.ask(ADA, Command::create(rated())) else {
            panic!("no room")
        };
        self.ask(BOB, Command::Join(code)).unwrap();
        self.play("h8");
        self.ask(BOB, RoomCommand::Resign).unwrap();
        let counted = self.view().rating_changes.is_some();
        for player in [ADA, BOB] {
            self.ask(player, RoomCommand::Leave).unwrap();
        }
        counted
    }
}

fn two_players() -> Harness {
    let mut harness = Harness::new(0);
    harness.connect(ADA);
    harness.connect(BOB);
    harness
}

#[test]
fn three_wins_a_day_count_and_a_restart_does_not_forget_them() {
    let mut harness = two_players();
    assert_eq!([(); 4].map(|()| harness.ada_beats_bob()), [true, true, true, false]);
    harness.restart();
    harness.connect(ADA);
    harness.connect(BOB);
    assert!(!harness.ada_beats_bob());
    harness.now.date.0 += 24 * 3600;
    assert!(harness.ada_beats_bob());
}

#[test]
fn a_rated_game_needs_a_clock_and_a_balanced_opening() {
    for settings in [
        Settings { clock: None, ..rated() },
        Settings { variant: Preset::Casual.variant(), ..rated() },
    ] {
        assert_eq!(two_players().ask(ADA, Command::create(settings)), Err(Refusal::CannotBeRated));
    }
}

#[test]
fn quick_match_reaches_further_with_the_wait() {
    let mut harness = two_players();
    harness.ada_beats_bob();
    // 1662 and 1338 are in reach after (324 - 150) / 15 seconds.
    for player in [ADA, BOB] {
        harness.ask(player, Command::QuickMatch(rated())).unwrap();
    }
    harness.wait(11.0);
    assert_eq!(harness.lobby.games.rooms().len(), 2);
    harness.wait(2.0);
    assert!(harness.lobby.games.rooms().len() == 1 && harness.room().is_live());
}

#[test]
fn quick_match_takes_the_nearest_rating() {
    let mut harness = two_players();
    harness.ada_beats_bob();
    let [cy, dee] = [2, 3].map(ConnectionId);
    for player in [cy, dee] {
        harness.connect(player);
    }
    for host in [ADA, cy] {
        harness.ask(host, Command::create(rated())).unwrap();
    }
    harness.wait(30.0);
    harness.ask(dee, Command::QuickMatch(rated())).unwrap();
    let room_of = |connection| harness.lobby.presence.connection(connection).unwrap().room;
    assert_eq!(room_of(dee), room_of(cy));
}
