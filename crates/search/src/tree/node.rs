//! One position in the tree, in twelve bytes.

use std::ops::Range;

use crate::{Cell, patterns::DECIDED};

const CLOSED: u32 = 1 << 31;
const FROZEN: u32 = 1 << 30;

/// A node's children lie side by side, best first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    first_child: u32,
    /// The number of descendants, under the two flags.
    size: u32,
    /// For the player who made the move.
    pub(crate) rating: i16,
    /// The move that leads here.
    pub(crate) cell: Cell,
    child_count: u8,
}

impl Node {
    /// The most descendants that a node can count.
    pub(super) const MAX_SIZE: usize = FROZEN as usize - 1;

    #[inline]
    pub(super) fn leaf(cell: Cell, rating: i16) -> Self {
        let size = if rating.abs() >= DECIDED { CLOSED } else { 0 };
        Self { first_child: 0, size, rating, cell, child_count: 0 }
    }

    #[inline]
    pub(super) fn children(self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.child_count)
    }

    pub(super) fn set_children(&mut self, children: Range<usize>) {
        (self.first_child, self.child_count) = (children.start as u32, children.len() as u8);
    }

    #[inline]
    pub(crate) fn size(self) -> u32 {
        self.size & !(CLOSED | FROZEN)
    }

    pub(super) fn grow(&mut self, descendants: u32) {
        self.size += descendants;
    }

    /// Whether there is nothing under it worth expanding.
    #[inline]
    pub(super) fn is_closed(self) -> bool {
        self.size & CLOSED != 0
    }

    pub(super) fn close(&mut self) {
        self.size |= CLOSED;
    }

    pub(super) fn is_frozen(self) -> bool {
        self.size & FROZEN != 0
    }

    pub(super) fn freeze(&mut self) {
        self.size |= FROZEN;
    }

    /// This node as a root, which is never frozen, and is expanded even if decided.
    pub(super) fn into_root(self) -> Self {
        let kept = if self.child_count == 0 { 0 } else { self.size & !FROZEN };
        Self { size: kept, ..self }
    }
}
