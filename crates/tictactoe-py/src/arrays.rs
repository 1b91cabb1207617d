//! NumPy arrays, in and out.

use numpy::ndarray::{Dimension, IntoDimension};
use numpy::{Element, PyArray, PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use numpy::{PyArrayDescrMethods, PyReadonlyArrayDyn};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use tictactoe_games::Variant;
use tictactoe_games::learning::{action_count, plane_count};

use crate::output::invalid;

pub type Array<'py, T, D> = Bound<'py, PyArray<T, D>>;

/// The shapes of a game's arrays.
#[derive(Clone, Copy, Debug)]
pub struct Shapes {
    pub rows: usize,
    pub columns: usize,
    pub planes: usize,
    pub actions: usize,
}

impl Shapes {
    pub fn of(variant: Variant) -> Self {
        let (columns, rows) = variant.size();
        Self { rows, columns, planes: plane_count(variant), actions: action_count(variant) }
    }

    /// The numbers in one observation.
    pub fn flags(self) -> usize {
        self.planes * self.rows * self.columns
    }

    /// The observations and the masks of `count` positions, which `write` fills in.
    pub fn observe<'py>(
        self,
        py: Python<'py>,
        count: usize,
        write: impl FnOnce(&mut [i8], &mut [bool]),
    ) -> PyResult<(Array<'py, i8, numpy::Ix4>, Array<'py, bool, numpy::Ix2>)> {
        let planes = zeros(py, [count, self.rows, self.columns, self.planes])?;
        let masks = zeros(py, [count, self.actions])?;
        write(planes.readwrite().as_slice_mut()?, masks.readwrite().as_slice_mut()?);
        Ok((planes, masks))
    }
}

/// An array, or a `MemoryError`.
pub fn zeros<T: Element, D: Dimension>(
    py: Python<'_>,
    shape: impl IntoDimension<Dim = D>,
) -> PyResult<Array<'_, T, D>> {
    const SMALL: usize = 1 << 16;
    let shape = shape.into_dimension();
    // This call is the faster, but panics where the other raises.
    if shape.size() <= SMALL {
        return Ok(PyArray::zeros(py, shape, false));
    }
    let array = py.import("numpy")?.call_method1("zeros", (shape.slice(), T::get_dtype(py)))?;
    Ok(array.cast_into()?)
}

/// The argument called `name`, as a contiguous array of this shape, where `None` is any length.
/// `kinds` are NumPy's letters for the types that it may have. No number changes in the conversion.
pub fn read<'py, T: Element>(
    name: &str,
    given: &Bound<'py, PyAny>,
    kinds: &[u8],
    shape: &[Option<usize>],
) -> PyResult<PyReadonlyArrayDyn<'py, T>> {
    let array = match given.cast::<PyArrayDyn<T>>() {
        Ok(array) if array.is_c_contiguous() && array.is_aligned() => array.clone(),
        _ => convert(name, given, kinds)?,
    };
    let found = array.shape();
    let fits = |(wanted, found): (&Option<usize>, &usize)| wanted.is_none_or(|it| it == *found);
    if found.len() != shape.len() || !shape.iter().zip(found).all(fits) {
        let wanted = shape.iter().map(|size| size.map_or("n".into(), |size| size.to_string()));
        let wanted = Vec::from_iter(wanted).join(", ") + if shape.len() == 1 { "," } else { "" };
        let found = array.getattr("shape")?;
        return Err(invalid(format_args!("{name} must have the shape ({wanted}), not {found}")));
    }
    Ok(array.try_readonly()?)
}

fn convert<'py, T: Element>(
    name: &str,
    given: &Bound<'py, PyAny>,
    kinds: &[u8],
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    let numpy = given.py().import("numpy")?;
    let array = numpy.call_method1("asarray", (given,))?.cast_into::<PyUntypedArray>()?;
    let (found, wanted) = (array.dtype(), T::get_dtype(given.py()));
    if !kinds.contains(&found.kind()) {
        return Err(PyTypeError::new_err(format!("{name} must be like {wanted}, not {found}")));
    }
    let converted = array.call_method1("astype", (&wanted, "C"))?;
    if wanted.kind() != b'f'
        && !numpy.call_method1("array_equal", (array, &converted))?.is_truthy()?
    {
        return Err(invalid(format_args!("{name} holds a number that is no {wanted}")));
    }
    Ok(converted.cast_into()?)
}
