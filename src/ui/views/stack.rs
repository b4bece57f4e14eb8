//! The open views, from back to front.

use super::view::{Layer, View};

/// A screen, up to two pages, and at most one dialog and its help in front of each of those.
pub struct Stack {
    pub screen: Box<dyn View>,
    above: Vec<Box<dyn View>>,
}

impl Stack {
    pub fn new(screen: Box<dyn View>) -> Stack {
        Stack { screen, above: Vec::new() }
    }

    pub fn push(&mut self, view: Box<dyn View>) {
        let first_to_close = match view.layer() {
            Layer::Screen => return self.screen = view,
            Layer::Page => self.pages().next(),
            Layer::Subpage => self.pages().nth(1),
            Layer::Dialog => self.dialog().map(|_| self.above.len() - 1),
        };
        self.above.truncate(first_to_close.unwrap_or(usize::MAX));
        self.above.push(view);
    }

    /// Unlike [`Stack::push`], keeps the dialog that it covers.
    pub fn cover_dialog(&mut self, view: Box<dyn View>) {
        self.above.push(view);
    }

    pub fn pop(&mut self) {
        self.above.pop();
    }

    /// Closes any page or dialog for which this holds.
    pub fn close_if(&mut self, unwanted: impl Fn(&dyn View) -> bool) {
        self.above.retain(|view| !unwanted(&**view));
    }

    /// The indices of the pages.
    fn pages(&self) -> impl Iterator<Item = usize> {
        (0..self.above.len()).filter(|&index| self.above[index].layer() != Layer::Dialog)
    }

    pub fn has_page(&self) -> bool {
        self.pages().next().is_some()
    }

    /// The dialog in front, if there is one.
    pub fn dialog(&self) -> Option<&dyn View> {
        self.above.last().map(|view| &**view).filter(|view| view.layer() == Layer::Dialog)
    }

    /// The page or screen that fills the window.
    pub fn main(&self) -> &dyn View {
        &**self.pages().last().map_or(&self.screen, |index| &self.above[index])
    }

    pub fn main_mut(&mut self) -> &mut dyn View {
        &mut **self.pages().last().map_or(&mut self.screen, |index| &mut self.above[index])
    }

    pub fn front_mut(&mut self) -> &mut dyn View {
        &mut **self.above.last_mut().unwrap_or(&mut self.screen)
    }
}
