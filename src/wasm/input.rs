//! Boards and trees from JavaScript: text, or arrays.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::args::{Arg, elements};
use crate::number::Decimal;
use crate::{Board, Error, ErrorCode, Result, limits};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** `"X"` or `"O"`; or for a free cell `null`, `""`, `" "`, `"."`, `"_"`, `"-"` or its own number. */
export type CellInput = string | number | null | undefined;

/** Text in any usual notation, nine cells, or three rows. */
export type BoardInput = string | readonly CellInput[] | readonly (readonly CellInput[])[];

export interface BoardOptions {
    depth?: number;
    scoring?: Scoring;
    cutoff?: Cutoff;
    order?: Order;
    player?: Mark;
}

export interface TreeOptions {
    depth?: number;
    cutoff?: Cutoff;
    order?: Exclude<Order, "centre">;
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

/// The array is written out as a list of quoted cells, so that one reader gives them meaning.
fn board_from_array(value: &JsValue) -> Result<Board> {
    let refuse = |value: &JsValue| Arg("board", value).refuse("text, 9 cells or 3 rows of 3");
    let rows =
        elements(value).filter(|rows| matches!(rows.len(), 3 | 9)).ok_or_else(|| refuse(value))?;
    let (mut list, is_flat) = (String::new(), rows.len() == 9);
    for row in rows {
        match (elements(&row), text(&row)?) {
            _ if is_flat => write_cell(&mut list, &row)?,
            (Some(mut cells), _) if cells.len() == 3 => {
                cells.try_for_each(|cell| write_cell(&mut list, &cell))?
            }
            (_, Some(cells)) if cells.chars().count() == 3 => list += &cells,
            _ => return Err(Arg("a row", &row).refuse("3 cells")),
        }
        list += if is_flat { " " } else { "\n" };
    }
    list.parse().map_err(|error: Error| error.at(None))
}

fn write_cell(list: &mut String, cell: &JsValue) -> Result<()> {
    let is_free = cell.is_null() || cell.is_undefined();
    let symbol = text(cell)?
        .or_else(|| cell.as_f64().map(|number| Decimal(number).to_string()))
        .or(is_free.then(String::new));
    match symbol.as_deref().map(str::trim_ascii) {
        Some(symbol) if symbol.chars().nth(1).is_none() || symbol == "-1" => {
            *list += &format!("'{symbol}' ");
            Ok(())
        }
        _ => Err(Arg("a cell", cell).refuse("X, O or free")),
    }
}
