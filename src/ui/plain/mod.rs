//! The game in lines of text, for screen readers and terminals that cannot move their cursor.
//! Nothing is redrawn.

mod driver;
mod echo;
mod events;
mod line_mode;
mod pages;

pub use driver::run;
pub use echo::Echo;
