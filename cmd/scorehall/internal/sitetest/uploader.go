package sitetest

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"regexp"
)

// These are sample score sheets.
const (
	WeekOne = "Name,Team,Avg,Game,Frames,Total\n" +
		"Ana Sample,Owls,200,1,X X X 72 (8)/ F9 X 7/ 9- XX8,180\n" +
		"Ana Sample,Owls,200,2,,\n" +
		"=1+1,Larks,120,1,-9 -9 -9 -9 -9 -9 -9 -9 -9 7/9,100\n" +
		"=1+1,Larks,120,2,,110\n"
	TwoWeeks = "Date,Name,Score\n03/04/2026,Ana Sample,150\n10/04/2026,Ana Sample,160\n10/04/2026,Ben Sample,99\n"
)

// StoredAt matches a competition's address.
var StoredAt = regexp.MustCompile(`/bowling/[\w-]{36}`)

// UploadSheet posts a file with further fields, as names and values in turn.
func (v *Visitor) UploadSheet(name, content string, pairs ...string) Reply {
	v.T.Helper()
	return v.Upload("/bowling/import", name, content, pairs...)
}

// Upload is UploadSheet to any address.
func (v *Visitor) Upload(address, name, content string, pairs ...string) Reply {
	v.T.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(pairs); i += 2 {
		Must(v.T, form.WriteField(pairs[i], pairs[i+1]))
	}
	file, err := form.CreateFormFile("file", name)
	Must(v.T, err)
	_, err = file.Write([]byte(content))
	Must(v.T, err)
	Must(v.T, form.Close())
	r, err := v.SendBody(http.MethodPost, address, form.FormDataContentType(), &body)
	Must(v.T, err)
	return r
}

// AnswerPreview posts a preview's form, with further fields.
func (v *Visitor) AnswerPreview(preview Reply, pairs ...string) Reply {
	v.T.Helper()
	for _, kept := range []string{"kept", "file_name", "previewed"} {
		pairs = append(pairs, kept, preview.Value("[name="+kept+"]"))
	}
	return v.Post("/bowling/import", pairs...)
}

// CheckLog uploads a log to be verified.
func (v *Visitor) CheckLog(log, fingerprint string) Reply {
	v.T.Helper()
	return v.Upload("/verify", "log.jsonl", log, "fingerprint", fingerprint)
}
