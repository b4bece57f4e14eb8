//! The menus of a study, and the list of studies.

use gomoku_rules::{
    Color, Point, Rule, Variant,
    record::{Record, Shape},
};
use strum::VariantArray;

use super::{Study, create, visit};
use crate::{
    client::{
        intent::{Intent, Menu, Page},
        state::{Client, Mode},
    },
    i18n::t,
    protocol::{
        Access, ChapterTitle, Command, Edit, Manage, Mark, Step, StudyCommand, StudySummary,
    },
};

const WIDTH: u16 = 44;
const LIST_WIDTH: u16 = 68;
/// A longer comment would not fit the prompt.
const MAX_REWRITTEN_CHARS: usize = 1900;

pub fn list(client: &Client, all: &[StudySummary]) -> Menu {
    let (locale, has_own) = (client.locale(), all.iter().any(|it| it.owner.0 == client.me().id));
    let advice = if client.connection.local { "studies-advice-local" } else { "studies-advice" };
    let body = if has_own {
        String::new()
    } else {
        t!(locale, advice, destination = &*client.connection.destination)
    };
    let item = |menu: Menu, it: &StudySummary| {
        let note = if it.owner.0 == client.me().id {
            t!(locale, "study-access", access = it.access.to_string())
        } else {
            it.owner.1.to_string()
        };
        menu.item(
            format!("{} ({note}, {})", locale.study_title(&it.title), it.updated.date()),
            visit(it.id),
        )
    };
    let menu = Menu::new(t!(locale, "home-studies"), body).wide(LIST_WIDTH);
    all.iter()
        .fold(
            menu.shortcut(
                'n',
                t!(locale, "studies-new"),
                create(&[Record::new(Variant::default())]),
            ),
            item,
        )
        .selecting(has_own.into())
}

pub fn chapters(client: &Client, titles: &[ChapterTitle]) -> Intent {
    let (locale, Some(study)) = (client.locale(), client.study()) else { return Intent::Nothing };
    let item = |menu: Menu, (index, title)| {
        menu.item(
            format!("{:>2}. {}", index + 1, locale.chapter_title(title, index)),
            study.go(Step::Chapter(index)),
        )
    };
    let menu = titles
        .iter()
        .enumerate()
        .fold(Menu::new(t!(locale, "study-chapters"), String::new()).wide(WIDTH), item);
    let manages = study.may_manage;
    let items = [
        (
            manages,
            "study-chapter-new",
            study.add_chapters(&[Record::new(study.position.variant())]),
        ),
        (manages, "study-chapter-paste", Intent::Prompt("chapter new ".into())),
        (manages, "study-chapter-rename", Intent::Prompt("chapter name ".into())),
        (manages && titles.len() > 1, "study-chapter-delete", study.confirm_deleting_chapter()),
    ];
    menu.items_that_apply(locale, items).selecting(study.chapter_index).into()
}

impl Study<'_> {
    fn confirm(self, title: &str, body: &str, action: Intent) -> Intent {
        let locale = self.client.locale();
        Menu::new(t!(locale, title), t!(locale, body))
            .wide(WIDTH)
            .shortcut('n', t!(locale, "study-no"), Intent::Nothing)
            .shortcut('y', t!(locale, "hall-end-yes"), action)
            .into()
    }

    pub(super) fn confirm_deleting_chapter(self) -> Intent {
        self.confirm(
            "study-chapter-delete",
            "study-for-good",
            self.manage(Manage::DeleteChapter(self.place.chapter)),
        )
    }

    pub(super) fn confirm_deleting(self) -> Intent {
        self.confirm("study-delete", "study-for-good", self.manage(Manage::Delete))
    }

    /// The last to leave a board that is not stored would lose its edits.
    pub fn leave(self) -> Intent {
        match self.owner.is_none() && self.is_edited && self.visitor_count == 1 {
            true if self.client.connection.local => {
                self.confirm("study-leave", "study-leave-body-local", Command::StepOut.into())
            }
            true => self.confirm("study-leave", "study-leave-body", Command::StepOut.into()),
            false => Command::StepOut.into(),
        }
    }

    pub(super) fn access_menu(self) -> Menu {
        let locale = self.client.locale();
        let item = |menu: Menu, &access: &Access| {
            menu.item(
                t!(locale, &format!("study-open-to-{access}")),
                self.manage(Manage::Access(access)),
            )
        };
        Access::VARIANTS
            .iter()
            .fold(Menu::new(t!(locale, "study-who"), String::new()).wide(WIDTH), item)
            .selecting(self.access as usize)
    }

    fn hand_menu(self) -> Menu {
        let (locale, me) = (self.client.locale(), &self.client.me().name);
        let others = self.visitors.iter().filter(|it| it.0 != *me);
        others.fold(
            Menu::new(t!(locale, "study-hand"), String::new()).wide(WIDTH),
            |menu, (name, has_it)| {
                let label = t!(
                    locale,
                    if *has_it { "study-take-from" } else { "study-hand-to" },
                    name = name.as_str()
                );
                menu.item(label, self.manage(Manage::Hand(name.clone())))
            },
        )
    }

    pub fn mark_menu(self, point: Point) -> Menu {
        let locale = self.client.locale();
        let mark = |mark| self.edit(Edit::Mark(point, mark));
        let shape = |menu: Menu, (shape, key): (Shape, char)| {
            menu.shortcut(
                key,
                t!(locale, "study-shape", shape = shape.to_string()),
                mark(Some(Mark::Shape(shape))),
            )
        };
        Shape::ALL
            .into_iter()
            .zip("tscx".chars())
            .fold(
                Menu::new(t!(locale, "study-mark-at", point = point.to_string()), String::new()),
                shape,
            )
            .shortcut('l', t!(locale, "study-label"), Intent::Prompt(format!("mark {point} ")))
            .shortcut('n', t!(locale, "study-no-mark"), mark(None))
    }

    /// To add a line at the prompt, or to read all of a comment that is not the user's to change.
    pub fn comment(self) -> Intent {
        if self.may_edit { Intent::Prompt("comment ".into()) } else { self.whole_text() }
    }

    fn comment_menu(self) -> Menu {
        let (locale, comment) = (self.client.locale(), &self.annotations.comment);
        let fits = !comment.contains('\n') && comment.chars().count() <= MAX_REWRITTEN_CHARS;
        let items = [
            (fits, "study-comment-change", Intent::Prompt(format!("rewrite {comment}"))),
            (true, "study-comment-delete", self.rewrite("")),
            (true, "study-read", self.whole_text()),
        ];
        Menu::new(t!(locale, "study-comment"), String::new()).items_that_apply(locale, items)
    }

    pub(super) fn rewrite(self, new: &str) -> Intent {
        self.edit(Edit::Rewrite { old: self.annotations.comment.clone(), new: new.into() })
    }

    pub fn whole_text(self) -> Intent {
        Intent::Text {
            title: self.last_move(),
            lines: self.sentences().into_iter().map(|it| it.0).chain(self.marks()).collect(),
        }
    }

    fn edit_menu(self) -> Menu {
        let (locale, variant) = (self.client.locale(), self.position.variant());
        let (has_move, is_blank) = (self.shown > 0 && self.tried == 0, self.line.is_empty());
        let rule =
            |menu: Menu, &rule: &Rule| menu.item(locale.rule(rule), self.edit(Edit::Rule(rule)));
        let rules =
            Rule::ALL.iter().fold(Menu::new(t!(locale, "analysis-rule"), String::new()), rule);
        let turn = if self.setup.to_move == Color::Black {
            "study-white-first"
        } else {
            "study-black-first"
        };
        let keys = [
            (true, '"', "study-comment"),
            (true, '*', "study-mark"),
            (has_move && !self.is_main_line, '^', "study-promote"),
            (has_move, '-', "study-delete-move"),
            (true, 'z', "study-undo"),
            (is_blank, '~', "study-set-up"),
        ];
        let items = [
            (
                !self.annotations.comment.is_empty(),
                "study-comment-menu",
                self.comment_menu().into(),
            ),
            (is_blank, turn, self.edit(Edit::ToMove(!self.setup.to_move))),
            (self.position.outcome().is_none(), "menu-pass", self.play(gomoku_rules::Move::Pass)),
            (variant.win_length() == 5, "analysis-rule", rules.into()),
        ];
        self.with_keys(Menu::new(t!(locale, "study-edit"), String::new()).wide(WIDTH), &keys)
            .items_that_apply(locale, items)
    }

    /// Line mode has words in place of these.
    fn with_keys(self, menu: Menu, keys: &[(bool, char, &str)]) -> Menu {
        let applying =
            keys.iter().filter(|it| it.0 && self.client.connection.mode == Mode::FullScreen);
        applying.fold(menu, |menu, &(_, key, label)| {
            menu.shortcut(key, t!(self.client.locale(), label), Intent::Shortcut(key))
        })
    }

    pub fn menu(self) -> Menu {
        let (client, locale) = (self.client, self.client.locale());
        let (online, owns) = (!client.connection.local, self.may_manage && self.owner.is_some());
        let (may_hide, export) = (
            self.may_manage && !self.next.is_empty(),
            format!("ssh {} export {}", client.connection.destination, self.id),
        );
        let keys = [
            (!self.follows, '=', "study-follow"),
            (!self.is_solving(), '!', "study-engine"),
            (!self.is_solving(), '@', "analysis-prove"),
            (true, '%', "explorer-title"),
        ];
        let first = [
            (true, "menu-back", Intent::Nothing),
            (self.may_edit, "study-edit", self.edit_menu().into()),
            (
                self.may_manage || self.chapter_count > 1,
                "study-chapters",
                self.send(StudyCommand::Chapters),
            ),
            (owns && online, "study-who", self.access_menu().into()),
            (online && self.access != Access::Private, "hall-menu-invite", self.invitation()),
            (self.may_manage && self.visitor_count > 1, "study-hand", self.hand_menu().into()),
            (
                may_hide && !self.has_problem,
                "study-hide",
                self.manage(Manage::Hide(self.place, true)),
            ),
            (
                self.may_manage && self.has_problem,
                "study-reveal",
                self.manage(Manage::Hide(self.place, false)),
            ),
        ];
        let last = [
            (
                !self.line.is_empty(),
                "study-replay",
                Page::Replay(self.position.variant(), self.moves_from_the_start(usize::MAX)).into(),
            ),
            (owns, "study-rename", Intent::Prompt("title ".into())),
            (!owns, "study-copy", self.send(StudyCommand::Copy)),
            (online, "study-export", Intent::Copy(export)),
            (!online, "study-save", Intent::Prompt("save ".into())),
            (owns || client.me().admin, "study-delete", self.confirm_deleting()),
            (true, "study-leave", self.leave()),
            (true, "menu-help", Page::Help.into()),
        ];
        let menu =
            Menu::new(self.title(), String::new()).wide(WIDTH).items_that_apply(locale, first);
        self.with_keys(menu, &keys).items_that_apply(locale, last)
    }
}
