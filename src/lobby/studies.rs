//! Who may ask the engine what. It gives no help that could reach a game between people.

use std::collections::HashMap;

use gomoku_rules::{Board, Game, Phase, Position, Symmetry};

use super::{presence::Connection, quotas::Quota, state::Lobby};
use crate::{
    bots::{Order, Task},
    protocol::{Address, ConnectionId, Event, Finding, GameId, PlayerId, Refusal, RoomId, Study},
    store::Change,
};

const MAX_TASKS: usize = 256;
const MAX_TASKS_OF_AN_ADDRESS: usize = 32;
const MAX_TASKS_OF_A_PLAYER: usize = 2;
/// The review of so many moves takes about the space of one stored game.
const REVIEWED_MOVES_A_GAME: usize = 8;
const MOST_STONES_OF_DISGUISE: usize = 6;

#[derive(Default)]
pub struct Studies {
    running: HashMap<ConnectionId, Running>,
    started: u64,
    /// The rated games past their openings, side by side, since every move of the computer asks about them.
    live_rated: HashMap<RoomId, Board>,
}

#[derive(Clone, Copy)]
struct Running {
    number: u64,
    player: PlayerId,
    address: Option<Address>,
    keep_as: Option<GameId>,
}

/// Whether `asked` holds all the stones of `live`, under some symmetry.
fn holds(asked: &Board, live: &Board) -> bool {
    let maps = |symmetry: Symmetry, (point, color)| {
        symmetry.apply(point, live.size()).and_then(|it| asked.get(it)) == Some(color)
    };
    // One pass over the stones, which nearly always ends at the first or the second.
    let mut fitting: Vec<_> = Symmetry::all().collect();
    asked.size() == live.size()
        && live.stones().all(|stone| {
            fitting.retain(|&symmetry| maps(symmetry, stone));
            !fitting.is_empty()
        })
}

fn boards(game: &Game) -> Vec<Board> {
    let mut position = Position::new(game.variant());
    game.moves()
        .filter_map(|played| position.play(played).ok().map(|()| position.board().clone()))
        .collect()
}

impl Lobby {
    pub(super) fn note_rated_game(&mut self, id: RoomId) {
        let room = self.rooms.get(&id).filter(|room| room.settings.rated && room.is_live());
        match room
            .and_then(|room| room.game.as_ref())
            .filter(|view| view.game.phase() == Phase::Play)
        {
            Some(view) => self.studies.live_rated.insert(id, view.game.position().board().clone()),
            None => self.studies.live_rated.remove(&id),
        };
    }

    /// Whether one of these stands in a rated game now, past its opening.
    pub(super) fn is_being_played(&self, boards: &[Board]) -> bool {
        let counted: Vec<_> = boards.iter().map(|asked| (asked, asked.stone_count())).collect();
        self.studies.live_rated.values().any(|live| {
            let counts = live.stone_count()..=live.stone_count() + MOST_STONES_OF_DISGUISE;
            counted.iter().any(|(asked, count)| counts.contains(count) && holds(asked, live))
        })
    }

    pub(super) fn study(&mut self, caller: Connection, study: Option<Box<Study>>) {
        self.abandon_study(caller.id);
        if let Some(Err(refusal)) = study.map(|study| self.begin_study(caller, *study)) {
            self.effects.send(caller.id, Event::Study(Box::new(Finding::Refused(refusal))));
        }
    }

    fn begin_study(&mut self, caller: Connection, study: Study) -> Result<(), Refusal> {
        let (asker, player) = (caller.id, caller.player);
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
        self.take_quota(
            caller,
            if matches!(study, Study::Review { .. }) { Quota::Review } else { Quota::Position },
        )?;
        self.note_assistance(player, &boards);
        self.studies.started += 1;
        let number = self.studies.started;
        self.studies
            .running
            .insert(asker, Running { number, player, address: caller.address, keep_as });
        self.effects.orders.push(Order::Study(Box::new(Task::new(
            asker,
            caller.address,
            number,
            study,
        ))));
        Ok(())
    }

    fn take_quota(&mut self, caller: Connection, quota: Quota) -> Result<(), Refusal> {
        let running = &self.studies.running;
        let limited = self.limited_address(caller.address);
        let neighbours = running.values().filter(|it| limited.is_some() && it.address == limited);
        if running.len() >= MAX_TASKS || neighbours.count() >= MAX_TASKS_OF_AN_ADDRESS {
            return Err(Refusal::EngineBusy);
        }
        let theirs = running.values().filter(|it| it.player == caller.player).count();
        (theirs < MAX_TASKS_OF_A_PLAYER && self.spend(caller, quota).is_ok())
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
            asked.stone_count() == live.stone_count() && holds(asked, live)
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
        let Some(&running) = self.studies.running.get(&asker).filter(|it| it.number == number)
        else {
            return;
        };
        // A review that is not stored is made again when it is next asked for.
        if let (Finding::Review(review), Some(game)) = (&*finding, running.keep_as)
            && self.spend_games(running.address, review.moves.len().div_ceil(REVIEWED_MOVES_A_GAME))
        {
            self.effects.changes.push(Change::Review(game, review.clone()));
        }
        if finding.is_last() {
            self.studies.running.remove(&asker);
        }
        self.effects.send(asker, Event::Study(finding));
    }
}
