//! Whether a log's games stand in date order, and putting them so.

use ladderlab_text::{Error, Result, Text, text};

use crate::{
    Log,
    clocks::DAY,
    dates::{Timeline, plainly_rise, timeline},
};

impl Log {
    /// Each game's time in seconds since 1970, unless the log has no dates. Times are whole
    /// milliseconds, so that saved standings can hold them exactly.
    #[doc(hidden)]
    pub fn times(&self) -> Result<Option<Vec<f64>>> {
        if self.games.dates.is_empty() {
            return Ok(None);
        }
        let Timeline(mut times) = timeline(&self.games.dates, self.date_order, |a, b| a.0 == b.0)
            .map_err(|(game, error)| self.blame(game, error))?;
        for (time, clock) in times.iter_mut().zip(&self.games.clocks) {
            if *time % DAY == 0.0 && !clock.is_nan() {
                *time += clock;
            }
        }
        Ok(Some(times.into_iter().map(crate::dates::to_milliseconds).collect()))
    }

    /// Sorts the games by date if asked to, and otherwise says whether that would change anything.
    pub(super) fn settle_order(&mut self, by_date: bool) -> Result<()> {
        if self.games.dates.is_empty() {
            let error = text!("Date order needs a column of dates.", "按日期排序需要有日期列。");
            return if by_date { Err(Error::new(error)) } else { Ok(()) };
        }
        if self.games.clocks.is_empty() && plainly_rise(&self.games.dates) {
            return Ok(());
        }
        match timeline(&self.games.dates, self.date_order, |a, b| a.order() == b.order()) {
            Err((game, error)) if by_date => return Err(self.blame(game, error)),
            Err((game, error)) => {
                let Text { en, zh } = self.blame(game, error).message;
                self.note(text!(
                    "{en} The order of the dates was not checked.",
                    "{zh}因此未检查日期顺序。"
                ));
            }
            Ok(timeline) => self.follow(timeline, by_date),
        }
        Ok(())
    }

    fn follow(&mut self, mut timeline: Timeline, by_date: bool) {
        if !self.games.clocks.is_empty()
            && let Some(game) = timeline.add_clocks(&self.games.clocks)
            && by_date
        {
            self.remark(game, text!(
                "This game has no time of day, so the games of such a day keep their order in the file.",
                "这场比赛没有具体时间，因此这样的日子里各场比赛保持文件中的顺序。"
            ));
        }
        let Some(game) = timeline.first_step_back() else { return };
        self.summary.backwards = true;
        if by_date {
            self.games.reorder(&timeline.order());
            self.note(text!("The games were put in date order.", "比赛已按日期重新排序。"));
        } else {
            self.remark(
                game,
                text!(
                    "The dates run backwards here. The games are rated in file order.",
                    "日期在此处倒退。比赛仍按文件中的顺序计算。"
                ),
            );
        }
    }
}
