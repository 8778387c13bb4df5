//! Configurations playing each other.

use ladderlab_text::{ErrorKind, Result, csv, text};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use crate::{
    Cell, Config, Contender, Ending, Engine, Finish, Position,
    referee::{Budgeted, play_out},
};

/// Every player meets every other from each opening, once with each colour.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tournament {
    /// The players' names. For our own engine, that is its [`Config`].
    pub players: Vec<String>,
    /// How many openings.
    pub openings: u32,
    /// The nodes that an engine adds to its tree for each move.
    pub nodes: u32,
    /// Picks the openings.
    pub seed: u32,
}

/// One game to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Fixture {
    /// Which opening.
    pub opening: u32,
    /// The players of Black and White.
    pub players: (usize, usize),
}

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "PlayedGame"))]
#[non_exhaustive]
pub struct Played {
    /// Who played.
    pub fixture: Fixture,
    /// The result.
    pub ending: Ending,
    /// Whether the loser failed to make a legal move in time.
    pub forfeit: bool,
    /// Every move, from the opening's first.
    #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
    pub moves: Vec<Cell>,
}

/// A player's results against one opponent, or against all.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Score {
    /// The player.
    pub player: String,
    /// The opponent, or none for all of them.
    pub opponent: Option<String>,
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
    /// The share won, with a draw as half.
    pub rate: f64,
    /// Its 95% Wilson interval.
    pub interval: (f64, f64),
}

impl Tournament {
    /// The games, an opening at a time, so that stopping early leaves a fair sample.
    ///
    /// # Errors
    /// If a number is out of range, or a player is listed twice.
    pub fn fixtures(&self) -> Result<Vec<Fixture>> {
        let count = self.players.len();
        let repeated = (1..count).any(|i| self.players[..i].contains(&self.players[i]));
        if !(2..=16).contains(&count) || repeated {
            return Err(ErrorKind::Limit.error(text!(
                "A match needs 2 to 16 different players.",
                "对局须有 2 到 16 个互不相同的选手。"
            )));
        }
        if !(1..=1000).contains(&self.openings) || !(1..=5_000_000).contains(&self.nodes) {
            return Err(ErrorKind::Limit.error(text!(
                "A match takes 1 to 1,000 openings, and 1 to 5,000,000 nodes a move.",
                "开局数须在 1 到 1000 之间，每步节点数须在 1 到 5000000 之间。"
            )));
        }
        let pairs = || (0..count).flat_map(|a| (0..a).flat_map(move |b| [(b, a), (a, b)]));
        Ok((0..self.openings)
            .flat_map(|opening| pairs().map(move |players| Fixture { opening, players }))
            .collect())
    }

    /// Four stones scattered over a 7 x 7 patch, drawn again until a reference search finds that
    /// neither side is ahead.
    fn opening(&self, number: u32) -> Result<Vec<Cell>> {
        const REFERENCE_NODES: usize = 20_000;
        const BALANCED: i16 = 700;
        let mut random =
            Xoshiro256PlusPlus::seed_from_u64(u64::from(self.seed) << 32 | u64::from(number));
        let mut below = |bound: u32| (random.next_u32() % bound) as usize;
        let mut best = (i16::MAX, Vec::new());
        for _ in 0..100 {
            let (left, bottom) = (below(9), below(9));
            let moves: Vec<_> =
                (0..4).filter_map(|_| Cell::new(left + below(7), bottom + below(7))).collect();
            let Ok(position) = Position::after(&moves) else { continue };
            let mut judge = Engine::new(Config::default(), position);
            judge.think(REFERENCE_NODES)?;
            best = best.min((judge.analysis().candidates[0].rating.abs(), moves));
            if best.0 <= BALANCED {
                break;
            }
        }
        Ok(best.1)
    }

    /// Plays a game. `external` is offered each player's number, and our engine plays any for which
    /// it gives nothing.
    ///
    /// # Errors
    /// If `external` fails, or the name of one of ours is not a configuration.
    pub fn play(
        &self,
        fixture: Fixture,
        external: impl Fn(usize) -> Result<Option<Box<dyn Contender>>>,
    ) -> Result<Played> {
        let mut moves = self.opening(fixture.opening)?;
        let seat = |player: usize| -> Result<Box<dyn Contender>> {
            let mut contender = if let Some(external) = external(player)? {
                external
            } else {
                let config = self.players.get(player).map_or("?", String::as_str).parse()?;
                let engine = Engine::new(config, Position::default());
                Box::new(Budgeted { engine, nodes: self.nodes as usize })
            };
            for &cell in &moves {
                contender.hear(cell);
            }
            Ok(contender)
        };
        let (mut black, mut white) = (seat(fixture.players.0)?, seat(fixture.players.1)?);
        let Finish { ending, moves: rest, forfeit } =
            play_out(&Position::after(&moves)?, [&mut *black, &mut *white]);
        moves.extend(rest);
        Ok(Played { fixture, ending, forfeit, moves })
    }

    /// Each player against the field, best first, and then each pair once.
    pub fn scores(&self, games: &[Played]) -> Vec<Score> {
        let players = 0..self.players.len();
        let mut scores: Vec<_> =
            players.clone().map(|player| self.score(games, player, None)).collect();
        scores.sort_by(|a, b| b.rate.total_cmp(&a.rate));
        scores.extend(players.flat_map(|b| (0..b).map(move |a| self.score(games, a, Some(b)))));
        scores
    }

    fn score(&self, games: &[Played], player: usize, opponent: Option<usize>) -> Score {
        let (mut wins, mut draws, mut losses) = (0, 0, 0);
        for game in games {
            let (black, white) = game.fixture.players;
            for (own, other, colour) in
                [(black, white, Ending::Black), (white, black, Ending::White)]
            {
                if own == player && opponent.is_none_or(|opponent| opponent == other) {
                    wins += u32::from(game.ending == colour);
                    draws += u32::from(game.ending == Ending::Draw);
                    losses += u32::from(game.ending != colour && game.ending != Ending::Draw);
                }
            }
        }
        let count = f64::from(wins + draws + losses);
        let points = f64::from(wins) + f64::from(draws) / 2.0;
        let rate = if count > 0.0 { points / count } else { 0.5 };
        Score {
            player: self.players[player].clone(),
            opponent: opponent.map(|opponent| self.players[opponent].clone()),
            wins,
            draws,
            losses,
            rate,
            interval: wilson(rate, count),
        }
    }

    /// The games as a match log that `replay` reads. A win scores 2, and a draw 1 each.
    pub fn log(&self, games: &[Played]) -> String {
        // A name is a configuration or a program's. This keeps either plain text in a spreadsheet.
        let name = |player: usize| {
            let name = self.players[player].trim_start_matches(|c: char| !c.is_alphanumeric());
            name.replace(|c: char| !c.is_alphanumeric() && !"+-:._".contains(c), "_")
        };
        csv::to_string(["team_a", "team_b", "score_a", "score_b", "moves"], |rows| {
            games.iter().try_for_each(|Played { fixture, ending, moves, .. }| {
                let (black, white) = fixture.players;
                let lead =
                    f64::from(*ending == Ending::Black) - f64::from(*ending == Ending::White);
                let moves: Vec<_> = moves.iter().map(Cell::to_string).collect();
                rows.write([
                    csv::Cell::Text(&name(black)),
                    csv::Cell::Text(&name(white)),
                    csv::Cell::Number(1.0 + lead),
                    csv::Cell::Number(1.0 - lead),
                    csv::Cell::Text(&moves.join(" ")),
                ])
            })
        })
    }
}

fn wilson(rate: f64, games: f64) -> (f64, f64) {
    const Z: f64 = 1.959_964;
    let centre = rate * games + Z * Z / 2.0;
    let reach = Z * (rate * (1.0 - rate) * games + Z * Z / 4.0).sqrt();
    let bound = |edge: f64| (edge / (games + Z * Z)).clamp(0.0, 1.0);
    (bound(centre - reach), bound(centre + reach))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_wilson_interval_matches_a_published_one() {
        // Newcombe (1998): 81 of 263.
        let (low, high) = super::wilson(81.0 / 263.0, 263.0);
        assert!((low - 0.2553).abs() < 1e-4 && (high - 0.3662).abs() < 1e-4);
    }
}
