//! Planes with little to show still draw, and say what they are.

use ladderlab_charts::{Heatmap, Style};
use ladderlab_rating::{Lang, Plane};

use crate::support::{colour, home, plane, rule};

#[track_caller]
fn assert_says(plane: &Plane, english: &str, chinese: &str) {
    for (lang, note) in [(Lang::En, english), (Lang::Zh, chinese)] {
        let chart = Heatmap::new(plane, plane.home(), Style { lang, ..Style::default() });
        assert_eq!(chart.notes(), [note]);
        assert!(chart.svg().contains(note));
    }
}

#[test]
fn a_constant_plane_gives_its_value() {
    for value in ["7", "0", "-2.5"] {
        let rule = rule(value, value);
        let english = format!("Every value here is {value}");
        assert_says(&plane(&rule), &english, &format!("此范围内的值均为 {value}"));
        let pixels = home(&plane(&rule)).pixels(60, 40);
        assert!(pixels.iter().all(|pixel| *pixel == pixels[0]));
    }
}

#[test]
fn a_rule_agrees_with_itself() {
    let rule = rule("margin", "-1");
    let difference = plane(&rule).minus(&rule);
    assert_says(&difference, "The two rules agree here", "两条规则在此范围内完全一致");
}

#[test]
fn a_wholly_undefined_plane_is_grey() {
    let rule = rule("sqrt(-1 - margin)", "sqrt(-1 - margin)");
    assert_says(&plane(&rule), "The rule is undefined everywhere here", "规则在此范围内处处无定义");
    let chart = home(&plane(&rule));
    assert_eq!(chart.summary().range, None);
    assert!(chart.pixels(60, 40).iter().all(|[red, green, blue, _]| red == green && green == blue));
}

#[test]
fn a_partly_undefined_plane_gives_the_share() {
    // Of the 161 rows, the 40 wins and the 40 defeats by more than 40 are undefined.
    let rule = rule("sqrt(40 - margin)", "-sqrt(40 - margin)");
    assert_says(&plane(&rule), "Grey: undefined (50%)", "灰色：无定义（50%）");
    let chart = home(&plane(&rule));
    let (undefined, zero) = (colour(&chart, 10.0, 41.0), colour(&chart, 10.0, 40.0));
    assert_eq!(undefined, [undefined[0]; 3]);
    assert!((undefined[0] - zero[0]).abs() > 40, "{undefined:?} looks like {zero:?}");
    assert_eq!(chart.cell_near(&plane(&rule), (10.0, 41.0), (0, 0)).value, None);
}

#[test]
fn an_ordinary_plane_needs_no_note() {
    let chart = home(&plane(&rule("margin", "-1")));
    assert!(chart.notes().is_empty());
    assert_eq!(chart.summary().range, Some((-1.0, 80.0)));
}
