//! `ladderlab publish`.

use crate::Folder;

const SITE: &str =
    r#"<style id="ladderlab-style"></style><script id="ladderlab-runtime"></script>"#;

#[test]
fn writes_a_page_from_a_file_or_its_folder() {
    let folder = Folder::new();
    folder.write("index.html", SITE);
    folder.write("notice.md", "\u{FEFF}**新赛季**\r\n");
    let line =
        "publish --rule close.toml --set prize=77 --title 春季 --prose notice.md --locale zh";
    folder.ok(&format!("{line} --template index.html -o page.html"));
    let page = folder.read("page.html");
    for part in ["<h1>春季</h1>", "<strong>新赛季</strong>", "<mn>77</mn>", "如何计分"] {
        assert!(page.contains(part), "{part}");
    }
    assert_eq!(folder.ok(&format!("{line} --template . -o -")), page);
}

#[test]
fn a_bad_template_or_prose_leaves_no_page() {
    let folder = Folder::new();
    folder
        .refuses("publish --rule elo --template dist -o page.html", &["dist", "cargo xtask build"]);
    folder.refuses("publish --rule elo --min-games 3 -o page.html", &["--log"]);
    folder.refuses("publish --rule elo --template close.toml -o page.html", &["ladderlab-style"]);
    folder.write("index.html", SITE);
    folder.write("gbk.md", b"\xcc\xec\xcc\xdd");
    folder.refuses("publish --rule elo --template . --prose gbk.md -o page.html", &["UTF-8"]);
    assert!(!folder.path("page.html").exists());
}

#[test]
fn needs_no_template_and_says_so_if_it_has_no_calculator() {
    let folder = Folder::new();
    let output = folder.command("publish --rule elo -o page.html").output().unwrap();
    let (page, said) = (folder.read("page.html"), String::from_utf8(output.stderr).unwrap());
    // Which it is depends on whether the site was built before the command.
    assert_ne!(page.contains("<ladder-calculator"), said.contains("--template"), "{said}");
    let plain = folder.ok("publish --rule elo --no-calculator -o -");
    for part in ["--accent:", "<math", "<svg", "Worked examples"] {
        assert!(page.contains(part) && plain.contains(part), "{part}");
    }
    assert!(!plain.contains("<script") && !plain.contains("<ladder-calculator"));
}
