//! The words and colours that the site needs before the core runs, or without it.

use hanoi_core::browser::{named_colors, palette};
use hanoi_core::text::{Language, Text};
use hanoi_core::tr;
use serde_json::json;

pub fn colors() -> String {
    let rule = |dark| {
        let colors =
            named_colors(&palette(dark, true)).map(|(name, it)| format!("--{name}:{};", css(it)));
        format!(":root {{ {} }}", colors.concat())
    };
    format!("{}\n@media (prefers-color-scheme: dark) {{ {} }}\n", rule(false), rule(true))
}

pub fn words() -> [(&'static str, String); 6] {
    let english = Text::new(Language::English);
    let in_each = |write: fn(Text, &str) -> String| {
        Language::ALL.map(|it| write(Text::new(it), it.tag())).concat()
    };
    [
        ("name", escaped(&tr!(english, "app-name"))),
        ("description", escaped(&tr!(english, "site-description"))),
        ("paper", css(palette(false, true).paper)),
        (
            "cannot-start",
            in_each(|text, tag| {
                format!("<p lang='{tag}'>{}</p>", escaped(&tr!(text, "site-cannot-start")))
            }),
        ),
        (
            "languages",
            in_each(|text, tag| {
                format!("<a href='#{tag}' lang='{tag}'>{}</a>", text.language().own_name())
            }),
        ),
        ("policies", in_each(policy)),
    ]
}

pub fn manifest(language: Language) -> String {
    let (text, paper) = (Text::new(language), css(palette(false, true).paper));
    let icon = |name, side, purpose| json!({ "src": name, "sizes": format!("{side}x{side}"), "type": "image/png", "purpose": purpose });
    let manifest = json!({
        "name": tr!(text, "app-name"),
        "description": tr!(text, "site-description"),
        "lang": language.tag(),
        "start_url": ".",
        "display": "standalone",
        "background_color": paper,
        "theme_color": paper,
        "icons": [
            icon("{{icon-192.png}}", 192, "any"),
            icon("{{icon-512.png}}", 512, "any"),
            icon("{{icon-masked.png}}", 512, "maskable"),
        ],
    });
    format!("{manifest:#}\n")
}

fn policy(text: Text, tag: &str) -> String {
    let paragraphs = [
        tr!(text, "privacy-summary"),
        tr!(text, "about-privacy"),
        tr!(text, "about-privacy-assessment"),
        tr!(text, "about-privacy-site"),
        tr!(text, "privacy-deleting"),
    ];
    let body = paragraphs.map(|it| format!("<p>{}</p>", escaped(&it))).concat();
    let [title, name] = [tr!(text, "privacy-title"), tr!(text, "app-name")].map(|it| escaped(&it));
    format!(
        "<section class='card' id='{tag}' lang='{tag}'><h1>{title}</h1>{body}<p><a href='./'>{name}</a></p></section>\n"
    )
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

fn css(argb: u32) -> String {
    format!("#{:06x}", argb & 0xFF_FFFF)
}
