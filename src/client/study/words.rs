//! What can be typed in a study, and the verb that leads to one.

use gomoku_rules::{Color, Move, Point, Variant, record::Shape};

use super::{Study, create, read_pasted, record_of, visit};
use crate::{
    client::{
        call::{Call, Parsed, first_word, parse_position},
        intent::{Intent, Page},
        state::{Mode, Purpose},
    },
    i18n::t,
    protocol::{
        Code, Command, Edit, Manage, Mark, Name, Query, Refusal, RoomName, Step, StudyCommand,
        StudyId,
    },
};

fn index(text: &str) -> Option<usize> {
    text.parse::<usize>().ok()?.checked_sub(1)
}

fn parse_mark(text: &str) -> Result<Edit, Refusal> {
    let (point, text) = first_word(text);
    let shape = Shape::ALL.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(text));
    let mark = shape.map(Mark::Shape).or((!text.is_empty()).then(|| Mark::Label(text.into())));
    Ok(Edit::Mark(point.parse().map_err(|_| Refusal::BadMoves)?, mark))
}

impl Study<'_> {
    /// `None` if it is not one of a study's words.
    pub fn parse(self, line: &str) -> Option<Intent> {
        let (word, rest) = first_word(line);
        self.parse_word(&word.to_lowercase(), rest).unwrap_or_else(Some)
    }

    fn parse_word(self, word: &str, rest: &str) -> Parsed<Option<Intent>> {
        let (locale, is_lines) = (self.client.locale(), self.client.connection.mode == Mode::Lines);
        let text = |lines| Intent::Text { title: self.title(), lines };
        let stones = |stone| -> Parsed {
            let points: Vec<Point> = Move::parse_list(rest)
                .map_err(|_| Refusal::BadMoves)?
                .into_iter()
                .filter_map(Move::point)
                .collect();
            Ok(self.edit(Edit::Stones(points, stone)))
        };
        Ok(Some(match (word, rest) {
            ("" | "status", "") if is_lines => text(
                [self.last_move()]
                    .into_iter()
                    .chain(self.sentences().into_iter().map(|it| it.0))
                    .chain(self.marks())
                    .chain([self.people()])
                    .collect(),
            ),
            ("board", "") if is_lines => text(locale.board(&self.position)),
            ("stones", "") if is_lines => text(locale.stones(&self.position)),
            ("moves", "") if is_lines => {
                text(vec![locale.move_list(&Vec::from_iter(self.moves()))])
            }
            ("study", "") => self.menu().into(),
            ("next", "") => self.go(Step::Forward(0)),
            ("back", "") => self.go(Step::Back),
            ("start", "") => self.go(Step::Move(0)),
            ("end", "") => self.go(Step::Move(usize::MAX)),
            ("variation", "") => self.go(Step::Variation),
            ("follow", "") => self.go(Step::Follow),
            (_, "") if let Some(rank) = index(word) => self.go(Step::Forward(rank)),
            ("pass", "") => self.play(Move::Pass),
            ("undo", "") => self.undo(),
            ("promote", "") => self.edit_and_say(Edit::Promote, "study-promoted"),
            ("delete", "") => self.edit_and_say(Edit::Delete, "study-deleted"),
            ("comment", "") => self.whole_text(),
            ("comment", _) => self.edit(Edit::Comment(rest.into())),
            ("rewrite", _) => self.rewrite(rest),
            ("mark", _) => self.edit(parse_mark(rest)?),
            ("black" | "white", "first") => {
                self.edit(Edit::ToMove(if word == "black" { Color::Black } else { Color::White }))
            }
            ("black", _) => stones(Some(Color::Black))?,
            ("white", _) => stones(Some(Color::White))?,
            ("clear", _) => stones(None)?,
            ("rule", _) if let Ok(rule) = rest.to_lowercase().parse() => {
                self.edit(Edit::Rule(rule))
            }
            ("chapters" | "chapter", "") => self.send(StudyCommand::Chapters),
            ("chapter", _) => return self.parse_chapter(rest),
            ("title", _) => self.manage(Manage::Rename(RoomName::new(rest)?)),
            ("access", _) => rest.parse().map_or_else(
                |_| self.access_menu().into(),
                |access| self.manage(Manage::Access(access)),
            ),
            ("hand", _) => {
                self.manage(Manage::Hand(Name::new(rest).map_err(|_| Refusal::NoSuchPlayer)?))
            }
            ("hide" | "reveal", "") => self.manage(Manage::Hide(self.place, word == "hide")),
            ("copy", "") => self.send(StudyCommand::Copy),
            ("save", _) if self.client.connection.local && !rest.is_empty() => Intent::Send(
                Command::in_study(self.id, StudyCommand::Sgf),
                Purpose::Save(rest.into()),
            ),
            ("explore", "") => self.explore(),
            ("analyze" | "analyse", "") if self.is_solving() => Refusal::SolveAlone.into(),
            ("analyze" | "analyse", "") => {
                Page::Analysis(self.position.variant(), self.moves_from_the_start(self.shown))
                    .into()
            }
            ("invite", "") => self.invitation(),
            ("leave" | "q", "") => self.leave(),
            _ => return Ok(None),
        }))
    }

    fn parse_chapter(self, text: &str) -> Parsed<Option<Intent>> {
        Ok(Some(match first_word(text) {
            ("new", "") => self.add_chapters(&[record_of(self.position.variant(), &[])]),
            ("new", pasted) => self.add_chapters(&read_pasted(pasted)?),
            ("name", name) => {
                self.manage(Manage::RenameChapter(self.place.chapter, RoomName::new(name)?))
            }
            ("delete", "") => self.confirm_deleting_chapter(),
            (number, "")
                if let Some(index) = index(number).filter(|&it| it < self.chapter_count) =>
            {
                self.go(Step::Chapter(index))
            }
            _ => Intent::Error(t!(
                self.client.locale(),
                "study-chapter-words",
                count = self.chapter_count
            )),
        }))
    }
}

impl Call<'_> {
    /// A study's code, a game's id, or `new` and a position or a record.
    pub fn study(&self) -> Parsed {
        let (word, rest) = first_word(self.argument);
        if word.eq_ignore_ascii_case("new") {
            let typed = parse_position(rest, Variant::default(), self.locale())
                .map(|(variant, moves)| vec![record_of(variant, &moves)]);
            return Ok(create(&typed.or_else(|_| read_pasted(rest))?));
        }
        Ok(match Code::parse(self.argument) {
            _ if word.is_empty() => {
                self.room.and_then(|room| room.share_board()).unwrap_or(Query::Studies.into())
            }
            Some(code) if let Some(id) = StudyId::of(code) => visit(id),
            Some(game) => Intent::Send(Command::Query(Query::Game(game)), Purpose::Study),
            None => Refusal::NoSuchStudy.into(),
        })
    }
}
