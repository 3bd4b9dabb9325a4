//go:build !unix

package store

func ownerOf(string) (uid int, owned bool) { return 0, false }
