//! The state and the rows of the form. Each offers only the values that make sense with the others.

use gomoku_engine::Level;
use gomoku_rules::{Move, Opening, Rule, Size, Variant};

use super::tournament::{TournamentChoices, TournamentField};
use crate::{
    i18n::{Locale, t},
    protocol::{ColorChoice, Name, Opponent, Preset, RoomName, Settings},
    ui::widgets::{LineEditor, cycle},
};

const COLORS: [ColorChoice; 3] = [ColorChoice::Black, ColorChoice::White, ColorChoice::Random];
/// `none` does not parse, and so stands for no clock.
const CLOCKS: [&str; 18] = [
    "none", "10s", "30s", "60s", "1+0", "3+2", "5+3", "10+0", "10+5", "15+10", "30+15", "60+30",
    "1d", "2d", "3d", "5d", "7d", "14d",
];

/// Each is labelled by the message `field-NAME`.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(prefix = "field-", serialize_all = "snake_case")]
pub enum Field {
    Preset,
    Name,
    Opponent,
    /// With no name, the room is opened for whoever has its code.
    Friend,
    Level,
    Color,
    Private,
    Rated,
    Details,
    Rule,
    Opening,
    Clock,
    Width,
    Height,
    Length,
    Fouls,
    Tournament(TournamentField),
}

#[derive(Clone, PartialEq, Eq)]
pub enum SetupKind {
    NewRoom,
    Computer,
    SameKeyboard,
    QuickMatch,
    Challenge(Name),
    /// Against the computer or a friend.
    FromPosition,
    Tournament,
}

pub struct SetupForm {
    pub(super) kind: SetupKind,
    pub(super) name: LineEditor,
    pub(super) settings: Settings,
    pub(super) start: Vec<Move>,
    pub(super) tournament: TournamentChoices,
    pub(super) details: bool,
    pub(super) focus: usize,
}

/// What a field can turn the variant into.
fn alternatives(variant: Variant, field: Field) -> Vec<Variant> {
    let size = variant.size();
    let sized = |width, height| variant.with_size(Size::new(width, height).ok()?).ok();
    // Where the rest does not go with a rule, it returns to the usual rather than hide the rule.
    let usual = Variant::default().with_opening(variant.opening()).ok();
    let under = |&rule: &Rule| variant.with_rule(rule).ok().or_else(|| usual?.with_rule(rule).ok());
    match field {
        Field::Rule => Rule::ALL.iter().filter_map(under).collect(),
        Field::Opening => {
            Opening::ALL.iter().filter_map(|&opening| variant.with_opening(opening).ok()).collect()
        }
        Field::Width => {
            (Size::MIN..=Size::MAX).filter_map(|width| sized(width, size.height())).collect()
        }
        Field::Height => {
            (Size::MIN..=Size::MAX).filter_map(|height| sized(size.width(), height)).collect()
        }
        Field::Length => {
            Variant::WIN_LENGTHS.filter_map(|length| variant.with_win_length(length).ok()).collect()
        }
        Field::Fouls => [false, true]
            .into_iter()
            .filter_map(|strict| variant.with_strict(strict).ok())
            .collect(),
        _ => Vec::new(),
    }
}

impl Field {
    pub fn label(self) -> &'static str {
        if let Field::Tournament(field) = self { field.into() } else { self.into() }
    }

    pub fn is_text(self) -> bool {
        matches!(self, Field::Name | Field::Friend)
    }
}

impl SetupForm {
    pub fn new(kind: SetupKind) -> SetupForm {
        let opponent = match kind {
            SetupKind::Computer | SetupKind::FromPosition => Opponent::Computer(Level::MIN),
            SetupKind::SameKeyboard => Opponent::SameKeyboard,
            _ => Opponent::Person,
        };
        let settings = Settings { opponent, ..Settings::default() };
        let name = LineEditor::new(RoomName::MAX_CHARS);
        let mut form = SetupForm {
            kind,
            name,
            settings,
            start: Vec::new(),
            tournament: TournamentChoices::default(),
            details: false,
            focus: 0,
        };
        form.apply(Preset::Casual);
        form
    }

    /// The user first has the side that is to move.
    pub fn from_position(variant: Variant, start: Vec<Move>, level: Level) -> SetupForm {
        let color =
            if start.len().is_multiple_of(2) { ColorChoice::Black } else { ColorChoice::White };
        let variant = variant.with_opening(Opening::Free).unwrap_or(variant);
        let settings =
            Settings { variant, color, opponent: Opponent::Computer(level), ..Settings::default() };
        SetupForm { settings, start, ..SetupForm::new(SetupKind::FromPosition) }
    }

    pub fn with(mut self, preset: Preset) -> SetupForm {
        self.apply(preset);
        self
    }

    pub fn against_level(level: Level) -> SetupForm {
        let mut form = SetupForm::new(SetupKind::Computer);
        form.settings.opponent = Opponent::Computer(level);
        form
    }

    /// A new room that only its code opens.
    pub fn for_a_friend() -> SetupForm {
        let mut form = SetupForm::new(SetupKind::NewRoom);
        form.settings.private = true;
        form
    }

    pub(super) fn fields(&self) -> Vec<Field> {
        use Field::*;
        let mut fields = match self.kind {
            SetupKind::NewRoom => vec![Preset, Name, Color, Private, Details],
            SetupKind::Computer => vec![Level, Color, Preset, Details],
            SetupKind::SameKeyboard => vec![Preset, Details],
            SetupKind::QuickMatch => vec![Preset],
            SetupKind::FromPosition if self.settings.between_people() => {
                vec![Opponent, Friend, Color, Clock]
            }
            SetupKind::FromPosition => vec![Opponent, Level, Color],
            SetupKind::Tournament => [Preset, Name]
                .into_iter()
                .chain(self.tournament.fields().into_iter().map(Tournament))
                .chain([Private, Details])
                .collect(),
            SetupKind::Challenge(_) => vec![Preset, Color, Details],
        };
        if self.settings.may_be_rated() {
            fields.insert(1, Rated);
        }
        if self.settings.is_correspondence() && !self.details && !fields.contains(&Clock) {
            fields.insert(1, Clock);
        }
        if self.details {
            let can_change = |&field: &Field| alternatives(self.settings.variant, field).len() > 1;
            fields.push(Clock);
            fields.extend(
                [Rule, Opening, Width, Height, Length, Fouls].into_iter().filter(can_change),
            );
        }
        fields
    }

    /// With nobody waiting, a preset brings no clock, and those that differ only by it are left out.
    fn presets(&self) -> &'static [Preset] {
        if self.settings.between_people() { &Preset::ALL } else { &Preset::ALL[..3] }
    }

    fn apply(&mut self, preset: Preset) {
        self.settings.variant = preset.variant();
        if self.settings.between_people() {
            self.settings.clock = preset.clock();
        }
    }

    fn preset(&self) -> Option<Preset> {
        let settings = &self.settings;
        let fits = |preset: &Preset| {
            let same_clock = preset.clock() == settings.clock
                || *preset == Preset::Days && settings.is_correspondence();
            preset.variant() == settings.variant && (!settings.between_people() || same_clock)
        };
        self.presets().iter().copied().find(fits)
    }

    pub(super) fn change(&mut self, field: Field, step: isize) {
        let settings = &mut self.settings;
        match field {
            Field::Name | Field::Friend => {}
            Field::Tournament(field) => self.tournament.change(field, step),
            Field::Opponent => {
                (settings.opponent, settings.clock) = match settings.between_people() {
                    true => (Opponent::Computer(Level::MIN), None),
                    false => (Opponent::Person, Preset::Casual.clock()),
                }
            }
            Field::Preset => {
                let mut preset = self.preset();
                cycle(self.presets().iter().copied().map(Some), &mut preset, step);
                self.apply(preset.unwrap_or(Preset::Casual));
            }
            Field::Level => {
                cycle(Level::all().map(Opponent::Computer), &mut settings.opponent, step)
            }
            Field::Color => cycle(COLORS, &mut settings.color, step),
            Field::Private => settings.private ^= true,
            Field::Rated => settings.rated ^= true,
            Field::Details => self.details ^= true,
            Field::Clock => {
                let clocks =
                    CLOCKS.into_iter().filter(|it| settings.between_people() || !it.ends_with('d'));
                cycle(
                    clocks.map(|clock| clock.parse().ok()).collect::<Vec<_>>(),
                    &mut settings.clock,
                    step,
                )
            }
            _ => cycle(alternatives(settings.variant, field), &mut settings.variant, step),
        }
        self.settings.rated &= self.settings.may_be_rated();
        // Rows may have come or gone above this one.
        self.focus = self.fields().iter().position(|&shown| shown == field).unwrap_or(0);
    }

    pub(super) fn value(&self, field: Field, locale: Locale) -> String {
        let (settings, variant) = (&self.settings, self.settings.variant);
        let either = |condition, yes, no| t!(locale, if condition { yes } else { no });
        match field {
            Field::Level if let Opponent::Computer(level) = settings.opponent => {
                t!(locale, "value-level", level = level.number())
            }
            Field::Name | Field::Friend | Field::Level => String::new(),
            Field::Tournament(field) => self.tournament.value(field, locale),
            Field::Opponent => either(settings.between_people(), "value-friend", "value-computer"),
            Field::Preset => {
                t!(locale, &format!("preset-{}", self.preset().map_or("custom", <&str>::from)))
            }
            Field::Color => match settings.color {
                ColorChoice::Black => t!(locale, "value-black"),
                ColorChoice::White => t!(locale, "color-white"),
                ColorChoice::Random => t!(locale, "color-random"),
            },
            Field::Private => either(settings.private, "value-private", "value-public"),
            Field::Details => either(self.details, "value-shown", "value-hidden"),
            Field::Rated => either(settings.rated, "value-rated", "value-unrated"),
            Field::Rule => locale.rule(variant.rule()),
            Field::Opening => locale.opening(variant.opening()),
            Field::Clock => locale.clock(settings.clock),
            Field::Width => variant.size().width().to_string(),
            Field::Height => variant.size().height().to_string(),
            Field::Length => variant.win_length().to_string(),
            Field::Fouls => either(variant.is_strict(), "value-strict", "value-marked"),
        }
    }

    pub(super) fn explanation(&self, locale: Locale) -> String {
        if self.kind == SetupKind::Tournament {
            return self.tournament.explanation(locale);
        }
        let variant = self.settings.variant;
        let rule = t!(locale, &format!("about-{}", variant.rule()), length = variant.win_length());
        format!("{rule} {}", t!(locale, &format!("about-{}", variant.opening())))
    }
}
