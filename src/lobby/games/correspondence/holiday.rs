//! A holiday stops a player's time in all of their games over days. They may still move.

use std::time::Duration;

use crate::{
    lobby::{
        accounts::Accounts,
        context::{Connection, Context},
        games::{Games, Room},
        scope::Scoped,
    },
    protocol::{Holiday, Moment, PlayerId, Refusal},
    store::{Account, RunningTime},
};

const DAYS_A_YEAR: u8 = 30;
const DAY: i64 = 24 * 60 * 60;

fn seconds_left(account: &Account, cx: &Context) -> i64 {
    (account.social.holiday_ends.0 - cx.calendar.running_time(cx.now.moment).0).max(0)
}

fn days_taken(account: &Account, cx: &Context) -> u8 {
    let (year, days) = account.social.holiday_taken;
    if days > 0 && year == cx.now.date.year() { days } else { 0 }
}

pub fn holiday_of(account: &Account, cx: &Context) -> Holiday {
    let until =
        (seconds_left(account, cx) > 0).then(|| cx.calendar.date(account.social.holiday_ends));
    Holiday { until, days_left: DAYS_A_YEAR - days_taken(account, cx) }
}

fn move_deadline(room: &mut Room, seconds: i64, now: Moment) {
    let Some(left) = room.deadline().map(|at| at.since(now)) else { return };
    let by = Duration::from_secs(seconds.unsigned_abs());
    let left = if seconds < 0 { left.saturating_sub(by) } else { left + by };
    room.edit().game.iter_mut().for_each(|game| game.set_deadline(now + left, now));
}

/// For a room in which a turn has just begun.
pub fn wait_for_holiday(room: &mut Room, cx: &Context, accounts: &Accounts) {
    let mover = room.turn().and_then(|seat| accounts.account(room.person(seat)?));
    let whole_turn = room.settings.clock.map(|clock| clock.initial());
    if let Some((mover, whole_turn)) = mover.zip(whole_turn) {
        let deadline =
            cx.now.moment + whole_turn + Duration::from_secs(seconds_left(mover, cx) as u64);
        room.edit().game.iter_mut().for_each(|game| game.set_deadline(deadline, cx.now.moment));
    }
}

impl Accounts {
    /// It replaces any holiday that is going on, whose days that have not begun are given back.
    /// Returns the seconds by which the player's deadlines move.
    pub fn set_holiday(
        &mut self,
        cx: &mut Context,
        caller: Connection,
        days: u8,
    ) -> Result<i64, Refusal> {
        let account = self.account(caller.player).ok_or(Refusal::NeedsKey)?;
        let left = seconds_left(account, cx);
        let taken =
            days_taken(account, cx).saturating_sub(((left - 1) / DAY) as u8).saturating_add(days);
        if taken > DAYS_A_YEAR {
            return Err(Refusal::NoHolidayLeft);
        }
        let (length, year) = (i64::from(days) * DAY, cx.now.date.year());
        let ends = RunningTime(cx.calendar.running_time(cx.now.moment).0 + length);
        self.update_social(cx, caller, |social| {
            (social.holiday_ends, social.holiday_taken) = (ends, (year, taken))
        })?;
        cx.store_running_time();
        Ok(length - left)
    }
}

impl Scoped<'_, Games> {
    /// Their games must be loaded.
    pub fn move_deadlines_of(&mut self, player: PlayerId, seconds: i64) {
        for id in self.state.correspondence_of(player).collect::<Vec<_>>() {
            self.update(id, |room, cx| {
                if room.turn().and_then(|seat| room.person(seat)) == Some(player) {
                    move_deadline(room, seconds, cx.now.moment);
                }
            });
        }
    }
}
