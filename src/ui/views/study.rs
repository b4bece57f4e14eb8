//! A study's board. The lobby keeps the position, so each step is a request.

use std::sync::Arc;

use gomoku_rules::{Color, Move, Point, Position};

use super::{
    board_page::{BoardContent, BoardModel, BoardPage},
    engine_panel::EnginePanel,
    view::{Context, Effect, Layer, paste_into_chat},
};
use crate::{
    client::{
        Intent, Study,
        study::{NUMBERED_MOVES, read_pasted},
    },
    i18n::t,
    protocol::{AnalysisRequest, AnalysisResult, Edit, Mark, Refusal, Step, StudyView},
    terminal::Key,
    ui::widgets::Hint,
};

pub struct StudyScreen {
    view: Arc<StudyView>,
    /// While it is switched on.
    engine: Option<EnginePanel>,
    numbered: bool,
    /// Enter puts and removes setup stones, instead of playing moves.
    sets_up: bool,
}

impl StudyScreen {
    pub fn open(study: Study<'_>) -> Effect {
        BoardPage::open(StudyScreen {
            view: study.view.clone(),
            engine: None,
            numbered: false,
            sets_up: false,
        })
    }

    fn study<'a>(&'a self, cx: Context<'a>) -> Study<'a> {
        Study { client: cx.client, view: &self.view }
    }

    /// The engine's, then the study's own, and then the key of each next move.
    fn marks(&self) -> Vec<(Point, Mark)> {
        let (notes, next) = (&self.view.annotations, &self.view.next);
        let labels = notes.labels.iter().map(|(point, text)| (*point, Mark::Label(text.clone())));
        let shapes = notes.shapes.iter().map(|&(point, shape)| (point, Mark::Shape(shape)));
        let key = |rank: usize| if rank <= NUMBERED_MOVES { rank.to_string() } else { "+".into() };
        let keys = next
            .iter()
            .zip(1..)
            .filter(|_| next.len() > 1)
            .filter_map(|(played, rank)| Some((played.point()?, Mark::Label(key(rank)))));
        let mut marks: Vec<_> = self
            .engine
            .iter()
            .flat_map(EnginePanel::marks)
            .chain(labels)
            .chain(shapes)
            .chain(keys)
            .collect();
        marks.sort_by_key(|it| it.0);
        marks.dedup_by_key(|it| it.0);
        marks
    }
}

impl BoardModel for StudyScreen {
    fn layer(&self) -> Layer {
        Layer::Screen
    }

    fn help(&self) -> &'static str {
        "help-study"
    }

    fn title(&self, cx: Context<'_>) -> String {
        self.study(cx).title()
    }

    fn position(&self) -> &Position {
        &self.view.position
    }

    fn content(&self, cx: Context<'_>) -> BoardContent<'_> {
        let (study, locale, mover) = (self.study(cx), cx.locale, self.view.position.to_move());
        let mut sentences =
            Vec::from_iter(self.sets_up.then(|| (t!(locale, "study-setting-up"), cx.theme.accent)));
        sentences.extend(self.engine.iter().flat_map(|it| it.sentences(self.position(), cx)));
        sentences.extend(
            study
                .sentences()
                .into_iter()
                .filter(|_| !self.sets_up)
                .map(|(text, tone)| (text, cx.theme.style(tone))),
        );
        let turn = t!(locale, "analysis-to-move", color = locale.color(mover));
        let note = if study.is_main_line || study.solving.is_some() {
            String::new()
        } else {
            t!(locale, "study-variation")
        };
        BoardContent {
            last_move: study.moves().next_back().and_then(Move::point),
            numbered: study.moves().filter(|_| self.numbered).collect(),
            marks: self.marks(),
            heading: study.chapter_line(),
            players: Vec::from_iter(
                self.position().outcome().is_none().then_some((mover, turn, note)),
            ),
            terms: study.terms(),
            sentences,
            line: Some((&self.view.line, self.view.shown)),
            people: if cx.is_local() { String::new() } else { study.people() },
            overflow: t!(locale, "study-read-on"),
            ..BoardContent::default()
        }
    }

    fn hints(&self) -> Vec<Hint> {
        let view = &self.view;
        let keys = [
            (self.sets_up, Key::Char('~'), "key-done"),
            (!view.follows, Key::Char('='), "key-follow"),
            (true, Key::Char(','), "key-step-back"),
            (true, Key::Char('.'), "key-step-on"),
            (true, Key::Esc, "key-menu"),
            (view.may_edit, Key::Char('"'), "key-comment"),
            (view.may_edit, Key::Char('*'), "key-mark"),
            (view.solving.is_none(), Key::Char('!'), "key-engine"),
            (view.chapter_count > 1, Key::Char(']'), "key-chapter"),
        ];
        keys.into_iter()
            .filter(|it| it.0)
            .map(|(_, key, meaning)| Hint::key(key, meaning))
            .collect()
    }

    fn intercept(&mut self, key: Key, cursor: Point, cx: Context<'_>) -> Option<Effect> {
        let study = self.study(cx);
        Some(match key {
            Key::Esc if self.sets_up => self.on_key(Key::Char('~'), cx),
            Key::Esc => study.menu().into(),
            Key::Char('q') => study.leave().into(),
            Key::Char('*') if study.may_edit => study.mark_menu(cursor).into(),
            Key::Char('*') => Refusal::NotHoldingBoard.into(),
            _ => return None,
        })
    }

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        let study = self.study(cx);
        let intent = match key {
            Key::Char(',' | '<') | Key::Backspace => study.go(Step::Back),
            Key::Char('.' | '>') => study.go(Step::Forward(0)),
            Key::Char(digit @ '1'..='9') => {
                study.go(Step::Forward(usize::from(digit as u8 - b'1')))
            }
            Key::Home => study.go(Step::Move(0)),
            Key::End => study.go(Step::Move(usize::MAX)),
            Key::Char(';') => study.go(Step::Variation),
            Key::Char('=') => study.go(Step::Follow),
            Key::Char('[') => study.next_chapter(-1),
            Key::Char(']') => study.next_chapter(1),
            Key::Char('"') => study.comment(),
            Key::Char('\'') => study.whole_text(),
            Key::Char('^') => study.edit_and_say(Edit::Promote, "study-promoted"),
            Key::Char('-') | Key::Delete => study.edit_and_say(Edit::Delete, "study-deleted"),
            Key::Char('z') | Key::Ctrl('z') => study.undo(),
            Key::Char('%') => study.explore(),
            Key::Char('!' | '@') if study.is_solving() => Refusal::SolveAlone.into(),
            Key::Char('~') if !study.may_edit => Refusal::NotHoldingBoard.into(),
            Key::Char('~') if !study.line.is_empty() => Refusal::HasMoves.into(),
            Key::Char(key @ ('~' | '#' | '!' | '@')) => {
                match key {
                    '~' => self.sets_up ^= true,
                    '#' => self.numbered ^= true,
                    '!' => self.engine = self.engine.is_none().then(EnginePanel::default),
                    _ => self.engine.get_or_insert_default().prove(),
                }
                return Effect::Redraw;
            }
            Key::Char(typed) if !cx.is_local() => return Effect::Chat(typed.into()),
            _ => return Effect::Nothing,
        };
        intent.into()
    }

    fn takes_stones(&self) -> bool {
        true
    }

    fn play(&mut self, point: Point, cx: Context<'_>) -> Effect {
        let next_stone = match self.position().board().get(point) {
            _ if !self.sets_up => return self.study(cx).play(point.into()).into(),
            None => Some(Color::Black),
            Some(Color::Black) => Some(Color::White),
            Some(Color::White) => None,
        };
        self.study(cx).edit(Edit::Stones(vec![point], next_stone)).into()
    }

    fn ask_for_move(&self, moves: usize, cx: Context<'_>) -> Effect {
        self.study(cx).go(Step::Move(moves)).into()
    }

    /// A record becomes a chapter, and a sentence goes to the chat.
    fn on_paste(&mut self, text: &str, cx: Context<'_>) -> Effect {
        match read_pasted(text) {
            _ if let Ok(point) = text.trim().parse() => self.play(point, cx),
            // A word such as "draw" is a record too, of a game with no moves.
            Ok(_) if text.trim().chars().all(char::is_alphabetic) => paste_into_chat(text, cx),
            Ok(records) => self.study(cx).add_chapters(&records).into(),
            Err(error @ Intent::Error(_)) if cx.is_local() || text.contains(['\r', '\n', '[']) => {
                error.into()
            }
            Err(_) => paste_into_chat(text, cx),
        }
    }

    fn on_study_change(&mut self, cx: Context<'_>) {
        let Some(study) = cx.client.study() else { return };
        if study.position != self.view.position {
            self.engine.iter_mut().for_each(|it| *it = EnginePanel::default());
        }
        self.engine.take_if(|_| study.is_solving());
        self.sets_up &= study.line.is_empty() && study.may_edit;
        self.view = study.view.clone();
    }

    fn analysis_request(&self) -> Option<AnalysisRequest> {
        self.engine.as_ref()?.request(self.position())
    }

    fn on_analysis(&mut self, result: AnalysisResult, _: Context<'_>) -> Effect {
        self.engine
            .as_mut()
            .into_iter()
            .zip([result])
            .for_each(|(engine, result)| engine.on_result(result));
        Effect::Redraw
    }
}
