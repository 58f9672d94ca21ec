// Package assettest makes small assets for tests.
package assettest

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
)

// PNG returns an image of one colour.
func PNG(width, height int, fill color.Color) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(fill), image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		panic(err)
	}
	return file.Bytes()
}

// Font returns a BMFont file of the printable Latin-1 characters, laid out as BMFont writes it. Lines are size*2
// high, with the baseline at three quarters. A space advances by size/2 and is 1 wide. Every other character advances
// by size, and is drawn from the page's corner, size-2 wide after a gap of 1; but an i advances by size/2 and a W is
// size+2 wide.
func Font(size int, page string) []byte {
	var file strings.Builder
	fmt.Fprintf(&file, "info face=\"Block Letters\" size=-%d bold=0 charset=\"\" padding=0,0,0,0 outline=0\r\n", size)
	fmt.Fprintf(&file, "common lineHeight=%d base=%d pages=1\r\npage id=0 file=%q\r\nchars count=191\r\n", size*2, size*3/2, page)
	for r := ' '; r <= 'ÿ'; r++ {
		offset, width, height, advance := 1, size-2, size, size
		switch {
		case r > '~' && r < '\u00a0':
			continue
		case r == ' ':
			offset, width, height, advance = 0, 1, 1, size/2
		case r == 'i':
			width, advance = size/2-2, size/2
		case r == 'W':
			width = size + 2
		}
		fmt.Fprintf(&file, "char id=%-4d x=0     y=0     width=%-5d height=%-5d xoffset=%-5d yoffset=%-5d xadvance=%-5d page=0  chnl=15\r\n",
			r, width, height, offset, size/2, advance)
	}
	file.WriteString("kernings count=1\r\nkerning first=65  second=86  amount=-3\r\n")
	return []byte(file.String())
}
