//! Players' reports of each other.

use std::sync::Arc;

use super::Moderation;
use crate::{
    lobby::{
        context::{Connection, Quota},
        scope::Scoped,
    },
    protocol::{
        AdminReply, ChatContent, ChatLine, ChatText, Event, Name, Notice, PlayerInfo, Refusal,
        Report,
    },
    store::Change,
};

/// Beyond this many open reports the oldest is dropped.
const MAX_REPORTS: usize = 1_000;
const LINES_IN_A_REPORT: usize = 5;

impl Moderation {
    pub fn open_reports(&self) -> usize {
        self.reports.len()
    }
}

impl Scoped<'_, Moderation> {
    /// `chat` is what was lately said where the caller is, and `messages` are those that they were sent.
    pub fn report(
        &mut self,
        caller: Connection,
        name: &Name,
        reason: ChatText,
        chat: &[Arc<ChatLine>],
        mut messages: Vec<ChatText>,
    ) -> Result<(), Refusal> {
        let PlayerInfo { player, name, keys, .. } = self.player_info(name)?;
        let by = self.accounts.name(caller.player).filter(|_| player != caller.player);
        let by = by.ok_or(Refusal::Yourself)?.clone();
        self.cx.spend(caller, Quota::Report)?;
        let theirs = chat.iter().filter_map(|line| match &line.content {
            ChatContent::Player { player: speaker, text, .. } if *speaker == player => {
                Some(text.clone())
            }
            _ => None,
        });
        let mut said: Vec<_> = theirs.collect();
        said.drain(..said.len().saturating_sub(LINES_IN_A_REPORT));

        said.extend(messages.drain(messages.len().saturating_sub(LINES_IN_A_REPORT)..));
        self.state.reports_made += 1;
        let (number, at) = (self.state.reports_made, self.cx.now.date);
        tracing::info!(number, about = name.as_str(), "a player was reported");
        if let Some(oldest) =
            self.state.reports.front().filter(|_| self.state.reports.len() >= MAX_REPORTS)
        {
            self.dismiss_report(oldest.number)?;
        }
        let report = Report { number, at, by, player, name, reason, said, keys, called: None };
        self.cx.store(Change::Report(Box::new(report.clone())));
        self.state.reports.push_back(report);

        for admin in self.presence.connections().filter(|it| self.state.key_lists.is_admin(it.key))
        {
            self.cx.send(admin.id, Event::Notice(Notice::NewReport));
        }
        self.cx.send(caller.id, Event::Notice(Notice::Reported));
        Ok(())
    }

    pub fn dismiss_report(&mut self, number: u32) -> Result<(), Refusal> {
        let at = self.state.reports.iter().position(|it| it.number == number);
        self.state.reports.remove(at.ok_or(Refusal::NoSuchReport)?);
        self.cx.store(Change::DropReport(number));
        Ok(())
    }

    pub fn list_reports(&self) -> AdminReply {
        // The reported name may be someone else's by now.
        let named =
            |report: &Report| Report { called: self.current_name(report.player), ..report.clone() };
        AdminReply::Reports(self.state.reports.iter().rev().map(named).collect())
    }
}
