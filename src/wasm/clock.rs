//! Times a search that is far quicker than a browser's clock can tick.

use std::hint::black_box;

use wasm_bindgen::prelude::*;
use web_sys::Performance;

use crate::Stats;

#[wasm_bindgen]
extern "C" {
    /// The same in a window, a worker and Node.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

const ROUNDS: u32 = 4;
const ROUND_MS: f64 = 4.0;
/// Work between readings of the clock: far more than a reading takes, far less than a 1 ms tick.
const BATCH_NODES: u64 = 5_000;
/// Ends a round even if the clock stands still, as it does under some test tools.
const MOST_BATCHES: u64 = 1_000;

/// The counts of `search` and its time in milliseconds, from the fastest of a few short rounds.
///
/// A round ends just after the clock ticks and the next begins there, so a coarse clock adds
/// little error.
pub fn measure(search: &dyn Fn() -> Stats) -> (Stats, f64) {
    let now = || PERFORMANCE.with(Performance::now);
    let stats = search();
    let batch = 1 + BATCH_NODES / (stats.nodes + 10);
    let most_runs = MOST_BATCHES * BATCH_NODES / (stats.nodes + 10);
    let mut fastest = f64::INFINITY;
    for _ in 0..ROUNDS {
        let (start, mut runs, mut elapsed) = (now(), 0, 0.0);
        while elapsed < ROUND_MS && runs <= most_runs {
            for _ in 0..batch {
                black_box(black_box(search)());
            }
            (runs, elapsed) = (runs + batch, now() - start);
        }
        let elapsed = if elapsed > 0.0 { elapsed } else { ROUND_MS };
        fastest = fastest.min(elapsed / runs as f64);
    }
    (stats, fastest)
}
