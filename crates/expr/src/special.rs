//! `tanh`, `exp` and `erf` on SIMD lanes, within a few units in the last place.
//!
//! Each lane's result depends on that lane alone and uses only correctly rounded IEEE operations
//! (no fused multiply-add), so it is the same in any company and on any machine.

#![allow(clippy::inline_always, reason = "a call passes its lanes through memory")]

use std::{array, f64::consts, hint, sync::LazyLock};

/// The numbers that one instruction works on: two SIMD registers, which hide each other's latency.
pub(crate) type Lanes = wide::f64x4;

/// `e^x` as `scale * e^r`, where `scale` is a power of two and `r` is small. `|x|` is below 708.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reduced {
    scale: Lanes,
    r: Lanes,
}

/// The numbers that the functions use.
///
/// V8 builds a SIMD literal from four instructions each time a loop meets it, which costs more than
/// the arithmetic around it. Read from memory, a number costs one load.
pub(crate) struct Constants {
    one: f64,
    sign: f64,
    log2_e: f64,
    /// ln 2 in two parts, the first short enough to multiply by an exponent exactly.
    ln_2: [f64; 2],
    /// Adding this rounds to a whole number and leaves it, with the exponent's bias, in the low bits.
    shift: f64,
    /// The Padé coefficients, scaled so that the leading terms, 2 and `r`, carry no rounding error.
    even: [f64; 4],
    odd: [f64; 2],
    /// From here on tanh rounds to 1.
    tanh_flat: f64,
    tanh_near_one: f64,
    logistic_flat: f64,
    /// From here on `erf` rounds to 1.
    erf_flat: f64,
    /// Adding this rounds to the centre of a piece, and leaves its number in the low bits.
    erf_shift: f64,
    under_half: f64,
}

/// The [`Constants`], by a reference that the optimiser cannot turn back into literals.
pub(crate) fn constants() -> &'static Constants {
    hint::black_box(&Constants {
        one: 1.0,
        sign: -0.0,
        log2_e: consts::LOG2_E,
        ln_2: [0.693_145_751_953_125, 1.428_606_820_309_417_3e-6],
        shift: (3_u64 << 51) as f64 + 1023.0,
        even: [2.0, 5.0 / 22.0, 1.0 / 396.0, 1.0 / 332_640.0],
        odd: [1.0 / 33.0, 1.0 / 7920.0],
        tanh_flat: 20.0,
        tanh_near_one: 0.55,
        logistic_flat: 40.0,
        erf_flat: 6.0,
        erf_shift: (1_u64 << 52) as f64 / ErfTable::PER_UNIT,
        under_half: const { 0.5_f64.next_down() },
    })
}

impl Constants {
    /// The sign bit of `x`, and the rest.
    #[inline(always)]
    fn split(&self, x: Lanes) -> (Lanes, Lanes) {
        let sign = x & Lanes::splat(self.sign);
        (sign, x ^ sign)
    }

    /// Rounds halves away from zero.
    #[inline(always)]
    pub(crate) fn round(&self, x: Lanes) -> Lanes {
        (x + (Lanes::splat(self.under_half) | self.split(x).0)).trunc()
    }

    #[inline(always)]
    fn reduce(&self, x: Lanes) -> Reduced {
        let shifted = x * self.log2_e + self.shift;
        let k = shifted - self.shift;
        Reduced {
            scale: Lanes::from_bits(shifted.to_bits() << 52),
            r: x - k * self.ln_2[0] - k * self.ln_2[1],
        }
    }

    /// `e^r` as `(even + odd) / (even - odd)`, its [6/6] Padé approximant. Keeping the fraction
    /// apart lets `tanh` get by with one division.
    #[inline(always)]
    fn pade(&self, r: Lanes) -> (Lanes, Lanes) {
        let Self { even, odd, .. } = self;
        let rr = r * r;
        (
            ((rr * even[3] + even[2]) * rr + even[1]) * rr + even[0],
            (rr * odd[1] + odd[0]) * (rr * r) + r,
        )
    }

    /// The first half of `tanh`.
    #[inline(always)]
    pub(crate) fn start_tanh(&self, x: Lanes) -> Reduced {
        // This may drop a NaN, which the second half restores.
        let size = self.split(x).1.fast_min(Lanes::splat(self.tanh_flat));
        self.reduce(size + size)
    }

    #[inline(always)]
    pub(crate) fn finish_tanh(&self, x: Lanes, Reduced { scale, r }: Reduced) -> Lanes {
        let one = Lanes::splat(self.one);
        let (sign, size) = self.split(x);
        let (even, odd) = self.pade(r);
        let below = even - odd;
        let (rest, whole) = (below + below, scale * (even + odd) + below);
        // Near 1, compute the distance from 1: rules subtract it again, and round what is left.
        let near_one = size.simd_gt(Lanes::splat(self.tanh_near_one));
        if near_one.all() {
            return (one - rest / whole) | sign;
        }
        // Built from `rise`, the denominator shares its rounding error, which then partly cancels.
        let rise = (scale - one) * even + (scale + one) * odd;
        let quotient = near_one.select(rest, rise) / near_one.select(whole, rise + rest);
        near_one.select(one - quotient, quotient) | sign | x.is_nan()
    }

    #[inline(always)]
    pub(crate) fn exp(&self, x: Lanes) -> Lanes {
        let Reduced { scale, r } = self.reduce(x);
        let (even, odd) = self.pade(r);
        let value = scale * ((odd + odd) / (even - odd) + self.one);
        let ordinary = x.abs().simd_lt(Lanes::splat(700.0));
        if ordinary.all() { value } else { ordinary.select(value, extreme_exp(x)) }
    }
}

/// Turns each size, which is not negative, into `1 / (1 + exp(-size))`, with only one division.
///
/// The processor overlaps more turns of two short loops than of one long one.
pub fn logistic<const N: usize>(sizes: &mut [wide::f64x4; N]) {
    let math = constants();
    let reduced = sizes.map(|size| math.reduce(size.fast_min(Lanes::splat(math.logistic_flat))));
    for (value, Reduced { scale, r }) in sizes.iter_mut().zip(reduced) {
        let (even, odd) = math.pade(r);
        let grown = scale * (even + odd);
        *value = grown / (grown + (even - odd));
    }
}

#[cold]
fn extreme_exp(x: Lanes) -> Lanes {
    Lanes::from_array(x.to_array().map(libm::exp))
}

/// Taylor series of `erf` around 0, 1/8, 2/8 and so on to 6, where it has rounded to 1.
pub(crate) struct ErfTable([[f64; ErfTable::TERMS]; ErfTable::PIECES]);

pub(crate) static ERF: LazyLock<ErfTable> = LazyLock::new(ErfTable::new);

impl ErfTable {
    const PER_UNIT: f64 = 8.0;
    /// One for each value of a byte, so that looking one up needs no check. Those past 6 are unused.
    const PIECES: usize = 256;
    /// The value at the centre in two parts, then the coefficients of `h` to `h^11`.
    const TERMS: usize = 13;

    fn new() -> Self {
        Self(array::from_fn(|piece| {
            let x = piece as f64 / Self::PER_UNIT;
            let mut terms = [0.0; Self::TERMS];
            terms[0] = libm::erf(x);
            terms[1] = if x < 1.0 { 0.0 } else { (1.0 - terms[0]) - libm::erfc(x) };
            // y = erf' satisfies y' = -2xy, which gives each of its coefficients from the last two.
            let (mut previous, mut current) = (0.0, consts::FRAC_2_SQRT_PI * libm::exp(-x * x));
            for (term, power) in terms[2..].iter_mut().zip(1..) {
                *term = current / f64::from(power);
                (previous, current) = (current, -2.0 * (x * current + previous) / f64::from(power));
            }
            terms
        }))
    }
}

impl Constants {
    /// The first half of `erf`: each lane's piece in its low bits, and its distance from the centre.
    #[inline(always)]
    pub(crate) fn start_erf(&self, x: Lanes) -> [Lanes; 2] {
        let (size, flat) = (self.split(x).1, Lanes::splat(self.erf_flat));
        let size = flat.simd_lt(size).select(flat, size);
        let shifted = size + self.erf_shift;
        [shifted, size - (shifted - self.erf_shift)]
    }

    #[inline(always)]
    pub(crate) fn finish_erf(&self, table: &ErfTable, x: Lanes, [shifted, h]: [Lanes; 2]) -> Lanes {
        // A NaN picks an arbitrary piece, and stays NaN through `h`.
        let pieces = shifted.to_bits().to_array().map(|bits| &table.0[usize::from(bits as u8)]);
        let hh = h * h;
        // Along a heatmap's row, neighbours nearly always share a piece.
        let value = if pieces[1..].iter().all(|&piece| std::ptr::eq(piece, pieces[0])) {
            series(|i| Lanes::splat(pieces[0][i]), h, hh)
        } else {
            series(|i| Lanes::from_array(pieces.map(|piece| piece[i])), h, hh)
        };
        value | self.split(x).0
    }
}

#[inline(always)]
fn series(term: impl Fn(usize) -> Lanes, h: Lanes, hh: Lanes) -> Lanes {
    let even = ((((term(11) * hh + term(9)) * hh + term(7)) * hh + term(5)) * hh + term(3)) * hh;
    let odd = (((((term(12) * hh + term(10)) * hh + term(8)) * hh + term(6)) * hh + term(4)) * hh
        + term(2))
        * h;
    term(0) + (term(1) + even + odd)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn erf(x: Lanes) -> Lanes {
        constants().finish_erf(&ERF, x, constants().start_erf(x))
    }

    fn tanh(x: Lanes) -> Lanes {
        constants().finish_tanh(x, constants().start_tanh(x))
    }

    fn assert_close(ours: impl Fn(Lanes) -> Lanes, reference: fn(f64) -> f64, reach: f64) {
        let sweep = (-100_000..=100_000).map(|i| f64::from(i) / 100_003.0 * reach);
        let tiny = (1..300).map(|i| 10_f64.powi(-i));
        for x in sweep.chain(tiny).chain([f64::INFINITY, f64::NEG_INFINITY, 1e300, -1e300]) {
            let alone = ours(Lanes::splat(x)).to_array()[0];
            let ulps = alone.to_bits().abs_diff(reference(x).to_bits());
            assert!(ulps <= 3, "{ulps} ulps off at {x}");
            let in_company = ours(Lanes::from_array([0.3, f64::NAN, x, 1e9])).to_array();
            assert_eq!(in_company[2].to_bits(), alone.to_bits(), "at {x}");
            assert!(in_company[1].is_nan());
        }
    }

    /// Near zero libm's `tanh` is itself two units off. Lambert's continued fraction is within one.
    fn accurate_tanh(x: f64) -> f64 {
        if x.abs() > 0.55 {
            return libm::tanh(x);
        }
        let tail = (1..=12).rev().fold(0.0, |tail, n| x * x / (f64::from(2 * n + 1) + tail));
        x - x * tail / (1.0 + tail)
    }

    #[test]
    fn tanh_is_accurate() {
        assert_close(tanh, accurate_tanh, 25.0);
        assert_close(tanh, accurate_tanh, 1.0);
    }

    #[test]
    fn exp_matches_libm() {
        assert_close(|x| constants().exp(x), libm::exp, 800.0);
    }

    #[test]
    fn erf_matches_libm() {
        assert_close(erf, libm::erf, 7.0);
        assert_close(erf, libm::erf, 0.1);
    }

    /// Results land on a half when these saturate, so the last bit decides a whole point there.
    #[test]
    fn saturation_is_exactly_libms() {
        for x in (0..20_000).map(|i| f64::from(i) / 20_000.0) {
            let (t, e) = (15.0 + 6.0 * x, 5.4 + x);
            assert_eq!(tanh(Lanes::splat(t)).to_array()[0], libm::tanh(t), "tanh {t}");
            assert_eq!(erf(Lanes::splat(e)).to_array()[0], libm::erf(e), "erf {e}");
        }
    }
}
