//! Reads TOML into structs by hand, since a student would wait for serde to be compiled.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail};
use toml::de::{DeTable, DeValue};

/// A table, from which its reader takes the keys that it knows.
pub struct Fields<'a> {
    text: &'a str,
    /// Where in the text the table begins.
    start: usize,
    table: DeTable<'a>,
}

/// What the value of a key can be read as.
pub trait Field: Sized {
    /// For an error that reads "... must be WANTED".
    const WANTED: &'static str;
    fn from_toml(value: &DeValue<'_>) -> Option<Self>;
}

impl<'a> Fields<'a> {
    /// Reads a whole file. In any of its tables, a key that is not taken is an error.
    pub fn read<T>(text: &'a str, read: impl Fn(&mut Fields<'a>) -> Result<T>) -> Result<T> {
        let table = DeTable::parse(text).map_err(|error| anyhow!("{error}"))?;
        let (start, table) = (0, table.into_inner());
        Fields { text, start, table }.read_all(&read)
    }

    pub fn take<T: Field>(&mut self, key: &str) -> Result<T> {
        let missing = format!("line {}: `{key}` is missing", self.line(self.start));
        self.take_optional(key)?.context(missing)
    }

    pub fn take_optional<T: Field>(&mut self, key: &str) -> Result<Option<T>> {
        let Some(value) = self.table.remove(key) else {
            return Ok(None);
        };
        let line = self.line(value.span().start);
        let field = T::from_toml(value.get_ref());
        let field = field.with_context(|| format!("line {line}: `{key}` must be {}", T::WANTED))?;
        Ok(Some(field))
    }

    /// Reads each `[[key]]`. There must be at least one.
    pub fn tables<T>(
        &mut self,
        key: &str,
        read: impl Fn(&mut Fields<'a>) -> Result<T>,
    ) -> Result<Vec<T>> {
        let tables = self.optional_tables(key, read)?;
        if tables.is_empty() {
            bail!("line {}: `{key}` is missing", self.line(self.start));
        }
        Ok(tables)
    }

    pub fn optional_tables<T>(
        &mut self,
        key: &str,
        read: impl Fn(&mut Fields<'a>) -> Result<T>,
    ) -> Result<Vec<T>> {
        let Some(value) = self.table.remove(key) else {
            return Ok(Vec::new());
        };
        let line = self.line(value.span().start);
        let not_tables = || anyhow!("line {line}: `{key}` must be a list of tables");
        let DeValue::Array(items) = value.into_inner() else {
            return Err(not_tables());
        };
        let mut tables = Vec::new();
        for item in items {
            let (text, start) = (self.text, item.span().start);
            let DeValue::Table(table) = item.into_inner() else {
                return Err(not_tables());
            };
            tables.push(Fields { text, start, table }.read_all(&read)?);
        }
        Ok(tables)
    }

    fn read_all<T>(mut self, read: &impl Fn(&mut Fields<'a>) -> Result<T>) -> Result<T> {
        let value = read(&mut self)?;
        if let Some(key) = self.table.keys().next() {
            let line = self.line(key.span().start);
            bail!("line {line}: unknown key `{}`", key.get_ref());
        }
        Ok(value)
    }

    fn line(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }
}

impl Field for String {
    const WANTED: &'static str = "text in quotes";
    fn from_toml(value: &DeValue<'_>) -> Option<Self> {
        value.as_str().map(str::to_owned)
    }
}

impl Field for bool {
    const WANTED: &'static str = "true or false";
    fn from_toml(value: &DeValue<'_>) -> Option<Self> {
        value.as_bool()
    }
}

impl Field for u32 {
    const WANTED: &'static str = "a whole number from 0 to 4294967295";
    fn from_toml(value: &DeValue<'_>) -> Option<Self> {
        let integer = value.as_integer()?;
        u32::from_str_radix(integer.as_str(), integer.radix()).ok()
    }
}

impl Field for Vec<String> {
    const WANTED: &'static str = "a list of texts";
    fn from_toml(value: &DeValue<'_>) -> Option<Self> {
        let items = value.as_array()?.iter();
        items
            .map(|item| String::from_toml(item.get_ref()))
            .collect()
    }
}

impl Field for [String; 3] {
    const WANTED: &'static str = "a list of three texts";
    fn from_toml(value: &DeValue<'_>) -> Option<Self> {
        Vec::from_toml(value)?.try_into().ok()
    }
}

impl Field for BTreeMap<String, String> {
    const WANTED: &'static str = "a table of texts";
    fn from_toml(value: &DeValue<'_>) -> Option<Self> {
        let mut texts = BTreeMap::new();
        for (key, text) in value.as_table()? {
            texts.insert(
                key.get_ref().to_string(),
                String::from_toml(text.get_ref())?,
            );
        }
        Some(texts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seats(text: &str) -> Result<Vec<u32>> {
        Fields::read(text, |file| file.tables("row", |row| row.take("seats")))
    }

    #[test]
    fn tables_are_read_in_order() {
        let text = "[[row]]\nseats = 1_0\n[[row]]\nseats = 0x10";
        assert_eq!(seats(text).unwrap(), [10, 16]);
    }

    #[test]
    fn an_error_names_its_line_and_its_cause() {
        for (second_row, expected) in [
            ("seats = -1", "line 4: `seats` must be a whole number"),
            ("seats = \"9\"", "line 4: `seats` must be a whole number"),
            ("", "line 3: `seats` is missing"),
            ("seats = 1\nsets = 2", "line 5: unknown key `sets`"),
            ("seats = ", "line 4"),
        ] {
            let text = format!("[[row]]\nseats = 1\n[[row]]\n{second_row}");
            let error = seats(&text).unwrap_err().to_string();
            assert!(error.contains(expected), "{error}");
        }
    }
}
