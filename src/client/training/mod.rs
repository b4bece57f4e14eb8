//! Problems one after another: puzzles, the course, a rush, or one's own mistakes. The full screen,
//! line mode and the JSON stream all drive this.

mod attempt;
mod text;

use std::time::Duration;

pub use self::attempt::{Attempt, Stage};
use crate::{
    protocol::{Achievement, LearningRecord, Moment, NumberSet, Refusal, Theme, Timestamp},
    puzzles::{COURSE, Problem, Puzzle},
};

const RUSH_TIME: Duration = Duration::from_secs(3 * 60);
const RUSH_MISSES: u16 = 3;
const RUSH_FIRST_RATING: u16 = 650;
const RUSH_RATING_STEP: u16 = 40;

/// What to train with.
#[derive(Clone)]
pub enum Material {
    /// Puzzles that suit the player.
    Puzzles(Option<Theme>),
    Numbered(u16),
    /// One of the day's three, or the one that suits the player.
    Daily(Option<usize>),
    Rush,
    /// By its place in the course, or the first that is not finished.
    Lesson(Option<usize>),
    /// From the player's own games.
    Problems(Vec<Problem>),
}

enum Plan {
    Puzzle {
        puzzle: &'static Puzzle,
        /// For those that follow.
        theme: Option<Theme>,
        daily: bool,
        /// The player's, if this try counts.
        rating_before: Option<f64>,
    },
    Rush {
        ends: Option<Moment>,
        solved: u16,
        missed: u16,
        seen: NumberSet,
    },
    Lesson {
        lesson: usize,
        step: usize,
    },
    /// The next is the last.
    Problems {
        waiting: Vec<Problem>,
        count: usize,
    },
}

pub struct Training {
    plan: Plan,
    pub attempt: Attempt,
    /// The lobby has been told the result.
    reported: bool,
}

fn random() -> usize {
    rand::random::<u16>().into()
}

impl Training {
    pub fn start(
        material: Material,
        record: &LearningRecord,
        now: Moment,
    ) -> Result<Training, Refusal> {
        let puzzle = |puzzle: &'static Puzzle, theme, daily| {
            let rating_before = (!record.tried.contains(puzzle.number)).then_some(record.rating);
            (Plan::Puzzle { puzzle, theme, daily, rating_before }, puzzle.into())
        };
        let (plan, problem) = match material {
            Material::Puzzles(theme) => puzzle(
                Puzzle::near(record.rating as u16, theme, &record.tried, random()),
                theme,
                false,
            ),
            Material::Numbered(number) => {
                puzzle(Puzzle::numbered(number).ok_or(Refusal::NoSuchPuzzle)?, None, false)
            }
            Material::Daily(Some(tier)) => puzzle(
                Puzzle::daily(Timestamp::now()).get(tier).ok_or(Refusal::NoSuchPuzzle)?,
                None,
                true,
            ),
            Material::Daily(None) => {
                puzzle(Puzzle::daily_for(record, Timestamp::now()), None, true)
            }
            Material::Rush => {
                let first = Puzzle::near(RUSH_FIRST_RATING, None, &NumberSet::default(), random());
                let seen = NumberSet::from_iter([first.number]);
                (
                    Plan::Rush { ends: Some(now + RUSH_TIME), solved: 0, missed: 0, seen },
                    first.into(),
                )
            }
            Material::Lesson(chosen) => {
                let unfinished =
                    || COURSE.iter().position(|it| !record.lessons.contains(it.id.into()));
                let lesson = chosen.or_else(unfinished).unwrap_or(0);
                (
                    Plan::Lesson { lesson, step: 0 },
                    COURSE.get(lesson).ok_or(Refusal::NoSuchLesson)?.steps[0].problem(),
                )
            }
            Material::Problems(mut waiting) => {
                waiting.reverse();
                let (count, first) =
                    (waiting.len(), waiting.pop().ok_or(Refusal::NothingToPractise)?);
                (Plan::Problems { waiting, count }, first)
            }
        };
        Ok(Training { plan, attempt: Attempt::new(problem), reported: false })
    }

    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        if let Plan::Puzzle { puzzle, .. } = self.plan { Some(puzzle) } else { None }
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self.plan, Plan::Lesson { .. })
    }

    /// When a rush that is going on ends.
    pub fn deadline(&self) -> Option<Moment> {
        if let Plan::Rush { ends, .. } = self.plan { ends } else { None }
    }

    pub fn hint(&mut self) {
        if self.deadline().is_none() {
            self.attempt.hint();
        }
    }

    /// Call it after anything has been done to the attempt, and at the deadline. It moves a rush on,
    /// and returns what the lobby is to be told.
    pub fn update(&mut self, now: Moment) -> Option<Achievement> {
        let solved = self.attempt.stage == Stage::Solved;
        let achievement = match &mut self.plan {
            Plan::Puzzle { puzzle, rating_before: Some(_), .. }
                if solved || !self.attempt.unaided =>
            {
                Achievement::Puzzle { number: puzzle.number, solved: self.attempt.unaided }
            }
            Plan::Lesson { lesson, step }
                if self.attempt.is_over() && *step + 1 == COURSE[*lesson].steps.len() =>
            {
                Achievement::Lesson(COURSE[*lesson].id)
            }
            Plan::Rush { ends: ends @ Some(_), solved: count, missed, seen } => {
                let (in_time, wrong) = (*ends > Some(now), !self.attempt.unaided);
                (*count, *missed) =
                    (*count + u16::from(in_time && solved), *missed + u16::from(in_time && wrong));
                if in_time && *missed < RUSH_MISSES {
                    if solved || wrong {
                        let next = Puzzle::near(
                            RUSH_FIRST_RATING + RUSH_RATING_STEP * *count,
                            None,
                            seen,
                            random(),
                        );
                        seen.insert(next.number);
                        self.attempt = Attempt::new(next.into());
                    }
                    return None;
                }
                *ends = None;
                self.attempt = Attempt::new(self.attempt.problem.clone());
                self.attempt.reveal();
                Achievement::Rush(*count)
            }
            _ => return None,
        };
        (!std::mem::replace(&mut self.reported, true)).then_some(achievement)
    }

    /// Goes on to the next problem. Says whether there was one.
    pub fn next(&mut self, record: &LearningRecord, now: Moment) -> bool {
        let material = match &mut self.plan {
            Plan::Puzzle { theme, .. } => Material::Puzzles(*theme),
            Plan::Rush { .. } => Material::Rush,
            Plan::Lesson { lesson, step } if *step + 1 < COURSE[*lesson].steps.len() => {
                *step += 1;
                self.attempt = Attempt::new(COURSE[*lesson].steps[*step].problem());
                return true;
            }
            Plan::Lesson { lesson, .. } if *lesson + 1 < COURSE.len() => {
                Material::Lesson(Some(*lesson + 1))
            }
            Plan::Lesson { .. } => return false,
            Plan::Problems { waiting, .. } => {
                return waiting.pop().map(|next| self.attempt = Attempt::new(next)).is_some();
            }
        };
        Training::start(material, record, now).map(|next| *self = next).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{i18n::Locale, protocol::Language};

    fn solve(attempt: &mut Attempt) {
        for point in attempt.problem.solution.clone().iter().step_by(2).filter_map(|it| it.point())
        {
            attempt.play(point).unwrap();
        }
    }

    #[test]
    fn the_whole_course_can_be_played_and_is_worded_in_each_language() {
        let (record, now) = (LearningRecord::default(), Moment::default());
        let (mut training, mut finished) =
            (Training::start(Material::Lesson(None), &record, now).unwrap(), 0);
        let words = |training: &Training| {
            let words = |&it| training.sentences(Locale::new(it), &record)[0].0.clone();
            <Language as strum::VariantArray>::VARIANTS.iter().map(words).collect::<Vec<_>>()
        };
        loop {
            let asked = words(&training);
            solve(&mut training.attempt);
            assert!(
                training.attempt.stage == Stage::Solved
                    && words(&training).iter().zip(&asked).all(|(now, before)| now != before),
                "{asked:?}"
            );
            finished += usize::from(training.update(now).is_some());
            if !training.next(&record, now) {
                break;
            }
        }
        assert_eq!(finished, COURSE.len());
    }

    #[test]
    fn a_rush_gets_harder_and_counts_nothing_after_three_minutes() {
        let (record, start) = (LearningRecord::default(), Moment::default());
        let mut rush = Training::start(Material::Rush, &record, start).unwrap();
        let first = rush.attempt.problem.solution.len();
        for _ in 0..20 {
            rush.hint();
            solve(&mut rush.attempt);
            assert_eq!(rush.update(start + Duration::from_secs(179)), None);
        }
        assert!(
            rush.attempt.problem.solution.len() > first
                || rush.attempt.problem.theme == Some(Theme::Defence)
        );
        solve(&mut rush.attempt);
        assert_eq!(rush.update(start + RUSH_TIME), Some(Achievement::Rush(20)));
        assert_eq!((rush.update(start + RUSH_TIME), rush.deadline()), (None, None));
    }
}
