//! Writes any game out as a tree, which can then be sorted, printed and pasted into the page.

use super::{Note, Probability, Tree, TreeBuilder};
use crate::error::{ErrorCode, Result};
use crate::search::{Game, Kind, Turn};

impl Tree {
    /// The game tree below `root`, where it is `turn`'s move, to `depth`. A tree over the
    /// [`limits`](crate::limits) is refused, and so is a root that is a leaf.
    pub fn unfold<G: Game>(game: &G, root: G::Position, turn: Turn, depth: u32) -> Result<Self> {
        if depth == 0 || game.is_terminal(root) {
            return Err(ErrorCode::GameOver.with(&[]));
        }
        let mut builder = TreeBuilder::default();
        builder.note(Note { kind: unusual_kind(game, root, turn), ..Note::BLANK })?;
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
    let kind = game.kind(parent, turn);
    let turn = kind.turn_below(turn);
    for next in game.moves(parent) {
        let child = game.play(parent, next);
        let p = (kind == Kind::Chance).then(|| Probability::from(game.probability(parent, next)));
        if depth == 1 || game.is_terminal(child) {
            builder.leaf(game.evaluate(child, turn).into())?;
            builder.note(Note { p, ..Note::BLANK })?;
        } else {
            builder.open()?;
            builder.note(Note { p, kind: unusual_kind(game, child, turn), ..Note::BLANK })?;
            add_children(builder, game, child, turn, depth - 1)?;
            builder.close()?;
        }
    }
    Ok(())
}

/// The kind of `position`, unless it goes without saying.
fn unusual_kind<G: Game>(game: &G, position: G::Position, turn: Turn) -> Option<Kind> {
    Some(game.kind(position, turn)).filter(|&kind| kind != turn.into())
}
