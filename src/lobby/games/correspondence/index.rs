//! Who plays each game over days, whose turn it is, and until when.

use std::collections::BTreeSet;

use foldhash::HashMap;

use super::Correspondence;
use crate::{
    lobby::{
        accounts::Accounts,
        context::{Calendar, Context, LobbyEvent},
    },
    protocol::{Challenge, Code, GameSummary, PlayerId, Revision, RoomId, Turn},
    store::{RunningTime, Stage, Summary, Terms},
};

const MAX_LISTED: usize = 50;
const MAX_LISTED_OF_A_HOST: usize = 3;

#[derive(Default)]
pub struct Index {
    entries: HashMap<RoomId, Summary>,
    by_player: BTreeSet<(PlayerId, RoomId)>,
    by_deadline: BTreeSet<(RunningTime, RoomId)>,
    /// The challenges that anyone may take, with their hosts.
    open: BTreeSet<(RunningTime, RoomId, PlayerId)>,
}

fn as_open_challenge(id: RoomId, summary: &Summary) -> Option<(RunningTime, RoomId, PlayerId)> {
    let Stage::Challenge(terms) = &summary.stage else { return None };
    (terms.invited.is_none() && !terms.settings.private).then_some((
        summary.deadline,
        id,
        terms.host,
    ))
}

impl Index {
    pub fn new(entries: HashMap<RoomId, Summary>) -> Index {
        let mut index = Index::default();
        // One by one, since collecting would first copy them all.
        entries.iter().for_each(|(&id, summary)| index.add_keys(id, summary));
        Index { entries, ..index }
    }

    fn add_keys(&mut self, id: RoomId, summary: &Summary) {
        self.by_player.extend(summary.players().map(|player| (player, id)));
        self.by_deadline.insert((summary.deadline, id));
        self.open.extend(as_open_challenge(id, summary));
    }

    /// The longest overdue first.
    pub fn due(&self, now: RunningTime) -> impl Iterator<Item = RoomId> {
        self.by_deadline.iter().take_while(move |it| it.0 <= now).map(|it| it.1)
    }

    /// The newest open challenges.
    pub fn listed(&self) -> impl Iterator<Item = RoomId> {
        let mut listed = HashMap::<_, usize>::default();
        let has_space = move |&&(.., host): &&(_, _, PlayerId)| {
            *listed.entry(host).and_modify(|count| *count += 1).or_insert(1) <= MAX_LISTED_OF_A_HOST
        };
        self.open.iter().rev().filter(has_space).take(MAX_LISTED).map(|&(_, id, _)| id)
    }

    pub fn get(&self, id: RoomId) -> Option<&Summary> {
        self.entries.get(&id)
    }

    /// In no order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (RoomId, &Summary)> {
        self.entries.iter().map(|(&id, summary)| (id, summary))
    }

    /// `None` removes it.
    pub fn set(&mut self, cx: &mut Context, id: RoomId, summary: Option<Summary>) {
        if self.get(id) == summary.as_ref() {
            return;
        }
        if let Some(old) = self.entries.remove(&id) {
            self.by_deadline.remove(&(old.deadline, id));
            as_open_challenge(id, &old).inspect(|key| _ = self.open.remove(key));
            for player in old.players() {
                self.by_player.remove(&(player, id));
                cx.emit(LobbyEvent::PlayerChanged(player));
            }
        }
        if let Some(new) = &summary {
            self.add_keys(id, new);
            new.players().for_each(|player| cx.emit(LobbyEvent::PlayerChanged(player)));
        }
        self.entries.extend(summary.map(|summary| (id, summary)));
    }

    /// With the challenges that they have been sent.
    pub fn of_player(&self, player: PlayerId) -> impl Iterator<Item = (RoomId, &Summary)> {
        let theirs = self
            .by_player
            .range((player, RoomId(Code::MIN))..)
            .take_while(move |&&(it, _)| it == player);
        theirs.filter_map(|&(_, id)| Some((id, self.get(id)?)))
    }

    /// Their games, and the challenges that they have made.
    pub fn seats_of(&self, player: PlayerId) -> impl Iterator<Item = (RoomId, &Summary)> {
        self.of_player(player).filter(
            move |(_, it)| !matches!(&it.stage, Stage::Challenge(terms) if terms.host != player),
        )
    }

    pub fn invitations_to(
        &self,
        player: PlayerId,
    ) -> impl Iterator<Item = (RoomId, RunningTime, &Terms)> {
        self.of_player(player).filter_map(move |(id, summary)| match &summary.stage {
            Stage::Challenge(terms) if terms.host != player => {
                Some((id, summary.deadline, &**terms))
            }
            _ => None,
        })
    }
}

impl Correspondence {
    /// Who has sent this challenge to the player.
    pub fn challenger(&self, id: RoomId, player: PlayerId) -> Option<PlayerId> {
        self.index.invitations_to(player).find(|&(it, ..)| it == id).map(|(.., terms)| terms.host)
    }

    /// Oldest first, each with the time at which it lapses.
    pub fn challenges_to(
        &self,
        accounts: &Accounts,
        player: PlayerId,
    ) -> Vec<(RunningTime, Challenge)> {
        let challenge = |(room, lapses, terms): (_, _, &Terms)| {
            let host = accounts
                .account(terms.host)
                .filter(|host| accounts.ensure_may_reach(host.id, player).is_ok())?;
            let (from, start) = (host.name.clone(), terms.start.clone());
            Some((
                lapses,
                Challenge { room, from, from_bot: host.bot, settings: terms.settings, start },
            ))
        };
        let mut challenges: Vec<_> =
            self.index.invitations_to(player).filter_map(challenge).collect();
        challenges.sort_by_key(|&(lapses, _)| lapses);
        challenges
    }

    pub fn summaries(
        &self,
        accounts: &Accounts,
        calendar: &Calendar,
        player: PlayerId,
    ) -> impl Iterator<Item = GameSummary> {
        self.index.seats_of(player).map(move |(id, summary)| {
            let (turn, opponent, rev, has_a_choice) = match summary.stage {
                Stage::Challenge(ref terms) => (Turn::NotBegun, terms.invited, 0, false),
                Stage::Playing { mover, other, rev, offer_to_mover } => {
                    let (turn, opponent) =
                        if mover == player { (Turn::Mine, other) } else { (Turn::Theirs, mover) };
                    (turn, Some(opponent), rev, offer_to_mover == Some(mover == player))
                }
            };
            let (opponent, deadline) = (
                opponent.and_then(|it| accounts.name(it).cloned()),
                Some(calendar.date(summary.deadline)),
            );
            GameSummary {
                room: id.0,
                opponent,
                turn,
                deadline,
                rev: Revision(rev.into()),
                has_a_choice,
                correspondence: true,
            }
        })
    }
}
