//! Writes any game out as a tree, which can then be sorted, printed and pasted into the page.

use super::{Tree, TreeBuilder};
use crate::error::{ErrorCode, Result};
use crate::search::{Game, Turn};

impl Tree {
    /// The game tree below `root`, where it is `turn`'s move, to `depth`. A tree over the
    /// [`limits`](crate::limits) is refused, and so is a root that is a leaf.
    pub fn unfold<G: Game>(game: &G, root: G::Position, turn: Turn, depth: u32) -> Result<Self> {
        if depth == 0 || game.is_terminal(root) {
            return Err(ErrorCode::GameOver.with(&[]));
        }
        let mut builder = TreeBuilder::default();
        add_children(&mut builder, game, root, turn, depth)?;
        builder.finish_as_written()
    }
}

fn add_children<G: Game>(
    builder: &mut TreeBuilder,
    game: &G,
    parent: G::Position,
    turn: Turn,
    depth: u32,
) -> Result<()> {
    for child in game.moves(parent).map(|next| game.play(parent, next)) {
        if depth == 1 || game.is_terminal(child) {
            builder.leaf(game.evaluate(child, turn.other()).into())?;
        } else {
            builder.open()?;
            add_children(builder, game, child, turn.other(), depth - 1)?;
            builder.close()?;
        }
    }
    Ok(())
}
