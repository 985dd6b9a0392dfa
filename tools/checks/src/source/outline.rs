//! A rough outline of Rust code: its statements, and the block that each stands in.
//!
//! A student would have to wait for a real parser to compile. The code has compiled, so braces and
//! semicolons are enough to go by. Where they mislead, a message only quotes another line.

use std::iter::successors;
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// It opens a block, as `if full {` does.
    Brace,
    Semicolon,
    /// It is the value of its block or of its `match` arm.
    Nothing,
}

#[derive(Debug)]
pub struct Entry {
    /// Without comments. A string or a character is one word, with its quotes.
    words: Vec<&'static str>,
    end: End,
    first_line: usize,
    last_line: usize,
    block: Option<usize>,
    /// The function that it is the head of.
    defines: Option<&'static str>,
    /// What is odd about it. That takes long to find out, and is asked several times.
    remark: OnceLock<Option<String>>,
}

pub struct Outline {
    pub name: String,
    lines: Vec<&'static str>,
    entries: Vec<Entry>,
}

/// A statement, or the head of a block.
#[derive(Clone, Copy)]
pub struct Statement<'a> {
    pub outline: &'a Outline,
    at: usize,
}

impl Outline {
    pub fn new(name: &str, text: &'static str) -> Outline {
        Outline {
            name: name.to_owned(),
            entries: entries(text),
            lines: text.lines().map(str::trim).collect(),
        }
    }

    pub fn statements(&self) -> impl Iterator<Item = Statement<'_>> {
        (0..self.entries.len()).map(|at| Statement { outline: self, at })
    }

    /// Lines count from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        Some(self.lines.get(number.checked_sub(1)?)?)
    }
}

impl PartialEq for Statement<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.at == other.at && std::ptr::eq(self.outline, other.outline)
    }
}

impl<'a> Statement<'a> {
    fn entry(self) -> &'a Entry {
        &self.outline.entries[self.at]
    }

    pub fn words(self) -> &'a [&'a str] {
        &self.entry().words
    }

    pub fn remark(self) -> Option<&'a str> {
        self.entry()
            .remark
            .get_or_init(|| super::odd::remark(self))
            .as_deref()
    }

    pub fn end(self) -> End {
        self.entry().end
    }

    pub fn first_line(self) -> usize {
        self.entry().first_line
    }

    /// Each of its lines, with its number.
    pub fn lines(self) -> impl Iterator<Item = (usize, &'a str)> {
        let numbers = self.first_line()..=self.entry().last_line;
        numbers.filter_map(|number| Some((number, self.outline.line(number)?)))
    }

    /// Whether its lines hold this text, just as it is written.
    pub fn contains(self, text: &str) -> bool {
        self.lines()
            .any(|(_, line)| !line.starts_with("//") && line.contains(text))
    }

    pub fn has(self, any_of: &[&str]) -> bool {
        any_of.iter().any(|word| self.words().contains(word))
    }

    pub fn starts(self, words: &[&str]) -> bool {
        self.words().starts_with(words)
    }

    /// Whether it has these words in a row.
    pub fn holds(self, words: &[&str]) -> bool {
        // The first test only saves time.
        self.words().contains(&words[0])
            && self.words().windows(words.len()).any(|some| some == words)
    }

    pub fn calls(self, name: &str) -> bool {
        self.holds(&[name, "("])
    }

    /// The words after the closing bracket of its first call of this function.
    pub fn after_calling(self, name: &str) -> &'a [&'a str] {
        let words = self.words();
        let start = words.windows(2).position(|two| two == [name, "("]);
        let mut depth = 0;
        let is_the_end = |&at: &usize| {
            depth += i32::from(words[at] == "(") - i32::from(words[at] == ")");
            depth == 0
        };
        let end = start.and_then(|start| (start + 1..words.len()).find(is_the_end));
        end.map_or(&[], |end| &words[end + 1..])
    }

    /// By a call, or by handing it to another, as `map(parse_row)` does.
    pub fn uses_function(self, name: &str) -> bool {
        self.has(&[name])
            && (self.calls(name) || self.holds(&["(", name, ")"]) || self.holds(&["::", name, ")"]))
    }

    /// Whether it has the words of a pattern, which are separated by spaces. There `_` stands for
    /// any one word, and `~` for any run of words. A statement that is alone in an `if` counts as part of it.
    pub fn fits(self, pattern: &str) -> bool {
        let statements = [self].into_iter().chain(self.lone_statement());
        let words: Vec<&str> = statements.flat_map(Statement::words).copied().collect();
        let mut rest = &words[..];
        pattern.split(" ~ ").all(|run| {
            let run: Vec<&str> = run.split(' ').collect();
            let is_it = |some: &[&str]| some.iter().zip(&run).all(|(a, b)| a == b || *b == "_");
            let at = rest.windows(run.len()).position(is_it);
            at.inspect(|at| rest = &rest[at + run.len()..]).is_some()
        })
    }

    /// Its strings, without their quotes.
    pub fn texts(self) -> impl Iterator<Item = &'a str> {
        let words = self.entry().words.iter();
        words.filter_map(|word| word.strip_prefix('"')?.strip_suffix('"'))
    }

    /// The names in it, with those in the braces of a text.
    pub fn names(self) -> Vec<&'a str> {
        let in_braces = self.texts().flat_map(|text| text.split('{').skip(1));
        let in_braces = in_braces.filter_map(|rest| rest.split([':', '}']).next());
        let names = self.words().iter().copied().chain(in_braces);
        names.filter(|it| is_name(it)).collect()
    }

    pub fn mentions(self, name: &str) -> bool {
        self.names().contains(&name)
    }

    pub fn is_before(self, other: Statement<'_>) -> bool {
        self.at < other.at
    }

    pub fn is_in(self, block: Statement<'_>) -> bool {
        self.around().any(|it| it == block)
    }

    /// The heads of the blocks that it stands in, from the nearest outwards.
    pub fn around(self) -> impl Iterator<Item = Statement<'a>> {
        let block = move |it: &Self| it.entry().block.map(|at| Statement { at, ..self });
        successors(block(&self), block)
    }

    /// All that stands in its block, at any depth.
    pub fn inside(self) -> impl Iterator<Item = Statement<'a>> {
        let later =
            (self.at + 1..self.outline.entries.len()).map(move |at| Statement { at, ..self });
        later.take_while(move |it| it.entry().block >= Some(self.at))
    }

    /// What stands directly in its block.
    pub fn body(self) -> Vec<Statement<'a>> {
        let is_child = |it: &Self| it.entry().block == Some(self.at);
        self.inside().filter(is_child).collect()
    }

    /// The one statement of an `if` or an `else` that has no other.
    pub fn lone_statement(self) -> Option<Statement<'a>> {
        self.has(&["if", "else"]).then_some(())?;
        let mut inside = self.inside();
        inside.next().filter(|_| inside.next().is_none())
    }

    /// The name of the function, if this is the head of one.
    pub fn defines(self) -> Option<&'a str> {
        self.entry().defines
    }

    pub fn function(self) -> Option<Statement<'a>> {
        self.around().find(|it| it.defines().is_some())
    }

    pub fn is_loop(self) -> bool {
        self.end() == End::Brace && self.has(&["in", "while", "loop"])
    }

    /// A loop over all the rows, columns, boxes or digits.
    pub fn is_plain_count(self) -> bool {
        match *self.words() {
            ["for", _, "in", "0", "..", end] => end == "9" || end.starts_with(char::is_uppercase),
            ref words => matches!(words, ["for", _, "in", "Digit", "::", "ALL"]),
        }
    }

    /// For an `else`, the heads before it. For an arm of a `match`, the arms before it and the head.
    pub fn earlier_branches(self) -> Vec<Statement<'a>> {
        let Some(block) = self.around().next() else {
            return Vec::new();
        };
        let mut earlier = block.body();
        earlier.retain(|it| it.is_before(self));
        let first = match self.words().first() {
            Some(&"else") => earlier.iter().rposition(|it| !it.starts(&["else"])),
            _ if self.has(&["=>"]) => return [vec![block], earlier].concat(),
            _ => None,
        };
        earlier.split_off(first.unwrap_or(earlier.len()))
    }

    pub fn nearest_loop(self) -> Option<Statement<'a>> {
        self.around().find(|it| it.is_loop())
    }

    /// Whether its value is that of its function.
    pub fn is_result(self) -> bool {
        let mut blocks = self.around().take_while(|block| block.defines().is_none());
        let is_inner =
            blocks.any(|block| block.is_loop() || block.has(&["|"]) || block.starts(&["let"]));
        self.end() == End::Nothing
            && !is_inner
            && self.function().is_some_and(|head| head.has(&["->"]))
    }

    /// Whether it calls the function that it stands in.
    pub fn recurses(self) -> bool {
        let name = self.function().and_then(Statement::defines);
        // `new` may well call another type's `new`.
        name.is_some_and(|name| name != "new" && self.calls(name))
    }

    pub fn is_exit(self) -> bool {
        self.end() != End::Brace && self.has(&["return", "break", "continue"])
    }
}

pub fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_lowercase() || c == '_')
}

fn entries(text: &'static str) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    // For each open block, its head and the brackets that were open before it.
    let mut blocks: Vec<(usize, Vec<&str>)> = Vec::new();
    let (mut pending, mut brackets) = (Vec::<(usize, &str)>::new(), Vec::new());
    for (line, word) in words(text) {
        let has = |any_of: &[&str]| pending.iter().any(|it| any_of.contains(&it.1));
        let follows_a_type = pending
            .last()
            .is_some_and(|it| it.1.starts_with(char::is_uppercase));
        let heads = [
            "if", "while", "for", "match", "fn", "impl", "struct", "enum", "trait",
        ];
        let end = match word {
            "{" if !follows_a_type || has(&heads) => End::Brace,
            ";" if brackets.last() != Some(&"[") => End::Semicolon,
            "," if brackets.is_empty() && has(&["=>"]) => End::Nothing,
            "}" if brackets.last() != Some(&"{") => End::Nothing,
            _ => {
                match word {
                    "(" | "[" | "{" => brackets.push(word),
                    ")" | "]" | "}" => _ = brackets.pop(),
                    _ => {}
                }
                pending.push((line, word));
                continue;
            }
        };
        let says_something = pending.iter().any(|it| ![")", ","].contains(&it.1));
        if says_something || end == End::Brace {
            let after_fn = pending
                .windows(2)
                .find(|two| two[0].1 == "fn")
                .map(|two| two[1].1);
            entries.push(Entry {
                words: pending.iter().map(|it| it.1).collect(),
                defines: after_fn.filter(|name| end == End::Brace && is_name(name)),
                remark: OnceLock::new(),
                end,
                first_line: pending.first().map_or(line, |it| it.0),
                last_line: pending.last().map_or(line, |it| it.0),
                block: blocks.last().map(|it| it.0),
            });
        }
        pending.clear();
        match word {
            "{" => blocks.push((entries.len() - 1, std::mem::take(&mut brackets))),
            "}" => brackets = blocks.pop().unwrap_or_default().1,
            _ => {}
        }
    }
    entries
}

/// Each word or sign, with its line.
fn words(mut text: &str) -> Vec<(usize, &str)> {
    const SIGNS: [&str; 15] = [
        "..=", "..", "::", "->", "=>", "==", "!=", "<=", ">=", "&&", "||", "+=", "-=", "|=", "&=",
    ];
    let (mut words, mut line) = (Vec::new(), 1);
    while let Some(first) = text.chars().next() {
        let up_to = |end: &str, from: usize| {
            let found = text.get(from..).and_then(|rest| rest.find(end));
            found.map_or(text.len(), |at| from + at + end.len())
        };
        let is_letter = |c: char| c.is_alphanumeric() || c == '_';
        let length = match first {
            '/' if text.starts_with("//") => up_to("\n", 2),
            '/' if text.starts_with("/*") => up_to("*/", 2),
            '#' if text.starts_with("#\"") => up_to("\"#", 2),
            '"' => string_length(text),
            '\'' if text.starts_with("'\\") => up_to("'", 3),
            '\'' if text.chars().nth(2) == Some('\'') => up_to("'", 1),
            _ if is_letter(first) => text.find(|c| !is_letter(c)).unwrap_or(text.len()),
            _ => {
                let sign = SIGNS.iter().find(|sign| text.starts_with(**sign));
                sign.map_or(first.len_utf8(), |sign| sign.len())
            }
        };
        let (read, rest) = text.split_at(length);
        let is_comment = first == '/' && length > 1;
        let word = if is_comment { "" } else { read.trim() };
        words.extend((!word.is_empty()).then_some((line, word)));
        line += read.matches('\n').count();
        text = rest;
    }
    words
}

fn string_length(text: &str) -> usize {
    let mut is_escaped = false;
    let end = text[1..].find(|c| {
        let ends = c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        ends
    });
    end.map_or(text.len(), |at| at + 2)
}
