package web

import (
	"hash/maphash"
	"strings"
	"sync"
	"time"

	"github.com/a-h/templ"

	"github.com/scorehall/scorehall/views"
)

// A Frame is a view, drawn once for everyone in its audience.
type Frame struct {
	version   views.Version
	say, body string
	// title may hold a name, so a stream keeps it up to date.
	title  templ.Component
	redraw time.Time
	pace   time.Duration
	// message is made only if a stream asks for it.
	message func() (message, error)
}

// NewFrame draws a view.
func NewFrame(view views.View, version views.Version) (f *Frame, err error) {
	f = &Frame{version: version, say: view.Say, title: templ.NopComponent, redraw: view.Redraw, pace: view.Pace}
	f.message = sync.OnceValues(f.makeMessage)
	f.body, err = drawn(view.Body)
	return f, err
}

// Component is the frame, to put in a page or an answer.
func (f *Frame) Component() templ.Component {
	return views.Versioned(f.version, f.say, templ.Raw(f.body))
}

var contentSeed = maphash.MakeSeed()

// dataLines keeps a line break in the HTML from ending the stream's message.
var dataLines = strings.NewReplacer("\r\n", "\ndata: ", "\r", "\ndata: ", "\n", "\ndata: ")

func (f *Frame) makeMessage() (message, error) {
	html, err := drawn(templ.Join(f.title, f.Component()))
	m := newMessage("data: " + dataLines.Replace(html) + "\n\n")
	m.content = maphash.Comparable(contentSeed, [2]string{f.say, f.body})
	return m, err
}
