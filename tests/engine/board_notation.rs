//! Boards and cells as people type and paste them.

use minimax_lab::{Board, Cell, ErrorCode, Place, limits};
use proptest::prelude::*;

use crate::random::config;

fn read(text: &str) -> Result<String, ErrorCode> {
    text.parse::<Board>().map(|board| board.to_string()).map_err(|error| error.code())
}

/// Unless its free cells are only spaces, `text` must be read. If they are, it may be refused, but
/// never read as another board.
fn check(text: &str, clean: &str, may_ask: bool) {
    match text.parse::<Board>() {
        Ok(board) => assert_eq!(board.to_string(), clean, "\n{text}"),
        Err(error) => assert!(may_ask, "{error} {:?}\n{text}", error.candidates()),
    }
}

/// Ways to draw one row, between rows, and around the whole.
const ROWS: [[&str; 3]; 19] = [
    ["", "", ""],
    ["", " ", ""],
    ["", "   ", "  "],
    ["", "|", ""],
    [" ", " | ", " "],
    ["| ", " | ", " |"],
    ["│ ", " │ ", " │"],
    ["", ",", ""],
    ["", ";", ""],
    ["", "\t", ""],
    ["[", "][", "]"],
    ["[", ", ", "]"],
    ["[", "] [", "]"],
    ["| ", " || ", " |"],
    ["| ", " ", " |"],
    ["|", "|", "|"],
    ["", " ", " "],
    ["", " | ", ""],
    ["> ", ", ", ""],
];
const BETWEEN: [&str; 7] = [
    "\n",
    "\r\n",
    "\n\n",
    "\n---+---+---\n",
    "\n-----------\n",
    "\n├───┼───┼───┤\n",
    "\n_____|_____|_____\n",
];
const AROUND: [[&str; 2]; 6] = [
    ["", ""],
    ["\u{FEFF}", "\n"],
    ["Current board:\n\n", "\n\nYour turn (X). Enter position (1-9): 5"],
    ["AI is thinking...\n", "\nO to move"],
    ["```text\n", "\n```"],
    ["# ทดสอบ 2\nกระดาน\n", "\n[Alpha-Beta] Nodes explored: 2320\n"],
];

/// Every arrangement of marks that is a board, as nine characters.
fn arrangements() -> impl Iterator<Item = String> {
    let text = |n: u32| {
        (0..9).map(|i| ['.', 'X', 'O'][(n / 3_u32.pow(i) % 3) as usize]).collect::<String>()
    };
    (0..19_683).map(text).filter(|text| read(text).is_ok())
}

fn cells<'a>(clean: &'a str, free: &'a str) -> Vec<String> {
    let cell = |(number, mark): (u32, char)| match (mark, free) {
        ('.', "number") => number.to_string(),
        ('.', _) => free.to_string(),
        _ => mark.to_string(),
    };
    (1..).zip(clean.chars()).map(cell).collect()
}

#[test]
fn every_printed_board_reads_back() {
    assert_eq!(arrangements().count(), 19_683 - 312);
    for clean in arrangements() {
        assert_eq!(read(&clean.parse::<Board>().unwrap().print_board()), Ok(clean));
    }
}

fn draw(clean: &str, free: &str, [left, middle, right]: [&str; 3], between: &str) -> String {
    let row = |row: &[String]| format!("{left}{}{right}", row.join(middle));
    cells(clean, free).chunks(3).map(row).collect::<Vec<_>>().join(between)
}

#[test]
fn drawn_grids_of_every_style_read_as_the_clean_board() {
    for clean in arrangements().step_by(487).chain(["XOXXOOOXX".into()]) {
        for free in [".", "_", "-", "·", "number", " "] {
            for row in ROWS {
                for (between, [before, after]) in
                    BETWEEN.iter().flat_map(|b| AROUND.map(|a| (b, a)))
                {
                    let text = format!("{before}{}{after}", draw(&clean, free, row, between));
                    check(&text, &clean, free == " " && row[1].trim_matches(' ').is_empty());
                }
            }
        }
    }
}

#[test]
fn no_legal_board_is_misread_in_any_style_however_its_spaces_are_damaged() {
    let trim = |text: &str| text.split('\n').map(str::trim_end).collect::<Vec<_>>().join("\n");
    let collapse = |text: &str| (0..4).fold(text.to_owned(), |text, _| text.replace("  ", " "));
    let boards = crate::oracle::reachable();
    assert_eq!(boards.len(), 5478);
    for (index, (cells, _)) in boards.iter().enumerate() {
        let clean = String::from_iter(cells);
        for (style, row) in ROWS.into_iter().enumerate() {
            let written = [".", "_", "-", "number", "*", "e"][(index + style) % 6];
            for free in [" ", written] {
                let text = draw(&clean, free, row, BETWEEN[(index / 6 + style) % BETWEEN.len()]);
                for damaged in [trim(&text), collapse(&text), trim(&collapse(&text)), text] {
                    check(&damaged, &clean, free == " ");
                }
            }
        }
    }
}

#[test]
fn grids_with_headings_read_as_the_clean_board() {
    for clean in arrangements().step_by(97) {
        for (free, [left, middle, right]) in [".", " "].into_iter().flat_map(|free| {
            [
                [" ", " ", ""],
                [" ", " | ", ""],
                [" | ", " | ", " |"],
                ["\t", "\t", ""],
                [",", ",", ""],
            ]
            .map(|row| (free, row))
        }) {
            for (columns, labels) in
                [("0 1 2", "012"), ("1 | 2 | 3", "ABC"), ("a   b   c", "321"), (",0,1,2", "012")]
            {
                let cells = cells(&clean, free);
                let row = |(cells, label): (&[String], char)| {
                    format!("{label}{left}{}{right}", cells.join(middle))
                };
                let rows: Vec<_> = cells.chunks(3).zip(labels.chars()).map(row).collect();
                for between in ["\n", "\n  +---+---+---+\n"] {
                    let text = format!("  {columns}{between}{}", rows.join(between));
                    check(&text, &clean, free == " " && middle == " ");
                }
            }
        }
    }
}

#[test]
fn lists_from_source_code_read_as_the_clean_board() {
    for clean in arrangements().step_by(487) {
        for (quote, free) in [
            ("'", "' '"),
            ("\"", "\"\""),
            ("'", "None"),
            ("\"", "null"),
            ("‘", "‘-‘"),
            ("", "EMPTY"),
        ] {
            let quoted =
                |cell: String| if cell == free { cell } else { format!("{quote}{cell}{quote}") };
            let cells: Vec<_> = cells(&clean, free).into_iter().map(quoted).collect();
            let rows: Vec<_> = cells.chunks(3).map(|row| row.join(", ")).collect();
            for text in [
                format!("[{}]", cells.join(",")),
                format!("[\n  {},\n]", cells.join(",\n  ")),
                format!("board = [[{}]]  # test", rows.join("], [")),
                format!("b = [\n    [{},],\n]", rows.join(",],\n    [")),
                format!("char board[3][3] = {{ {{{}}} }}; // test", rows.join("}, {")),
                format!("np.array([[{}]])", rows.join("],\n          [")),
                format!("array([[{}]], dtype='<U1')", rows.join("],\n       [")),
                format!("[[{}]]", rows.join("]\n [").replace(',', "")),
            ] {
                assert_eq!(read(&text).as_ref(), Ok(&clean), "\n{text}");
            }
        }
    }
}

#[test]
fn other_ordinary_forms_read_as_the_clean_board() {
    for text in [
        "o.x/.x./o..",
        "O X X O  ",
        " O.X.X.O.. ",
        "Board: O.X.X.O..",
        "\"O.X/.X./O..\"",
        "[\"O X\", \" X \", \"O  \"]",
        "o,b,x,b,x,b,o,b,b,false",
        "O,,X,,X,,O,,",
        "○ □ ×\n□ × □\n○ □ □",
        "Ｏ．Ｘ．Ｘ．Ｏ．．",
        "O 1 X\n3 X 5\nO 7 8",
        "  0 1 2\n0 O . X\n1 . X .\n2 O . .",
        "O | _ | X   AI (O) ต้องลงช่อง 4\n_ | X | _\nO | _ | _",
        "| |\nO | 2 | X\n_____|_____|_____\n| |\n4 | X | 6\n_____|_____|_____\n| |\nO | 8 | 9\n| |",
        "   |   |\n O |   | X\n___|___|___\n   |   |\n   | X |\n___|___|___\n   |   |\n O |   |\n   |   |",
        "| | | |\n|---|---|---|\n| O | | X |\n| | X | |\n| O | | |",
        "| A | B | C |\n|-|-|-|\n| O | | X |\n| | X | |\n| O | | |",
        "---------\n| O   X |\n|   X   |\n| O     |\n---------",
        "O#X\n#X#\nO##",
        "O*X/*X*/O**",
        "O.X|.X.|O..",
        "['o', 'blank', 'x', 'blank', 'x', 'blank', 'o', 'blank', 'blank']",
        "[['O', 0, 'X'], [0, 'X', 0], ['O', 0, 0]]",
        "[Mark::O, Mark::Empty, Mark::X, Mark::Empty, Mark::X, Mark::Empty, Mark::O, Mark::Empty, Mark::Empty]",
        "[Some(O), None, Some(X), None, Some(X), None, Some(O), None, None]",
        "In [3]: b = {0: 'O', 1: '', 2: 'X', 3: '', 4: 'X', 5: '', 6: 'O', 7: '', 8: ''}",
        "{(0,0): 'O', (1,0): '-', (2,0): 'O', (0,1): '-', (1,1): 'X', (2,1): '-', (0,2): 'X', (1,2): '-', (2,2): '-'}",
        "{\"board\": [[\"O\", null, \"X\"], [null, \"X\", null], [\"O\", null, null]]}",
        "['O', ' ', 'X']\n[' ', 'X', ' ']\n['O', ' ', ' ']",
        "\"O\",,\"X\"\n,\"X\",\n\"O\",,",
        "O\t\tX\n\tX\nO",
        "X's move:\nO . X\n. X .\nO . .",
        "| O | | X |\n|:--|:--|:--|\n| | X | |\n| O | | |",
    ] {
        assert_eq!(read(text).as_deref(), Ok("O.X.X.O.."), "\n{text}");
    }
}

#[test]
fn unclear_boards_are_refused_with_the_cause_and_place() {
    for (text, code, place) in [
        ("", ErrorCode::CellCount, None),
        ("O.X.X.O.", ErrorCode::CellCount, None),
        ("O.X.X.O. ", ErrorCode::CellCount, None),
        ("O,.,X,.,X,.,O,.,", ErrorCode::UnclearSpace, Some((1, 17))),
        ("O.X\n.X.\nO..\n...", ErrorCode::CellCount, None),
        ("O.X.\nX.\nO..", ErrorCode::RowLength, Some((1, 1))),
        ("X O X\n      O\n  X", ErrorCode::UnclearSpace, Some((1, 1))),
        ("O.X\n.X.\n0..", ErrorCode::AmbiguousZero, Some((3, 1))),
        ("1 0 2\n0 1 0\n0 0 0", ErrorCode::NumberedSides, Some((1, 1))),
        ("12.......", ErrorCode::NumberedSides, Some((1, 1))),
        ("[0, 1, 0, 0, -1, 0, 0, 0, 0]", ErrorCode::NumberedSides, Some((1, 5))),
        ("O.X\n.Q.\nO..", ErrorCode::UnknownSymbol, Some((2, 2))),
        ("hello", ErrorCode::UnknownSymbol, Some((1, 1))),
        ("OOO/XXX/...", ErrorCode::BothWon, None),
        (&"X".repeat(limits::TEXT_BYTES), ErrorCode::CellCount, None),
        (&" ".repeat(limits::TEXT_BYTES + 1), ErrorCode::TextTooLong, None),
    ] {
        let error = text.parse::<Board>().unwrap_err();
        let place = place.map(|(line, column)| Place { line, column });
        assert_eq!((error.code(), error.place()), (code, place), "{error}");
    }
}

#[test]
fn where_two_boards_fit_both_are_offered() {
    for (text, candidates) in [
        ("[[1,0,0],[0,-1,0],[0,0,1]]", &["X...O...X", "O...X...O"][..]),
        ("2 0 0\n0 1 0\n0 0 0", &["O...X....", "X...O...."]),
        ("X.X.0....", &["X.X......", "X.X.O...."]),
        ("X O\nO X\nX O", &["X.OO.XX.O", "XO.OX.XO."]),
    ] {
        assert_eq!(text.parse::<Board>().unwrap_err().candidates()[..2], *candidates, "{text}");
    }
}

#[test]
fn a_cell_is_a_number_or_a_row_and_column() {
    let read = |text: &str| text.parse::<Cell>().map(Cell::number).map_err(|error| error.code());
    for text in ["6", " 6 ", "๖", "1,2", "(1, 2)", "1 2"] {
        assert_eq!(read(text), Ok(6), "{text}");
    }
    for text in ["10", "0", "-1", "3,0", "4294967302"] {
        assert_eq!(read(text), Err(ErrorCode::OffBoard), "{text}");
    }
    for text in ["abc", "", "1.5", "1,1,1"] {
        assert_eq!(read(text), Err(ErrorCode::NotACell), "{text}");
    }
}

proptest! {
    #![proptest_config(config(20_000))]

    #[test]
    fn no_text_makes_the_reader_panic(text in r#"[-XOxob._0-9 |,;:=+/*#'"\[\](){}\n\r\tกé×─…]{0,40}|\PC{0,20}"#) {
        match text.parse::<Board>() {
            Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
            Err(error) => prop_assert!(error.to_string().ends_with('.')),
        }
    }
}
