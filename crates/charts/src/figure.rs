//! A chart as a list of marks, and its drawing by plotters.

use plotters::{
    coord::Shift,
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};

use crate::{Rect, Style, rect::Point, style::Palette};

/// The size of ordinary text.
pub(crate) const FONT_SIZE: f64 = 12.0;
const FONT: &str = "system-ui, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

#[derive(Clone, Debug)]
enum Mark {
    Line { points: Vec<Point>, width: f64 },
    Block(Rect),
    Area(Vec<Point>),
    Dot { centre: Point, radius: f64 },
    Text { text: String, at: Point, align: Align, size: f64 },
}

/// Which part of a text stands at its position.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Align {
    Start,
    Middle,
    End,
}

/// A chart, laid out and ready to draw.
#[derive(Clone, Debug)]
pub struct Figure {
    style: Style,
    marks: Vec<(Mark, RGBAColor)>,
}

impl Figure {
    pub(crate) fn new(style: Style) -> Self {
        Self { style, marks: Vec::new() }
    }

    pub(crate) fn style(&self) -> Style {
        self.style
    }

    pub(crate) fn palette(&self) -> &'static Palette {
        self.style.theme.palette()
    }

    pub(crate) fn line(&mut self, points: &[Point], width: f64, colour: impl Into<RGBAColor>) {
        let points = simplified(points, 0.75 / self.style.ratio);
        self.marks.push((Mark::Line { points, width }, colour.into()));
    }

    pub(crate) fn block(&mut self, rect: Rect, colour: impl Into<RGBAColor>) {
        self.marks.push((Mark::Block(rect), colour.into()));
    }

    pub(crate) fn area(&mut self, outline: Vec<Point>, colour: RGBAColor) {
        self.marks.push((Mark::Area(outline), colour));
    }

    pub(crate) fn dot(&mut self, centre: Point, radius: f64, colour: RGBColor) {
        self.marks.push((Mark::Dot { centre, radius }, colour.into()));
    }

    /// Puts the marks of `other` beneath this figure's.
    pub(crate) fn underlay(&mut self, other: Self) {
        self.marks.splice(..0, other.marks);
    }

    /// Adds one line of text, centred vertically on `at`.
    pub(crate) fn text(&mut self, text: &str, at: Point, align: Align, colour: RGBColor) {
        self.sized_text(text, at, align, FONT_SIZE, colour);
    }

    pub(crate) fn sized_text(
        &mut self,
        text: &str,
        at: Point,
        align: Align,
        size: f64,
        colour: RGBColor,
    ) {
        let room = match align {
            Align::Start => self.style.width - at.0,
            Align::Middle => self.style.width,
            Align::End => at.0,
        };
        let text = fit(text, room * FONT_SIZE / size);
        self.marks.push((Mark::Text { text, at, align, size }, colour.into()));
    }

    /// Adds text on a patch of paper, readable over anything.
    pub(crate) fn tag(&mut self, text: &str, at: Point, align: Align) {
        let width = text_width(text) + 12.0;
        let left = match align {
            Align::Start => at.0,
            Align::Middle => at.0 - width / 2.0,
            Align::End => at.0 - width,
        };
        let patch = Rect { left, top: at.1 - 10.0, width, height: 20.0 };
        self.block(patch, self.palette().paper.mix(0.85));
        self.text(text, patch.centre(), Align::Middle, self.palette().ink);
    }

    /// The size of the canvas to draw on, in device pixels.
    pub fn size(&self) -> (u32, u32) {
        let (width, height) = self.device((self.style.width, self.style.height));
        (width as u32, height as u32)
    }

    /// The top left and bottom right corners of `rect`, in device pixels.
    pub fn corners(&self, rect: Rect) -> [(i32, i32); 2] {
        [self.device((rect.left, rect.top)), self.device((rect.right(), rect.bottom()))]
    }

    fn device(&self, (x, y): Point) -> (i32, i32) {
        ((x * self.style.ratio).round() as i32, (y * self.style.ratio).round() as i32)
    }

    /// Covers `area` with the theme's background.
    ///
    /// # Errors
    /// Whatever the backend reports.
    pub fn clear<B: DrawingBackend>(&self, area: &DrawingArea<B, Shift>) -> Drawn<B> {
        area.fill(&self.palette().paper)
    }

    /// Draws the marks over what is already on `area`.
    ///
    /// # Errors
    /// Whatever the backend reports.
    pub fn draw<B: DrawingBackend>(&self, area: &DrawingArea<B, Shift>) -> Drawn<B> {
        self.draw_with_font_factor(area, 1.0)
    }

    fn draw_with_font_factor<B: DrawingBackend>(
        &self,
        area: &DrawingArea<B, Shift>,
        font_factor: f64,
    ) -> Drawn<B> {
        let pixels = |length: f64| (length * self.style.ratio).round().max(1.0) as u32;
        for (mark, colour) in &self.marks {
            match mark {
                Mark::Line { points, width } => {
                    let points: Vec<_> = points.iter().map(|&point| self.device(point)).collect();
                    area.draw(&PathElement::new(points, colour.stroke_width(pixels(*width))))?;
                }
                Mark::Block(rect) => {
                    area.draw(&Rectangle::new(self.corners(*rect), colour.filled()))?;
                }
                Mark::Area(outline) => {
                    let outline: Vec<_> = outline.iter().map(|&point| self.device(point)).collect();
                    area.draw(&Polygon::new(outline, colour.filled()))?;
                }
                Mark::Dot { centre, radius } => {
                    area.draw(&Circle::new(
                        self.device(*centre),
                        pixels(*radius),
                        colour.filled(),
                    ))?;
                }
                Mark::Text { text, at, align, size } => {
                    let across = match align {
                        Align::Start => HPos::Left,
                        Align::Middle => HPos::Center,
                        Align::End => HPos::Right,
                    };
                    let size = size * self.style.ratio * font_factor;
                    let font = FontDesc::new(FontFamily::Name(FONT), size, FontStyle::Normal);
                    let style = font.color(colour).pos(Pos::new(across, VPos::Center));
                    area.draw_text(text, &style, self.device(*at))?;
                }
            }
        }
        Ok(())
    }

    /// The figure as an SVG document, over `underlay`, which is markup in device pixels.
    pub(crate) fn svg(&self, underlay: &str) -> String {
        // The SVG backend divides every font size by this.
        const FONT_FACTOR: f64 = 1.24;
        let mut svg = String::new();
        let area = SVGBackend::with_string(&mut svg, self.size()).into_drawing_area();
        self.clear(&area)
            .and_then(|()| self.draw_with_font_factor(&area, FONT_FACTOR))
            .expect("drawing to a string cannot fail");
        drop(area);
        let after_background = svg.find("/>").map_or(0, |end| end + 2);
        svg.insert_str(after_background, underlay);
        svg
    }
}

type Drawn<B> = Result<(), DrawingAreaErrorKind<<B as DrawingBackend>::ErrorType>>;

/// The line without the points that move it by less than `tolerance` (Ramer-Douglas-Peucker).
///
/// plotters rounds every point to a whole pixel, so a line with many points would wobble.
fn simplified(points: &[Point], tolerance: f64) -> Vec<Point> {
    let mut kept: Vec<Point> = points.first().copied().into_iter().collect();
    let mut stretches = vec![points];
    while let Some(stretch) = stretches.pop() {
        let [from, between @ .., to] = stretch else { continue };
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let mut furthest = (tolerance * tolerance, None);
        for (i, point) in between.iter().enumerate() {
            let (x, y) = (point.0 - from.0, point.1 - from.1);
            let along = ((x * dx + y * dy) / (dx * dx + dy * dy + 1e-12)).clamp(0.0, 1.0);
            let squared = (x - along * dx).powi(2) + (y - along * dy).powi(2);
            if squared > furthest.0 {
                furthest = (squared, Some(i + 1));
            }
        }
        match furthest.1 {
            Some(i) => stretches.extend([&stretch[i..], &stretch[..=i]]),
            None => kept.push(*to),
        }
    }
    kept
}

/// A slight overestimate of the width of ordinary text.
pub(crate) fn text_width(text: &str) -> f64 {
    text.chars().map(char_width).sum()
}

fn char_width(c: char) -> f64 {
    FONT_SIZE
        * match c {
            ' ' | '.' | ',' | ':' | '\'' | 'i' | 'j' | 'l' | 't' | 'f' | 'r' => 0.36,
            'A'..='Z' | 'm' | 'w' | '+' | '−' => 0.78,
            ..='\u{2e7f}' => 0.62,
            _ => 1.0,
        }
}

/// `text` on one line, cut short if wider than `room`. XML allows no control characters.
pub(crate) fn fit(text: &str, mut room: f64) -> String {
    let mut fitted = String::new();
    for c in text.chars() {
        room -= char_width(c);
        if room < 0.0 {
            fitted.pop();
            fitted.push('…');
            break;
        }
        fitted.push(if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') { ' ' } else { c });
    }
    fitted
}
