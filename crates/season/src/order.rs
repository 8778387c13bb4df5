//! Items and teams in the order of their numbers.

pub(crate) use ladderlab_text::number::ascending;

/// `items` in the [`ascending`] order of their keys.
pub(crate) fn sorted_by<T>(items: Vec<T>, key: impl Fn(&T) -> f64) -> Vec<T> {
    let order = ascending(&items.iter().map(key).collect::<Vec<_>>());
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|index| items[index].take()).collect()
}

/// For each of `teams`, one more than the number whose keys are higher. `keys` holds as many for each
/// team in turn, and a later one breaks ties.
pub(crate) fn ranks(keys: &[f64], teams: usize) -> Vec<usize> {
    let width = keys.len() / teams.max(1);
    let mut ranks = vec![1; teams];
    for level in (0..width).rev() {
        let key = |team: usize| keys[team * width + level];
        let by_later = ascending(&ranks.iter().map(|&rank| rank as f64).collect::<Vec<_>>());
        let order = sorted_by(by_later, |&team| -key(team));
        let mut rank = 1;
        let later = ranks.clone();
        for tied in order.chunk_by(|&a, &b| (key(a), later[a]) == (key(b), later[b])) {
            for &team in tied {
                ranks[team] = rank;
            }
            rank += tied.len();
        }
    }
    ranks
}
