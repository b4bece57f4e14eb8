//! Brackets, nodes and properties, read without recursion.

use crate::record::{ReadError, psq, text::quote};

/// Some programs open a bracket at every move, and a game can have 800 with its passes.
const MAX_DEPTH: usize = 1000;
const MAX_VALUES_IN_A_NODE: usize = 4096;

pub enum Token<'p, 'a> {
    Open,
    Close,
    Node(&'p [Property<'a>]),
}

/// A property with several values comes once for each.
#[derive(Clone, Copy)]
pub struct Property<'a> {
    pub line: usize,
    /// Empty if it has more letters than this.
    name: [u8; 4],
    /// With its escapes.
    pub raw: &'a str,
}

impl Property<'_> {
    pub fn name(&self) -> &str {
        str::from_utf8(&self.name).unwrap_or_default().trim_end_matches('\0')
    }

    pub fn fault(&self, why: impl std::fmt::Display) -> ReadError {
        let written = quote(&format!("{}[{}]", self.name(), self.raw));
        ReadError::new(self.line, format!("{written}: {why}"))
    }

    pub fn text(&self) -> String {
        let (mut text, mut rest) = (String::new(), self.raw.chars());
        while let Some(next) = rest.next() {
            match next {
                '\\' => text.extend(rest.next().filter(|&escaped| escaped != '\n')),
                plain => text.push(plain),
            }
        }
        text
    }
}

#[derive(Clone, Default)]
pub struct Parser<'a> {
    rest: &'a str,
    line: usize,
    game_line: usize,
    depth: usize,
    /// The last of `(`, `;` and `)` in this game.
    last_mark: Option<char>,
    node: Vec<Property<'a>>,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Parser<'a> {
        Parser { rest: text, line: 1, ..Parser::default() }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    /// Says whether there is another.
    pub fn begin_game(&mut self) -> Result<bool, ReadError> {
        self.skip_text()?;
        (self.game_line, self.last_mark) = (self.line, None);
        self.node.clear();
        Ok(!self.rest.is_empty())
    }

    /// `None` at the end of the game.
    pub fn next_token(&mut self) -> Result<Option<Token<'_, 'a>>, ReadError> {
        if self.depth == 0 && self.last_mark.is_some() {
            return Ok(None);
        }
        let Some(next) = self.peek() else {
            return Err(ReadError::new(self.game_line, "this game has no closing \")\""));
        };
        match (self.last_mark, next) {
            (None | Some(';' | ')'), '(') if self.depth == MAX_DEPTH => {
                let message = format!("variations nest deeper than the limit of {MAX_DEPTH}");
                return Err(ReadError::new(self.line, message));
            }
            (None | Some(';' | ')'), '(') => self.depth += 1,
            (Some(';' | ')'), ')') => self.depth -= 1,
            (Some('(' | ';'), ';') => self.node.clear(),
            (None, _) => return Err(self.expected("\"(\" to start a game")),
            (Some('('), _) => return Err(self.expected("\";\" to start a node")),
            (Some(')'), _) => return Err(self.expected("\"(\" or \")\" after a variation")),
            _ => return Err(self.expected("a property such as B[hh]")),
        }
        self.last_mark = Some(next);
        self.take(1);
        // Digits too: ORC Game Center has a property named `5A`.
        while next == ';' && self.peek().is_some_and(|it| it.is_ascii_alphanumeric()) {
            self.property()?;
        }
        Ok(Some(match next {
            '(' => Token::Open,
            ')' => Token::Close,
            _ => Token::Node(&self.node),
        }))
    }

    /// Skips what stands around games, such as a title or a signature.
    fn skip_text(&mut self) -> Result<(), ReadError> {
        let end = find_sgf(self.rest).unwrap_or(self.rest.len());
        for line in self.rest[..end].split_inclusive('\n') {
            // Skipping a psq file joined to this one would lose a game.
            if psq::is_header(line) {
                return Err(self.expected("\"(\" to start a game"));
            }
            self.take(line.len());
        }
        Ok(())
    }

    fn property(&mut self) -> Result<(), ReadError> {
        let length = self.rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
        if !self.rest[length..].trim_start().starts_with('[') {
            return Err(self.expected("a property such as B[hh]"));
        }
        let name = short_name(self.take(length));
        while self.peek() == Some('[') {
            let (line, mut escaped) = (self.line, false);
            let end = self.rest.bytes().position(|byte| {
                let ends = byte == b']' && !escaped;
                escaped = byte == b'\\' && !escaped;
                ends
            });
            let end = end.ok_or_else(|| ReadError::new(line, "this value has no closing \"]\""))?;
            let raw = &self.take(end + 1)[1..end];
            if self.node.len() == MAX_VALUES_IN_A_NODE {
                return Err(ReadError::over_limit(
                    line,
                    format!("{MAX_VALUES_IN_A_NODE} values in one node"),
                ));
            }
            self.node.push(Property { line, name, raw });
        }
        Ok(())
    }

    /// The next character after white space.
    fn peek(&mut self) -> Option<char> {
        self.take(self.rest.len() - self.rest.trim_start().len());
        self.rest.chars().next()
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        self.line += taken.matches('\n').count();
        taken
    }

    fn expected(&self, what: &str) -> ReadError {
        let found = quote(self.rest.lines().next().unwrap_or_default());
        ReadError::new(self.line, format!("expected {what}, not {found}"))
    }
}

/// Where the first game starts, or the first piece of a damaged one, which must not pass for text.
pub fn find_sgf(text: &str) -> Option<usize> {
    text.match_indices(['(', ';']).find_map(|(index, mark)| {
        let (before, after) = (&text[..index], text[index + 1..].trim_start());
        let starts_line =
            || before.chars().rfind(|c| !matches!(c, ' ' | '\t')).is_none_or(|c| c == '\n');
        let found = match mark {
            ";" => starts_with_property(after),
            _ if after.starts_with(';') => true,
            _ => starts_line() && (after.is_empty() || starts_with_property(after)),
        };
        found.then_some(index)
    })
}

fn starts_with_property(text: &str) -> bool {
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count());
    rest.starts_with('[') && matches!(short_name(name), [1..=u8::MAX, _, 0, _])
}

/// Before FF\[4\] only a name's capitals counted: `AddBlack` is `AB`.
fn short_name(name: &str) -> [u8; 4] {
    let significant = |byte: &u8| name.len() <= 2 || !byte.is_ascii_lowercase();
    let mut letters = name.bytes().filter(significant).map(|byte| byte.to_ascii_uppercase());
    let short = std::array::from_fn(|_| letters.next().unwrap_or(0));
    if letters.next().is_none() { short } else { [0; 4] }
}
