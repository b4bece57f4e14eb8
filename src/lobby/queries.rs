//! Adds what only the lobby knows to a query, and hands it to the archive.

use super::{
    context::{Connection, Quota},
    games::{Games, holiday_of},
    inbox::Inbox,
    listing::activity,
    scope::Scoped,
    studies::Studies,
};
use crate::{
    protocol::{Friend, PlayerId, Query, Refusal, RequestId, Score, Source},
    store::{Known, Read},
};

const LOADS_FOR_A_SEARCH: usize = 4;

impl Scoped<'_, Inbox> {
    pub fn start_query(
        &mut self,
        games: &Games,
        studies: &Studies,
        caller: Connection,
        request: RequestId,
        query: Query,
    ) -> Result<(), Refusal> {
        let player = caller.player;
        let mut known = Known::new(player, self.presence.online().len(), self.cx.now.date);
        let ignored =
            || self.accounts.ignored_by(player).map(|(id, name)| (id, name.clone())).collect();
        match query {
            Query::MissedWins => self.cx.spend(caller, Quota::Search)?,
            Query::Friends | Query::Inbox | Query::Account if caller.guest => {
                return Err(Refusal::NeedsKey);
            }
            Query::Friends => known.friends = self.friends(games, player),
            Query::Inbox => {
                known.ignored = ignored();
                known.challenges =
                    games.challenges_as_inbox_items(self.accounts, &self.cx.calendar, player);
                known.reading = self.mark_read(player);
            }
            Query::Account => {
                (known.ignored, known.friends) = (ignored(), self.friends(games, player));
                let account = self.accounts.account(player).ok_or(Refusal::NeedsKey)?;
                (known.keys, known.friends_only, known.holiday) = (
                    account.keys.clone(),
                    account.social.friends_only,
                    holiday_of(account, self.cx),
                );
                known.games = games.correspondence_of(player).collect();
                self.cx.spend(caller, Quota::Search)?;
            }
            Query::Explore(ref asked) => {
                self.cx.spend(caller, Quota::Explore)?;
                // The index answers at once, but the other two are searched.
                self.cx.spend_loads(
                    caller.address,
                    if asked.source == Source::Public { 0 } else { LOADS_FOR_A_SEARCH },
                )?;
                if let Source::Study(id) = asked.source {
                    known.chapters = studies.chapters_to_explore(id, player)?;
                }
            }
            _ => {}
        }
        self.cx.effects.reads.push(Read::Query(caller.id, request, query, Box::new(known)));
        Ok(())
    }

    /// Those who are online come first.
    fn friends(&self, games: &Games, player: PlayerId) -> Vec<Friend> {
        let friend = |id, name| Friend {
            id,
            name,
            mutual: self.accounts.follows(id, player),
            activity: self.presence.is_online(id).then(|| activity(self.presence, games, id)),
            room: games
                .seats(id)
                .find(|room| room.is_live() && room.is_listed())
                .map(|room| room.id.0),
            score: Score::default(),
        };
        let mut friends: Vec<_> =
            self.accounts.followed_by(player).map(|it| friend(it.id, it.name.clone())).collect();
        friends.sort_by_cached_key(|it| (it.activity.is_none(), it.name.key()));
        friends
    }
}
