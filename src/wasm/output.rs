//! Results and errors as JavaScript values. Their TypeScript types are derived where the structs
//! are declared; the tests check that the two agree.

use js_sys::{Array, JSON, Reflect};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::json::{Json, objects};
use crate::print::Print;
use crate::*;

objects! {
    Stats { nodes, leaves, pruned, cutoffs }
    Solution { value, child: "move", stats }
    MoveScore { cell, score, best }
    Ply { before, player, cell }
    LosingMove { number, cell, held }
    Convention {
        counted, use_alpha_beta, root_counted, fresh_window, scoring, cutoff, order, departures,
        same_with,
    }
    CountReport { matches, weak, branches }
    Branch { cell, minimax, one_window, fresh_window }
    GrowthPoint { depth, series, leaves, most, fewest }
    Picture { step, last, whole, nodes, cast, choice, above }
    Step {
        number, kind, node, alpha, beta, best, child, improved, narrowed, skipped, setter, stats,
        over, next_prune,
    }
    Drawn {
        id, parent, level, number, turn, board, horizon, state, chosen, value, bound, window, step,
        below, visited, earlier, later,
    }
    Fold { count, id }
    Window<f64> { alpha, beta }
    Marks { score, total, mistakes }
    Mistake { kind, node, step }
    Place { line, column }
}

/// `value` as a plain object of the same declared type.
pub fn plain<T: Tsify + Json>(value: T) -> Result<Ts<T>> {
    Ok(Ts::new_unchecked(untyped(&value)))
}

/// `value` as a plain object or array.
pub fn untyped(value: &dyn Json) -> JsValue {
    let mut json = String::with_capacity(128);
    value.write(&mut json);
    JSON::parse(&json).unwrap_or_else(|error| error)
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** What every refusal throws. */
export interface EngineError extends Error {
    /** The cause. Codes are stable; messages may be reworded. */
    code: ErrorCode;
    /** The values that the message quotes. */
    details: string[];
    /** For text, where the cause lies. */
    place: Place | null;
}
"#;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = Self::from(js_sys::Error::new(&error.text()));
        let details = Array::new();
        for detail in error.details() {
            details.push(&detail.into());
        }
        let set = |name: &str, value: &Self| _ = Reflect::set(&thrown, &name.into(), value);
        set("code", &error.code().word().into());
        set("details", &details);
        set("place", &untyped(&error.place()));
        thrown
    }
}
