//! The switches of the search.

use std::{fmt, str::FromStr};

use ladderlab_text::{Error, ErrorKind, Result, text, typed};

use crate::patterns::DECIDED;

/// Which switches are on. It is written as their names joined by `+`, or as `none`.
///
/// ```
/// let config: ladderlab_search::Config = "EXP + LD + FRD-TN_5:3".parse()?;
/// assert_eq!(config.to_string(), "ld+frd-tn5:3+exp");
/// # Ok::<(), ladderlab_text::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent switches")]
pub struct Config {
    /// `lar`: at a leaf's first expansion, keep 40% of its old rating.
    pub(crate) lar: bool,
    /// `ld`: give the best child half of the nodes, the second a quarter, and so on.
    pub(crate) ld: bool,
    /// `freeze`: a culled node keeps its rating for good.
    pub(crate) freeze: bool,
    /// `frd-rK` or `frd-tnK`, and `:STEP` if that is not 1.
    pub(crate) decay: Option<Decay>,
    /// `exp`: where there are forcing moves, consider no others.
    pub(crate) exp: bool,
}

/// FRD: a large rating moves toward zero on its way up, so wins get shorter and losses longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Decay {
    /// It applies to ratings beyond this many thousands.
    pub(crate) thousands: i16,
    /// How far they move.
    pub(crate) step: i16,
    /// TN: whether it comes after the comparison with the stored rating, not before.
    pub(crate) after_comparing: bool,
}

impl Decay {
    /// A proven result stays proven, however deep it lies.
    #[inline]
    pub(crate) fn apply(self, rating: i16) -> i16 {
        let size = rating.abs();
        let least = if size >= DECIDED { DECIDED } else { 0 };
        if size > 1000 * self.thousands {
            (size - self.step).max(least) * rating.signum()
        } else {
            rating
        }
    }

    fn parse(word: &str) -> Option<Self> {
        let kind = word.strip_prefix("frd-")?;
        let numbers = kind.strip_prefix("tn").or(kind.strip_prefix('r'))?.trim_start_matches('_');
        let (thousands, step) = numbers.split_once(':').unwrap_or((numbers, "1"));
        Some(Self {
            thousands: thousands.parse().ok().filter(|k| (0..=32).contains(k))?,
            step: step.parse().ok().filter(|step| (1..=100).contains(step))?,
            after_comparing: kind.starts_with("tn"),
        })
    }
}

impl Default for Config {
    fn default() -> Self {
        let decay = Decay { thousands: 5, step: 1, after_comparing: false };
        Self { lar: false, ld: true, freeze: true, decay: Some(decay), exp: true }
    }
}

impl FromStr for Config {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut config = Self { lar: false, ld: false, freeze: false, decay: None, exp: false };
        for word in text.to_ascii_lowercase().split(['+', ' ']) {
            match word {
                "" | "none" => {}
                "lar" => config.lar = true,
                "ld" => config.ld = true,
                "freeze" => config.freeze = true,
                "exp" => config.exp = true,
                _ => {
                    config.decay = Some(
                        Decay::parse(word)
                            .filter(|_| config.decay.is_none())
                            .ok_or_else(|| unknown(word))?,
                    );
                }
            }
        }
        Ok(config)
    }
}

fn unknown(word: &str) -> Error {
    let word = typed::excerpt(word);
    ErrorKind::Unknown.error(text!("`{word}` is not a switch that can go here.", "这里不能使用开关 `{word}`。")).help(text!(
        "Join lar, ld, freeze, exp and one of frd-rK or frd-tnK with +. K is 0 to 32, and may be followed by :STEP, 1 to 100.",
        "请用 + 连接 lar、ld、freeze、exp，以及 frd-rK 或 frd-tnK 之一。K 为 0 到 32，后面可加 :步长（1 到 100）。"
    ))
}

impl fmt::Display for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decay = self.decay.map(|Decay { thousands, step, after_comparing }| {
            let step = if step == 1 { String::new() } else { format!(":{step}") };
            format!("frd-{}{thousands}{step}", if after_comparing { "tn" } else { "r" })
        });
        let words = [
            self.lar.then_some("lar"),
            self.ld.then_some("ld"),
            self.freeze.then_some("freeze"),
            decay.as_deref(),
            self.exp.then_some("exp"),
        ];
        let words: Vec<_> = words.into_iter().flatten().collect();
        f.write_str(&if words.is_empty() { "none".to_owned() } else { words.join("+") })
    }
}
