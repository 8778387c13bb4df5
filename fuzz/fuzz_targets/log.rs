#![no_main]

use std::{io, sync::LazyLock};

use ladderlab_rating::Rule;
use ladderlab_season::{Format, Log, ReadOptions, Replay, Sheet, read_ratings, survey};

static ELO: LazyLock<Rule> = LazyLock::new(|| Rule::builtin("elo").expect("it is built in"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = ReadOptions { by_date: bytes.len().is_multiple_of(2), ..ReadOptions::default() };
    let _ = (survey(bytes, &options), read_ratings(bytes, &options));
    if let Ok(log) = Log::read(bytes, &options, |_| ())
        && let Ok(replay) = Replay::run(&log, &ELO, &[], |_| ())
    {
        let written = replay.export(&log, None, Sheet::Games, Format::Csv, &mut io::sink());
        written.expect("a sink takes anything");
    }
});
