//! The steps of an opening: what to say about each, and the viewer's choices.

use gomoku_rules::{Action, Color, Game, Opening, Phase, Point, Zone};

use super::RoomScreen;
use crate::{
    i18n::{Locale, t},
    protocol::GameView,
    terminal::Key,
    ui::intent::{Context, Intent},
};

/// An action, or `None` for starting to mark ten offers.
type Choice = (String, Option<Action>);

/// What the seat to act has to do, and the context of it. `None` once the opening is over.
pub fn instruction(view: &GameView, mine: bool, locale: Locale) -> Option<(String, String)> {
    let game = &view.game;
    let (name, you) =
        (locale.participant(&view.players[game.turn()?]), if mine { "yes" } else { "no" });
    let key = match game.phase() {
        Phase::Place => "opening-place",
        Phase::Choose => "opening-choose",
        Phase::ChooseOrAddTwo => "opening-choose-or-add",
        Phase::ChooseOrOffer => "opening-choose-or-offer",
        Phase::Pick => "opening-pick",
        _ => return None,
    };
    let zone = match game.zone() {
        Zone::Inside(1) => t!(locale, "zone-center"),
        Zone::Inside(side) => t!(locale, "zone-inside", side = side),
        Zone::Outside(side) => t!(locale, "zone-outside", side = side),
        _ => t!(locale, "zone-anywhere"),
    };
    let (number, color) = (game.moves().count() + 1, locale.color(game.position().to_move()));
    let placing_in_swap2 =
        game.variant().opening() == Opening::Swap2 && game.phase() == Phase::Place;
    let context = match game.steps().last().map(|step| (step.seat, step.action)) {
        Some((seat, Action::Choose(color))) => {
            t!(
                locale,
                "opening-took",
                name = locale.participant(&view.players[seat]),
                color = locale.color(color)
            )
        }
        _ if placing_in_swap2 => {
            t!(locale, if number <= 3 { "opening-swap2-opener" } else { "opening-swap2-two" })
        }
        _ => String::new(),
    };
    Some((
        t!(locale, key, you = you, name = name, number = number, color = color, zone = zone),
        context,
    ))
}

impl RoomScreen {
    fn my_turn(&self, cx: Context<'_>) -> Option<&Game> {
        self.game().filter(|_| self.awaits_viewer(cx))
    }

    /// Staying as one is comes first.
    pub fn choices(&self, cx: Context<'_>) -> Vec<Choice> {
        let choosing = |game: &&Game| {
            game.phase().is_choice() && self.offering.is_none() && self.past.is_none()
        };
        let Some((game, seat)) = self.my_turn(cx).filter(choosing).zip(self.view.turn()) else {
            return Vec::new();
        };
        let (locale, held) = (cx.locale, game.color_of(seat));
        let take = |color: Color| {
            let key = match (color == held, color == game.position().to_move()) {
                (true, true) => "choice-keep",
                (true, false) => "choice-stay",
                (false, true) => "choice-take-and-play",
                (false, false) => "choice-swap",
            };
            (
                t!(locale, key, color = locale.color(color), number = game.moves().count() + 1),
                Some(Action::Choose(color)),
            )
        };
        let third = match game.phase() {
            Phase::ChooseOrAddTwo => Some((t!(locale, "choice-add-two"), Some(Action::AddTwo))),
            Phase::ChooseOrOffer => Some((t!(locale, "choice-offer"), None)),
            _ => None,
        };
        [take(held), take(!held)].into_iter().chain(third).collect()
    }

    pub fn select(&mut self, row: usize) {
        self.choice = row;
    }

    /// `None` if the key is not for the list of choices.
    pub fn choice_key(&mut self, key: Key, cx: Context<'_>) -> Option<Intent> {
        let choices = self.choices(cx);
        let (_, action) = choices.get(self.choice).filter(|_| !self.is_typing())?;
        match (key, action) {
            (Key::Up | Key::Left, _) => self.choice = self.choice.saturating_sub(1),
            (Key::Down | Key::Right, _) => self.choice = (self.choice + 1).min(choices.len() - 1),
            (Key::Enter | Key::Char(' '), Some(action)) => return Some(self.act(*action)),
            (Key::Enter | Key::Char(' '), None) => self.offering = Some(Vec::new()),
            _ => return None,
        }
        Some(Intent::Redraw)
    }

    /// The tenth mark sends them all.
    pub(super) fn toggle_offer(&mut self, point: Point, cx: Context<'_>) -> Intent {
        let mut marked = self.offering.clone().unwrap_or_default();
        match marked.iter().position(|&earlier| earlier == point) {
            Some(at) => _ = marked.remove(at),
            None => marked.push(point),
        }
        if let Some(Err(illegal)) = self.game().map(|game| game.check_offers(&marked)) {
            return Intent::Error(cx.locale.refusal(&illegal.into()));
        }
        match marked.try_into() {
            Ok(ten) => self.act(Action::Offer(ten)),
            Err(fewer) => {
                self.offering = Some(fewer);
                Intent::Redraw
            }
        }
    }

    /// To the nearest point that the opening allows, if it does not allow the cursor's.
    pub(super) fn bring_cursor_into_play(&mut self) {
        let Some(game) =
            self.game().filter(|game| game.zone() != Zone::Anywhere || game.phase() == Phase::Pick)
        else {
            return;
        };
        let allowed = self.size().points().filter(|&point| game.check(point).is_ok());
        self.cursor =
            allowed.min_by_key(|point| point.distance(self.cursor)).unwrap_or(self.cursor);
    }
}
