//! What stays on the terminal afterwards.

use super::intent::Context;
use crate::i18n::t;

pub fn message(cx: Context<'_>, mid_game: bool, lobby_closed: bool) -> String {
    let (locale, code) = (cx.locale, cx.me.resume_code.filter(|_| mid_game));
    let resume = code.map(|code| {
        t!(locale, "goodbye-guest", destination = cx.destination, code = code.as_str())
    });
    match resume {
        _ if lobby_closed && !cx.local => [t!(locale, "goodbye-closing")]
            .into_iter()
            .chain(resume)
            .collect::<Vec<_>>()
            .join("\r\n"),
        Some(resume) => resume,
        None if mid_game => t!(locale, "goodbye-mid-game"),
        None => t!(locale, "goodbye", name = cx.me.name.as_str()),
    }
}
