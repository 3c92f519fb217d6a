//! Reading pictures natively. `tests/api/photo.test.js` goes further, on the wasm build.

use std::fs;

use ninequeens::photo::{self, Image, PhotoError};
use proptest::prelude::*;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

const FOLDER: &str = "tests/fixtures/photos";

struct Photo {
    width: usize,
    height: usize,
    rgba: Vec<u8>,
}

impl Photo {
    fn open(name: &str) -> Self {
        let bytes = ZCursor::new(fs::read(format!("{FOLDER}/{name}")).unwrap());
        let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGBA);
        let mut decoder = JpegDecoder::new_with_options(bytes, options);
        let rgba = decoder.decode().unwrap();
        let (width, height) = decoder.dimensions().unwrap();
        Self { width, height, rgba }
    }

    fn image(&self) -> Image<'_> {
        Image::new(self.width, self.height, &self.rgba).unwrap()
    }
}

#[test]
fn each_photo_is_read_or_refused_as_labelled() {
    let labels = fs::read_to_string(format!("{FOLDER}/labels.tsv")).unwrap();
    let photos: Vec<&str> = labels.lines().filter(|row| row.contains(".jpg")).collect();
    assert_eq!(photos.len(), 11);
    for row in photos {
        let (name, label) = row.split_once('\t').unwrap();
        let found = match photo::read(&Photo::open(name).image()) {
            Ok(reading) => format!("{}\t{}", reading.clues, reading.entries),
            Err(PhotoError::OtherSize { size }) => format!("{size}x{size}\t-"),
            Err(error) => format!("{}\t-", error.code()),
        };
        assert_eq!(found, label, "{name}");
    }
}

#[test]
fn the_corners_that_were_found_lead_to_the_same_reading() {
    let photo = Photo::open("half-filled.jpg");
    let found = photo::read(&photo.image()).unwrap();
    let [a, b, c, d] = found.corners;
    let again = photo::read_within(&photo.image(), [c, b, a, d]).unwrap();
    assert_eq!((again.clues, again.entries), (found.clues, found.entries));
    assert_eq!(photo::read_within(&photo.image(), [a, c, b, d]), Err(PhotoError::Corners));
    assert_eq!(photo::read_within(&photo.image(), [[f32::NAN; 2]; 4]), Err(PhotoError::Corners));
}

#[test]
fn an_image_must_fit_its_bytes_and_the_limit() {
    let short = PhotoError::DataLength { width: 2, height: 3, needed: 24, length: 23 };
    assert_eq!(Image::new(2, 3, &[0; 23]).err(), Some(short));
    assert_eq!(Image::new(usize::MAX, 2, &[]).err(), Some(PhotoError::TooLarge { limit: 100 }));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    /// Overflow is checked here, and not in the wasm build.
    #[test]
    fn ruled_paper_is_no_sudoku_wherever_the_corners_are(
        (width, height) in (1..400_usize, 1..400_usize),
        (pitch, slant) in (2..40_usize, 0..3_usize),
        corners in prop::array::uniform4(prop::array::uniform2(-100.0..500.0_f32)),
    ) {
        let is_line = |x: usize, y: usize| (x + slant * y / 8).is_multiple_of(pitch) || y.is_multiple_of(pitch);
        let grey = |at: usize| if is_line(at % width, at / width) { 40 } else { 240 };
        let rgba: Vec<u8> = (0..width * height).map(grey).flat_map(|grey| [grey, grey, grey, 255]).collect();
        let image = Image::new(width, height, &rgba).unwrap();
        prop_assert!(photo::read(&image).is_err());
        prop_assert!(photo::read_within(&image, corners).is_err());
    }
}
