use serde_json::json;

use crate::Folder;

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write(
        "log.csv",
        "date,a,b,score\n2024-05-02,P,Q,4:1\n2024-05-01,Q,P,2:0\n2024-05-03,P,Q,NA",
    );
    folder
}

#[test]
fn prints_standings_on_stdout_and_notes_on_stderr() {
    let output = folder().command("replay log.csv --rule close.toml").output().unwrap();
    let standings = "rank,team,rating,games,wins,draws,losses\n1,Q,105,2,1,0,1\n2,P,103,2,1,0,1\n";
    assert_eq!(String::from_utf8(output.stdout).unwrap(), standings);
    let notes = String::from_utf8(output.stderr).unwrap();
    assert!(
        ["with scores", "P beat Q 4:1", "`score` (4)", "Skipped 1 unplayed", "--by-date"]
            .iter()
            .all(|words| notes.contains(words)),
        "{notes}"
    );
}

#[test]
fn takes_starts_an_order_and_a_second_rule() {
    let folder = folder();
    folder.write("starts.txt", "Q 50");
    let line =
        "replay log.csv -r close.toml --starts starts.txt --by-date --games --compare thuai4";
    let first = &folder.json(line)[0];
    let values = ["line", "rating_a", "change_a", "other_rating_b"].map(|key| &first[key]);
    assert_eq!(json!(values), json!([3, 50, 6, 300]));
    assert_eq!(folder.ok(&format!("{line} -o out.json")), "");
    assert_eq!(folder.read("out.json"), folder.ok(&format!("{line} --json")));
}

#[test]
fn a_refusal_names_the_option_that_settles_it() {
    let folder = folder();
    folder.write("odd.csv", "kdo,koho,dal,dostal\nP,Q,4,1");
    folder.refuses("replay odd.csv -r close.toml", &["`dostal` (4)", "--columns"]);
    for columns in ["KDO,2,dal,4", "team=1,team=2,score=3,score=4"] {
        assert_eq!(
            folder.json(&format!("replay odd.csv -r close.toml --columns {columns}"))[0]["rating"],
            104
        );
    }
    folder.write("seats.csv", "p1,p2,winner\nP,Q,0\nP,bye,0");
    folder.refuses("replay seats.csv -r elo", &["--results"]);
    folder.refuses("replay seats.csv -r elo --results index --strict", &["Line 3"]);
    assert!(
        folder.ok("replay seats.csv -r elo --results index --bom").starts_with("\u{feff}rank,team")
    );
    folder.write("gbk.csv", b"a,b,score\n\xd0\xc7\xbb\xf0,Q,1:0");
    folder.refuses("replay gbk.csv -r close.toml", &["--encoding", "gbk"]);
    assert_eq!(folder.json("replay gbk.csv -r close.toml --encoding gbk")[0]["team"], "星火");
}
