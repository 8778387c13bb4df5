//! Makes one WebAssembly module with its JavaScript bindings: cargo, wasm-bindgen, wasm-opt, xz.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;

use anyhow::{Context, Result};
use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

use crate::config::Module;
use crate::crates;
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
    let files = ["_bg.wasm", "_bg.wasm.xz", ".js", ".d.ts"].map(|end| format!("{name}{end}"));
    let [binary, packed] = [&files[0], &files[1]].map(|file| work.join(file));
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
            npm.tool("binaryen/bin/wasm-opt")?
                .args(flags)
                .arg(&binary)
                .arg("-o")
                .arg(&binary)
                .run()?;
        }
        fs::write(packed, pack(&fs::read(binary)?, mode)?)?;
        fs::write(&stamp, digest)?;
    }

    // wasm-bindgen's NAME_bg.wasm.d.ts stays behind: the page imports that file as a string.
    let out = project.root.join(&project.config.out_dir);
    create_folder(&out)?;
    for file in files {
        fs::copy(work.join(&file), out.join(&file))
            .with_context(|| format!("cannot copy {file} from {}", work.display()))?;
    }
    Ok(fs::write(out.join(format!("{name}.crates.json")), crates::listed(toolchain, module)?)?)
}

/// A module as the page carries it. xz makes it a fifth smaller than the best gzip does.
fn pack(module: &[u8], mode: Mode) -> Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(if matches!(mode, Mode::Quick) { 0 } else { 9 });
    options.set_check_sum_type(CheckType::Crc32);
    // The page must hold the dictionary while it unpacks, and instructions have no alignment.
    (options.lzma_options.dict_size, options.lzma_options.pb) = (1 << 21, 0);
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(module)?;
    Ok(writer.finish()?)
}
