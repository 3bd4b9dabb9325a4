package web

import (
	secure "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
)

// Chance shuffles and chooses from crypto/rand. It has no seed, so no number
// of finished games tells of the next deck or throw.
func Chance() *rand.Rand { return rand.New(secureSource{}) }

type secureSource struct{}

func (secureSource) Uint64() uint64 {
	var bits [8]byte
	_, _ = secure.Read(bits[:]) // It never returns an error.
	return binary.LittleEndian.Uint64(bits[:])
}
