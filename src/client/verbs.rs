//! Every word that can be typed at the `:` prompt or in line mode. The help and completion come
//! from the same table.

use gomoku_rules::{Action, Position, Rule, Variant};
use strum::VariantArray;

use super::{
    call::{Call, first_word, parse_position},
    explorer,
    intent::{Intent, Page},
    learning_menus, menus,
    proposal::Proposal,
    room::Room,
    state::{Client, Mode, Purpose},
    training::Material,
    verb::{Topic, Verb, verb},
};
use crate::{
    i18n::{Locale, language_of_locale, t},
    protocol::{
        AdminCommand, Command, GameFilter, Language, Name, OfferKind, Opponent, Preferences, Query,
        RatingPool, Refusal, RoomCommand,
    },
    tactics::after_moves,
};

/// The first page under the rule of the first preset that can be rated.
pub const LEADERBOARD: Query = Query::Leaderboard {
    pool: RatingPool { rule: Rule::Standard, correspondence: false },
    bots: false,
    page: 0,
};

/// In the order of the help.
#[rustfmt::skip]
static VERBS: &[Verb] = &[
    verb("computer", |call| call.create(Opponent::Computer(call.client.me().learning.suggested_level()), Page::PlayComputer))
        .key('b').topic(Topic::Start),
    verb("new", |call| call.create(Opponent::Person, Page::NewRoom))
        .needs_server().key('n').topic(Topic::Start),
    verb("match", |call| call.quick_match())
        .needs_server().key('m').topic(Topic::Start),
    verb("rooms", |call| call.text(call.locale().rooms(call.client.lobby())))
        .lines_only().topic(Topic::People),
    verb("players", |call| call.players())
        .needs_server().key('p').topic(Topic::People),
    verb("join", |call| Ok(Command::Join(call.code(Refusal::NoSuchRoom)?).into()))
        .takes("argument-room").needs_server().topic(Topic::People),
    verb("watch", |call| Ok(Command::Watch(call.code(Refusal::NoSuchRoom)?).into()))
        .takes("argument-room").needs_server().topic(Topic::People),
    verb("challenge", |call| call.challenge())
        .takes("argument-name").needs_server().topic(Topic::Start),
    verb("ready", |_| Ok(Command::Ready(true).into()))
        .lines_only(),
    verb("say", |call| Ok(call.client.chat(call.argument)?.into()))
        .takes("argument-text").lines_only().topic(Topic::Chat),

    verb("board", |call| call.text(call.locale().board(call.game()?.position())))
        .lines_only().topic(Topic::Board),
    verb("stones", |call| call.text(call.locale().stones(call.game()?.position())))
        .lines_only().topic(Topic::Board),
    verb("moves", |call| call.text(call.locale().moves(call.game()?)))
        .lines_only().topic(Topic::Board),
    verb("status", |call| call.status())
        .aliases(&["time"]).lines_only().topic(Topic::Board),

    verb("draw", |call| call.in_room(RoomCommand::Offer(OfferKind::Draw)))
        .topic(Topic::Game),
    verb("takeback", |call| call.in_room(RoomCommand::Offer(OfferKind::Takeback)))
        .aliases(&["undo"]).topic(Topic::Game),
    verb("rematch", |call| call.in_room(RoomCommand::Offer(OfferKind::Rematch)))
        .topic(Topic::Game).key('r'),
    verb("accept", |_| Ok(Intent::Answer(true)))
        .needs_server().topic(Topic::Game),
    verb("decline", |_| Ok(Intent::Answer(false)))
        .needs_server().topic(Topic::Game),
    verb("pass", |call| Ok(call.room()?.act(Action::Pass)))
        .topic(Topic::Game),
    verb("abort", |call| call.in_room(RoomCommand::Abort))
        .topic(Topic::Game),
    verb("claim", |call| call.in_room(RoomCommand::Claim))
        .needs_server().topic(Topic::Game),
    verb("moretime", |call| call.in_room(RoomCommand::GiveTime))
        .needs_server().key('+').topic(Topic::Game),
    verb("resign", |call| Ok(menus::resign(call.room()?, true)))
        .topic(Topic::Game),

    verb("playing", |_| Ok(Command::Playing.into()))
        .needs_server().key('a').topic(Topic::Days),
    verb("next", |call| Ok(call.client.next_game()))
        .needs_server().key(']').topic(Topic::Days),
    verb("try", |call| Ok(call.room()?.try_moves()))
        .needs_server().topic(Topic::Days),
    verb("if", |call| call.conditional_moves())
        .may_take("argument-moves").needs_server().topic(Topic::Days),
    verb("note", |call| call.note())
        .may_take("argument-text").needs_server().topic(Topic::Days),
    verb("holiday", |call| call.holiday())
        .may_take("argument-days").needs_server().topic(Topic::Days),

    verb("friends", |_| Ok(Query::Friends.into()))
        .needs_server().key('o').topic(Topic::Friends),
    verb("follow", |call| Ok(Command::Follow(call.named_player()?, true).into()))
        .takes("argument-name").needs_server().topic(Topic::Friends),
    verb("unfollow", |call| Ok(Command::Follow(call.named_player()?, false).into()))
        .takes("argument-name").needs_server().topic(Topic::Friends),
    verb("message", |call| call.message())
        .aliases(&["msg"]).takes("argument-message").needs_server().topic(Topic::Friends),
    verb("inbox", |_| Ok(Query::Inbox.into()))
        .needs_server().key('e').topic(Topic::Friends),
    verb("friends-only", |call| Ok(call.client.toggle_friends_only()))
        .needs_server().topic(Topic::Friends),

    verb("tournaments", |_| Ok(Command::Tournaments.into()))
        .needs_server().key('c').topic(Topic::Tournaments),
    verb("tournament", |call| call.tournament())
        .may_take("argument-code").needs_server().topic(Topic::Tournaments),
    verb("organise", |call| call.organise())
        .aliases(&["organize"]).may_take("argument-terms").needs_server().topic(Topic::Tournaments),

    verb("name", |call| match call.argument {
        "" => Err(call.error("prompt-new-name")),
        name => Ok(Command::Rename(Name::new(name)?).into()),
    })
        .aliases(&["nick"]).takes("argument-name").topic(Topic::Account),
    verb("keys", |call| Ok(menus::keys(call.client)))
        .needs_server().topic(Topic::Account),
    verb("link", |call| match call.argument {
        "" => Ok(Command::CreateLinkCode.into()),
        _ => Ok(Command::Link(call.code(Refusal::BadCode)?).into()),
    })
        .may_take("argument-code").needs_server().topic(Topic::Account),
    verb("resume", |call| Ok(Command::Resume(call.code(Refusal::BadCode)?).into()))
        .takes("argument-code").needs_server().topic(Topic::Account),
    verb("language", |call| {
        let named = Language::named(&call.argument.to_lowercase());
        Ok(match named.or_else(|| language_of_locale(call.argument)) {
            Some(language) => menus::set_language(call.client, language),
            None => menus::languages(call.client),
        })
    })
        .may_take("argument-language").topic(Topic::Account).key('z'),
    verb("bell", |call| {
        let old = call.client.preferences();
        Ok(Command::SetPreferences(Preferences { bell: !old.bell, ..old }).into())
    })
        .lines_only().topic(Topic::Account),
    verb("ignore", |call| call.ignore(true))
        .takes("argument-name").needs_server().topic(Topic::Others),
    verb("unignore", |call| call.ignore(false))
        .takes("argument-name").needs_server().topic(Topic::Others),
    verb("report", |call| call.report())
        .takes("argument-report").needs_server().topic(Topic::Others),
    verb("delete-account", |call| match call.player()? {
        None => Ok(menus::delete_account(call.client)),
        Some(name) => Ok(Command::DeleteAccount(name).into()),
    })
        .needs_server().topic(Topic::Account),
    verb("admin", |call| match call.argument {
        "" => Ok(menus::admin(call.client)),
        "help" => Ok(Page::AdminHelp.into()),
        words => Ok(AdminCommand::parse(words)?.into()),
    })
        .may_take("argument-text").needs_server().unlisted(),

    verb("games", |call| {
        let of = call.player()?.map_or(GameFilter::Mine, GameFilter::Player);
        Ok(Query::Games { of, from: None }.into())
    })
        .aliases(&["history"]).may_take("argument-name").topic(Topic::History).key('g'),
    verb("replay", |call| Ok(Query::Game(call.code(Refusal::NoSuchGame)?).into()))
        .takes("argument-game").topic(Topic::History),
    verb("profile", |call| Ok(Query::Profile(call.player()?).into()))
        .may_take("argument-name").topic(Topic::History).key('i'),
    verb("leaderboard", |_| Ok(LEADERBOARD.into()))
        .needs_server().topic(Topic::History).key('l'),
    verb("stats", |_| Ok(Query::Stats.into()))
        .needs_server().topic(Topic::History),

    verb("hint", |call| Ok(call.room()?.hint()))
        .topic(Topic::Engine).key('!'),
    verb("review", |call| call.review())
        .may_take("argument-game").topic(Topic::Engine),
    verb("tv", |_| Ok(Intent::WatchBest))
        .topic(Topic::Engine).key('t'),
    verb("analyze", |call| {
        let (variant, moves) = parse_position(call.argument, Variant::default(), call.locale())?;
        Ok(Page::Analysis(variant, moves).into())
    })
        .aliases(&["analyse"]).may_take("argument-moves").topic(Topic::Learn),
    verb("explore", |call| {
        let (variant, moves) = parse_position(call.argument, Variant::default(), call.locale())?;
        Ok(explorer::open(call.client, after_moves(&Position::new(variant), &moves), Purpose::Show))
    })
        .may_take("argument-moves").topic(Topic::Learn),
    verb("studies", |_| Ok(Query::Studies.into()))
        .key('y').topic(Topic::Learn),
    verb("study", |call| call.study())
        .may_take("argument-code").topic(Topic::Learn),
    verb("puzzle", |call| call.puzzle())
        .aliases(&["puzzles"]).may_take("argument-puzzle").topic(Topic::Learn),
    verb("daily", |_| Ok(Material::Daily(None).into()))
        .topic(Topic::Learn),
    verb("rush", |_| Ok(Material::Rush.into()))
        .topic(Topic::Learn),
    verb("missed", |_| Ok(Query::MissedWins.into()))
        .topic(Topic::Learn),
    verb("lesson", |call| match call.argument {
        "" => Ok(Material::Lesson(None).into()),
        number => Ok(Material::Lesson(Some(number.parse().unwrap_or(0usize).wrapping_sub(1))).into()),
    })
        .may_take("argument-number").topic(Topic::Learn),
    verb("course", |call| Ok(learning_menus::course(call.client).into()))
        .topic(Topic::Learn),
    verb("learn", |call| Ok(learning_menus::puzzles(call.client).into()))
        .key('u').topic(Topic::Learn),

    verb("settings", |_| Ok(Page::Settings.into())).key('s'),
    verb("help", |_| Ok(Page::Help.into()))
        .aliases(&["?"]),
    verb("invite", |call| call.client.hall().map_or_else(|| Ok(call.room()?.invite()), |hall| Ok(Intent::Copy(hall.invitation()))))
        .needs_server().topic(Topic::Game),
    verb("leave", |call| Ok(call.leave().ok_or(Refusal::NotInRoom)?))
        .topic(Topic::Game).key('q'),
    verb("quit", |call| Ok(call.room.filter(|it| it.is_playing() && !it.is_playing_over_days()).map_or(Intent::Quit, menus::leave)))
        .aliases(&["exit"]).topic(Topic::Account).key('q'),
    verb("q", |call| Ok(call.leave().unwrap_or(Intent::Quit)))
        .unlisted(),
];

fn available(client: &Client) -> impl Iterator<Item = &'static Verb> {
    VERBS.iter().filter(|verb| !verb.lines_only || client.connection.mode == Mode::Lines)
}

fn listed(client: &Client) -> impl Iterator<Item = &'static Verb> {
    available(client).filter(|verb| verb.listed && !(verb.needs_server && client.connection.local))
}

/// What a typed line means: a point, or a verb and its argument. `room` is `None` while it is covered.
pub fn parse(line: &str, client: &Client, room: Option<Room<'_>>) -> Intent {
    let (name, argument) = first_word(line);
    let (name, call) = (name.to_lowercase(), Call { client, room, argument });
    let verb = available(client).find(|it| it.name == name || it.aliases.contains(&name.as_str()));
    match (line.parse(), verb) {
        (Err(_), _) if let Some(intent) = client.study().and_then(|it| it.parse(line)) => intent,
        (Ok(point), _) => Intent::Play(point),
        (_, Some(verb)) => (verb.parse)(&call).unwrap_or_else(|error| error),
        _ if name.is_empty() => Intent::Nothing,
        _ => call.error("prompt-unknown"),
    }
}

/// A verb, as the prompt and the help list it.
pub struct Suggestion {
    verb: &'static Verb,
    /// The key that does the same just now.
    pub key: Option<char>,
}

impl Suggestion {
    /// What to type, up to its argument.
    pub fn typed(&self) -> String {
        [self.verb.name, if self.verb.argument.is_some() { " " } else { "" }].concat()
    }

    pub fn needs_argument(&self) -> bool {
        self.verb.argument.is_some() && !self.verb.argument_is_optional
    }

    pub fn usage(&self, locale: Locale) -> String {
        format!(":{}{}", self.verb.name, argument_label(self.verb, locale))
    }

    pub fn meaning(&self, locale: Locale) -> String {
        t!(locale, &format!("verb-{}", self.verb.name))
    }
}

/// The verbs that a line may become, the likeliest first. `room` is `None` while it is covered.
pub fn suggest(line: &str, client: &Client, room: Option<Room<'_>>) -> Vec<Suggestion> {
    let line = line.trim_start().to_lowercase();
    let is_for_a_room = |verb: &Verb| verb.topic == Some(Topic::Game) || verb.name == "hint";
    let applies = |verb: &Verb| match verb.name {
        "accept" | "decline" => Proposal::current(client, room).is_some(),
        "try" | "if" | "note" => client.room().is_some_and(Room::is_playing_over_days),
        "rematch" => client.room().is_some_and(Room::may_rematch),
        _ => !is_for_a_room(verb) || client.room().is_some(),
    };
    let mut verbs: Vec<_> = listed(client)
        .filter(|verb| {
            [verb.name]
                .iter()
                .chain(verb.aliases)
                .any(|it| it.starts_with(&line) || first_word(&line).0 == *it)
        })
        .filter(|verb| applies(verb))
        .collect();
    verbs.sort_by_key(|verb| !is_for_a_room(verb));
    let key_works =
        |verb: &Verb| if is_for_a_room(verb) { room.is_some() } else { client.room().is_none() };
    verbs
        .into_iter()
        .map(|verb| Suggestion { verb, key: verb.key.filter(|_| key_works(verb)) })
        .collect()
}

fn argument_label(verb: &Verb, locale: Locale) -> String {
    verb.argument.map(|key| format!(" {}", t!(locale, key))).unwrap_or_default()
}

/// For the full screen: how each verb is typed, and what it does.
pub fn help_rows(client: &Client) -> impl Iterator<Item = (String, String)> {
    let (locale, all) =
        (client.locale(), listed(client).map(|verb| Suggestion { verb, key: None }));
    all.map(move |it| (it.usage(locale), it.meaning(locale)))
}

/// For line mode: the verbs of each topic.
pub fn help_paragraphs(locale: Locale) -> impl Iterator<Item = String> {
    let usage = move |verb: &Verb| {
        let label =
            if verb.argument_is_optional { String::new() } else { argument_label(verb, locale) };
        t!(locale, "verb-in-list", verb = verb.name, arguments = label)
    };
    Topic::VARIANTS.iter().map(move |&topic| {
        let verbs: Vec<_> = VERBS.iter().filter(|it| it.topic == Some(topic)).map(usage).collect();
        t!(locale, topic.into(), verbs = verbs.join(&t!(locale, "verb-separator")))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_name_has_one_meaning() {
        let mut seen = HashSet::new();
        for &name in VERBS.iter().flat_map(|verb| verb.aliases.iter().chain([&verb.name])) {
            assert!(seen.insert(name) && name.parse::<gomoku_rules::Point>().is_err(), "{name}");
        }
    }

    #[test]
    fn every_message_that_the_table_names_exists() {
        let listed = VERBS.iter().filter(|verb| verb.listed && !verb.lines_only);
        let arguments = VERBS.iter().filter_map(|verb| verb.argument.map(str::to_owned));
        for key in listed.map(|verb| format!("verb-{}", verb.name)).chain(arguments) {
            assert_ne!(t!(Locale::english(), &key), key);
        }
        let help = |code| help_paragraphs(Locale::for_code(code).for_typing()).collect::<String>();
        assert!(help("en").contains("To find people: rooms, players, join CODE, watch CODE."));
        assert!(help("zh").contains("引擎：hint（提示）、review（复盘）、tv（观战）。"));
    }
}
