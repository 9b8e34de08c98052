//! Boards and trees from JavaScript: text, or arrays.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::args::{Arg, elements};
use crate::number::Decimal;
use crate::{Board, ErrorCode, Result, limits, paste};

const MOST_CELLS: usize = 64;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** `"X"` or `"O"`; or for a free cell `null`, `""`, `" "`, `"."`, `"_"`, `"-"` or its own number. */
export type CellInput = string | number | null | undefined;

/** Text in any usual notation, an array of cells, or an array of rows. */
export type BoardInput = string | readonly CellInput[] | readonly (readonly CellInput[])[];

export interface BoardOptions {
    depth?: number;
    scoring?: Scoring;
    cutoff?: Cutoff;
    order?: Order;
    player?: Mark;
    line?: number;
    heuristic?: Heuristic;
    memory?: Memory;
    max_nodes?: number;
}

export type RuleOptions = Pick<BoardOptions, "line">;

export interface TreeOptions {
    depth?: number;
    cutoff?: Cutoff;
    order?: Exclude<Order, "centre" | "promising">;
    root?: Turn;
    branching?: number;
    /** The kind of each level, such as `"max,chance,min"`, repeated down the tree. */
    levels?: string;
}

export interface ScoreOptions extends Omit<BoardOptions, "depth" | "player"> {
    ai?: Mark;
}

export interface CountOptions extends Pick<BoardOptions, "depth" | "player"> {
    counted?: Counted | "positions" | "prunes";
}
"#;

/// `value` as text, if it is a string. Its length is checked before it is copied.
pub fn text(value: &JsValue) -> Result<Option<String>> {
    match value.dyn_ref::<JsString>() {
        Some(text) if text.length() as usize > limits::TEXT_BYTES => {
            Err(ErrorCode::TextTooLong.with(&[&limits::TEXT_BYTES]))
        }
        _ => Ok(value.as_string()),
    }
}

pub fn board(value: &JsValue) -> Result<Board> {
    text(value)?.map_or_else(|| board_from_array(value), |text| text.parse())
}

fn board_from_array(value: &JsValue) -> Result<Board> {
    let refuse = || Arg("board", value).refuse("text, an array of cells or an array of rows");
    let items: Vec<_> =
        elements(value).filter(|items| items.len() <= MOST_CELLS).ok_or_else(refuse)?.collect();
    let is_flat = items.len() > MOST_CELLS.isqrt();
    let row = |row: &JsValue| match (elements(row), text(row)?) {
        (Some(cells), _) if cells.len() == items.len() => cells.map(|each| cell(&each)).collect(),
        (_, Some(cells)) if cells.chars().count() == items.len() => {
            Ok(cells.chars().map(String::from).collect())
        }
        _ => Err(Arg("a row", row).refuse(&format!("{} cells", items.len()))),
    };
    let rows: Vec<Vec<String>> = match is_flat {
        true => vec![items.iter().map(cell).collect::<Result<_>>()?],
        false => items.iter().map(row).collect::<Result<_>>()?,
    };
    paste::board::from_rows(
        rows.iter().map(|row| row.iter().map(String::as_str).collect()).collect(),
    )
}

fn cell(value: &JsValue) -> Result<String> {
    let number = value.as_f64().map(|number| Decimal(number).to_string());
    let free = value.is_null_or_undefined().then(String::new);
    text(value)?.or(number).or(free).ok_or_else(|| Arg("a cell", value).refuse("X, O or free"))
}
