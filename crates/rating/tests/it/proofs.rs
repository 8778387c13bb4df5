//! What an audit proves, and what it finds between its samples.

use ladderlab_rating::{Check, Finding, Rule};

use crate::support::{builtin, parsed, results};

fn wide(winner: &str) -> Rule {
    parsed(&format!(
        "format = 1\nname = 'T'\nkind = 'ladder'\nstart = 0\ndomain = {{ scores = [0, 400000], gap = 3000 }}\n\
         steps.base = 'margin / 1000 * (1 - tanh(gap / 500))'\nwin = {{ winner = '{winner}', loser = '0' }}"
    ))
}

fn check(rule: &Rule, id: &str) -> Check {
    rule.audit(|_| ()).all().find(|check| check.id == id).unwrap().clone()
}

fn unproved(rule: &Rule) -> Vec<&'static str> {
    rule.audit(|_| ()).all().filter(|check| !check.proved).map(|check| check.id).collect()
}

#[test]
fn all_that_the_published_ladders_keep_is_proved() {
    assert_eq!(unproved(&builtin("thuai6")), ["narrow-upset-converges"]);
    for id in ["thuai4", "thuai5"] {
        assert_eq!(unproved(&builtin(id)), ["winner-outgains", "narrow-upset-converges"]);
    }
    let summary = check(&builtin("thuai6"), "upset-costs-more").summary.en;
    assert!(
        summary.contains("whole scores from 0 to 12000") && summary.contains("rounding included"),
        "{summary}"
    );
}

#[test]
fn the_proposal_is_proved_in_either_format() {
    let rule = builtin("balanced");
    assert!(unproved(&rule).is_empty() && unproved(&rule.in_format_2().unwrap()).is_empty());
}

#[test]
fn steps_caps_and_choices_do_not_stop_a_proof() {
    for winner in [
        "floor(min(300, base) + 0.5)",
        "if(margin < 5000, round(base), 2 * round(base))",
        "round(if(gap < 0, 2 * base, base))",
        "round(clamp(margin / 300 - gap, 0, 50))",
        "round(100 * margin / (margin + 900) * sigmoid(-gap / 300))",
        "ceil(sqrt(margin) * ln(1 + margin) * 0.5^(gap / 200))",
    ] {
        assert_eq!(unproved(&wide(winner)), ["narrow-upset-converges"], "{winner}");
    }
}

#[test]
fn a_flaw_between_the_samples_is_found() {
    let needle = wide("round(base) - 999 * (margin == 271828 and gap == -314)");
    let found = check(&needle, "winner-never-drops");
    let game = found.examples[0].game();
    assert_eq!(
        (game.scores[0] - game.scores[1], game.ratings[0] - game.ratings[1]),
        (271_828.0, -314.0)
    );
    assert!(found.finding == Finding::Fails && !found.proved);

    for dip in [
        "2 * (abs(margin - 123457) < 3)",
        "9 * exp(-((margin - 123457) / 2)^2 - ((gap - 77) / 2)^2)",
    ] {
        let rule = wide(&format!("round(base - {dip})"));
        let examples = check(&rule, "more-score-pays-more").examples;
        let [more, less] = [0, 1].map(|at| examples[at].game());
        let gain = |game| rule.calculate(game).unwrap().change[0];
        assert!(more.scores[0] > less.scores[0] && gain(&more) < gain(&less), "{dip}");
    }
    assert_eq!(
        check(&wide("1 / (loser_score - 314159)"), "defined").examples[0].scores[1],
        314_159.0
    );
}

#[test]
fn noise_in_the_last_bit_is_never_proved_away() {
    // In real numbers this is constant. In floating point it falls on either side of the half.
    let found = check(
        &wide("round(0.1 * winner_score * 3 - 0.3 * winner_score + 0.5)"),
        "more-score-pays-more",
    );
    assert_eq!(found.finding, Finding::Fails);
}

#[test]
fn a_proof_that_runs_out_says_how_much_is_left() {
    let open = check(&builtin("thuai3"), "more-score-pays-more");
    assert!(
        !open.proved
            && open.unproved.unwrap() > 0.0
            && open.summary.en.contains("of the domain open")
    );
}

#[test]
fn what_has_no_range_is_proved_far_out_or_not_at_all() {
    let with_k = |k: &str| {
        parsed(&format!(
            "format = 2\nname = 'T'\nkind = 'ladder'\nstart = 0\ndomain = {{ scores = [0, 9], gap = 99 }}\n\
             state.form = {{ start = 0, min = 0, max = 1 }}\nnext.rating = 'rating + ({k}) * (result - 0.5)'"
        ))
    };
    assert!(check(&with_k("max(10, 40 - games / 10) + form"), "winner-never-drops").proved);
    let beyond = check(&with_k("40 - games / 10"), "winner-never-drops");
    assert!(!beyond.proved && beyond.summary.en.ends_with("for want of a range: `games`."));

    let rule = with_k("if(games * 3 == 111, -1, 1)");
    let example = &check(&rule, "winner-never-drops").examples[0];
    let new = results(&rule, &example.game(), &example.with).unwrap();
    assert!(new[0] < example.ratings[0] || new[1] > example.ratings[1]);
}
