//! Unpacking a link, within a limit.
//!
//! Text that lz-string packed can unpack to the square of its length, and the library has no limit.
//! So we first walk its codes and add up only their lengths. That also finds where it ends.

use crate::message::Message;
use crate::variants::VariantError;

/// How many characters a link may unpack to. A 25×25 killer takes about 15,000.
pub const MOST_UNPACKED: usize = 1_000_000;

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The text that `link` starts with, and how many bytes it took.
pub(super) fn unpack(link: &str) -> Result<(String, usize), VariantError> {
    let mut bits =
        Bits { link: link.as_bytes(), read: 0, packed: String::new(), sextet: 0, left: 0 };
    match measure(&mut bits) {
        Some(..=MOST_UNPACKED) => {}
        Some(_) => {
            let message = Message::new("variant-link-too-large").with("most", MOST_UNPACKED);
            return Err(VariantError::limit(message));
        }
        None => return Err(VariantError::damaged_link()),
    }
    // The library reads a little past the last code.
    let units = lz_str::decompress_from_base64(&(bits.packed + "AA"));
    Ok((String::from_utf16_lossy(&units.ok_or_else(VariantError::damaged_link)?), bits.read))
}

/// The unpacked length, or the first count past the limit.
fn measure(bits: &mut Bits) -> Option<usize> {
    // Codes 0 and 1 bring in a new character, and 2 is the end. The others stand for earlier text.
    let mut lengths = vec![0; 3];
    let (mut total, mut previous) = (0, 0);
    while total <= MOST_UNPACKED {
        let length = match bits.take(lengths.len().ilog2() + 1)? {
            2 => break,
            code @ (0 | 1) => {
                bits.take(8 << code)?;
                lengths.push(1);
                1
            }
            code if code == lengths.len() => previous + 1,
            code => *lengths.get(code)?,
        };
        if previous != 0 {
            lengths.push(previous + 1);
        }
        (total, previous) = (total + length, length);
    }
    Some(total)
}

struct Bits<'a> {
    link: &'a [u8],
    read: usize,
    /// The characters so far, as they were before the link travelled.
    packed: String,
    sextet: usize,
    left: u32,
}

impl Bits<'_> {
    fn take(&mut self, count: u32) -> Option<usize> {
        (0..count).try_fold(0, |number, place| Some(number | self.next()? << place))
    }

    fn next(&mut self) -> Option<usize> {
        while self.left == 0 {
            let byte = *self.link.get(self.read)?;
            self.read += 1;
            // A mail wraps a long link, and a query turns each `+` into a space.
            if byte != b'\n' {
                let byte = if byte == b' ' { b'+' } else { byte };
                (self.sextet, self.left) = (ALPHABET.iter().position(|&each| each == byte)?, 6);
                self.packed.push(byte.into());
            }
        }
        self.left -= 1;
        Some(self.sextet >> self.left & 1)
    }
}
