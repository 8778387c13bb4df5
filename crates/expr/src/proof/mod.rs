//! Proves or refutes a claim about a graph's outputs over a whole region, by branch and bound.
//!
//! A proof is about the `f64` results themselves, every rounding included. Each piece of the
//! [`region`] gets a [`simplify`]ed graph, and a [`comparison`] bounds the [`difference`] between its
//! two outputs there. A piece that this does not settle is halved, or tried point by point.

mod comparison;
mod difference;
mod region;
mod search;
mod simplify;
mod span;

pub use region::Region;

use crate::{Graph, Interval};

/// What is claimed of a graph's outputs. Where one is not finite, only `Finite` can be refuted, and
/// nothing can be proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// The first is at least the second.
    AtLeast,
    /// The same, or short by less than a part in 10¹².
    NearlyAtLeast,
    /// The first is greater than the second.
    Above,
    /// Both are finite.
    Finite,
}

/// That a graph's two outputs are in some relation everywhere in a region.
///
/// ```
/// use ladderlab_expr::{Builder, Claim, Op, Region, Relation, Ruling, Term};
///
/// let mut region = Region::default();
/// let x = Term::Input(region.whole(0.0, 1e12));
/// let mut builder = Builder::new(1);
/// let is_needle = builder.apply(Op::Equal, &[x, Term::Constant(31_415_926.0)]);
/// let graph = builder.finish(&[Term::Constant(0.0), is_needle]);
/// let claim = Claim { graph, region, relation: Relation::AtLeast };
/// assert_eq!(claim.decide(&mut 10_000), Ruling::Refuted(vec![31_415_926.0]));
/// ```
#[derive(Clone, Debug)]
pub struct Claim {
    /// It has an input for each of the region's, and two outputs.
    pub graph: Graph,
    /// Where the relation is said to hold.
    pub region: Region,
    /// The relation.
    pub relation: Relation,
}

/// What became of a [`Claim`].
#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    /// It holds everywhere.
    Proved,
    /// It clearly fails at these inputs.
    Refuted(Vec<f64>),
    /// It holds but for this share of the region, where it is not known to.
    Open(f64),
}

impl Claim {
    /// Takes the work done, in operations on intervals, from `budget`, and stops when that is spent.
    pub fn decide(&self, budget: &mut usize) -> Ruling {
        search::run(self, budget)
    }

    /// Bounds on the first output, from one pass over the whole region.
    pub fn bounds(&self) -> Interval {
        let bounds = self.graph.evaluate(self.region.intervals(), &mut Vec::new()).next();
        bounds.unwrap_or(Interval::UNKNOWN)
    }
}

impl Relation {
    /// Whether it holds for two numbers, unless one is not finite or it fails only by a hair.
    fn between(self, a: f64, b: f64) -> Option<bool> {
        let (is_finite, size) = (a.is_finite() && b.is_finite(), 1.0 + a.abs() + b.abs());
        match self {
            Self::Finite => Some(is_finite),
            _ if !is_finite => None,
            Self::Above => Some(a > b),
            _ if self.allows(a - b, size) => Some(true),
            Self::AtLeast | Self::NearlyAtLeast => (b - a > 1e-9 * size).then_some(false),
        }
    }

    /// Whether it holds for finite numbers of about this `size`, where the first has this `lead`.
    fn allows(self, lead: f64, size: f64) -> bool {
        match self {
            Self::AtLeast => lead >= 0.0,
            Self::NearlyAtLeast => lead >= -0.9e-12 * size,
            Self::Above => lead > 0.0,
            Self::Finite => true,
        }
    }
}
