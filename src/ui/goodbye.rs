//! What stays on the terminal afterwards.

use super::intent::Viewer;
use crate::words::t;

pub fn words(viewer: Viewer<'_>, mid_game: bool, lobby_closed: bool) -> String {
    let (words, code) = (viewer.words, viewer.me.resume_code.filter(|_| mid_game));
    let resume = code.map(|code| {
        t!(words, "goodbye-guest", destination = viewer.destination, code = code.as_str())
    });
    match resume {
        _ if lobby_closed && !viewer.local => [t!(words, "goodbye-closing")]
            .into_iter()
            .chain(resume)
            .collect::<Vec<_>>()
            .join("\r\n"),
        Some(resume) => resume,
        None if mid_game => t!(words, "goodbye-mid-game"),
        None => t!(words, "goodbye", name = viewer.me.name.as_str()),
    }
}
