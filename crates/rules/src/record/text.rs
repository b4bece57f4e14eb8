//! Text from a file, made safe to print.

const QUOTED_CHARS: usize = 30;

/// One line with no control or direction characters; `None` if nothing is left.
pub fn sanitize(raw: &str) -> Option<String> {
    if raw.bytes().all(|byte| byte.is_ascii_graphic()) {
        return (!raw.is_empty()).then(|| raw.into());
    }
    let is_direction_mark = |c: &char| {
        matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let plain: String = raw.chars().filter(|c| !is_direction_mark(c)).collect();
    let words = plain.split(|c: char| c.is_whitespace() || c.is_control());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join(" "))
}

/// Likewise for each line, with no blank ones at the ends.
pub fn sanitize_lines(raw: &str) -> Option<String> {
    let lines: Vec<_> = raw.lines().map(|line| sanitize(line).unwrap_or_default()).collect();
    Some(lines.join("\n").trim().to_owned()).filter(|text| !text.is_empty())
}

/// The start of the text, escaped and in quotes, for a message.
pub fn quote(raw: &str) -> String {
    format!("{:?}", raw.chars().take(QUOTED_CHARS).collect::<String>())
}

/// The lines that are not blank, trimmed, each after its number.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}
