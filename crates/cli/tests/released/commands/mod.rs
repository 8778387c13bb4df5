//! The commands' flags, exit codes, JSON keys and CSV columns.
//!
//! Each `.txt` file here holds cases, parted by blank lines. A case is `$ ` and a command line,
//! then a line for each thing that the release gave. A later release may give more. A command line
//! may end in `< FILE`, and `BRAIN` in it is the path of `pbrain-ladderlab`.
//!
//! | line | holds if |
//! |---|---|
//! | `exit 1` | that is the exit code; it must be 0 in a case that names none |
//! | `.a[].b number` | the JSON has that type there; `any` is any type, and `*` a numeric key |
//! | `.a[].b = 1` | the JSON has that value there |
//! | `csv a,b` | the header has those columns in that order, perhaps among others |
//! | `has text` | the output contains the text |
//! | `file NAME` | the file was written; the lines after it are about it, not standard output |
//!
//! Frozen at 5feddb0, with the cases and `inputs`; never edit, add new files instead.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    path::Path,
    process::{Command, Output},
};

use serde_json::Value;
use tempfile::TempDir;

macro_rules! cases {
    ($($name:ident),+) => {$(
        #[test]
        fn $name() {
            check_all(include_str!(concat!(stringify!($name), ".txt")));
        }
    )+};
}

cases!(audit, calc, export, heatmap, matches, plan, publish, ranks, replay, rules);
cases!(search, selfplay, simulate, usage);

/// The checks are read from the audit, since a later release may have more.
#[test]
fn a_strict_audit_passes_once_its_failures_are_allowed() {
    let folder = folder_of_inputs();
    let audit = run("audit -r small.toml --json", folder.path()).stdout;
    let audit: Value = serde_json::from_slice(&audit).unwrap();
    let checks = audit["checks"].as_array().unwrap().iter().chain([&audit["undefined"]]);
    let ids: Vec<_> = checks.map(|check| check["id"].as_str().unwrap()).collect();
    let line = format!("audit -r small.toml --strict --allow {}", ids.join(" --allow "));
    assert_eq!(run(&line, folder.path()).status.code(), Some(0), "{line}");
}

/// Runs the cases of one file in a new folder, and reports all that is missing.
pub(crate) fn check_all(cases: &str) {
    let folder = folder_of_inputs();
    let cases: Vec<_> = cases.split("\n\n").filter(|case| !case.starts_with('#')).collect();
    let faults: Vec<_> = cases.iter().flat_map(|case| check(case, folder.path())).collect();
    assert!(!cases.is_empty() && faults.is_empty(), "\n{}", faults.join("\n"));
}

fn folder_of_inputs() -> TempDir {
    let folder = TempDir::new().unwrap();
    let write = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    let inputs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/inputs");
    for entry in fs::read_dir(inputs).unwrap().map(Result::unwrap) {
        write(entry.file_name().to_str().unwrap(), &fs::read(entry.path()).unwrap());
    }
    write("empty", b"");
    write("junk", &[0, 0x9f, 1, 0xff, 0, 0, 0x80, 2].repeat(40));
    write("gbk.csv", b"team_a,team_b,score_a,score_b\n\xd0\xc7\xbb\xf0,Ash,3,1\n");
    fs::create_dir(folder.path().join("dist")).unwrap();
    let site = br#"<style id="ladderlab-style"></style><script id="ladderlab-runtime"></script>"#;
    write("dist/index.html", site);
    folder
}

fn run(line: &str, folder: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ladderlab"));
    let (words, input) = line.split_once(" < ").unwrap_or((line, "empty"));
    let brain = env!("CARGO_BIN_EXE_pbrain-ladderlab");
    command.args(words.split(' ').map(|word| if word == "BRAIN" { brain } else { word }));
    command.current_dir(folder).stdin(File::open(folder.join(input)).unwrap()).output().unwrap()
}

/// What the case expects and the command no longer gives.
fn check(case: &str, folder: &Path) -> Vec<String> {
    let mut lines = case.lines().peekable();
    let line = lines.next().unwrap().strip_prefix("$ ").unwrap();
    let Output { status, stdout, stderr } = run(line, folder);
    let code = lines.next_if(|next| next.starts_with("exit ")).map_or("0", |exit| &exit[5..]);
    if status.code() != Some(code.parse().unwrap()) {
        return vec![format!("{line}: {status}, not {code}\n{}", String::from_utf8_lossy(&stderr))];
    }

    let mut text = String::from_utf8(stdout).unwrap();
    let mut paths = json_paths(&text);
    let mut holds = |expected: &str| match expected.split_once(' ').unwrap() {
        ("file", name) => {
            text = fs::read_to_string(folder.join(name)).unwrap_or_default();
            paths = json_paths(&text);
            !text.is_empty()
        }
        ("has", part) => text.contains(part),
        ("csv", columns) => {
            let mut header = text.lines().next().unwrap_or_default().split(',');
            columns.split(',').all(|column| header.any(|heading| heading == column))
        }
        _ => paths.contains(expected),
    };
    lines.filter(|expected| !holds(expected)).map(|lost| format!("{line}: no `{lost}`")).collect()
}

/// Every line about JSON that holds for `text`.
fn json_paths(text: &str) -> BTreeSet<String> {
    let mut paths = BTreeSet::new();
    if let Ok(value) = serde_json::from_str(text) {
        describe(&value, "", &mut paths);
    }
    paths
}

fn describe(value: &Value, path: &str, paths: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(items) => {
            for item in items {
                describe(item, &format!("{path}[]"), paths);
            }
            "array"
        }
        Value::Object(entries) => {
            for (key, item) in entries {
                let key = if key.parse::<i64>().is_ok() { "*" } else { key };
                describe(item, &format!("{path}.{key}"), paths);
            }
            "object"
        }
    };
    paths.extend([format!("{path} {kind}"), format!("{path} any"), format!("{path} = {value}")]);
}
