//! The best-first search. A step descends to a leaf, creates all its children, and updates its
//! ancestors for as long as their ratings change.

mod node;
mod policy;
mod reuse;

use ladderlab_text::{ErrorKind, Result, text};

use crate::{Cell, Config, CullGrid, Position, metrics::Counts, patterns::DECIDED};

pub(crate) use node::Node;

/// The most nodes that one step creates.
const WIDEST: usize = Cell::SIDE * Cell::SIDE;

pub(crate) struct Tree {
    pub(crate) config: Config,
    pub(crate) position: Position,
    pub(crate) counts: Counts,
    grid: CullGrid,
    /// The root, then every other node.
    nodes: Vec<Node>,
    /// Space that each step uses again.
    path: Vec<usize>,
    moves: Vec<policy::Move>,
    keys: Vec<u32>,
}

impl Tree {
    pub(crate) const BYTES_PER_NODE: usize = size_of::<Node>();

    pub(crate) fn new(config: Config, position: &Position, grid: CullGrid) -> Self {
        let culls = vec![vec![0; grid.ratings.len()]; grid.sizes.len()];
        Self {
            config,
            position: *position,
            counts: Counts { culls, ..Counts::default() },
            grid,
            nodes: vec![Node::leaf(Cell::CENTRE, position.rating()).into_root()],
            path: Vec::new(),
            moves: Vec::new(),
            keys: Vec::new(),
        }
    }

    pub(crate) fn root(&self) -> Node {
        self.nodes[0]
    }

    /// Best first.
    pub(crate) fn children(&self, node: Node) -> &[Node] {
        &self.nodes[node.children()]
    }

    /// Whether there is nothing left to expand.
    pub(crate) fn is_exhausted(&self) -> bool {
        self.root().is_closed() || self.position.ending().is_some()
    }

    /// Takes the memory for a root of this size at once, so that growing cannot run out of it.
    pub(crate) fn reserve(&mut self, size: usize) -> Result<()> {
        let wanted = size.saturating_add(WIDEST + 1);
        if wanted <= Node::MAX_SIZE
            && self.nodes.try_reserve_exact(wanted.saturating_sub(self.nodes.len())).is_ok()
        {
            return Ok(());
        }
        Err(ErrorKind::Limit.error(text!(
            "There is not enough memory for {size} nodes.",
            "内存不足，放不下 {size} 个节点。"
        )))
    }

    /// Takes steps until the root has at least `size` descendants, or nothing is left to expand.
    pub(crate) fn grow_to(&mut self, size: usize) {
        while (self.root().size() as usize) < size && !self.is_exhausted() {
            self.step();
        }
    }

    fn step(&mut self) {
        let mut position = self.position;
        let mut at = 0;
        self.path.clear();
        self.path.push(at);
        while let node = self.nodes[at]
            && let Some(child) = policy::choose(self.config.ld, node.size(), self.children(node))
        {
            at = node.children().start + child;
            position.place(self.nodes[at].cell);
            self.path.push(at);
        }
        debug_assert!(self.nodes[at].children().is_empty(), "an open node has an open child");

        let first = self.nodes.len();
        policy::generate(&position, self.config.exp, &mut self.moves);
        policy::append_leaves(&self.moves, &mut self.keys, &mut self.nodes);
        let end = self.nodes.len();
        self.nodes[at].set_children(first..end);
        self.counts.longest_path = self.counts.longest_path.max(self.path.len() as u32);
        self.back_up((end - first) as u32);
    }

    /// Adds `created` to the size of every node on the path, and passes the news up.
    fn back_up(&mut self, created: u32) {
        let leaf = self.path.len() - 1;
        let (mut changed, mut closed) = (true, true);
        for depth in (0..=leaf).rev() {
            let at = self.path[depth];
            self.nodes[at].grow(created);
            if closed {
                let children = self.children(self.nodes[at]);
                closed =
                    children.iter().all(|child| child.is_closed()) || children[0].rating >= DECIDED;
                if closed {
                    self.nodes[at].close();
                }
            }
            changed = changed && self.rerate(at, depth == leaf);
            if changed && depth > 0 {
                self.restore_order(self.path[depth - 1], at);
            }
        }
    }

    /// Recomputes a node's rating from its best child's. Returns whether that counts as a change.
    fn rerate(&mut self, at: usize, was_leaf: bool) -> bool {
        let node = self.nodes[at];
        if node.is_frozen() {
            return false;
        }
        // With no moves left, the game is drawn.
        let plain = self.children(node).first().map_or(0, |best| -best.rating);
        let mut rating = self.config.decay.map_or(plain, |decay| decay.apply(plain));
        if was_leaf && self.config.lar && !node.is_closed() {
            rating = ((2 * i32::from(node.rating) + 3 * i32::from(rating)) / 5) as i16;
        }
        let compares_first = self.config.decay.is_some_and(|decay| decay.after_comparing);
        let changed = rating != node.rating || (compares_first && plain != node.rating);
        self.nodes[at].rating = rating;

        let counts = &mut self.counts;
        if at == 0 && changed {
            let change = f64::from(rating) - f64::from(node.rating);
            (counts.updates, counts.size_at_update) = (counts.updates + 1, node.size());
            counts.change += change;
            counts.absolute_change += change.abs();
        } else if at == 0 {
            counts.skips += 1;
        } else if let Some((row, column)) = self.grid.bucket(node.size(), node.rating, rating) {
            counts.culls[row][column] += 1;
            if self.config.freeze {
                self.nodes[at].freeze();
            }
        }
        changed
    }

    /// Moves the child at `at` to its place among its siblings.
    fn restore_order(&mut self, parent: usize, mut at: usize) {
        let siblings = self.nodes[parent].children();
        while at > siblings.start && self.nodes[at - 1].rating < self.nodes[at].rating {
            self.nodes.swap(at - 1, at);
            at -= 1;
        }
        while at + 1 < siblings.end && self.nodes[at + 1].rating > self.nodes[at].rating {
            self.nodes.swap(at, at + 1);
            at += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grown(config: &str, moves: &str, size: usize) -> Tree {
        let position = Position::after(&Cell::list(moves).unwrap()).unwrap();
        let grid = CullGrid { sizes: vec![100.0], ratings: vec![3000.0], absolute: false };
        let mut tree = Tree::new(config.parse().unwrap(), &position, grid);
        tree.grow_to(size);
        tree
    }

    /// Checks sizes, that leaves hold their position's rating, and `inner` of each other node and
    /// its best child.
    fn check(tree: &Tree, node: Node, position: &Position, inner: &impl Fn(Node, i16) -> bool) {
        let children = tree.children(node);
        assert_eq!(node.size(), children.iter().map(|child| child.size() + 1).sum::<u32>());
        match children.iter().map(|child| child.rating).max() {
            None => assert_eq!(node.rating, position.rating()),
            Some(best) => assert!(inner(node, best), "{node:?} over {best}"),
        }
        for &child in children {
            let mut next = *position;
            next.play(child.cell).unwrap();
            check(tree, child, &next, inner);
        }
    }

    #[test]
    fn with_lar_frd_and_freeze_off_every_inner_rating_is_minus_its_best_childs() {
        for config in ["none", "ld", "exp", "ld+exp"] {
            let mut tree = grown(config, "h8", 100_000);
            check(&tree, tree.root(), &tree.position, &|node, best| node.rating == -best);
            // i9 is a twin of the diagonal move that the tree holds.
            tree.advance("i9".parse().unwrap());
            assert!(tree.root().size() > 1000);
            check(&tree, tree.root(), &tree.position, &|node, best| node.rating == -best);
        }
    }

    #[test]
    fn frd_moves_only_large_ratings_and_tn_counts_more_changes() {
        let [r, tn] =
            ["ld+frd-r1:3", "ld+frd-tn1:3"].map(|config| grown(config, "h8 h9 i9", 50_000));
        let decayed = |best: i16| -best + if best.abs() > 1000 { 3 * best.signum() } else { 0 };
        for tree in [&r, &tn] {
            check(tree, tree.root(), &tree.position, &|node, best| node.rating == decayed(best));
        }
        assert!(tn.counts.updates > r.counts.updates);
    }

    #[test]
    fn lar_keeps_two_fifths_of_a_leafs_rating() {
        let tree = grown("lar", "h8 a1 i8", 1);
        let (old, best) =
            (f64::from(tree.position.rating()), f64::from(tree.children(tree.root())[0].rating));
        assert!(
            old > 0.0 && (f64::from(tree.root().rating) - (0.4 * old - 0.6 * best)).abs() < 1.0
        );
    }

    #[test]
    fn a_frozen_node_keeps_its_rating_and_counts_once() {
        let tree = grown("ld+freeze", "h8", 200_000);
        let frozen: Vec<_> = tree.nodes.iter().filter(|node| node.is_frozen()).collect();
        assert!(frozen.len() > 10 && frozen.iter().all(|node| node.rating <= -3000));
        assert_eq!(frozen.len(), tree.counts.culls[0][0] as usize);
    }

    #[test]
    fn ld_halves_each_childs_share() {
        let leaf = |size| {
            let mut node = Node::leaf(Cell::CENTRE, 0);
            node.grow(size);
            node
        };
        let choose = |sizes: [u32; 3]| policy::choose(true, 8000, &sizes.map(leaf));
        assert_eq!(
            [choose([3000, 2000, 1000]), choose([4000, 1500, 1000]), choose([4000, 2000, 700])],
            [0, 1, 2].map(Some)
        );
    }

    #[test]
    fn exp_takes_the_first_case_that_holds() {
        let moves = |moves| {
            let tree = grown("exp", moves, 1);
            let mut cells: Vec<_> =
                tree.children(tree.root()).iter().map(|child| child.cell.to_string()).collect();
            cells.sort();
            cells.join(" ")
        };
        assert_eq!(moves("a1 c1 a2 c2 a3 c3 a4 c4"), "a5");
        assert_eq!(moves("h8 c1 i8 c2 j8 c3 o15 c4"), "c5");
        assert_eq!(moves("h8 c5 i8 c6 j8 c7"), "g8 k8");
        assert_eq!(moves("a1 h9 a2 i9 a3 j9"), "a4 a5 g9 k9");
    }
}
