//! The rows that the form has only for a tournament.

use strum::VariantArray;

use crate::{
    i18n::{Locale, t},
    protocol::{Eligible, Pace, RoomName, Settings, Timestamp, TournamentFormat, TournamentTerms},
    tournament::ARENA_MINUTES,
    ui::widgets::cycle,
};

const ARENA_LENGTHS: [u32; 7] = [10, 20, 30, ARENA_MINUTES, 60, 90, 120];
const DAY: u32 = 24 * 60;
/// In minutes, as are the delays.
const INTERVALS: [u32; 6] = [15, 20, 30, 60, DAY, 7 * DAY];
const DELAYS: [u32; 9] = [2, 5, 10, 15, 30, 60, 120, DAY, 7 * DAY];

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(prefix = "field-", serialize_all = "snake_case")]
pub enum TournamentField {
    Format,
    Rounds,
    Minutes,
    Starts,
    Pace,
    Eligible,
}

pub struct TournamentChoices {
    terms: TournamentTerms,
    /// From when the form is sent.
    delay: Option<u32>,
}

impl Default for TournamentChoices {
    fn default() -> TournamentChoices {
        TournamentChoices {
            terms: TournamentTerms { minutes: ARENA_MINUTES, ..TournamentTerms::default() },
            delay: None,
        }
    }
}

impl TournamentChoices {
    pub fn fields(&self) -> Vec<TournamentField> {
        use TournamentField::*;
        match self.terms.format {
            TournamentFormat::Swiss => vec![Format, Rounds, Starts, Pace, Eligible],
            TournamentFormat::Arena => vec![Format, Minutes, Starts, Eligible],
            _ => vec![Format, Starts, Pace, Eligible],
        }
    }

    pub fn change(&mut self, field: TournamentField, step: isize) {
        let terms = &mut self.terms;
        match field {
            TournamentField::Format => {
                cycle(TournamentFormat::VARIANTS.iter().copied(), &mut terms.format, step)
            }
            TournamentField::Rounds => {
                cycle([None].into_iter().chain((2..=13).map(Some)), &mut terms.rounds, step)
            }
            TournamentField::Minutes => cycle(ARENA_LENGTHS, &mut terms.minutes, step),
            TournamentField::Starts => {
                cycle([None].into_iter().chain(DELAYS.map(Some)), &mut self.delay, step)
            }
            TournamentField::Pace => cycle(
                [Pace::ByHand, Pace::WhenDone].into_iter().chain(INTERVALS.map(Pace::Every)),
                &mut terms.pace,
                step,
            ),
            TournamentField::Eligible => {
                cycle(Eligible::VARIANTS.iter().copied(), &mut terms.eligible, step)
            }
        }
    }

    pub fn value(&self, field: TournamentField, locale: Locale) -> String {
        let span =
            |minutes: u32| locale.span(std::time::Duration::from_secs(60 * u64::from(minutes)));
        match (field, self.terms.pace) {
            (TournamentField::Format, _) => locale.format(self.terms.format),
            (TournamentField::Rounds, _) => self.terms.rounds.map_or_else(
                || t!(locale, "value-rounds-by-field"),
                |count| t!(locale, "value-rounds", count),
            ),
            (TournamentField::Minutes, _) => {
                t!(locale, "value-minutes", minutes = self.terms.minutes)
            }
            (TournamentField::Starts, _) => self.delay.map_or_else(
                || t!(locale, "value-by-hand"),
                |it| t!(locale, "tournament-in", span = span(it)),
            ),
            (TournamentField::Pace, Pace::ByHand) => t!(locale, "value-by-hand"),
            (TournamentField::Pace, Pace::WhenDone) => t!(locale, "value-when-done"),
            (TournamentField::Pace, Pace::Every(minutes)) => {
                t!(locale, "value-every", span = span(minutes))
            }
            (TournamentField::Eligible, _) => locale.eligible(self.terms.eligible),
        }
    }

    pub fn explanation(&self, locale: Locale) -> String {
        t!(locale, &format!("about-{}", <&str>::from(self.terms.format)))
    }

    pub fn terms(&self, name: Option<RoomName>, settings: Settings) -> TournamentTerms {
        let starts =
            self.delay.map(|minutes| Timestamp(Timestamp::now().0 + 60 * i64::from(minutes)));
        let rounds = self.terms.rounds.filter(|_| self.terms.format == TournamentFormat::Swiss);
        TournamentTerms { name, settings, starts, rounds, ..self.terms }
    }
}
