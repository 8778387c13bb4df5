use serde_json::json;

use crate::{Folder, RULE};

#[test]
fn lists_the_rules_in_either_language() {
    let folder = Folder::new();
    assert!(folder.ok("rules").contains("THUAI4 ladder"));
    assert!(folder.ok("rules --locale zh").contains("THUAI4 天梯"));
    assert_eq!(folder.json("rules")[0]["id"], "thuai4");
}

#[test]
fn a_printed_rule_is_a_working_file() {
    let folder = Folder::new();
    folder.write("mine", format!("\u{feff}{}", folder.ok("rules thuai4").replace('\n', "\r\n")));
    let result = folder.json("calc --rule mine --ratings 300,300 --scores 250,150");
    assert_eq!(result["new"], json!([303, 286]));
}

#[test]
fn a_fault_is_shown_in_its_file() {
    let folder = Folder::new();
    folder.write("typo.toml", RULE.replace("/ margin", "/ margn"));
    folder.refuses("rules typo.toml", &["typo.toml:7:28", "prize / margn", "mean `margin`"]);
    folder.refuses("rules typo.toml --locale zh", &["是不是想写 `margin`"]);
    folder.refuses("rules thuia4", &["Did you mean `thuai4`?"]);
    folder.refuses("rules absent.toml", &["Cannot read absent.toml"]);
}

#[test]
fn an_oversized_or_endless_file_is_refused() {
    let folder = Folder::new();
    folder.write("big.toml", "#".repeat(65 * 1024));
    folder.refuses("rules big.toml", &["64 KiB"]);
    if cfg!(unix) {
        folder.refuses("rules /dev/zero", &["64 KiB"]);
    }
}
