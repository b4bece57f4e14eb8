use super::{accounts::Accounts, context::Context, presence::Presence};

/// An owner at work: its own state, the context, and the two owners that nearly all others read.
///
/// An owner's commands are methods of `Scoped<'_, ThatOwner>`. Any other owner that one needs is
/// passed to it by shared reference.
pub struct Scoped<'a, Owner> {
    pub state: &'a mut Owner,
    pub cx: &'a mut Context,
    pub accounts: &'a Accounts,
    pub presence: &'a Presence,
}
