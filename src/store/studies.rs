//! Studies, to and from their rows.

use std::collections::HashMap;

use anyhow::Context;
use gomoku_rules::{
    Move, Point,
    record::{Annotations, NodeId, Shape},
};
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::columns::Text;
use crate::{
    protocol::{Access, PlayerId, RoomName, StudyId, StudyNode, StudySummary, Timestamp},
    study::{Study, Write, parts},
};

const PUBLIC_SEARCHED: usize = 500;
const PUBLIC_LISTED: usize = 50;
const PUBLIC_OF_AN_OWNER: usize = 5;

#[derive(Debug)]
pub struct StudyRow {
    pub id: StudyId,
    pub owner: PlayerId,
    pub title: Option<RoomName>,
    /// `None` while it is being uploaded.
    pub access: Option<Access>,
    pub bytes: usize,
    pub updated: Timestamp,
}

/// What one account's studies take.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StudyUsage {
    pub count: usize,
    pub bytes: usize,
}

/// A node as it is stored, so its names never change.
#[derive(Serialize, Deserialize)]
struct StoredNode {
    #[serde(rename = "m")]
    played: Move,
    #[serde(rename = "n", default, skip_serializing_if = "Vec::is_empty")]
    children: Vec<NodeId>,
    #[serde(rename = "c", default, skip_serializing_if = "String::is_empty")]
    comment: String,
    #[serde(rename = "s", default, skip_serializing_if = "Vec::is_empty")]
    shapes: Vec<(Point, Shape)>,
    #[serde(rename = "l", default, skip_serializing_if = "Vec::is_empty")]
    labels: Vec<(Point, String)>,
}

fn encode(nodes: &[StudyNode]) -> serde_json::Result<String> {
    let stored = |(played, children, Annotations { comment, shapes, labels })| StoredNode {
        played,
        children,
        comment,
        shapes,
        labels,
    };
    serde_json::to_string(&Vec::from_iter(nodes.iter().cloned().map(stored)))
}

fn decode(text: &str) -> serde_json::Result<impl Iterator<Item = StudyNode> + use<>> {
    let node = |StoredNode { played, children, comment, shapes, labels }| {
        (played, children, Annotations { comment, shapes, labels })
    };
    Ok(serde_json::from_str::<Vec<StoredNode>>(text)?.into_iter().map(node))
}

pub fn save(db: &Connection, row: &StudyRow, writes: &[Write]) -> anyhow::Result<()> {
    let (id, title) = (row.id.0.as_str(), row.title.as_ref().map(RoomName::as_str));
    db.prepare_cached("REPLACE INTO studies VALUES (?1, ?2, ?3, ?4, ?5, ?6)")?.execute(params![
        id,
        row.owner.0,
        title,
        row.access.map(Text),
        row.bytes as i64,
        row.updated.0
    ])?;
    for write in writes {
        match write {
            Write::Chapter { number, header, problem } => db
                .prepare_cached("REPLACE INTO chapters VALUES (?1, ?2, ?3, ?4)")?
                .execute(params![id, number, header, problem.map(|it| it.0)])?,
            Write::Piece { chapter, number, nodes } => db
                .prepare_cached("REPLACE INTO pieces VALUES (?1, ?2, ?3, ?4)")?
                .execute(params![id, chapter, *number as i64, encode(nodes)?])?,
            Write::DeleteChapter(number) => {
                db.execute(
                    "DELETE FROM pieces WHERE study = ?1 AND chapter = ?2",
                    params![id, number],
                )?;
                db.execute(
                    "DELETE FROM chapters WHERE study = ?1 AND number = ?2",
                    params![id, number],
                )?
            }
        };
    }
    Ok(())
}

/// Deletes the studies that this condition on their row picks.
pub fn delete(
    db: &Connection,
    condition: &str,
    values: impl rusqlite::Params + Copy,
) -> rusqlite::Result<()> {
    for table in ["pieces", "chapters"] {
        db.execute(
            &format!(
                "DELETE FROM {table} WHERE study IN (SELECT id FROM studies WHERE {condition})"
            ),
            values,
        )?;
    }
    db.execute(&format!("DELETE FROM studies WHERE {condition}"), values).map(drop)
}

/// By owner, and the uploads that were cut off.
pub fn usage(db: &Connection) -> rusqlite::Result<(HashMap<PlayerId, StudyUsage>, Vec<StudyId>)> {
    let mut by_owner = db.prepare(
        "SELECT owner, count(*), sum(bytes) FROM studies WHERE access IS NOT NULL GROUP BY owner",
    )?;
    let usage = by_owner.query_map([], |row| {
        let (owner, count, bytes): (i64, u32, i64) = row.try_into()?;
        Ok((PlayerId(owner), StudyUsage { count: count as usize, bytes: bytes as usize }))
    })?;
    let mut unfinished = db.prepare("SELECT id FROM studies WHERE access IS NULL")?;
    let unfinished = unfinished.query_map([], |row| row.get(0).map(|Text(id)| StudyId(id)))?;
    Ok((usage.collect::<Result<_, _>>()?, unfinished.collect::<Result<_, _>>()?))
}

/// With the size that its row gives.
pub fn one(db: &Connection, id: StudyId) -> anyhow::Result<Option<(Study, usize)>> {
    // One transaction, so that all its rows are of one moment.
    let (db, code) = (db.unchecked_transaction()?, [id.0.as_str()]);
    let sql =
        "SELECT owner, title, access, bytes FROM studies WHERE id = ?1 AND access IS NOT NULL";
    let row: Option<(i64, Option<String>, Text<Access>, u32)> =
        db.query_row(sql, code, |row| row.try_into()).optional()?;
    let Some((owner, title, Text(access), bytes)) = row else { return Ok(None) };
    let mut pieces =
        db.prepare("SELECT nodes FROM pieces WHERE study = ?1 AND chapter = ?2 ORDER BY number")?;
    let mut chapters = db
        .prepare("SELECT number, header, problem FROM chapters WHERE study = ?1 ORDER BY number")?;
    let chapters = chapters.query_and_then(code, |row| {
        let (number, header, problem): (u32, String, Option<u32>) = row.try_into()?;
        let nodes = pieces.query_and_then(params![code[0], number], |row| {
            anyhow::Ok(decode(row.get_ref(0)?.as_str()?)?)
        })?;
        let nodes = nodes.collect::<anyhow::Result<Vec<_>>>()?.into_iter().flatten();
        Ok((
            number,
            parts::record(&header, nodes).context("a study's chapter is damaged")?,
            problem.map(NodeId),
        ))
    })?;
    let mut study = Study::from_chapters(id, chapters.collect::<anyhow::Result<Vec<_>>>()?)
        .context("a study has no chapter")?;
    (study.owner, study.title, study.access) = (Some(PlayerId(owner)), title_of(title), access);
    Ok(Some((study, bytes as usize)))
}

fn title_of(stored: Option<String>) -> Option<RoomName> {
    stored.and_then(|it| RoomName::shortened(&it))
}

/// The latest first.
fn summaries(
    db: &Connection,
    condition: &str,
    player: PlayerId,
) -> rusqlite::Result<Vec<StudySummary>> {
    let mut statement = db.prepare_cached(&format!(
        "SELECT studies.id, title, owner, name, access, updated FROM studies JOIN players ON players.id = owner
         WHERE {condition} ORDER BY updated DESC LIMIT {PUBLIC_SEARCHED}"
    ))?;
    let rows = statement.query_map([player.0], |row| {
        let (Text(id), title, owner, Text(name), Text(access), updated) = row.try_into()?;
        Ok(StudySummary {
            id: StudyId(id),
            title: title_of(title),
            owner: (PlayerId(owner), name),
            access,
            updated: Timestamp(updated),
        })
    })?;
    rows.collect()
}

pub fn owned_by(db: &Connection, player: PlayerId) -> rusqlite::Result<Vec<StudySummary>> {
    summaries(db, "owner = ?1 AND access IS NOT NULL", player)
}

/// The player's own, and then the public ones of others.
pub fn listed_for(db: &Connection, player: PlayerId) -> rusqlite::Result<Vec<StudySummary>> {
    let mut counts = HashMap::<PlayerId, usize>::new();
    let has_space = |it: &StudySummary| {
        *counts.entry(it.owner.0).and_modify(|count| *count += 1).or_insert(1) <= PUBLIC_OF_AN_OWNER
    };
    let public = summaries(db, "access = 'public' AND owner != ?1", player)?
        .into_iter()
        .filter(has_space)
        .take(PUBLIC_LISTED);
    Ok(owned_by(db, player)?.into_iter().chain(public).collect())
}
