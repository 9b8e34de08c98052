//! The order in which Python gives back a set of `(row, col)` tuples, as CS50's `actions` is.

/// A build of CPython, 3.8 or later. Hashes differ with the size of a machine word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Python {
    /// On a student's computer.
    Desktop,
    /// Pyodide, in the page.
    Browser,
}

/// `hash((row, col))` for cells 1 to 9.
const DESKTOP: [u64; 9] = [
    0x8a9ea73517b2b067,
    0xe4ee6fff010317c0,
    0x63fca45ae467b492,
    0xb85393c9d3aa9b18,
    0x746be2e2370f37ea,
    0xcebbabac205f9f43,
    0x410655cc8ccbedec,
    0x5e4c03d9f61c5545,
    0x1a6452f25980f217,
];
const BROWSER: [u64; 9] = [
    0xf5ed8700, 0x221dc85e, 0xc0e0700b, 0x70576ea6, 0x9c87b004, 0x3b4a57b1, 0xe1d958af, 0x809c005c,
    0xbd9621ba,
];

impl Python {
    /// `cells`, counted from 0, as a set holds them, when they are added in this order.
    pub(super) fn set_order(self, cells: &[u32]) -> Vec<u32> {
        // The table has 8 slots until the fifth item, when all so far move to one of 32.
        let (first, later) = cells.split_at(cells.len().min(5));
        let small = self.fill(first, 8);
        if cells.len() < 5 { small } else { self.fill(&[&small, later].concat(), 32) }
    }

    fn fill(self, cells: &[u32], slots: usize) -> Vec<u32> {
        let hashes = if self == Self::Desktop { DESKTOP } else { BROWSER };
        let mut table = vec![None; slots];
        for &cell in cells {
            let mut perturb = hashes[cell as usize];
            let mut at = (perturb % slots as u64) as usize;
            loop {
                let last = if at + 9 < slots { at + 9 } else { at };
                if let Some(slot) = table[at..=last].iter_mut().find(|slot| slot.is_none()) {
                    break *slot = Some(cell);
                }
                perturb >>= 5;
                at = (at * 5 + 1 + (perturb % slots as u64) as usize) % slots;
            }
        }
        table.into_iter().flatten().collect()
    }
}
