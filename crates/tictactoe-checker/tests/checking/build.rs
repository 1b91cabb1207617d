//! Writing small certificates by hand, from `docs/proofs.md` alone.

use tictactoe_checker::{Error, Value, verify};

/// A cell, and the number of the step that follows it.
pub type Plan = (&'static str, usize);
pub const END: usize = 0;
/// For the side that a win or a loss has no strategy for.
pub const UNUSED: Plan = ("a1", END);

pub struct Builder {
    shape: [u8; 3],
    steps: Vec<u8>,
    count: usize,
}

impl Builder {
    pub fn new(shape: [u8; 3]) -> Self {
        Self { shape, steps: Vec::new(), count: 0 }
    }

    pub fn win(&mut self, pass: Plan, replies: &[(&str, Plan)]) -> usize {
        self.step(0, self.plan(pass).into(), replies)
    }

    pub fn symmetric_win(&mut self, pass: Plan, replies: &[(&str, Plan)]) -> usize {
        self.step(1, self.plan(pass).into(), replies)
    }

    pub fn hold(&mut self, replies: &[(&str, Plan)]) -> usize {
        self.step(2, Vec::new(), replies)
    }

    /// `pairs` names cells, of which each two are a pair.
    pub fn block(&mut self, pairs: &str, replies: &[(&str, Plan)]) -> usize {
        let mut body: Vec<_> = pairs.split_whitespace().map(|name| self.cell(name)).collect();
        body.insert(0, body.len() as u8 / 2);
        self.step(3, body, replies)
    }

    /// Checks a claim about the position with these stones of X and of O, where X has started.
    ///
    /// The error is the step, the moves and the reason.
    pub fn check(
        &self,
        stones: [&str; 2],
        value: Value,
        mover: Plan,
        waiter: usize,
    ) -> Result<(), String> {
        let mut marks = vec![0; usize::from(self.shape[0] * self.shape[1])];
        for (mark, names) in (1..).zip(stones) {
            names.split_whitespace().for_each(|name| marks[usize::from(self.cell(name))] = mark);
        }
        let turn = 1 + marks.iter().filter(|&&mark| mark != 0).count() as u8 % 2;
        let (claim, count) = ([turn, value as u8], [self.count as u8]);
        let roots = [&self.plan(mover)[..], &self.plan(("a1", waiter))[1..]].concat();
        let parts =
            [&b"mnkproof\x01"[..], &self.shape, &claim, &marks, &count, &self.steps, &roots];
        match verify(&sealed(&parts.concat())[..]) {
            Ok(_) => Ok(()),
            Err(Error::Wrong(at)) => {
                Err(format!("{} [{}] {}", at.step, at.moves.join(" "), at.reason))
            }
            Err(error) => panic!("{error}"),
        }
    }

    fn step(&mut self, kind: u8, mut body: Vec<u8>, replies: &[(&str, Plan)]) -> usize {
        for &(reply, plan) in replies {
            body.push(self.cell(reply));
            body.extend(self.plan(plan));
        }
        self.steps.push(4 * replies.len() as u8 + kind);
        self.steps.extend(body);
        self.count += 1;
        self.count
    }

    fn plan(&self, (cell, step): Plan) -> [u8; 2] {
        [self.cell(cell), if step == END { 0 } else { (self.count + 1 - step) as u8 }]
    }

    fn cell(&self, name: &str) -> u8 {
        (name[1..].parse::<u8>().unwrap() - 1) * self.shape[0] + (name.as_bytes()[0] - b'a')
    }
}

/// `body` with its checksum.
pub fn sealed(body: &[u8]) -> Vec<u8> {
    [body, &crc32fast::hash(body).to_le_bytes()].concat()
}

#[track_caller]
pub fn assert_refused(result: Result<(), String>, expected: &str) {
    assert_eq!(result, Err(expected.to_owned()));
}
