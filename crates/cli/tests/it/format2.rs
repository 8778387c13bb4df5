//! State and game inputs on the command line.

use serde_json::json;

use crate::Folder;

fn with_club() -> Folder {
    let folder = Folder::new();
    folder.write("club.toml", include_str!("../../../rating/tests/rules/club.toml"));
    folder
}

const GAME: &str = "calc -r club.toml --ratings 1500,1550 --scores 2,0";

#[test]
fn with_gives_state_and_inputs() {
    let folder = with_club();
    let result =
        folder.json(&format!("{GAME} --with streak=2,5 --with games=10,30 --with weight=Final"));
    assert_eq!(
        (&result["new"], &result["state"]["streak"]),
        (&json!([1530, 1530]), &json!([3, 0]))
    );
    assert!(folder.ok(GAME).contains("new streak"));
    folder.refuses(&format!("{GAME} --with streak=2"), &["`streak` needs 2 values"]);
    folder.refuses(&format!("{GAME} --with steak=2,2"), &["Did you mean `streak`?"]);
    folder.refuses(&format!("{GAME} --with weight=Finl"), &["--with", "Finl"]);
}

#[test]
fn a_batch_takes_defaults_and_leaves_seats_empty() {
    let folder = with_club();
    folder.write(
        "two.csv",
        "score_a,score_b,rating_b,streak_a,weight\n2,0,1550,4,Final\n2,0,1550,,\n",
    );
    assert_eq!(
        folder.ok("calc -r club.toml --batch two.csv"),
        "rating_b,score_a,score_b,streak_a,weight,new_a,new_b,new_streak_a,new_streak_b,new_peak_a,new_peak_b\n\
         1550,2,0,4,2,1540,1510,5,0,1500,1500\n1550,2,0,,,1520,1530,1,0,1500,1500\n"
    );
    folder.write("any.csv", "score_a,score_b,score_c\n1,,1\n");
    assert!(
        folder.ok("calc -r openskill --batch any.csv").contains("\n1,,1,25,,25,8.06590141354368")
    );
    folder.write("any.csv", "score_a,score_b,score_c\n1,,\n");
    folder.refuses("calc -r openskill --batch any.csv", &["Line 2", "2 to 8 teams"]);
}

#[test]
fn a_heatmaps_numbers_carry_its_state_into_a_batch() {
    let folder = with_club();
    folder.ok("heatmap -r club.toml --with games=40,0 --with weight=2 --size 200x200 -o map.csv");
    let (map, rated) =
        (crate::rows(&folder.read("map.csv")), folder.json("calc -r club.toml --batch map.csv"));
    assert!(
        map.iter().zip(rated.as_array().unwrap()).all(|(cell, game)| game["change"][0] == cell[2])
    );
    assert!(map.iter().any(|cell| cell[2] > 35.0) && map.iter().all(|cell| cell[2] <= 40.0));
}

#[test]
fn a_converted_file_gives_the_same_vectors() {
    let folder = Folder::new();
    folder.ok("convert -r thuai6 -o two.toml");
    assert!(folder.read("two.toml").starts_with("format = 2"));
    assert_eq!(folder.ok("export -r two.toml --vectors"), folder.ok("export -r thuai6 --vectors"));
}
