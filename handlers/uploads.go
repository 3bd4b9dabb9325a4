package handlers

import (
	"bytes"

	"github.com/valyala/fasthttp"

	"github.com/scorehall/scorehall/handlers/sheets"
)

// bodyLimitFor lets the routes that take a file exceed the limit of a form. It
// runs before the body is read, so a post past its limit is refused at once.
func bodyLimitFor(header *fasthttp.RequestHeader) fasthttp.RequestConfig {
	path, _, _ := bytes.Cut(header.RequestURI(), []byte("?"))
	if string(path) == "/bowling/import" {
		// A post may hold the previewed file, a third larger as text, and the one that replaces it.
		return fasthttp.RequestConfig{MaxRequestBodySize: sheets.MaxFileSize*7/3 + 1<<20}
	}
	return fasthttp.RequestConfig{}
}
