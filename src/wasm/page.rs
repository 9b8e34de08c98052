//! What the page needs beyond the public functions. None of this is public, and it may change.

use js_sys::Object;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::api::{Counts, TimedStats, count_options};
use super::args::{self, Arg, property};
use super::output::{plain, untyped, with_nulls};
use super::{clock, tree};
use crate::number::{self, Odds};
use crate::paste::text::to_plain;
use crate::trace::Recorder;
use crate::{
    Answer, Board, CountReport, Growth, Level, Marks, Order, Path, Picture, Report, Result,
    Solution, Trace, Tree, TreeSearch,
};

/// `explain_count`, with what to look at if that is not enough.
#[wasm_bindgen]
pub fn report_count(
    board: &str,
    count: u32,
    #[wasm_bindgen(unchecked_param_type = "CountOptions")] options: &JsValue,
) -> Result<Ts<CountReport>> {
    let (counted, options) = count_options(options)?;
    plain(board.parse::<Board>()?.report_count(count.into(), counted, &options)?)
}

/// A tree as the engine understood it.
#[derive(Serialize, Tsify)]
pub struct TreeShape {
    leaves: u32,
    height: u32,
    nodes: u32,
    /// Whether it was a flat list, which `branching` grouped.
    is_grouped: bool,
    has_chance: bool,
    has_estimates: bool,
    /// Whether it is small enough to be an exercise.
    is_practicable: bool,
    /// Whether the text says who decides at the root.
    root_is_set: bool,
}

/// A tree that is read once and searched many times. It can be large, so the page frees it.
#[wasm_bindgen]
pub struct ParsedTree(Tree);

#[wasm_bindgen]
impl ParsedTree {
    /// Reads a tree, whether or not it can be searched.
    pub fn read(
        #[wasm_bindgen(unchecked_param_type = "string")] tree: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "TreeOptions")] options: &JsValue,
    ) -> Result<ParsedTree> {
        tree::read(tree, args::tree_options(options)?.1).map(Self)
    }

    /// How many nodes it has.
    pub fn size(&self) -> u32 {
        self.0.nodes()
    }

    /// Its size and features, if it can be searched under `options`.
    pub fn shape(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TreeOptions")] options: &JsValue,
    ) -> Result<Ts<TreeShape>> {
        let (Self(tree), (mut options, _)) = (self, args::tree_options(options)?);
        if options.order.is_by_value() {
            options.order = Order::Natural; // sorting is slow, and refuses nothing
        }
        plain(TreeShape {
            leaves: tree.leaves(),
            height: tree.height(),
            nodes: tree.nodes(),
            is_grouped: tree.is_grouped,
            has_chance: TreeSearch::new(tree, false, &options)?.has_chance(),
            has_estimates: tree.notes().any(|note| note.estimate.is_some()),
            is_practicable: tree.nodes() as usize <= crate::limits::EXERCISE_NODES,
            root_is_set: tree.note(tree.root()).kind.is_some(),
        })
    }

    /// What exams ask about its search, with at `most` so many names in each list.
    pub fn report(
        &self,
        use_alpha_beta: bool,
        #[wasm_bindgen(unchecked_param_type = "TreeOptions")] options: &JsValue,
        most: usize,
    ) -> Result<Ts<Report>> {
        plain(self.0.report(use_alpha_beta, &args::tree_options(options)?.0, most)?)
    }

    /// The name of the root's child with this `number`, and the label of its edge.
    pub fn move_name(&self, number: u32) -> String {
        self.0.move_name(self.0.children(self.0.root()).start + number - 1)
    }

    /// Every node, to draw it by in the editor.
    pub fn sketch(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TreeOptions")] options: &JsValue,
    ) -> Result<Ts<Picture>> {
        plain(Trace::sketch(&self.0, &args::tree_options(options)?.0)?.picture(0, u32::MAX, None))
    }

    /// As `solve_tree`.
    pub fn solve(
        &self,
        use_alpha_beta: bool,
        #[wasm_bindgen(unchecked_param_type = "TreeOptions")] options: &JsValue,
    ) -> Result<Ts<Solution>> {
        with_nulls(self.0.solve(use_alpha_beta, &args::tree_options(options)?.0)?)
    }

    /// As `stats`.
    pub fn stats(
        &self,
        use_alpha_beta: bool,
        #[wasm_bindgen(unchecked_param_type = "TreeOptions")] options: &JsValue,
    ) -> Result<Ts<TimedStats>> {
        let search = TreeSearch::new(&self.0, use_alpha_beta, &args::tree_options(options)?.0)?;
        let (stats, time_ms) = clock::measure(&|| Ok(search.run().stats), |stats| stats.nodes)?;
        plain(TimedStats::new(Counts::new(stats, &Default::default()), time_ms))
    }
}

/// `number` as a fraction such as `4/3`, if it is a simple one.
#[wasm_bindgen]
pub fn as_fraction(number: f64) -> String {
    Odds(number).to_string()
}

/// The number typed as `-5`, `0.5` or `1/2`.
#[wasm_bindgen]
pub fn read_value(typed: &str) -> Result<f64> {
    number::read_ratio(to_plain(typed).trim_ascii())
}

/// A seeded tree, as text.
#[wasm_bindgen]
pub fn random_tree(seed: u32, branching: u32, height: u32) -> Result<String> {
    Ok(Tree::random(seed, branching, height)?.to_string())
}

/// A seeded exercise, as text.
#[wasm_bindgen]
pub fn exercise(
    #[wasm_bindgen(unchecked_param_type = "Level")] level: &JsValue,
    seed: u32,
    #[wasm_bindgen(unchecked_param_type = "Turn")] root: &JsValue,
) -> Result<String> {
    let level: Level = Arg("level", level).keyword()?;
    Ok(level.exercise(seed, Arg("root", root).keyword()?).to_string())
}

/// A seeded exercise in expected values, as text.
#[wasm_bindgen]
pub fn chance_exercise(
    #[wasm_bindgen(unchecked_param_type = "Level")] level: &JsValue,
    seed: u32,
) -> Result<String> {
    Ok(Arg("level", level).keyword::<Level>()?.chance_exercise(seed)?.to_string())
}

/// A recorded search. It can be large, so the page frees it.
#[wasm_bindgen]
pub struct Recording(Trace);

#[wasm_bindgen]
impl Recording {
    /// Records the search of a board, which is expected to visit so many `nodes`.
    pub fn of_board(
        board: &str,
        use_alpha_beta: bool,
        #[wasm_bindgen(unchecked_param_type = "BoardOptions")] options: &JsValue,
        nodes: Option<usize>,
    ) -> Result<Recording> {
        let (recorder, options) =
            (Recorder::expecting(nodes.unwrap_or(0)), args::board_options(options)?);
        Trace::of_board_by(recorder, board.parse()?, use_alpha_beta, &options).map(Self)
    }

    /// Records the search of a tree.
    pub fn of_tree(
        tree: &ParsedTree,
        use_alpha_beta: bool,
        #[wasm_bindgen(unchecked_param_type = "TreeOptions")] options: &JsValue,
    ) -> Result<Recording> {
        Trace::of_tree(&tree.0, use_alpha_beta, &args::tree_options(options)?.0).map(Self)
    }

    /// What to draw at `step`: everything if there is `room` for the leaves, or the path to `focus`.
    pub fn picture(&self, step: u32, room: u32, focus: Option<String>) -> Result<Ts<Picture>> {
        plain(self.0.picture(step, room, focus.as_deref().and_then(Path::read).as_ref()))
    }

    /// The same, of the subtree whose root is `top`.
    pub fn picture_below(&self, top: &str, step: u32, room: u32) -> Result<Ts<Picture>> {
        plain(self.0.picture_below(&Path::read(top).unwrap_or_default(), step, room, None))
    }

    /// Whether `room` for so many leaves shows the whole tree.
    pub fn has_room(&self, room: u32) -> bool {
        self.0.has_room(&Path::default(), room)
    }

    /// Marks a student's answers.
    pub fn mark(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Record<Path, Partial<Answer>>")] answers: &Object,
        windows: bool,
    ) -> Result<Ts<Marks>> {
        let read = |node: JsValue| {
            let node = node.as_string()?;
            let answer = property(answers, &node);
            let text = |name| property(&answer, name).as_string().unwrap_or_default();
            let pruned = property(&answer, "pruned").is_truthy();
            let answer =
                Answer { pruned, value: text("value"), alpha: text("alpha"), beta: text("beta") };
            Some((Path::read(&node)?, answer))
        };
        let answers: Vec<_> = Object::keys(answers).iter().filter_map(read).collect();
        plain(self.0.mark(&answers, windows)?)
    }
}

/// The measurements of the growth plot, on trees with this `branching`.
#[wasm_bindgen(unchecked_return_type = "GrowthPoint[]")]
pub fn growth(branching: u32, seed: u32) -> Result<JsValue> {
    Ok(untyped(&Growth::new(branching, seed)?.collect::<Vec<_>>()))
}
