package livepage

import (
	"hash/crc32"
	"testing"
)

func TestChecksumsOfPartsAddUpToThatOfTheWhole(t *testing.T) {
	sum, whole := uint32(0), ""
	for _, part := range []string{"data: X\n\n", "", "\x00", "data: 7/\n\n", string(make([]byte, 70_000)), "é"} {
		sum, whole = checksumOf([]byte(part)).after(sum), whole+part
		if wanted := crc32.ChecksumIEEE([]byte(whole)); sum != wanted {
			t.Errorf("after %d bytes the sum is %x, want %x", len(whole), sum, wanted)
		}
	}
}
