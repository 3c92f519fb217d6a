//! Tells the player's digits from the printer's, by comparing the digits of one picture.
//!
//! The net says how handwritten each looks, which settles most on paper. In an app both are
//! typeset, and only their colours differ. That first sorting shows how this printer and this
//! player write, and each digit is then asked which of the two it is more like.

use super::manner::{Manner, Writing};
use super::print::Print;
use crate::photo::statistics::quantile;

/// One typeface has manners too, such as that of its 1s. Two writers each have this many digits
/// with odds past `CLEAR`, and differ by `DISTINCT` in formality.
const FEWEST_CLEAR: usize = 7;
const CLEAR: f32 = 6.5;
const DISTINCT: f32 = 2.0;

/// For each digit, the log of the odds that it is the player's.
pub(super) fn player_odds(writings: &[Writing]) -> Vec<f32> {
    let typeset = writings.iter().filter(|writing| writing.handwritten < 0.0);
    let Some(print) = Print::among(&Vec::from_iter(typeset.map(|writing| writing.ink))) else {
        // A puzzle that was copied out by hand has no other clues.
        return vec![-10.0; writings.len()];
    };
    let at_sight =
        |writing: &Writing| writing.handwritten.clamp(-6.0, 8.0) + print.unlikeness(writing.ink);
    let at_sight: Vec<f32> = writings.iter().map(at_sight).collect();
    // The manners weigh the same evidence again.
    compared(writings, &Vec::from_iter(at_sight.iter().map(|odds| odds / 2.0)), at_sight)
}

/// Other odds, if what `odds` takes for print is in two manners, as when a neat player wrote in
/// black.
pub(super) fn with_a_neat_player(writings: &[Writing], odds: &[f32]) -> Option<Vec<f32>> {
    let start = around_the_steadiest(writings, &side(writings, odds, -1.0))?;
    let known: Vec<f32> = odds.iter().map(|odds| odds.max(0.0)).collect();
    let split = compared(writings, &known, start);

    let formality = |sign: f32| {
        let is_clear = |&at: &usize| odds[at] < 0.0 && sign * split[at] > CLEAR;
        let clear = Vec::from_iter((0..writings.len()).filter(is_clear).map(|at| &writings[at]));
        Manner::of(&clear).filter(|_| clear.len() >= FEWEST_CLEAR).map(|manner| manner.formality())
    };
    let lead = formality(-1.0)? - formality(1.0)?;
    // In an app the player's digits are as steady as the clues, and the search may start from them.
    let by_player = |(split, &odds): (&f32, &f32)| odds.max(split * lead.signum());
    (lead.abs() > DISTINCT).then(|| split.iter().zip(odds).map(by_player).collect())
}

/// The opposite odds, if the player's digits are the more like print, as when that is in colour.
pub(super) fn swapped(writings: &[Writing], odds: &[f32]) -> Option<Vec<f32>> {
    let formality = |sign| Some(Manner::of(&side(writings, odds, sign))?.formality());
    (formality(1.0)? - formality(-1.0)? > DISTINCT).then(|| odds.iter().map(|odds| -odds).collect())
}

/// Odds to start from. The digit that has the most look-alikes is on one side with a dozen of them,
/// and the fifth of all that are least like it are on the other.
fn around_the_steadiest(writings: &[Writing], models: &[&Writing]) -> Option<Vec<f32>> {
    let likenesses = |model: &Writing| {
        let manner = Manner::exactly(model);
        writings.iter().map(move |writing| manner.likeness(writing))
    };
    let twelfth = |model| quantile(likenesses(model), 1.0 - 12.0 / writings.len() as f32);
    let models = models.iter().map(|&model| (model, twelfth(model)));
    let (model, like) = models.max_by(|a, b| a.1.total_cmp(&b.1))?;
    let unlike = quantile(likenesses(model), 0.2);
    let lean = |likeness| 2.0 * (f32::from(likeness <= unlike) - f32::from(likeness >= like));
    Some(likenesses(model).map(lean).collect())
}

/// Other odds, for an app that marks its clues only by shading their cells. A digit is then the
/// player's if some blank cell has its shade.
pub(super) fn by_shade(of_digits: &[u8], of_blanks: &[u8], odds: &[f32]) -> Option<Vec<f32>> {
    let by_player = |(shade, &odds)| if of_blanks.contains(shade) { 10.0 } else { odds };
    let is_one_ink = odds.iter().all(|&odds| odds < 0.0);
    is_one_ink.then(|| of_digits.iter().zip(odds).map(by_player).collect())
}

/// Learns both manners from the `odds` so far, and sorts the digits anew, a few times over.
fn compared(writings: &[Writing], at_sight: &[f32], mut odds: Vec<f32>) -> Vec<f32> {
    for _ in 0..4 {
        let Some(printer) = Manner::of(&side(writings, &odds, -1.0)) else { break };
        // One digit that looks written, in a grid with no others, is more often a smudged clue.
        let (player, prior) = Manner::of(&side(writings, &odds, 1.0))
            .map_or_else(|| (printer.loosened(), -5.0), |player| (player, 0.0));
        for ((odds, at_sight), writing) in odds.iter_mut().zip(at_sight).zip(writings) {
            *odds = prior + at_sight + player.likeness(writing) - printer.likeness(writing);
        }
    }
    odds
}

/// The digits whose odds are clearly of this sign.
fn side<'a>(writings: &'a [Writing], odds: &[f32], sign: f32) -> Vec<&'a Writing> {
    let sorted = writings.iter().zip(odds).filter(|&(_, odds)| sign * odds > 1.0);
    sorted.map(|(writing, _)| writing).collect()
}
