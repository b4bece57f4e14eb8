//! What stays on the terminal afterwards.

use super::intent::Viewer;
use crate::i18n::t;

pub fn message(viewer: Viewer<'_>, mid_game: bool, lobby_closed: bool) -> String {
    let (locale, code) = (viewer.locale, viewer.me.resume_code.filter(|_| mid_game));
    let resume = code.map(|code| {
        t!(locale, "goodbye-guest", destination = viewer.destination, code = code.as_str())
    });
    match resume {
        _ if lobby_closed && !viewer.local => [t!(locale, "goodbye-closing")]
            .into_iter()
            .chain(resume)
            .collect::<Vec<_>>()
            .join("\r\n"),
        Some(resume) => resume,
        None if mid_game => t!(locale, "goodbye-mid-game"),
        None => t!(locale, "goodbye", name = viewer.me.name.as_str()),
    }
}
