//! The real server on a free port, driven over SSH into a terminal emulator.

mod api;
mod bots;
mod bridge;
mod commands;
mod computer;
mod crashes;
mod door;
mod finding;
mod fixtures;
mod game;
mod history;
mod identity;
mod learning;
mod links;
mod lobby;
mod manners;
mod openings;
mod plain;
mod programs;
mod reference;
mod rules;
mod screens;
mod storage;
mod support;
mod terminals;
mod typing;
