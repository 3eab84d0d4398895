//! Takes a camera's notes out of a photo before anybody else gets it. They say when it was taken, and
//! often where, which may be the author's home.

use std::borrow::Cow;

use img_parts::jpeg::markers::{APP1, APP13};
use img_parts::{Bytes, DynImage, ImageEXIF};

/// How the text chunks begin in which a PNG has XMP, or a copy of its EXIF.
const NOTES_IN_PNG: [&[u8]; 2] = [b"XML:com.adobe.xmp", b"Raw profile type"];

/// A JPEG, PNG or WebP without its EXIF, XMP and IPTC data, but for which way up it goes. The
/// picture itself is not encoded again. Any other file is given back as it is.
pub fn without_camera_notes(bytes: Cow<'_, [u8]>) -> Cow<'_, [u8]> {
    let Ok(Some(mut photo)) = DynImage::from_bytes(Bytes::copy_from_slice(&bytes)) else {
        return bytes;
    };
    let (size, notes) = (photo.len(), photo.exif());
    match &mut photo {
        DynImage::Jpeg(it) => {
            [APP1, APP13].into_iter().for_each(|m| it.remove_segments_by_marker(m))
        }
        DynImage::Png(it) => it
            .chunks_mut()
            .retain(|chunk| !NOTES_IN_PNG.iter().any(|name| chunk.contents().starts_with(name))),
        DynImage::WebP(it) => it.remove_chunks_by_id(*b"XMP "),
    }
    if notes.is_none() && photo.len() == size {
        return bytes;
    }
    photo.set_exif(notes.and_then(orientation_in).map(exif_of));
    Vec::from(photo.encoder().bytes()).into()
}

fn orientation_in(notes: Bytes) -> Option<u8> {
    let mut reader = exif::Reader::new();
    let read = reader.continue_on_error(true).read_raw(notes.into());
    let notes = read.or_else(|error| error.distill_partial_result(drop)).ok()?;
    notes.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)?.try_into().ok()
}

/// EXIF data whose only field is the orientation.
fn exif_of(orientation: u8) -> Bytes {
    let (header, field) = (b"MM\0\x2a\0\0\0\x08\0\x01", b"\x01\x12\0\x03\0\0\0\x01");
    [&header[..], field, &[0, orientation], &[0; 6]].concat().into()
}

#[cfg(test)]
mod tests {
    use img_parts::jpeg::JpegSegment;
    use img_parts::png::PngChunk;
    use img_parts::riff::{RiffChunk, RiffContent};

    use super::*;

    const JPEG: &[u8] = b"\xff\xd8\xff\xda\0\x02pixels\xff\xd9";
    const WEBP: &[u8] =
        b"RIFF\x1a\0\0\0WEBPVP8L\x0d\0\0\0\x2f\0\0\0\x10\x07\x10\x11\x11\x88\x88\xfe\x07\0";

    fn png() -> Vec<u8> {
        resvg::tiny_skia::Pixmap::new(1, 1).unwrap().encode_png().unwrap()
    }

    fn read(bytes: &[u8]) -> DynImage {
        DynImage::from_bytes(Bytes::copy_from_slice(bytes)).unwrap().unwrap()
    }

    #[test]
    fn a_photo_loses_its_place_and_stays_the_same_way_up() {
        for clean in [JPEG, WEBP, &png()] {
            let (mut photo, xmp) = (read(clean), Bytes::from("XML:com.adobe.xmp at my home"));
            photo.set_exif(Some([&exif_of(6)[..], b"at my home"].concat().into()));
            match &mut photo {
                DynImage::Jpeg(it) => {
                    it.segments_mut().insert(0, JpegSegment::new_with_contents(APP1, xmp));
                }
                DynImage::Png(it) => it.chunks_mut().insert(1, PngChunk::new(*b"iTXt", xmp)),
                DynImage::WebP(it) => {
                    it.chunks_mut().push(RiffChunk::new(*b"XMP ", RiffContent::Data(xmp)));
                }
            }
            let taken = photo.encoder().bytes();
            let shared = without_camera_notes(taken[..].into());
            assert!(!String::from_utf8_lossy(&shared).contains("at my home"));
            assert_eq!(read(&shared).exif().and_then(orientation_in), Some(6));
        }
    }

    #[test]
    fn a_file_with_no_notes_is_unchanged() {
        for bytes in [JPEG, WEBP, &png(), b"<svg/>", &JPEG[..3], b""] {
            assert_eq!(without_camera_notes(bytes.into()), bytes);
        }
    }
}
