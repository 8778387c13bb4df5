//! The parameters that a search varies, on scales where an equal step is an equal change.

use ladderlab_rating::{Param, Rule};
use ladderlab_text::{ErrorKind, Result, text};

/// How far either way a parameter is taken that starts at zero and has no range to say what is much.
const OPEN_REACH: f64 = 1000.0;

/// One parameter. Its scale is logarithmic, but straight near zero.
pub(super) struct Axis {
    pub(super) start: f64,
    pub(super) min: f64,
    pub(super) max: f64,
    /// Where the scale bends.
    unit: f64,
}

impl Axis {
    fn of(param: &Param) -> Self {
        let start = param.value;
        if start == 0.0 && !param.has_range {
            return Self { start, min: -OPEN_REACH, max: OPEN_REACH, unit: 0.05 };
        }
        let size = if start == 0.0 { param.max - param.min } else { start.abs() };
        Self { start, min: param.min, max: param.max, unit: size / 100.0 }
    }

    pub(super) fn position(&self, value: f64) -> f64 {
        libm::asinh(value / self.unit)
    }

    pub(super) fn value(&self, position: f64) -> f64 {
        (libm::sinh(position) * self.unit).clamp(self.min, self.max)
    }

    /// How far `value` is from the start. Twice or half is about 0.7.
    pub(super) fn distance(&self, value: f64) -> f64 {
        (self.position(value) - self.position(self.start)).abs()
    }
}

/// The places among the rule's parameters of those `named`, or else of all, and their axes.
pub(super) fn choose(rule: &Rule, named: &[String]) -> Result<(Vec<usize>, Vec<Axis>)> {
    let named =
        named.iter().map(|name| rule.param_index(name.trim())).collect::<Result<Vec<_>>>()?;
    let is_chosen = |&(index, param): &(usize, &Param)| {
        (named.is_empty() || named.contains(&index)) && param.min < param.max
    };
    let chosen = rule.params().iter().enumerate().filter(is_chosen);
    let (varied, axes): (Vec<_>, _) = chosen.map(|(index, param)| (index, Axis::of(param))).unzip();
    if varied.is_empty() {
        return Err(ErrorKind::Missing
            .error(text!("There is no parameter to vary.", "没有可调整的参数。"))
            .help(text!(
                "Name the rule's constants under `[params]`, each with a `min` below its `max`.",
                "请把规则中的常数写到 `[params]` 下，且 `min` 小于 `max`。"
            )));
    }
    Ok((varied, axes))
}
