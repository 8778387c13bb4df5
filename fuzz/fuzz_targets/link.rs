#![no_main]

use ladderlab_rating::Rule;

libfuzzer_sys::fuzz_target!(|name: &str| {
    if let Ok(rule) = Rule::named(name) {
        assert_eq!(Rule::named(&rule.token()).expect("its own token").source(), rule.source());
    }
});
