//! Players with no SSH and no screen, on a real gateway, to load a lobby and nothing else.

use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail};
use gomoku_rules::{Action, Point};

use crate::{
    bus::Handle,
    cluster::{Broker, Gateway, Nats},
    protocol::{
        Code, Command, Event, KeyId, OfferKind, Preset, Response, RoomCommand, Settings, Visitor,
    },
};

/// In rows of this length, filled in order, neither colour has five within a game.
const ROW: usize = 10;
const MOVES_IN_A_GAME: usize = 40;

pub struct PlayerPool(Gateway);

/// Whoever is to move comes first.
pub struct Table {
    players: [Handle; 2],
    room: Code,
    played: usize,
}

async fn ask(player: &mut Handle, command: Command) -> anyhow::Result<Response> {
    player.send(command).map_err(|why| anyhow!("refused: {why:?}"))?;
    loop {
        match player.next().await.context("the lobby let a player go")? {
            Event::Reply(_, reply) => return reply.map_err(|why| anyhow!("refused: {why:?}")),
            Event::Paused(Some(why)) => bail!("play was paused: {why:?}"),
            _ => {}
        }
    }
}

impl PlayerPool {
    pub async fn open(url: String) -> anyhow::Result<PlayerPool> {
        let broker = Broker::connect(&Nats { url: Some(url), ..Nats::default() }, "lab").await?;
        Ok(PlayerPool(Gateway::start(broker, None).await?))
    }

    /// Two new accounts in a timed game.
    pub async fn table(&self) -> anyhow::Result<Table> {
        let connect = || {
            self.0
                .connector()
                .connect(Visitor { key: Some(KeyId(rand::random())), ..Visitor::default() })
        };
        let [mut black, mut white] = [connect(), connect()];
        black.next().await;
        let settings = Settings { clock: Preset::Casual.clock(), ..Settings::default() };
        let Response::Room(room) = ask(&mut black, Command::create(settings)).await? else {
            bail!("no room")
        };
        ask(&mut white, Command::Join(room)).await?;
        Ok(Table { players: [black, white], room, played: 0 })
    }
}

impl Table {
    /// Makes a move, in a new game if need be, and returns the time until it was committed and answered.
    pub async fn play(&mut self) -> anyhow::Result<Duration> {
        if self.played == MOVES_IN_A_GAME {
            ask(&mut self.players[0], Command::InRoom(self.room, RoomCommand::Resign)).await?;
            for player in &mut self.players {
                ask(player, Command::InRoom(self.room, RoomCommand::Offer(OfferKind::Rematch)))
                    .await?;
            }
            self.players.swap(0, 1);
            self.played = 0;
        }
        let point = Point::new((self.played % ROW) as i32, (self.played / ROW) as i32)
            .context("off the board")?;
        let started = Instant::now();
        ask(
            &mut self.players[0],
            Command::InRoom(self.room, RoomCommand::act(Action::Place(point), None)),
        )
        .await?;
        self.players.swap(0, 1);
        self.played += 1;
        Ok(started.elapsed())
    }
}
