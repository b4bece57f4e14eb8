//! A finished game, step by step, and the engine's review of it.

use std::sync::Arc;

use gomoku_rules::{Action, ByColor, BySeat, Color, Game, Move, Position, record::Record};
use ratatui::style::Style;

use super::{
    analysis::AnalysisPage,
    board_page::{BoardContent, BoardModel, BoardPage},
    setup::SetupForm,
    training::TrainingPage,
    view::{Context, Effect, Layer},
};
use crate::{
    client::{Material, study},
    i18n::{Locale, t},
    protocol::{
        AnalysisRequest, AnalysisResult, ChatText, GameId, GameView, Participant, Review,
        ReviewedMove, StoredGame, Verdict,
    },
    puzzles::Problem,
    terminal::Key,
    ui::widgets::{Hint, steps_to_move},
};

/// In fewer, the word "accuracy" would leave no room for the names.
const MIN_COLUMNS_FOR_LABELS: u16 = 60;

pub struct ReplayPage {
    title: String,
    game: Game,
    shown: Game,
    names: BySeat<String>,
    ratings: BySeat<String>,
    terms: String,
    /// How to get the game as a file.
    export: String,
    numbered: bool,
    /// Its id, if it is in the history.
    stored: Option<GameId>,
    /// The user's, if they played on one side.
    own_color: Option<Color>,
    reviewing: ReviewState,
}

enum ReviewState {
    NotRequested,
    /// With the verdicts on the last moves.
    Running(Vec<Verdict>),
    Done(Arc<Review>),
}

fn own_color<'a>(player: impl Fn(Color) -> &'a Participant, cx: Context<'_>) -> Option<Color> {
    let is_mine = |color| player(color).person() == Some(cx.me().id);
    Color::ALL.into_iter().find(|&color| is_mine(color) && !is_mine(!color))
}

impl ReplayPage {
    fn new(title: String, game: Game, names: BySeat<String>, terms: String) -> ReplayPage {
        ReplayPage {
            title,
            shown: game.clone(),
            game,
            names,
            ratings: BySeat::default(),
            terms,
            export: String::new(),
            numbered: false,
            stored: None,
            own_color: None,
            reviewing: ReviewState::NotRequested,
        }
    }

    pub fn of_stored(stored: StoredGame, cx: Context<'_>) -> ReplayPage {
        let (locale, id) = (cx.locale, stored.id.to_string());
        let ratings = BySeat::from_fn(|seat| {
            let change = stored.rating_changes.map(|changes| changes[seat]);
            stored.players[seat].rating.map(|it| locale.rating(it, change)).unwrap_or_default()
        });
        let title = t!(locale, "replay-title", id = id.as_str(), date = stored.ended.date());
        let names = BySeat::from_fn(|seat| locale.participant(&stored.players[seat]));
        let export = cx.client.ssh_line("replay-export", stored.id.0);
        let terms = locale.terms(&stored.settings, stored.assisted);
        let own_color = own_color(|color| stored.player(color), cx);
        let page = ReplayPage::new(title, stored.game, names, terms);
        ReplayPage { ratings, export, own_color, stored: Some(stored.id), ..page }
    }

    /// For a game that is not in the history.
    pub fn of_view(view: &GameView, cx: Context<'_>) -> ReplayPage {
        let (locale, own_color) = (cx.locale, own_color(|color| view.player(color), cx));
        let names = BySeat::from_fn(|seat| locale.participant(&view.players[seat]));
        let terms = locale.rule(view.game.variant().rule());
        ReplayPage {
            own_color,
            ..ReplayPage::new(t!(locale, "review-title"), view.game.clone(), names, terms)
        }
    }

    pub fn of_record(record: &Record, locale: Locale) -> ReplayPage {
        let game = record.to_game();
        let checked = |text: &Option<String>| Some(ChatText::new(text.as_ref()?).ok()?.to_string());
        let name = |color| checked(&record.names[color]).unwrap_or_else(|| locale.color(color));
        let names = BySeat::from_fn(|seat| name(game.color_of(seat)));
        let title: Vec<_> = [&record.title, &record.date].into_iter().filter_map(checked).collect();
        let terms = format!("{} · {}", locale.rule(game.variant().rule()), game.variant().size());
        ReplayPage::new(title.join(" · "), game, names, terms)
    }

    pub fn reviewed(self) -> ReplayPage {
        ReplayPage { reviewing: ReviewState::Running(Vec::new()), ..self }
    }

    fn show(&mut self, steps: usize) {
        self.shown = if steps < self.game.steps().len() {
            self.game.rewound(steps)
        } else {
            self.game.clone()
        };
    }

    fn review(&self) -> Option<&Review> {
        match &self.reviewing {
            ReviewState::Done(review) => Some(review),
            _ => None,
        }
    }

    /// The last move that is shown, with its index.
    fn judged(&self) -> Option<(usize, &ReviewedMove)> {
        let index = self.shown.moves().count().checked_sub(1)?;
        Some((index, self.review()?.moves.get(index)?))
    }

    fn go_to_fault(&mut self, pick: impl Fn(&Review) -> Option<usize>) {
        if let Some(index) = self.review().and_then(pick) {
            self.go_to_move(index + 1);
        }
    }

    /// The analysis board at this position, or with the line that the review speaks of played out.
    fn analyze(&self, with_line: bool) -> Effect {
        let (mut moves, mut line): (Vec<_>, _) = (self.shown.moves().collect(), Vec::new());
        if let Some((index, judged)) =
            self.judged().filter(|(_, it)| with_line && !it.line.is_empty())
        {
            moves.truncate(index + usize::from(judged.line_follows()));
            line.clone_from(&judged.line);
        }
        BoardPage::open(AnalysisPage::new(self.game.variant(), &moves, &line))
    }

    /// The user's own, or both sides' in someone else's game.
    fn mistakes(&self) -> Vec<Problem> {
        let judged = self.review().into_iter().flat_map(|review| review.moves.iter().enumerate());
        let is_own = |index| self.own_color.is_none_or(|color| color == ReviewedMove::mover(index));
        let mistakes = judged.filter(|&(index, it)| {
            it.verdict >= Verdict::Mistake && it.best != it.at && is_own(index)
        });
        let before = |index| self.game.rewound(steps_to_move(&self.game, index)).position().clone();
        mistakes.map(|(index, it)| Problem::of_mistake(before(index), index, it)).collect()
    }

    fn last_step(&self, locale: Locale) -> String {
        let Some(step) = self.shown.steps().last() else { return String::new() };
        let name = self.names[step.seat].as_str();
        match step.action {
            Action::Place(point) => {
                t!(locale, "replay-placed", name, point = point.to_string())
            }
            Action::Choose(color) => {
                t!(locale, "opening-took", name, color = locale.color(color))
            }
            Action::AddTwo => t!(locale, "replay-adds-two", name),
            Action::Count(count) => t!(locale, "opening-counted", name, count),
            Action::Offer(_) => t!(locale, "replay-offers", name),
            _ => t!(locale, "replay-passed", name),
        }
    }

    fn sentences(&self, cx: Context<'_>) -> Vec<(String, Style)> {
        let (game, locale, theme) = (&self.shown, cx.locale, cx.theme);
        let count = self.game.moves().count();
        let place = t!(locale, "replay-place", shown = game.moves().count(), count);
        let result = game.outcome().map(|outcome| {
            locale.result(game, outcome, |color| self.names[game.seat_of(color)].clone())
        });
        let mut sentences = match (&self.reviewing, self.judged()) {
            (ReviewState::Running(verdicts), _) => {
                let progress =
                    (t!(locale, "review-progress", done = verdicts.len(), count), theme.accent);
                let judged = self
                    .game
                    .moves()
                    .enumerate()
                    .skip(count.saturating_sub(verdicts.len()))
                    .zip(verdicts);
                let latest = judged
                    .enumerate()
                    .filter(|(nth, (_, verdict))| *nth == 0 || **verdict >= Verdict::Mistake);
                let line = |(_, ((index, at), &verdict))| {
                    (locale.judged_move(index, at, verdict), theme.faint)
                };
                [progress].into_iter().chain(latest.map(line)).collect()
            }
            (_, Some((index, judged))) => {
                let style = if judged.verdict == Verdict::Good { theme.good } else { theme.bad };
                let turning = self.review().and_then(Review::turning_point) == Some(index);
                let turned = if turning { t!(locale, "review-turned") } else { String::new() };
                vec![
                    (locale.judged_move(index, judged.at, judged.verdict), style),
                    (locale.remark(index, judged).unwrap_or_default(), Style::new()),
                    (turned, theme.accent),
                    (if turning { t!(locale, "review-try") } else { String::new() }, theme.faint),
                ]
            }
            _ => vec![(place, Style::new().bold()), (self.last_step(locale), Style::new())],
        };
        sentences.extend(result.map(|result| (result, theme.accent)));
        sentences
    }
}

impl BoardModel for ReplayPage {
    fn help(&self) -> &'static str {
        "help-replay"
    }

    fn title(&self, _: Context<'_>) -> String {
        self.title.clone()
    }

    fn position(&self) -> &Position {
        self.shown.position()
    }

    fn content(&self, cx: Context<'_>) -> BoardContent<'_> {
        let game = &self.shown;
        let player = |color| {
            let seat = game.seat_of(color);
            let accuracy = self.review().map(|it| match it.accuracy(color) {
                percent if cx.body.width < MIN_COLUMNS_FOR_LABELS => format!("{percent}%"),
                percent => t!(cx.locale, "review-accuracy-of", percent),
            });
            (
                color,
                self.names[seat].clone(),
                accuracy.unwrap_or_else(|| self.ratings[seat].clone()),
            )
        };
        let remark = self.judged().and_then(|(index, it)| cx.locale.remark(index, it));
        let better =
            self.judged().filter(|(_, it)| it.best != it.at).and_then(|(_, it)| it.best.point());
        BoardContent {
            last_move: game.moves().next_back().and_then(Move::point),
            numbered: game.moves().filter(|_| self.numbered).collect(),
            highlighted: game.offers().iter().copied().chain(better).collect(),
            lit: self.judged().map(|(_, it)| it.stones.clone()).unwrap_or_default(),
            players: Color::ALL.map(player).into(),
            terms: self.terms.clone(),
            sentences: self.sentences(cx),
            caption: remark.unwrap_or_default(),
            game: Some(game),
            review: self.review(),
            footnote: self.export.clone(),
            ..BoardContent::default()
        }
    }

    fn hints(&self) -> Vec<Hint> {
        let keys: &[_] = match self.reviewing {
            ReviewState::Done(_) => &[
                ('m', "key-retry"),
                ('n', "key-next-fault"),
                ('p', "key-line"),
                ('t', "key-turning-point"),
                ('a', "key-analyse"),
            ],
            _ => &[('v', "key-review"), ('a', "key-analyse"), ('#', "key-numbers")],
        };
        let steps = [(',', "key-step-back"), ('.', "key-step-on")].iter();
        steps.chain(keys).map(|&(key, meaning)| Hint::key(Key::Char(key), meaning)).collect()
    }

    fn menu(&self) -> &'static [(char, &'static str)] {
        match self.reviewing {
            ReviewState::Done(_) => &[
                ('m', "review-retry"),
                ('n', "review-next"),
                ('t', "review-turn"),
                ('p', "review-line"),
                ('c', "analysis-play-on"),
                ('a', "analysis-title"),
                ('y', "study-make"),
            ],
            _ => &[
                ('v', "menu-review"),
                ('a', "analysis-title"),
                ('c', "analysis-play-on"),
                ('y', "study-make"),
                ('#', "menu-numbers"),
            ],
        }
    }

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        let (at, moves) = (self.shown.steps().len(), self.shown.moves().count());
        match key {
            Key::Left | Key::Up | Key::Backspace | Key::Char(',' | '<') => {
                self.show(at.saturating_sub(1))
            }
            Key::Right | Key::Down | Key::Enter | Key::Char('.' | '>' | ' ') => self.show(at + 1),
            Key::Home => self.show(0),
            Key::End => self.show(usize::MAX),
            Key::Char('#') => self.numbered ^= true,
            Key::Char('v') if matches!(self.reviewing, ReviewState::NotRequested) => {
                self.reviewing = ReviewState::Running(Vec::new())
            }
            Key::Char('m') if self.review().is_some() => {
                return TrainingPage::open(Material::Problems(self.mistakes()), Layer::Subpage, cx);
            }
            Key::Char('c') => {
                let level = cx.me().learning.suggested_level();
                return Effect::open(SetupForm::from_position(
                    self.game.variant(),
                    self.shown.moves().collect(),
                    level,
                ));
            }
            Key::Char('y') => {
                let mut record = Record::of_game(&self.game);
                record.names =
                    ByColor::from_fn(|color| Some(self.names[self.game.seat_of(color)].clone()));
                return study::create(&[record]).into();
            }
            Key::Char('t') => self.go_to_fault(Review::turning_point),
            Key::Char('n') => self.go_to_fault(|review| {
                let mut onwards = (moves..review.moves.len()).chain(0..moves);
                onwards.find(|&index| review.moves[index].verdict != Verdict::Good)
            }),
            Key::Char('p') if matches!(self.reviewing, ReviewState::Running(_)) => {}
            Key::Char(key @ ('a' | 'p')) => return self.analyze(key == 'p'),
            _ => return Effect::Nothing,
        }
        Effect::Redraw
    }

    fn go_to_move(&mut self, moves: usize) {
        self.show(steps_to_move(&self.game, moves));
    }

    fn analysis_request(&self) -> Option<AnalysisRequest> {
        matches!(self.reviewing, ReviewState::Running(_)).then(|| match self.stored {
            Some(id) => AnalysisRequest::StoredReview(id),
            None => AnalysisRequest::Review(self.game.clone()),
        })
    }

    fn on_analysis(&mut self, result: AnalysisResult, _: Context<'_>) -> Effect {
        match result {
            AnalysisResult::Progress { verdicts, .. } => {
                self.reviewing = ReviewState::Running(verdicts)
            }
            AnalysisResult::Review(review) => {
                self.reviewing = ReviewState::Done(review);
                self.go_to_fault(Review::turning_point);
            }
            AnalysisResult::Refused(_) => self.reviewing = ReviewState::NotRequested,
            _ => {}
        }
        Effect::Redraw
    }
}
