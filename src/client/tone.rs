/// How a sentence stands out, where it can.
#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    Accent,
    Good,
    Bad,
}
