//! SVG and CSV.

use ladderlab_charts::{Heatmap, Style};
use ladderlab_rating::{Layer, Plane, Rule, Window};

use crate::support::{home, named_rule, plane, rule};

#[test]
fn a_rules_name_stays_text_in_svg() {
    let svg = |name| home(&plane(&named_rule(name, "margin", "-1"))).svg();
    let ordinary = svg("'Test'");
    for (name, written) in [
        ("'</text><script>x()</script>'", "&lt;script&gt;x()"),
        ("'\"/><a href=\"x\">'", "&gt;&lt;a href="),
        ("'R&D &lt; ]]> <!--'", "R&amp;D &amp;lt; ]]&gt; &lt;!--"),
        (r#""a\u0000b\u001bc\uffffd""#, "a␀b␛c d"),
    ] {
        let svg = svg(name);
        assert!(svg.contains(written), "{name}");
        assert_eq!(svg.matches('<').count(), ordinary.matches('<').count(), "{name}");
    }
}

#[test]
fn a_phone_shows_the_scale_of_every_rating_axis() {
    for (id, rule) in Rule::builtins() {
        let plane = Plane::new(&rule, rule.example(), Layer::Mine).unwrap();
        for width in [270.0, 314.0] {
            let style = Style { width, height: 380.0, titled: false, ..Default::default() };
            let svg = Heatmap::new(&plane, plane.home(), style).svg();
            // The rating axis is labelled first, from the left.
            let centred = svg.split("<text").filter(|text| text.contains("text-anchor=\"middle\""));
            let labels: Vec<_> =
                centred.filter_map(|text| text.split(['>', '<']).nth(1)).map(str::trim).collect();
            let zero = labels.iter().position(|&label| label == "0").unwrap();
            assert!(
                zero > 0 && labels[zero - 1].starts_with('−') && labels[zero + 1].starts_with('+'),
                "{id}: {labels:?}"
            );
        }
    }
}

#[test]
fn svg_names_the_axes_the_legend_and_what_is_held_fixed() {
    let svg = home(&plane(&rule("margin", "-1"))).svg();
    for label in ["My rating − theirs", "My score − theirs", "My change", "score 20", "rating 100"]
    {
        assert!(svg.contains(label), "{label}");
    }
    assert!(svg.matches("<polyline").count() > 2, "no contours");
}

#[test]
fn csv_lists_each_cell_with_its_game() {
    let rule = rule("0.5 / margin", "-gap");
    let plane = plane(&rule);
    let chart = Heatmap::new(&plane, Window { x: (1.0, 3.0), y: (-1.0, 1.0) }, Style::default());
    let expected = "rating_gap,score_gap,value,rating_a,rating_b,score_a,score_b\n\
                    1,-1,1,101,100,20,21\n2,-1,2,102,100,20,21\n3,-1,3,103,100,20,21\n\
                    1,0,,101,100,20,20\n2,0,,102,100,20,20\n3,0,,103,100,20,20\n\
                    1,1,0.5,101,100,21,20\n2,1,0.5,102,100,21,20\n3,1,0.5,103,100,21,20\n";
    assert_eq!(chart.csv(&plane), expected);
}

#[test]
fn csv_has_columns_for_every_team() {
    let rule = Rule::builtin("thuai9").expect("built in");
    let plane = Plane::new(&rule, rule.example(), Layer::Sum).expect("its own example");
    let window = Window { x: (0.0, 2.0), y: (0.0, 2.0) };
    let csv = Heatmap::new(&plane, window, Style::default()).csv(&plane);
    let lines: Vec<_> = csv.lines().collect();
    assert!(lines[0].ends_with("rating_c,rating_d,score_a,score_b,score_c,score_d"));
    assert!(lines[1].ends_with(",860,860,780,900,18000,18000,30000,9000"), "{}", lines[1]);
}
