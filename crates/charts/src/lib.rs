//! Heatmaps and line charts, for any plotters backend.
//!
//! A chart is laid out once into a [`Figure`], a list of marks in CSS pixels, which plotters then
//! draws at any pixel ratio. Layout never measures text, so it needs no DOM and no font files.
//!
//! ```
//! use ladderlab_charts::{Heatmap, Style};
//! use ladderlab_rating::{Layer, Plane, Rule};
//!
//! let rule = Rule::builtin("thuai4")?;
//! let plane = Plane::new(&rule, rule.example(), Layer::Mine)?;
//! let svg = Heatmap::new(&plane, plane.home(), Style::default()).svg();
//! assert!(svg.contains("THUAI4 ladder"));
//! # Ok::<(), ladderlab_rating::Error>(())
//! ```

mod figure;
mod frame;
mod heatmap;
mod lines;
mod rect;
mod slice;
mod style;

pub use figure::Figure;
pub use heatmap::{Cell, Heatmap, Summary};
pub use lines::{LineChart, Lines, Reading, Series};
pub use rect::Rect;
pub use slice::{Direction, slice};
pub use style::{Style, Theme};
