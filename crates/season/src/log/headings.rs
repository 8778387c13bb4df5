//! What a heading says: `Home Score`, `score_b` and `队伍1` are each a few known words.

/// What a column holds. Of two that would serve, the earlier is the likelier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Score,
    /// Perhaps scores, perhaps just who won.
    Result,
    /// A team by its id, which serves where there is no name.
    Id,
    Team,
}

/// A way of telling a game's teams apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scheme {
    Number,
    Letter,
    Venue,
    Colour,
    Outcome,
    Opponent,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Meaning {
    pub(super) role: Role,
    pub(super) side: Option<(Scheme, usize)>,
}

const ROLES: [(Role, &str); 4] = [
    (Role::Score, "score scores points pts goals goal 得分 分数 比分 成绩 进球 进球数 分 分數"),
    (Role::Result, "result results 结果 赛果"),
    (Role::Id, "id 编号"),
    (
        Role::Team,
        "team teams player players name side club bot 队伍 战队 球队 队名 队 选手 玩家 名称 名 方 隊伍 隊",
    ),
];

/// The words for each side in turn.
const SIDES: [(Scheme, &[&str]); 6] = [
    (
        Scheme::Number,
        &[
            "0",
            "1 one first 一",
            "2 two second 二",
            "3 three third 三",
            "4 four fourth 四",
            "5",
            "6",
            "7",
            "8",
        ],
    ),
    (Scheme::Letter, &["a 甲", "b 乙", "c 丙", "d 丁", "e", "f", "g", "h"]),
    (Scheme::Venue, &["home host left 主 主场", "away visitor visiting guest right 客 客场"]),
    (Scheme::Colour, &["red 红", "blue 蓝", "white 白", "black 黑"]),
    (Scheme::Outcome, &["winner winning 胜 胜者 获胜", "loser losing 负 负者 败 败者"]),
    (
        Scheme::Opponent,
        &["my challenger 我 己 挑战 挑战者", "opponent opp defender 对手 对 被挑战 被挑战者"],
    ),
];

/// Words that change nothing. The `s` is that of `Winner's score`.
const FILLERS: &str = "final total match game of s 第 最终 总 比赛 的";

/// Date headings, the likeliest first.
const DATES: &str = "datetime date matchdate gamedate playedat playedon 日期 比赛日期 日期时间 比赛时间 对局时间 \
    timestamp starttime startedat endtime finishedat createdat time 开始时间 结束时间 创建时间 时间 day when";

/// Headings of a time of day that has a column of its own.
const CLOCKS: &str = "time starttime endtime start started kickoff kickofftime ko hour clock localtime \
    gametime matchtime 时间 时刻 开始时间 结束时间 开赛时间 比赛时间 对局时间 開始時間 時間";

/// Headings of the number or name that a game's rows share.
const GAME_IDS: &str = "gameid matchid game match gameno matchno gamenumber matchnumber fixture fixtureid \
    场次 对局 对局编号 比赛编号 对局id 比赛id 局号 场次编号";

/// Words for a place in a game, where 1 is best.
const PLACES: [&str; 12] = [
    "place", "placing", "rank", "position", "pos", "finish", "standing", "名次", "排名", "顺位",
    "順位", "着順",
];

/// Words for a change of rating.
const CHANGES: [&str; 6] = ["change", "delta", "increment", "变化", "增量", "加减"];

pub(super) fn is_clock(key: &str) -> bool {
    CLOCKS.split_whitespace().any(|word| word == key.trim_end_matches("utc"))
}

pub(super) fn is_game_id(key: &str) -> bool {
    GAME_IDS.split_whitespace().any(|word| word == key)
}

/// Whether a heading is a word for a place, with at most a team's side about it.
pub(super) fn is_place(key: &str) -> bool {
    let is_side = |rest: String| {
        rest.len() <= 2 || meaning(&rest).is_some_and(|meaning| meaning.role != Role::Score)
    };
    PLACES.iter().any(|word| key.contains(word) && is_side(key.replacen(word, "", 1)))
}

pub(super) fn is_change(key: &str) -> bool {
    CHANGES.iter().any(|word| key.contains(word))
}

pub(super) fn is_known(key: &str) -> bool {
    meaning(key).is_some() || date_rank(key).is_some()
}

pub(super) fn date_rank(key: &str) -> Option<usize> {
    DATES.split(' ').position(|word| word == key.trim_end_matches("utc"))
}

/// The meaning of a heading's [`key`](ladderlab_table::key), if all of it is known words.
pub(super) fn meaning(key: &str) -> Option<Meaning> {
    // The short forms of football-data.co.uk.
    let key = match key {
        "fthg" | "hg" => "homegoals",
        "ftag" | "ag" => "awaygoals",
        _ => key,
    };
    let is_wordy = key.len() <= 32 && key.contains(char::is_alphabetic);
    is_wordy.then(|| spell_out(key, None, None)).flatten()
}

fn spell_out(rest: &str, role: Option<Role>, side: Option<(Scheme, usize)>) -> Option<Meaning> {
    if rest.is_empty() {
        return Some(Meaning { role: role.or(side.map(|_| Role::Team))?, side });
    }
    let after = |words: &'static str| words.split(' ').filter_map(|word| rest.strip_prefix(word));
    let as_role = ROLES.iter().find_map(|&(named, words)| {
        // The score of a team is a score.
        let role = Some(role.map_or(named, |role| role.min(named)));
        after(words).find_map(|tail| spell_out(tail, role, side))
    });
    let as_side = || {
        SIDES.iter().filter(|_| side.is_none()).find_map(|&(scheme, sides)| {
            sides.iter().enumerate().find_map(|(seat, words)| {
                after(words).find_map(|tail| spell_out(tail, role, Some((scheme, seat))))
            })
        })
    };
    as_role.or_else(as_side).or_else(|| after(FILLERS).find_map(|tail| spell_out(tail, role, side)))
}
