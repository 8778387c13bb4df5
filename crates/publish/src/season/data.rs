//! What the season's script reads. `assets/season.js` declares the same shape.
//!
//! Figures are written here as they are to be shown, so the script neither rates nor rounds. The state
//! before each game would take several times the room; the calculator works it out from the transcript.

use base64::{Engine, prelude::BASE64_STANDARD};
use ladderlab_rating::{Rule, Transcript};
use ladderlab_season::{Prospect, SeasonReport};
use ladderlab_text::number::{percent, round_to, typeset, typeset_signed};
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde::Serialize;

use super::rank;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Season<'a> {
    teams: Vec<Team<'a>>,
    transcript: &'a Transcript,
    dates: &'a [String],
    /// For each seat of each game.
    endings: Vec<u8>,
    changes: Vec<String>,
    ratings: Vec<String>,
    has_margins: bool,
    reads_seat: bool,
    /// The scores of a challenge, and who fills its further seats.
    typical: &'a [f64],
    bystander: usize,
}

#[derive(Serialize)]
struct Team<'a> {
    name: &'a str,
    /// Its rank, rating and record, then each state.
    figures: Vec<String>,
    start: String,
    prospects: Vec<Offer>,
}

#[derive(Serialize)]
struct Offer {
    opponent: usize,
    win: String,
    loss: String,
    chance: String,
    expected: String,
}

/// JSON in a zlib stream, in base64, so no name can end its element.
pub(super) fn pack(rule: &Rule, season: &SeasonReport) -> String {
    let data = Season {
        teams: (0..season.standings.len()).map(|index| team(season, index)).collect(),
        transcript: &season.transcript,
        dates: &season.dates,
        endings: season.endings.iter().map(|&ending| ending as u8).collect(),
        changes: season.changes.iter().copied().map(typeset_signed).collect(),
        ratings: season.ratings.iter().copied().map(typeset).collect(),
        has_margins: season.has_margins,
        reads_seat: rule.reads_seat(),
        typical: &season.prospects.scores,
        bystander: season.prospects.bystander,
    };
    let json = serde_json::to_vec(&data).expect("these are plain values");
    BASE64_STANDARD.encode(compress_to_vec_zlib(&json, 6))
}

fn team(season: &SeasonReport, index: usize) -> Team<'_> {
    let line = &season.standings[index];
    let record = format!("{}-{}-{}", line.wins, line.draws, line.losses);
    let figures = [rank(line.rank), typeset(line.rating), record].into_iter();
    Team {
        name: &line.team,
        figures: figures.chain(line.state.iter().copied().map(typeset)).collect(),
        start: typeset(season.transcript.ratings[index]),
        prospects: season.prospects.teams[index].iter().map(offer).collect(),
    }
}

fn offer(&Prospect { opponent, win, loss, chance, expected, .. }: &Prospect) -> Offer {
    // Five columns share a phone's width. Whole points are never rounded away.
    let short =
        |change: f64| if change.abs() < 100.0 { round_to(change, 3) } else { change.round() };
    let [win, loss, expected] = [win, loss, expected].map(short).map(typeset_signed);
    Offer { opponent, win, loss, chance: percent(chance, 0), expected }
}
