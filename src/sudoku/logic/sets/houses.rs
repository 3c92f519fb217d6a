use std::ops::BitOr;

use crate::bits::ones;
use crate::kernel::unroll;
use crate::message::{Message, Value};
use crate::sudoku::{Cell, Cells, House};

/// Where a house crosses another, as slots of it: the thirds of a line, which are also the rows
/// of a box, and then the columns of a box.
const THIRDS: [u16; 6] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444];

/// The thirds of `house`.
#[inline(always)]
pub(crate) fn thirds(house: House) -> &'static [u16] {
    &THIRDS[..if house.index() < 18 { 3 } else { 6 }]
}

/// Whether the `slots` all lie in one third of `house`.
#[inline(always)]
pub(crate) fn is_in_one_third(slots: u16, house: House) -> bool {
    let fits = unroll!(index in [0, 1, 2, 3, 4, 5] => slots & !THIRDS[index] == 0);
    fits[0] | fits[1] | fits[2] | (house.index() >= 18) & (fits[3] | fits[4] | fits[5])
}

/// A set of houses.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Houses(u32);

impl Houses {
    pub(crate) const NONE: Self = Self(0);

    /// The rows, columns or boxes that are set in `slots`, where `first` is the first of its kind.
    pub(crate) fn at(first: House, slots: u16) -> Self {
        Self(u32::from(slots) << first.index())
    }

    /// The box of `cell`, to say where a pattern starts that no house holds.
    pub(crate) fn around(cell: Cell) -> Self {
        House::boxed(cell.box_index()).into()
    }

    /// The houses that hold all of `cells`.
    pub(crate) fn holding(cells: Cells) -> Self {
        let houses = House::all().filter(|&house| cells.is_within(Cells::in_house(house)));
        houses.fold(Self::NONE, Self::bitor)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = House> {
        ones(self.0).map(House::from_index)
    }
}

impl From<House> for Houses {
    #[inline(always)]
    fn from(house: House) -> Self {
        Self(1 << house.index())
    }
}

/// "Rows 1 and 5" if they are of one kind, and otherwise "row 1 and box 5".
impl From<Houses> for Value {
    fn from(houses: Houses) -> Self {
        if let (1, Some(only)) = (houses.0.count_ones(), houses.iter().next()) {
            return only.into();
        }
        let mut kinds = ["place-rows", "place-columns", "place-boxes"].into_iter().enumerate();
        match kinds.find(|&(kind, _)| houses.iter().all(|house| house.index() / 9 == kind)) {
            Some((_, key)) => {
                let numbers = Self::all_of(houses.iter().map(House::number));
                Message::new(key).with("numbers", numbers).into()
            }
            None => Self::all_of(houses.iter()),
        }
    }
}

impl<T: Into<Self>> BitOr<T> for Houses {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

/// The boxes, then the rows and the columns: the order in which people scan.
#[inline(always)]
pub(crate) fn boxes_first() -> impl Iterator<Item = House> {
    (0..27).map(|index| House::from_index(if index < 9 { index + 18 } else { index - 9 }))
}
