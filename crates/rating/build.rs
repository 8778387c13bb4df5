//! Lists `rules/*.toml`, so that adding a built-in rule is adding a file.

use std::{env, error::Error, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=rules");
    let mut ids = Vec::new();
    for entry in fs::read_dir("rules")? {
        let name = entry?.file_name();
        ids.extend(name.to_string_lossy().strip_suffix(".toml").map(str::to_owned));
    }
    ids.sort();

    let mut table = String::new();
    for id in ids {
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/rules/{id}.toml")"#);
        writeln!(table, "({id:?}, include_str!({path})),")?;
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("rules.rs"), format!("&[{table}]"))?;
    Ok(())
}
