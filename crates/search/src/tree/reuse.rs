//! Whole-tree walks: keeping a subtree between moves, and counting transpositions.

use super::{Node, Tree};
use crate::{Cell, Transpositions};

impl Tree {
    /// Makes a legal move at the root, and keeps all that is known about it or about its twin.
    pub(crate) fn advance(&mut self, cell: Cell) {
        let twins = [0].into_iter().chain(self.position.symmetries());
        let kept = twins.into_iter().find_map(|symmetry| {
            let child =
                self.children(self.root()).iter().find(|child| child.cell.image(symmetry) == cell);
            child.map(|&child| (child, symmetry))
        });
        self.position.place(cell);
        let (root, symmetry) = kept.unwrap_or((Node::leaf(cell, self.position.rating()), 0));

        let mut nodes = Vec::with_capacity(root.size() as usize + 1);
        nodes.push(root.into_root());
        let mut copied = 0;
        while let Some(&node) = nodes.get(copied) {
            let first = nodes.len();
            nodes.extend_from_slice(self.children(node));
            let end = nodes.len();
            nodes[copied].set_children(first..end);
            nodes[copied].cell = node.cell.image(symmetry);
            copied += 1;
        }
        self.nodes = nodes;
    }

    /// Counts the nodes whose position is also reached another way, by 64-bit hashes.
    pub(crate) fn transpositions(&self) -> Transpositions {
        let (mut all, mut expanded) = (Vec::with_capacity(self.nodes.len()), Vec::new());
        let mut open = vec![(self.root(), 0_u64, 0_u64)];
        while let Some((node, hash, side)) = open.pop() {
            all.push(hash);
            if !node.children().is_empty() {
                expanded.push(hash);
            }
            let below = |&child: &Node| {
                (child, hash ^ scramble(child.cell.index() as u64 * 2 + side), 1 - side)
            };
            open.extend(self.children(node).iter().map(below));
        }
        let repeated = |mut hashes: Vec<u64>| {
            let count = hashes.len().max(1);
            hashes.sort_unstable();
            hashes.windows(2).filter(|pair| pair[0] == pair[1]).count() as f64 / count as f64
        };
        Transpositions { nodes: repeated(all), expanded: repeated(expanded) }
    }
}

fn scramble(seed: u64) -> u64 {
    use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
    Xoshiro256PlusPlus::seed_from_u64(seed).next_u64()
}
