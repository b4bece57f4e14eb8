//! Two players at their screens.

use std::{sync::Arc, time::Duration};

use anyhow::Context;
use gomoku_rules::{Point, Position, Variant};
use rand::seq::SliceRandom;
use tokio::time::{Instant, MissedTickBehavior, interval};

use super::{
    client::{Identity, Terminal},
    stage::{Scene, stagger},
};

pub const ARROWS: [(&str, i32, i32); 4] =
    [("\x1b[C", 1, 0), ("\x1b[A", 0, 1), ("\x1b[D", -1, 0), ("\x1b[B", 0, -1)];

const LONGEST_GAME: u32 = 60;
const MOVES_FOR_A_CHAT_LINE: u32 = 100;

#[derive(Clone, Copy)]
pub struct Habits {
    /// Three arrows and Enter make a move.
    pub time_a_key: Duration,
    pub after_a_game: AfterAGame,
}

#[derive(Clone, Copy, PartialEq)]
pub enum AfterAGame {
    Rematch,
    /// Both hang up, and come back to a new room.
    Leave,
}

/// Whoever is to move comes first.
pub struct Table {
    pub terminals: [Terminal; 2],
    cursors: [Point; 2],
    position: Position,
    played: usize,
}

impl Table {
    /// Starts a game of ten minutes and five seconds a move. Returns its room too.
    pub async fn open(scene: &Scene, players: [Identity; 2]) -> anyhow::Result<(Table, String)> {
        let (black, white) =
            tokio::try_join!(scene.connect(players[0]), scene.connect(players[1]))?;
        let (mut host, mut guest) = (black.stream().await?, white.stream().await?);
        let created = host.ask(r#"{"cmd":"create","clock":"10+5"}"#).await?;
        let room = created["room"].as_str().context("no room")?.to_owned();
        guest.ask(&format!(r#"{{"cmd":"join","room":"{room}"}}"#)).await?;
        let terminals =
            [scene.open(&black, "", "Moves").await?, scene.open(&white, "", "Moves").await?];
        Ok((Table::new(terminals), room))
    }

    fn new(terminals: [Terminal; 2]) -> Table {
        let variant = Variant::default();
        Table {
            terminals,
            cursors: [variant.size().center(); 2],
            position: Position::new(variant),
            played: 0,
        }
    }

    async fn during<T>(&mut self, work: impl Future<Output = T>) -> anyhow::Result<T> {
        let [one, other] = &mut self.terminals;
        one.during(other.during(work)).await?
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

    /// Times each move from Enter to the stone on the other screen. Ends early if a player is walled in.
    pub async fn play(
        &mut self,
        scene: &Scene,
        moves: u32,
        time_a_key: Duration,
    ) -> anyhow::Result<()> {
        let mut beat = interval(time_a_key);
        beat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        for _ in 0..moves {
            let Some((arrows, point)) = self.plan() else { break };
            if rand::random_ratio(1, MOVES_FOR_A_CHAT_LINE) {
                self.terminals[0].press("\tgood move\r\t").await?;
            }
            for arrow in arrows {
                self.during(beat.tick()).await?;
                self.terminals[0].press(arrow).await?;
            }
            self.during(beat.tick()).await?;

            let (pressed, stone) = (Instant::now(), scene.stones()[self.played % 2]);
            *scene.latest_move.lock().unwrap() = Some((pressed, stone));
            let [mover, opponent] = &mut self.terminals;
            mover.press("\r").await?;
            opponent.sees(stone).await?;
            scene.latencies.add(pressed.elapsed());
            mover.sees(stone).await?;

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
        tokio::try_join!(loser.sees("wins"), winner.sees("wins")).map(drop)
    }

    /// White has Black in the next game.
    async fn rematch(mut self) -> anyhow::Result<Table> {
        if self.played.is_multiple_of(2) {
            self.terminals.swap(0, 1);
        }
        let [black, white] = &mut self.terminals;
        tokio::try_join!(black.press("r"), white.press("r"))?;
        // The footer's arrows come back with the cursor.
        tokio::try_join!(black.sees("←"), white.sees("←"))?;
        Ok(Table::new(self.terminals))
    }
}

/// The games' lengths are spread from the start, so that results come at a steady rate.
pub async fn keep_playing(scene: Arc<Scene>, habits: Habits) -> anyhow::Result<()> {
    let players = [scene.new_key(), scene.new_key()];
    let (mut table, room) = Table::open(&scene, players).await?;
    let place = {
        let mut rooms = scene.rooms.lock().unwrap();
        rooms.push(room);
        rooms.len() - 1
    };
    table.during(stagger(4 * habits.time_a_key)).await?;
    loop {
        table.play(&scene, rand::random_range(4..=LONGEST_GAME), habits.time_a_key).await?;
        table.resign().await?;
        table = if habits.after_a_game == AfterAGame::Leave {
            drop(table);
            let (table, room) = Table::open(&scene, players).await?;
            scene.rooms.lock().unwrap()[place] = room;
            table
        } else {
            table.rematch().await?
        };
    }
}
