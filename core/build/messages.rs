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

pub fn code() -> Result<String, Box<dyn Error>> {
    let (english, _) = read_language(Path::new("locales/en"))?;
    let mut code = String::from("const MESSAGES: &[(&str, &[&str])] = &[\n");
    for (id, arguments) in &english {
        writeln!(code, "({id:?}, &{:?}),", Vec::from_iter(arguments))?;
    }
    code += "];\nconst SOURCES: &[(&str, &str)] = &[\n";
    for folder in entries(Path::new("locales"))?.iter().filter(|entry| entry.is_dir()) {
        let (messages, source) = read_language(folder)?;
        let tag = folder.file_name().unwrap_or_default().display().to_string();
        for id in english.keys().chain(messages.keys()) {
            let (wanted, found) = (english.get(id), messages.get(id));
            if wanted != found {
                println!("cargo::error={id} takes {wanted:?} in en, but {found:?} in {tag}");
            }
        }
        writeln!(code, "({tag:?}, {source:?}),")?;
    }
    Ok(code + "];\n")
}

/// A language's messages, and all its files as one, without their comments.
fn read_language(folder: &Path) -> Result<(Messages, String), Box<dyn Error>> {
    let (mut messages, mut source) = (Messages::new(), String::new());
    for file in entries(folder)?.iter().filter(|file| file.extension() == Some("ftl".as_ref())) {
        let mut resource = parser::parse_runtime(fs::read_to_string(file)?)
            .map_err(|(_, errors)| format!("{}: {errors:?}", file.display()))?;
        for entry in &mut resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut arguments = BTreeSet::new();
            message.value.iter_mut().for_each(|pattern| prepare(pattern, &mut arguments));
            if messages.insert(message.id.name.clone(), arguments).is_some() {
                return Err(
                    format!("{}: {} is defined twice", file.display(), message.id.name).into()
                );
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
