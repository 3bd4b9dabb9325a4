package livepage

import "hash/crc32"

// A checksum is what some bytes do to a running CRC-32: they multiply it by a
// factor, and add their own. So a stream need not read a message to keep its sum.
// With crc32.Update in every stream, row 4 of the benchmark misses its target.
type checksum struct{ own, factor uint32 }

// one is the polynomial 1, in the CRC's order of bits.
const one = 1 << 31

func checksumOf(part []byte) checksum {
	own := crc32.ChecksumIEEE(part)
	return checksum{own: own, factor: crc32.Update(one, crc32.IEEETable, part) ^ own}
}

// after is the CRC of whatever had the sum, followed by the bytes.
func (c checksum) after(sum uint32) uint32 {
	result, factor := c.own, c.factor
	for ; sum != 0; sum <<= 1 {
		result ^= sum >> 31 * factor
		factor = factor>>1 ^ factor&1*crc32.IEEE
	}
	return result
}
