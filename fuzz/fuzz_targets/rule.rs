#![no_main]

libfuzzer_sys::fuzz_target!(|source: &str| {
    if let Ok(rule) = ladderlab_rating::Rule::parse(source) {
        ladderlab_fuzz::exercise(&rule);
    }
});
