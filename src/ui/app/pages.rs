//! Pages in front of the viewer's place, and what they ask of the engine.

use std::time::Duration;

use super::{App, draw, viewer};
use crate::{
    i18n::t,
    protocol::{AnalysisResult, Command, Moment, Query, Refusal, StoredGame, Timestamp},
    puzzles::Puzzle,
    ui::{
        intent::{Context, Intent, PageRequest, Request},
        views::{
            Screen,
            pages::{AnalysisPage, LessonPage, Page, PageScreen, PuzzlePage, ReplayPage},
        },
    },
};

const TIME_TO_SEE_A_MOVE: Duration = Duration::from_millis(700);
/// How long a result stays up before the next game is followed.
const TIME_TO_SEE_A_RESULT: Duration = Duration::from_secs(8);

/// Whether the viewer is moved on to the best game whenever theirs ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Following {
    No,
    Yes,
    NextAt(Moment),
}

impl App {
    /// Where the connection is, whether or not a page is in front of it.
    pub(super) fn place(&mut self) -> &mut Screen {
        self.covered.first_mut().map_or(&mut self.screen, |covered| &mut covered.0)
    }

    /// Only an analysis board goes on top of another page, so there are never more than two.
    pub(super) fn show_page(&mut self, page: impl Page + 'static, on_top: bool) {
        while self.covered.len() > usize::from(on_top) {
            self.close_page();
        }
        let screen =
            std::mem::replace(&mut self.screen, Screen::Page(PageScreen::new(Box::new(page))));
        self.covered.push((screen, self.dialog.take()));
        self.shows_info = false;
    }

    pub(super) fn close_page(&mut self) {
        if let Some(covered) = self.covered.pop() {
            (self.screen, self.dialog) = covered;
        }
    }

    pub(super) fn close_pages(&mut self) {
        (0..self.covered.len()).for_each(|_| self.close_page());
    }

    pub(super) fn open(&mut self, opening: PageRequest) {
        match opening {
            _ if self.is_mid_game() => self.refused(&Refusal::AlreadyPlaying),
            PageRequest::Review => self.review_this_game(),
            PageRequest::Analysis { variant, moves, line } => {
                self.show_page(AnalysisPage::new(variant, &moves, &line), true)
            }
            PageRequest::Lesson => self.show_page(LessonPage::at(0), false),
            PageRequest::DailyPuzzle => {
                self.show_page(PuzzlePage::new(Puzzle::daily(Timestamp::now()), true), false)
            }
            PageRequest::Puzzle(number) => {
                let suitable =
                    || Some(Puzzle::next_for(&self.me.puzzles, rand::random::<u16>().into()));
                match number.map_or_else(suitable, Puzzle::numbered) {
                    Some(puzzle) => self.show_page(PuzzlePage::new(puzzle, false), false),
                    None => self.apply(Intent::Error(t!(self.look.locale, "puzzle-unknown"))),
                }
            }
        }
    }

    fn review_this_game(&mut self) {
        let Some((room, game)) =
            self.screen.room().and_then(|it| Some((it.view(), it.view().game.as_ref()?)))
        else {
            return;
        };
        if self.terminal.local || room.is_exhibition() {
            return self.show_page(ReplayPage::of_view(game, self.look.locale).reviewed(), false);
        }
        self.to_review = Some(game.id);
        self.requests.push_back(Request::Query(Query::Game(game.id.0)));
    }

    pub(super) fn replay(&mut self, stored: StoredGame) {
        let review = self.to_review.take() == Some(stored.id);
        let page = ReplayPage::of_stored(stored, viewer!(self));
        self.show_page(if review { page.reviewed() } else { page }, false);
    }

    /// Keeps the engine on what is in front, and off what the viewer has left.
    pub(super) fn update_question(&mut self) {
        let wanted = self.screen.analysis_request(viewer!(self)).map(Box::new);
        if wanted != self.asked {
            self.asked.clone_from(&wanted);
            self.requests.push_back(Request::Command(Command::Analyze(wanted)));
        }
    }

    pub(super) fn on_analysis(&mut self, result: AnalysisResult) {
        if let AnalysisResult::Refused(refusal) = &result {
            self.refused(refusal);
        }
        self.asked.take_if(|_| result.is_last());
        let intent = self.screen.on_analysis(result);
        self.apply(intent);
    }

    /// Plays a page's line out, a move at a time. Returns when to look again.
    pub(super) fn play_next(&mut self, now: Moment) -> Option<Moment> {
        let due = self.next_autoplay.take().unwrap_or(now + TIME_TO_SEE_A_MOVE);
        let Screen::Page(screen) = &mut self.screen else { return None };
        if screen.page.is_playing_line() && due <= now {
            screen.page.play_next();
            self.next_autoplay = Some(now + TIME_TO_SEE_A_MOVE);
            self.apply(Intent::Redraw);
        } else if screen.page.is_playing_line() {
            self.next_autoplay = Some(due);
        }
        self.next_autoplay
    }

    /// Returns when to look again.
    pub(super) fn follow_on(&mut self, now: Moment) -> Option<Moment> {
        let ended = self.screen.room().is_some_and(|room| {
            !room.view().is_live() && room.view().seat_of(self.me.id).is_none()
        });
        self.following = match self.following {
            Following::No => Following::No,
            _ if !ended => Following::Yes,
            Following::Yes => Following::NextAt(now + TIME_TO_SEE_A_RESULT),
            Following::NextAt(due) if due > now => Following::NextAt(due),
            Following::NextAt(_) => {
                self.apply(Intent::Send(Command::WatchBest));
                Following::Yes
            }
        };
        match self.following {
            Following::NextAt(due) => Some(due),
            _ => None,
        }
    }
}
