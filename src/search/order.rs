//! The order in which moves are tried, which decides how much alpha-beta prunes.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Cutoff, Game, Kind, Plan, Turn, search};
use crate::keyword::keywords;

keywords! {
    /// The order in which moves are tried.
    #[derive(Default)]
    pub enum Order {
        /// Cells 1 to 9, or children left to right.
        #[default]
        Natural = "natural",
        /// Cells 9 to 1, or children right to left.
        Reverse = "reverse",
        /// For boards only: cells on more lines first. On 3×3 that is 5, 1, 3, 7, 9, 2, 4, 6, 8.
        Centre = "centre",
        /// By minimax value, the mover's best first; ties in natural order.
        Best = "best",
        /// By minimax value, the mover's worst first; ties in natural order.
        Worst = "worst",
        /// For boards only: wins first, then by the `lines` score of the position reached.
        Promising = "promising",
    }
}

impl Order {
    /// Whether this order needs every node's value beforehand.
    pub(crate) fn is_by_value(self) -> bool {
        matches!(self, Self::Best | Self::Worst)
    }

    /// Puts a node's `moves` in this order, given its `kind` and what each is worth.
    pub(crate) fn sort(self, moves: &mut [u32], kind: Kind, value: &dyn Fn(u32) -> f64) {
        let sign = match (self, kind) {
            (Self::Best, Kind::Min) | (Self::Worst, Kind::Max) => 1.0,
            (Self::Best, Kind::Max) | (Self::Worst, Kind::Min) => -1.0,
            _ => 0.0,
        };
        let key = |next| sign * value(next) + 0.0;
        moves.sort_by(|&a, &b| key(a).total_cmp(&key(b)));
    }

    /// The places of `values` in this order.
    pub(crate) fn rank(self, values: &[f64], kind: Kind) -> impl Iterator<Item = usize> + use<> {
        let mut places: Vec<_> = (0..values.len() as u32).collect();
        self.sort(&mut places, kind, &|place| values[place as usize]);
        places.into_iter().map(|place| place as usize)
    }
}

/// A game with its moves in an [`Order`] that goes by value.
///
/// A position's moves are sorted when they are first asked for, each by a search of its own, and
/// kept. So that a position alone names them, it carries the turn and the depth left.
pub struct Sorted<G: Game> {
    pub game: G,
    order: Order,
    known: Mutex<Known<G>>,
}

type Situation<G> = (<G as Game>::Position, Turn, u32);
type Known<G> = HashMap<Situation<G>, Arc<[<G as Game>::Move]>>;

impl<G: Game> Sorted<G> {
    pub fn new(game: G, order: Order) -> Self {
        Self { game, order, known: Mutex::default() }
    }

    fn sort_moves(&self, (position, turn, depth): Situation<G>) -> Arc<[G::Move]> {
        let plan = Plan { depth: depth - 1, ..Plan::new(turn.other(), Some(Cutoff::Equal)) };
        let value = |&next| search(&self.game, self.game.play(position, next), plan, ()).value;
        let moves: Vec<_> = self.game.moves(position).collect();
        let values: Vec<f64> = moves.iter().map(|next| value(next).into()).collect();
        self.order.rank(&values, turn.into()).map(|place| moves[place]).collect()
    }
}

impl<G: Game<Position: Eq + Hash>> Game for Sorted<G> {
    type Position = Situation<G>;
    type Move = G::Move;
    type Score = G::Score;

    fn is_terminal(&self, (position, ..): Situation<G>) -> bool {
        self.game.is_terminal(position)
    }

    fn evaluate(&self, (position, ..): Situation<G>, turn: Turn) -> G::Score {
        self.game.evaluate(position, turn)
    }

    fn moves(&self, at: Situation<G>) -> impl ExactSizeIterator<Item = G::Move> {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let moves = Arc::clone(known.entry(at).or_insert_with(|| self.sort_moves(at)));
        (0..moves.len()).map(move |index| moves[index])
    }

    fn play(&self, (position, turn, depth): Situation<G>, played: G::Move) -> Situation<G> {
        (self.game.play(position, played), turn.other(), depth - 1)
    }
}
