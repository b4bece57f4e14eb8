//! What the front ends share.

mod admin_command;
