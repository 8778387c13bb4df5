//! Whether the numbers read as scores are scores, of which the highest wins.

use ladderlab_table::key;
use ladderlab_text::{Error, Result, text, typed::excerpt};

use super::{
    Log,
    columns::list,
    headings::{self, Role},
};
use crate::Columns;

/// Fewer games than this can look like anything by chance.
const TELLING_GAMES: usize = 4;

impl Log {
    /// Refuses places and winners who scored less, and notes what looks like changes of rating.
    pub(super) fn check_scores(&mut self, headings: &[String], columns: &Columns) -> Result<()> {
        let keys: Vec<_> = columns.scores.iter().map(|&column| key(&headings[column])).collect();
        let named = list(headings, columns.scores.clone());
        let is_telling = self.lines.len() >= TELLING_GAMES;
        let look_like_places = is_telling && self.games().all(|(_, scores)| is_ranking(scores));
        let says_score = |key: &String| {
            headings::meaning(key).is_some_and(|meaning| meaning.role == Role::Score)
        };

        if keys.iter().any(|key| headings::is_place(key))
            || (look_like_places && !keys.iter().any(says_score))
        {
            return Err(Error::new(text!(
                "The numbers in {named} are places, where 1 is best, and would be rated as if the highest won.",
                "{named} 中的数字是名次（1 为最好），若当作得分，胜负就会颠倒。"
            ))
            .help(text!(
                "Use columns of scores. If these are scores, head them score_a, score_b and so on.",
                "请改用得分列。如果这些就是得分，请把表头写成 得分1、得分2 等。"
            )));
        }
        if look_like_places {
            self.notes.push(text!(
                "The numbers in {named} look like places, but are rated as scores: the highest wins.",
                "{named} 中的数字像是名次，但这里按得分计算：数字大者获胜。"
            ));
        }
        if keys.iter().any(|key| headings::is_change(key))
            || (is_telling && self.has_opposite_signs())
        {
            self.notes.push(text!(
                "The numbers in {named} look like rating changes, not game scores. The THUAI platform has exported changes since THUAI7. Rating them again means nothing: use the games' own scores.",
                "{named} 中的数字像是天梯分的变化量，而不是比赛得分（THUAI 平台自 THUAI7 起导出的就是变化量）。把它们再算一遍没有意义，请使用比赛本身的得分。"
            ));
        }
        columns.winner(headings).map_or(Ok(()), |seat| self.check_winners(seat))
    }

    /// Whether someone is below zero and someone above in many games, and nobody is on one side only
    /// by much: a winner's change is not negative, nor a loser's positive.
    fn has_opposite_signs(&self) -> bool {
        let (mut straddling, mut one_sided) = (0, 0);
        for (_, scores) in self.games() {
            let (gains, losses) = (
                scores.iter().filter(|&&s| s > 0.0).count(),
                scores.iter().filter(|&&s| s < 0.0).count(),
            );
            straddling += usize::from(gains > 0 && losses > 0);
            one_sided += usize::from(gains == scores.len() || losses == scores.len());
        }
        3 * straddling >= self.lines.len() && 10 * one_sided <= self.lines.len()
    }

    fn check_winners(&self, seat: usize) -> Result<()> {
        let is_outscored = |scores: &[f64]| scores.iter().any(|&other| other > scores[seat]);
        let Some((game, (teams, _))) =
            self.games().enumerate().find(|(_, (_, scores))| is_outscored(scores))
        else {
            return Ok(());
        };
        let winner = excerpt(&self.teams[teams[seat] as usize]);
        let error = Error::new(text!(
            "“{winner}” is named as the winner, but has the lower score.",
            "“{winner}”被列为胜者，得分却更低。"
        ));
        Err(self.blame(game, error.help(text!(
            "The highest score wins, and scores that share a cell are in the order of the teams.",
            "得分高者获胜；写在同一格的比分，顺序须与队伍的顺序一致。"
        ))))
    }
}

/// Whether each number is one more than the count of those below it, as in 1, 2, 2, 4.
fn is_ranking(numbers: &[f64]) -> bool {
    let place = |own: f64| 1 + numbers.iter().filter(|&&other| other < own).count();
    numbers.iter().all(|&own| own == place(own) as f64)
}
