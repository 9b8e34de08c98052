//! Trees as people type and paste them.

use minimax_lab::{ErrorCode, Place, Tree, limits};
use proptest::prelude::*;

use crate::random::{config, shapes, shapes_of};

fn read(text: &str, branching: u32) -> Result<String, ErrorCode> {
    Tree::read(text, branching).map(|tree| tree.to_string()).map_err(|error| error.code())
}

#[test]
fn flat_lists_of_every_style_read_as_the_clean_tree() {
    let separators = [
        ",", ", ", " , ", " ", "\u{A0}", ";", "; ", "\t", "\n", "\r\n", ",\n", "\n\n", " | ",
        "\", \"",
    ];
    let wrappers = [
        ["", ""],
        ["[", "]"],
        ["\u{FEFF}( ", " )\n"],
        ["\"", "\""],
        ["leaves = [", ",]  # 4 leaves"],
        ["const int v[4] = {", "}; /* done */"],
        ["std::vector<double> v{", "};"],
        ["new int[] {", "}"],
        ["t: list[int] = np.array([", "])"],
        ["array([", "], dtype=float32)"],
        ["let v = vec![", "];"],
        ["Arrays.asList(", ");"],
        ["ใบ (leaves): [", "]"],
        ["Exercise 3 (week 2)\n\nvalue\n", "\n"],
        ["```python\n", "\n```"],
    ];
    for leaves in
        [["6", "-1", "2.5", "40"], ["+6", "−1", "2.50f", "4e1"], ["๖", "–1", "２.５", "40."]]
    {
        for (separator, [before, after]) in separators.iter().flat_map(|s| wrappers.map(|w| (s, w)))
        {
            let text = format!("{before}{}{after}", leaves.join(separator));
            assert_eq!(read(&text, 2).as_deref(), Ok("[[6, -1], [2.5, 40]]"), "\n{text}");
        }
    }
}

#[test]
fn other_ordinary_forms() {
    for (text, branching, clean) in [
        ("[1, 2], [3]", 2, "[[1, 2], [3]]"),
        ("(1 2)\n(3)", 2, "[[1, 2], [3]]"),
        ("'((1 2) (3))", 2, "[[1, 2], [3]]"),
        ("List.of([1, 2], [3])", 2, "[[1, 2], [3]]"),
        ("[[1, 2]]", 2, "[[1, 2]]"),
        ("7", 2, "[7]"),
        ("1 2 3", 3, "root[1, 2, 3]"),
        ("1\t2\n3\t4", 2, "[[1, 2], [3, 4]]"),
        ("1,2, 3,4", 2, "[[1, 2], [3, 4]]"),
        ("100,200,300,400", 2, "[[100, 200], [300, 400]]"),
        ("1;2;;;\n", 2, "[1, 2]"),
        (&format!("1{}\n2", ",".repeat(1_000_000)), 2, "[1, 2]"),
        ("-0 0.30000000000000004", 2, "[0, 0.30000000000000004]"),
        ("1.300000000000000000e+01 .5", 2, "[13, 0.5]"),
    ] {
        assert_eq!(read(text, branching).as_deref(), Ok(clean), "\n{text}");
    }
}

#[test]
fn unclear_trees_are_refused_with_the_cause_and_place() {
    for (text, code, place) in [
        (" \n", ErrorCode::EmptyTree, None),
        ("[]", ErrorCode::EmptyTree, None),
        ("1 2 3 4 5", ErrorCode::LeafCount, None),
        ("1,5 2,5", ErrorCode::AmbiguousComma, Some((1, 1))),
        ("3\n1,5\n4", ErrorCode::AmbiguousComma, Some((2, 1))),
        ("\"1,5\",\"2,5\"", ErrorCode::AmbiguousComma, Some((1, 2))),
        ("[1,250, 3, 4]", ErrorCode::AmbiguousComma, Some((1, 2))),
        ("1,000,2,000", ErrorCode::AmbiguousComma, Some((1, 1))),
        ("1 000; 2 000", ErrorCode::AmbiguousComma, Some((1, 1))),
        ("1\t2\t3\t4\n5\t6\t7\t8", ErrorCode::AmbiguousTable, Some((2, 1))),
        ("1. 13\n2. 8", ErrorCode::AmbiguousComma, Some((2, 1))),
        ("1\t2\t\t3\t4", ErrorCode::MissingValue, Some((1, 5))),
        ("O, 8\n24, -5", ErrorCode::NotANumber, Some((1, 1))),
        ("None\n8\n24", ErrorCode::NotANumber, Some((1, 1))),
        ("v = np.arange(1, 9)", ErrorCode::NotANumber, Some((1, 5))),
        ("vector<int> v(8, 0);", ErrorCode::NotANumber, Some((1, 1))),
        ("1,,2", ErrorCode::MissingValue, Some((1, 3))),
        ("[[1],\n [2, 3", ErrorCode::UnclosedBracket, Some((2, 2))),
        ("[1, 2]]", ErrorCode::UnmatchedBracket, Some((1, 7))),
        ("[1, 2)", ErrorCode::UnmatchedBracket, Some((1, 6))),
        ("[[1], ( )]", ErrorCode::EmptyNode, Some((1, 7))),
        ("[1, 2] 3", ErrorCode::OutsideTree, Some((1, 8))),
        ("3\n(5)", ErrorCode::OutsideTree, Some((2, 1))),
        ("a = [1, 2]\nb = [3, 4]", ErrorCode::OutsideTree, Some((2, 1))),
        ("ใบ: [1, สอง]", ErrorCode::NotANumber, Some((1, 9))),
        ("1\n#N/A\n2", ErrorCode::NotANumber, Some((2, 1))),
        ("inf\n1\n2", ErrorCode::NotANumber, Some((1, 1))),
        ("1 - 2", ErrorCode::NotANumber, Some((1, 3))),
        ("1 1e999", ErrorCode::NotANumber, Some((1, 3))),
        ("1 1e-999", ErrorCode::Inexact, Some((1, 3))),
        ("1 9007199254740993", ErrorCode::Inexact, Some((1, 3))),
    ] {
        let error = Tree::read(text, 2).unwrap_err();
        let place = place.map(|(line, column)| Place { line, column });
        assert_eq!((error.code(), error.place()), (code, place), "{text}: {error}");
    }
    assert_eq!(
        Tree::read("1 2 3 4 5", 2).unwrap_err().to_string(),
        "5 leaves do not fill a tree with branching 2. Use 4 or 8 leaves, another branching, or brackets."
    );
}

#[test]
fn each_limit_is_reached_and_not_passed() {
    let nested = |levels| format!("{}1{}", "[".repeat(levels), "]".repeat(levels));
    assert_eq!(Tree::read(&nested(limits::LEVELS), 2).unwrap().height() as usize, limits::LEVELS);
    assert_eq!(read(&nested(limits::LEVELS + 1), 2), Err(ErrorCode::TooDeep));
    assert_eq!(read(&"[".repeat(1_000_000), 2), Err(ErrorCode::TooDeep));
    assert_eq!(
        Tree::read(&"1 ".repeat(limits::LEAVES), 2).unwrap().leaves() as usize,
        limits::LEAVES
    );
    assert_eq!(read(&"1 ".repeat(limits::LEAVES + 1), 2), Err(ErrorCode::TooManyLeaves));
    assert_eq!(read(&nested(50).repeat(25_000), 2), Err(ErrorCode::TooManyNodes));
    assert_eq!(read(&" ".repeat(limits::TEXT_BYTES + 1), 2), Err(ErrorCode::TextTooLong));
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn any_finite_tree_prints_and_reads_back(shape in shapes_of(prop::num::f64::NORMAL | prop::num::f64::SUBNORMAL)) {
        prop_assert_eq!(read(&shape.text(), shape.branching()), Ok(shape.printed()));
    }

    #[test]
    fn any_bracket_and_separator_will_do(shape in shapes(), open in 0..3_usize, separator in "(,| |, |;|,\n  |\n)") {
        let text = shape.text().replace(", ", &separator).replace('[', &"[({"[open..=open]).replace(']', &"])}"[open..=open]);
        prop_assert_eq!(read(&text, shape.branching()), Ok(shape.printed()));
    }

    #[test]
    fn short_decimals_read_as_the_standard_library_reads_them(text in r"-?[0-9]{1,7}\.[0-9]{0,8}") {
        prop_assert_eq!(read(&text, 2), Ok(format!("[{}]", text.parse::<f64>().unwrap() + 0.0)));
    }
}

proptest! {
    #![proptest_config(config(20_000))]

    #[test]
    fn no_text_makes_the_reader_panic(text in r#"[-+.0-3ea ,;:=/*#"\[\](){}\n\r\tก−]{0,24}|\PC{0,20}"#, branching in 0..4_u32) {
        match Tree::read(&text, branching) {
            Ok(tree) => prop_assert_eq!(read(&tree.to_string(), 2), Ok(tree.to_string())),
            Err(error) => prop_assert!(error.to_string().ends_with('.')),
        }
    }
}
