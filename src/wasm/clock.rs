//! Times a search that is far quicker than a browser's clock can tick.

use std::hint::black_box;

use wasm_bindgen::prelude::*;
use web_sys::Performance;

use crate::Result;

#[wasm_bindgen]
extern "C" {
    /// The same in a window, a worker and Node.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

/// A search that takes longer than this is timed by its one run.
const ONCE_MS: f64 = 60.0;
const ROUNDS: u32 = 4;
const ROUND_MS: f64 = 4.0;
/// Work between readings of the clock: far more than a reading takes, far less than a 1 ms tick.
const BATCH_NODES: u64 = 5_000;
/// Ends a round even if the clock stands still, as it does under some test tools.
const MOST_BATCHES: u64 = 1_000;

/// What `search` finds and its time in milliseconds, from the fastest of a few short rounds.
///
/// A round ends just after the clock ticks and the next begins there, so a coarse clock adds
/// little error.
pub fn measure<T>(search: &dyn Fn() -> Result<T>, nodes_of: fn(&T) -> u64) -> Result<(T, f64)> {
    let now = || PERFORMANCE.with(Performance::now);
    let start = now();
    let found = search()?;
    let (nodes, first) = (nodes_of(&found) + 10, now() - start);
    if first > ONCE_MS {
        return Ok((found, first));
    }
    let (batch, most_runs) = (1 + BATCH_NODES / nodes, MOST_BATCHES * BATCH_NODES / nodes);
    let mut fastest = f64::INFINITY;
    for _ in 0..ROUNDS {
        let (start, mut runs, mut elapsed) = (now(), 0, 0.0);
        while elapsed < ROUND_MS && runs <= most_runs {
            for _ in 0..batch {
                black_box(black_box(search)()?);
            }
            (runs, elapsed) = (runs + batch, now() - start);
        }
        let elapsed = if elapsed > 0.0 { elapsed } else { ROUND_MS };
        fastest = fastest.min(elapsed / runs as f64);
    }
    Ok((found, fastest))
}
