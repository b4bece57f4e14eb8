//! The study that a connection is in, as its player sees it, and the ways to make one.

mod menus;
mod text;
mod words;

use std::{fs, io::Write, ops::Deref, path::Path, sync::Arc};

use gomoku_rules::{
    Move, Variant,
    record::{self, NodeId, Record},
};

pub use self::{
    menus::{chapters, list},
    text::NUMBERED_MOVES,
};
use super::{
    explorer,
    intent::Intent,
    state::{Client, Purpose},
};
use crate::{
    i18n::{Locale, t},
    protocol::{
        Access, Command, Edit, Manage, Refusal, Solving, Step, StudyCommand, StudyId, StudyView,
        Upload,
    },
    study::parts,
};

#[derive(Clone, Copy)]
pub struct Study<'a> {
    pub client: &'a Client,
    pub view: &'a Arc<StudyView>,
}

impl Client {
    pub fn study(&self) -> Option<Study<'_>> {
        Some(Study { client: self, view: self.study_view.as_ref()? })
    }
}

impl Deref for Study<'_> {
    type Target = StudyView;

    fn deref(&self) -> &StudyView {
        self.view
    }
}

pub fn visit(id: StudyId) -> Intent {
    Command::in_study(id, StudyCommand::Visit).into()
}

pub fn visit_new(id: StudyId) -> Intent {
    Intent::Send(Command::in_study(id, StudyCommand::Visit), Purpose::Confirm("study-created"))
}

/// Its reply names the study, which the front end then visits.
pub fn create(records: &[Record]) -> Intent {
    let records = Vec::from_iter(records);
    let upload = |batch| Upload { title: parts::title(&records), access: Access::Private, batch };
    parts::only_batch(&records)
        .map_or_else(Intent::from, |batch| Command::UploadStudy(Box::new(upload(batch))).into())
}

pub fn record_of(variant: Variant, moves: &[Move]) -> Record {
    let mut record = Record::new(variant);
    moves.iter().fold(NodeId::ROOT, |node, &played| record.tree.add(node, played));
    record
}

/// The error names the cause.
pub fn read_pasted(text: &str) -> Result<Vec<Record>, Intent> {
    record::read(text.as_bytes())
        .map(|it| it.records)
        .map_err(|error| Intent::Error(error.to_string()))
}

/// For `gomoku play`. It never replaces a file.
pub fn save(path: &Path, sgf: &str, locale: Locale) -> Intent {
    let name = format!("{path:?}");
    match fs::File::create_new(path).and_then(|mut file| file.write_all(sgf.as_bytes())) {
        Ok(()) => Intent::Info(t!(locale, "study-saved", name)),
        Err(error) => Intent::Error(t!(locale, "study-not-saved", name, why = error.to_string())),
    }
}

impl Study<'_> {
    fn send(self, command: StudyCommand) -> Intent {
        Command::in_study(self.id, command).into()
    }

    /// The engine would give the answer away.
    pub fn is_solving(self) -> bool {
        matches!(self.solving, Some(Solving::Open | Solving::Right | Solving::Wrong))
    }

    pub fn go(self, step: Step) -> Intent {
        self.send(StudyCommand::Go(step))
    }

    pub fn play(self, played: Move) -> Intent {
        self.send(StudyCommand::Play(self.place, played))
    }

    pub fn edit(self, edit: Edit) -> Intent {
        match self.tried {
            0 => self.send(StudyCommand::Edit(self.place, edit)),
            _ => Refusal::NotHoldingBoard.into(),
        }
    }

    /// For an edit whose effect is easy to miss.
    pub fn edit_and_say(self, edit: Edit, message: &'static str) -> Intent {
        match self.edit(edit) {
            Intent::Send(command, _) => Intent::Send(command, Purpose::Confirm(message)),
            refused => refused,
        }
    }

    pub fn undo(self) -> Intent {
        self.send(StudyCommand::Undo)
    }

    fn manage(self, manage: Manage) -> Intent {
        self.send(StudyCommand::Manage(manage))
    }

    pub fn add_chapters(self, records: &[Record]) -> Intent {
        parts::only_batch(&Vec::from_iter(records))
            .map_or_else(Intent::from, |batch| self.manage(Manage::AddChapters(batch.parts)))
    }

    pub fn next_chapter(self, by: isize) -> Intent {
        self.go(Step::Chapter(self.chapter_index.wrapping_add_signed(by)))
    }

    pub fn explore(self) -> Intent {
        explorer::open(self.client, self.position.clone(), Purpose::ExploreBoard)
    }

    /// From the empty board, with setup stones as moves.
    fn moves_from_the_start(self, count: usize) -> Vec<Move> {
        self.setup
            .as_moves()
            .into_iter()
            .chain(self.line.iter().take(count).map(|it| it.played))
            .collect()
    }

    pub fn invitation(self) -> Intent {
        match self.access {
            Access::Private => self.access_menu().into(),
            _ => Intent::Copy(self.client.ssh_line("invitation", self.id.0)),
        }
    }
}
