//! The shortest escape sequences that move the cursor and change the colours.

use ratatui::{
    layout::Position,
    style::{Color, Modifier},
};

const ATTRIBUTES: [(Modifier, u8); 4] =
    [(Modifier::BOLD, 1), (Modifier::DIM, 2), (Modifier::UNDERLINED, 4), (Modifier::REVERSED, 7)];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Pen {
    pub fg: Color,
    pub bg: Color,
    pub modifier: Modifier,
}

/// `from` is `None` if the cursor's place is not known.
pub fn move_cursor(from: Option<Position>, to: Position, out: &mut Vec<u8>) {
    if from == Some(to) {
        return;
    }
    out.extend_from_slice(b"\x1b[");
    if let Some(from) = from.filter(|from| from.y == to.y && from.x < to.x) {
        push_number(out, to.x - from.x);
        out.push(b'C');
    } else {
        push_parameters(out, [to.y + 1, to.x + 1]);
        end_sequence(out, b'H');
    }
}

pub fn change_pen(mut old: Pen, pen: Pen, out: &mut Vec<u8>) {
    if old == pen {
        return;
    }
    out.extend_from_slice(b"\x1b[");
    if !pen.modifier.contains(old.modifier) {
        out.extend_from_slice(b"0;");
        old = Pen::default();
    }
    for (_, code) in
        ATTRIBUTES.iter().filter(|(flag, _)| (pen.modifier - old.modifier).contains(*flag))
    {
        push_parameters(out, [*code]);
    }
    for (base, color, _) in
        [(30, pen.fg, old.fg), (40, pen.bg, old.bg)].into_iter().filter(|(_, new, old)| new != old)
    {
        match color {
            Color::Indexed(index @ 0..8) => push_parameters(out, [base + index]),
            Color::Indexed(index @ 8..16) => push_parameters(out, [base + 52 + index]),
            Color::Indexed(index) => push_parameters(out, [base + 8, 5, index]),
            Color::Rgb(red, green, blue) => push_parameters(out, [base + 8, 2, red, green, blue]),
            _ => push_parameters(out, [base + 9]),
        }
    }
    end_sequence(out, b'm');
}

fn push_number(out: &mut Vec<u8>, number: u16) {
    if number >= 10 {
        push_number(out, number / 10);
    }
    out.push(b'0' + (number % 10) as u8);
}

/// Each with a semicolon after it. [`end_sequence`] replaces the last.
fn push_parameters<const N: usize>(out: &mut Vec<u8>, parameters: [impl Into<u16>; N]) {
    for parameter in parameters {
        push_number(out, parameter.into());
        out.push(b';');
    }
}

fn end_sequence(out: &mut Vec<u8>, command: u8) {
    out.pop_if(|last| *last == b';');
    out.push(command);
}
