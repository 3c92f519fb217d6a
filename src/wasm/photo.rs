//! Reading a picture. Its pixels stay in JavaScript, and are copied in a row at a time.

use js_sys::{Reflect, Uint8Array, Uint8ClampedArray};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::argument::{Declared, Exactly, Whole, declare, read, wrong};
use super::job::{Job, Work};
use super::output::{to_js, typed};
use super::refusal::{Refusal, Result};
use crate::message::Message;
use crate::photo::PhotoError;
use crate::photo::image::{MOST_PIXELS, Size};
use crate::photo::picture::{Loader, WORKING_SIDE};
use crate::photo::reader::{Reader, STRAIGHTENED_SIDE};

/// About a millisecond's work.
const PIXELS_A_STEP: usize = 250_000;

#[wasm_bindgen(typescript_custom_section)]
const READING: &str = r#"export interface PhotoReading {
  clues: string;
  entries: string;
  doubtful: number[];
  corners: [x: number, y: number][];
  straightened?: Uint8Array;
}"#;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub struct PhotoConstants {
    most_pixels: usize,
    working_side: usize,
    straightened_side: usize,
}

#[wasm_bindgen(js_name = photoConstants)]
pub fn photo_constants() -> Ts<PhotoConstants> {
    typed(&PhotoConstants {
        most_pixels: MOST_PIXELS,
        working_side: WORKING_SIDE,
        straightened_side: STRAIGHTENED_SIDE,
    })
}

#[derive(Deserialize)]
struct Corners(Exactly<4, Exactly<2, f32>>);

declare! {
    Corners => "argument-corners",
}

fn corners_of(value: &JsValue) -> Result<[[f32; 2]; 4]> {
    let Corners(Exactly(corners)) = read(value, "corners")?;
    let point = |at: usize| {
        let Exactly(lengths) = corners[at].get()?;
        Some([lengths[0].get()?, lengths[1].get()?])
    };
    match [0, 1, 2, 3].map(point) {
        [Some(a), Some(b), Some(c), Some(d)] => Ok([a, b, c, d]),
        _ => Err(wrong("corners".into(), Corners::expected(), value)),
    }
}

/// With `straighten`, the result also has the grid as a square of RGBA.
#[wasm_bindgen(js_name = readPhotoJob, unchecked_return_type = "JobOf<PhotoReading>")]
pub fn read_photo_job(
    #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | Uint8ClampedArray")] data: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "readonly (readonly [number, number])[] | undefined")]
    corners: &JsValue,
    straighten: bool,
) -> Result<Job> {
    let width = read::<Whole<1>>(width, "width")?.saturated();
    let height = read::<Whole<1>>(height, "height")?.saturated();
    if !data.is_instance_of::<Uint8Array>() && !data.is_instance_of::<Uint8ClampedArray>() {
        return Err(wrong("data".into(), Message::new("argument-pixels"), data));
    }
    // The two kinds of array hold the same bytes, and have the same methods.
    let data: Uint8Array = data.clone().unchecked_into();
    let corners = (!corners.is_undefined()).then(|| corners_of(corners)).transpose()?;
    let size = Size::new(width, height, data.length() as usize)?;
    let stage = Stage::Loading { loader: Some(size.loader()?), rows: 0 };
    Ok(Job::of(PhotoWork { data, size, corners, straighten, stage }))
}

struct PhotoWork {
    data: Uint8Array,
    size: Size,
    corners: Option<[[f32; 2]; 4]>,
    straighten: bool,
    stage: Stage,
}

enum Stage {
    Loading { loader: Option<Loader>, rows: usize },
    Reading(Box<Reader>),
}

impl Work for PhotoWork {
    fn step(&mut self) -> Result<bool> {
        let Size { width, height } = self.size;
        match &mut self.stage {
            Stage::Loading { loader: Some(loader), rows } if *rows < height => {
                let end = height.min(*rows + PIXELS_A_STEP.div_ceil(width));
                let band = self.data.subarray((4 * width * *rows) as u32, (4 * width * end) as u32);
                band.to_vec().chunks_exact(4 * width).for_each(|row| loader.push_row(row));
                *rows = end;
            }
            Stage::Loading { loader, .. } => {
                let picture = loader.take().expect("it finishes once").finish();
                self.stage = Stage::Reading(Box::new(Reader::new(picture, self.corners)?));
            }
            Stage::Reading(reader) => return Ok(reader.step()),
        }
        Ok(true)
    }

    fn result(&mut self) -> Result<JsValue> {
        let Stage::Reading(reader) = &self.stage else { unreachable!("the last step reads") };
        let reading = to_js(&reader.reading()?);
        if let Some(rgba) = self.straighten.then(|| reader.straightened()).flatten() {
            Reflect::set(&reading, &"straightened".into(), &Uint8Array::from(&rgba[..]))
                .expect("a plain object");
        }
        Ok(reading)
    }
}

impl From<PhotoError> for Refusal {
    fn from(error: PhotoError) -> Self {
        Self::new(error.code(), error.message())
    }
}
