//! Reads `locales/`, so that the compiler can check each use of a message.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    CallArguments, Entry, Expression, Identifier, InlineExpression, Pattern, PatternElement,
};
use fluent_syntax::{parser, serializer};

use crate::entries;

/// Each message's id, and the names of its arguments.
type Messages = BTreeMap<String, BTreeSet<String>>;
/// The short name that each id has in the app.
type Keys = BTreeMap<String, String>;

/// These may lack a message, which is then said in English. `cargo xtask gaps` lists what they lack.
const MAY_HAVE_GAPS: [&str; 4] = ["de", "es", "fr", "pl"];

pub fn code() -> Result<String, Box<dyn Error>> {
    let (english, _) = read_language(Path::new("locales/en"), &Keys::new())?;
    // Repeated in each language, the ids would be a fifth of its download.
    let keys: Keys =
        english.keys().zip(0..).map(|(id, n): (_, u32)| (id.clone(), format!("m{n:x}"))).collect();
    let mut code = String::from("const MESSAGES: &[(&str, &str, &[&str])] = &[\n");
    for (id, arguments) in &english {
        writeln!(code, "({id:?}, {:?}, &{:?}),", keys[id], Vec::from_iter(arguments))?;
    }
    code += "];\nconst SOURCES: &[(&str, &str)] = &[\n";
    for folder in entries(Path::new("locales"))?.iter().filter(|entry| entry.is_dir()) {
        let (messages, source) = read_language(folder, &keys)?;
        let tag = folder.file_name().unwrap_or_default().display().to_string();
        let needed = english.keys().filter(|_| !MAY_HAVE_GAPS.contains(&&*tag));
        for id in needed.chain(messages.keys()) {
            let (wanted, found) = (english.get(id), messages.get(id));
            if wanted != found {
                println!("cargo::error={id} takes {wanted:?} in en, but {found:?} in {tag}");
            }
        }
        writeln!(code, "({tag:?}, {source:?}),")?;
    }
    Ok(code + "];\n")
}

/// A language's messages, and all its files as one, with keys for ids and without comments.
fn read_language(folder: &Path, keys: &Keys) -> Result<(Messages, String), Box<dyn Error>> {
    let (mut messages, mut source) = (Messages::new(), String::new());
    for file in entries(folder)?.iter().filter(|file| file.extension() == Some("ftl".as_ref())) {
        let mut resource = parser::parse_runtime(fs::read_to_string(file)?)
            .map_err(|(_, errors)| format!("{}: {errors:?}", file.display()))?;
        for entry in &mut resource.body {
            let Entry::Message(message) = entry else { continue };
            let (id, mut arguments) = (message.id.name.clone(), BTreeSet::new());
            message.value.iter_mut().for_each(|pattern| prepare(pattern, &mut arguments));
            message.id.name = keys.get(&id).unwrap_or(&id).clone();
            if messages.insert(id.clone(), arguments).is_some() {
                return Err(format!("{}: {id} is defined twice", file.display()).into());
            }
        }
        source += &serializer::serialize(&resource);
    }
    Ok((messages, source))
}

/// Collects a pattern's arguments, and passes each selector through `COUNT`: see `text/count.rs`.
fn prepare(pattern: &mut Pattern<String>, arguments: &mut BTreeSet<String>) {
    for element in &mut pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(value) | Expression::Select { selector: value, .. }) = expression;
        if let InlineExpression::VariableReference { id } = value {
            arguments.insert(id.name.clone());
        }
        if let Expression::Select { selector, variants } = expression {
            let call = CallArguments { positional: vec![selector.clone()], named: Vec::new() };
            let id = Identifier { name: "COUNT".to_owned() };
            *selector = InlineExpression::FunctionReference { id, arguments: call };
            variants.iter_mut().for_each(|variant| prepare(&mut variant.value, arguments));
        }
    }
}
