//! Finds the cells in one line of a pasted board. `notation` makes a board of them.

use super::text::{Text, has, is_letter, is_one_of, offset, split};
use crate::board::Mark;
use crate::error::{Error, ErrorCode, Result};

/// What stands in a cell, or where a cell might be.
#[derive(Clone, Copy, PartialEq)]
pub enum Symbol {
    Mark(Mark),
    /// Written as free: `.`, `_`, `' '`, `None`…
    Free,
    /// A free cell's number, or a mistake.
    Digit(u8),
    /// Nothing between two separators: a free cell or a border.
    Gap,
    /// A space in a row such as `XX `: a free cell or padding.
    Space,
}

/// A symbol, and the text from where it stands.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub symbol: Symbol,
    pub at: &'a [u8],
}

impl Token<'_> {
    /// Whether anything is written here.
    pub fn is_written(&self) -> bool {
        !matches!(self.symbol, Symbol::Gap | Symbol::Space)
    }
}

/// No drawing of a board has this many cells, gaps and spaces, so reading can stop.
pub const MOST_TOKENS: usize = 99;

pub fn too_many_cells() -> Error {
    ErrorCode::CellCount.with(&[&"99+"])
}

const SEPARATORS: &[u8] = b"|,;\t";
const QUOTES: &[u8] = b"'\"`";

/// The runs of cells in `line`, a slice of `text`. Brackets and slashes end a run. A title or
/// a prompt has none.
pub fn runs<'a>(text: &Text, line: &'a [u8]) -> Result<Vec<Vec<Token<'a>>>> {
    let label = line.iter().rposition(|&byte| byte == b'=' || byte == b':');
    let line = label.map_or(line, |end| &line[end + 1..]);
    let mut scanner = Scanner { line, ..Scanner::default() };
    scanner.scan_line();

    // After a label or a word, only something like a board is one: not “thinking...” or “: 5”.
    let Scanner { runs, tokens, written, digits, prose, fault, .. } = scanner;
    let in_list = has(line, b"[{");
    let is_board = match (prose, label) {
        (true, _) => written == 9 || (in_list && written >= 3),
        (false, Some(_)) => written == 9 || in_list || (written >= 3 && digits < written),
        (false, None) => true,
    };
    match fault {
        _ if !is_board => Ok(Vec::new()),
        _ if tokens > MOST_TOKENS => Err(too_many_cells()),
        Some((code, part)) => Err(text.refuse(code, part)),
        None => Ok(runs),
    }
}

#[derive(Default)]
struct Scanner<'a> {
    line: &'a [u8],
    runs: Vec<Vec<Token<'a>>>,
    run: Vec<Token<'a>>,
    /// How many tokens there are, how many of those are written, and how many are digits.
    tokens: usize,
    written: usize,
    digits: usize,
    /// The line began with words.
    prose: bool,
    /// The rest of the line is a remark.
    remark: bool,
    fault: Option<(ErrorCode, &'a [u8])>,
}

impl<'a> Scanner<'a> {
    fn scan_line(&mut self) {
        let mut before = 0;
        for part in split(self.line, b"[]{}()/") {
            let after = self.line.get(offset(self.line, part) + part.len()).copied().unwrap_or(0);
            let between_lists =
                has(&[before], b"]})") && split(part, b" ,;\t").all(<[u8]>::is_empty);
            if (before, part, after) == (b'[', b" ", b']') {
                self.push(Symbol::Free, part);
            } else if !between_lists {
                self.scan_run(part);
            }
            if self.prose && self.runs.is_empty() && has(&[after], b"[{(") {
                // It was code, such as `np.array(`, and its dot is no cell.
                *self = Self { line: self.line, prose: true, ..Self::default() };
            }
            if !self.run.is_empty() {
                self.runs.push(std::mem::take(&mut self.run));
            }
            before = after;
        }
    }

    fn scan_run(&mut self, run: &'a [u8]) {
        let (separated, quoted) = (has(run, SEPARATORS), has(run, QUOTES));
        let gaps_count = separated && !quoted;
        let spaces_count = !separated && !quoted;
        let (mut rest, mut field_is_empty) = (run, true);
        while let [first, after @ ..] = rest
            && !self.has_stopped()
        {
            let (mut length, separates) = (1, has(&[*first], SEPARATORS));
            match first {
                b' ' if spaces_count && is_cell_column(run, offset(run, rest)) => {
                    self.push(Symbol::Space, rest)
                }
                _ if separates && field_is_empty && gaps_count => self.push(Symbol::Gap, rest),
                _ if separates || *first == b' ' => {}
                _ if has(&[*first], QUOTES) => {
                    // A lone quote is skipped: its partner lies beyond a slash or a line break.
                    if let Some(end) = after.iter().position(|byte| byte == first) {
                        length = end + 2;
                        match &after[..end] {
                            b"" | b" " => self.push(Symbol::Free, rest),
                            inside => self.scan_run(inside),
                        }
                    }
                }
                b'-' if after.first() == Some(&b'1') => {
                    self.fault = Some((ErrorCode::NumberedSides, &rest[..2]));
                }
                _ if is_letter(*first) => {
                    length = rest.iter().take_while(|&&byte| is_letter(byte)).count();
                    self.scan_word(&rest[..length], separated);
                }
                _ => self.scan_symbol(&rest[..1]),
            }
            field_is_empty = separates || (field_is_empty && *first == b' ');
            rest = &rest[length..];
        }
        if gaps_count && field_is_empty {
            self.push(Symbol::Gap, rest);
        }
    }

    fn scan_word(&mut self, word: &'a [u8], separated: bool) {
        let stands_apart =
            matches!(self.line[..offset(self.line, word)], [.., b' ' | b',' | b';' | b'\t']);
        match self.written {
            _ if word.iter().all(|&byte| symbol(byte).is_some()) => {
                word.chunks(1).for_each(|letter| self.scan_symbol(letter));
            }
            _ if is_one_of(word, "none null nil undefined empty") => self.push(Symbol::Free, word),
            0 if word.len() > 1 || self.prose => self.prose = true,
            1 if stands_apart && !separated => self.prose = true, // “X to move”
            3 | 9 if stands_apart && word.len() > 1 => self.remark = true,
            _ => self.fault = Some((ErrorCode::UnknownSymbol, word)),
        }
    }

    fn scan_symbol(&mut self, character: &'a [u8]) {
        match symbol(character[0]) {
            Some(symbol) => self.push(symbol, character),
            None => self.fault = Some((ErrorCode::UnknownSymbol, character)),
        }
    }

    fn push(&mut self, symbol: Symbol, at: &'a [u8]) {
        if !self.has_stopped() {
            let token = Token { symbol, at };
            self.tokens += 1;
            self.written += usize::from(token.is_written());
            self.digits += usize::from(matches!(symbol, Symbol::Digit(_)));
            self.run.push(token);
        }
    }

    fn has_stopped(&self) -> bool {
        self.remark || self.fault.is_some() || self.tokens > MOST_TOKENS
    }
}

/// Every column of `XX ` holds a cell, and every other column of `X X  `.
fn is_cell_column(run: &[u8], column: usize) -> bool {
    match run.len() {
        3 | 9 => true,
        5 | 6 => {
            let first = run.iter().position(|&byte| byte != b' ').unwrap_or(0);
            let is_spaced = (0..run.len()).all(|at| run[at] == b' ' || at % 2 == first % 2);
            is_spaced && column % 2 == first % 2
        }
        _ => false,
    }
}

fn symbol(byte: u8) -> Option<Symbol> {
    Some(match byte {
        b'X' | b'x' => Symbol::Mark(Mark::X),
        b'O' | b'o' => Symbol::Mark(Mark::O),
        b'.' | b'_' | b'-' | b'*' | b'?' | b'b' | b'B' => Symbol::Free,
        b'0'..=b'9' => Symbol::Digit(byte - b'0'),
        _ => return None,
    })
}
