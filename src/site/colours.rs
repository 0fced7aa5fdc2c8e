//! The keeper's colours as CSS, with whatever else must change to keep text readable on them.

use std::fmt;

use crate::input::look::Colours;
use crate::input::settings::Settings;
use crate::problem::{Log, Problem};

/// The least contrast between text and its background that WCAG 2 accepts.
const MIN_CONTRAST: f64 = 4.5;
/// `--raised` of `site.css` in each theme: the background on which an accent is hardest to read.
const LIGHT_BACKGROUND: Colour = Colour([0xee, 0xec, 0xe5]);
const DARK_BACKGROUND: Colour = Colour([0x24, 0x2c, 0x3a]);
const WHITE: Colour = Colour([255; 3]);
const BLACK: Colour = Colour([0; 3]);

/// Red, green and blue.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Colour([u8; 3]);

/// CSS that overrides the variables of `site.css`. Empty if no colour is set.
pub(super) fn stylesheet(colours: &Colours, settings: &Settings, log: &mut Log) -> String {
    let accent = read("accent", &colours.accent, settings, log);
    let dark_accent = read("dark_accent", &colours.dark_accent, settings, log);
    let header = read("header", &colours.header, settings, log);

    let mut css = String::new();
    if let Some(either) = accent.or(dark_accent) {
        let light = either.readable_on(LIGHT_BACKGROUND);
        let dark = dark_accent.unwrap_or(either).readable_on(DARK_BACKGROUND);
        note_change("accent", accent, light, log);
        note_change("dark_accent", dark_accent, dark, log);
        // Each game sets an accent of its own on these elements.
        css += &format!(":root,:root body,:root .door{{--accent:light-dark({light},{dark})}}");
    }
    if let Some(header) = header {
        let text = header.opposite();
        css += &format!(":root{{--header:{header};--on-header:{text};--brand:{text}}}");
    }
    css
}

fn read(key: &str, typed: &Option<String>, settings: &Settings, log: &mut Log) -> Option<Colour> {
    let typed = typed.as_deref()?;
    let colour = Colour::parse(typed);
    if colour.is_none() {
        let problem = Problem::new(format!(
            "{key}: `{typed}` is no colour; expected \"#RRGGBB\""
        ));
        log.error(settings.locate(problem, &["site", "colours", key]));
    }
    colour
}

fn note_change(key: &str, chosen: Option<Colour>, used: Colour, log: &mut Log) {
    if let Some(chosen) = chosen.filter(|&chosen| chosen != used) {
        log.note(format!(
            "The {key} {chosen} is hard to read as text, so the site uses {used}."
        ));
    }
}

impl Colour {
    /// `#8a1c1c`, or `#f80` for `#ff8800`.
    fn parse(typed: &str) -> Option<Self> {
        let digits = typed.trim().strip_prefix('#')?.chars();
        let digits: Vec<u32> = digits
            .map(|digit| digit.to_digit(16))
            .collect::<Option<_>>()?;
        let channels = match digits[..] {
            [red, green, blue] => [red * 17, green * 17, blue * 17],
            [r1, r2, g1, g2, b1, b2] => [r1 * 16 + r2, g1 * 16 + g2, b1 * 16 + b2],
            _ => return None,
        };
        Some(Self(channels.map(|channel| channel as u8)))
    }

    /// Relative luminance, as WCAG 2 defines it: 0 for black and 1 for white.
    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|channel| {
            let share = f64::from(channel) / 255.0;
            if share <= 0.04045 {
                share / 12.92
            } else {
                ((share + 0.055) / 1.055).powf(2.4)
            }
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn contrast(self, other: Self) -> f64 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(1.0 / ratio)
    }

    /// Black or white, whichever reads better on this colour.
    fn opposite(self) -> Self {
        if self.contrast(WHITE) >= self.contrast(BLACK) {
            WHITE
        } else {
            BLACK
        }
    }

    /// This colour, made just dark or light enough to read on `background`.
    fn readable_on(self, background: Self) -> Self {
        let limit = background.opposite();
        (0..=100)
            .map(|percent| self.mixed_with(limit, percent))
            .find(|mixed| mixed.contrast(background) >= MIN_CONTRAST)
            .unwrap_or(limit)
    }

    fn mixed_with(mut self, other: Self, percent: u32) -> Self {
        for (own, theirs) in self.0.iter_mut().zip(other.0) {
            *own = ((u32::from(*own) * (100 - percent) + u32::from(theirs) * percent) / 100) as u8;
        }
        self
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_has_the_values_that_wcag_gives() {
        assert!((WHITE.contrast(BLACK) - 21.0).abs() < 1e-9);
        // This is the lightest grey that passes on white.
        assert!(Colour::parse("#767676").unwrap().contrast(WHITE) >= MIN_CONTRAST);
        assert!(Colour::parse("#777").unwrap().contrast(WHITE) < MIN_CONTRAST);
    }

    #[test]
    fn a_colour_changes_only_where_it_cannot_be_read() {
        let wine = Colour::parse("#8a1c1c").unwrap();
        assert_eq!(wine.readable_on(LIGHT_BACKGROUND), wine);
        let lighter = wine.readable_on(DARK_BACKGROUND);
        assert!((MIN_CONTRAST..5.0).contains(&lighter.contrast(DARK_BACKGROUND)));
    }
}
