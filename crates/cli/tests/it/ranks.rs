use crate::Folder;

#[test]
fn a_preset_and_its_thresholds_give_the_reference_figures() {
    let folder = Folder::new();
    for line in ["ranks --preset tom --slope 0.7", "ranks --window 20 --up 14,18 --down 14,18"] {
        let exact = &folder.json(line)["exact"];
        assert!((exact["games_per_change"].as_f64().unwrap() - 42.347_886).abs() < 1e-5);
        assert!((exact["share_by_rank"]["-1"].as_f64().unwrap() - 0.152_716).abs() < 1e-5);
    }
    let text = folder.ok("ranks --window 10 --up 7,9 --down 7,9 --record 胜胜负 --compare fox:15k");
    assert!(text.contains("13.471137") && text.contains("50.5009%") && text.contains("2-1"));
}

#[test]
fn without_a_steady_state_it_still_simulates_and_says_why() {
    let folder = Folder::new();
    for (line, reason) in [
        ("ranks --slope 0", "slope of zero"),
        ("ranks --window 20", "never moves"),
        ("ranks --window 100 --up 60 --down ,70", "only simulated"),
    ] {
        let report = folder.json(line);
        assert!(report["exact"].is_null() && report["simulated"]["games"] == 10_000, "{line}");
        assert!(report["notes"][0].as_str().unwrap().contains(reason), "{line}");
    }
}

#[test]
fn bad_input_is_refused_by_name() {
    let folder = Folder::new();
    folder.refuses("ranks --up 10 --down 10", &["up one at 10 wins", "contradicts"]);
    folder.refuses("ranks --games 1.5", &["--games takes whole numbers"]);
    folder.refuses("ranks --slope -1", &["slope must be"]);
}

#[test]
fn fox_holds_and_says_that_its_band_stands_for_all() {
    let folder = Folder::new();
    let fox = folder.json("ranks --preset fox --rank 14k --record LLLLLLLL");
    assert_eq!(fox["outlook"]["next"]["down"], serde_json::json!([0.3125, 0.6875]));
    assert!(fox["notes"].to_string().contains("15k–13k is applied to every rank"));
    let text = folder.ok("ranks --preset fox --rank 14k --record LLLLLLLL");
    assert!(text.lines().any(|line| line.contains("by two ranks") && line.ends_with("68.7500%")));

    let custom = "ranks --window 12 --up 7,10 --down 8,10 --early --record LLLLLLLL";
    assert_eq!(folder.json(custom)["outlook"]["losses"], 0);
    assert_eq!(folder.json(&format!("{custom} --hold"))["outlook"], fox["outlook"]);
}
