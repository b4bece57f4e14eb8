use std::collections::BTreeMap;

use gomoku_rules::{
    Color, Move, Size,
    record::{self, Format, Shape},
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::*;
use crate::protocol::{Code, Edit, Mark, Solving, Step};

const COACH: PlayerId = PlayerId(1);
const PUPIL: PlayerId = PlayerId(2);

fn study(sgf: &str) -> (Study, Viewer, Viewer) {
    let mut study = Study::from_chapters(
        StudyId(Code::MIN),
        [(0, gomoku_rules::record::Record::new(Default::default()), None)],
    )
    .unwrap();
    study.add_chapters(record::read(sgf.as_bytes()).unwrap().records).unwrap();
    study.delete_chapter(0).unwrap();
    (Study { owner: Some(COACH), ..study }, Viewer::following(COACH), Viewer::following(PUPIL))
}

impl Study {
    fn play_here(&mut self, viewer: &mut Viewer, played: &str) {
        self.play(viewer, self.view(viewer).place, played.parse().unwrap()).unwrap();
    }

    fn seen(&self, viewer: &Viewer) -> String {
        Vec::from_iter(self.view(viewer).moves().map(|it| it.to_string())).join(" ")
    }

    fn sgf(&self) -> String {
        self.chapters.iter().map(|it| it.record.write(Format::Sgf).unwrap()).collect()
    }
}

#[test]
fn a_pupil_follows_wanders_and_returns_without_changing_anything() {
    let (mut study, mut coach, mut pupil) = study("(;B[hh](;W[hg])(;W[ig];B[aa]))");
    let before = study.sgf();
    study.go(&mut coach, Step::Move(usize::MAX));
    assert_eq!(study.seen(&pupil), "h8 h9");
    study.go(&mut pupil, Step::Variation);
    study.play_here(&mut pupil, "o1");
    study.go(&mut coach, Step::Back);
    assert_eq!((study.seen(&coach), study.seen(&pupil)), ("h8".into(), "h8 i9 o1".into()));
    assert_eq!(study.edit(PUPIL, study.shown, Edit::Delete), Err(Refusal::NotHoldingBoard));
    study.go(&mut pupil, Step::Follow);
    assert_eq!((study.seen(&pupil), study.sgf()), ("h8".into(), before));
}

#[test]
fn two_edits_made_from_one_view_are_both_kept() {
    let (mut study, mut coach, mut pupil) = study("(;C[old])");
    study.editors.insert(PUPIL);
    let place = study.shown;
    for (viewer, played, text) in [(&mut coach, "h8", "one"), (&mut pupil, "a1", "two")] {
        study.play(viewer, place, played.parse().unwrap()).unwrap();
        study
            .edit(viewer.player, place, Edit::Rewrite { old: "old".into(), new: text.into() })
            .unwrap();
    }
    assert!(study.sgf().ends_with("C[one\ntwo]\n(;B[hh])\n(;B[ao]))\n"), "{}", study.sgf());
}

#[test]
fn a_problem_shows_nothing_until_it_is_solved() {
    let (mut study, mut coach, mut pupil) =
        study("(;B[hh](;W[hg];B[aa];W[bb]C[yes])(;W[ig]C[no]))");
    study.go(&mut coach, Step::Forward(0));
    study.hide(study.shown, true).unwrap();
    study.go(&mut coach, Step::Move(usize::MAX));
    for step in [Step::Forward(0), Step::Move(9), Step::Variation, Step::Move(0), Step::Move(9)] {
        study.go(&mut pupil, step);
        assert!(
            study.view(&pupil).line.len() == 1 && study.view(&pupil).next.len() <= 1,
            "{step:?}"
        );
    }
    assert_eq!(study.records(PUPIL).err(), Some(Refusal::SolutionHidden));
    for (played, solving) in
        [("o1", Solving::Wrong), ("i9", Solving::Wrong), ("h9", Solving::Right)]
    {
        study.go(&mut pupil, Step::Follow);
        study.play_here(&mut pupil, played);
        assert_eq!(study.solving(&pupil), Some(solving));
    }
    assert_eq!(study.seen(&pupil), "h8 h9 a15");
    study.play_here(&mut pupil, "b14");
    assert_eq!(study.solving(&pupil), Some(Solving::Solved));
}

/// Holds what has been written, as the database does.
#[derive(Default)]
struct Rows(BTreeMap<u32, (String, BTreeMap<usize, Vec<StudyNode>>)>);

impl Rows {
    fn write(&mut self, study: &mut Study) {
        for write in study.take_writes() {
            match write {
                Write::Chapter { number, header, .. } => {
                    self.0.entry(number).or_default().0 = header
                }
                Write::Piece { chapter, number, nodes } => {
                    _ = self.0.get_mut(&chapter).unwrap().1.insert(number, nodes)
                }
                Write::DeleteChapter(number) => _ = self.0.remove(&number),
            }
        }
    }

    fn load(&self) -> Study {
        let chapters = self.0.iter().map(|(&number, (header, pieces))| {
            (number, parts::record(header, pieces.values().flatten().cloned()).unwrap(), None)
        });
        Study { owner: Some(COACH), ..Study::from_chapters(StudyId(Code::MIN), chapters).unwrap() }
    }
}

#[test]
fn random_edits_are_stored_whole_and_can_all_be_undone() {
    let (mut rng, points) =
        (StdRng::seed_from_u64(3), Vec::from_iter(Size::STANDARD.points().step_by(7)));
    let ((mut study, coach, pupil), mut rows) =
        (study("(;RU[Freestyle])(;RU[Renju];B[hh])"), Rows::default());
    for round in 0..30 {
        study.editors.insert(PUPIL);
        let (before, mut viewers) = (study.sgf(), [coach.clone(), pupil.clone()]);
        for _ in 0..90 {
            let (viewer, point) =
                (&mut viewers[rng.random_range(0..2)], *points.choose(&mut rng).unwrap());
            let place = study.view(viewer).place;
            let edits = [
                Edit::Promote,
                Edit::Delete,
                Edit::Comment("a]".into()),
                Edit::Mark(point, Some(Mark::Shape(Shape::Circle))),
                Edit::Stones(vec![point], Some(Color::White)),
            ];
            let steps = [
                Step::Back,
                Step::Forward(1),
                Step::Variation,
                Step::Move(2),
                Step::Chapter(rng.random_range(0..3)),
            ];
            match rng.random_range(0..10) {
                0..2 => {
                    _ = study.edit(viewer.player, place, edits.choose(&mut rng).unwrap().clone())
                }
                2..5 => study.go(viewer, *steps.choose(&mut rng).unwrap()),
                _ => _ = study.play(viewer, place, Move::Stone(point)),
            }
        }
        if round % 3 == 0 {
            while study.undo(COACH).is_ok() {}
            assert_eq!(study.sgf(), before);
        }
        rows.write(&mut study);
        let edited = std::mem::replace(&mut study, rows.load());
        assert_eq!(study.sgf(), edited.sgf());
    }
    assert!(study.chapters.iter().any(|it| it.record.tree.capacity() > 2 * PIECE_NODES));
}

#[test]
fn a_chapter_keeps_a_link_as_its_name_and_a_rule_that_only_its_moves_show() {
    let overline = "a1 a2 b1 c2 c1 e2 e1 g2 f1 i2 d1 k2 h8 m2";
    let mut chapter = record::read(overline.as_bytes()).unwrap().records.remove(0);
    chapter.title = Some("://g=gm.#".into());
    let batch = parts::only_batch(&[&chapter]).unwrap();
    let stored = parts::records(batch.parts).unwrap().remove(0);
    assert_eq!(
        (stored.variant().rule(), stored.title),
        (gomoku_rules::Rule::Standard, chapter.title)
    );
}

#[test]
fn a_line_that_goes_on_after_two_fives_shows_every_stone() {
    let (mut study, mut coach, _) =
        study("(;RU[Freestyle]AB[aa][ba][ca][da]AW[ac][bc][cc][dc](;B[ea];W[ec];B[hh])(;B[oo]))");
    study.go(&mut coach, Step::Move(usize::MAX));
    let position = study.view(&coach).position;
    assert_eq!(position.board().stone_count(), 11);
    assert_eq!(position.outcome().unwrap().winner, Some(Color::Black));
}

#[test]
fn a_deleted_move_counts_until_a_new_one_takes_its_place() {
    let ((mut study, mut coach, _), mut rows) = (study("(;B[hh];W[hg];B[hf])"), Rows::default());
    let before = study.bytes();
    study.go(&mut coach, Step::Move(1));
    study.edit(COACH, study.view(&coach).place, Edit::Delete).unwrap();
    rows.write(&mut study);
    let mut study = rows.load();
    assert_eq!(study.bytes(), before);
    study.play_here(&mut coach, "a1");
    assert_eq!(study.bytes(), before);
}
