//! Two players at their screens.

use std::{sync::Arc, time::Duration};

use anyhow::Context;
use gomoku_rules::{Point, Position, Variant};
use rand::seq::SliceRandom;
use tokio::time::{Instant, MissedTickBehavior, interval};

use super::{
    client::{Identity, Terminal},
    harness::{LoadState, stagger},
};

pub const ARROWS: [(&str, i32, i32); 4] =
    [("\x1b[C", 1, 0), ("\x1b[A", 0, 1), ("\x1b[D", -1, 0), ("\x1b[B", 0, -1)];

const LONGEST_GAME: u32 = 60;
const MOVES_PER_CHAT_LINE: u32 = 100;

#[derive(Clone, Copy)]
pub struct PlayerSettings {
    /// Three arrows and Enter make a move.
    pub key_interval: Duration,
    pub after_game: AfterGame,
}

#[derive(Clone, Copy, PartialEq)]
pub enum AfterGame {
    Rematch,
    /// Both disconnect, and come back to a new room.
    Leave,
}

/// Whoever is to move comes first.
pub struct PlayerPair {
    pub terminals: [Terminal; 2],
    cursors: [Point; 2],
    position: Position,
    played: usize,
}

impl PlayerPair {
    /// Starts a game of ten minutes and five seconds a move. Returns its room too.
    pub async fn open(
        state: &LoadState,
        players: [Identity; 2],
    ) -> anyhow::Result<(PlayerPair, String)> {
        let (black, white) =
            tokio::try_join!(state.connect(players[0]), state.connect(players[1]))?;
        let (mut host, mut guest) = (black.stream().await?, white.stream().await?);
        let created = host.ask(r#"{"cmd":"create","clock":"10+5"}"#).await?;
        let room = created["room"].as_str().context("no room")?.to_owned();
        guest.ask(&format!(r#"{{"cmd":"join","room":"{room}"}}"#)).await?;
        let terminals =
            [state.open(&black, "", "Moves").await?, state.open(&white, "", "Moves").await?];
        Ok((PlayerPair::new(terminals), room))
    }

    fn new(terminals: [Terminal; 2]) -> PlayerPair {
        let variant = Variant::default();
        PlayerPair {
            terminals,
            cursors: [variant.size().center(); 2],
            position: Position::new(variant),
            played: 0,
        }
    }

    async fn read_during<T>(&mut self, work: impl Future<Output = T>) -> anyhow::Result<T> {
        let [one, other] = &mut self.terminals;
        one.read_during(other.read_during(work)).await?
    }

    /// Three arrows that lead to a free point on which the game goes on.
    fn plan(&self) -> Option<([&'static str; 3], Point)> {
        let mut walks: Vec<usize> = (0..ARROWS.len().pow(3)).collect();
        walks.shuffle(&mut rand::rng());
        walks.into_iter().find_map(|walk| {
            let arrows = [walk % 4, walk / 4 % 4, walk / 16].map(|index| ARROWS[index]);
            let step = |from: Point, &(_, right, up): &(_, i32, i32)| {
                from.offset(right, up).filter(|&to| self.position.board().size().contains(to))
            };
            let (point, mut after) =
                (arrows.iter().try_fold(self.cursors[0], step)?, self.position.clone());
            (after.place(point).is_ok() && after.outcome().is_none())
                .then(|| (arrows.map(|it| it.0), point))
        })
    }

    /// Times each move from Enter to the stone on the other screen.
    /// Ends early if a player has no free point within three arrows.
    pub async fn play(
        &mut self,
        state: &LoadState,
        moves: u32,
        key_interval: Duration,
    ) -> anyhow::Result<()> {
        let mut ticker = interval(key_interval);
        ticker.set_missed_tick_behavior(MissedTickBehavior::Delay);
        for _ in 0..moves {
            let Some((arrows, point)) = self.plan() else { break };
            if rand::random_ratio(1, MOVES_PER_CHAT_LINE) {
                self.terminals[0].press("\tgood move\r\t").await?;
            }
            for arrow in arrows {
                self.read_during(ticker.tick()).await?;
                self.terminals[0].press(arrow).await?;
            }
            self.read_during(ticker.tick()).await?;

            let (pressed, stone) = (Instant::now(), state.stones()[self.played % 2]);
            *state.latest_move.lock().unwrap() = Some((pressed, stone));
            let [mover, opponent] = &mut self.terminals;
            mover.press("\r").await?;
            opponent.wait_for_text(stone).await?;
            state.latencies.add(pressed.elapsed());
            mover.wait_for_text(stone).await?;

            self.position.place(point)?;
            self.cursors = [self.cursors[1], point];
            self.terminals.swap(0, 1);
            self.played += 1;
        }
        Ok(())
    }

    async fn resign(&mut self) -> anyhow::Result<()> {
        let [loser, winner] = &mut self.terminals;
        loser.press(":resign\ry").await?;
        tokio::try_join!(loser.wait_for_text("wins"), winner.wait_for_text("wins")).map(drop)
    }

    /// White has Black in the next game.
    async fn rematch(mut self) -> anyhow::Result<PlayerPair> {
        if self.played.is_multiple_of(2) {
            self.terminals.swap(0, 1);
        }
        let [black, white] = &mut self.terminals;
        tokio::try_join!(black.press("r"), white.press("r"))?;
        // The footer's arrows come back with the cursor.
        tokio::try_join!(black.wait_for_text("←"), white.wait_for_text("←"))?;
        Ok(PlayerPair::new(self.terminals))
    }
}

/// The games' lengths are spread from the start, so that results come at a steady rate.
pub async fn keep_playing(state: Arc<LoadState>, settings: PlayerSettings) -> anyhow::Result<()> {
    let players = [state.new_key(), state.new_key()];
    let (mut pair, room) = PlayerPair::open(&state, players).await?;
    let place = {
        let mut rooms = state.rooms.lock().unwrap();
        rooms.push(room);
        rooms.len() - 1
    };
    pair.read_during(stagger(4 * settings.key_interval)).await?;
    loop {
        pair.play(&state, rand::random_range(4..=LONGEST_GAME), settings.key_interval).await?;
        pair.resign().await?;
        pair = if settings.after_game == AfterGame::Leave {
            drop(pair);
            let (pair, room) = PlayerPair::open(&state, players).await?;
            state.rooms.lock().unwrap()[place] = room;
            pair
        } else {
            pair.rematch().await?
        };
    }
}
