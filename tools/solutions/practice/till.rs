//! The second file of the answer to `part3-solver/practice/modules.rs`.

pub struct Till {
    /// The money of each sale, with the latest last.
    sales: Vec<u32>,
}

impl Till {
    pub fn new() -> Self {
        Till { sales: Vec::new() }
    }

    pub fn sell(&mut self, tickets: u32) {
        self.sales.push(tickets * 8);
    }

    pub fn cancel(&mut self) -> bool {
        self.sales.pop().is_some()
    }

    pub fn takings(&self) -> u32 {
        self.sales.iter().sum()
    }
}
