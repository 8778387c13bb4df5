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
    folder.refuses("publish --rule elo -o page.html", &["dist", "cargo xtask build"]);
    folder.refuses("publish --rule elo --template close.toml -o page.html", &["ladderlab-style"]);
    folder.write("index.html", SITE);
    folder.write("gbk.md", b"\xcc\xec\xcc\xdd");
    folder.refuses("publish --rule elo --template . --prose gbk.md -o page.html", &["UTF-8"]);
    assert!(!folder.path("page.html").exists());
}
