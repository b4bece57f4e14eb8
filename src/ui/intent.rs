use ratatui::layout::Rect;

use super::{dialogs::Dialog, input::Key};
use crate::{
    protocol::{Code, Command, KeyId, PlayerView, Query},
    words::Words,
};

/// What a screen or dialog wants done after a key.
#[derive(Clone)]
pub enum Intent {
    /// The key meant nothing here.
    Nothing,
    Redraw,
    /// Only these parts look different.
    RedrawParts(Vec<Rect>),
    Send(Command),
    LookUp(Query),
    /// Opens the prompt with this already typed.
    Prompt(&'static str),
    CloseReplay,
    /// Does what this key does on the screen.
    Press(Key),
    Show(Box<Dialog>),
    /// Shows a one-line reason.
    Complain(String),
    Quit,
}

impl Intent {
    pub fn show(dialog: impl Into<Dialog>) -> Intent {
        Intent::Show(Box::new(dialog.into()))
    }
}

/// What every screen knows about its viewer.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub me: &'a PlayerView,
    /// The key that this connection logged in with.
    pub key: Option<KeyId>,
    pub words: Words,
    /// At the terminal that runs the program, with nobody else to meet.
    pub local: bool,
    /// The code by which the viewer knows the room that they are in.
    pub room_code: Option<Code>,
    /// What follows `ssh` to reach this server.
    pub destination: &'a str,
    /// The part of the window between the title bar and the bottom lines.
    pub body: Rect,
}
