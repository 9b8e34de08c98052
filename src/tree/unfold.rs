//! Writes any game out as a tree, which can then be sorted, traced and drawn.

use std::ops::Range;
use std::sync::Arc;

use super::{Node, Tree};
use crate::game::{Game, Turn};

impl Tree {
    /// The game tree below the unfinished position `root`, to `depth` (1 or more), and the
    /// position at each node.
    ///
    /// `key` numbers the positions densely; two with one key must lie equally deep. They share
    /// their storage, so tic-tac-toe's 549,946 nodes take 16,168 entries. A search still walks
    /// every one of them.
    pub fn unfold<G: Game<Score: Into<f64>>>(
        game: G,
        root: G::Position,
        turn: Turn,
        depth: u32,
        key: fn(G::Position) -> usize,
    ) -> (Self, Vec<G::Position>) {
        let mut unfolding =
            Unfolding { game, key, nodes: Vec::new(), positions: Vec::new(), known: Vec::new() };
        let top = unfolding.node(root, turn, depth);
        let Unfolding { mut nodes, mut positions, .. } = unfolding;
        nodes.push(top);
        positions.push(root);
        (Self { nodes: Arc::new(nodes) }, positions)
    }
}

struct Unfolding<G: Game> {
    game: G,
    key: fn(G::Position) -> usize,
    nodes: Vec<Node>,
    positions: Vec<G::Position>,
    /// By key, where the children of each position met so far are kept.
    known: Vec<Range<u32>>,
}

impl<G: Game<Score: Into<f64>>> Unfolding<G> {
    fn node(&mut self, position: G::Position, turn: Turn, depth: u32) -> Node {
        if depth == 0 || self.game.is_terminal(position) {
            return Node::Leaf(self.game.evaluate(position, turn).into());
        }
        let key = (self.key)(position);
        if key >= self.known.len() {
            self.known.resize(key + 1, 0..0);
        }
        if self.known[key].is_empty() {
            let first = self.nodes.len();
            self.positions.extend(self.game.children(position));
            self.nodes.resize(self.positions.len(), Node::Leaf(0.0));
            self.known[key] = first as u32..self.nodes.len() as u32;
            for child in first..self.nodes.len() {
                self.nodes[child] = self.node(self.positions[child], turn.other(), depth - 1);
            }
        }
        let Range { start, end } = self.known[key];
        Node::above(&self.nodes, start as usize..end as usize)
    }
}
