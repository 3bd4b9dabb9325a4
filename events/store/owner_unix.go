//go:build unix

package store

import "syscall"

func ownerOf(path string) (uid int, owned bool) {
	var status syscall.Stat_t
	err := syscall.Stat(path, &status)
	return int(status.Uid), err == nil
}
