//! The `:` prompt.

use gomoku_rules::Action;

use super::{
    dialogs::{Help, Leaderboard, PreferencesForm, Purpose, SetupForm, account, moderation},
    intent::{Context, Intent, PageRequest},
    proposal::Proposal,
    views::{Screen, pages::AnalysisPage},
};
use crate::{
    i18n::t,
    protocol::{ChatText, Code, Command, GameFilter, Name, OfferKind, Query, Refusal, RoomCommand},
};

pub fn run(line: &str, screen: &mut Screen, cx: Context<'_>) -> Intent {
    if let Ok(point) = line.parse() {
        return screen.play(point, cx);
    }
    let refuse = |refusal| Intent::Error(cx.locale.refusal(&refusal));
    let (verb, argument) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    let with_code = |unknown, then: &dyn Fn(Code) -> Intent| match Code::parse(argument) {
        Some(code) => then(code),
        None if argument.is_empty() => Intent::Error(t!(cx.locale, "prompt-needs-code")),
        None => refuse(unknown),
    };
    let named = |typed, command: &dyn Fn(Name) -> Command| {
        Name::new(typed)
            .map_or_else(|_| refuse(Refusal::NoSuchPlayer), |name| Intent::Send(command(name)))
    };
    let open = |page| Intent::Open(Box::new(page));
    let about = |query: &dyn Fn(Option<Name>) -> Query| match Name::new(argument) {
        Err(_) if !argument.is_empty() => refuse(Refusal::NoSuchPlayer),
        name => Intent::LookUp(query(name.ok())),
    };
    match (verb.to_lowercase().as_str(), &mut *screen) {
        ("", _) => Intent::Redraw,
        ("help" | "?", _) => Intent::show(Help::default()),
        ("join", _) => with_code(Refusal::NoSuchRoom, &|code| Intent::Send(Command::Join(code))),
        ("watch", _) => with_code(Refusal::NoSuchRoom, &|code| Intent::Send(Command::Watch(code))),
        ("challenge", _) => match Name::new(argument) {
            Ok(name) => Intent::show(SetupForm::new(Purpose::Challenge(name))),
            Err(_) => Intent::Error(t!(cx.locale, "prompt-needs-name")),
        },
        ("name" | "nick", _) if argument.is_empty() => {
            Intent::Error(t!(cx.locale, "prompt-new-name"))
        }
        ("name" | "nick", _) => {
            Name::new(argument).map_or_else(refuse, |name| Intent::Send(Command::Rename(name)))
        }
        ("ignore" | "unignore", _) if argument.is_empty() => moderation::ignored_menu(cx),
        (verb @ ("ignore" | "unignore"), _) => {
            named(argument, &|name| Command::Ignore(name, verb == "ignore"))
        }
        ("report", _) => {
            match argument.trim().split_once(' ').map(|(name, why)| (name, ChatText::new(why))) {
                Some((name, Ok(why))) => named(name, &|name| Command::Report(name, why.clone())),
                Some((_, Err(refusal))) => refuse(refusal),
                None => Intent::Error(t!(cx.locale, "prompt-needs-report")),
            }
        }
        ("delete-account", _) if argument.is_empty() => account::deletion(cx),
        ("delete-account", _) => named(argument, &Command::DeleteAccount),
        ("admin", _) => moderation::admin(argument, cx),
        ("settings", _) => Intent::show(PreferencesForm::default()),
        ("language", _) => Intent::Prefer(cx.with_other_language()),
        ("lesson", _) => open(PageRequest::Lesson),
        ("daily", _) => open(PageRequest::DailyPuzzle),
        ("puzzle" | "puzzles", _) => open(PageRequest::Puzzle(
            argument.trim().parse::<u16>().ok().map(|it| it.wrapping_sub(1)),
        )),
        ("analyze" | "analyse", _) => AnalysisPage::read(argument, Default::default(), cx.locale)
            .map_or_else(Intent::Error, |(variant, moves)| {
                open(PageRequest::Analysis { variant, moves, line: Vec::new() })
            }),
        ("tv", _) => Intent::Follow,
        ("hint", Screen::Room(room)) => room.ask_for_hint(cx),
        ("keys", _) => account::keys_menu(cx),
        ("link", _) if argument.is_empty() => Intent::Send(Command::CreateLinkCode),
        ("link", _) => with_code(Refusal::BadCode, &|code| Intent::Send(Command::Link(code))),
        ("resume", _) => with_code(Refusal::BadCode, &|code| Intent::Send(Command::Resume(code))),
        ("replay", _) => with_code(Refusal::NoSuchGame, &|code| Intent::LookUp(Query::Game(code))),
        ("games" | "history", _) => about(&|name| Query::Games {
            of: name.map_or(GameFilter::Mine, GameFilter::Player),
            from: None,
        }),
        ("profile", _) => about(&Query::Profile),
        ("leaderboard", _) => Intent::LookUp(Leaderboard::FIRST_PAGE),
        ("draw", _) => Intent::InRoom(RoomCommand::Offer(OfferKind::Draw)),
        ("takeback" | "undo", _) => Intent::InRoom(RoomCommand::Offer(OfferKind::Takeback)),
        ("rematch", _) => Intent::InRoom(RoomCommand::Offer(OfferKind::Rematch)),
        ("accept" | "decline", screen) => {
            Proposal::answer(screen.room(), cx, verb.eq_ignore_ascii_case("accept"))
        }
        ("abort", _) => Intent::InRoom(RoomCommand::Abort),
        ("claim", _) => Intent::InRoom(RoomCommand::Claim),
        ("pass", Screen::Room(room)) => room.act(Action::Pass),
        ("resign", Screen::Room(room)) => room.confirm_resignation(cx, true),
        ("leave" | "q", Screen::Room(room)) => room.leave(cx),
        ("quit" | "exit", Screen::Room(room)) if room.is_playing(cx) => room.leave(cx),
        ("quit" | "exit" | "q", _) => Intent::Quit,
        ("resign" | "leave" | "pass" | "hint", _) => refuse(Refusal::NotInRoom),
        _ => Intent::Error(t!(cx.locale, "prompt-unknown")),
    }
}
