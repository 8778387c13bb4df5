//! Makes one WebAssembly module with its JavaScript bindings: cargo, wasm-bindgen, wasm-opt.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::config::Module;
use crate::npm::Npm;
use crate::process::{Run, say};
use crate::project::{Project, create_folder};
use crate::toolchain::{TARGET, Toolchain};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Mode {
    /// As small as the tools can make it, and held to the size budgets.
    Release,
    /// Soon ready, for looking at a change.
    Quick,
}

pub(crate) fn build(
    project: &Project,
    toolchain: &Toolchain,
    npm: &Npm,
    module: &Module,
    mode: Mode,
) -> Result<()> {
    let name = &module.name;
    let (profile, wasm_opt) = match mode {
        Mode::Release => ("wasm", Some(&project.config.wasm_opt)),
        Mode::Quick => ("wasm-quick", None),
    };
    say(format_args!("compiling the {name} module"));
    toolchain
        .wasm_cargo()?
        .args(["rustc", "--profile", profile, "--target", TARGET, "--package=ladderlab-wasm"])
        .args(["--no-default-features", "--features", &module.features.join(",")])
        // Clippy sees all features at once, and so misses what one module leaves unused.
        .args(["--", "--deny=unused"])
        .run()?;
    let path = toolchain.target.join(TARGET).join(profile).join("ladderlab_wasm.wasm");
    let compiled = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;

    // The module names its wasm-bindgen version, and the lock file names binaryen's.
    let tools = fs::read(project.www.join("package-lock.json"))?;
    let inputs = (&compiled, wasm_opt, tools, include_str!("wasm.rs"));
    let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(inputs).to_string();

    let work = project.scratch()?.join(profile).join(name);
    let stamp = work.join("stamp");
    let [binary, script, types] = ["_bg.wasm", ".js", ".d.ts"].map(|end| format!("{name}{end}"));
    if fs::read_to_string(&stamp).ok().as_ref() != Some(&digest) {
        create_folder(&work)?;
        fs::write(&stamp, "")?;
        Bindgen::new()
            .input_bytes(name, compiled)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_producers_section(true)
            .generate(&work)
            .context("wasm-bindgen failed")?;
        if let Some(flags) = wasm_opt {
            say(format_args!("optimising the {name} module"));
            let file = work.join(&binary);
            npm.tool("binaryen/bin/wasm-opt")?.args(flags).arg(&file).arg("-o").arg(&file).run()?;
        }
        fs::write(&stamp, digest)?;
    }

    // wasm-bindgen's NAME_bg.wasm.d.ts stays behind: the page imports that file as a string.
    let out = project.root.join(&project.config.out_dir);
    create_folder(&out)?;
    for file in [binary, script, types] {
        fs::copy(work.join(&file), out.join(&file))
            .with_context(|| format!("cannot copy {file} from {}", work.display()))?;
    }
    Ok(())
}
