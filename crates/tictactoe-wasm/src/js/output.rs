//! Plain JavaScript data from Rust values.

use js_sys::{Array, Reflect};
use tictactoe_games::{Mark, Move, Outcome};
use wasm_bindgen::JsValue;

/// A value with a plain JavaScript form. Unlike in wasm-bindgen, `None` is null and no count is
/// a bigint, so that results survive `JSON.stringify`.
pub trait ToJs {
    fn to_js(&self) -> JsValue;
}

macro_rules! to_js {
    ($($type:ty),+ => |$value:ident| $js:expr) => {$(
        impl ToJs for $type {
            fn to_js(&self) -> JsValue {
                let $value = self;
                $js
            }
        }
    )+};
}

to_js!(JsValue => |value| value.clone());
to_js!(&str, String => |text| JsValue::from_str(text));
to_js!(f64 => |number| JsValue::from_f64(*number));
to_js!(i8, u16, u64, usize => |count| JsValue::from_f64(*count as f64));
to_js!(bool => |truth| JsValue::from_bool(*truth));
to_js!(Move => |mv| mv.to_string().to_js());
to_js!(Mark, Outcome => |word| word.name().to_js());

impl<T: ToJs> ToJs for Option<T> {
    fn to_js(&self) -> JsValue {
        self.as_ref().map_or(JsValue::NULL, T::to_js)
    }
}

impl<T: ToJs> ToJs for Vec<T> {
    fn to_js(&self) -> JsValue {
        array(self.iter().map(T::to_js))
    }
}

pub fn array(items: impl IntoIterator<Item: ToJs>) -> JsValue {
    let array = Array::new();
    for item in items {
        array.push(&item.to_js());
    }
    array.into()
}

/// Sets a property of an object that was just made, which cannot fail.
pub fn set(object: &JsValue, key: &str, value: &dyn ToJs) {
    let _ = Reflect::set(object, &key.into(), &value.to_js());
}

/// An object literal.
macro_rules! object {
    ($($key:ident: $value:expr),* $(,)?) => {{
        let object = wasm_bindgen::JsValue::from(js_sys::Object::new());
        $($crate::js::set(&object, stringify!($key), &$value);)*
        object
    }};
}
pub(crate) use object;
