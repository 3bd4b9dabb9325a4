package web

import (
	"crypto/rand"
	"encoding/base64"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/internal/forms"
)

const (
	// A file up to this size travels in its preview's form, which then outlasts a restart and works on any site of a cluster.
	smallUpload = 48 << 10
	mostUploads = 4
	uploadLife  = time.Hour
	// ticketMark is not in base64.
	ticketMark = "@"
)

// Uploads holds the latest large files while they are previewed, so that each is sent once.
type Uploads struct {
	mu   sync.Mutex
	held []heldUpload
}

type heldUpload struct {
	ticket string
	file   []byte
}

// Keep returns what a form must carry to have the file again.
func (u *Uploads) Keep(file []byte) string {
	if len(file) <= smallUpload {
		return base64.RawURLEncoding.EncodeToString(file)
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	ticket := ticketMark + rand.Text()
	u.held = append(slices.Delete(u.held, 0, max(len(u.held)+1-mostUploads, 0)), heldUpload{ticket, file})
	time.AfterFunc(uploadLife, func() {
		u.mu.Lock()
		defer u.mu.Unlock()
		u.held = slices.DeleteFunc(u.held, func(held heldUpload) bool { return held.ticket == ticket })
	})
	return ticket
}

// find is empty if the file is no longer held.
func (u *Uploads) find(kept string) []byte {
	if !strings.HasPrefix(kept, ticketMark) {
		if file, err := base64.RawURLEncoding.DecodeString(kept); err == nil {
			return file
		}
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	if i := slices.IndexFunc(u.held, func(held heldUpload) bool { return held.ticket == kept }); i >= 0 {
		return u.held[i].file
	}
	return nil
}

// An Upload is a form's file. It is Fresh, and has a Name, if it came with this request.
type Upload struct {
	Content []byte
	Name    string
	Fresh   bool
}

// Take is the file that was posted, or else the one that the form has kept. It reads one byte past the limit, and fails a form that has neither.
func (u *Uploads) Take(c *fiber.Ctx, form *forms.Form, limit int64) Upload {
	header, err := c.FormFile("file")
	if err != nil {
		kept := u.find(form.Text("kept"))
		if len(kept) == 0 && form.Text("kept") != "" {
			form.Fail(events.Invalidf("The file is no longer here. Choose it again.").In("file"))
		} else if len(kept) == 0 {
			form.Fail(events.Invalidf("Choose a file.").In("file"))
		}
		return Upload{Content: kept}
	}
	upload := Upload{Name: header.Filename, Fresh: true}
	file, err := header.Open()
	if err == nil {
		upload.Content, err = io.ReadAll(io.LimitReader(file, limit+1))
		_ = file.Close() // It was only read.
	}
	form.Fail(err)
	return upload
}
