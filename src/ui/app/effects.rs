//! Carries out what views and verbs ask for.

use super::{
    prompt::Prompt,
    state::{App, Damage, Focus, Following},
    typing::after_cyrillic_letter,
};
use crate::{
    client::{Intent, Proposal, Purpose, Tone},
    i18n::t,
    protocol::{AnalysisResult, Command, Refusal},
    terminal::Key,
    ui::views::{Context, Effect, Layer, MenuDialog, TextDialog, View, open_page},
};

/// More parts than this are drawn as a whole.
const MAX_DAMAGED_PARTS: usize = 16;

impl App {
    pub(super) fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::Nothing => return,
            // A part could cut a wide character of what stands in front.
            Effect::RedrawParts(_)
                if self.dialog().is_some() || matches!(self.focus, Focus::Prompt(_)) => {}
            Effect::RedrawParts(more) => match &mut self.damage {
                Damage::Parts(parts) if parts.len() < MAX_DAMAGED_PARTS => {
                    return parts.extend(more.into_iter().filter(|part| !part.is_empty()));
                }
                _ => {}
            },
            Effect::Redraw => {}
            Effect::Run(intent) => self.run(intent),
            Effect::Open(view) => self.open(view),
            Effect::Close(intent) => {
                let closes_page = self.views.dialog().is_none();
                self.views.pop();
                self.quit |= self.ends_with_page && closes_page && !self.views.has_page();
                self.run(intent);
            }
            Effect::Chat(text) => {
                // It may be meant as a shortcut. The hint goes with the next key.
                if after_cyrillic_letter(&text) == Some("") {
                    self.run(Intent::Info(t!(self.client.locale(), "keyboard-layout")));
                }
                self.chat.editor.key(Key::End);
                self.chat.editor.insert(&text);
                self.focus = Focus::Chat { for_one_line: true };
            }
        }
        if let Damage::Parts(_) = self.damage {
            self.damage = Damage::Everything;
        }
    }

    /// Calls the page or screen that fills the window, and applies what it returns.
    pub(super) fn with_main(&mut self, call: impl FnOnce(&mut dyn View, Context<'_>) -> Effect) {
        let (views, cx) = self.views();
        let effect = call(views.main_mut(), cx);
        self.apply(effect);
    }

    fn open(&mut self, view: Box<dyn View>) {
        if view.layer() != Layer::Dialog {
            // A page could be used to analyse the game.
            if self.client.is_playing_a_person() {
                return self.run(Refusal::AlreadyPlaying.into());
            }
            self.shows_info = false;
        }
        self.views.push(view);
    }

    fn run(&mut self, intent: Intent) {
        let locale = self.client.locale();
        match intent {
            Intent::Nothing => {}
            Intent::Send(command, purpose) => self.send(command, purpose),
            Intent::Play(point) => self.with_main(|view, cx| view.play(point, cx)),
            Intent::Mark(marks) => self.client.set_marks(marks),
            Intent::Hint => self.run(Intent::Shortcut('!')),
            Intent::Answer(accept) => {
                let current = Proposal::current(&self.client, self.room());
                self.run(Proposal::answer_if_seen(current, self.answering, accept, locale));
            }
            Intent::WatchBest => {
                self.following = Following::Yes;
                self.run(Command::WatchBest.into());
            }
            Intent::Open(page) => self.apply(open_page(page, self.views.main(), self.context())),
            Intent::Menu(menu) => self.open(Box::new(MenuDialog::new(*menu))),
            Intent::Shortcut(key) => self.with_main(|view, cx| view.on_key(Key::Char(key), cx)),
            Intent::Prompt(typed) => self.focus = Focus::Prompt(Prompt::new(&typed)),
            Intent::Text { title, lines } => self.open(Box::new(TextDialog::new(title, lines))),
            Intent::Copy(text) => {
                self.copy(&text);
                self.message = Some((text, Tone::Good));
            }
            Intent::Info(text) => self.message = Some((text, Tone::Accent)),
            Intent::Error(text) => self.message = Some((text, Tone::Bad)),
            Intent::Refuse(refusal) => self.run(Intent::Error(locale.refusal(&refusal))),
            Intent::Quit => self.quit = true,
        }
    }

    pub(super) fn send(&mut self, command: Command, purpose: Purpose) {
        let preferences = self.client.preferences();
        if let Err(refusal) = self.client.send(command, purpose) {
            self.apply(refusal.into());
        }
        if self.client.preferences() != preferences {
            self.update_theme();
        }
    }

    /// Keeps the engine on what is in front, and off what the user has left.
    pub fn update_analysis(&mut self) {
        let wanted = self.views.main().analysis_request(self.context());
        if wanted.as_ref() == self.client.analysis() {
            return;
        }
        match wanted {
            None => self.send(Command::Analyze(None), Purpose::Show),
            Some(request) => {
                let command = Command::Analyze(Some(Box::new(request)));
                if let Err(refusal) = self.client.send(command, Purpose::Show) {
                    self.on_analysis(AnalysisResult::Refused(refusal));
                }
            }
        }
    }

    pub(super) fn on_analysis(&mut self, result: AnalysisResult) {
        if let AnalysisResult::Refused(refusal) = &result {
            self.apply(refusal.clone().into());
        }
        self.with_main(|view, cx| view.on_analysis(result, cx));
    }
}
