//! For each language, one program that holds every export.
//!
//! It reads lines of a case's number, ratings and scores, and prints the new ratings or `undefined`.

use std::{
    env,
    fs::{self, File},
    io::{self, Write},
    path::Path,
    process::Command,
};

use ladderlab_rating::Language;

use super::cases::Case;

/// What the program prints, or `None` if this machine cannot run it.
pub(super) fn run(language: Language, cases: &[Case]) -> Option<String> {
    let tool = match language {
        Language::Cpp => "g++",
        Language::Csharp => "dotnet",
        Language::Js => "node",
        Language::Python => "python3",
    };
    if !command(tool).arg("--version").output().is_ok_and(|output| output.status.success()) {
        assert!(!env::var("CI").is_ok_and(|ci| ci == "true"), "CI needs {tool} on PATH");
        // Unlike `eprintln!`, this is not captured.
        let notice = format!("SKIPPED: the {language:?} export, as {tool} is missing\n");
        io::stderr().write_all(notice.as_bytes()).unwrap();
        return None;
    }
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let mut games = File::create(folder.join("games")).map(io::BufWriter::new).unwrap();
    for (i, case) in cases.iter().enumerate() {
        let mut code = case.rule.export(language);
        if language == Language::Csharp {
            code = format!("namespace R{i} {{\n{code}}}");
        }
        fs::write(folder.join(format!("r{i}_{}", language.file_name())), code).unwrap();
        for row in &case.rows {
            let cells = row.game.ratings.iter().chain(&row.game.scores).map(f64::to_string);
            writeln!(games, "{i} {}", cells.collect::<Vec<_>>().join(" ")).unwrap();
        }
    }
    games.flush().unwrap();
    let mut program = match language {
        Language::Cpp => cpp(folder, cases),
        Language::Csharp => csharp(folder, cases),
        Language::Js => script(tool, &folder.join("main.mjs"), JS),
        Language::Python => script(tool, &folder.join("main.py"), PYTHON),
    };
    Some(succeed(program.stdin(File::open(folder.join("games")).unwrap())))
}

fn command(tool: &str) -> Command {
    let mut command = Command::new(tool);
    for switch in ["SYSTEM_GLOBALIZATION_INVARIANT", "CLI_TELEMETRY_OPTOUT", "NOLOGO"] {
        command.env(format!("DOTNET_{switch}"), "1");
    }
    command.env("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "true");
    command.env("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false");
    command
}

fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let [printed, errors] = [&output.stdout, &output.stderr].map(|b| String::from_utf8_lossy(b));
    assert!(output.status.success(), "{command:?}\n{errors:.4000}\n{printed:.4000}");
    printed.into_owned()
}

fn script(tool: &str, path: &Path, source: &str) -> Command {
    fs::write(path, source).unwrap();
    let mut program = command(tool);
    program.arg(path);
    program
}

fn each(cases: &[Case], line: impl Fn(usize, &Case) -> String) -> String {
    cases.iter().enumerate().map(|(i, case)| line(i, case) + "\n").collect()
}

fn cpp(folder: &Path, cases: &[Case]) -> Command {
    let includes = each(cases, |i, _| format!("#include \"r{i}_rating.hpp\""));
    let calls = each(cases, |i, case| {
        let arguments = if case.rule.teams() == 2 { "x[0], x[1], x[2], x[3]" } else { "r, s" };
        format!("case {i}: print(ladderlab_{}::rate({arguments})); break;", case.rule.fingerprint())
    });
    let main = CPP.replace("INCLUDES", &includes).replace("CALLS", &calls);
    fs::write(folder.join("main.cpp"), main).unwrap();
    // GNU mode defines `linux`, and with these options fuses multiplications wherever it may.
    let options = "-std=gnu++11 -trigraphs -O2 -Wall -Wextra -Wpedantic -Werror main.cpp -o main";
    let native = cfg!(target_arch = "x86_64").then_some("-march=native");
    succeed(command("g++").args(options.split(' ')).args(native).current_dir(folder));
    Command::new(folder.join("main"))
}

fn csharp(folder: &Path, cases: &[Case]) -> Command {
    let calls = each(cases, |i, case| {
        let arguments = if case.rule.teams() == 2 { "x[0], x[1], x[2], x[3]" } else { "r, s" };
        format!("case {i}: Print(R{i}.Rating.rate({arguments})); break;")
    });
    let no_sources = "<configuration><packageSources><clear /></packageSources></configuration>";
    fs::write(folder.join("Main.cs"), CSHARP.replace("CALLS", &calls)).unwrap();
    fs::write(folder.join("main.csproj"), PROJECT).unwrap();
    fs::write(folder.join("nuget.config"), no_sources).unwrap();
    let options = "build --output out -nodeReuse:false -p:UseSharedCompilation=false";
    succeed(command("dotnet").args(options.split(' ')).current_dir(folder));
    let mut program = command("dotnet");
    program.arg(folder.join("out/main.dll"));
    program
}

const CPP: &str = r#"
#include <cerrno>
#include <cstdio>
#include <iostream>
#include <sstream>
#include "r0_rating.hpp"
auto* const unqualified = &rate;
INCLUDES
void print(std::vector<double> all) { for (double x : all) std::printf("%.17g ", x); }
void print(std::pair<double, double> two) { std::printf("%.17g %.17g", two.first, two.second); }
int main() {
    for (std::string line; std::getline(std::cin, line); std::puts("")) {
        std::istringstream cells(line);
        int rule;
        cells >> rule;
        std::vector<double> x;
        for (double cell; cells >> cell;) x.push_back(cell);
        const auto middle = x.begin() + x.size() / 2;
        const std::vector<double> r(x.begin(), middle), s(middle, x.end());
        try { switch (rule) { CALLS } } catch (const std::domain_error&) { std::printf("undefined"); }
    }
}
"#;

const CSHARP: &str = r#"
using System;
using System.Linq;
static class Program {
    static void Print(double[] all) => Console.WriteLine(string.Join(" ", all.Select(x => x.ToString("G17"))));
    static void Print((double, double) two) => Print(new[] { two.Item1, two.Item2 });
    static void Main() {
        for (string line; (line = Console.ReadLine()) != null;) {
            double[] cells = line.Split(' ').Select(double.Parse).ToArray(), x = cells.Skip(1).ToArray();
            double[] r = x.Take(x.Length / 2).ToArray(), s = x.Skip(x.Length / 2).ToArray();
            try { switch ((int)cells[0]) { CALLS } }
            catch (ArithmeticException) { Console.WriteLine("undefined"); }
        }
    }
}
"#;

/// The test rules compare a name with itself on purpose, which is warning CS1718.
const PROJECT: &str = r#"<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
<OutputType>Exe</OutputType>
<TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
<LangVersion>7</LangVersion>
<UseAppHost>false</UseAppHost>
<EnableNETAnalyzers>false</EnableNETAnalyzers>
<TreatWarningsAsErrors>true</TreatWarningsAsErrors>
<NoWarn>CS1718</NoWarn>
</PropertyGroup></Project>"#;

const JS: &str = r#"
import { readFileSync } from "node:fs";
const rules = [], printed = [];
for (const line of readFileSync(0, "utf8").trim().split("\n")) {
    const [rule, ...x] = line.split(" ").map(Number), teams = x.length / 2;
    const { rate } = (rules[rule] ??= await import(`./r${rule}_rating.mjs`));
    try {
        printed.push((teams === 2 ? rate(...x) : rate(x.slice(0, teams), x.slice(teams))).join(" "));
    } catch (error) {
        if (!error.message.includes("finite")) throw error;
        printed.push("undefined");
    }
}
console.log(printed.join("\n"));
"#;

/// Whole numbers are passed as `int`.
const PYTHON: &str = r#"
import importlib, json, sys
for line in sys.stdin:
    rule, *x = map(json.loads, line.split())
    rate, teams = importlib.import_module(f"r{rule}_rating").rate, len(x) // 2
    try:
        print(*(rate(*x) if teams == 2 else rate(x[:teams], x[teams:])))
    except ValueError as error:
        assert "finite" in str(error), error
        print("undefined")
"#;
