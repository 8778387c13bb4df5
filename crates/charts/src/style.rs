//! Size, language and colours.

use ladderlab_text::Lang;
use plotters::style::RGBColor;
use serde::Deserialize;

/// How a chart should look.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Style {
    /// The width in CSS pixels.
    pub width: f64,
    /// The height in CSS pixels.
    pub height: f64,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    /// The language of the labels.
    pub lang: Lang,
    /// Light or dark.
    pub theme: Theme,
    /// Whether to add a heading, for a chart that will be seen away from its page.
    pub titled: bool,
}

impl Default for Style {
    fn default() -> Self {
        let (lang, theme) = (Lang::En, Theme::Light);
        Self { width: 900.0, height: 700.0, ratio: 1.0, lang, theme, titled: true }
    }
}

impl Style {
    /// The nearest style with room for a chart and a size that browsers can allocate.
    #[allow(clippy::manual_clamp, reason = "`clamp` would keep a NaN")]
    pub(crate) fn tamed(self) -> Self {
        let side = |length: f64| length.max(200.0).min(4096.0).round();
        let (width, height) = (side(self.width), side(self.height));
        Self { width, height, ratio: self.ratio.max(0.25).min(8192.0 / width.max(height)), ..self }
    }
}

/// A colour theme.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Dark on white.
    #[default]
    Light,
    /// Light on near black.
    Dark,
}

/// A theme's colours. Blue against orange survives every common kind of colour blindness.
pub(crate) struct Palette {
    pub(crate) paper: RGBColor,
    pub(crate) ink: RGBColor,
    pub(crate) muted: RGBColor,
    pub(crate) rule: RGBColor,
    pub(crate) undefined: RGBColor,
    /// From zero outward.
    pub(crate) gains: [RGBColor; 5],
    pub(crate) losses: [RGBColor; 5],
    pub(crate) series: [RGBColor; 8],
}

const fn colours<const N: usize>(codes: [u32; N]) -> [RGBColor; N] {
    let mut colours = [RGBColor(0, 0, 0); N];
    let mut i = 0;
    while i < N {
        colours[i] = colour(codes[i]);
        i += 1;
    }
    colours
}

const fn colour(code: u32) -> RGBColor {
    let [_, red, green, blue] = code.to_be_bytes();
    RGBColor(red, green, blue)
}

#[allow(clippy::unreadable_literal)]
impl Theme {
    pub(crate) fn palette(self) -> &'static Palette {
        const LIGHT: Palette = Palette {
            paper: colour(0xffffff),
            ink: colour(0x1a2130),
            muted: colour(0x5a6475),
            rule: colour(0xe1e5ec),
            undefined: colour(0x9b9b9b),
            gains: colours([0xf6f6f4, 0xb3d3ec, 0x62a2d6, 0x2769b3, 0x0d3172]),
            losses: colours([0xf6f6f4, 0xfbcd9a, 0xef9141, 0xc2540d, 0x752a05]),
            series: colours([
                0x1f62c4, 0xd2600a, 0x0a8a66, 0xb8478f, 0x4aa3d8, 0xb08900, 0x6b4fbb, 0x56606f,
            ]),
        };
        const DARK: Palette = Palette {
            paper: colour(0x171b23),
            ink: colour(0xe8ebf1),
            muted: colour(0x9ba5b6),
            rule: colour(0x2d3441),
            undefined: colour(0x6e6e6e),
            gains: colours([0x21252d, 0x22466e, 0x2f72b5, 0x66a9e6, 0xcbe5fc]),
            losses: colours([0x21252d, 0x66391b, 0xb05a1a, 0xee9548, 0xffdcb4]),
            series: colours([
                0x6aa9ff, 0xf59a4a, 0x3cc9a0, 0xe58bc4, 0xa6dcf7, 0xe6cf4c, 0xa994f0, 0xaab3c2,
            ]),
        };
        match self {
            Self::Light => &LIGHT,
            Self::Dark => &DARK,
        }
    }
}
