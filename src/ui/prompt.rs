//! The `:` prompt.

use gomoku_rules::Action;

use super::{
    dialogs::{Help, Purpose, SetupForm},
    intent::{Intent, Viewer},
    screens::Screen,
};
use crate::{
    protocol::{Code, Command, Name, OfferKind, Refusal},
    words::t,
};

pub fn run(line: &str, screen: &mut Screen, viewer: Viewer<'_>) -> Intent {
    if let Ok(point) = line.parse() {
        return screen.play(point, viewer);
    }
    let refuse = |refusal| Intent::Complain(viewer.words.refusal(&refusal));
    let (verb, argument) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    let to_room = |command: fn(Code) -> Command| match Code::parse(argument) {
        Some(code) => Intent::Send(command(code)),
        None if argument.is_empty() => Intent::Complain(t!(viewer.words, "prompt-needs-room")),
        None => refuse(Refusal::NoSuchRoom),
    };
    match (verb.to_lowercase().as_str(), &*screen) {
        ("", _) => Intent::Redraw,
        ("help" | "?", _) => Intent::show(Help::default()),
        ("join", _) => to_room(Command::Join),
        ("watch", _) => to_room(Command::Watch),
        ("challenge", _) => match Name::new(argument) {
            Ok(name) => Intent::show(SetupForm::new(Purpose::Challenge(name))),
            Err(_) => Intent::Complain(t!(viewer.words, "prompt-needs-name")),
        },
        ("draw", _) => Intent::Send(Command::Offer(OfferKind::Draw)),
        ("takeback" | "undo", _) => Intent::Send(Command::Offer(OfferKind::Takeback)),
        ("rematch", _) => Intent::Send(Command::Offer(OfferKind::Rematch)),
        ("accept" | "decline", _) => {
            let accept = verb.eq_ignore_ascii_case("accept");
            match (
                screen.room().and_then(|room| room.offer_to(viewer)),
                viewer.me.challenges.first(),
            ) {
                (Some(kind), _) => Intent::Send(Command::Answer { kind, accept }),
                (None, Some(challenge)) if accept => Intent::Send(Command::Join(challenge.room.0)),
                (None, Some(challenge)) => Intent::Send(Command::DeclineChallenge(challenge.room)),
                (None, None) => refuse(Refusal::NothingToAnswer),
            }
        }
        ("abort", _) => Intent::Send(Command::Abort),
        ("claim", _) => Intent::Send(Command::Claim),
        ("pass", Screen::Room(room)) => room.act(Action::Pass),
        ("resign", Screen::Room(room)) => room.confirm_resignation(viewer, true),
        ("leave" | "q", Screen::Room(room)) => room.leave(viewer),
        ("quit" | "exit", Screen::Room(room)) if room.is_playing(viewer) => room.leave(viewer),
        ("quit" | "exit" | "q", _) => Intent::Quit,
        ("resign" | "leave" | "pass", _) => refuse(Refusal::NotInRoom),
        _ => Intent::Complain(t!(viewer.words, "prompt-unknown")),
    }
}
