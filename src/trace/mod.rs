//! A recorded search of any game, from which any step can be described and drawn at once.

mod map;
mod node;
mod path;
mod picture;
mod record;
mod step;
mod sum;

use std::fmt::Debug;

pub(crate) use map::{Arrival, Guide, Label, automatic_name};
use map::{Map, Replay};
pub use node::{Drawn, Fold, State};
pub use path::Path;
pub use picture::Picture;
pub use record::Bound;
pub(crate) use record::{Recorder, Visit};
pub use step::{Step, StepKind};
pub use sum::{Sum, Term};

use crate::error::Result;
use crate::search::{Game, Kind, Order, Plan, search_within_limits};

/// One search, recorded node by node.
///
/// Its steps are numbered from 0: *enter* a node; *update* after each child returns; *cut off*
/// when the rule fires, on the last child too; *return*. Links store these numbers.
pub struct Trace {
    /// The nodes visited and no others, in order of entry.
    visits: Vec<Visit>,
    map: Box<dyn Map + Send + Sync>,
    prunes: bool,
    /// Whether the moves were tried from right to left.
    backwards: bool,
}

impl Trace {
    /// Records the search that [`search`](crate::search()) runs. One that visits more nodes or
    /// levels than the [`limits`](crate::limits) allow is refused.
    pub fn of_game<G>(game: G, root: G::Position, plan: Plan<G::Score>) -> Result<Self>
    where
        G: Game<Position: Send + Sync, Move: Debug> + Send + Sync + 'static,
    {
        let label = |game: &G, at: &Arrival<G>| Label {
            number: at.played.map_or(0, |_| at.place + 1),
            edge: at.played.map(|played| format!("{played:?}")),
            is_over: game.is_terminal(at.position),
            ..Label::default()
        };
        Self::record(
            Recorder::default(),
            game,
            root,
            plan,
            Guide { label, count_below: |_, _| None },
        )
    }

    pub(crate) fn record<G>(
        recorder: Recorder,
        game: G,
        root: G::Position,
        plan: Plan<G::Score>,
        guide: Guide<G>,
    ) -> Result<Self>
    where
        G: Game<Position: Send + Sync> + Send + Sync + 'static,
    {
        let room = recorder.room();
        let recorder = search_within_limits(&game, root, plan, recorder, room)?;
        Ok(Self::from_recorder(recorder, game, root, plan, guide))
    }

    pub(crate) fn from_recorder<G>(
        recorder: Recorder,
        game: G,
        root: G::Position,
        plan: Plan<G::Score>,
        guide: Guide<G>,
    ) -> Self
    where
        G: Game<Position: Send + Sync> + Send + Sync + 'static,
    {
        let map = Box::new(Replay { game, root, plan, guide });
        Self { visits: recorder.visits, map, prunes: plan.pruning.is_some(), backwards: false }
    }

    /// A search in reverse `order` is drawn as its tree is written, and not mirrored.
    pub(crate) fn drawn_for(self, order: Order) -> Self {
        Self { backwards: order == Order::Reverse, ..self }
    }

    /// The number of the last step, at which the root returns.
    pub fn last_step(&self) -> u32 {
        self.root().leave
    }

    /// The root's children in a trace whose recorder was shallow, each with its label.
    pub(crate) fn first_moves(&self) -> impl Iterator<Item = (&Visit, Label)> {
        (0..).zip(&self.visits[1..]).map(|(place, visit)| (visit, self.map.label(&[place]).0))
    }

    pub(crate) fn has_chance(&self) -> bool {
        self.visits.iter().any(|visit| visit.kind == Kind::Chance && !visit.is_leaf())
    }

    pub(crate) fn root(&self) -> &Visit {
        &self.visits[0]
    }

    /// The children of `parent` that were visited, in order. Any pruned ones come after them.
    pub(crate) fn children(&self, parent: &Visit) -> impl Iterator<Item = &Visit> {
        let mut below = &self.visits[parent.index as usize..][1..parent.size as usize];
        std::iter::from_fn(move || {
            let child = below.first()?;
            below = &below[child.size as usize..];
            Some(child)
        })
    }

    /// The child that holds `parent`'s best value at `step`, and its place.
    fn best_child(&self, parent: &Visit, step: u32) -> Option<(u32, &Visit)> {
        (0..)
            .zip(self.children(parent))
            .filter(|(_, child)| child.improved && child.leave < step)
            .last()
    }

    /// The visits that are open at `step`, from the root down, and the path to the last of them.
    pub(crate) fn open_at(&self, step: u32) -> (Vec<&Visit>, Path) {
        let (mut open, mut path) = (vec![self.root()], Path::default());
        while let Some((place, child)) = (0..)
            .zip(self.children(open[open.len() - 1]))
            .find(|(_, child)| (child.enter..=child.leave).contains(&step))
        {
            open.push(child);
            path.0.push(place);
        }
        (open, path)
    }

    /// How many children the node at `path` has, visited or not.
    pub(crate) fn count_moves(&self, path: &Path) -> u32 {
        self.map.count_moves(&path.0)
    }

    /// Whether the tree from `top` down, pruned nodes included, is within this many leaves and nodes.
    pub(crate) fn fits(&self, top: &Path, mut leaves: u32, mut nodes: u32) -> bool {
        let mut waiting = vec![top.clone()];
        while let Some(path) = waiting.pop() {
            let moves = self.count_moves(&path);
            if moves >= nodes || (moves == 0 && leaves == 0) || path.0.len() > crate::limits::LEVELS
            {
                return false;
            }
            nodes -= moves;
            leaves -= u32::from(moves == 0);
            waiting.extend((0..moves).map(|place| path.child(place)));
        }
        true
    }
}
