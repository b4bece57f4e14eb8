//! The room's menu, and the questions asked before something that cannot be undone.

use gomoku_rules::{Action, Phase};

use super::RoomScreen;
use crate::{
    i18n::t,
    protocol::{Command, GameView, OfferKind, Preferences, RoomCommand},
    terminal::Key,
    ui::{
        dialogs::{Help, Menu, PreferencesForm, Purpose, SetupForm, moderation},
        intent::{Context, Intent},
    },
};

impl RoomScreen {
    /// The first item is harmless, so that Esc and Enter cost nothing.
    pub(super) fn menu(&self, cx: Context<'_>) -> Intent {
        let (room, locale) = (&self.view, cx.locale);
        let (seat, game) = (room.seat_of(cx.me.id), room.game.as_ref());
        let (playing, waiting) = (self.is_playing(cx), self.awaits_opponent(cx));
        let may_pass = playing
            && room.turn() == seat
            && self.game().is_some_and(|game| game.phase() == Phase::Play);
        let hosts_privately = room.settings.private && seat == Some(room.host);
        let offered = self.offer_to(cx);
        let answer = |accept| {
            Intent::InRoom(RoomCommand::Answer { kind: offered.unwrap_or(OfferKind::Draw), accept })
        };
        let items = [
            (true, "menu-back", Intent::Redraw),
            (offered.is_some(), "menu-accept", answer(true)),
            (offered.is_some(), "menu-decline", answer(false)),
            (
                playing && game.and_then(|game| game.claimant) == seat,
                "menu-claim",
                Intent::InRoom(RoomCommand::Claim),
            ),
            (playing && self.may_abort(), "menu-abort", Intent::InRoom(RoomCommand::Abort)),
            (playing, "menu-resign", self.confirm_resignation(cx, false)),
            (playing, "menu-draw", Intent::InRoom(RoomCommand::Offer(OfferKind::Draw))),
            (playing, "menu-takeback", Intent::InRoom(RoomCommand::Offer(OfferKind::Takeback))),
            (self.may_be_assisted(cx), "menu-hint", Intent::Press(Key::Char('!'))),
            (
                self.may_be_assisted(cx),
                "menu-assist",
                Intent::Prefer(Preferences { assist: !cx.preferences.assist, ..*cx.preferences }),
            ),
            (self.may_review(), "menu-review", Intent::Press(Key::Char('v'))),
            (may_pass, "menu-pass", self.act(Action::Pass)),
            (
                playing && !room.settings.between_people(),
                "menu-put-aside",
                Intent::Send(Command::StepOut),
            ),
            (
                self.may_rematch(cx) && offered.is_none(),
                "menu-rematch",
                Intent::InRoom(RoomCommand::Offer(OfferKind::Rematch)),
            ),
            (waiting, "menu-computer", Intent::show(SetupForm::new(Purpose::Computer))),
            (waiting, "menu-step-out", Intent::Send(Command::StepOut)),
            (
                hosts_privately && !room.open_to_watchers,
                "menu-open",
                Intent::InRoom(RoomCommand::OpenToWatchers(true)),
            ),
            (
                hosts_privately && room.open_to_watchers,
                "menu-close",
                Intent::InRoom(RoomCommand::OpenToWatchers(false)),
            ),
            (game.is_some(), "menu-numbers", Intent::Press(Key::Char('#'))),
            (true, "menu-leave", self.leave(cx)),
            (true, "preferences-title", Intent::show(PreferencesForm::default())),
            (true, "menu-help", Intent::show(Help::default())),
        ];
        let menu = Menu::new(t!(locale, "menu-title"), String::new());
        let shown = items.into_iter().filter(|(applies, ..)| *applies);
        let menu =
            shown.fold(menu, |menu, (_, label, intent)| menu.item(t!(locale, label), intent));
        // An opponent who has walked out is still in the game that they played.
        let opponent =
            seat.and_then(|seat| room.participant(!seat).or(game.map(|game| &game.players[!seat])));
        let opponent = opponent.filter(|it| it.person().is_some_and(|player| player != cx.me.id));
        Intent::show(opponent.into_iter().fold(menu, |menu, it| {
            menu.item(
                t!(locale, "menu-player", name = it.name.as_str()),
                moderation::player_menu(&it.name, cx),
            )
        }))
    }

    fn may_abort(&self) -> bool {
        self.view.game.as_ref().is_some_and(GameView::may_abort)
    }

    /// Enter means yes only for someone who has typed the word.
    pub fn confirm_resignation(&self, cx: Context<'_>, typed: bool) -> Intent {
        let (locale, resign) = (cx.locale, Intent::InRoom(RoomCommand::Resign));
        let Some((game, seat)) =
            self.game().filter(|_| self.view.is_live()).zip(self.view.seat_of(cx.me.id))
        else {
            return resign;
        };
        let question = Menu::new(
            t!(locale, "resign-title"),
            t!(locale, "resign-body", color = locale.color(game.color_of(seat))),
        )
        .shortcut('y', t!(locale, "resign-yes"), resign)
        .shortcut('n', t!(locale, "resign-no"), Intent::Redraw);
        Intent::show(question.selecting(usize::from(!typed)))
    }

    pub fn leave(&self, cx: Context<'_>) -> Intent {
        let (locale, leave) = (cx.locale, Intent::InRoom(RoomCommand::Leave));
        if !self.is_playing(cx) {
            return leave;
        }
        let (body, yes) = if self.may_abort() {
            ("leave-body-abort", "leave-yes-abort")
        } else {
            ("leave-body", "leave-yes")
        };
        let mut question = Menu::new(t!(locale, "leave-title"), t!(locale, body))
            .shortcut('y', t!(locale, yes), leave)
            .shortcut('n', t!(locale, "resign-no"), Intent::Redraw);
        if !self.view.settings.between_people() {
            question = question.item(t!(locale, "menu-put-aside"), Intent::Send(Command::StepOut));
        }
        Intent::show(question.selecting(1).opened_by('q'))
    }
}
