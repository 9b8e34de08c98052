//! What a trace asks of its game to draw a node, visited or not: it plays the moves again.

use crate::search::{Game, Kind, Plan, Turn};

/// What a game shows at a node.
#[derive(Clone, Debug, Default)]
pub struct Label {
    /// The number of the move that leads here, from 1.
    pub number: u32,
    /// With none, the node is named by its level and `number`.
    pub name: Option<String>,
    /// That move in words.
    pub edge: Option<String>,
    /// How likely that move is, as its author wrote it.
    pub probability: Option<String>,
    /// The position, for tic-tac-toe.
    pub board: Option<String>,
    /// A leaf's score or an inner node's estimate, in view before the search comes to it.
    pub written: Option<f64>,
    pub is_over: bool,
}

/// The name of a node that has none: its level's letter, then `number` unless it is the root.
pub fn automatic_name(level: u32, number: u32) -> String {
    let letter = char::from(b'A' + (level % 26) as u8);
    let letters: String = (0..=level / 26).map(|_| letter).collect();
    if level == 0 { letters } else { format!("{letters}{number}") }
}

/// A position, and how it was reached.
pub struct Arrival<G: Game> {
    pub position: G::Position,
    pub parent: Option<G::Position>,
    pub played: Option<G::Move>,
    /// That move's place in search order.
    pub place: u32,
    pub turn: Turn,
    /// The moves still to look ahead.
    pub depth: u32,
}

/// What each kind of game knows about its nodes beyond the rules.
pub struct Guide<G: Game> {
    pub label: fn(&G, &Arrival<G>) -> Label,
    /// How many nodes lie below, if that is quick to tell.
    pub count_below: fn(&G, &Arrival<G>) -> Option<u32>,
}

/// A game tree whose nodes are reached by their places in search order. A place that does not
/// exist leads no further.
pub trait Map {
    /// How many children the node has within the depth limit.
    fn count_moves(&self, places: &[u32]) -> u32;
    fn label(&self, places: &[u32]) -> (Label, Kind);
    /// How likely the move into the node is, below a chance node.
    fn probability(&self, places: &[u32]) -> Option<f64>;
    fn count_below(&self, places: &[u32]) -> Option<u32>;
}

pub struct Replay<G: Game> {
    pub game: G,
    pub root: G::Position,
    pub plan: Plan<G::Score>,
    pub guide: Guide<G>,
}

impl<G: Game> Replay<G> {
    fn follow(&self, places: &[u32]) -> Arrival<G> {
        let Plan { turn, depth, .. } = self.plan;
        let mut at =
            Arrival { position: self.root, parent: None, played: None, place: 0, turn, depth };
        for &place in places {
            let Some(played) = self.moves(&at).and_then(|mut moves| moves.nth(place as usize))
            else {
                break;
            };
            at = Arrival {
                position: self.game.play(at.position, played),
                parent: Some(at.position),
                played: Some(played),
                place,
                turn: self.game.kind(at.position, at.turn).turn_below(at.turn),
                depth: at.depth - 1,
            };
        }
        at
    }

    fn moves<'a>(
        &'a self,
        at: &Arrival<G>,
    ) -> Option<impl ExactSizeIterator<Item = G::Move> + use<'a, G>> {
        (at.depth > 0 && !self.game.is_terminal(at.position)).then(|| self.game.moves(at.position))
    }
}

impl<G: Game> Map for Replay<G> {
    fn count_moves(&self, places: &[u32]) -> u32 {
        self.moves(&self.follow(places)).map_or(0, |moves| moves.len() as u32)
    }

    fn label(&self, places: &[u32]) -> (Label, Kind) {
        let at = self.follow(places);
        ((self.guide.label)(&self.game, &at), self.game.kind(at.position, at.turn))
    }

    fn probability(&self, places: &[u32]) -> Option<f64> {
        let (above, at) = (self.follow(places.split_last()?.1), self.follow(places));
        let is_chance = self.game.kind(above.position, above.turn) == Kind::Chance;
        at.played.filter(|_| is_chance).map(|played| self.game.probability(above.position, played))
    }

    fn count_below(&self, places: &[u32]) -> Option<u32> {
        (self.guide.count_below)(&self.game, &self.follow(places))
    }
}
