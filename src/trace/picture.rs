//! The nodes to draw at one step: all of a small tree, or one path of a large one with its siblings.

use super::node::Spot;
use super::{Drawn, Fold, Path, Step, Sum, Trace};
use crate::limits;

/// Siblings shown side by side when a tree is folded.
const PAGE: u32 = 10;
/// Levels shown at once when a tree is folded.
const LEVELS: usize = 10;

/// Everything needed to draw and describe one step.
#[derive(Clone, Debug)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Picture {
    /// What happens.
    pub step: Step,
    /// The number of the last step.
    pub last: u32,
    /// The first cut-off that skips a move.
    pub first_prune: Option<u32>,
    /// Whether every node is shown.
    pub whole: bool,
    /// The nodes shown, parents first, from left to right.
    pub nodes: Vec<Drawn>,
    /// The step's node, child and setter, and the root's best child, shown or not.
    pub cast: Vec<Drawn>,
    /// The root's best child so far.
    pub choice: Option<Path>,
    /// At a chance node, its sum as far as the children have returned.
    pub sum: Option<Sum>,
    /// The levels left out above the first node.
    pub above: Option<Fold>,
}

impl Trace {
    /// The picture at step `number`.
    ///
    /// A tree of up to `room` leaves is shown whole. Of a larger one, the path to `focus` is
    /// shown: by default the current node, or at the end the chosen line.
    pub fn picture(&self, number: u32, room: u32, focus: Option<&Path>) -> Picture {
        self.picture_below(&Path::default(), number, room, focus)
    }

    /// Whether `room` for so many leaves shows all from `top` down.
    pub fn has_room(&self, top: &Path, room: u32) -> bool {
        self.fits(top, room, room.saturating_mul(4).min(limits::NODES as u32))
    }

    /// Like [`picture`](Self::picture), of the subtree whose root is `top`.
    pub fn picture_below(
        &self,
        top: &Path,
        number: u32,
        room: u32,
        focus: Option<&Path>,
    ) -> Picture {
        let step = self.step(number);
        let root = Spot::root(self, step.number);
        let find = |path: &[u32]| root.clone().follow(path);
        let top = find(&top.0);
        let whole = self.has_room(&top.path, room);
        let current = Some(step.child.as_ref().unwrap_or(&step.node));
        let wanted = focus.or(current.filter(|_| step.number < self.last_step()));
        let focus = match wanted.filter(|path| path.0.starts_with(&top.path.0)) {
            Some(focus) => find(&focus.0).path,
            None => std::iter::successors(Some(top.clone()), Spot::best_child)
                .last()
                .map_or_else(Path::default, |leaf| leaf.path),
        };
        let shown = if whole { usize::MAX } else { LEVELS };
        let first =
            find(&focus.0[..(focus.0.len() + 1).saturating_sub(shown).max(top.path.0.len())]);
        let mut nodes = Vec::new();
        paint(&first, (!whole).then_some(&focus), &mut nodes);

        let choice = root.best_child().map(|child| child.path);
        let cast = [Some(&step.node), step.child.as_ref(), step.setter.as_ref(), choice.as_ref()];
        let levels_above = (first.path.0.len() - top.path.0.len()) as u32;
        Picture {
            last: self.last_step(),
            first_prune: self.prunes.then(|| self.step(0).next_prune).flatten(),
            whole,
            nodes,
            cast: cast.into_iter().flatten().map(|path| find(&path.0).draw()).collect(),
            choice,
            sum: find(&step.node.0).sum(),
            above: (levels_above > 0).then_some(Fold { count: levels_above, id: first.path }),
            step,
        }
    }
}

/// Adds `spot` to `nodes`, and below it everything, or only the siblings on the way to `focus`.
fn paint(spot: &Spot, focus: Option<&Path>, nodes: &mut Vec<Drawn>) {
    let mut drawn = spot.draw();
    let mut shown = 0..drawn.moves;
    match focus.map(|focus| focus.0.strip_prefix(&spot.path.0[..])) {
        None => {}
        Some(Some(rest)) => {
            let start = rest.first().map_or(0, |place| place / PAGE * PAGE);
            shown = start..drawn.moves.min(start.saturating_add(PAGE));
            let fold = |count, nearest| Fold { count, id: spot.path.child(nearest) };
            drawn.earlier = (start > 0).then(|| fold(start, start - 1));
            drawn.later =
                (shown.end < drawn.moves).then(|| fold(drawn.moves - shown.end, shown.end));
        }
        Some(None) => {
            shown = 0..0;
            drawn.below = spot.count_below();
        }
    }
    let mut children: Vec<_> = spot.children(shown).collect();
    if spot.trace.backwards {
        children.reverse();
        (drawn.earlier, drawn.later) = (drawn.later, drawn.earlier);
    }
    nodes.push(drawn);
    for child in children {
        paint(&child, focus, nodes);
    }
}
