//! `ladderlab_season`.
//!
//! Frozen at 5feddb0; never edit, add new files instead.

use std::{fmt::Debug, io::Write};

use ladderlab_rating::{Game, LeastScore, Result, Rule, Stakes, Text};
use ladderlab_season::{
    Beside, Challenge, Chances, Columns, Contestant, Decimal, Format, GamePage, History, Log,
    LogSummary, Plan, Played, Rated, ReadOptions, Replay, Sheet, Standing, Survey, read_ratings,
    simulate::{Aim, Curve, Entrant, Pairing, Report, Setup, Simulation, sample_log},
    survey,
};
use serde::{Serialize, de::DeserializeOwned};

implements!(Aim: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn aim_items(it: Aim) {
    let _: bool = it.holds;
    let _: Text = it.words;
}

const _: fn(&Rule) -> Result<String> = sample_log;

implements!(Curve: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn curve_items(it: Curve) {
    let _: Vec<f64> = it.mean;
    let _: Vec<f64> = it.low;
    let _: Vec<f64> = it.high;
}

implements!(Entrant: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn entrant_items(it: Entrant) {
    let _: Text = it.name;
    let _: Curve = it.correlation;
    let _: Curve = it.best_first;
    let _: Curve = it.mean_rating;
    let _: Curve = it.near_gap;
    let _: Curve = it.far_gap;
    let _: Curve = it.busy_gain;
    let _: Vec<Aim> = it.aims;
}

implements!(Report: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn report_items(it: Report) {
    let _: usize = it.seasons;
    let _: Vec<f64> = it.games;
    let _: Text = it.model;
    let _: Vec<Entrant> = it.entrants;
}

implements!(Pairing: Clone + Copy + Debug + Default + PartialEq + Eq + Serialize);
implements!(Pairing: DeserializeOwned + Send + Sync);
fn pairing_items(it: Pairing) {
    let (Pairing::Random | Pairing::RoundRobin | Pairing::Nearest | Pairing::BestPayer) = it;
}

implements!(Setup: Clone + Copy + Debug + PartialEq + Serialize + DeserializeOwned + Default);
implements!(Setup: Send + Sync);
fn setup_items(it: Setup) {
    let _: usize = it.teams;
    let _: usize = it.games;
    let _: usize = it.seasons;
    let _: u32 = it.seed;
    let _: Pairing = it.pairing;
    let _: f64 = it.typical;
    let _: f64 = it.strength;
    let _: f64 = it.luck;
    let _: f64 = it.busy_share;
    let _: f64 = it.busy_factor;
    let _: bool = it.baselines;
    let _ = Setup {
        teams: it.teams,
        games: it.games,
        seasons: it.seasons,
        seed: it.seed,
        pairing: it.pairing,
        typical: it.typical,
        strength: it.strength,
        luck: it.luck,
        busy_share: it.busy_share,
        busy_factor: it.busy_factor,
        baselines: it.baselines,
    };
}

implements!(Simulation: Clone + Debug + Send + Sync);
fn simulation_items() {
    let _: fn(Vec<Rule>, Setup) -> Result<Simulation> = Simulation::new;
    let _: fn(&Simulation) -> usize = Simulation::parts;
    let _: fn(&Simulation, usize) -> Result<Vec<f64>> = Simulation::run;
    let _: fn(&Simulation, &[Vec<f64>]) -> Result<Report> = Simulation::report;
    let _: fn(&Simulation) -> Result<String> = Simulation::log;
}

implements!(Columns: Clone + Debug + PartialEq + Eq + Serialize + DeserializeOwned + Send + Sync);
fn columns_items(it: Columns) {
    let _: Vec<usize> = it.teams;
    let _: Vec<usize> = it.scores;
    let _: Option<usize> = it.date;
    let _ = Columns { teams: it.teams, scores: it.scores, date: it.date };
    let _: fn(&[String], &[&str], usize) -> Result<Columns> = Columns::named;
}

implements!(Log: Clone + Debug + Send + Sync);
fn log_items() {
    let _: [u8; Log::MAX_BYTES];
    let _: fn(usize) -> Result<()> = Log::check_size;
    let _: fn(&Log) -> LogSummary = Log::summary;
    let _: fn(&Log) -> &[String] = Log::teams;
}
fn log_read(bytes: &[u8], options: &ReadOptions, progress: impl FnMut(f64)) -> Result<Log> {
    Log::read(bytes, options, progress)
}
fn log_games(this: &Log) -> impl ExactSizeIterator<Item = (&[u32], &[f64])> + Send + Sync {
    this.games()
}

implements!(LogSummary: Clone + Debug + PartialEq + Eq + Serialize + Send + Sync);
fn log_summary_items(it: LogSummary) {
    let _: usize = it.games;
    let _: usize = it.teams;
    let _: usize = it.seats;
    let _: usize = it.skipped;
    let _: bool = it.backwards;
    let _: Text = it.columns;
    let _: Vec<Text> = it.notes;
}

implements!(ReadOptions: Clone + Debug + Default + PartialEq + Eq + Serialize + DeserializeOwned);
implements!(ReadOptions: Send + Sync);
fn read_options_items(it: ReadOptions) {
    let _: Option<String> = it.encoding;
    let _: Option<Decimal> = it.decimal;
    let _: Option<String> = it.sheet;
    let _: Option<Columns> = it.columns;
    let _: bool = it.by_date;
    let _ = ReadOptions {
        encoding: it.encoding,
        decimal: it.decimal,
        sheet: it.sheet,
        columns: it.columns,
        by_date: it.by_date,
    };
}

implements!(Survey: Clone + Debug + PartialEq + Eq + Serialize + Send + Sync);
fn survey_items(it: Survey) {
    let _: Vec<String> = it.headings;
    let _: Vec<String> = it.first_row;
    let _: Vec<String> = it.sheets;
    let _: Option<String> = it.sheet;
    let _: Option<Columns> = it.columns;
}

const _: fn(&[u8], &ReadOptions) -> Result<Survey> = survey;

implements!(Challenge: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn challenge_items(it: Challenge) {
    let _: String = it.opponent;
    let _: Game = it.game;
    let _: Stakes = it.stakes;
    let _: usize = it.rank_if_won;
    let _: usize = it.rank_if_lost;
    let _: Option<LeastScore> = it.to_pass;
    let _: Option<f64> = it.chance;
    let _: Option<f64> = it.expected;
}

implements!(Chances: Clone + Debug + Send + Sync);
fn chances_items() {
    let _: fn(&Log) -> Chances = Chances::from_log;
    let _: fn(&Chances, &str, &str) -> f64 = Chances::of;
}

implements!(Contestant: Clone + Debug + PartialEq + DeserializeOwned + Send + Sync);
fn contestant_items(it: Contestant) {
    let _: String = it.team;
    let _: f64 = it.winning;
    let _: f64 = it.losing;
    let _ = Contestant { team: it.team, winning: it.winning, losing: it.losing };
}

implements!(Plan: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn plan_items(it: Plan) {
    let _: usize = it.rank;
    let _: f64 = it.rating;
    let _: Option<Rated> = it.next;
    let _: Vec<Challenge> = it.challenges;
    let _: Vec<Text> = it.notes;
    let _: fn(&Rule, &[Rated], &Contestant, Option<&Chances>) -> Result<Plan> = Plan::new;
}

implements!(Rated: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync);
fn rated_items(it: Rated) {
    let _: String = it.team;
    let _: f64 = it.rating;
    let _ = Rated { team: it.team, rating: it.rating };
}

const _: fn(&[u8], &ReadOptions) -> Result<Vec<Rated>> = read_ratings;

implements!(Beside: Clone + Copy + Debug + PartialEq + Serialize + Send + Sync);
fn beside_items(it: Beside) {
    let _: usize = it.rank;
    let _: f64 = it.rating;
    let _: i32 = it.moved;
}

implements!(Format: Clone + Copy + Debug + PartialEq + Eq + Serialize + DeserializeOwned + Send);
implements!(Format: Sync);
fn format_items(it: Format) {
    let (Format::Csv | Format::Json) = it;
}

implements!(GamePage: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn game_page_items(it: GamePage) {
    let _: usize = it.total;
    let _: Vec<Played> = it.games;
}

implements!(History: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn history_items(it: History) {
    let _: Vec<f64> = it.games;
    let _: Vec<Vec<f64>> = it.ratings;
}

implements!(Played: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn played_items(it: Played) {
    let _: usize = it.number;
    let _: usize = it.line;
    let _: Option<String> = it.date;
    let _: Vec<String> = it.teams;
    let _: Vec<f64> = it.ratings;
    let _: Vec<f64> = it.scores;
    let _: Vec<f64> = it.change;
}

implements!(Replay: Clone + Debug + Send + Sync);
fn replay_items() {
    let _: fn(
        &Replay,
        &Log,
        Option<&Replay>,
        Sheet,
        Format,
        &mut dyn Write,
    ) -> std::io::Result<()> = Replay::export;
    let _: fn(&Replay, &Log, Option<&str>, usize, usize) -> GamePage = Replay::games;
    let _: fn(&Replay, &Log, &[String], usize) -> History = Replay::history;
    let _: fn(&Replay) -> &[Standing] = Replay::standings;
    let _: fn(&Replay) -> Vec<Rated> = Replay::ratings;
    let _: fn(&Replay) -> &[Text] = Replay::notes;
    let _: fn(&Replay, &Replay) -> Vec<Beside> = Replay::beside;
}
fn replay_run(
    log: &Log,
    rule: &Rule,
    starts: &[Rated],
    progress: impl FnMut(f64),
) -> Result<Replay> {
    Replay::run(log, rule, starts, progress)
}

implements!(Sheet: Clone + Copy + Debug + PartialEq + Eq + Serialize + DeserializeOwned + Send);
implements!(Sheet: Sync);
fn sheet_items(it: Sheet) {
    let (Sheet::Standings | Sheet::Games) = it;
}

implements!(Standing: Clone + Debug + Default + PartialEq + Serialize + Send + Sync);
fn standing_items(it: Standing) {
    let _: usize = it.rank;
    let _: String = it.team;
    let _: f64 = it.rating;
    let _: usize = it.games;
    let _: usize = it.wins;
    let _: usize = it.draws;
    let _: usize = it.losses;
}

implements!(Decimal: Clone + Copy + Debug + PartialEq + Eq + Serialize + DeserializeOwned);
implements!(Decimal: Send + Sync);
fn decimal_items(it: Decimal) {
    let (Decimal::Point | Decimal::Comma) = it;
}
