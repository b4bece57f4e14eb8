//! The real server on a free port, driven over SSH into a terminal emulator.

mod computer;
mod door;
mod game;
mod links;
mod lobby;
mod programs;
mod screens;
mod support;
mod typing;
