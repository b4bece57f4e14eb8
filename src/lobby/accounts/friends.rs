//! Whom an account follows, and who may reach it.

use super::Accounts;
use crate::{
    lobby::context::{Connection, Context, Quota},
    protocol::{Event, Name, Notice, PlayerId, Refusal},
    store::{Account, Change, SocialRecord},
};

const MAX_FOLLOWED: usize = 200;

impl Accounts {
    pub fn follows(&self, follower: PlayerId, followed: PlayerId) -> bool {
        self.account(follower).is_some_and(|it| it.social.following.contains(&followed))
    }

    pub fn followed_by(&self, player: PlayerId) -> impl Iterator<Item = &Account> {
        self.account(player)
            .into_iter()
            .flat_map(|it| &it.social.following)
            .filter_map(|&id| self.account(id))
    }

    pub fn are_friends(&self, one: PlayerId, other: PlayerId) -> bool {
        self.follows(one, other) && self.follows(other, one)
    }

    /// For a message or a challenge.
    pub fn ensure_may_reach(&self, from: PlayerId, to: PlayerId) -> Result<(), Refusal> {
        match self.account(to).is_some_and(|it| it.social.friends_only) {
            _ if self.either_ignores(from, to) => Err(Refusal::NotAccepting),
            true if !self.are_friends(from, to) => Err(Refusal::FriendsOnly),
            _ => Ok(()),
        }
    }

    pub fn update_social(
        &mut self,
        cx: &mut Context,
        caller: Connection,
        change: impl FnOnce(&mut SocialRecord),
    ) -> Result<(), Refusal> {
        let before = &self.account(caller.player).ok_or(Refusal::NeedsKey)?.social;
        let mut social = before.clone();
        change(&mut social);
        if social != *before {
            cx.spend(caller, Quota::Edit)?;
            self.update(cx, caller.player, |account| {
                account.social = social.clone();
                Change::Social(caller.player, social)
            });
        }
        Ok(())
    }

    /// Returns the player, if they have just gained a follower.
    pub fn set_following(
        &mut self,
        cx: &mut Context,
        caller: Connection,
        name: &Name,
        follow: bool,
    ) -> Result<Option<PlayerId>, Refusal> {
        let other = self.named(name).ok_or(Refusal::NoSuchPlayer)?;
        self.account(other).ok_or(Refusal::NeedsKey)?;
        if other == caller.player {
            return Err(Refusal::Yourself);
        }
        let is_new = follow && !self.follows(caller.player, other);
        let kept =
            self.followed_by(caller.player).map(|it| it.id).filter(|&id| follow || id != other);
        let following: Vec<_> = kept.chain(is_new.then_some(other)).collect();
        if following.len() > MAX_FOLLOWED {
            return Err(Refusal::TooManyFollowed);
        }
        self.update_social(cx, caller, |social| social.following = following)?;
        cx.send(
            caller.id,
            Event::Notice(if follow { Notice::Following } else { Notice::NotFollowing }),
        );
        Ok(is_new.then_some(other))
    }
}
