// Package static holds the style sheets, scripts and pictures that are built
// into the binary.
//
// The sheets or scripts in a folder one level down are served as one file, joined
// in order of name: css/site/*.css is css/site.css. That matters most for
// third_party/htmx.js: htmx starts without an extension that arrives a moment
// later, and the page would then never be live.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"
)

//go:embed css js pictures third_party
var embedded embed.FS

// Prefix starts the address of every static file.
const Prefix = "/static/"

// A File is ready to send.
type File struct {
	Type string
	Body []byte
	// Gzipped returns the body compressed.
	Gzipped func() []byte
}

type library struct {
	files map[string]File
	// version is a hash of every file. It is part of each address, so files can
	// be cached for good, and scripts can still import each other by name.
	version string
}

var load = sync.OnceValue(func() library {
	bodies := map[string][]byte{}
	hash := sha256.New()
	err := fs.WalkDir(embedded, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		body, err := embedded.ReadFile(name)
		if ext := path.Ext(name); strings.Count(name, "/") == 2 && (ext == ".css" || ext == ".js") {
			name = path.Dir(name) + ext
		}
		bodies[name] = append(bodies[name], body...)
		hash.Write([]byte(name))
		hash.Write(body)
		return err
	})
	if err != nil {
		panic(fmt.Sprintf("read the embedded files: %v", err))
	}
	lib := library{files: map[string]File{}, version: fmt.Sprintf("%x", hash.Sum(nil)[:5])}
	for name, body := range bodies {
		lib.files[name] = File{Type: typeOf(name), Body: body, Gzipped: sync.OnceValue(func() []byte { return gzipped(body) })}
	}
	return lib
})

// URL is the address of a file, such as "css/site.css".
func URL(name string) string { return Prefix + load().version + "/" + name }

// Has reports whether there is a file of that name.
func Has(name string) bool {
	_, found := load().files[name]
	return found
}

// Find returns the file at an address. Current is false for an address made by
// another version of the program, which gets this version's file but must not
// cache it.
func Find(url string) (file File, current, found bool) {
	version, name, _ := strings.Cut(strings.TrimPrefix(url, Prefix), "/")
	file, found = load().files[name]
	return file, version == load().version, found
}

// typeOf does not ask the mime package, which takes its answers from the
// machine, where Windows may call a script plain text.
func typeOf(name string) string {
	switch path.Ext(name) {
	case ".css":
		return "text/css; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".png":
		return "image/png"
	case ".svg":
		return "image/svg+xml"
	default:
		return "text/plain; charset=utf-8"
	}
}

func gzipped(body []byte) []byte {
	var out bytes.Buffer
	// Neither a valid level nor writing to memory can fail.
	zipper, _ := gzip.NewWriterLevel(&out, gzip.BestCompression)
	_, _ = zipper.Write(body)
	_ = zipper.Close()
	return out.Bytes()
}
