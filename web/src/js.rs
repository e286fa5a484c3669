//! Short ways into the browser's objects.

use gloo::utils::document;
use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlElement;

pub type Outcome<T = ()> = Result<T, JsValue>;

/// An element of `index.html`.
pub fn by_id<T: JsCast>(id: &str) -> T {
    document().get_element_by_id(id).map_or(JsValue::NULL, Into::into).unchecked_into()
}

pub fn create<T: JsCast>(tag: &str) -> Outcome<T> {
    Ok(document().create_element(tag)?.unchecked_into())
}

pub fn root() -> HtmlElement {
    gloo::utils::document_element().unchecked_into()
}

/// Such as `userActivation.isActive`. It is undefined where a browser lacks any part.
pub fn get(object: &JsValue, path: &str) -> JsValue {
    let property =
        |owner: JsValue, name: &str| Reflect::get(&owner, &name.into()).unwrap_or_default();
    path.split('.').fold(object.clone(), property)
}

/// Calls a method that not every browser has.
pub fn call(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Outcome<JsValue> {
    let function: Function = get(object, method).dyn_into()?;
    function.apply(object, &arguments.iter().collect::<Array>())
}

/// As [`call`], and waits for its promise.
pub async fn ask(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Outcome<JsValue> {
    JsFuture::from(Promise::resolve(&call(object, method, arguments)?)).await
}

/// Waits for whichever of two functions is called first.
pub async fn either(mut hand_out: impl FnMut(&Function, &Function)) -> Outcome<JsValue> {
    JsFuture::from(Promise::new(&mut |succeed, fail| hand_out(&succeed, &fail))).await
}

/// Whether the user has yet tapped or typed. Until then a browser refuses sound and vibration.
pub fn has_been_used() -> bool {
    get(&gloo::utils::window(), "navigator.userActivation.hasBeenActive") != false
}

/// `0xAARRGGBB`, as CSS writes it.
pub fn color(argb: u32) -> String {
    format!("#{:08x}", argb.rotate_left(8))
}
