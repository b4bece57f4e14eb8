//! The hall that a connection is in, as its player sees it.

use std::ops::Deref;

use super::{
    call::{Call, Parsed, first_word},
    intent::{Intent, Menu, Page},
    social::with_player_items,
    state::{Client, Mode, Purpose},
    tournament_terms::parse_tournament,
};
use crate::{
    i18n::t,
    protocol::{
        Code, Command, Entrant, EntrantState, HallView, Name, OrganiserCommand, Pairing,
        PairingResult, Query, Refusal, Timestamp, Tournament, TournamentCommand, TournamentId,
        TournamentStatus, TournamentSummary,
    },
};

const LIST_WIDTH: u16 = 66;
const MENU_WIDTH: u16 = 44;

#[derive(Clone, Copy)]
pub struct Hall<'a> {
    pub client: &'a Client,
    pub view: &'a HallView,
}

impl Client {
    pub fn hall(&self) -> Option<Hall<'_>> {
        Some(Hall { client: self, view: self.hall_view.as_ref()? })
    }
}

impl Deref for Hall<'_> {
    type Target = Tournament;

    fn deref(&self) -> &Tournament {
        &self.view.tournament
    }
}

impl Hall<'_> {
    pub fn my_entry(&self) -> Option<&Entrant> {
        self.entrant(self.client.me().id)
    }

    pub fn may_organise(self) -> bool {
        self.is_organised_by(self.client.me().id) || self.client.me().admin
    }

    pub fn may_join(self) -> bool {
        match self.my_entry().map(|it| it.state) {
            None => self.takes_entries() && self.admits(self.client.me().id, self.client.me().bot),
            Some(state) => {
                matches!(state, EntrantState::Left | EntrantState::Absent)
                    && self.status() != TournamentStatus::Over
            }
        }
    }

    pub fn may_start(self) -> bool {
        let has_a_round_left = if self.is_arena() {
            self.status() == TournamentStatus::Open
        } else {
            self.status() != TournamentStatus::Over
        };
        self.may_organise() && has_a_round_left && self.is_between_rounds()
    }

    pub fn send(self, command: TournamentCommand) -> Intent {
        Command::InTournament(self.id.0, command).into()
    }

    pub fn organise(self, command: OrganiserCommand) -> Intent {
        self.send(TournamentCommand::Organise(command))
    }

    /// The first round asks, since those who come after it lose points.
    pub fn start_round(self) -> Intent {
        let (locale, start) = (self.client.locale(), self.organise(OrganiserCommand::StartRound));
        if self.status() != TournamentStatus::Open {
            return start;
        }
        Menu::new(
            t!(locale, "hall-menu-start"),
            t!(locale, "hall-start-body", count = self.player_count()),
        )
        .shortcut('y', t!(locale, "hall-end-yes"), start)
        .shortcut('n', t!(locale, "hall-start-no"), Intent::Nothing)
        .into()
    }

    fn draft(self) -> Intent {
        let command =
            Command::InTournament(self.id.0, TournamentCommand::Organise(OrganiserCommand::Draft));
        Intent::Send(command, Purpose::Confirm("hall-drafted"))
    }

    fn ending_label(self) -> &'static str {
        if self.status() == TournamentStatus::Open { "hall-menu-cancel" } else { "hall-menu-end" }
    }

    fn confirm_end(self) -> Intent {
        let locale = self.client.locale();
        Menu::new(t!(locale, self.ending_label()), t!(locale, "hall-end-body"))
            .shortcut('n', t!(locale, "hall-end-no"), Intent::Nothing)
            .shortcut('y', t!(locale, "hall-end-yes"), self.organise(OrganiserCommand::End))
            .into()
    }

    /// The player's game that is going on.
    pub fn my_room(self) -> Option<Code> {
        let me = self.index_of(self.client.me().id)?;
        self.unfinished().find(|(_, it)| it.seat_of(me).is_some())?.1.room
    }

    /// Where the player stands, and what they can do about it.
    pub fn advice(self) -> Option<String> {
        let key = match self.my_entry().map(|it| it.state) {
            _ if self.status() == TournamentStatus::Over => return None,
            _ if self.my_room().is_some() => "hall-your-game",
            _ if self.client.me().is_guest() => "hall-needs-key",
            Some(EntrantState::Absent) => "hall-absent",
            _ if self.may_join()
                && self.is_organised_by(self.client.me().id)
                && self.may_start() =>
            {
                "hall-may-start-or-join"
            }
            _ if self.may_join() => "hall-may-join",
            _ if self.may_start() && self.is_organised_by(self.client.me().id) => "hall-may-start",
            Some(EntrantState::AsksForBye) => "hall-has-bye",
            Some(EntrantState::Active) if self.is_arena() => "hall-in-arena",
            Some(EntrantState::Active) => "hall-in",
            _ => return None,
        };
        Some(t!(self.client.locale(), key))
    }

    pub fn invitation(self) -> String {
        self.client.ssh_line("invitation", self.id.0)
    }

    pub fn menu(self) -> Menu {
        let (locale, me) = (self.client.locale(), self.index_of(self.client.me().id));
        let (state, goes_on) =
            (self.my_entry().map(|it| it.state), self.status() != TournamentStatus::Over);
        let (leads, paused) = (self.may_organise() && goes_on, self.progress.paused);
        let may_take_bye =
            state == Some(EntrantState::Active) && me.is_some_and(|me| self.may_take_half_bye(me));
        let export =
            format!("ssh {} export {} --to sgf", self.client.connection.destination, self.id);
        Menu::new(t!(locale, "tournament"), String::new()).wide(MENU_WIDTH).items_that_apply(
            locale,
            [
                (true, "close", Intent::Nothing),
                (self.may_join(), "hall-menu-join", self.send(TournamentCommand::Join)),
                (may_take_bye, "hall-menu-bye", self.send(TournamentCommand::Bye)),
                (
                    state == Some(EntrantState::AsksForBye),
                    "hall-menu-no-bye",
                    self.send(TournamentCommand::Join),
                ),
                (
                    goes_on && self.my_entry().is_some_and(Entrant::is_present),
                    "hall-menu-withdraw",
                    self.send(TournamentCommand::Leave),
                ),
                (self.may_start(), "hall-menu-start", self.start_round()),
                (self.may_start() && self.is_swiss(), "hall-menu-draft", self.draft()),
                (
                    leads && !self.progress.draft.is_empty(),
                    "hall-menu-swap",
                    Intent::Prompt("tournament swap ".into()),
                ),
                (
                    leads,
                    if paused { "hall-menu-resume" } else { "hall-menu-pause" },
                    self.organise(OrganiserCommand::Pause(!paused)),
                ),
                (
                    leads && !self.entry_list.is_empty(),
                    "hall-menu-admit",
                    Intent::Prompt("tournament admit ".into()),
                ),
                (leads, self.ending_label(), self.confirm_end()),
                (true, "hall-menu-invite", Intent::Copy(self.invitation())),
                (!self.rounds.is_empty(), "hall-menu-export", Intent::Copy(export)),
                (true, "hall-menu-leave", Command::StepOut.into()),
                (true, "menu-help", Page::Help.into()),
            ],
        )
    }

    pub fn entrant_menu(self, entrant: usize) -> Menu {
        let Entrant { name, state, .. } = &self.entrants[entrant];
        let may_remove = self.may_organise()
            && self.status() != TournamentStatus::Over
            && *state != EntrantState::Removed;
        with_player_items(Menu::new(name.to_string(), String::new()), name, self.client)
            .items_that_apply(
                self.client.locale(),
                [(
                    may_remove,
                    "hall-menu-remove",
                    self.organise(OrganiserCommand::Remove(name.clone())),
                )],
            )
    }

    /// Watches or replays its game. The organiser is asked, since they can also set its result.
    pub fn open_pairing(self, round: usize, board: usize) -> Intent {
        let Some(pairing @ &Pairing { first, second, room, game, result }) =
            self.round_or_draft(round).get(board)
        else {
            return Intent::Nothing;
        };
        let (locale, is_draft) = (self.client.locale(), round == self.rounds.len());
        let shown: Option<Intent> = game
            .map(|game| Query::Game(game).into())
            .or(room.filter(|_| result.is_none()).map(|room| Command::Watch(room).into()));
        let name = |entrant: usize| self.entrants[entrant].name.clone();
        let menu = Menu::new(locale.pairing(&self, pairing), String::new()).wide(MENU_WIDTH);
        match second {
            _ if !self.may_organise() => {
                shown.unwrap_or_else(|| Intent::Info(t!(locale, "hall-no-game")))
            }
            _ if is_draft => {
                let menu = second.into_iter().fold(menu, |menu, second| {
                    menu.item(
                        t!(locale, "hall-menu-turn"),
                        self.organise(OrganiserCommand::Swap(name(first), name(second))),
                    )
                });
                let swap = |menu: Menu, (_, entrant): (_, usize)| {
                    let name = self.entrants[entrant].name.as_str();
                    menu.item(
                        t!(locale, "hall-menu-swap-one", name),
                        Intent::Prompt(format!("tournament swap {name} ")),
                    )
                };
                pairing.seats().fold(menu, swap).into()
            }
            None => Intent::Info(t!(locale, "hall-no-game")),
            Some(_) => {
                let menu = menu.item(
                    t!(locale, if shown.is_some() { "hall-menu-show" } else { "close" }),
                    shown.unwrap_or(Intent::Nothing),
                );
                let results =
                    ["1-0", "0-1", "draw", "0-0"].into_iter().filter_map(PairingResult::parse);
                let set = |menu: Menu, result| {
                    menu.item(
                        t!(
                            locale,
                            "hall-menu-result",
                            result = locale.pairing_result(Some(result))
                        ),
                        self.organise(OrganiserCommand::SetResult { round, board, result }),
                    )
                };
                results.fold(menu, set).into()
            }
        }
    }

    /// What follows the verb `tournament`. `None` if it is not understood.
    fn parse(self, word: &str, rest: &str) -> Option<Intent> {
        let (locale, arguments) = (self.client.locale(), Vec::from_iter(rest.split_whitespace()));
        let (name, index) =
            (|text| Name::new(text).ok(), |text: &str| text.parse::<usize>().ok()?.checked_sub(1));
        let text = |text: String| Intent::Text {
            title: locale.tournament_name(&self.terms),
            lines: text.lines().map(Into::into).collect(),
        };
        Some(match (word, &arguments[..]) {
            ("", _) if self.client.connection.mode == Mode::FullScreen => self.menu().into(),
            ("", _) => text(
                locale.tournament_text(self.view, Timestamp::now()) + &t!(locale, "hall-words"),
            ),
            ("standings", []) => text(locale.standings_table(self.view)),
            ("crosstable", []) => text(locale.crosstable(self.view)),
            ("pairings", []) => text(locale.pairings_table(&self, self.latest_round())),
            ("pairings", [round]) => text(locale.pairings_table(&self, index(round)?)),
            ("join", []) => self.send(TournamentCommand::Join),
            ("leave" | "withdraw", []) => self.send(TournamentCommand::Leave),
            ("bye", []) => self.send(TournamentCommand::Bye),
            ("start", []) => self.organise(OrganiserCommand::StartRound),
            ("draft", []) => self.draft(),
            ("pause" | "resume", []) => self.organise(OrganiserCommand::Pause(word == "pause")),
            ("end", [])
                if self.client.connection.mode == Mode::FullScreen && self.may_organise() =>
            {
                self.confirm_end()
            }
            ("end", []) => self.organise(OrganiserCommand::End),
            ("swap", [one, other]) => {
                self.organise(OrganiserCommand::Swap(name(one)?, name(other)?))
            }
            ("remove", [player]) => self.organise(OrganiserCommand::Remove(name(player)?)),
            ("admit", [player]) => Intent::Send(
                Command::InTournament(
                    self.id.0,
                    TournamentCommand::Organise(OrganiserCommand::Admit(name(player)?)),
                ),
                Purpose::Confirm("hall-admitted"),
            ),
            ("result", [_, _, result]) if PairingResult::parse(result).is_none() => {
                Refusal::BadResult.into()
            }
            ("result", [round, board, result]) => self.organise(OrganiserCommand::SetResult {
                round: index(round)?,
                board: index(board)?,
                result: PairingResult::parse(result)?,
            }),
            _ => return None,
        })
    }
}

pub fn list(client: &Client, all: &[TournamentSummary]) -> Menu {
    let (locale, now) = (client.locale(), Timestamp::now());
    let body = if all.is_empty() { t!(locale, "tournaments-none") } else { String::new() };
    let item = |menu: Menu, it: &TournamentSummary| {
        menu.item(
            format!(
                "{}{}: {}",
                if it.mine { "* " } else { "" },
                locale.tournament_name(&it.terms),
                locale.tournament_state(it, now)
            ),
            Command::visit_hall(it.id.0),
        )
    };
    all.iter()
        .fold(Menu::new(t!(locale, "home-tournaments"), body).wide(LIST_WIDTH), item)
        .shortcut('n', t!(locale, "form-tournament"), Page::NewTournament)
}

impl Call<'_> {
    pub fn tournament(&self) -> Parsed {
        let (word, rest) = first_word(self.argument);
        let code = Code::parse(word).and_then(TournamentId::of).filter(|_| rest.is_empty());
        match (self.client.hall(), code) {
            (Some(hall), _) if let Some(intent) = hall.parse(&word.to_lowercase(), rest) => {
                Ok(intent)
            }
            (_, Some(id)) => Ok(Command::visit_hall(id.0).into()),
            (Some(_), None) => Ok(Intent::Text {
                title: t!(self.locale(), "tournament"),
                lines: vec![t!(self.locale(), "hall-words")],
            }),
            (None, None) if word.is_empty() => Ok(self
                .client
                .room()
                .and_then(|room| room.hall())
                .map_or(Command::Tournaments, |hall| Command::visit_hall(hall.0))
                .into()),
            (None, None) if rest.is_empty() && word.contains(|it: char| it.is_ascii_digit()) => {
                Err(Refusal::NoSuchTournament.into())
            }
            (None, None) => Err(self.error("hall-not-in")),
        }
    }

    pub fn organise(&self) -> Parsed {
        if self.argument.is_empty() {
            return Ok(Page::NewTournament.into());
        }
        let parsed = parse_tournament(
            self.argument,
            Timestamp::now(),
            self.client.preferences().minutes_east,
        );
        let (terms, listed) =
            parsed.map_err(|word| Intent::Error(t!(self.locale(), "organise-bad-word", word)))?;
        Ok(Command::CreateTournament(Box::new(terms), listed).into())
    }
}
