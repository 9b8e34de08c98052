//! The JavaScript exports, called in a real browser: `wasm-pack test --headless --chrome`.

#![cfg(target_arch = "wasm32")]

use js_sys::{JSON, Reflect};
use minimax_lab::Result;
use minimax_lab::wasm::api::*;
use minimax_lab::wasm::page::{ParsedTree, Recording, exercise, growth};
use minimax_lab::wasm::play::{read_cell, replay, reply};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

/// An argument left out.
fn none() -> JsValue {
    JsValue::UNDEFINED
}

fn js(json: &str) -> JsValue {
    JSON::parse(json).unwrap()
}

fn json(value: impl Into<JsValue>) -> String {
    JSON::stringify(&value.into()).unwrap().into()
}

/// The property at a dotted `path`.
fn at(value: impl Into<JsValue>, path: &str) -> JsValue {
    path.split('.').fold(value.into(), |value, name| Reflect::get(&value, &name.into()).unwrap())
}

/// The `code` of the `Error` that JavaScript would catch.
fn code<T>(result: Result<T>) -> JsValue {
    let Err(error) = result else { panic!("the call was not refused") };
    at(error, "code")
}

#[wasm_bindgen_test]
fn rules() {
    let (won, drawn, open) = ("XXX......".into(), "XOXXOOOXX".into(), "XOXXOO.X.".into());
    assert_eq!(
        print_board(&open, &none()).unwrap(),
        " X | O | X\n---+---+---\n X | O | O\n---+---+---\n 7 | X | 9"
    );
    assert_eq!(
        [check_winner(&won, &none()).unwrap(), check_winner(&drawn, &none()).unwrap()],
        ["X".into(), JsValue::NULL]
    );
    assert_eq!(
        [&won, &drawn, &open].map(|board| is_draw(board, &none()).unwrap()),
        [false, true, false]
    );
    assert_eq!(
        [&won, &drawn, &open].map(|board| is_game_over(board, &none()).unwrap()),
        [true, true, false]
    );
    assert_eq!(json(get_available_moves(&open, &none()).unwrap()), "[[2,0],[2,2]]");
    assert_eq!(make_move(&open, &2.into(), &0.into(), &"O".into(), &none()).unwrap(), "XOXXOOOX.");
    assert_eq!(
        [evaluate(&won, &none()).unwrap(), evaluate(&won, &js(r#"{"ai":"X"}"#)).unwrap()],
        [-10, 10]
    );
    assert_eq!(
        read_board(&js(r#"[["x",null,""],[" ","O",null],[null,null,null]]"#), &none()).unwrap(),
        "X...O...."
    );
}

#[wasm_bindgen_test]
fn searches() {
    let (board, yes) = ("OXX.O.X..".into(), JsValue::TRUE);
    assert_eq!(
        json(find_best_move(&"....X....".into(), &yes, &none()).unwrap()),
        r#"{"move":1,"row":0,"col":0,"player":"O","score":0,"stats":{"nodes":2316,"leaves":973,"pruned":961,"cutoffs":498}}"#
    );
    assert_eq!(minimax(&board, &9.into(), &yes, &js(r#"{"scoring":"quickest"}"#)).unwrap(), 9);
    let [low, high] = [f64::NEG_INFINITY, f64::INFINITY].map(JsValue::from);
    assert_eq!(minimax_alpha_beta(&board, &high, &low, &high, &yes, &none()).unwrap(), 10);
    assert_eq!(at(score_moves(&board, &none()).unwrap(), "3.cell"), 9);
    assert_eq!(at(reply("OXX.O.X..", true, &none()).unwrap(), "cell"), 9);
    assert_eq!(
        at(explain_count(&".........".into(), &30_709.into(), &none()).unwrap(), "0.fresh_window"),
        true
    );
    assert_eq!(
        json(solve_tree(&js("[13, 8, 24, -5, 23, 15, -14, -20]"), &yes, &none()).unwrap()),
        r#"{"value":13,"move":1,"stats":{"nodes":14,"leaves":7,"pruned":1,"cutoffs":1}}"#
    );
}

#[wasm_bindgen_test]
fn larger_boards() {
    let empty = ".".repeat(16).into();
    let options = js(r#"{"heuristic":"lines","depth":4}"#);
    assert_eq!(at(deepen(&empty, &JsValue::TRUE, &options).unwrap(), "3.stats.nodes"), 1913);
    assert_eq!(check_winner(&"XXX.............".into(), &js(r#"{"line":3}"#)).unwrap(), "X");
    assert_eq!(code(find_best_move(&empty, &none(), &js(r#"{"max_nodes":99}"#))), "over_budget");
}

#[wasm_bindgen_test]
fn even_the_smallest_search_has_a_time() {
    let board = stats(&"XOXXOOOX.".into(), &none(), &none()).unwrap();
    let tree = ParsedTree::read(&"1 2".into(), &none()).unwrap();
    for timed in [board, tree.stats(true, &none()).unwrap()] {
        let time = at(timed, "time_ms").as_f64().unwrap();
        assert!(time.is_finite() && time > 0.0);
    }
}

#[wasm_bindgen_test]
fn long_decimals_go_through_the_browser_unchanged() {
    let value =
        |text: &str| solve_tree(&text.into(), &none(), &none()).map(|found| at(found, "value"));
    assert_eq!(value("0.30000000000000004 -1e21").unwrap(), 0.30000000000000004);
    assert_eq!(code(value("9007199254740993 1")), "inexact");
    assert_eq!(code(value("0x10 1")), "not_a_number");
}

#[wasm_bindgen_test]
fn refusals_are_errors_with_a_code_and_a_place() {
    let empty = ".........".into();
    assert_eq!(
        code(make_move(&empty, &256.into(), &0.into(), &"X".into(), &none())),
        "bad_argument"
    );
    assert_eq!(code(find_best_move(&empty, &none(), &js(r#"{"dept":1}"#))), "unknown_option");
    assert_eq!(code(read_cell("abc", 3)), "not_a_cell");
    let error = read_board(&"XX.\n.0.\n...".into(), &none()).unwrap_err();
    assert_eq!(json(at(error, "place")), r#"{"line":2,"column":2}"#);
}

#[wasm_bindgen_test]
fn what_the_page_uses() {
    assert_eq!(
        json(at(replay(".........", &none(), &[1, 4, 2, 5, 3]).unwrap(), "lines")),
        "[[1,2,3]]"
    );

    let tree = exercise(&"1".into(), 1, &"max".into()).unwrap();
    assert_eq!(tree, "[[14, 1, 13], [9, 10, 11], [6, 4, 5]]");
    let tree = ParsedTree::read(&tree.into(), &none()).unwrap();
    let recording = Recording::of_tree(&tree, true, &none()).unwrap();
    assert_eq!(at(recording.picture(0, 99, None).unwrap(), "step.beta"), f64::INFINITY);
    assert_eq!(
        at(recording.mark(&js(r#"{"/":{"value":"9"}}"#).into(), false).unwrap(), "score"),
        1
    );

    assert_eq!(at(growth(5, 1).unwrap(), "0.leaves"), 5);
}
