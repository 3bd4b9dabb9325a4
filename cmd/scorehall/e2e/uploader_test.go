package e2e

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"regexp"
)

const (
	weekOne = "Name,Team,Avg,Game,Frames,Total\n" +
		"Ana Sample,Owls,200,1,X X X 72 (8)/ F9 X 7/ 9- XX8,180\n" +
		"Ana Sample,Owls,200,2,,\n" +
		"=1+1,Larks,120,1,-9 -9 -9 -9 -9 -9 -9 -9 -9 7/9,100\n" +
		"=1+1,Larks,120,2,,110\n"
	twoWeeks = "Date,Name,Score\n03/04/2026,Ana Sample,150\n10/04/2026,Ana Sample,160\n10/04/2026,Ben Sample,99\n"
)

var storedAt = regexp.MustCompile(`/bowling/[\w-]{36}`)

// uploadSheet posts a file with further fields, as names and values in turn.
func (v *visitor) uploadSheet(name, content string, pairs ...string) reply {
	v.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(pairs); i += 2 {
		must(v.t, form.WriteField(pairs[i], pairs[i+1]))
	}
	file, err := form.CreateFormFile("file", name)
	must(v.t, err)
	_, err = file.Write([]byte(content))
	must(v.t, err)
	must(v.t, form.Close())
	r, err := v.sendBody(http.MethodPost, "/bowling/import", form.FormDataContentType(), &body)
	must(v.t, err)
	return r
}

// answerPreview posts a preview's form, with further fields.
func (v *visitor) answerPreview(preview reply, pairs ...string) reply {
	v.t.Helper()
	for _, kept := range []string{"kept", "file_name", "previewed"} {
		pairs = append(pairs, kept, preview.value("[name="+kept+"]"))
	}
	return v.post("/bowling/import", pairs...)
}

func (v *visitor) checkLog(log, fingerprint string) reply {
	v.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	must(v.t, form.WriteField("fingerprint", fingerprint))
	file, err := form.CreateFormFile("file", "log.jsonl")
	must(v.t, err)
	_, err = file.Write([]byte(log))
	must(v.t, err)
	must(v.t, form.Close())
	r, err := v.sendBody(http.MethodPost, "/verify", form.FormDataContentType(), &body)
	must(v.t, err)
	return r
}
