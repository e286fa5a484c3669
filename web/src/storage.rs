//! Keeps the core's files in IndexedDB, in pages, so that a move rewrites only its file's last.
//!
//! The newest tab owns them. As it reads them it retires the number of the tab before, and every
//! write first checks that its own tab's is not retired. So not even a tab that was frozen at the
//! time can write afterwards.

use std::cell::{Cell, OnceCell};
use std::collections::BTreeMap;
use std::path::Path;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use hanoi_core::boundary::Folders;
use hanoi_core::browser::files::{self, Change, Moment};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    BroadcastChannel, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction,
    IdbTransactionMode,
};

use crate::js::{self, Outcome};
use crate::session;

const NAME: &str = "hanoi";
/// The bytes of each `[path, page]`.
const PAGES: &str = "pages";
const RETIRED: &str = "retired";
const PAGE: usize = 8192;
const DATA: &str = "/data";
pub const CACHE: &str = "/cache";

thread_local! {
    /// With this tab's number. Empty if it could not take the files over, and so must not write them.
    static DATABASE: OnceCell<(IdbDatabase, f64)> = const { OnceCell::new() };
    static LAST_TRIED: Cell<Moment> = const { Cell::new(0) };
    static ASKED_TO_PERSIST: Cell<bool> = const { Cell::new(false) };
}

pub fn folders() -> Folders {
    let [data, confidential, cache] = [DATA, "/confidential", CACHE].map(str::to_owned);
    Folders { data, confidential, cache, keep_cache: false }
}

pub async fn open() -> Outcome {
    let opening = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, 1)?;
    let request = opening.clone();
    let _first_visit = EventListener::new(&opening, "upgradeneeded", move |_| {
        let database: IdbDatabase = request.result().unwrap_or_default().unchecked_into();
        _ = [PAGES, RETIRED].map(|store| database.create_object_store(store));
    });
    let database: IdbDatabase = result(&opening).await?.unchecked_into();

    let (transaction, pages, retired) = begin(&database)?;
    let (count, keys, values) = (retired.count()?, pages.get_all_keys()?, pages.get_all()?);
    let earlier_tab = result(&count).await?.as_f64().unwrap_or_default();
    retired.put_with_key(&JsValue::TRUE, &earlier_tab.into())?;
    // On a full disk this fails, and what is stored can still be shown.
    let taken_over = finished(&transaction).await;

    let mut found = BTreeMap::<String, Vec<u8>>::new();
    for (key, page) in Array::from(&keys.result()?).iter().zip(Array::from(&values.result()?)) {
        let path = key.unchecked_into::<Array>().get(0).as_string().unwrap_or_default();
        found.entry(path).or_default().extend(page.unchecked_into::<Uint8Array>().to_vec());
    }
    found.into_iter().for_each(|(path, bytes)| files::load(path.into(), bytes));
    taken_over?;
    let tab = earlier_tab + 1.0;
    DATABASE.with(|cell| cell.set((database, tab))).ok();

    let tabs = BroadcastChannel::new(NAME)?;
    let on_message = move |message: &web_sys::Event| {
        if js::get(message, "data").as_f64() > Some(tab) {
            session::give_way();
        }
    };
    EventListener::new(&tabs, "message", on_message).forget();
    tabs.post_message(&tab.into())
}

/// Stores what has changed, whole or not at all.
pub fn save() {
    let moment = files::latest_change();
    if LAST_TRIED.replace(moment) == moment {
        return;
    }
    let Some((database, tab)) = DATABASE.with(|cell| cell.get().cloned()) else { return };
    let changes = files::unsaved(Path::new(DATA), PAGE);
    if changes.is_empty() {
        return;
    }
    let writing = write(&database, tab, changes);
    spawn_local(async move {
        match async { finished(&writing?).await }.await {
            Ok(()) => files::saved(moment),
            Err(error) if js::get(&error, "name") == "ConstraintError" => session::give_way(),
            Err(error) => session::tell(|app| app.storage_failed(is_full(&error))),
        }
        // Some browsers put the question to the user, who should have played something by then.
        if js::has_been_used() && !ASKED_TO_PERSIST.replace(true) {
            js::ask(&js::get(&window(), "navigator.storage"), "persist", &[]).await.ok();
        }
    });
}

pub fn is_full(error: &JsValue) -> bool {
    js::get(error, "name") == "QuotaExceededError"
}

/// Makes the next [`save`] try again what has failed, even if nothing more has changed.
pub fn retry() {
    LAST_TRIED.set(0);
}

fn write(database: &IdbDatabase, tab: f64, changes: Vec<Change>) -> Outcome<IdbTransaction> {
    let (transaction, pages, retired) = begin(database)?;
    // Adding a number that is there fails, and takes the whole transaction with it.
    retired.add_with_key(&JsValue::TRUE, &tab.into())?;
    retired.delete(&tab.into())?;
    let put = |Change { path, from, rest }| -> Outcome {
        let key = |page: f64| Array::of2(&path.to_string_lossy().as_ref().into(), &page.into());
        let mut next = (from / PAGE) as f64;
        for page in rest.iter().flat_map(|rest| rest.chunks(PAGE)) {
            pages.put_with_key(&Uint8Array::from(page), &key(next))?;
            next += 1.0;
        }
        pages.delete(&IdbKeyRange::bound(&key(next), &key(f64::INFINITY))?.into()).map(drop)
    };
    changes.into_iter().try_for_each(put).inspect_err(|_| drop(transaction.abort()))?;
    // Unless told, it waits for this page to be idle, and is lost if the tab closes first. But
    // told while the page is closing, WebKit commits only the requests that it has got to.
    if !document().hidden() {
        js::call(&transaction, "commit", &[]).ok();
    }
    Ok(transaction)
}

fn begin(database: &IdbDatabase) -> Outcome<(IdbTransaction, IdbObjectStore, IdbObjectStore)> {
    let stores = Array::of2(&PAGES.into(), &RETIRED.into());
    let transaction =
        database.transaction_with_str_sequence_and_mode(&stores, IdbTransactionMode::Readwrite)?;
    let (pages, retired) = (transaction.object_store(PAGES)?, transaction.object_store(RETIRED)?);
    Ok((transaction, pages, retired))
}

async fn result(request: &IdbRequest) -> Outcome<JsValue> {
    let hand_out = |succeed: &_, fail: &_| {
        request.set_onsuccess(Some(succeed));
        request.set_onerror(Some(fail));
    };
    js::either(hand_out).await.and_then(|_| request.result())
}

async fn finished(transaction: &IdbTransaction) -> Outcome {
    let hand_out = |succeed: &_, fail: &_| {
        transaction.set_oncomplete(Some(succeed));
        transaction.set_onabort(Some(fail));
    };
    js::either(hand_out).await.map(drop).map_err(|_| transaction.error().into())
}
