//! A picture from its arrival to its review. Its pixels stay with the browser.

use super::Sheet;

/// Clockwise from the corner at row 1, column 1, each as shares of the picture's width and height.
pub type Corners = [[f32; 2]; 4];

const FIRST_GUESS: Corners = [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]];

/// What the worker says.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Progress(usize),
    Read(Box<Sheet>, Corners),
    /// With whether the picture itself could be opened.
    Refused(String, bool),
    Unavailable,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Adjustment {
    Place(usize, [f32; 2]),
    Nudge(usize, [f32; 2]),
    Turn,
}

#[derive(Debug, Default)]
pub struct Photo {
    pub name: String,
    /// While it is being read.
    pub percent: Option<usize>,
    /// While there is a picture on which to place them.
    pub corners: Option<Corners>,
    /// The history of the board that was read begins with this.
    pub source_of: Option<Sheet>,
    /// Whether the straightened picture lies over the grid.
    pub is_comparing: bool,
}

impl Photo {
    pub fn offer_corners(&mut self) {
        self.corners.get_or_insert(FIRST_GUESS);
    }

    pub fn adjust(&mut self, adjustment: Adjustment) {
        let Some(corners) = &mut self.corners else {
            return;
        };
        match adjustment {
            Adjustment::Place(corner, point) => corners[corner % 4] = point,
            Adjustment::Nudge(corner, by) => {
                corners[corner % 4] = [0, 1].map(|axis| corners[corner % 4][axis] + by[axis])
            }
            Adjustment::Turn => *corners = [1, 2, 3, 0].map(|corner| corners[corner]),
        }
        *corners = corners.map(|point| point.map(|share| share.clamp(0.0, 1.0)));
    }
}
