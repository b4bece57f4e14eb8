//! Each account's mail.

use rusqlite::{Connection, Params, params};

use super::columns::{Json, Text};
use crate::protocol::{ChatText, InboxContent, InboxItem, Mail, PlayerId, Timestamp};

/// Of the mail that has been read. The lobby limits what is unread.
const READ_ITEMS_KEPT: u32 = 100;
const SENT_ITEMS_LISTED: u32 = 1000;

#[derive(Debug)]
pub struct NewMail {
    pub to: PlayerId,
    /// The sender, or the opponent.
    pub other: Option<PlayerId>,
    pub at: Timestamp,
    pub unread: bool,
    pub mail: Mail,
}

/// Tells one look at an inbox from the others, so that it can show what was unread before it.
#[derive(Clone, Copy, Debug)]
pub struct Reading(pub i64);

/// A player, the sender if it is personal mail, and how much of it is unread.
pub type UnreadCount = (PlayerId, Option<PlayerId>, u32);

pub(super) fn add(
    db: &Connection,
    NewMail { to, other, at, unread, mail }: &NewMail,
) -> rusqlite::Result<()> {
    let values = params![
        to.0,
        other.map(|it| it.0),
        mail.is_personal(),
        at.0,
        (!unread).then_some(0),
        Json(mail)
    ];
    db.prepare_cached("INSERT INTO inbox VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6)")?
        .execute(values)?;
    // What the latest look has marked as read may not have been shown yet.
    let latest =
        "SELECT reading FROM inbox WHERE player = ?1 AND reading > 0 ORDER BY serial DESC LIMIT 1";
    let oldest = format!(
        "SELECT serial FROM inbox WHERE player = ?1 AND reading NOT NULL AND reading IS NOT ({latest}) ORDER BY serial DESC LIMIT -1 OFFSET ?2"
    );
    db.prepare_cached(&format!("DELETE FROM inbox WHERE serial IN ({oldest})"))?
        .execute(params![to.0, READ_ITEMS_KEPT])
        .map(drop)
}

pub(super) fn unread_counts(db: &Connection) -> rusqlite::Result<Vec<UnreadCount>> {
    let mut counts = db.prepare("SELECT player, iif(personal, other, NULL), count(*) FROM inbox WHERE reading IS NULL GROUP BY 1, 2")?;
    counts
        .query_map([], |row| {
            Ok((PlayerId(row.get(0)?), row.get::<_, Option<_>>(1)?.map(PlayerId), row.get(2)?))
        })?
        .collect()
}

/// `named` is the column of the player whose name is wanted. Each item comes with the sender of personal mail.
fn items(
    db: &Connection,
    named: &str,
    unread: &str,
    filter: &str,
    values: impl Params,
) -> rusqlite::Result<Vec<(Option<PlayerId>, InboxItem)>> {
    let mut statement = db.prepare_cached(&format!(
        "SELECT iif(personal, other, NULL), at, name, {unread}, mail FROM inbox LEFT JOIN players ON id = {named} WHERE {filter}"
    ))?;
    let read = |row: &rusqlite::Row<'_>| {
        let (sender, at, other, unread, Json(mail)): (Option<i64>, _, Option<Text<_>>, _, _) =
            row.try_into()?;
        let item = InboxItem {
            at: Timestamp(at),
            other: other.map(|Text(name)| name),
            unread,
            content: InboxContent::Mail(mail),
        };
        Ok((sender.map(PlayerId), item))
    };
    statement.query_map(values, read)?.collect()
}

/// Newest first, without what the `hidden` have sent.
pub(super) fn received(
    db: &Connection,
    player: PlayerId,
    reading: Option<Reading>,
    hidden: &[PlayerId],
) -> rusqlite::Result<Vec<InboxItem>> {
    let values = params![player.0, reading.map(|it| it.0)];
    let all = items(
        db,
        "other",
        "reading IS NULL OR reading IS ?2",
        "player = ?1 ORDER BY serial DESC",
        values,
    )?;
    Ok(all
        .into_iter()
        .filter(|(sender, _)| sender.is_none_or(|it| !hidden.contains(&it)))
        .map(|(_, item)| item)
        .collect())
}

/// Whether the recipient has read one is not told.
pub(super) fn sent(db: &Connection, player: PlayerId) -> rusqlite::Result<Vec<InboxItem>> {
    let all = items(
        db,
        "player",
        "0",
        "personal AND other = ?1 ORDER BY serial DESC LIMIT ?2",
        params![player.0, SENT_ITEMS_LISTED],
    )?;
    Ok(all.into_iter().map(|(_, item)| item).collect())
}

/// Oldest first.
pub(super) fn messages(
    db: &Connection,
    to: PlayerId,
    from: PlayerId,
) -> rusqlite::Result<Vec<ChatText>> {
    let all =
        items(db, "other", "0", "player = ?1 AND +other = ?2 ORDER BY serial", [to.0, from.0])?;
    let text = |(_, item): (_, InboxItem)| {
        if let InboxContent::Mail(Mail::Message(text)) = item.content { Some(text) } else { None }
    };
    Ok(all.into_iter().filter_map(text).collect())
}
