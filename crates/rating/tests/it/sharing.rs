//! Rules in links, and forks.

use ladderlab_rating::Rule;

#[test]
fn a_token_carries_the_whole_file_in_characters_that_links_keep() {
    for (id, rule) in Rule::builtins() {
        let token = rule.token();
        assert_eq!(Rule::named(&token).unwrap().source(), rule.source(), "{id}");
        assert!(token.chars().all(|c| c.is_ascii_alphanumeric() || "~-_".contains(c)), "{id}");
    }
}

#[test]
fn a_token_cut_or_altered_anywhere_is_never_read_as_another_rule() {
    let elo = Rule::builtin("elo").unwrap();
    let token = elo.token();
    for at in 1..token.len() {
        let error = Rule::named(&token[..at]).unwrap_err();
        assert_eq!(error.message.en, "The rule in this link is cut off or damaged.");
        let altered = format!("{}A{}", &token[..at], &token[at + 1..]);
        assert!(Rule::named(&altered).map_or(true, |rule| rule.source() == elo.source()), "{at}");
    }
}

#[test]
fn a_fork_pays_the_same_but_claims_no_origin() {
    for (id, rule) in Rule::builtins() {
        let fork = rule.fork().unwrap();
        assert_eq!(fork.origin(), None, "{id}");
        assert_eq!(fork.name().en, format!("{} (variant)", rule.name().en));
        assert_eq!(fork.name().zh, format!("{}（改）", rule.name().zh));
        assert_eq!(fork.calculate(rule.example()), rule.calculate(rule.example()), "{id}");
    }
}
