//! What a formula may not use where it stands, and how large a rule may be.

use std::ops::Range;

use ladderlab_expr::{Expr, Fold, Token, Vocabulary, tokens};
use ladderlab_text::{Error, ErrorKind, Result, text};

use crate::{
    model::{Input, Model, Name, Whose},
    rule::{fields::Field, file::formula_of},
};

/// The most terms once every step is spelt out for every team, and every sum and table too.
const MAX_EXPANDED: usize = 300_000;

/// Refuses a key that belongs above the first table, but has been written under one.
pub(super) fn none_strayed(root: &Field) -> Result<()> {
    let tables = root.entries()?.into_iter().filter(Field::is_table);
    let mut entries = tables.flat_map(|table| table.entries().unwrap_or_default());
    let has_strayed = |entry: &Field| {
        (entry.key == "teams" && entry.string().is_err())
            || (entry.key == "rank_by" && entry.items().is_ok())
    };
    let Some(entry) = entries.find(has_strayed).filter(|entry| !entry.is_table()) else {
        return Ok(());
    };
    let key = entry.key;
    let error = Error::new(text!("`{key}` stands under a table.", "`{key}` 写在了某个表的下面。"));
    Err(entry.blame_key(
        error.help(text!("Move it above the first `[table]`.", "请把它移到第一个 `[表]` 之前。")),
    ))
}

/// The first word of a formula that `is_wrong`, which hears its meaning and whether it is in a fold.
/// A fold's own name has no meaning.
fn find_word(
    formula: &str,
    vocabulary: &Vocabulary<Name>,
    is_wrong: impl Fn(Option<Name>, bool) -> bool,
) -> Option<(String, Range<usize>)> {
    let (mut brackets, mut after_fold) = (Vec::new(), false);
    for (token, span) in tokens(formula) {
        let opens_fold = std::mem::take(&mut after_fold);
        match token {
            Token::Open => brackets.push(opens_fold),
            Token::Close => _ = brackets.pop(),
            Token::Word(word) => {
                after_fold = Fold::ALL.iter().any(|fold| fold.name() == word);
                let name = vocabulary.meaning(&word).copied();
                if (after_fold || name.is_some()) && is_wrong(name, brackets.contains(&true)) {
                    return Some((word, span));
                }
            }
            _ => {}
        }
    }
    None
}

/// Refuses a new value that speaks of "the other team" where there may be several.
pub(super) fn is_about_one_team(
    step: &Field,
    model: &Model,
    vocabulary: &Vocabulary<Name>,
) -> Result<()> {
    let field = formula_of(step)?;
    let is_wrong = |name: Option<Name>, is_folded: bool| {
        !is_folded && name.is_some_and(|name| name.is_of_pair(&model.is_pair))
    };
    let Some((word, bytes)) = find_word(&field.formula()?, vocabulary, is_wrong) else {
        return Ok(());
    };
    let message = if word.starts_with("other.") || word == "result" {
        text!(
            "`{word}` stands outside a sum, but this rule has more than one other team.",
            "`{word}` 不在求和之内，而这条规则的对手不止一个。"
        )
    } else {
        text!(
            "`{word}` is about a pair of teams, since it uses `other` or `result`, but stands outside a sum.",
            "`{word}` 用到了 `other` 或 `result`，说的是一对队伍，却不在求和之内。"
        )
    };
    let help = text!(
        "Write `sum({word})`, `highest({word})` or `lowest({word})`, or set `teams = 2`.",
        "请写作 `sum({word})`、`highest({word})` 或 `lowest({word})`，或设置 `teams = 2`。"
    );
    Err(field.blame_inside(Error::new(message).help(help), bytes))
}

/// Refuses a rank that uses what is known only of a game. The rule has this many `states`.
pub(super) fn outlasts_a_game(
    rank: &Field,
    model: &Model,
    vocabulary: &Vocabulary<Name>,
    states: usize,
) -> Result<()> {
    let lasts = |name, steps: &[bool]| match name {
        Name::Param(_) | Name::Table(_) | Name::Pi | Name::Input(Whose::Mine, Input::Rating) => {
            true
        }
        // The count of games follows the states.
        Name::Input(Whose::Mine, Input::Own(variable)) => variable <= states,
        Name::Step(Whose::Mine, step) => steps[step],
        _ => false,
    };
    let mut steps = vec![false; model.steps.len()];
    for &step in &model.order {
        let mut all = true;
        model.steps[step].names(&mut |name, _| all &= lasts(name, &steps));
        model.steps[step].expr.walk(&mut |term| all &= !matches!(term, Expr::Fold(..)));
        steps[step] = all;
    }
    let field = formula_of(rank)?;
    let is_wrong = |name: Option<Name>, _| !name.is_some_and(|name| lasts(name, &steps));
    let Some((word, bytes)) = find_word(&field.formula()?, vocabulary, is_wrong) else {
        return Ok(());
    };
    let error = Error::new(text!(
        "`rank_by` cannot use `{word}`, which has a value only in a game.",
        "`rank_by` 不能使用 `{word}`，它只在一场比赛中才有值。"
    ));
    Err(field.blame_inside(error.help(text!(
        "Use parameters, `rating`, state, `games`, and steps made of only those. To rank by more, keep it as state.",
        "请只用参数、`rating`、状态、`games`，以及只由它们构成的步骤。若要按别的量排名，请把它记为状态。"
    )), bytes))
}

/// Refuses a model that would be too large for a game of `teams`, without expanding it.
pub(super) fn size(model: &Model, teams: usize, source: &str) -> Result<()> {
    fn terms(expr: &Expr<Name>, model: &Model, others: usize) -> usize {
        match expr {
            Expr::Number(_) | Expr::Name(_) => 1,
            Expr::Apply(_, operands) => {
                operands.iter().fold(1, |sum, it| sum.saturating_add(terms(it, model, others)))
            }
            Expr::Fold(_, each) => {
                terms(each, model, others).saturating_add(1).saturating_mul(others)
            }
            Expr::Lookup(table, x) => {
                let rows =
                    if let Name::Table(table) = *table { model.tables[table].len() } else { 0 };
                terms(x, model, others).saturating_add(2 * rows)
            }
        }
    }
    let mut total = 0_usize;
    for (step, &is_pair) in model.steps.iter().zip(&model.is_pair) {
        let copies = if is_pair { teams * (teams - 1) } else { teams };
        total = total.saturating_add(terms(&step.expr, model, teams - 1).saturating_mul(copies));
        if let Some(written) = step.written.as_ref().filter(|_| total > MAX_EXPANDED) {
            let error = ErrorKind::Limit.error(text!(
                "With its sums and tables spelt out for {teams} teams, a rule may have at most {MAX_EXPANDED} terms.",
                "按 {teams} 支队伍展开求和与查表之后，一条规则不能超过 {MAX_EXPANDED} 项。"
            ));
            let help = text!(
                "Give each inner sum or lookup a step of its own.",
                "请把内层的求和或查表各自写成一个步骤。"
            );
            return Err(error.help(help).at(source, written.span.clone()));
        }
    }
    Ok(())
}
