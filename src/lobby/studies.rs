//! Who may ask the engine what. It gives no help that could reach a game between people.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use gomoku_rules::{Board, Game, Phase, Position, Symmetry};

use super::state::Lobby;
use crate::{
    bots::{Order, Task},
    protocol::{
        Allowance, ConnectionId, Event, Finding, GameId, PlayerId, Rate, Refusal, RoomId, Study,
    },
    store::Change,
};

const MAX_TASKS: usize = 64;
const MAX_TASKS_OF_A_PLAYER: usize = 2;
const POSITION_RATE: Rate = Rate { burst: 200, interval: Duration::from_secs(1) };
const REVIEW_RATE: Rate = Rate { burst: 6, interval: Duration::from_secs(60) };
const MOST_STONES_OF_DISGUISE: usize = 6;
/// Beyond this many players' allowances, all are forgotten.
const MAX_ALLOWANCES: usize = 10_000;

#[derive(Default)]
pub struct Studies {
    running: HashMap<ConnectionId, Running>,
    started: u64,
    /// For positions, and for reviews.
    allowances: HashMap<PlayerId, (Allowance, Allowance)>,
    /// The rooms with a rated game in progress, since every move of the computer asks about them.
    pub live_rated: HashSet<RoomId>,
    /// Those who run one command, and are not present.
    pub glances: HashMap<ConnectionId, PlayerId>,
}

struct Running {
    number: u64,
    player: PlayerId,
    keep_as: Option<GameId>,
}

/// Whether `asked` is `live` under some symmetry, with at most a few stones added to disguise it.
fn resembles(asked: &Board, live: &Board) -> bool {
    let maps = |symmetry: Symmetry| {
        live.stones().all(|(point, color)| {
            symmetry.apply(point, live.size()).and_then(|it| asked.get(it)) == Some(color)
        })
    };
    let added = asked.stone_count().checked_sub(live.stone_count());
    asked.size() == live.size()
        && added.is_some_and(|added| added <= MOST_STONES_OF_DISGUISE)
        && Symmetry::all().any(maps)
}

fn boards(game: &Game) -> Vec<Board> {
    let mut position = Position::new(game.variant());
    game.moves()
        .filter_map(|played| position.play(played).ok().map(|()| position.board().clone()))
        .collect()
}

impl Lobby {
    /// Whether one of these stands in a rated game now, past its opening.
    pub(super) fn is_being_played(&self, boards: &[Board]) -> bool {
        let rated = self.studies.live_rated.iter().filter_map(|id| self.rooms.get(id));
        let mut games = rated.filter_map(|room| Some(&room.game.as_ref()?.game));
        games.any(|game| {
            game.phase() == Phase::Play
                && boards.iter().any(|it| resembles(it, game.position().board()))
        })
    }

    pub(super) fn study(
        &mut self,
        asker: ConnectionId,
        player: PlayerId,
        study: Option<Box<Study>>,
    ) {
        self.abandon_study(asker);
        if let Some(Err(refusal)) = study.map(|study| self.begin_study(asker, player, *study)) {
            self.effects.send(asker, Event::Study(Box::new(Finding::Refused(refusal))));
        }
    }

    fn begin_study(
        &mut self,
        asker: ConnectionId,
        player: PlayerId,
        study: Study,
    ) -> Result<(), Refusal> {
        if self.presence.contains(player) {
            self.ensure_not_playing(player).map_err(|_| Refusal::NoEngineInGame)?;
        }
        let (boards, keep_as) = match &study {
            Study::Hint(position) | Study::Position(position) => {
                (vec![position.board().clone()], None)
            }
            Study::Review { game, id, .. } => (boards(game), *id),
        };
        if self.is_being_played(&boards) {
            return Err(Refusal::LivePosition);
        }
        if let Study::Review { known: Some(review), .. } = study {
            self.effects.send(asker, Event::Study(Box::new(Finding::Review(review))));
            return Ok(());
        }
        self.take_quota(player, matches!(study, Study::Review { .. }))?;
        self.note_assistance(player, &boards);
        self.studies.started += 1;
        let number = self.studies.started;
        self.studies.running.insert(asker, Running { number, player, keep_as });
        self.effects.orders.push(Order::Study(Box::new(Task::new(asker, number, study))));
        Ok(())
    }

    fn take_quota(&mut self, player: PlayerId, review: bool) -> Result<(), Refusal> {
        let Studies { running, allowances, .. } = &mut self.studies;
        if running.len() >= MAX_TASKS {
            return Err(Refusal::EngineBusy);
        }
        if allowances.len() >= MAX_ALLOWANCES {
            allowances.clear();
        }
        let (positions, reviews) = allowances.entry(player).or_default();
        let (allowance, rate) =
            if review { (reviews, REVIEW_RATE) } else { (positions, POSITION_RATE) };
        let theirs = running.values().filter(|it| it.player == player).count();
        (theirs < MAX_TASKS_OF_A_PLAYER && allowance.take(rate, self.now.moment))
            .then_some(())
            .ok_or(Refusal::EngineQuota)
    }

    /// Marks the player's game against the computer, if this is its position, by whatever way they ask.
    fn note_assistance(&mut self, player: PlayerId, boards: &[Board]) {
        let practice =
            self.presence.contains(player).then(|| self.presence[player].practice).flatten();
        let Some(room) =
            practice.and_then(|id| self.rooms.get_mut(&id)).filter(|room| room.is_live())
        else {
            return;
        };
        let unmarked = room.game.as_ref().filter(|view| !view.assisted);
        let live = unmarked.map(|view| view.game.position().board());
        let same = |asked: &Board, live: &Board| {
            asked.stone_count() == live.stone_count() && resembles(asked, live)
        };
        if live.is_some_and(|live| boards.iter().any(|asked| same(asked, live))) {
            let id = room.id;
            room.mark_assisted();
            self.refresh(id);
        }
    }

    pub(super) fn abandon_study(&mut self, asker: ConnectionId) {
        self.effects
            .orders
            .extend(self.studies.running.remove(&asker).map(|_| Order::Abandon(asker)));
    }

    /// For a player whose game against a person begins.
    pub(super) fn end_studies_of(&mut self, player: PlayerId) {
        let mut askers: Vec<_> = self
            .studies
            .running
            .iter()
            .filter(|(_, it)| it.player == player)
            .map(|(&asker, _)| asker)
            .collect();
        askers.sort_unstable();
        for asker in askers {
            self.abandon_study(asker);
            self.effects
                .send(asker, Event::Study(Box::new(Finding::Refused(Refusal::NoEngineInGame))));
        }
    }

    pub(super) fn studied(&mut self, asker: ConnectionId, number: u64, finding: Box<Finding>) {
        let Some(running) = self.studies.running.get(&asker).filter(|it| it.number == number)
        else {
            return;
        };
        if let (Finding::Review(review), Some(game)) = (&*finding, running.keep_as) {
            self.effects.changes.push(Change::Review(game, review.clone()));
        }
        if finding.is_last() {
            self.studies.running.remove(&asker);
        }
        self.effects.send(asker, Event::Study(finding));
    }
}
