use super::Folder;

#[test]
fn writes_code_with_the_overrides() {
    let folder = Folder::new();
    for (language, constant) in [
        ("cpp", "constexpr double kPrize = 7.0;"),
        ("csharp", "const double PRIZE = 7.0;"),
        ("js", "const PRIZE = 7;"),
        ("python", "\nPRIZE = 7.0\n"),
    ] {
        let line = format!("export --rule close.toml --set prize=7 --lang {language}");
        let code = folder.ok(&line);
        assert!(code.contains(constant), "{code}");
        folder.ok(&format!("{line} -o code"));
        assert_eq!(folder.read("code"), code);
    }
}

#[test]
fn vectors_are_what_a_batch_gives() {
    let folder = Folder::new();
    for rule in ["close.toml", "thuai9"] {
        folder.ok(&format!("export --rule {rule} --vectors -o games.csv"));
        assert_eq!(
            folder.ok(&format!("calc --rule {rule} --batch games.csv")),
            folder.read("games.csv")
        );
    }
}

#[test]
fn needs_one_known_language() {
    let folder = Folder::new();
    folder.refuses("export --rule thuai4", &["--lang"]);
    folder.refuses("export --rule thuai4 --lang java", &["csharp"]);
    folder.refuses("export --rule thuai4 --lang js --vectors", &["--vectors"]);
}
