//! Which view shows a [`Page`], or the result of a query.

use gomoku_rules::record::Record;

use super::{
    analysis::AnalysisPage,
    board_page::BoardPage,
    friends::FriendList,
    history::History,
    leaderboard::Leaderboard,
    moderation::admin_help,
    players::PlayerList,
    preferences::PreferencesForm,
    profile::ProfileCard,
    replay::ReplayPage,
    setup::{SetupForm, SetupKind},
    text::TextDialog,
    training::TrainingPage,
    view::{Context, Effect, Layer, View},
};
use crate::{
    client::{Material, Page, Purpose, explorer, social, study},
    i18n::t,
    protocol::{Preset, QueryResult},
    puzzles::Problem,
};

/// `behind` is the screen or page that fills the window.
pub fn open_page(page: Page, behind: &dyn View, cx: Context<'_>) -> Effect {
    match page {
        Page::Help => Effect::open(TextDialog::help(behind, cx)),
        Page::AdminHelp => Effect::open(admin_help(cx)),
        Page::Settings => Effect::open(PreferencesForm::default()),
        Page::PlayComputer => {
            Effect::open(SetupForm::against_level(cx.me().learning.suggested_level()))
        }
        Page::NewRoom => Effect::open(SetupForm::new(SetupKind::NewRoom)),
        Page::NewTournament => Effect::open(SetupForm::new(SetupKind::Tournament)),
        Page::QuickMatch => Effect::open(SetupForm::new(SetupKind::QuickMatch)),
        Page::Players => Effect::open(PlayerList::new(cx.client.lobby().clone())),
        Page::Challenge(name) => {
            // Only the lobby lists who is online.
            let is_offline = cx.client.is_in_lobby()
                && cx.client.lobby().players.iter().all(|it| it.name.key() != name.key());
            let over_days = is_offline
                || cx.client.room().is_some_and(|room| room.settings.is_correspondence());
            Effect::open(SetupForm::new(SetupKind::Challenge(name)).with(if over_days {
                Preset::Days
            } else {
                Preset::Casual
            }))
        }
        Page::TryMoves(room, variant, moves) => {
            BoardPage::open(AnalysisPage::without_engine(room, variant, &moves))
        }
        Page::Replay(variant, moves) => open_record(&study::record_of(variant, &moves), cx),
        Page::Training(material) => TrainingPage::open(material, Layer::Page, cx),
        Page::Analysis(variant, moves) => BoardPage::open(AnalysisPage::new(variant, &moves, &[])),
    }
}

pub fn open_record(record: &Record, cx: Context<'_>) -> Effect {
    BoardPage::open(ReplayPage::of_record(record, cx.locale))
}

/// A result that has no view of its own is shown as the lines that line mode prints.
pub fn show_result(result: QueryResult, purpose: Purpose, cx: Context<'_>) -> Effect {
    match (result, purpose) {
        (QueryResult::Game(game), Purpose::Review) => {
            BoardPage::open(ReplayPage::of_stored(*game, cx).reviewed())
        }
        (QueryResult::Game(game), Purpose::Study) => study::create(&[game.to_record()]).into(),
        (QueryResult::Studies(all), _) => study::list(cx.client, &all).into(),
        (QueryResult::Explored(found), purpose) => {
            explorer::menu(cx.client, &found, purpose).into()
        }
        (QueryResult::Game(game), _) => BoardPage::open(ReplayPage::of_stored(*game, cx)),
        (QueryResult::Games(page), Purpose::GamesPage(trail)) => {
            Effect::open(History::new(page, trail))
        }
        (QueryResult::Games(page), _) => Effect::open(History::new(page, Vec::new())),
        (QueryResult::Leaderboard(standings), _) => Effect::open(Leaderboard::new(standings)),
        (QueryResult::Profile(profile), Purpose::Show) => Effect::open(ProfileCard::new(profile)),
        (QueryResult::MissedWins(missed), _) => {
            Material::Problems(missed.iter().map(Problem::from).collect()).into()
        }
        (QueryResult::Friends(friends), _) => Effect::open(FriendList::new(friends)),
        (QueryResult::Inbox(items), _) => social::inbox(cx.client, &items).into(),
        (other, _) => {
            Effect::open(TextDialog::new(t!(cx.locale, "title"), cx.locale.query_result(&other)))
        }
    }
}
