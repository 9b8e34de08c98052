//! Reads a text in every way that it might be meant, and asks if more than one way works.

use std::fmt::Display;

use crate::error::{Error, ErrorCode, Result};

/// No more readings than this are tried, and no more candidates offered.
const MOST_READINGS: usize = 200;
const MOST_CANDIDATES: usize = 6;

/// The guesses that one reading makes. A reader asks wherever it is in doubt.
#[derive(Default)]
pub struct Doubts {
    guesses: Vec<Guess>,
    /// Why this reading needs the user's word, even if there is no other.
    insisted: Option<Error>,
}

struct Guess {
    topic: &'static str,
    question: Error,
    taken: usize,
    options: usize,
}

impl Doubts {
    /// Which of so many `options` to take. Within a reading, a `topic` always gets the same answer.
    pub fn choose(
        &mut self,
        topic: &'static str,
        options: usize,
        question: impl FnOnce() -> Error,
    ) -> usize {
        if let Some(guess) = self.guesses.iter().find(|guess| guess.topic == topic) {
            return guess.taken.min(options - 1);
        }
        if options > 1 {
            self.guesses.push(Guess { topic, question: question(), taken: 0, options });
        }
        0
    }

    /// Like [`choose`](Self::choose), but whichever is taken is only ever a candidate.
    pub fn insist(
        &mut self,
        topic: &'static str,
        options: usize,
        question: impl FnOnce() -> Error,
    ) -> usize {
        let question = self.insisted.get_or_insert_with(question).clone();
        self.choose(topic, options, || question)
    }

    pub fn has_asked(&self, topic: &str) -> bool {
        self.guesses.iter().any(|guess| guess.topic == topic)
    }

    /// Moves on to the next set of guesses, as an odometer does, if there is one.
    fn advance(&mut self) -> bool {
        self.insisted = None;
        while self.guesses.pop_if(|guess| guess.taken + 1 >= guess.options).is_some() {}
        self.guesses.last_mut().map(|guess| guess.taken += 1).is_some()
    }
}

/// What `read` gives under every set of guesses, if that is one thing and needs no confirming.
pub fn settle<T: Display>(read: &dyn Fn(&mut Doubts) -> Result<T>) -> Result<T> {
    let mut doubts = Doubts::default();
    let (mut sure, mut candidates, mut question, mut failure) = (None, Vec::new(), None, None);
    for _ in 0..MOST_READINGS {
        match read(&mut doubts) {
            only if doubts.guesses.is_empty() && doubts.insisted.is_none() => return only,
            Err(error) if error.is_over_limit() => return Err(error),
            Err(error) => _ = failure.get_or_insert(error),
            Ok(reading) => {
                let text = reading.to_string();
                if !candidates.contains(&text) {
                    // The guess that was changed last is the one that tells two readings apart.
                    let changed = doubts
                        .guesses
                        .iter()
                        .rfind(|guess| guess.taken > 0 && !candidates.is_empty());
                    question = question
                        .or(doubts.insisted.clone())
                        .or(changed.map(|guess| guess.question.clone()));
                    candidates.push(text);
                }
                sure = sure.or(doubts.insisted.is_none().then_some(reading));
            }
        }
        if candidates.len() == MOST_CANDIDATES {
            break;
        }
        if !doubts.advance() {
            if let (Some(reading), 1) = (sure, candidates.len()) {
                return Ok(reading);
            }
            break;
        }
    }
    Err(question
        .or(failure)
        .unwrap_or_else(|| ErrorCode::AmbiguousBoard.with(&[]))
        .offering(candidates))
}
