//! A player: a tree that is kept from move to move.

use ladderlab_text::Result;
use serde::Serialize;

use crate::{
    Cell, Config, CullGrid, Ending, Position,
    patterns::DECIDED,
    tree::{Node, Tree},
};

/// Plays one game, for either side or both.
pub struct Engine(Tree);

/// What an engine thinks of its position.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Analysis {
    /// The result, if the game is over.
    pub ending: Option<Ending>,
    /// The size of the tree.
    pub nodes: u32,
    /// The moves considered, best first.
    pub candidates: Vec<Candidate>,
    /// Best play for both sides, as far as the tree goes.
    #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
    pub line: Vec<Cell>,
}

/// A move that an engine has considered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Candidate {
    /// The move.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub cell: Cell,
    /// Its rating for the side that would make it.
    pub rating: i16,
    /// Whether that is a proven win or loss.
    pub decided: bool,
    /// The nodes spent under it.
    pub nodes: u32,
}

impl Engine {
    /// The memory that a node takes.
    pub const BYTES_PER_NODE: usize = Tree::BYTES_PER_NODE;

    /// An engine that has yet to think about `position`.
    #[allow(clippy::large_types_passed_by_value, reason = "the engine keeps it")]
    pub fn new(config: Config, position: Position) -> Self {
        Self(Tree::new(config, &position, CullGrid::default()))
    }

    /// The size of the tree.
    pub fn nodes(&self) -> usize {
        self.0.root().size() as usize
    }

    /// Adds about `nodes` to the tree, or fewer if the position is decided first.
    ///
    /// # Errors
    /// If there is not enough memory.
    pub fn think(&mut self, nodes: usize) -> Result<()> {
        self.think_while(nodes, |_| true)
    }

    /// The same, asking `go_on` after every few thousand nodes with the share done.
    ///
    /// # Errors
    /// If there is not enough memory.
    pub fn think_while(&mut self, nodes: usize, mut go_on: impl FnMut(f64) -> bool) -> Result<()> {
        const BETWEEN_ASKS: usize = 4096;
        let start = self.nodes();
        // Even with no budget, a root needs children to choose from.
        let goal = start.saturating_add(nodes).max(1);
        self.0.reserve(goal)?;
        loop {
            self.0.grow_to(goal.min(self.nodes() + BETWEEN_ASKS));
            if self.nodes() >= goal
                || self.0.is_exhausted()
                || !go_on((self.nodes() - start) as f64 / nodes as f64)
            {
                return Ok(());
            }
        }
    }

    /// Makes a move for the side whose turn it is, and keeps the tree under it.
    ///
    /// # Errors
    /// If the cell is taken or the game is over.
    pub fn play(&mut self, cell: Cell) -> Result<()> {
        self.0.position.check_legal(cell)?;
        self.0.advance(cell);
        Ok(())
    }

    /// The move to make. There is none before thinking, or after the game.
    pub fn best_move(&self) -> Option<Cell> {
        self.best_child(self.0.root()).map(|child| child.cell)
    }

    /// Of equally rated moves, the most studied. In a lost position that is the longest defence.
    fn best_child(&self, node: Node) -> Option<Node> {
        self.0.children(node).iter().copied().min_by_key(|child| Self::order(*child))
    }

    fn order(node: Node) -> impl Ord {
        std::cmp::Reverse((node.rating, node.size()))
    }

    /// The candidates and the best line.
    pub fn analysis(&self) -> Analysis {
        let root = self.0.root();
        let mut children = self.0.children(root).to_vec();
        children.sort_by_key(|&child| Self::order(child));
        let candidate = |node: Node| Candidate {
            cell: node.cell,
            rating: node.rating,
            decided: node.rating.abs() >= DECIDED,
            nodes: node.size(),
        };
        let line = std::iter::successors(self.best_child(root), |&node| self.best_child(node));
        Analysis {
            ending: self.0.position.ending(),
            nodes: root.size(),
            candidates: children.into_iter().map(candidate).collect(),
            line: line.map(|node| node.cell).collect(),
        }
    }
}
