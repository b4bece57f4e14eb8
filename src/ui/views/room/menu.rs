use gomoku_rules::{Action, Phase};

use crate::{
    client::{Intent, Menu, Page, Room, menus},
    i18n::t,
    protocol::{ChatText, Command, NotesCommand, OfferKind, Participant, Preferences, RoomCommand},
    ui::views::{moderation::player_menu, view::Context},
};

/// The first item is harmless, so that Esc and Enter cost nothing.
pub fn room_menu(room: Room<'_>, cx: Context<'_>) -> Menu {
    let (locale, seat, game) = (cx.locale, room.my_seat(), room.game.as_ref());
    let (playing, waiting, offered) =
        (room.is_playing(), room.awaits_opponent(), room.offer_to_me());
    let over_days = room.is_playing_over_days();
    let may_claim = playing && game.and_then(|game| game.claimant) == seat;
    let may_pass = room.is_my_turn() && room.game().is_some_and(|game| game.phase() == Phase::Play);
    let hosts_privately = room.settings.private
        && !room.settings.is_correspondence()
        && seat == Some(room.host)
        && room.pairing.is_none();
    let (open, preferences) = (room.open_to_watchers, cx.client.preferences());
    let assist =
        Command::SetPreferences(Preferences { assist: !preferences.assist, ..preferences });
    let offer = |kind| room.send(RoomCommand::Offer(kind));
    let answer = |accept| {
        room.send(RoomCommand::Answer { kind: offered.unwrap_or(OfferKind::Draw), accept })
    };
    let items = [
        (true, "menu-back", Intent::Nothing),
        (offered.is_some(), "menu-accept", answer(true)),
        (offered.is_some(), "menu-decline", answer(false)),
        (may_claim, "menu-claim", room.send(RoomCommand::Claim)),
        (over_days, "menu-try", room.try_moves()),
        (over_days && !room.is_my_turn(), "menu-conditional", Intent::Prompt("if ".into())),
        (
            !room.notes().lines.is_empty(),
            "menu-clear-conditional",
            room.edit_notes(NotesCommand::ClearLines),
        ),
        (
            over_days,
            "menu-note",
            Intent::Prompt(format!(
                "note {}",
                room.notes().text.as_ref().map_or("", ChatText::as_str)
            )),
        ),
        (
            waiting && room.settings.is_correspondence(),
            "menu-withdraw",
            room.send(RoomCommand::Abort),
        ),
        (playing && room.may_abort(), "menu-abort", room.send(RoomCommand::Abort)),
        (playing, "menu-resign", menus::resign(room, false)),
        (playing, "menu-draw", offer(OfferKind::Draw)),
        (playing && room.pairing.is_none(), "menu-takeback", offer(OfferKind::Takeback)),
        (room.may_give_time(), "menu-give-time", room.send(RoomCommand::GiveTime)),
        (room.may_be_assisted(), "menu-hint", Intent::Shortcut('!')),
        (room.may_be_assisted(), "menu-assist", assist.into()),
        (room.may_review(), "menu-review", Intent::Shortcut('v')),
        (room.may_review(), "menu-share", Intent::Shortcut('s')),
        (may_pass, "menu-pass", room.act(Action::Pass)),
        (playing && !room.settings.between_people(), "menu-put-aside", Command::StepOut.into()),
        (room.may_rematch() && offered.is_none(), "menu-rematch", offer(OfferKind::Rematch)),
        (waiting, "menu-invite", room.invite()),
        (waiting, "menu-computer", Page::PlayComputer.into()),
        (waiting && room.is_real_time(), "menu-step-out", Command::StepOut.into()),
        (hosts_privately && !open, "menu-open", room.send(RoomCommand::OpenToWatchers(true))),
        (hosts_privately && open, "menu-close", room.send(RoomCommand::OpenToWatchers(false))),
        (game.is_some(), "menu-numbers", Intent::Shortcut('#')),
        (true, "menu-leave", menus::leave(room)),
        (true, "preferences-title", Page::Settings.into()),
        (true, "menu-help", Page::Help.into()),
    ];
    let menu = Menu::new(t!(locale, "menu-title"), String::new()).items_that_apply(locale, items);
    // An opponent who has walked out is still in the game that they played.
    let opponent =
        seat.and_then(|seat| room.participant(!seat).or(game.map(|it| &it.players[!seat])));
    match opponent.filter(|it| it.person().is_some_and(|player| player != cx.me().id)) {
        Some(Participant { name, .. }) => {
            menu.item(t!(locale, "menu-player", name = name.as_str()), player_menu(name, cx))
        }
        None => menu,
    }
}
