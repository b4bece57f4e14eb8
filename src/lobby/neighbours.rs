//! What anyone can do about another player: ignore them, or report them.

use super::{presence::Connection, quotas::Quota, state::Lobby};
use crate::{
    protocol::{ChatContent, ChatText, Event, Name, Notice, PlayerId, Refusal, Report},
    store::Change,
};

const MAX_IGNORED: usize = 100;
/// Beyond this many open reports the oldest is dropped.
const MAX_REPORTS: usize = 1_000;
const LINES_IN_A_REPORT: usize = 5;

impl Lobby {
    fn ignored_by(&self, player: PlayerId) -> &[PlayerId] {
        self.accounts.get(player).map_or(&self.presence[player].ignored, |account| &account.ignored)
    }

    /// Less the guests who have gone, and the accounts that are no more.
    pub(super) fn named_ignored(&self, player: PlayerId) -> Vec<(PlayerId, Name)> {
        self.ignored_by(player)
            .iter()
            .filter_map(|&id| Some((id, self.name_of(id)?.clone())))
            .collect()
    }

    /// Whether one ignores the other. Both must be present.
    pub(super) fn keep_apart(&self, one: PlayerId, other: PlayerId) -> bool {
        self.ignored_by(one).contains(&other) || self.ignored_by(other).contains(&one)
    }

    pub(super) fn ignore(
        &mut self,
        caller: Connection,
        name: &Name,
        ignore: bool,
    ) -> Result<(), Refusal> {
        // The caller's list is not sent again when someone on it leaves or takes another name.
        let shown = self.presence[caller.player].view.iter().flat_map(|it| &it.ignored);
        let listed =
            shown.filter(|(_, it)| !ignore && it.key() == name.key()).map(|&(id, _)| id).next();
        let other = listed.or_else(|| self.owner_of(&name.key())).ok_or(Refusal::NoSuchPlayer)?;
        if other == caller.player {
            return Err(Refusal::Yourself);
        }
        let others = self
            .named_ignored(caller.player)
            .into_iter()
            .map(|(id, _)| id)
            .filter(|&id| id != other);
        let ignored: Vec<_> = others.chain(ignore.then_some(other)).collect();
        if ignored.len() > MAX_IGNORED {
            return Err(Refusal::TooManyIgnored);
        }
        match self.accounts.get_mut(caller.player) {
            Some(account) => {
                account.ignored.clone_from(&ignored);
                self.effects.changes.push(Change::Ignored(caller.player, ignored));
            }
            None => self.presence[caller.player].ignored = ignored,
        }
        self.touched.insert(caller.player);
        self.effects.send(
            caller.id,
            Event::Notice(if ignore { Notice::Ignoring } else { Notice::NotIgnoring }),
        );
        Ok(())
    }

    pub(super) fn report(
        &mut self,
        caller: Connection,
        name: &Name,
        reason: ChatText,
    ) -> Result<(), Refusal> {
        let accused = self.player_info(name)?;
        if accused.player == caller.player {
            return Err(Refusal::Yourself);
        }
        self.spend(caller, Quota::Report)?;
        let chat = caller
            .room
            .and_then(|id| self.rooms.get(&id))
            .map_or(&self.chat, |room| &room.chat)
            .recent();
        let theirs = chat.iter().filter_map(|line| match &line.content {
            ChatContent::Player { player, text, .. } if *player == accused.player => {
                Some(text.clone())
            }
            _ => None,
        });
        let mut said: Vec<_> = theirs.collect();
        said.drain(..said.len().saturating_sub(LINES_IN_A_REPORT));

        self.moderation.reports_made += 1;
        let (number, by) =
            (self.moderation.reports_made, self.presence[caller.player].name.clone());
        tracing::info!(number, about = accused.name.as_str(), "a player was reported");
        let report = Report {
            number,
            at: self.now.date,
            by,
            player: accused.player,
            name: accused.name,
            reason,
            said,
            keys: accused.keys,
            called: None,
        };
        if self.moderation.reports.len() >= MAX_REPORTS {
            self.effects.changes.extend(
                self.moderation.reports.pop_front().map(|old| Change::DropReport(old.number)),
            );
        }
        self.effects.changes.push(Change::Report(Box::new(report.clone())));
        self.moderation.reports.push_back(report);

        for admin in self.presence.connections().filter(|it| self.lists.is_admin(it.key)) {
            self.effects.send(admin.id, Event::Notice(Notice::NewReport));
        }
        self.effects.send(caller.id, Event::Notice(Notice::Reported));
        Ok(())
    }
}
