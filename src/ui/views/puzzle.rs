//! Finding a forced win. The engine judges each move, so any that keeps the win will do.

use gomoku_engine::Forced;
use gomoku_rules::{Move, Point, Position};
use ratatui::style::Style;

use super::{
    board_page::{BoardContent, BoardModel},
    view::{Context, Effect},
};
use crate::{
    i18n::t,
    protocol::{Achievement, AnalysisRequest, AnalysisResult, Command, Refusal},
    puzzles::Puzzle,
    terminal::Key,
    ui::widgets::Hint,
};

pub struct PuzzlePage {
    puzzle: &'static Puzzle,
    daily: bool,
    position: Position,
    played: Vec<Move>,
    state: State,
    /// The result has been reported, and nothing more counts.
    counted: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Asking,
    /// The last move is on the board, and waits for the engine.
    Checking,
    /// That move does not win, and this is why.
    Refuted(Move, Move),
    Solved,
    Revealed,
}

impl PuzzlePage {
    pub fn new(puzzle: &'static Puzzle, daily: bool) -> PuzzlePage {
        let position = puzzle.position.clone();
        PuzzlePage {
            puzzle,
            daily,
            position,
            played: Vec::new(),
            state: State::Asking,
            counted: false,
        }
    }

    /// One near the player's rating.
    pub fn suitable(cx: Context<'_>) -> PuzzlePage {
        let record = &cx.me().learning;
        PuzzlePage::new(
            Puzzle::near(record.rating as u16, None, &record.tried, rand::random::<u16>().into()),
            false,
        )
    }

    fn set_up(&mut self, played: Vec<Move>, state: State) {
        self.position = self.puzzle.position.clone();
        played.iter().try_for_each(|&played| self.position.play(played)).ok();
        (self.played, self.state) = (played, state);
    }

    fn report(&mut self, solved: bool) -> Effect {
        match std::mem::replace(&mut self.counted, true) {
            true => Effect::Redraw,
            false => {
                Command::Record(Achievement::Puzzle { number: self.puzzle.number, solved }).into()
            }
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.state, State::Solved | State::Revealed)
    }
}

impl BoardModel for PuzzlePage {
    const HELP: &'static str = "help-puzzle";

    fn title(&self, cx: Context<'_>) -> String {
        let key = if self.daily { "puzzle-daily-title" } else { "puzzle-title" };
        t!(cx.locale, key, number = self.puzzle.number + 1)
    }

    fn position(&self) -> &Position {
        &self.position
    }

    fn content(&self, cx: Context<'_>) -> BoardContent<'_> {
        let (locale, theme, record) = (cx.locale, cx.theme, &cx.me().learning);
        let solver = self.puzzle.position.to_move();
        let sentence = match self.state {
            State::Asking if self.played.is_empty() => {
                (t!(locale, "puzzle-ask", count = self.puzzle.length()), Style::new().bold())
            }
            State::Asking => (t!(locale, "puzzle-go-on"), theme.good),
            State::Checking => (t!(locale, "status-thinking"), theme.faint),
            State::Refuted(tried, answer) => {
                let (tried, answer) = (tried.to_string(), answer.to_string());
                (t!(locale, "puzzle-refuted", tried, answer), theme.bad)
            }
            State::Solved => (t!(locale, "puzzle-solved"), theme.good),
            State::Revealed => (t!(locale, "puzzle-revealed"), theme.accent),
        };
        let standing =
            t!(locale, "puzzle-record", rating = record.rating.round(), streak = record.streak);
        let rule = locale.rule(self.position.variant().rule());
        BoardContent {
            last_move: self.played.last().copied().and_then(Move::point),
            numbered: if self.is_over() { self.played.clone() } else { Vec::new() },
            highlighted: if let State::Refuted(_, answer) = self.state {
                Vec::from_iter(answer.point())
            } else {
                Vec::new()
            },
            players: vec![(solver, t!(locale, "puzzle-side", color = locale.color(solver)), rule)],
            terms: t!(locale, "puzzle-rating", rating = self.puzzle.rating),
            sentences: vec![sentence, (standing, Style::new())],
            ..BoardContent::default()
        }
    }

    fn hints(&self) -> Vec<Hint> {
        match self.is_over() {
            true => vec![Hint::key(Key::Enter, "key-next")],
            false => vec![
                Hint::key(Key::Char('!'), "key-solution"),
                Hint::arrows("←↑↓→", "key-move"),
                Hint::key(Key::Enter, "key-place"),
            ],
        }
    }

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        match key {
            Key::Enter | Key::Right | Key::Char(' ') if self.is_over() => {
                *self = PuzzlePage::suitable(cx);
                Effect::Redraw
            }
            Key::Char('!') if !self.is_over() => {
                self.set_up(self.puzzle.solution.clone(), State::Revealed);
                self.report(false)
            }
            _ => Effect::Nothing,
        }
    }

    fn menu(&self) -> &'static [(char, &'static str)] {
        if self.is_over() { &[] } else { &[('!', "puzzle-show")] }
    }

    fn takes_stones(&self) -> bool {
        !self.is_over()
    }

    fn play(&mut self, point: Point) -> Effect {
        if self.state == State::Checking {
            return Effect::Nothing;
        }
        if let Err(illegal) = self.position.place(point) {
            return Refusal::Illegal(illegal).into();
        }
        self.played.push(Move::Stone(point));
        let won = self.position.winning_run().is_some();
        self.state = if won { State::Solved } else { State::Checking };
        if won { self.report(true) } else { Effect::Redraw }
    }

    fn analysis_request(&self) -> Option<AnalysisRequest> {
        (self.state == State::Checking).then(|| AnalysisRequest::Position(self.position.clone()))
    }

    fn on_analysis(&mut self, result: AnalysisResult) -> Effect {
        let Some((&tried, earlier)) = self.played.split_last() else {
            return Effect::Nothing;
        };
        match result {
            AnalysisResult::Position { analysis, last: true, .. } => {
                let answer = analysis.best.unwrap_or(Move::Pass);
                if analysis.forced != Some(Forced::Loss) {
                    self.set_up(earlier.to_vec(), State::Refuted(tried, answer));
                    return self.report(false);
                }
                self.set_up([&self.played[..], &[answer]].concat(), State::Asking);
            }
            AnalysisResult::Refused(_) => self.set_up(earlier.to_vec(), State::Asking),
            _ => {}
        }
        Effect::Redraw
    }
}
