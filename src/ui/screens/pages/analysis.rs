//! A board for trying moves, with the engine's view of each position.

use gomoku_engine::Analysis;
use gomoku_rules::{Action, Game, Move, Opening, Point, Position, Rule, Variant};
use ratatui::style::Style;

use super::{Page, Scene};
use crate::{
    i18n::{Locale, t},
    protocol::{AnalysisRequest, AnalysisResult, Refusal},
    terminal::Key,
    ui::{
        dialogs::{Purpose, SetupForm},
        intent::{Intent, Viewer},
        widgets::Hint,
    },
};

pub struct AnalysisPage {
    game: Game,
    /// The moves that were taken back, the next one last.
    ahead: Vec<Move>,
    /// The moves after this many are a variation, and show their numbers.
    trunk: usize,
    seen: Option<Analysis>,
    /// The engine has no more to say of this position.
    settled: bool,
    /// The moves ahead are played by themselves, until a key is pressed.
    unfolding: bool,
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
            trunk: moves.len(),
            seen: None,
            settled: false,
            unfolding: true,
        }
    }

    /// A move list, after the name of its rule if it is not the usual one.
    pub fn read(
        text: &str,
        usual: Variant,
        locale: Locale,
    ) -> Result<(Variant, Vec<Move>), String> {
        let (first, rest) =
            text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
        let named = first
            .to_lowercase()
            .parse()
            .ok()
            .and_then(|rule| Variant::default().with_rule(rule).ok());
        let moves = Move::parse_list(if named.is_some() { rest } else { text });
        let (moves, variant) =
            (moves.map_err(|_| t!(locale, "analysis-unreadable"))?, named.unwrap_or(usual));
        let mut position = Position::new(variant);
        for (played, number) in moves.iter().zip(1..) {
            let why = |illegal| {
                t!(
                    locale,
                    "analysis-illegal",
                    number = number,
                    why = locale.refusal(&Refusal::Illegal(illegal))
                )
            };
            position.play(*played).map_err(why)?;
        }
        Ok((variant, moves))
    }

    fn act(&mut self, played: Move, viewer: Viewer<'_>) -> Intent {
        if let Err(illegal) = self.game.act(Action::from(played)) {
            return Intent::Complain(viewer.locale.refusal(&illegal.into()));
        }
        self.unfolding = false;
        if self.ahead.pop() != Some(played) {
            self.ahead.clear();
            self.trunk = self.trunk.min(self.game.steps().len() - 1);
        }
        (self.seen, self.settled) = (None, false);
        Intent::Redraw
    }
}

impl Page for AnalysisPage {
    fn title(&self, viewer: Viewer<'_>) -> String {
        t!(viewer.locale, "analysis-title")
    }

    fn position(&self) -> &Position {
        self.game.position()
    }

    fn scene(&self, viewer: Viewer<'_>) -> Scene<'_> {
        let (locale, theme, mover) = (viewer.locale, viewer.theme, self.position().to_move());
        let sentences = match (self.game.outcome(), &self.seen) {
            (Some(outcome), _) => {
                vec![(locale.result(&self.game, outcome, |it| locale.color(it)), theme.accent)]
            }
            (None, Some(seen)) => {
                let line: Vec<_> = seen.line.iter().map(Move::to_string).collect();
                vec![
                    (locale.standing(seen, mover), Style::new().bold()),
                    (
                        t!(
                            locale,
                            "analysis-depth",
                            depth = seen.depth,
                            more = if self.settled { "" } else { "…" }
                        ),
                        theme.faint,
                    ),
                    (t!(locale, "analysis-line", line = line.join(" ")), Style::new()),
                ]
            }
            (None, None) if self.is_unfolding() => Vec::new(),
            (None, None) if self.settled => vec![(t!(locale, "analysis-refused"), theme.faint)],
            (None, None) => vec![(t!(locale, "status-thinking"), theme.faint)],
        };
        Scene {
            last_move: self.game.moves().next_back().and_then(Move::point),
            numbered: self.game.moves().skip(self.trunk).filter(|_| self.trunk > 0).collect(),
            pointed: self.seen.iter().filter_map(|seen| seen.best?.point()).collect(),
            heads: Vec::from_iter(self.game.turn().map(|_| {
                (mover, t!(locale, "analysis-to-move", color = locale.color(mover)), String::new())
            })),
            terms: locale.rule(self.game.variant().rule()),
            sentences,
            game: Some(&self.game),
            footnote: t!(locale, "analysis-footnote"),
            ..Scene::default()
        }
    }

    fn hints(&self) -> Vec<Hint> {
        let keys =
            [(',', "key-step-back"), ('.', "key-step-on"), ('!', "key-best"), ('v', "key-play-on")];
        let keys = keys.map(|(key, meaning)| Hint::key(Key::Char(key), meaning));
        keys.into_iter().chain([Hint::key(Key::Esc, "key-menu")]).collect()
    }

    fn key(&mut self, key: Key, viewer: Viewer<'_>) -> Intent {
        let (variant, moves): (_, Vec<_>) = (self.game.variant(), self.game.moves().collect());
        match key {
            Key::Char(',' | '<') | Key::Backspace => self.go_to_move(moves.len().saturating_sub(1)),
            Key::Home => self.go_to_move(0),
            Key::Char('.' | '>') => {
                return self
                    .ahead
                    .last()
                    .copied()
                    .map_or(Intent::Nothing, |next| self.act(next, viewer));
            }
            Key::Char('!') if self.seen.is_none() => self.settled = false,
            Key::Char('!') => {
                let best = self.seen.as_ref().and_then(|seen| seen.best);
                return best.map_or(Intent::Nothing, |best| self.act(best, viewer));
            }
            Key::Char('v') => {
                return Intent::show(SetupForm::new(Purpose::PlayFromPosition(variant, moves)));
            }
            Key::Char('z') => *self = AnalysisPage::new(variant, &[], &[]),
            Key::Char('x') => {
                let rules = Rule::ALL
                    .iter()
                    .cycle()
                    .skip_while(|&&rule| rule != variant.rule())
                    .skip(1)
                    .take(Rule::ALL.len());
                let next = rules.filter_map(|&rule| variant.with_rule(rule).ok()).next();
                *self = AnalysisPage::new(next.unwrap_or(variant), &moves, &[]);
            }
            _ => return Intent::Nothing,
        }
        Intent::Redraw
    }

    fn menu(&self) -> &'static [(char, &'static str)] {
        &[
            ('v', "analysis-play-on"),
            ('!', "analysis-best"),
            ('z', "analysis-clear"),
            ('x', "analysis-rule"),
        ]
    }

    fn is_unfolding(&self) -> bool {
        self.unfolding && !self.ahead.is_empty()
    }

    fn unfold(&mut self) {
        self.unfolding = self.ahead.pop().is_some_and(|next| self.game.act(next.into()).is_ok());
    }

    fn takes_stones(&self) -> bool {
        true
    }

    fn play(&mut self, point: Point, viewer: Viewer<'_>) -> Intent {
        self.act(Move::Stone(point), viewer)
    }

    fn go_to_move(&mut self, moves: usize) {
        if moves < self.game.steps().len() {
            self.ahead.extend(self.game.moves().rev().take(self.game.steps().len() - moves));
            (self.game, self.seen, self.settled) = (self.game.rewound(moves), None, false);
            self.unfolding = false;
        }
    }

    fn paste(&mut self, text: &str, viewer: Viewer<'_>) -> Intent {
        AnalysisPage::read(text, self.game.variant(), viewer.locale).map_or_else(
            Intent::Complain,
            |(variant, moves)| {
                *self = AnalysisPage::new(variant, &moves, &[]);
                Intent::Redraw
            },
        )
    }

    fn question(&self) -> Option<AnalysisRequest> {
        (!self.settled && !self.is_unfolding() && self.game.outcome().is_none())
            .then(|| AnalysisRequest::Position(self.position().clone()))
    }

    fn hear(&mut self, finding: AnalysisResult) -> Intent {
        match finding {
            AnalysisResult::Position { position, analysis, last }
                if *position == *self.position() =>
            {
                (self.seen, self.settled) = (Some(analysis), last);
            }
            AnalysisResult::Refused(_) => self.settled = true,
            _ => {}
        }
        Intent::Redraw
    }
}
