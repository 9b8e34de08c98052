//! Reads a tree from text.

use super::separators::{List, check_gap};
use super::text::{Text, has, is_letter, read_number};
use super::tree_tokens::{Kind, Token, Tokens, after_closing, skip_preamble};
use crate::error::{ErrorCode, Result};
use crate::tree::{Notation, Tree, TreeBuilder};

impl Tree {
    /// Reads nested brackets of any kind, or a flat list of leaves with this `branching`.
    pub fn read(typed: &str, branching: u32) -> Result<Self> {
        let text = Text::new(typed)?;
        let has_notes = typed.bytes().any(|byte| is_letter(byte) || b"\":>_".contains(&byte));
        match has_notes.then(|| Notation::read(typed)).flatten() {
            Some(Ok(tree)) => Ok(tree),
            Some(Err(error)) => Self::read_pasted(&text, branching).map_err(|_| error),
            None => Self::read_pasted(&text, branching),
        }
    }

    fn read_pasted(text: &Text, branching: u32) -> Result<Self> {
        let (body, is_call) = skip_preamble(text.bytes());
        let mut reader =
            Reader { root_brackets: root_brackets(body, is_call), ..Reader::default() };
        let mut list = List::default();
        for token in Tokens(body) {
            if token.kind == Kind::Word {
                list.add(body, token);
            } else {
                list.end(text, branching)?;
            }
            reader.take(text, token)?;
        }
        list.end(text, branching)?;
        match reader.open.last() {
            Some(bracket) => Err(text.refuse(ErrorCode::UnclosedBracket, bracket)),
            None => reader.builder.finish(branching),
        }
    }
}

/// How many opening brackets belong to the root: none in `1 2` or `[1 2] [3 4]`, one in `[1 2]`,
/// and two in `array([1 2])`.
fn root_brackets(body: &[u8], is_call: bool) -> usize {
    let leading = Tokens(body).take(1 + usize::from(is_call));
    let count = leading.take_while(|token| token.kind == Kind::Open).count();
    if count == 0 {
        return 0;
    }
    // The innermost of them may turn out to have a sibling.
    let next = Tokens(after_closing(body, count)).find(|token| token.kind == Kind::Open);
    count - usize::from(next.is_some_and(|token| !has(token.gap, b";")))
}

#[derive(Default)]
struct Reader<'a> {
    builder: TreeBuilder,
    open: Vec<&'a [u8]>,
    root_brackets: usize,
    root_is_closed: bool,
    /// Without brackets of its own, the root holds leaves or nodes but not both.
    outermost: Option<Kind>,
}

impl<'a> Reader<'a> {
    fn take(&mut self, text: &Text, Token { gap, text: mut part, kind }: Token<'a>) -> Result<()> {
        if kind != Kind::Close {
            let is_stray = self.open.is_empty() && *self.outermost.get_or_insert(kind) != kind;
            if self.root_is_closed || is_stray {
                return Err(text.refuse(ErrorCode::OutsideTree, part));
            }
            check_gap(text, gap)?;
        }
        let built = match kind {
            Kind::Open => {
                self.open.push(part);
                if self.open.len() > self.root_brackets { self.builder.open() } else { Ok(()) }
            }
            Kind::Close => {
                part = match (self.open.pop(), part) {
                    (Some(opening @ b"["), b"]")
                    | (Some(opening @ b"("), b")")
                    | (Some(opening @ b"{"), b"}") => opening,
                    _ => return Err(text.refuse(ErrorCode::UnmatchedBracket, part)),
                };
                self.root_is_closed = self.open.len() < self.root_brackets;
                if self.root_is_closed { Ok(()) } else { self.builder.close() }
            }
            _ => read_number(part).and_then(|value| self.builder.leaf(value)),
        };
        built.map_err(|error| text.locate(error, part))
    }
}
