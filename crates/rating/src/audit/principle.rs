//! The principles as arithmetic. The audit and the heatmap's shading both judge by these.

use std::str::FromStr;

use ladderlab_text::{Error, ErrorKind, Result, text, typed};

use super::payouts::Payouts;
use crate::{Domain, Kind};

/// Something that an audit checks. It is read from its id, such as `winner-outgains`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Principle {
    /// The winner gains at least as much as the loser pays.
    WinnerOutgains,
    /// A win pays less, and in the end next to nothing, as the winner's lead in rating grows.
    StompPaysLittle,
    /// The winner never gains more because the loser scored more.
    NarrowWinPaysLess,
    /// Losing to a stronger team never costs more than losing to a weaker one.
    UpsetCostsMore,
    /// A narrow upset leaves the ratings no further apart.
    NarrowUpsetConverges,
    /// The winner's rating never falls, and the loser's never rises.
    WinnerNeverDrops,
    /// The winner never gains less for scoring more.
    MoreScorePaysMore,
    /// Ratings play no part in what a win pays.
    HistoryFree,
    /// Every win pays the winner more than the loser.
    BaseReward,
    /// The winner never gains less for a wider margin.
    MarginPaysMore,
    /// The gain levels off as scores run away.
    Bounded,
    /// One point more than a draw never pays less.
    WinBeatsDraw,
    /// Every game has a finite result.
    Defined,
}

impl FromStr for Principle {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self> {
        Self::all().find(|known| known.id() == id).ok_or_else(|| {
            let id = typed::excerpt(id);
            ErrorKind::Unknown
                .error(text!("There is no check `{id}`.", "没有名为 `{id}` 的检查项。"))
                .suggest(&id, Self::all().map(Self::id))
        })
    }
}

/// The breach of a game that a principle says nothing about, or has nothing to compare with.
pub(super) const EXEMPT: f64 = f64::NEG_INFINITY;

/// What the winner gains in the games that a row's games are compared with, column by column.
#[derive(Clone, Copy)]
pub(super) struct Rivals<'a> {
    /// The most for a lower winning score, or minus infinity.
    pub(super) scoring_less: &'a [f64],
    /// The least against a lower losing score, or infinity.
    pub(super) conceding_less: &'a [f64],
    /// For a draw at the loser's score, if the row's games are won by a single point.
    pub(super) drawing: Option<&'a [f64]>,
}

impl Principle {
    const LADDER: [Self; 7] = [
        Self::WinnerOutgains,
        Self::StompPaysLittle,
        Self::NarrowWinPaysLess,
        Self::UpsetCostsMore,
        Self::NarrowUpsetConverges,
        Self::WinnerNeverDrops,
        Self::MoreScorePaysMore,
    ];
    const COMPETITION: [Self; 5] = [
        Self::HistoryFree,
        Self::BaseReward,
        Self::MarginPaysMore,
        Self::Bounded,
        Self::WinBeatsDraw,
    ];

    /// The principles for a kind of rule, apart from [`Self::Defined`].
    pub(super) fn of(kind: Kind) -> &'static [Self] {
        match kind {
            Kind::Ladder => &Self::LADDER,
            Kind::Competition => &Self::COMPETITION,
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::LADDER.into_iter().chain(Self::COMPETITION).chain([Self::Defined])
    }

    /// Its name in reports and links.
    pub fn id(self) -> &'static str {
        match self {
            Self::WinnerOutgains => "winner-outgains",
            Self::StompPaysLittle => "stomp-pays-little",
            Self::NarrowWinPaysLess => "narrow-win-pays-less",
            Self::UpsetCostsMore => "upset-costs-more",
            Self::NarrowUpsetConverges => "narrow-upset-converges",
            Self::WinnerNeverDrops => "winner-never-drops",
            Self::MoreScorePaysMore => "more-score-pays-more",
            Self::HistoryFree => "history-free",
            Self::BaseReward => "base-reward",
            Self::MarginPaysMore => "margin-pays-more",
            Self::Bounded => "bounded",
            Self::WinBeatsDraw => "win-beats-draw",
            Self::Defined => "defined",
        }
    }

    /// Writes how far each game of the row breaks this principle: above zero if it does,
    /// NaN if an undefined result leaves that open, or [`EXEMPT`]. Returns false, and writes
    /// nothing, if the whole row is exempt.
    pub(super) fn judge(self, payouts: &Payouts, rivals: Rivals, breaches: &mut [f64]) -> bool {
        let (gains, losses) = (payouts.gains(), payouts.losses());
        let (margin, domain) = (payouts.margin(), payouts.domain);
        match self {
            Self::Defined => fill(breaches, gains, losses, |gain, _| f64::from(gain.is_nan())),
            _ if margin == 0.0 => return false,
            Self::WinnerOutgains => fill(breaches, losses, gains, excess),
            Self::StompPaysLittle if !payouts.reaches_widest => rises(breaches, gains),
            Self::StompPaysLittle => {
                rises(breaches, gains);
                let last = breaches.len() - 1;
                let even = gains[payouts.gaps.partition_point(|&gap| gap < 0.0)];
                let breach = excess(gains[last], stomp_allowance(even));
                breaches[last] = if breaches[last] > 0.0 || breaches[last] > breach {
                    breaches[last].max(breach)
                } else {
                    breach
                };
            }
            Self::NarrowWinPaysLess => fill(breaches, gains, rivals.conceding_less, excess),
            Self::UpsetCostsMore => rises(breaches, losses),
            Self::NarrowUpsetConverges if excess(margin, narrow_margin(domain)) <= 0.0 => {
                for (column, (breach, &gap)) in breaches.iter_mut().zip(payouts.gaps).enumerate() {
                    let after = gap + gains[column] + losses[column];
                    *breach = if gap < 0.0 { excess(after.abs(), -gap) } else { EXEMPT };
                }
            }
            Self::WinnerNeverDrops => {
                fill(breaches, gains, losses, |gain, loss| excess(0.0, gain.min(loss)));
            }
            Self::MoreScorePaysMore | Self::MarginPaysMore => {
                fill(breaches, rivals.scoring_less, gains, excess);
            }
            Self::HistoryFree => {
                let [new_gain, new_loss] = payouts.between_new_teams();
                let apart = |a: f64, b: f64| excess(a, b).max(excess(b, a));
                fill(breaches, gains, losses, |gain, loss| {
                    apart(gain, new_gain).max(apart(loss, new_loss))
                });
            }
            // Equal pay is a breach too, so it counts as one point.
            Self::BaseReward => {
                let breach = |lead: f64| if lead > 0.0 { 0.0 } else { 1.0 - lead };
                fill(breaches, gains, losses, |gain, loss| breach(gain + loss));
            }
            Self::WinBeatsDraw => match rivals.drawing {
                Some(drawing) => fill(breaches, drawing, gains, excess),
                None => return false,
            },
            // Growth is judged far outside the row; see `growth`.
            Self::NarrowUpsetConverges | Self::Bounded => return false,
        }
        true
    }
}

/// How far `a` is above `b`, less what floating-point rounding could account for.
#[inline]
pub(super) fn excess(a: f64, b: f64) -> f64 {
    a - b - 1e-12 * (1.0 + a.abs() + b.abs())
}

/// The widest margin of a narrow win. However coarse the scores, the narrowest win is one.
pub(super) fn narrow_margin(domain: Domain) -> f64 {
    (domain.score_span() / 20.0).max(domain.score_step())
}

/// The most that a win may pay at the widest gap, given what it pays between equals.
pub(super) fn stomp_allowance(even: f64) -> f64 {
    // Unlike `f64::max`, this keeps a NaN.
    if even < 20.0 { 1.0 } else { even / 20.0 }
}

#[inline]
fn fill(breaches: &mut [f64], a: &[f64], b: &[f64], breach: impl Fn(f64, f64) -> f64) {
    for ((result, &a), &b) in breaches.iter_mut().zip(a).zip(b) {
        *result = breach(a, b);
    }
}

/// How far each value is above the least before it.
fn rises(breaches: &mut [f64], values: &[f64]) {
    let mut least = f64::INFINITY;
    for (breach, &value) in breaches.iter_mut().zip(values) {
        *breach = excess(value, least);
        least = if value < least { value } else { least };
    }
}

/// Raises each of `most` to the value beside it, unless that is undefined.
pub(super) fn keep_most(most: &mut [f64], values: &[f64]) {
    for (most, &value) in most.iter_mut().zip(values) {
        *most = if value > *most { value } else { *most };
    }
}

/// Lowers each of `least` to the value beside it, unless that is undefined.
pub(super) fn keep_least(least: &mut [f64], values: &[f64]) {
    for (least, &value) in least.iter_mut().zip(values) {
        *least = if value < *least { value } else { *least };
    }
}
