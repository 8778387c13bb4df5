//! Sorting by a number, in one function: each type that is sorted adds kilobytes to the page.

/// The indices of `keys`, from the least key to the greatest. Equal keys keep their order.
pub(crate) fn ascending(keys: &[f64]) -> Vec<usize> {
    let mut order: Vec<_> = (0..keys.len()).collect();
    order.sort_by(|&a, &b| keys[a].total_cmp(&keys[b]));
    order
}

/// `items` in the [`ascending`] order of their keys.
pub(crate) fn sorted_by<T>(items: Vec<T>, key: impl Fn(&T) -> f64) -> Vec<T> {
    let order = ascending(&items.iter().map(key).collect::<Vec<_>>());
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|index| items[index].take()).collect()
}
