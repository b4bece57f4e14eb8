//! Brackets, nodes and properties, read without recursion.

use crate::record::{ReadError, psq, text::quote};

/// Some programs open a bracket at every move, and a game can have 800 with its passes.
const MAX_DEPTH: usize = 1000;

/// One game, of which only the main line is kept.
pub struct Tree<'a> {
    pub line: usize,
    pub properties: Vec<Property<'a>>,
    /// The line of the first branch that was skipped.
    pub first_variation: Option<usize>,
}

/// A property with several values comes once for each.
pub struct Property<'a> {
    pub line: usize,
    /// Counted from the start of the game.
    node: usize,
    /// Empty unless it has the one or two letters of a standard property.
    name: [u8; 2],
    /// With its escapes.
    pub raw: &'a str,
}

impl Property<'_> {
    pub fn name(&self) -> &str {
        str::from_utf8(&self.name).unwrap_or_default().trim_end_matches('\0')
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

pub struct Parser<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Parser<'a> {
        Parser { rest: text, line: 1 }
    }

    pub fn next_tree(&mut self) -> Result<Option<Tree<'a>>, ReadError> {
        self.skip_text()?;
        if self.rest.is_empty() {
            return Ok(None);
        }
        let mut tree = Tree { line: self.line, properties: Vec::new(), first_variation: None };
        // The main line takes the first branch each time, so it ends at the first `)`.
        let (mut depth, mut on_main_line, mut last_mark) = (0, true, None);
        let mut node = 0;
        loop {
            let Some(next) = self.peek() else {
                return Err(ReadError::new(tree.line, "this game has no closing \")\""));
            };
            match (last_mark, next) {
                (None | Some(';' | ')'), '(') if depth == MAX_DEPTH => {
                    let message = format!("variations nest deeper than the limit of {MAX_DEPTH}");
                    return Err(ReadError::new(self.line, message));
                }
                (None | Some(';' | ')'), '(') => {
                    depth += 1;
                    if !on_main_line {
                        tree.first_variation.get_or_insert(self.line);
                    }
                }
                (Some(';' | ')'), ')') => (depth, on_main_line) = (depth - 1, false),
                (Some('(' | ';'), ';') => node += 1,
                // Digits too: RenLib has a property named `5A`.
                (Some(';'), _) if next.is_ascii_alphanumeric() => {
                    self.property(node, on_main_line.then_some(&mut tree.properties))?;
                    continue;
                }
                (None, _) => return Err(self.expected("\"(\" to start a game")),
                (Some('('), _) => return Err(self.expected("\";\" to start a node")),
                (Some(')'), _) => return Err(self.expected("\"(\" or \")\" after a variation")),
                _ => return Err(self.expected("a property such as B[hh]")),
            }
            last_mark = Some(next);
            self.take(1);
            if depth == 0 {
                // A node's properties have no order, and its comment is about its move.
                tree.properties.sort_by_key(|property| (property.node, property.name() == "C"));
                return Ok(Some(tree));
            }
        }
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

    fn property(
        &mut self,
        node: usize,
        mut kept: Option<&mut Vec<Property<'a>>>,
    ) -> Result<(), ReadError> {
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
            if let Some(kept) = &mut kept {
                kept.push(Property { line, node, name, raw });
            }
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
    rest.starts_with('[') && short_name(name) != [0; 2]
}

/// Before FF\[4\] only a name's capitals counted: `AddBlack` is `AB`.
fn short_name(name: &str) -> [u8; 2] {
    let significant = |byte: &u8| name.len() <= 2 || !byte.is_ascii_lowercase();
    let mut letters = name.bytes().filter(significant).map(|byte| byte.to_ascii_uppercase());
    match [letters.next(), letters.next(), letters.next()] {
        [Some(first), second, None] => [first, second.unwrap_or(0)],
        _ => [0; 2],
    }
}
