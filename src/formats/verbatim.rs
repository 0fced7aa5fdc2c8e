//! Text that is decoded so that it can be changed and written back in the form that it came in.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::text::detect;

/// A file's text with its own line ends, and how it was encoded.
pub(crate) struct Verbatim {
    /// Without the byte order mark.
    pub text: String,
    encoding: &'static Encoding,
    byte_order_mark: Vec<u8>,
}

impl Verbatim {
    /// `bytes` must be a text that [`decode`](super::text::decode) accepts.
    pub(crate) fn decode(bytes: &[u8]) -> Self {
        let (encoding, body) = detect(bytes);
        Self {
            text: encoding.decode_without_bom_handling(body).0.into_owned(),
            encoding,
            byte_order_mark: bytes[..bytes.len() - body.len()].to_vec(),
        }
    }

    /// A changed text, encoded as the original was. Where that cannot hold it, it becomes UTF-8.
    pub(crate) fn encode(&self, text: &str) -> Vec<u8> {
        [self.byte_order_mark.clone(), encode(text, self.encoding)].concat()
    }

    /// Like [`Self::encode`], but plain ASCII counts as Windows-1252, which old games read.
    pub(crate) fn encode_for_game(&self, text: &str) -> Vec<u8> {
        if self.encoding == UTF_8 && self.byte_order_mark.is_empty() && self.text.is_ascii() {
            return encode(text, WINDOWS_1252);
        }
        self.encode(text)
    }
}

fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        return text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    }
    if encoding == UTF_16BE {
        return text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    }
    let (bytes, _, has_lost_characters) = encoding.encode(text);
    if has_lost_characters {
        text.as_bytes().to_vec()
    } else {
        bytes.into_owned()
    }
}
