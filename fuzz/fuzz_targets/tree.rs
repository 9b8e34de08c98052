//! Any text is either refused with a message, or is a tree that prints, reads back and solves.

#![no_main]

use minimax_lab::{Tree, TreeOptions};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Tree::read(text, 2 + text.len() as u32 % 2) {
        Ok(tree) => {
            let again = Tree::read(&tree.to_string(), 2).unwrap();
            assert_eq!(again.to_string(), tree.to_string());
            let solve = |prunes| {
                tree.solve(prunes, &TreeOptions::default()).map(|found| (found.value, found.child))
            };
            assert_eq!(solve(false), solve(true));
        }
        Err(error) => {
            assert!(error.to_string().ends_with('.'));
            for candidate in error.candidates() {
                assert_eq!(&Tree::read(candidate, 2).unwrap().to_string(), candidate);
            }
        }
    }
});
