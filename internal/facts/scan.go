package facts

import (
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/facts/secrets"
)

// media are the extensions of images, sound, fonts, archives, programs and model weights.
// Their bytes are not text, and they are most of the size of many repositories.
var media = strings.Fields(`.png .jpg .jpeg .gif .webp .avif .bmp .tif .tiff .ico .icns .psd .heic
	.mp3 .mp4 .m4a .mov .avi .mkv .webm .wav .ogg .flac .ttf .otf .woff .woff2 .eot
	.pdf .docx .xlsx .pptx .zip .gz .tgz .bz2 .xz .zst .7z .rar .jar .whl .apk .dmg
	.exe .dll .so .dylib .wasm .onnx .pt .pth .safetensors .gguf .npy .npz .parquet .glb`)

// Secrets returns the credentials in a file. Media have none, and are not read.
// With keep the file's text stays in memory, so that a file which is needed again is read once.
func (f *Files) Secrets(name string, keep bool) ([]secrets.Finding, error) {
	file, _ := f.Tree.Lookup(name)
	if file.Link != "" || slices.Contains(media, extension(name)) {
		return nil, nil
	}
	scan := func() ([]secrets.Finding, error) {
		if keep {
			text, err := f.Text(name)
			return secrets.Scan(text), err
		}
		b, err := f.read(file, false)
		return secrets.Scan(b.text), err
	}
	if file.Hash == "" {
		// Hashing a folder's file would cost as much as scanning it.
		return scan()
	}
	return f.store.secrets.get(key{id: file.Hash}, scan)
}
