//! Refusals. Each has a stable code, the details that fill its message and, for text, a place.

use std::fmt::{self, Display};

use crate::keyword::keywords;

/// A result whose failure is an [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// Why an input was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Refusal>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Refusal {
    code: ErrorCode,
    details: Vec<String>,
    place: Option<Place>,
    candidates: Vec<String>,
}

/// A place in a text, counted in characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Place {
    /// The line.
    pub line: u32,
    /// The character within that line.
    pub column: u32,
}

macro_rules! codes {
    ($($code:ident = $word:literal, $message:literal;)*) => {
        keywords! {
            /// The cause of an [`Error`]. In a message, `{0}`, `{1}`… stand for its details.
            #[non_exhaustive]
            pub enum ErrorCode { $(#[doc = $message] $code = $word,)* }
        }
        const MESSAGES: &[&str] = &[$($message),*];
    };
}

codes! {
    BadArgument = "bad_argument", "{0} must be {1}, not {2}.";
    UnknownOption = "unknown_option", "Unknown option “{0}”. The options here are: {1}.";

    NotACell = "not_a_cell", "“{0}” is not a position. Type a cell's number, or row,col such as 1,1.";
    OffBoard = "off_board", "{0} is off the board. Cells run from 1 to {1}, rows and columns from 0 to {2}.";
    CellTaken = "cell_taken", "Cell {0} is already taken.";
    GameOver = "game_over", "The game is over, so there is no move to make.";
    BothWon = "both_won", "Both X and O have a line, which no game can reach.";
    BadLine = "bad_line", "A line of {0} does not suit this board. It must be at least 3, and at most the side, {1}.";
    OverBudget = "over_budget", "The search is over its budget of {0} nodes. Use a smaller depth, alpha-beta or memory, or raise max_nodes.";
    UnclearMover = "unclear_mover", "X has {0} marks and O has {1}, so it is unclear who moves. Choose the player.";

    CellCount = "cell_count", "This has {0} cells. A board is square: 3×3 needs 9, 4×4 needs 16, and so on up to 8×8.";
    RowLength = "row_length", "This row has {0} cells, and needs {1}.";
    UnknownSymbol = "unknown_symbol", "“{0}” is not a cell. Use X, O, and a dot for a free cell.";
    AmbiguousZero = "ambiguous_zero", "0 could be the letter O or a free cell. Write O or a dot.";
    UnclearSpace = "unclear_space", "This space could be padding or a free cell. Use X, O, and a dot for a free cell.";
    AmbiguousBoard = "ambiguous_board", "This could be more than one board. Use X, O, and a dot for a free cell.";
    NumberedSides = "numbered_sides", "The number {0} does not say which side it is. Use X, O, and a dot for a free cell.";

    EmptyTree = "empty_tree", "The tree has no leaves. Type some numbers, such as 3 5 2 9.";
    EmptyNode = "empty_node", "This node has no children.";
    NotANumber = "not_a_number", "“{0}” stands where a number should. Write one like 3 or -0.5; a leaf with a name is written A=3.";
    Inexact = "inexact", "{0} cannot be stored without rounding. Use at most 15 digits.";
    MissingValue = "missing_value", "A number is missing before this separator.";
    AmbiguousComma = "ambiguous_comma", "“{0}” could be one number or two. Write decimals with a point, and separate all leaves the same way.";
    AmbiguousTable = "ambiguous_table", "These rows could be nodes or one long list. Put brackets around each node.";
    UnclosedBracket = "unclosed_bracket", "The bracket {0} is never closed.";
    UnmatchedBracket = "unmatched_bracket", "The bracket {0} has no matching opening bracket.";
    OutsideTree = "outside_tree", "“{0}” is not joined to the rest of the tree.";
    UnreadableTree = "unreadable_tree", "“{0}” cannot be read as part of a tree. Drawings and programs that build nodes are not read: paste nested lists, a list of leaves, an adjacency list or an indented outline, or draw the tree in the editor.";
    UnclearWord = "unclear_word", "“{0}” could change who decides where. Put min, max or chance right before a bracket, as in min[[3, 5], [2, 9]], or remove the word.";
    AmbiguousShape = "ambiguous_shape", "These numbers fit more than one tree. Put square brackets around each node's children.";
    RepeatedName = "repeated_name", "“{0}” is given twice, so it is unclear which is meant.";
    LeafCount = "leaf_count", "{0} leaves do not fill a tree with branching {1}. Use {2} or {3} leaves, another branching, or brackets.";
    ShallowDepth = "shallow_depth", "Depth {0} stops above the deepest leaves, at depth {1}, and node {2} has no estimate to use there.";
    ProbabilitySum = "probability_sum", "The probabilities below {0} add up to {1}, not 1.";
    MissingProbability = "missing_probability", "{0} has no probability, though other children of {1} do. Give all of them one, or none for even odds.";
    NegativeProbability = "negative_probability", "The probability of {0} is {1}, which is negative.";
    StrayProbability = "stray_probability", "{0} has a probability, but its parent is not a chance node.";
    Circular = "circular", "Node {0} lies below itself.";
    Childless = "childless", "Node {0} has no children and no value.";
    BadNotation = "bad_notation", "“{0}” is out of place. A node is written like B[1, 2], D=3 or left -> min C[4, 5], with commas between nodes and quotes around a name that has spaces.";
    BadLevels = "bad_levels", "“{0}” is not a list of levels. Use max, min and chance, as in max,chance,min.";
    BoardsOnly = "boards_only", "The order “{0}” is for boards only.";

    NoAnswers = "no_answers", "No line starts with a board. Each answer is a board and a move, such as XX..O.... 3.";

    NotThreeByThree = "not_three_by_three", "This is for 3×3 boards with three in a row only.";
    TextTooLong = "text_too_long", "The text is over the limit of {0} bytes.";
    TooManyLeaves = "too_many_leaves", "The tree is over the limit of {0} leaves.";
    TooManyNodes = "too_many_nodes", "The tree is over the limit of {0} nodes.";
    LabelTooLong = "label_too_long", "A name or label of node {0} is over the limit of {1} characters.";
    TooDeep = "too_deep", "The tree is over the limit of {0} levels.";
}

impl ErrorCode {
    /// The error with this code and these details. Long details are cut short.
    #[cold]
    pub(crate) fn with(self, details: &[&dyn Display]) -> Error {
        let details = details.iter().map(|detail| shorten(detail.to_string())).collect();
        Error(Box::new(Refusal { code: self, details, place: None, candidates: Vec::new() }))
    }
}

fn shorten(mut text: String) -> String {
    const LONGEST: usize = 120;
    if let Some((end, _)) = text.char_indices().nth(LONGEST) {
        text.replace_range(end.., "…");
    }
    text
}

impl Error {
    /// The cause.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// The values that the message quotes, for wording it in another language.
    pub fn details(&self) -> &[String] {
        &self.0.details
    }

    /// Where in the text the cause lies, if it lies in one place.
    pub fn place(&self) -> Option<Place> {
        self.0.place
    }

    /// What the input might mean, each as clean text that reads in only that way. It may be empty.
    pub fn candidates(&self) -> &[String] {
        &self.0.candidates
    }

    pub(crate) fn offering(mut self, candidates: Vec<String>) -> Self {
        self.0.candidates = candidates;
        self
    }

    pub(crate) fn is_over_limit(&self) -> bool {
        matches!(
            self.code(),
            ErrorCode::TooManyLeaves | ErrorCode::TooManyNodes | ErrorCode::TooDeep
        )
    }

    /// Adds the node to the name of a bad argument.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn about(mut self, node: &str) -> Self {
        if let (ErrorCode::BadArgument, [name, ..]) = (self.0.code, &mut self.0.details[..]) {
            *name = shorten(format!("{name} of node {node}"));
        }
        self
    }

    pub(crate) fn on_line(self, line: u32) -> Self {
        self.at(Some(Place { line, column: 1 }))
    }

    /// Points at the byte at `offset` in `text`.
    pub(crate) fn within(self, text: &[u8], offset: usize) -> Self {
        let mut place = Place { line: 1, column: 1 };
        for &byte in &text[..offset] {
            match byte {
                b'\n' => place = Place { line: place.line + 1, column: 1 },
                0x80..0xC0 => {} // continues a character
                _ => place.column += 1,
            }
        }
        self.at(Some(place))
    }

    pub(crate) fn at(mut self, place: Option<Place>) -> Self {
        self.0.place = place;
        self
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Place { line, column }) = self.place() {
            write!(f, "Line {line}, column {column}: ")?;
        }
        // A message's slots come in order.
        let mut rest = MESSAGES[self.code() as usize];
        for (slot, detail) in self.details().iter().enumerate() {
            if let Some((before, after)) = rest.split_once(&format!("{{{slot}}}")) {
                write!(f, "{before}{detail}")?;
                rest = after;
            }
        }
        f.write_str(rest)
    }
}

impl std::error::Error for Error {}
