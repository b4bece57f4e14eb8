//! Line mode's own state, and what it does with a typed line.

use gomoku_rules::{Move, Position, Variant};

use crate::{
    client::{Client, Intent, Menu, Page, Proposal, Purpose, Room, Training, verbs},
    i18n::t,
    protocol::{AnalysisRequest, Command, Moment, Refusal},
    ui::session::Start,
};

pub enum OpenPage {
    Training(Box<Training>),
    Analysis { variant: Variant, moves: Vec<Move>, engine: bool },
}

pub struct LineMode {
    pub client: Client,
    pub(super) start: Option<Start>,
    /// The question that the next line may answer.
    pub(super) menu: Option<Box<Menu>>,
    /// The first proposal since the last line. A terminal may send a line whole, however long it
    /// took to type.
    pub(super) answering: Option<Proposal>,
    /// The room's status as it was last printed.
    pub(super) status: Vec<String>,
    /// When to say that time is short.
    pub warning: Option<Moment>,
    pub(super) page: Option<OpenPage>,
    /// The problem whose stones were last listed.
    pub(super) introduced: Option<Position>,
    pub quit: bool,
    unprinted: Vec<String>,
}

/// The item with this number or letter.
fn chosen_item(menu: Menu, typed: &str) -> Option<Intent> {
    let letter =
        if matches!(typed, "yes" | "no") { typed.chars().next() } else { typed.parse().ok() };
    let chosen = menu.items.into_iter().zip(1..).find(|(item, number)| {
        typed.parse() == Ok(*number) || letter.is_some() && item.shortcut == letter
    });
    chosen.map(|(item, _)| item.intent)
}

impl LineMode {
    pub fn new(client: Client, start: Option<Start>) -> LineMode {
        let greeting = t!(client.locale(), "plain-welcome", name = client.me().name.as_str());
        let rules = client.is_newcomer().then(|| t!(client.locale(), "welcome"));
        let news = client.news(None);
        LineMode {
            client,
            start,
            menu: None,
            answering: None,
            status: Vec::new(),
            warning: None,
            page: None,
            introduced: None,
            quit: false,
            unprinted: [greeting].into_iter().chain(rules).chain(news).collect(),
        }
    }

    /// Without the symbols that a screen reader would spell out.
    pub fn say(&mut self, text: String) {
        if !text.trim().is_empty() {
            self.unprinted.push(text.replace(" · ", ", ").replace('…', "..."));
        }
    }

    pub(super) fn say_all(&mut self, lines: impl IntoIterator<Item = String>) {
        lines.into_iter().for_each(|line| self.say(line));
    }

    pub(super) fn ring(&mut self) {
        if let Some(last) = self.unprinted.last_mut().filter(|_| self.client.preferences().bell) {
            last.push('\x07');
        }
    }

    pub fn take_lines(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unprinted)
    }

    pub(super) fn proposal(&self) -> Option<Proposal> {
        Proposal::current(&self.client, self.client.room())
    }

    pub fn run_line(&mut self, line: &str) {
        if self.client.me().table.is_some() {
            self.run(Intent::Send(Command::Active, Purpose::Activity));
        }
        let line = line.trim().trim_start_matches([':', '/', '：']);
        if self.menu.is_none() && self.run_on_page(line) {
            return;
        }
        let (room, word) =
            (self.client.room(), line.split(' ').next().unwrap_or(line).to_lowercase());
        let answer = self.menu.take().and_then(|menu| chosen_item(*menu, &word));
        let choice =
            || room?.choices().into_iter().nth(word.parse::<usize>().ok()?.checked_sub(1)?);
        let line = if line.is_empty() && room.is_some() { "status" } else { line };
        let chosen = answer.or_else(|| Some(choice()?.1));
        let intent = chosen.unwrap_or_else(|| verbs::parse(line, &self.client, room));
        self.run(intent);
        self.answering = self.proposal();
    }

    pub(super) fn run(&mut self, intent: Intent) {
        let (locale, room) = (self.client.locale(), self.client.room());
        match intent {
            Intent::Nothing | Intent::Shortcut(_) => {}
            Intent::Send(command, purpose) => {
                let sets_preferences = matches!(command, Command::SetPreferences(_));
                match self.client.send(command, purpose) {
                    Ok(()) if sets_preferences => {
                        self.say(t!(self.client.locale(), "plain-preferred"))
                    }
                    Ok(()) => {}
                    Err(refusal) => self.run(refusal.into()),
                }
            }
            Intent::Play(point) if self.page.is_some() => _ = self.run_on_page(&point.to_string()),
            Intent::Play(point) if let Some(study) = self.client.study() => {
                self.run(study.play(point.into()))
            }
            Intent::Play(point) => {
                self.run(room.map_or(Refusal::NotInRoom.into(), |it| it.play(point)))
            }
            Intent::Mark(marks) => {
                self.say(match (room.filter(|room| room.marks().is_some()), &marks) {
                    (Some(room), Some(marks)) => room.marking(marks),
                    _ => t!(locale, "opening-offering-keys"),
                });
                self.client.set_marks(marks);
            }
            Intent::Hint => {
                if let Some(position) = room.and_then(Room::assisted_position) {
                    self.run(AnalysisRequest::Hint(position.clone()).into());
                }
            }
            Intent::Answer(accept) => {
                self.run(Proposal::answer_if_seen(self.proposal(), self.answering, accept, locale))
            }
            Intent::WatchBest => self.run(Command::WatchBest.into()),
            Intent::Open(Page::Help) if self.client.study().is_some() => self.say_all(
                ["study-words", "study-edit-words", "study-owner-words"].map(|key| t!(locale, key)),
            ),
            Intent::Open(Page::Replay(_, moves)) => self.say(locale.move_list(&moves)),
            Intent::Open(Page::Help | Page::Settings) => {
                self.say_all(verbs::help_paragraphs(locale))
            }
            Intent::Open(Page::AdminHelp) => self.say_all(locale.admin_usage(true)),
            Intent::Open(Page::Training(material)) => self.open_training(material),
            Intent::Open(Page::Analysis(variant, moves)) => self
                .open(OpenPage::Analysis { variant, moves, engine: true }, "plain-analysis-words"),
            Intent::Open(Page::TryMoves(_, variant, moves)) => {
                self.open(OpenPage::Analysis { variant, moves, engine: false }, "plain-try-words")
            }
            Intent::Open(Page::Challenge(name)) => {
                self.run(Intent::Prompt(format!("challenge {name}")))
            }
            Intent::Open(Page::NewTournament) => self.say(t!(locale, "organise-words")),
            Intent::Open(_) => self.say(t!(locale, "plain-needs-screen")),
            Intent::Menu(menu) => {
                self.say_all([menu.title.clone(), menu.body.clone(), menu.heading.clone()]);
                self.say_all(
                    menu.items.iter().zip(1..).map(|(it, n)| format!("{n}. {}", it.label)),
                );
                self.say(t!(locale, "plain-answer"));
                self.menu = Some(menu);
            }
            Intent::Prompt(start) => self.say(t!(locale, "plain-type", start)),
            Intent::Text { lines, .. } => self.say_all(lines),
            Intent::Copy(text) | Intent::Info(text) | Intent::Error(text) => self.say(text),
            Intent::Refuse(refusal) => self.say(locale.refusal(&refusal)),
            Intent::Quit => self.quit = true,
        }
    }
}
