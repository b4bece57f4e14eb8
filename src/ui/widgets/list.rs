//! Moving through lists.

use ratatui::layout::Rect;

/// The first row to show of a list, so that the selected one is near the middle.
pub fn first_visible(selected: usize, rows: usize, visible: usize) -> usize {
    selected.saturating_sub(visible / 2).min(rows.saturating_sub(visible))
}

/// Steps `value` round through the options.
pub fn cycle<T: Copy + PartialEq>(
    options: impl IntoIterator<Item = T>,
    value: &mut T,
    step: isize,
) {
    let options: Vec<T> = options.into_iter().collect();
    let next = options.iter().position(|option| option == value).map_or(0, |at| at as isize + step);
    *value = options
        .get(next.rem_euclid(options.len().max(1) as isize) as usize)
        .copied()
        .unwrap_or(*value);
}

/// The items that fit in `area`, each with its index and its row.
pub fn visible_rows<T>(
    items: &[T],
    selected: usize,
    area: Rect,
) -> impl Iterator<Item = (usize, &T, Rect)> {
    let first = first_visible(selected, items.len(), area.height.into());
    items
        .iter()
        .enumerate()
        .skip(first)
        .zip(area.rows())
        .map(|((index, item), row)| (index, item, row))
}
