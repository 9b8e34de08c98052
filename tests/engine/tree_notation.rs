//! Trees as people type and paste them.

use minimax_lab::{ErrorCode, Place, Tree, limits};
use proptest::prelude::*;

use crate::oracle::Shape;
use crate::random::{config, shapes, shapes_of};

fn read(text: &str, branching: u32) -> Result<String, ErrorCode> {
    Tree::read(text, branching).map(|tree| tree.to_string()).map_err(|error| error.code())
}

#[test]
fn flat_lists_of_every_style_read_as_the_clean_tree() {
    let separators =
        [",", ", ", " , ", " ", "\u{A0}", ";", "; ", "\t", "\n", "\r\n", ",\n", "\n\n", " | "];
    let wrappers = [
        ["", ""],
        ["[", "]"],
        ["\u{FEFF}( ", " )\n"],
        [">>> ", ""],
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
        ("[1,2, 3, 4]", 2, "[[1, 2], [3, 4]]"),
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
fn the_forms_that_courses_use() {
    let (plain, named) = ("[[5, 2], [9, 6]]", "A[B[d=5, e=2], C[f=9, g=6]]");
    let (inner, by_min) = ("A[B[5, 2], C[9, 6]]", "min[[5, 2], [9, 6]]");
    for (text, clean) in [
        ("int values[4] {5, 2, 9, 6};", plain),
        ("static int t[2][2] = {{5, 2}, {9, 6}};", plain),
        ("std::array<double, 4> v{{5, 2, 9, 6}};", plain),
        ("int[][] t = new int[][] { new int[] {5, 2}, new int[] {9, 6} };", plain),
        ("let v: [i32; 4] = [5, 2, 9, 6];", plain),
        ("Array(4) [ 5, 2, 9, 6 ]", plain),
        ("(2) [[5, 2], [9, 6]]", plain),
        ("3) 5 2 9 6", plain),
        ("Out[7]: [np.float64(5.0), np.float64(2.0), np.float64(9.0), np.float64(6.0)]", plain),
        ("List.of(List.of(5, 2), List.of(9, 6))", plain),
        ("Node([Node([Leaf(5), Leaf(2)]), Node([Leaf(9), Leaf(6)])])", plain),
        ("{\"leaves\": [5, 2, 9, 6]}", plain),
        ("tree = \"[[5,2],[9,6]]\"", plain),
        ("\"5\",\"2\",\"9\",\"6\"", plain),
        ("MiniMax, question 2\ndepth = 2\n[5 2; 9 6]", plain),
        ("1. 5\n2. 2\n3. 9\n4. 6", plain),
        ("| 5 | 2 |\n|---|---|\n| 9 | 6 |", plain),
        ("3,5 | 2,9,1 | 7,4,6", "[[3, 5], [2, 9, 1], [7, 4, 6]]"),
        ("3 12 8\n2 4 6\n14 5 2", "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]"),
        ("branching factor 4\n1 2 3 4", "root[1, 2, 3, 4]"),
        ("min([[5, 2], [9, 6]])", by_min),
        ("The minimizer moves first.\n5 2 9 6", by_min),
        ("[[5, 2], [9, 6]]  # root is MIN", by_min),
        ("ราก MIN\n[[5, 2], [9, 6]]", by_min),
        ("{'min': [[5, 2], [9, 6]]}", by_min),
        ("(min (max 5 2) (max 9 6))", "min[max[5, 2], max[9, 6]]"),
        ("Expectimax\n[[5, 2], [9, 6]]", "max[chance[5, 2], chance[9, 6]]"),
        ("levels: MAX, MIN, MIN\n[[[5], 2]]", "max[min[min[5], 2]]"),
        (
            "t = {'A': ['B', 'C'], 'B': ['d', 'e'], 'C': ['f', 'g']}\nv = dict(d=5, e=2, f=9, g=6)",
            named,
        ),
        ("A -> B C\nB -> d e\nC -> f g\nd 5\ne 2\nf 9\ng 6", named),
        ("A: B, C\nB: d, e\nC: f, g\nd=5, e=2, f=9, g=6", named),
        ("('A', ('B', ('d', 5), ('e', 2)), ('C', ('f', 9), ('g', 6)))", named),
        ("(A (B (d 5) (e 2)) (C (f 9) (g 6)))", named),
        (
            "('A', None, [('B', None, [('d', 5, []), ('e', 2, [])]), ('C', [('f', 9), ('g', 6)])])",
            named,
        ),
        ("{A: {B: {d: 5, e: 2}, C: {f: 9, g: 6}}}", named),
        ("A\n├── B\n│   ├── d: 5\n│   └── e: 2\n└── C\n    ├── f: 9\n    └── g: 6", named),
        ("A [B [d = 5, e = ２], C [f: 9, g: 6]]", named),
        ("{\"A\": [\"B\", \"C\"], \"B\": [5, 2], \"C\": [9, 6]}", inner),
        ("A:\n  B: [5, 2]\n  C: [9, 6]", inner),
        ("A\n\tB\n\t\t5\n\t\t2\n\tC\n\t\t9\n\t\t6", inner),
        ("B = [5, 2]\nC = [9, 6]\nA = [B, C]", inner),
        ("B: 5 2\nC: 9 6", "[B[5, 2], C[9, 6]]"),
        ("{'A': {'l': 'B', 'r': 'C'}, 'B': [5, 2], 'C': 9}", "A[l -> B[5, 2], r -> C=9]"),
        ("{0: [1, 2], 1: 5, 2: 9}", "\"0\"[\"1\"=5, \"2\"=9]"),
        (
            "{id: 'A', type: 'chance', children: [{p: 0.25, score: 5}, {p: '3/4', score: 9, children: []}]}",
            "chance A[0.25 -> 5, 3/4 -> 9]",
        ),
    ] {
        assert_eq!(read(text, 2).as_deref(), Ok(clean), "\n{text}");
    }
}

#[test]
fn where_two_trees_fit_both_are_offered() {
    for (text, code, candidates) in [
        (
            "3 12 8 2 4 6 14 5 2",
            ErrorCode::LeafCount,
            &["[[3, 12, 8], [2, 4, 6], [14, 5, 2]]", "root[3, 12, 8, 2, 4, 6, 14, 5, 2]"][..],
        ),
        (
            "8,7,6,5\n4,3,2,1",
            ErrorCode::AmbiguousTable,
            &["[[8, 7, 6, 5], [4, 3, 2, 1]]", "[[[8, 7], [6, 5]], [[4, 3], [2, 1]]]"],
        ),
        ("No\tValue\n1\t5\n2\t2", ErrorCode::AmbiguousTable, &["[5, 2]", "[[1, 5], [2, 2]]"]),
        ("0,5, 0,2", ErrorCode::AmbiguousComma, &["[[0, 5], [0, 2]]", "[0.5, 0.2]"]),
        ("(0, [4, 7])", ErrorCode::AmbiguousShape, &["0:[4, 7]", "[0, [4, 7]]"]),
        (
            "[(0.5, 3), (0.5, 9)]",
            ErrorCode::AmbiguousShape,
            &["chance[0.5 -> 3, 0.5 -> 9]", "[[0.5, 3], [0.5, 9]]"],
        ),
        (
            "isMax = False\n[[1, 2], [3]]",
            ErrorCode::UnclearWord,
            &["max[[1, 2], [3]]", "min[[1, 2], [3]]"],
        ),
    ] {
        let error = Tree::read(text, 2).unwrap_err();
        assert_eq!(
            (error.code(), error.candidates()),
            (code, &Vec::from_iter(candidates.iter().map(|&text| text.to_owned()))[..]),
            "{text}"
        );
        for candidate in candidates {
            assert_eq!(read(candidate, 2).as_deref(), Ok(*candidate));
        }
    }
}

#[test]
fn unclear_trees_are_refused_with_the_cause_and_place() {
    let doubling =
        (0..40).map(|n| format!("n{n}: n{} n{}\n", n + 1, n + 1)).collect::<String>() + "n40 = 1";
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
        ("1\t2\t\t3\t4", ErrorCode::MissingValue, Some((1, 6))),
        ("O, 8\n24, -5", ErrorCode::OutsideTree, Some((2, 1))),
        ("None\n8\n24", ErrorCode::NotANumber, Some((1, 1))),
        ("v = np.arange(1, 9)", ErrorCode::UnreadableTree, Some((1, 5))),
        ("vector<int> v(8, 0);", ErrorCode::UnreadableTree, Some((1, 13))),
        ("vec![0; 8]", ErrorCode::UnreadableTree, Some((1, 1))),
        ("sorted([2, 1])", ErrorCode::UnreadableTree, Some((1, 1))),
        ("  A\n / \\\n3   5", ErrorCode::UnreadableTree, Some((2, 4))),
        ("1,,2", ErrorCode::MissingValue, Some((1, 4))),
        ("[[1],\n [2, 3", ErrorCode::UnclosedBracket, Some((2, 2))),
        ("[1, 2]]", ErrorCode::UnmatchedBracket, Some((1, 7))),
        ("[1, 2)", ErrorCode::UnmatchedBracket, Some((1, 6))),
        ("[[1], ( )]", ErrorCode::EmptyNode, Some((1, 7))),
        ("[1, 2] 3", ErrorCode::OutsideTree, Some((1, 8))),
        ("3\n(5)", ErrorCode::OutsideTree, Some((2, 1))),
        ("a = [1, 2]\nb = [3, 4]", ErrorCode::OutsideTree, Some((2, 1))),
        ("MAX: 3\nMIN: 3 2", ErrorCode::OutsideTree, Some((2, 1))),
        ("{'A': ['B', 'C'], 'C': [1, 2]}", ErrorCode::Childless, Some((1, 9))),
        ("A: B C\nB: A C\nC = 1", ErrorCode::Circular, Some((1, 1))),
        ("A: B C\nB = 1\nB = 2", ErrorCode::RepeatedName, Some((3, 1))),
        (&doubling, ErrorCode::TooManyLeaves, None),
        ("ใบ: [1, สอง]", ErrorCode::NotANumber, Some((1, 9))),
        ("1\n#N/A\n2", ErrorCode::UnreadableTree, Some((2, 1))),
        ("inf\n1\n2", ErrorCode::NotANumber, Some((1, 1))),
        ("1 - 2", ErrorCode::UnreadableTree, Some((1, 3))),
        ("1 1e999", ErrorCode::NotANumber, Some((1, 3))),
        ("1 1e-999", ErrorCode::Inexact, Some((1, 3))),
        ("1 9007199254740993", ErrorCode::Inexact, Some((1, 3))),
    ] {
        let error = Tree::read(text, 2).expect_err(text);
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

/// `shape` under names that count its nodes, as `node` writes each from its name and its children's.
fn named(
    shape: &Shape,
    count: &mut u32,
    node: &mut dyn FnMut(&str, ValueOrChildren) -> String,
) -> String {
    *count += 1;
    let name = format!("n{count}");
    match shape {
        Shape::Leaf(value) => node(&name, Ok(*value)),
        Shape::Inner(all) => {
            let children = all.iter().map(|child| named(child, count, node)).collect();
            node(&name, Err(children))
        }
    }
}

/// `shape` in every style that keeps names.
fn named_styles(shape: &Shape) -> Vec<String> {
    let nested = [
        ["('@', #)", "['@', #]", ", "],
        ["('@', #)", "('@', [#])", ", "],
        ["(@ #)", "(@ #)", " "],
        ["{name: '@', value: #}", "{name: '@', children: [#]}", ",\n"],
        ["{\"@\": #}", "{\"@\": [#]}", ", "],
        ["@ = #", "@ [ # ]", " ,  "],
    ];
    let fill = |form: &str, name: &str, inside: &str| form.replace('@', name).replace('#', inside);
    let mut texts = Vec::from(nested.map(|[leaf, inner, between]| {
        named(shape, &mut 0, &mut |name, node| match node {
            Ok(value) => fill(leaf, name, &value.to_string()),
            Err(children) => fill(inner, name, &children.join(between)),
        })
    }));
    for [leaf, inner, between, around] in
        [["@ = #\n", "@: #\n", " ", "#"], ["'@': #, ", "'@': ['#'], ", "', '", "g = {#}"]]
    {
        let mut lines = String::new();
        named(shape, &mut 0, &mut |name, node| {
            lines += &node.map_or_else(
                |children| fill(inner, name, &children.join(between)),
                |value| fill(leaf, name, &value.to_string()),
            );
            name.into()
        });
        texts.push(fill(around, "", &lines));
    }
    texts.push(named(shape, &mut 0, &mut |name, node| match node {
        Ok(value) => format!("- {name}: {value}  "),
        Err(children) => format!("- {name}\n{}", children.join("\n")).replace('\n', "\n  "),
    }));
    texts
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn no_tree_is_misread_in_any_style_however_its_spaces_are_damaged(shape in shapes()) {
        let clean = named(&shape, &mut 0, &mut |name, node| match node {
            Ok(value) => format!("{name}={value}"),
            Err(children) => format!("{name}[{}]", children.join(", ")),
        });
        let clean = clean.replacen("n1", "\"n1\"", 1);
        for text in named_styles(&shape) {
            let trimmed = text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
            let collapsed = (0..5).fold(text.clone(), |text, _| text.replace("  ", " "));
            for (text, is_whole) in [(text, true), (trimmed, true), (collapsed, false)] {
                match Tree::read(&text, 2) {
                    Ok(tree) => prop_assert_eq!(&tree.to_string(), &clean, "\n{}", text),
                    Err(error) => prop_assert!(!is_whole || error.candidates().contains(&clean), "{error}\n{text}"),
                }
            }
        }
    }
}

type ValueOrChildren = Result<f64, Vec<String>>;
