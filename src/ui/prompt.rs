//! The `:` prompt.

use super::{
    dialogs::Help,
    intent::{Intent, Viewer},
    screens::Screen,
};
use crate::{
    protocol::{Code, Command, Refusal},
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
        ("rematch", _) => Intent::Send(Command::Rematch),
        ("resign", Screen::Room(room)) => room.confirm_resignation(viewer, true),
        ("leave" | "q", Screen::Room(room)) => room.leave(viewer),
        ("quit" | "exit", Screen::Room(room)) if room.is_playing(viewer) => room.leave(viewer),
        ("quit" | "exit" | "q", _) => Intent::Quit,
        ("resign" | "leave", _) => refuse(Refusal::NotInRoom),
        _ => Intent::Complain(t!(viewer.words, "prompt-unknown")),
    }
}
