//! What the page and the picture worker say to each other. The worker compiles this file too.
#![allow(dead_code, reason = "each side sends what only the other receives")]

use js_sys::{Array, Float32Array, Uint8Array};
use sudoku_checker::{Cell, CellSet, Link};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, ImageData};

/// After an update a page may meet a newer worker. Raise this with any change of the messages.
pub const VERSION: u32 = 1;

/// Clockwise from row 1, column 1, each as shares of the picture's width and height.
pub type Corners = [[f32; 2]; 4];

pub struct Request {
    pub number: u32,
    pub file: Blob,
    /// Without them, every grid is looked for.
    pub corners: Option<Corners>,
}

pub struct Grid {
    pub link: Link,
    pub corners: Corners,
    pub straightened: ImageData,
    pub noted: CellSet,
    pub other_grids: u32,
}

/// Each but the first has the number of its request.
pub enum Message {
    Ready {
        version: u32,
    },
    Progress {
        number: u32,
        percent: u32,
    },
    Read {
        number: u32,
        grids: Vec<Grid>,
    },
    /// `is_open` says that the picture itself could be opened.
    Refused {
        number: u32,
        cause: String,
        is_open: bool,
    },
}

impl Request {
    pub fn to_js(&self) -> JsValue {
        array([
            self.number.into(),
            self.file.clone().into(),
            self.corners.as_ref().map(corners_to_js).into(),
        ])
    }

    pub fn from_js(value: &JsValue) -> Option<Self> {
        let [number, file, corners] = fields(value)?;
        Some(Self {
            number: whole(&number)?,
            file: file.dyn_into().ok()?,
            corners: corners_from_js(&corners),
        })
    }
}

impl Grid {
    fn to_js(&self) -> JsValue {
        let noted: Vec<_> = self.noted.iter().map(|cell| cell.index() as u8).collect();
        array([
            self.link.to_string().into(),
            corners_to_js(&self.corners),
            self.straightened.clone().into(),
            Uint8Array::from(&noted[..]).into(),
            self.other_grids.into(),
        ])
    }

    fn from_js(value: &JsValue) -> Option<Self> {
        let [link, corners, straightened, noted, other_grids] = fields(value)?;
        let noted = noted.dyn_ref::<Uint8Array>()?.to_vec();
        Some(Self {
            link: link.as_string()?.parse().ok()?,
            corners: corners_from_js(&corners)?,
            straightened: straightened.dyn_into().ok()?,
            noted: noted
                .into_iter()
                .filter_map(|index| Cell::from_index(index.into()))
                .collect(),
            other_grids: whole(&other_grids)?,
        })
    }
}

impl Message {
    pub fn to_js(&self) -> JsValue {
        match self {
            Self::Ready { version } => array(["ready".into(), (*version).into()]),
            Self::Progress { number, percent } => {
                array(["progress".into(), (*number).into(), (*percent).into()])
            }
            Self::Read { number, grids } => array([
                "read".into(),
                (*number).into(),
                array(grids.iter().map(Grid::to_js)),
            ]),
            Self::Refused {
                number,
                cause,
                is_open,
            } => array([
                "refused".into(),
                (*number).into(),
                cause.into(),
                (*is_open).into(),
            ]),
        }
    }

    pub fn from_js(value: &JsValue) -> Option<Self> {
        let [kind, number, first, second] = fields(value)?;
        let number = whole(&number)?;
        Some(match &*kind.as_string()? {
            "ready" => Self::Ready { version: number },
            "progress" => Self::Progress {
                number,
                percent: whole(&first)?,
            },
            "read" => Self::Read {
                number,
                grids: first
                    .dyn_ref::<Array>()?
                    .iter()
                    .map(|grid| Grid::from_js(&grid))
                    .collect::<Option<_>>()?,
            },
            "refused" => Self::Refused {
                number,
                cause: first.as_string()?,
                is_open: second.as_bool()?,
            },
            _ => return None,
        })
    }
}

fn array(values: impl IntoIterator<Item = JsValue>) -> JsValue {
    values.into_iter().collect::<Array>().into()
}

fn fields<const COUNT: usize>(value: &JsValue) -> Option<[JsValue; COUNT]> {
    let array = value.dyn_ref::<Array>()?;
    Some(std::array::from_fn(|index| array.get(index as u32)))
}

fn whole(value: &JsValue) -> Option<u32> {
    value.as_f64().map(|number| number as u32)
}

fn corners_to_js(corners: &Corners) -> JsValue {
    Float32Array::from(corners.as_flattened()).into()
}

fn corners_from_js(value: &JsValue) -> Option<Corners> {
    value
        .dyn_ref::<Float32Array>()?
        .to_vec()
        .as_chunks()
        .0
        .try_into()
        .ok()
}
