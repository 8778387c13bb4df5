//! Playing one game to its end.

use crate::{Cell, Config, Ending, Engine, Position};

/// Anything that can play one side of a game.
pub trait Contender {
    /// Hears of a move by either side, the opening's included.
    fn hear(&mut self, cell: Cell);
    /// Its move. `None`, or an illegal move, loses the game.
    fn choose(&mut self) -> Option<Cell>;
}

/// Our engine, which adds the same number of nodes to its tree for each move.
pub(crate) struct Budgeted {
    pub(crate) engine: Engine,
    pub(crate) nodes: usize,
}

impl Contender for Budgeted {
    fn hear(&mut self, cell: Cell) {
        // The referee passes on only legal moves.
        let _ = self.engine.play(cell);
    }

    fn choose(&mut self) -> Option<Cell> {
        self.engine.think(self.nodes).ok().and_then(|()| self.engine.best_move())
    }
}

/// How a game went on from some position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finish {
    /// The result.
    pub ending: Ending,
    /// The moves from that position on.
    pub moves: Vec<Cell>,
    /// Whether the loser failed to make a legal move.
    pub forfeit: bool,
}

/// Plays from `position` with the engine on both sides, each adding `nodes` to its tree for a move.
pub fn self_play(position: &Position, config: Config, nodes: usize) -> Finish {
    let side = || Budgeted { engine: Engine::new(config, *position), nodes };
    play_out(position, [&mut side(), &mut side()])
}

/// Plays from `position` between Black and White.
pub(crate) fn play_out(position: &Position, mut sides: [&mut dyn Contender; 2]) -> Finish {
    let (mut position, mut moves) = (*position, Vec::new());
    loop {
        if let Some(ending) = position.ending() {
            return Finish { ending, moves, forfeit: false };
        }
        let side = position.to_move();
        let Some(cell) = sides[side as usize].choose().filter(|&cell| position.play(cell).is_ok())
        else {
            return Finish { ending: side.other().into(), moves, forfeit: true };
        };
        moves.push(cell);
        for listener in &mut sides {
            listener.hear(cell);
        }
    }
}
