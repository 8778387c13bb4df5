//! All that a published season shows, as plain values.

mod fingerprint;
mod recent;

use foldhash::HashMap;
use ladderlab_rating::Transcript;
use ladderlab_text::{ErrorKind, Result, Text, text};
use serde::{Deserialize, Serialize};

use crate::{Eligibility, Ending, Log, Move, Prospects, Replay, Standing};
pub use recent::{Earlier, Recent};

/// A season, ready to be published. Everywhere in it, a team is its place in `standings`.
///
/// ```
/// # use ladderlab_rating::Rule;
/// # use ladderlab_season::{Log, ReadOptions, Replay, SeasonReport};
/// let log = Log::read(b"home,away,score\nRed,Blue,0:2", &ReadOptions::default(), |_| ())?;
/// let replay = Replay::run(&log, &Rule::builtin("elo")?, &[], |_| ())?;
/// let report = SeasonReport::new(&log, &replay, None)?;
/// assert_eq!((report.transcript.teams, report.changes), (vec![1, 0], vec![-16.0, 16.0]));
/// # Ok::<(), ladderlab_rating::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SeasonReport {
    /// The file of the rule that it was rated under.
    pub rule: String,
    /// The [fingerprint](Replay::fingerprint) of its games.
    pub fingerprint: String,
    /// The teams from first to last.
    pub standings: Vec<Standing>,
    /// Which of them are ranked.
    pub eligibility: Eligibility,
    /// What each team in turn is ranked by.
    pub keys: Vec<f64>,
    /// The standings before the latest games.
    pub recent: Option<Recent>,
    /// The games.
    pub transcript: Transcript,
    /// Each game's date as written, or an empty string.
    pub dates: Vec<String>,
    /// The dates of the earliest game and the latest, if those are known.
    pub span: Option<[String; 2]>,
    /// Whether the scores are the games' own, and not made from their results.
    pub has_margins: bool,
    /// For each seat of each game, how it ended.
    pub endings: Vec<Ending>,
    /// The same seat's change.
    pub changes: Vec<f64>,
    /// Its rating after that.
    pub ratings: Vec<f64>,
    /// Whom to challenge.
    pub prospects: Prospects,
    /// How the teams move, if the rule takes another's place.
    pub moves: Vec<Move>,
    /// What the reader should know about the log.
    pub notes: Vec<Text>,
}

impl SeasonReport {
    /// The most teams in a report.
    pub const MAX_TEAMS: usize = 2_000;
    /// The most games.
    pub const MAX_GAMES: usize = 200_000;

    /// The report of `replay`, and of how it differs from one under the `previous` rule.
    ///
    /// # Errors
    /// If there are too many teams or games.
    pub fn new(log: &Log, replay: &Replay, previous: Option<&Replay>) -> Result<Self> {
        let (standings, games) = (replay.standings(), log.games().len());
        check_size(standings.len(), games)?;
        let places: HashMap<_, _> = standings.iter().map(|line| &*line.team).zip(0..).collect();
        let (mut endings, mut changes, mut ratings) = (Vec::new(), Vec::new(), Vec::new());
        replay.revisit(log, &mut |turn| {
            endings.extend(turn.scores.iter().map(|&score| Ending::of(score, turn.scores)));
            changes.extend(turn.change);
            ratings.extend(turn.teams.iter().map(|&team| turn.ratings[team]));
        });
        // A date that cannot be read is still shown, but says nothing of what is recent.
        let times = log.times().ok().flatten().unwrap_or_default();
        let [earliest, latest] =
            [f64::min, f64::max].map(|pick| times.iter().copied().reduce(pick).map(recent::day));
        let rows: Vec<_> = (0..standings.len()).map(Some).collect();
        let last: Vec<_> = standings.iter().map(|line| line.rating).collect();
        Ok(Self {
            rule: replay.rule().source().to_owned(),
            fingerprint: replay.fingerprint(log),
            standings: standings.to_vec(),
            eligibility: replay.eligibility(),
            keys: replay.leaderboard().roster(replay.rule(), &rows).keys(&last),
            recent: Recent::new(log, replay, &times, &places),
            transcript: transcript(log, replay, &places),
            dates: (0..games).map(|game| log.date(game).unwrap_or_default().to_owned()).collect(),
            span: earliest.zip(latest).map(Into::into),
            has_margins: log.has_margins(),
            endings,
            changes,
            ratings,
            prospects: Prospects::new(log, replay),
            moves: previous.map(|previous| replay.moves_from(previous)).unwrap_or_default(),
            notes: notes(log, replay),
        })
    }
}

fn check_size(teams: usize, games: usize) -> Result<()> {
    let (most_teams, most_games) = (SeasonReport::MAX_TEAMS, SeasonReport::MAX_GAMES);
    if teams <= most_teams && games <= most_games {
        return Ok(());
    }
    Err(ErrorKind::Limit
        .error(text!(
            "A season page holds up to {most_teams} teams and {most_games} games, and this season has {teams} and {games}.",
            "赛季页面最多容纳 {most_teams} 支队伍和 {most_games} 场比赛，而这个赛季有 {teams} 支和 {games} 场。"
        ))
        .help(text!(
            "Publish one division or only the later games, with the earlier standings as starting ratings. A replay can still save the whole table.",
            "可以只发布一个组别，或只发布较近的比赛，并把此前的排名用作初始分。完整的排名仍可通过回放保存。"
        )))
}

fn transcript(log: &Log, replay: &Replay, places: &HashMap<&str, usize>) -> Transcript {
    let (start, facts) = (&replay.course().start, &replay.course().facts);
    let places: Vec<_> = start.teams.iter().map(|team| places[&**team]).collect();
    let width = start.carried.len() / places.len();
    let mut all = Transcript::default();
    (all.ratings, all.carried) = (start.ratings.clone(), start.carried.clone());
    for (team, &place) in places.iter().enumerate() {
        all.ratings[place] = start.ratings[team];
        all.carried[place * width..][..width]
            .copy_from_slice(&start.carried[team * width..][..width]);
    }
    for (teams, scores) in log.games() {
        all.seats.push(teams.len());
        all.teams.extend(teams.iter().map(|&team| places[team as usize]));
        all.scores.extend(scores);
    }
    (all.idle_days, all.inputs) = (facts.idle_days.clone(), facts.inputs.clone());
    all
}

fn notes(log: &Log, replay: &Replay) -> Vec<Text> {
    let (summary, listed) = (log.summary(), log.scores().len());
    let counted: usize = replay.standings().iter().map(|line| line.games).sum();
    let has_own_starts =
        replay.course().start.ratings.iter().any(|&it| it != replay.rule().start());
    let mut notes = Vec::new();
    if counted > listed {
        notes.push(text!(
            "The season goes on from earlier standings. Their games count in the table, but are not listed here.",
            "本赛季从此前的排名继续。此前的比赛计入排行榜，但不在本页列出。"
        ));
    } else if has_own_starts {
        notes.push(text!(
            "Some teams began with ratings of their own.",
            "部分队伍带有各自的初始分。"
        ));
    }
    notes.extend((summary.odd > 0).then(|| {
        text!(
            "Rows of the log that were left out, such as byes: {}.",
            "对局记录中有 {} 行（如轮空）未计入。",
            summary.odd
        )
    }));
    notes
}
