//! For each language, one program that holds every export.
//!
//! It reads lines of a case's number, the number of teams, their ratings and scores, and then each
//! variable's values. It prints `undefined`, or what `rate_game`, `rating_changes` and any `rate` give.

use std::{
    env,
    fs::{self, File},
    io::{self, Write},
    path::Path,
    process::Command,
};

use ladderlab_rating::{Language, Rule};

use super::cases::{Case, Row};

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
            let cells: Vec<_> = numbers(&case.rule, row).iter().map(f64::to_string).collect();
            writeln!(games, "{i} {} {}", row.game.scores.len(), cells.join(" ")).unwrap();
        }
    }
    games.flush().unwrap();
    let mut program = match language {
        Language::Cpp => cpp(folder, cases),
        Language::Csharp => csharp(folder, cases),
        Language::Js => {
            script(tool, &folder.join("main.mjs"), &JS.replace("FIELDS", &all_fields(cases)))
        }
        Language::Python => {
            script(tool, &folder.join("main.py"), &PYTHON.replace("FIELDS", &all_fields(cases)))
        }
    };
    Some(succeed(program.stdin(File::open(folder.join("games")).unwrap())))
}

/// The rating, the score and each variable, with a value for every team.
fn numbers(rule: &Rule, row: &Row) -> Vec<f64> {
    let mut all = [&row.game.ratings[..], &row.game.scores].concat();
    for variable in rule.variables() {
        let given = row.given.iter().find(|given| given.name == variable.name);
        let values = given.map_or(vec![variable.default], |given| given.values.clone());
        all.extend(values.iter().cycle().take(row.game.scores.len()));
    }
    all
}

/// The names of what a team is given, of what a game is, and of what a team gets back.
fn fields(rule: &Rule) -> [Vec<&str>; 3] {
    let names = |is_per_team| {
        rule.variables()
            .iter()
            .filter(move |it| it.is_per_team() == is_per_team)
            .map(|it| &*it.name)
    };
    let states = rule.states().iter().map(|state| &*state.name);
    [
        ["rating", "score"].into_iter().chain(names(true)).collect(),
        names(false).collect(),
        ["rating"].into_iter().chain(states).collect(),
    ]
}

fn all_fields(cases: &[Case]) -> String {
    format!("{:?}", cases.iter().map(|case| fields(&case.rule)).collect::<Vec<_>>())
}

/// One case of a `switch` in C++ or C#. `scope` goes before the export's names.
fn branch(i: usize, rule: &Rule, scope: &str, declarations: &str) -> String {
    let [team, game, new] = fields(rule);
    let each = |names: &[&str], line: &dyn Fn(usize, &str) -> String| -> String {
        names.iter().enumerate().map(|(at, name)| line(at, name)).collect()
    };
    let fill = each(&team, &|at, name| format!("t[i].{name} = x[{at} * n + i];"));
    let inputs = each(&game, &|at, name| format!("g.{name} = x[{} * n];", team.len() + at));
    let print =
        each(&new, &|_, name| format!("for (int i = 0; i < n; i++) show(after[i].{name});"));
    let arguments = if rule.teams() == 2 { "x[0], x[1], x[2], x[3]" } else { "r, s" };
    let rate =
        if rule.format() == 1 { format!("show({scope}rate({arguments}));") } else { String::new() };
    format!(
        "case {i}: {{ {declarations} for (int i = 0; i < n; i++) {{ {fill} }} {inputs} \
         var after = {scope}rate_game(t, g); {print} show({scope}rating_changes(t, g)); {rate} break; }}"
    )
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
        let scope = format!("ladderlab_{}::", case.rule.fingerprint());
        let declarations = format!("std::vector<{scope}RatedTeam> t(n); {scope}RatedGame g;");
        branch(i, &case.rule, &scope, &declarations).replace("var ", "auto ")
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
        let declarations = format!(
            "var t = r.Select(_ => new R{i}.Rating.RatedTeam()).ToArray(); var g = new R{i}.Rating.RatedGame();"
        );
        branch(i, &case.rule, &format!("R{i}.Rating."), &declarations)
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
void show(double x) { std::printf("%.17g ", x); }
void show(std::vector<double> all) { for (double x : all) show(x); }
void show(std::pair<double, double> two) { show(two.first); show(two.second); }
int main() {
    for (std::string line; std::getline(std::cin, line); std::puts("")) {
        std::istringstream cells(line);
        int rule, n;
        cells >> rule >> n;
        std::vector<double> x;
        for (double cell; cells >> cell;) x.push_back(cell);
        const std::vector<double> r(x.begin(), x.begin() + n), s(x.begin() + n, x.begin() + 2 * n);
        try { switch (rule) { CALLS } } catch (const std::domain_error&) { std::printf("undefined"); }
    }
}
"#;

const CSHARP: &str = r#"
using System;
using System.Linq;
static class Program {
    static readonly System.Text.StringBuilder printed = new System.Text.StringBuilder();
    static void show(params double[] all) { foreach (double x in all) printed.Append(x.ToString("G17") + " "); }
    static void show((double, double) two) => show(two.Item1, two.Item2);
    static void Main() {
        for (string line; (line = Console.ReadLine()) != null; printed.Append('\n')) {
            double[] cells = line.Split(' ').Select(double.Parse).ToArray(), x = cells.Skip(2).ToArray();
            int n = (int)cells[1];
            double[] r = x.Take(n).ToArray(), s = x.Skip(n).Take(n).ToArray();
            try { switch ((int)cells[0]) { CALLS } }
            catch (ArithmeticException) { printed.Append("undefined"); }
        }
        Console.Write(printed);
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
const rules = [], printed = [], fields = FIELDS;
for (const line of readFileSync(0, "utf8").trim().split("\n")) {
    const [rule, n, ...x] = line.split(" ").map(Number), [own, shared, back] = fields[rule];
    const { rate, rate_game, rating_changes } = (rules[rule] ??= await import(`./r${rule}_rating.mjs`));
    const teams = x.slice(0, n).map((_, i) => Object.fromEntries(own.map((key, at) => [key, x[at * n + i]])));
    const game = Object.fromEntries(shared.map((key, at) => [key, x[(own.length + at) * n]]));
    try {
        const after = rate_game(teams, game);
        const again = n === 2 ? rate?.(...x) : rate?.(x.slice(0, n), x.slice(n));
        const all = [...back.flatMap((key) => after.map((team) => team[key])), ...rating_changes(teams, game)];
        printed.push([...all, ...(again ?? [])].join(" "));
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
fields = FIELDS
for line in sys.stdin:
    rule, n, *x = map(json.loads, line.split())
    module, (own, shared, back) = importlib.import_module(f"r{rule}_rating"), fields[rule]
    teams = [dict(zip(own, x[i::n])) for i in range(n)]
    game = dict(zip(shared, x[len(own) * n :: n]))
    try:
        after, rate = module.rate_game(teams, game), getattr(module, "rate", lambda *_: [])
        again = rate(*x) if n == 2 else rate(x[:n], x[n:])
        print(*[team[key] for key in back for team in after], *module.rating_changes(teams, game), *again)
    except ValueError as error:
        assert "finite" in str(error), error
        print("undefined")
"#;
