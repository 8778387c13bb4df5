use serde_json::json;

use crate::{Folder, rows};

#[test]
fn draws_a_chart_of_the_size_and_language_asked_for() {
    let folder = Folder::new();
    folder.ok("heatmap --rule thuai4 -o map.svg --size 400x300 --locale zh --theme dark");
    let svg = folder.read("map.svg");
    assert!(svg.contains("width=\"400\"") && svg.contains("THUAI4 天梯"));
}

#[test]
fn the_numbers_follow_the_layer() {
    let folder = Folder::new();
    for (layer, expected) in [("mine", 3.0), ("theirs", -14.0), ("sum", -11.0)] {
        let game = "--ratings 300,300 --scores 100,0 --loser-score 150";
        let line = format!("heatmap -r thuai4 -o - --format csv --size 400x400 {game}");
        let cells = rows(&folder.ok(&format!("{line} --layer {layer}")));
        let cell = cells.iter().find(|cell| cell[..2] == [0.0, 100.0]).unwrap();
        assert_eq!(cell[2], expected, "{layer}");
    }
}

#[test]
fn a_difference_map_subtracts_the_second_rule() {
    let line = "heatmap --rule close.toml --set prize=20 --minus close.toml -o map.csv";
    assert_eq!(Folder::new().json(line)["range"], json!([0, 8]));
}

#[test]
fn a_failed_run_leaves_the_old_file() {
    let folder = Folder::new();
    folder.write("map.svg", "good");
    folder.refuses("heatmap --rule thuai4 -o map.svg --size 0x0", &["--size"]);
    folder.refuses("heatmap --rule thuai4 -o map.svg --scores 1", &["2 scores"]);
    folder.refuses("heatmap --rule thuai4 -o map.png", &[".svg or .csv"]);
    folder.refuses("heatmap --rule close.toml -o absent/map.svg", &["Cannot write absent/map.svg"]);
    assert_eq!(folder.read("map.svg"), "good");
}

#[cfg(unix)]
#[test]
fn keeps_permissions_links_and_devices() {
    use std::{fs, os::unix::fs::PermissionsExt};

    let folder = Folder::new();
    let mode = |name| fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777;
    folder.ok("heatmap --rule close.toml -o map.svg");
    assert_eq!(mode("map.svg"), mode("close.toml"));

    folder.write("map.svg", "old");
    fs::set_permissions(folder.path("map.svg"), fs::Permissions::from_mode(0o640)).unwrap();
    std::os::unix::fs::symlink("map.svg", folder.path("link.svg")).unwrap();
    folder.ok("heatmap --rule close.toml -o link.svg");
    assert_eq!(mode("map.svg"), 0o640);
    assert_eq!(folder.ok("heatmap --rule close.toml -o /dev/stdout"), folder.read("map.svg"));
}
