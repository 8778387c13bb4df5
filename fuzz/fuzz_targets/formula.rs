#![no_main]

libfuzzer_sys::fuzz_target!(|formula: &str| {
    let source = format!(
        "format = 1\nname = 'F'\nkind = 'ladder'\nstart = 0\nparams.k = 2\n\
         domain = {{ scores = [0, 9], gap = 30 }}\nwin.loser = 0\nwin.winner = '''{formula}'''"
    );
    if let Ok(rule) = ladderlab_rating::Rule::parse(&source) {
        ladderlab_fuzz::exercise(&rule);
    }
});
