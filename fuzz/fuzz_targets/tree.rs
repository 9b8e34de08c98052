//! Any text is either refused with a message, or is a tree that prints, reads back and solves.

#![no_main]

use minimax_lab::{Tree, TreeOptions};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Tree::read(text, 2 + text.len() as u32 % 2) {
        Ok(tree) => {
            let again = Tree::read(&tree.to_string(), tree.leaves().max(2)).unwrap();
            assert_eq!(again.to_string(), tree.to_string());
            let [full, pruning] =
                [false, true].map(|ab| tree.solve(ab, &TreeOptions::default()).unwrap());
            assert_eq!((full.value, full.child), (pruning.value, pruning.child));
        }
        Err(error) => assert!(error.to_string().ends_with('.')),
    }
});
