//! Typed lines. What is not here goes to the screens' prompt.

use gomoku_engine::Level;
use gomoku_rules::{Game, Point};

use super::{
    line_mode::{LineMode, viewer},
    reports, terms,
};
use crate::{
    i18n::t,
    protocol::{
        AnalysisRequest, ChatText, Code, Command, GameId, Moment, Name, Opponent, Preferences,
        Refusal, Settings,
    },
    terminal::Key,
    ui::{intent::Intent, prompt, views::Screen},
};

impl LineMode {
    pub fn run_line(&mut self, line: &str, now: Moment) {
        let line = line.trim().trim_start_matches([':', '/', '：']);
        let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
        let verb = verb.to_lowercase();
        if self.me.table.is_some() {
            self.apply(Intent::Send(Command::Active));
        }
        let answer = self.menu.take().and_then(|menu| menu.answer(&verb));
        let intent = answer
            .or_else(|| self.choose(&verb))
            .unwrap_or_else(|| self.command(&verb, rest, line, now));
        self.apply(intent);
        self.answering = self.proposal();
    }

    /// One of an opening's choices, by its number.
    fn choose(&mut self, typed: &str) -> Option<Intent> {
        let (cx, index) = (viewer!(self), typed.parse::<usize>().ok()?.checked_sub(1)?);
        let Screen::Room(room) = &mut self.screen else { return None };
        let (_, action) = room.choices(cx).into_iter().nth(index)?;
        room.select(index);
        let intent = room.choice_key(Key::Enter, cx)?;
        Some(if action.is_some() {
            intent
        } else {
            Intent::Error(t!(cx.locale, "opening-offering-keys"))
        })
    }

    fn command(&mut self, verb: &str, rest: &str, line: &str, now: Moment) -> Intent {
        let locale = self.locale();
        let refuse = |refusal| Intent::Error(locale.refusal(&refusal));
        let with_terms =
            |terms: &str, opponent, command: &dyn Fn(Settings) -> Command| match terms::parse(
                terms.split_whitespace(),
                opponent,
            ) {
                Ok(settings) => Intent::Send(command(settings)),
                Err(word) => Intent::Error(t!(locale, "plain-bad-term", word = word)),
            };
        let create = |settings| Command::Create { name: None, settings };
        let room = self.screen.room().map(|room| room.view());
        let of_game =
            |report: &dyn Fn(&Game) -> Vec<String>| match room.map(|room| room.game.as_ref()) {
                Some(Some(view)) => report(&view.game),
                Some(None) => vec![locale.refusal(&Refusal::NoGame)],
                None => vec![locale.refusal(&Refusal::NotInRoom)],
            };
        let lines = match verb {
            "say" => {
                return ChatText::new(rest)
                    .map_or_else(refuse, |text| Intent::Send(Command::Chat(self.room_code, text)));
            }
            "computer" => return with_terms(rest, Opponent::Computer(Level::MIN), &create),
            "new" => return with_terms(rest, Opponent::Person, &create),
            "match" => return with_terms(rest, Opponent::Person, &Command::QuickMatch),
            "challenge" => {
                let (name, terms) = rest.trim().split_once(' ').unwrap_or((rest, ""));
                let Ok(name) = Name::new(name) else {
                    return Intent::Error(t!(locale, "prompt-needs-name"));
                };
                return with_terms(terms, Opponent::Person, &|settings| Command::Challenge {
                    opponent: name.clone(),
                    settings,
                });
            }
            "review" => {
                let unstored = room.filter(|room| {
                    rest.is_empty() && (room.is_exhibition() || self.terminal.local)
                });
                if let Some(view) = unstored
                    .and_then(|room| room.game.as_ref())
                    .filter(|view| view.turn().is_none())
                {
                    let request = AnalysisRequest::Review(view.game.clone());
                    return Intent::Send(Command::Analyze(Some(Box::new(request))));
                }
                let ended = room.and_then(|room| room.game.as_ref()).map(|game| game.id.0);
                let Some(game) = Code::parse(rest).or(ended) else {
                    return refuse(Refusal::NoSuchGame);
                };
                let request = AnalysisRequest::StoredReview(GameId(game));
                return Intent::Send(Command::Analyze(Some(Box::new(request))));
            }
            "ready" => return Intent::Send(Command::Ready(true)),
            "bell" => {
                let preferences = self.look.preferences;
                return Intent::Prefer(Preferences { bell: !preferences.bell, ..preferences });
            }
            "rooms" => reports::rooms(&self.lobby, locale),
            "players" => reports::players(&self.lobby, locale),
            "board" => of_game(&reports::board),
            "stones" => of_game(&|game| reports::stones(game, locale)),
            "moves" => of_game(&|game| reports::record(game, locale)),
            "status" | "time" | "" if room.is_some() => [
                self.status(now),
                room.and_then(|room| reports::clocks(room, now, locale)).into_iter().collect(),
            ]
            .concat(),
            _ => return self.prompt(line, now),
        };
        self.say_all(lines);
        Intent::Nothing
    }

    fn prompt(&mut self, line: &str, now: Moment) -> Intent {
        let intent = prompt::run(line, &mut self.screen, viewer!(self));
        if let Some(request) = self
            .screen
            .analysis_request(viewer!(self))
            .filter(|_| line.eq_ignore_ascii_case("hint"))
        {
            return Intent::Send(Command::Analyze(Some(Box::new(request))));
        }
        // Marking one of ten fifth moves changes nothing on the server.
        if matches!(intent, Intent::Redraw) && line.parse::<Point>().is_ok() {
            self.say_all(self.status(now).into_iter().take(1));
        }
        intent
    }
}
