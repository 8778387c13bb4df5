use serde_json::json;

use crate::Folder;

#[test]
fn json_has_whole_numbers_and_flat_steps() {
    let result = Folder::new().json("calc --rule close.toml --ratings -5,10 --scores １，９");
    assert_eq!(result["new"], json!([-6, 11.5]));
    assert_eq!(result["change"], json!([-1, 1.5]));
    assert_eq!(result["steps"][0], json!({ "name": "share", "value": 1.5, "pair": [1, 0] }));
}

#[test]
fn prints_the_result_the_working_and_the_answers() {
    let line = "calc --rule close.toml --set prize=24 --ratings 100,105 --scores 6,2 --gain 10";
    let expected = "\
Close games pay (changed: prize = 24)

team  score  old  change  new
A         6  100      +6  106
B         2  105      -1  104

A beats B (margin 4, gap -5).
  share        6  prize / margin
                  = 24 / 4
  win.winner   6  share
  win.loser   -1  -1

Least score for A to gain 10: 3, but 5 fails again
Least score for A to overtake B: 3, but 8 fails again
Win chance for A to break even: at least 14.3% (win +6, loss -1)
";
    assert_eq!(Folder::new().ok(line), expected);
    assert_eq!(Folder::new().json(line)["answers"]["gain"]["score"], 3);
}

#[test]
fn bad_arguments_name_their_cause() {
    let folder = Folder::new();
    for (arguments, words) in [
        ("--ratings 1,2", "--scores"),
        ("--ratings 1,x --scores 1,2", "--ratings: “x” is not a number."),
        ("--ratings 1,2,3 --scores 1,2", "needs 2 ratings"),
        ("--ratings 1,2 --scores 1,2 --set prise=1", "Did you mean `prize`?"),
        ("--ratings 1,2 --scores 1,2 --set prize", "NAME=VALUE"),
        ("--ratings 1,2 --scores 3,3", "Step `share` has no finite value"),
    ] {
        folder.refuses(&format!("calc --rule close.toml {arguments}"), &[words]);
    }
}
