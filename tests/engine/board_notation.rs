//! Boards and cells as people type and paste them.

use minimax_lab::{Board, Cell, ErrorCode, Place, limits};
use proptest::prelude::*;

use crate::random::config;

fn read(text: &str) -> Result<String, ErrorCode> {
    text.parse::<Board>().map(|board| board.to_string()).map_err(|error| error.code())
}

/// Ways to draw one row, between rows, and around the whole.
const ROWS: [[&str; 3]; 12] = [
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

#[test]
fn drawn_grids_of_every_style_read_as_the_clean_board() {
    for clean in arrangements().step_by(487).chain(["XOXXOOOXX".into()]) {
        for free in [".", "_", "-", "·", "number", " "] {
            for [left, middle, right] in ROWS {
                // Among so many spaces, none can be told to be a free cell.
                if free == " " && middle == "   " {
                    continue;
                }
                let rows: Vec<_> = cells(&clean, free)
                    .chunks(3)
                    .map(|row| format!("{left}{}{right}", row.join(middle)))
                    .collect();
                for (between, [before, after]) in
                    BETWEEN.iter().flat_map(|b| AROUND.map(|a| (b, a)))
                {
                    let text = format!("{before}{}{after}", rows.join(between));
                    assert_eq!(read(&text).as_ref(), Ok(&clean), "\n{text}");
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
                    assert_eq!(read(&text).as_ref(), Ok(&clean), "\n{text}");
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
        ("O,.,X,.,X,.,O,.,", ErrorCode::CellCount, None),
        ("O.X\n.X.\nO..\n...", ErrorCode::CellCount, None),
        ("O.X.\nX.\nO..", ErrorCode::RowLength, Some((1, 1))),
        ("X O X\n  O\n  X", ErrorCode::UnclearSpace, Some((2, 1))),
        ("O.X\n.X.\n0..", ErrorCode::AmbiguousZero, Some((3, 1))),
        ("1 0 2\n0 1 0\n0 0 0", ErrorCode::NumberedSides, Some((1, 5))),
        ("12.......", ErrorCode::NumberedSides, Some((1, 1))),
        ("[0, 1, 0, 0, -1, 0, 0, 0, 0]", ErrorCode::NumberedSides, Some((1, 14))),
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
