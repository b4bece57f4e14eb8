//! The room's menu, and the questions asked before something that cannot be undone.

use super::RoomScreen;
use crate::{
    protocol::Command,
    ui::{
        dialogs::{Help, Menu, Purpose, SetupForm},
        intent::{Intent, Viewer},
    },
    words::t,
};

impl RoomScreen {
    /// The first item is harmless, so that Esc and Enter cost nothing.
    pub(super) fn menu(&self, viewer: Viewer<'_>) -> Intent {
        let words = viewer.words;
        let mut menu = Menu::new(t!(words, "menu-title"), String::new())
            .item(t!(words, "menu-back"), Intent::Redraw);
        if self.is_playing(viewer) {
            menu = menu.item(t!(words, "menu-resign"), self.confirm_resignation(viewer, false));
            if !self.view.settings.between_people() {
                menu = menu.item(t!(words, "menu-put-aside"), Intent::Send(Command::StepOut));
            }
        }
        if self.may_rematch(viewer) {
            menu = menu.item(t!(words, "menu-rematch"), Intent::Send(Command::Rematch));
        }
        if self.awaits_opponent(viewer) {
            menu = menu
                .item(t!(words, "menu-computer"), Intent::show(SetupForm::new(Purpose::Computer)))
                .item(t!(words, "menu-step-out"), Intent::Send(Command::StepOut));
        }
        let menu = menu.item(t!(words, "menu-leave"), self.leave(viewer));
        Intent::show(menu.item(t!(words, "menu-help"), Intent::show(Help::default())))
    }

    /// Enter means yes only for someone who has typed the word.
    pub fn confirm_resignation(&self, viewer: Viewer<'_>, typed: bool) -> Intent {
        let (words, resign) = (viewer.words, Intent::Send(Command::Resign));
        if !self.is_playing(viewer) {
            return resign;
        }
        let question = Menu::new(t!(words, "resign-title"), t!(words, "resign-body"))
            .shortcut('y', t!(words, "resign-yes"), resign)
            .shortcut('n', t!(words, "resign-no"), Intent::Redraw);
        Intent::show(question.selecting(usize::from(!typed)))
    }

    pub fn leave(&self, viewer: Viewer<'_>) -> Intent {
        let (words, leave) = (viewer.words, Intent::Send(Command::Leave));
        if !self.is_playing(viewer) {
            return leave;
        }
        let mut question = Menu::new(t!(words, "leave-title"), t!(words, "leave-body"))
            .shortcut('y', t!(words, "leave-yes"), leave)
            .shortcut('n', t!(words, "resign-no"), Intent::Redraw);
        if !self.view.settings.between_people() {
            question = question.item(t!(words, "menu-put-aside"), Intent::Send(Command::StepOut));
        }
        Intent::show(question.selecting(1).opened_by('q'))
    }
}
