//! What the lobby's events print.

use std::{sync::Arc, time::Duration};

use super::line_mode::LineMode;
use crate::{
    client::{Hall, Material, Purpose, Study, Update, explorer, hall, menus, social, study},
    i18n::t,
    protocol::{
        AnalysisResult, Challenge, ChatContent, ChatLine, Event, GameView, HallView, Moment, Notes,
        PlayerView, QueryResult, Refusal, Response, RoomView, StudyView, SystemMessage, Timestamp,
        TournamentStatus,
    },
    puzzles::Problem,
    ui::session::Start,
};

const CHAT_LINES_ON_ENTERING: usize = 5;
const TIME_WARNING: Duration = Duration::from_secs(15);

impl LineMode {
    pub fn on_event(&mut self, event: Event, now: Moment) {
        let Some(update) = self.client.on_event(event) else { return };
        self.on_update(update, now);
        self.answering = self.answering.or(self.proposal());
        match self.start.take_if(|_| !self.client.is_entering()) {
            Some(Start::Command(command)) => self.run(command.into()),
            Some(Start::Query(query)) => self.run(query.into()),
            Some(Start::Replay(record)) => {
                self.say_all(self.client.locale().moves(&record.to_game()))
            }
            None => {}
        }
    }

    fn on_update(&mut self, update: Update, now: Moment) {
        let locale = self.client.locale();
        match update {
            Update::Player { before } => self.on_player(&before),
            Update::Entered(mut chat) => {
                (self.menu, self.warning) = (None, None);
                self.drop_page();
                chat.retain(|line| matches!(line.content, ChatContent::Player { .. }));
                let older = chat.len().saturating_sub(CHAT_LINES_ON_ENTERING);
                chat.iter().skip(older).for_each(|line| self.on_chat(line));
            }
            Update::Lobby { entered: true } => {
                let (rooms, players) =
                    (self.client.lobby().rooms.len(), self.client.lobby().online);
                self.say(t!(locale, "plain-lobby", rooms, players));
            }
            Update::Lobby { entered: false } | Update::AccountDeleted(..) => {}
            Update::Room { before } => self.on_room(before.as_deref(), now),
            Update::Hall { before } => self.on_hall(before.as_deref()),
            Update::Study { before } => self.on_study(before.as_ref()),
            Update::Missed(view) => self.run(menus::missed_ending(&view, locale)),
            Update::Notes => self.say_all(
                self.client.room().map(|room| locale.notes(room.notes())).unwrap_or_default(),
            ),
            Update::Chat(line) => self.on_chat(&line),
            Update::Notice(notice) => self.say(locale.notice(&notice)),
            Update::Paused => {
                // The verdict that is awaited may never come.
                if self.awaits_verdict() {
                    self.on_page_analysis(AnalysisResult::Refused(Refusal::Paused));
                }
                self.say(locale.pause(self.client.paused()))
            }
            Update::Analysis(result) => {
                if let Some(result) = self.on_page_analysis(result) {
                    match result {
                        AnalysisResult::Position { analysis, .. } => {
                            self.say_all(
                                analysis.best.map(|it| t!(locale, "hint", best = it.to_string())),
                            );
                        }
                        AnalysisResult::Proofs(proofs) => self.say(locale.proofs(&proofs)),
                        AnalysisResult::Review(review) => self.say_all(locale.review(&review)),
                        AnalysisResult::Refused(refusal) => self.run(refusal.into()),
                        AnalysisResult::Progress { verdicts, total } if verdicts.is_empty() => {
                            self.say(t!(locale, "review-progress", done = 0, count = total))
                        }
                        AnalysisResult::Progress { .. } | AnalysisResult::Move(_) => {}
                    }
                }
            }
            Update::Reply(purpose, reply) => {
                // The last line has had its effect, which may have been to end that proposal.
                self.answering.take_if(|_| purpose == Purpose::Show);
                match reply {
                    _ if purpose == Purpose::Achievement => self.show_page(),
                    Ok(Response::Found(result)) => match *result {
                        QueryResult::MissedWins(missed) => self.open_training(Material::Problems(
                            missed.iter().map(Problem::from).collect(),
                        )),
                        QueryResult::Game(game) if purpose == Purpose::Study => {
                            self.run(study::create(&[game.to_record()]))
                        }
                        QueryResult::Studies(all) => {
                            self.run(study::list(&self.client, &all).into())
                        }
                        QueryResult::Explored(found) => {
                            self.run(explorer::menu(&self.client, &found, purpose).into())
                        }
                        QueryResult::Inbox(items) => {
                            self.run(social::inbox(&self.client, &items).into())
                        }
                        other => self.say_all(locale.query_result(&other)),
                    },
                    Ok(Response::LinkCode(code)) => self.run(menus::link_code(code, locale)),
                    Ok(Response::Admin(reply)) => self.say_all(locale.admin_reply(&reply)),
                    Ok(Response::Games(games)) => {
                        self.run(social::games(&self.client, &games).into())
                    }
                    Ok(Response::Tournaments(all)) => {
                        self.run(hall::list(&self.client, &all).into())
                    }
                    Ok(Response::Study(id)) => self.run(study::visit_new(id)),
                    Ok(Response::Chapters(titles)) => {
                        self.run(study::chapters(&self.client, &titles))
                    }
                    Ok(Response::Sgf(sgf)) if let Purpose::Save(path) = &purpose => {
                        self.run(study::save(path, &sgf, locale))
                    }
                    Ok(Response::Holiday(holiday)) => self.say(locale.holiday(holiday)),
                    Ok(Response::Notes(notes)) if *notes == Notes::default() => {
                        self.say(t!(locale, "notes-none"))
                    }
                    Ok(_) if let Purpose::Confirm(message) = purpose => {
                        self.say(t!(locale, message))
                    }
                    Ok(_) => {}
                    Err(refusal) => self.run(refusal.into()),
                }
            }
        }
    }

    fn on_chat(&mut self, line: &ChatLine) {
        let locale = self.client.locale();
        match &line.content {
            ChatContent::Player { from, text, .. } => {
                self.say(t!(locale, "plain-said", name = from.as_str(), text = text.as_str()))
            }
            // A room's own result has been printed, and other people's would never stop.
            ChatContent::System(SystemMessage::Result { .. }) => {}
            ChatContent::System(message) => self.say(locale.system_message(message)),
        }
    }

    fn on_player(&mut self, before: &PlayerView) {
        let (locale, me) = (self.client.locale(), self.client.me());
        let is_pressing = |it: &&Challenge| {
            !it.settings.is_correspondence() || self.client.pressing_challenge() == Some(it)
        };
        let challenges =
            me.challenges.iter().filter(|it| !before.challenges.contains(it)).filter(is_pressing);
        let challenges = challenges.map(|it| locale.challenge("challenge-banner", it));
        let ready_check = me.ready_check.as_ref().filter(|_| before.ready_check.is_none());
        let ready_check =
            ready_check.map(|it| t!(locale, "plain-ready-check", name = it.opponent.as_str()));
        let news = self
            .client
            .news(Some(before))
            .into_iter()
            .filter(|_| !self.client.is_playing_a_person());
        for line in challenges.chain(ready_check).chain(news).collect::<Vec<_>>() {
            self.say(line);
            self.ring();
        }
    }

    fn on_room(&mut self, before: Option<&RoomView>, now: Moment) {
        if self.client.is_playing_a_person() {
            self.drop_page();
        }
        let (client, locale) = (&self.client, self.client.locale());
        let Some(room) = client.room() else { return };
        let summary = |it: &RoomView| {
            let claimant = it.game.as_ref().map(|game| game.claimant);
            (it.rev, it.status(), it.offer, it.ready_by, it.seats.clone(), claimant)
        };
        if before.map(summary) == Some(summary(&room)) {
            return;
        }
        let mut lines = Vec::from_iter(before.is_none().then(|| {
            let (name, settings) = (locale.room_name(&room), locale.settings(&room.settings));
            t!(locale, "plain-room", name, code = room.code().to_string(), settings)
        }));
        lines.extend(locale.game_changes(before, &room));
        let has_begun = client.is_playing_a_person() && !before.is_some_and(RoomView::is_live);
        let code = client.me().resume_code.filter(|_| has_begun);
        lines.extend(code.map(|code| client.ssh_line("resume-line", code)));
        let moved = before.is_none_or(|before| before.rev != room.rev);
        if moved {
            (self.menu, self.status) = (None, Vec::new());
        }
        let printed = std::mem::replace(&mut self.status, room.status_lines(now));
        lines.extend(self.status.iter().filter(|line| !printed.contains(line)).cloned());

        let my_turn = room.is_my_turn();
        let time_runs_out =
            room.game.as_ref().and_then(GameView::time_runs_out).filter(|_| my_turn);
        self.warning =
            time_runs_out.and_then(|at| Some(now + at.since(now).checked_sub(TIME_WARNING)?));
        let rings = moved && my_turn && room.settings.between_people();
        self.say_all(lines);
        if rings {
            self.ring();
        }
    }

    /// Prints only what has changed, and not each result, which would never stop.
    fn on_hall(&mut self, before: Option<&HallView>) {
        let Some(hall) = self.client.hall() else { return };
        let (locale, old) = (self.client.locale(), before.map(|view| Hall { view, ..hall }));
        let stage = |it: &Hall<'_>| {
            (
                it.status(),
                it.rounds.len(),
                it.is_between_rounds() || it.is_arena(),
                it.progress.due,
                it.progress.paused,
            )
        };
        let mut lines = Vec::new();
        if old.is_none() {
            lines.push(format!(
                "{} ({}): {}",
                locale.tournament_name(&hall.terms),
                hall.id,
                locale.tournament_terms(&hall.terms)
            ));
            lines.push(t!(locale, "hall-words"));
        }
        let known = old.map_or(0, |it| it.progress.log.len());
        lines.extend(
            hall.progress.log.iter().skip(known).map(|it| locale.decision(&hall, &it.decision)),
        );
        if old.as_ref().map(stage) != Some(stage(&hall)) {
            lines.push(locale.tournament_status(&hall, Timestamp::now()));
            if hall.status() == TournamentStatus::Over {
                lines.extend(locale.standings_table(hall.view).lines().map(String::from));
            }
        }
        if !hall.progress.draft.is_empty()
            && old.is_none_or(|it| it.progress.draft != hall.progress.draft)
        {
            lines.extend(
                locale.pairings_table(&hall, hall.latest_round()).lines().map(String::from),
            );
        }
        lines.extend(hall.advice().filter(|it| old.and_then(Hall::advice).as_ref() != Some(it)));
        self.say_all(lines);
    }

    /// Prints only what has changed.
    fn on_study(&mut self, before: Option<&Arc<StudyView>>) {
        let Some(study) = self.client.study() else { return };
        let describe = |study: Study<'_>| {
            let stones = self
                .client
                .locale()
                .stones(&study.position)
                .into_iter()
                .filter(|_| study.shown == 0 && study.position.board().stone_count() > 0);
            let position = [study.last_move()]
                .into_iter()
                .chain(stones)
                .chain(study.sentences().into_iter().map(|it| it.0))
                .chain(study.marks());
            (vec![study.title(), study.chapter_line(), study.terms()], Vec::from_iter(position))
        };
        let (old_heading, old_position) =
            before.map(|view| describe(Study { view, ..study })).unwrap_or_default();
        let (heading, position) = describe(study);
        let has_moved = before.is_none_or(|it| (it.place, it.shown) != (study.place, study.shown));
        let mut lines = Vec::from_iter(heading.into_iter().filter(|it| !old_heading.contains(it)));
        lines.extend(before.is_none().then(|| t!(self.client.locale(), "study-words")));
        lines.extend(position.into_iter().filter(|it| has_moved || !old_position.contains(it)));
        self.say_all(lines);
    }

    pub fn warn_of_time(&mut self, now: Moment) {
        self.warning = None;
        self.say_all(self.client.room().and_then(|room| self.client.locale().clocks(&room, now)));
        self.ring();
    }
}
