package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"time"
)

// A folder is what an archive unpacks to. Its files bear the time of the
// commit, so that building again gives the same bytes.
type folder struct {
	name  string
	made  time.Time
	files []file
}

type file struct {
	name    string
	mode    fs.FileMode
	content []byte
}

func packTar(top folder) ([]byte, error) {
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	archive := tar.NewWriter(zipper)
	for _, f := range top.files {
		header := tar.Header{Name: path.Join(top.name, f.name), Mode: int64(f.mode), Size: int64(len(f.content)), ModTime: top.made}
		if err := archive.WriteHeader(&header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(f.content); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), zipper.Close())
	return packed.Bytes(), err
}

func packZip(top folder) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, f := range top.files {
		header := zip.FileHeader{Name: path.Join(top.name, f.name), Method: zip.Deflate, Modified: top.made}
		header.SetMode(f.mode)
		entry, err := archive.CreateHeader(&header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f.content); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}
