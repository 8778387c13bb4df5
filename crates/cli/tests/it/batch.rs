use std::{
    collections::BTreeMap,
    fs::{self, File},
    process::Stdio,
};

use serde_json::json;

use crate::Folder;

const HEADER: &str = "rating_a,rating_b,score_a,score_b";

#[test]
fn every_vector_file_is_reproduced() {
    let folder = Folder::new();
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../rating/tests/vectors"));
    let paths = files.unwrap().map(|file| file.unwrap().path());
    let paths: Vec<_> = paths.filter(|path| path.extension() == Some("csv".as_ref())).collect();
    assert!(paths.len() >= 12);
    for path in paths {
        let id = path.file_stem().unwrap().to_str().unwrap();
        let expected = fs::read_to_string(&path).unwrap();
        folder.write("games.csv", &expected);
        let printed = folder.ok(&format!("calc --rule {id} --batch games.csv"));
        let is_rounded = !["thuai5-final", "glicko2", "openskill"].contains(&id);
        let tolerance = if is_rounded { 0.0 } else { 1e-6 };
        let (printed, expected) = (by_heading(&printed), by_heading(&expected));
        assert!(printed.keys().eq(expected.keys()), "{id}");
        let is_near = |pair: (&Option<f64>, &Option<f64>)| match pair {
            (Some(a), Some(b)) => (a - b).abs() <= tolerance,
            (a, b) => a == b,
        };
        assert!(printed.values().zip(expected.values()).all(is_near), "{id}");
    }
}

/// Each cell, by its row and its heading.
fn by_heading(csv: &str) -> BTreeMap<(usize, &str), Option<f64>> {
    let mut cells = BTreeMap::new();
    for (row, line) in csv.lines().enumerate().skip(1) {
        for (heading, cell) in csv.lines().next().unwrap().split(',').zip(line.split(',')) {
            cells.insert((row, heading), cell.parse().ok());
        }
    }
    cells
}

#[test]
fn reads_a_spreadsheet_export_from_a_file_or_a_pipe() {
    let folder = Folder::new();
    let gbk = b"\xb6\xd3\xce\xe9\r\n\r\nScore A;Score B;Rating A;Rating B;x\r\n5;1;1.000;99,5;\r\n";
    folder.write("games.csv", gbk);
    folder.refuses("calc --rule close.toml --batch games.csv", &["not UTF-8", "--encoding"]);

    let mut piped = folder.command("calc --rule close.toml --batch - --encoding gbk");
    let printed = piped.stdin(File::open(folder.path("games.csv")).unwrap()).output().unwrap();
    let expected = format!("{HEADER},new_a,new_b\n1000,99.5,5,1,1003,98.5\n");
    assert_eq!(String::from_utf8(printed.stdout).unwrap(), expected);
    let games = folder.json("calc --rule close.toml --batch games.csv --encoding gbk");
    assert_eq!(games[0]["new"], json!([1003, 98.5]));
}

#[test]
fn a_failing_row_is_named_and_nothing_is_printed() {
    let folder = Folder::new();
    for (row, cause) in [("1,2,x,4", "`score_a`"), ("1,2,3", "`score_b`"), ("1,2,3,3", "`share`")] {
        folder.write("games.csv", format!("{HEADER}\n1,2,3,4\n\n{row}\n"));
        folder.refuses("calc --rule close.toml --batch games.csv", &["Line 4", cause]);
    }
}

#[test]
fn ends_quietly_when_the_reader_leaves() {
    let folder = Folder::new();
    folder.write("games.csv", format!("{HEADER}\n{}", "1,2,3,4\n".repeat(20_000)));
    for line in ["calc -r thuai4 --batch games.csv", "calc -r thuai4 --batch games.csv --json"] {
        let mut command = folder.command(line);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}
