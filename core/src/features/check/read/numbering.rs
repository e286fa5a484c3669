//! How a list numbers its disks.

use hanoi_puzzle::Disk;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    FromOne,
    FromZero,
    /// Counted from the largest, so that the smallest has this number.
    FromLargest(u32),
}

impl Numbering {
    /// In a typical list, which starts from a tower and names a disk in each move, the smallest is
    /// named most often. So the choice does not depend on which reading makes the moves legal.
    /// Also gives whether the numbers leave room for doubt.
    pub(super) fn of(named: &[u32], disks: u32, is_typical: bool) -> (Numbering, bool) {
        let count = |disk: u32| named.iter().filter(|&&it| it == disk).count();
        let (Some(&first), Some(&low), Some(&high)) =
            (named.first(), named.iter().min(), named.iter().max())
        else {
            return (Numbering::FromOne, false);
        };
        let rank = |&disk: &u32| (count(disk), disk == first);
        let commonest = (0..=high.min(64)).max_by_key(rank).unwrap_or(low);
        let most = count(commonest);
        let is_thin = most < 3 && low < high;
        let has_zero = commonest == 0 || count(0) > 1 && commonest != high;
        let leads_with_high = commonest == high && named.len() > 2 && (first == high || most > 2);
        if low == 0 && (has_zero || !is_typical && high < disks) {
            (Numbering::FromZero, is_thin)
        } else if !is_typical || low == high {
            (Numbering::FromOne, false)
        } else if leads_with_high && (low <= 1 || high == disks) {
            (Numbering::FromLargest(high), is_thin)
        } else {
            // Numbers such as 1, 3 and 5 are widths.
            let has_gap = count(commonest + 1) == 0 && named.len() > most + 1;
            (Numbering::FromOne, has_gap || first != 1 && is_thin || commonest != low && most > 3)
        }
    }

    /// The number that the list should give this disk.
    #[inline]
    pub fn name(self, disk: Disk) -> u32 {
        match self {
            Numbering::FromOne => disk.into(),
            Numbering::FromZero => u32::from(disk) - 1,
            Numbering::FromLargest(smallest) => smallest.wrapping_sub(u32::from(disk) - 1),
        }
    }
}
