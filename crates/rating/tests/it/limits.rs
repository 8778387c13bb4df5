//! Each limit at its edge and just past it, on a quarter of WebAssembly's 1 MiB stack.

use std::{fmt::Write, thread};

use ladderlab_rating::{Layer, Plane, Rule};

use crate::support::{HEAD, WIN, parsed, paying, refused};

/// Checks that `file(limit)` works throughout and that `file(limit + 1)` is refused.
fn assert_limit(limit: usize, message: &'static str, file: fn(usize) -> String) {
    let check = move || {
        let rule = parsed(&file(limit));
        let change = rule.calculate(rule.example()).expect("a result").change[0];
        let plane = Plane::new(&rule, rule.example(), Layer::Mine).expect("a plane");
        let (x, y) = plane.position();
        assert_eq!(plane.values(&[x], &[y]), [change]);
        assert_eq!(rule.clone().source(), rule.source());

        let error = refused(&file(limit + 1));
        assert!(error.message.en.contains(message), "{error:?}");
        for far_past in [10 * limit, 50 * limit] {
            refused(&file(far_past));
        }
    };
    on_a_small_stack(check);
}

fn on_a_small_stack(check: impl FnOnce() + Send + 'static) {
    let thread = thread::Builder::new().stack_size(256 * 1024).spawn(check);
    thread.expect("a thread").join().expect("the check passes");
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).fold(String::new(), |mut all, n| {
        writeln!(all, "{}", line(n)).expect("a string takes any text");
        all
    })
}

#[test]
fn file_size() {
    assert_limit(Rule::MAX_BYTES, "64 KiB", |bytes| {
        let file = paying("1");
        file.clone() + &"#".repeat(bytes - file.len())
    });
}

#[test]
fn nesting() {
    assert_limit(64, "64 levels", |n| paying(&format!("{}gap{}", "(".repeat(n), ")".repeat(n))));
    assert_limit(64, "64 levels", |n| paying(&format!("{}gap{}", "abs(".repeat(n), ")".repeat(n))));
    assert_limit(64, "64 levels", |n| paying(&format!("{}gap", "-".repeat(n))));
    assert_limit(64, "64 levels", |n| paying(&format!("{}gap", "1^".repeat(n))));
}

#[test]
fn tokens_in_a_formula() {
    // A minus, a name and 511 times two more make 1024.
    assert_limit(511, "1024", |n| paying(&format!("-margin{}", "+gap".repeat(n))));
    assert_limit(510, "1024", |n| paying(&format!("max(margin{})", ",gap".repeat(n))));
}

#[test]
fn terms_in_all() {
    // `[win]` has three terms, and the steps 4 * 1001 + 1 before the minus signs.
    assert_limit(44, "4096", |n| {
        let steps = lines(4, |i| format!("s{i} = 'gap{}'", "+gap".repeat(500)));
        format!("{HEAD}[steps]\n{steps}last = 'gap{}'\n{WIN}", "+1".repeat(n))
    });
}

#[test]
fn steps_and_parameters() {
    assert_limit(256, "256", |n| {
        let chain = lines(n - 1, |i| format!("s{i} = 's{0} + s{0}'", i + 1));
        format!("{}[steps]\n{chain}s{} = 'margin'", paying("s0"), n - 1)
    });
    assert_limit(64, "64", |n| {
        format!("{}[params]\n{}", paying("p63"), lines(n, |i| format!("p{i} = {i}")))
    });
}

#[test]
fn teams_legs_and_names() {
    assert_limit(8, "2 to 8", |n| format!("{HEAD}teams = {n}\n{WIN}"));
    assert_limit(4, "1 to 4", |n| format!("{HEAD}legs = {n}\n{WIN}"));
    assert_limit(40, "cannot be a name", |n| format!("{HEAD}params.{} = 1\n{WIN}", "x".repeat(n)));
}

#[test]
fn deeply_nested_toml_is_refused() {
    on_a_small_stack(|| {
        for opening in ["[", "{ a = "] {
            refused(&format!("{HEAD}about = {}", opening.repeat(10_000)));
        }
        let keys = "a.".repeat(78);
        let file = |depth: usize| {
            let opening = format!("{{ {keys}a = ").repeat(depth);
            format!("{HEAD}[{keys}a]\n{keys}a = {opening}1{}", "}".repeat(depth))
        };
        assert!(refused(&file(4)).message.en.contains("Unknown key"));
        for depth in [5, 79] {
            assert!(refused(&file(depth)).message.en.contains("over 4 levels"));
        }
        refused(&format!("{HEAD}{}a = 1", "a.".repeat(30_000)));
        refused(&format!("{HEAD}[{}a]", "a.".repeat(30_000)));
    });
}
