//! A board for trying moves, with the engine's view of each position.

use gomoku_rules::{Game, Move, Opening, Point, Position, Rule, Variant};

use super::{
    board_page::{BoardContent, BoardModel},
    engine_panel::EnginePanel,
    setup::SetupForm,
    view::{Context, Effect, Layer},
};
use crate::{
    client::{Intent, Purpose, Room, explorer, parse_position, study},
    i18n::t,
    protocol::{
        AnalysisRequest, AnalysisResult, Code, Command, NotesCommand, Refusal, RoomCommand,
    },
    terminal::Key,
    ui::widgets::{Hint, cycle},
};

pub struct AnalysisPage {
    game: Game,
    /// The moves that were taken back, the next one last.
    ahead: Vec<Move>,
    /// The moves after this many are a variation, and show their numbers.
    variation_start: usize,
    engine: EnginePanel,
    /// The moves ahead are played by themselves, until a key is pressed.
    autoplay: bool,
    /// The user's own game that it began from, with the moves made there. The engine then stays out.
    own_game: Option<(Code, Vec<Move>)>,
}

impl AnalysisPage {
    /// As far as the moves are legal.
    pub fn new(variant: Variant, moves: &[Move], line: &[Move]) -> AnalysisPage {
        let mut game = Game::new(variant.with_opening(Opening::Free).unwrap_or(variant));
        moves.iter().try_for_each(|&played| game.act(played.into())).ok();
        let ahead = line.iter().rev().copied().collect();
        AnalysisPage {
            game,
            ahead,
            variation_start: moves.len(),
            engine: EnginePanel::default(),
            autoplay: true,
            own_game: None,
        }
    }

    pub fn without_engine(room: Code, variant: Variant, moves: &[Move]) -> AnalysisPage {
        AnalysisPage {
            own_game: Some((room, moves.to_vec())),
            ..AnalysisPage::new(variant, moves, &[])
        }
    }

    fn act(&mut self, played: Move) -> Effect {
        if let Err(illegal) = self.game.act(played.into()) {
            return Refusal::Illegal(illegal).into();
        }
        self.autoplay = false;
        if self.ahead.pop() != Some(played) {
            self.ahead.clear();
            self.variation_start = self.variation_start.min(self.game.steps().len() - 1);
        }
        self.engine = EnginePanel::default();
        Effect::Redraw
    }
}

impl BoardModel for AnalysisPage {
    fn layer(&self) -> Layer {
        Layer::Subpage
    }

    fn help(&self) -> &'static str {
        if self.own_game.is_some() { "help-try" } else { "help-analysis" }
    }

    fn title(&self, cx: Context<'_>) -> String {
        t!(cx.locale, if self.own_game.is_some() { "try-title" } else { "analysis-title" })
    }

    fn position(&self) -> &Position {
        self.game.position()
    }

    fn content(&self, cx: Context<'_>) -> BoardContent<'_> {
        let (locale, theme, mover) = (cx.locale, cx.theme, self.position().to_move());
        let sentences = match self.game.outcome() {
            Some(outcome) => {
                vec![(locale.result(&self.game, outcome, |it| locale.color(it)), theme.accent)]
            }
            None if self.is_playing_line() || self.own_game.is_some() => Vec::new(),
            None => self.engine.sentences(self.position(), cx),
        };
        let variation = self.game.moves().skip(self.variation_start);
        BoardContent {
            last_move: self.game.moves().next_back().and_then(Move::point),
            numbered: variation.filter(|_| self.variation_start > 0).collect(),
            marks: self.engine.marks(),
            players: Vec::from_iter(self.game.turn().map(|_| {
                (mover, t!(locale, "analysis-to-move", color = locale.color(mover)), String::new())
            })),
            terms: locale.rule(self.game.variant().rule()),
            sentences,
            game: Some(&self.game),
            footnote: t!(
                locale,
                if self.own_game.is_some() { "try-footnote" } else { "analysis-footnote" }
            ),
            ..BoardContent::default()
        }
    }

    fn hints(&self) -> Vec<Hint> {
        let own: &[_] = if self.own_game.is_some() {
            &[('v', "key-keep")]
        } else {
            &[('!', "key-best"), ('v', "key-play-on"), ('%', "key-explore"), ('@', "key-prove")]
        };
        let keys = [(',', "key-step-back"), ('.', "key-step-on")]
            .iter()
            .chain(own)
            .map(|&(key, meaning)| Hint::key(Key::Char(key), meaning));
        keys.chain([Hint::key(Key::Esc, "key-menu")]).collect()
    }

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        let (variant, moves): (_, Vec<_>) = (self.game.variant(), self.game.moves().collect());
        match key {
            Key::Char(',' | '<') | Key::Backspace => self.go_to_move(moves.len().saturating_sub(1)),
            Key::Home => self.go_to_move(0),
            Key::Char('.' | '>') => {
                return self.ahead.last().copied().map_or(Effect::Nothing, |next| self.act(next));
            }
            Key::Char('v') if let Some((room, played)) = &self.own_game => {
                // The board stays open after a refusal, so that the line is not lost.
                if cx.client.room().is_some_and(Room::is_my_turn) {
                    return Refusal::BadLine.into();
                }
                if moves.len() > played.len() && (moves.len() - played.len()) % 2 == 1 {
                    return Intent::Error(t!(cx.locale, "notes-odd-line")).into();
                }
                let line = moves
                    .strip_prefix(&played[..])
                    .filter(|it| !it.is_empty())
                    .ok_or(Refusal::BadLine);
                return match line.and_then(NotesCommand::for_line) {
                    Ok(command) => {
                        Effect::Close(Command::InRoom(*room, RoomCommand::Notes(command)).into())
                    }
                    Err(refusal) => refusal.into(),
                };
            }
            _ if self.own_game.is_some() => return Effect::Nothing,
            Key::Char('!') if let Some(best) = self.engine.best() => return self.act(best),
            Key::Char('!') => self.engine = EnginePanel::default(),
            Key::Char('@') => self.engine.prove(),
            Key::Char('%') => {
                return explorer::open(cx.client, self.position().clone(), Purpose::ExploreBoard)
                    .into();
            }
            Key::Char('y') => {
                let line: Vec<_> =
                    moves.into_iter().chain(self.ahead.iter().rev().copied()).collect();
                return study::create(&[study::record_of(variant, &line)]).into();
            }
            Key::Char('v') => {
                return Effect::open(SetupForm::from_position(
                    variant,
                    moves,
                    cx.me().learning.suggested_level(),
                ));
            }
            Key::Char('z') => *self = AnalysisPage::new(variant, &[], &[]),
            Key::Char('x') => {
                let mut next = variant;
                cycle(Rule::ALL.iter().filter_map(|&it| variant.with_rule(it).ok()), &mut next, 1);
                *self = AnalysisPage::new(next, &moves, &[]);
            }
            _ => return Effect::Nothing,
        }
        Effect::Redraw
    }

    fn menu(&self) -> &'static [(char, &'static str)] {
        if self.own_game.is_some() {
            return &[('v', "try-keep")];
        }
        &[
            ('v', "analysis-play-on"),
            ('!', "analysis-best"),
            ('@', "analysis-prove"),
            ('%', "explorer-title"),
            ('y', "study-make"),
            ('z', "analysis-clear"),
            ('x', "analysis-rule"),
        ]
    }

    fn is_playing_line(&self) -> bool {
        self.autoplay && !self.ahead.is_empty()
    }

    fn play_next(&mut self) {
        self.autoplay = self.ahead.pop().is_some_and(|next| self.game.act(next.into()).is_ok());
    }

    fn takes_stones(&self) -> bool {
        true
    }

    fn play(&mut self, point: Point, _: Context<'_>) -> Effect {
        self.act(Move::Stone(point))
    }

    fn go_to_move(&mut self, moves: usize) {
        if moves < self.game.steps().len() {
            self.ahead.extend(self.game.moves().rev().take(self.game.steps().len() - moves));
            (self.game, self.engine) = (self.game.rewound(moves), EnginePanel::default());
            self.autoplay = false;
        }
    }

    fn on_paste(&mut self, text: &str, cx: Context<'_>) -> Effect {
        match parse_position(text, self.game.variant(), cx.locale) {
            Ok((variant, moves)) => *self = AnalysisPage::new(variant, &moves, &[]),
            Err(error) => return error.into(),
        }
        Effect::Redraw
    }

    fn analysis_request(&self) -> Option<AnalysisRequest> {
        self.engine
            .request(self.position())
            .filter(|_| self.own_game.is_none() && !self.is_playing_line())
    }

    fn on_analysis(&mut self, result: AnalysisResult, _: Context<'_>) -> Effect {
        self.engine.on_result(result);
        Effect::Redraw
    }
}
