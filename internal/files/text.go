package files

import (
	"unsafe"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text turns bytes into text by their byte order mark. Without one they are taken as UTF-8, unchecked.
func Text(data []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // these decoders replace what they cannot read
	return unsafe.String(unsafe.SliceData(text), len(text))                 // nothing else holds the new slice
}
