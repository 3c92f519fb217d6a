//! The envelope that both boards share: a prefix, bits in base64url, and a CRC-32.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::LinkError;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const CHECKSUM_LENGTH: usize = 6;
/// The checksum of zip and PNG.
const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// Packs values, highest bit first, six bits to a character.
pub(super) struct Writer {
    text: String,
    pending: usize,
    pending_width: u32,
}

impl Writer {
    pub(super) fn new(board: char, version: u8) -> Self {
        Self { text: format!("{board}{version}."), pending: 0, pending_width: 0 }
    }

    pub(super) fn bits(&mut self, value: usize, width: u32) {
        for bit in (0..width).rev() {
            self.pending = self.pending << 1 | value >> bit & 1;
            self.pending_width += 1;
            if self.pending_width == 6 {
                self.text.push(ALPHABET[self.pending].into());
                (self.pending, self.pending_width) = (0, 0);
            }
        }
    }

    /// Writes `set`, and returns it so that what it announces can follow under an `if`.
    pub(super) fn flag(&mut self, set: bool) -> bool {
        self.bits(set.into(), 1);
        set
    }

    /// Five bits at a time from the lowest, each group followed by whether there is another.
    pub(super) fn number(&mut self, mut value: u64) {
        loop {
            self.bits(value as usize & 31, 5);
            value >>= 5;
            if !self.flag(value != 0) {
                return;
            }
        }
    }

    /// Its length in bytes, and its UTF-8.
    pub(super) fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        text.bytes().for_each(|byte| self.bits(byte.into(), 8));
    }

    pub(super) fn optional_text(&mut self, text: Option<&str>) {
        self.flag(text.is_some());
        text.into_iter().for_each(|text| self.text(text));
    }

    pub(super) fn seconds(&mut self, seconds: Option<u32>) {
        self.flag(seconds.is_some());
        seconds.into_iter().for_each(|seconds| self.number(seconds.into()));
    }

    pub(super) fn finish(mut self) -> String {
        self.pad();
        self.bits(CRC.checksum(self.text.as_bytes()) as usize, 32);
        // This padding also keeps `-` and `_` off the end, where chat programs would drop them.
        self.pad();
        self.text
    }

    fn pad(&mut self) {
        self.bits(0, (6 - self.pending_width) % 6);
    }
}

/// Reads what [`Writer`] wrote.
pub(super) struct Reader<'a> {
    characters: &'a [u8],
    position: usize,
}

impl<'a> Reader<'a> {
    /// Checks the envelope of `text`, which may also be a whole URL with it as the fragment, and
    /// gives its version too.
    pub(super) fn open(text: &'a str, board: char, newest: u8) -> Result<(Self, u8), LinkError> {
        let text = text.trim_ascii();
        let text = text.rsplit_once('#').map_or(text, |(_, fragment)| fragment).as_bytes();
        let rest = text.strip_prefix(&[board as u8]).ok_or(LinkError::Foreign)?;
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (version, characters) = match rest.split_at(digits) {
            (&[digit @ b'1'..=b'9'], [b'.', characters @ ..]) if digit - b'0' <= newest => {
                (digit - b'0', characters)
            }
            ([b'1'..=b'9', ..], [b'.', ..]) => return Err(LinkError::Newer),
            ([], [_, ..]) => return Err(LinkError::Foreign),
            _ => return Err(LinkError::Damaged),
        };
        let split = characters.split_last_chunk::<CHECKSUM_LENGTH>();
        let (characters, checksum) = split.ok_or(LinkError::Damaged)?;
        let mut checksum = Reader { characters: checksum, position: 0 };
        if checksum.bits(32)? != CRC.checksum(&text[..text.len() - CHECKSUM_LENGTH]) as usize {
            return Err(LinkError::Damaged);
        }
        checksum.finish()?;
        Ok((Self { characters, position: 0 }, version))
    }

    pub(super) fn bits(&mut self, width: u32) -> Result<usize, LinkError> {
        (0..width).try_fold(0, |value, _| Ok(value << 1 | usize::from(self.flag()?)))
    }

    pub(super) fn flag(&mut self) -> Result<bool, LinkError> {
        let sextet = match self.characters.get(self.position / 6) {
            Some(letter @ b'A'..=b'Z') => letter - b'A',
            Some(letter @ b'a'..=b'z') => letter - b'a' + 26,
            Some(digit @ b'0'..=b'9') => digit - b'0' + 52,
            Some(b'-') => 62,
            Some(b'_') => 63,
            _ => return Err(LinkError::Damaged),
        };
        let shift = 5 - self.position % 6;
        self.position += 1;
        Ok(sextet >> shift & 1 == 1)
    }

    /// A number no greater than `most`.
    pub(super) fn number(&mut self, most: u64) -> Result<u64, LinkError> {
        let mut value = 0;
        for shift in (0..60).step_by(5) {
            value |= (self.bits(5)? as u64) << shift;
            if !self.flag()? {
                return Some(value).filter(|&value| value <= most).ok_or(LinkError::Damaged);
            }
        }
        Err(LinkError::Damaged)
    }

    /// Of `most` bytes at most.
    pub(super) fn text(&mut self, most: u64) -> Result<String, LinkError> {
        let length = self.number(most)?;
        let bytes = (0..length).map(|_| Ok(self.bits(8)? as u8)).collect::<Result<_, _>>()?;
        String::from_utf8(bytes).map_err(|_| LinkError::Damaged)
    }

    pub(super) fn optional_text(&mut self) -> Result<Option<String>, LinkError> {
        self.flag()?.then(|| self.text(u32::MAX.into())).transpose()
    }

    pub(super) fn seconds(&mut self) -> Result<Option<u32>, LinkError> {
        self.flag()?.then(|| Ok(self.number(u32::MAX.into())? as u32)).transpose()
    }

    /// Only padding may be left.
    pub(super) fn finish(mut self) -> Result<(), LinkError> {
        let left = self.characters.len() * 6 - self.position;
        if left < 6 && self.bits(left as u32)? == 0 { Ok(()) } else { Err(LinkError::Damaged) }
    }
}
