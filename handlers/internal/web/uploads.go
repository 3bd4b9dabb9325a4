package bowling

import (
	"crypto/rand"
	"encoding/base64"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	// A file up to this size travels in its preview's form, which then outlasts a restart and works on any site of a cluster.
	smallUpload = 48 << 10
	mostUploads = 4
	uploadLife  = time.Hour
	// ticketMark is not in base64.
	ticketMark = "@"
)

// uploads holds the latest large files while they are previewed, so that each is sent once.
type uploads struct {
	mu   sync.Mutex
	held []upload
}

type upload struct {
	ticket string
	file   []byte
}

// keep returns what a form must carry to have the file again.
func (u *uploads) keep(file []byte) string {
	if len(file) <= smallUpload {
		return base64.RawURLEncoding.EncodeToString(file)
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	ticket := ticketMark + rand.Text()
	u.held = append(slices.Delete(u.held, 0, max(len(u.held)+1-mostUploads, 0)), upload{ticket, file})
	time.AfterFunc(uploadLife, func() {
		u.mu.Lock()
		defer u.mu.Unlock()
		u.held = slices.DeleteFunc(u.held, func(held upload) bool { return held.ticket == ticket })
	})
	return ticket
}

// find is empty if the file is no longer held.
func (u *uploads) find(kept string) []byte {
	if !strings.HasPrefix(kept, ticketMark) {
		if file, err := base64.RawURLEncoding.DecodeString(kept); err == nil {
			return file
		}
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	if i := slices.IndexFunc(u.held, func(held upload) bool { return held.ticket == kept }); i >= 0 {
		return u.held[i].file
	}
	return nil
}
