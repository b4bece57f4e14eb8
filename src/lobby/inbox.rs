//! Private messages and other mail. The mail itself is on disk, and only the unread counts are here.
//!
//! A stranger is someone whom the recipient does not follow. Strangers together can take only a
//! small part of an inbox, so that they cannot keep a friend's message out.

use foldhash::HashMap;
use rand::RngExt;

use super::{
    accounts::Accounts,
    context::{Connection, LobbyEvent, Quota},
    scope::Scoped,
};
use crate::{
    protocol::{ChatText, Event, Mail, Name, Notice, PlayerId, Refusal},
    store::{Change, NewMail, Reading, UnreadCount},
};

/// Each is of unread mail, in one inbox.
const MAX_FROM_A_STRANGER: u32 = 3;
const MAX_FROM_STRANGERS: u32 = 30;
const MAX_FROM_A_FRIEND: u32 = 50;
const MAX_PERSONAL: u32 = 200;
/// Results and the like. Any more are stored as read.
const MAX_FROM_THE_SERVER: u32 = 100;

#[derive(Default)]
pub struct Inbox {
    /// By recipient, and then by the sender of personal mail.
    unread: HashMap<PlayerId, Vec<(Option<PlayerId>, u32)>>,
}

impl Inbox {
    pub fn restore(counts: Vec<UnreadCount>) -> Inbox {
        let mut inbox = Inbox::default();
        counts.into_iter().for_each(|(player, sender, count)| inbox.add(player, sender, count));
        inbox
    }

    fn add(&mut self, player: PlayerId, sender: Option<PlayerId>, count: u32) {
        let counts = self.unread.entry(player).or_insert_with(|| Vec::with_capacity(1));
        match counts.iter_mut().find(|(known, _)| *known == sender) {
            Some((_, sum)) => *sum += count,
            None => counts.push((sender, count)),
        }
    }

    fn count(&self, player: PlayerId, from: impl Fn(Option<PlayerId>) -> bool) -> u32 {
        self.unread
            .get(&player)
            .into_iter()
            .flatten()
            .filter(|(sender, _)| from(*sender))
            .map(|(_, count)| count)
            .sum()
    }

    pub fn unread(&self, accounts: &Accounts, player: PlayerId) -> u32 {
        self.count(player, |sender| sender.is_none_or(|it| !accounts.ignores(player, it)))
    }

    pub fn has_mail_from(&self, player: PlayerId, sender: PlayerId) -> bool {
        self.count(player, |it| it == Some(sender)) > 0
    }

    pub fn on_accounts_merged(&mut self, from: PlayerId, into: PlayerId) {
        self.unread
            .remove(&from)
            .into_iter()
            .flatten()
            .for_each(|(sender, count)| self.add(into, sender, count));
        self.unread
            .values_mut()
            .flatten()
            .filter(|(sender, _)| *sender == Some(from))
            .for_each(|(sender, _)| *sender = Some(into));
    }
}

impl Scoped<'_, Inbox> {
    fn spend(&mut self, caller: Connection, to: PlayerId) -> Result<(), Refusal> {
        let from_caller = self.state.count(to, |sender| sender == Some(caller.player));
        let is_stranger = |sender| !self.accounts.follows(to, sender);
        if !is_stranger(caller.player) {
            if from_caller >= MAX_FROM_A_FRIEND
                || self.state.count(to, |it| it.is_some()) >= MAX_PERSONAL
            {
                return Err(Refusal::InboxFull);
            }
            self.cx.spend(caller, Quota::Chat)?;
        } else if from_caller >= MAX_FROM_A_STRANGER
            || self.state.count(to, |it| it.is_some_and(is_stranger)) >= MAX_FROM_STRANGERS
        {
            return Err(Refusal::StrangerLimit);
        } else {
            self.cx.spend(caller, Quota::StrangerMail).map_err(|_| Refusal::StrangerLimit)?;
        }
        self.cx.spend_message(caller.address)
    }

    pub fn send_message(
        &mut self,
        caller: Connection,
        to: &Name,
        text: ChatText,
    ) -> Result<(), Refusal> {
        let to = self.accounts.named(to).ok_or(Refusal::NoSuchPlayer)?;
        self.accounts
            .account(to)
            .and(self.accounts.account(caller.player))
            .ok_or(Refusal::NeedsKey)?;
        if to == caller.player {
            return Err(Refusal::Yourself);
        }
        self.accounts.ensure_may_reach(caller.player, to)?;
        self.spend(caller, to)?;
        self.deliver(to, Some(caller.player), Mail::Message(text), false);
        self.cx.send(caller.id, Event::Notice(Notice::MessageSent));
        Ok(())
    }

    /// Tells the followed player, so that they can follow back, unless that would be a nuisance.
    pub fn on_followed(&mut self, caller: Connection, followed: PlayerId) {
        if !self.state.has_mail_from(followed, caller.player) {
            self.send_if_welcome(caller, followed, Mail::Follow);
        }
    }

    pub fn send_if_welcome(&mut self, caller: Connection, to: PlayerId, mail: Mail) {
        if self.accounts.ensure_may_reach(caller.player, to).is_ok()
            && self.spend(caller, to).is_ok()
        {
            self.deliver(to, Some(caller.player), mail, false);
        }
    }

    pub fn deliver(&mut self, to: PlayerId, other: Option<PlayerId>, mail: Mail, seen: bool) {
        if self.accounts.account(to).is_none() {
            return;
        }
        let unread = mail.is_personal()
            || !seen && self.state.count(to, |it| it.is_none()) < MAX_FROM_THE_SERVER;
        if unread {
            self.state.add(to, other.filter(|_| mail.is_personal()), 1);
            self.cx.emit(LobbyEvent::PlayerChanged(to));
        }
        self.cx.store(Change::Mail(Box::new(NewMail {
            to,
            other,
            at: self.cx.now.date,
            unread,
            mail,
        })));
    }

    /// `None` if nothing was unread.
    pub fn mark_read(&mut self, player: PlayerId) -> Option<Reading> {
        self.state.unread.remove(&player)?;
        let reading = Reading(self.cx.rng.random_range(1..i64::MAX));
        self.cx.store(Change::MarkRead(player, reading));
        self.cx.emit(LobbyEvent::PlayerChanged(player));
        Some(reading)
    }

    /// For a player who has been banned, or has deleted their account.
    pub fn drop_unread_from(&mut self, sender: PlayerId) {
        self.cx.store(Change::DropUnreadFrom(sender));
        for (&player, counts) in &mut self.state.unread {
            if counts.extract_if(.., |(it, _)| *it == Some(sender)).count() > 0 {
                self.cx.emit(LobbyEvent::PlayerChanged(player));
            }
        }
    }

    pub fn on_account_deleted(&mut self, player: PlayerId) {
        self.state.unread.remove(&player);
        self.drop_unread_from(player);
    }
}
