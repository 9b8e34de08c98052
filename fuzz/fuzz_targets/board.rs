//! Any text is either refused with a message, or is a board that prints and reads back.

#![no_main]

use minimax_lab::{Board, Cell};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Board>() {
        Ok(board) => assert_eq!(board.print_board().parse(), Ok(board)),
        Err(error) => assert!(error.to_string().ends_with('.')),
    }
    if let Ok(cell) = text.parse::<Cell>() {
        assert!((1..=9).contains(&cell.number()));
    }
});
