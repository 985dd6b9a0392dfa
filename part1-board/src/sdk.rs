/// The rows of a `.sdk` text, each with its line number (from 1).
///
/// This hides the ways in which editors differ. It drops a byte-order mark, line ends, the spaces
/// around a row, blank lines, and comment lines that start with `#`. It does not check the rows.
///
/// ```
/// let text = "# a comment\r\n2..1.5..3\r\n\r\n  .54...71.";
/// let rows: Vec<(usize, &str)> = part1_board::sdk_rows(text).collect();
/// assert_eq!(rows, [(2, "2..1.5..3"), (4, ".54...71.")]);
/// ```
pub fn sdk_rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.trim_start_matches('\u{feff}')
        .lines()
        .enumerate()
        .map(|(index, line)| (index + 1, line.trim()))
        .filter(|(_, row)| !row.is_empty() && !row.starts_with('#'))
}
