//! Puts steps in an order in which they can be computed.

use ladderlab_text::{Error, Result, text};

use super::Step;

/// The steps that `wanted` need, themselves included, each after those that it uses.
pub(crate) fn needed(
    steps: &[Step],
    wanted: impl IntoIterator<Item = usize>,
    source: &str,
) -> Result<Vec<usize>> {
    let mut order = Vec::new();
    for step in wanted {
        visit(steps, step, &mut Vec::new(), &mut order).map_err(|cycle| {
            let names: Vec<_> = cycle.iter().map(|&step| steps[step].name.as_str()).collect();
            let names = names.join(" → ");
            let written = cycle.iter().find_map(|&step| steps[step].written.as_ref());
            Error::new(text!("These steps form a cycle: {names}.", "这些步骤循环引用：{names}。"))
                .help(text!(
                    "Rewrite one of them so that it does not use the next.",
                    "请改写其中一个，使它不再引用下一个。"
                ))
                .at(source, written.map(|written| written.span.clone()).unwrap_or_default())
        })?;
    }
    Ok(order)
}

/// For each step, whether it is about a pair: whether its value depends on who the other team is.
/// `order` has every step after those that it uses.
pub(crate) fn pair_steps(steps: &[Step], order: &[usize]) -> Vec<bool> {
    let mut is_pair = vec![false; steps.len()];
    for &step in order {
        let mut is_own_pair = false;
        steps[step]
            .names(&mut |name, is_folded| is_own_pair |= !is_folded && name.is_of_pair(&is_pair));
        is_pair[step] = is_own_pair;
    }
    is_pair
}

fn visit(
    steps: &[Step],
    step: usize,
    path: &mut Vec<usize>,
    order: &mut Vec<usize>,
) -> Result<(), Vec<usize>> {
    if let Some(start) = path.iter().position(|&earlier| earlier == step) {
        return Err([&path[start..], &[step]].concat());
    }
    if !order.contains(&step) {
        path.push(step);
        for used in steps[step].uses() {
            visit(steps, used.step, path, order)?;
        }
        path.pop();
        order.push(step);
    }
    Ok(())
}
