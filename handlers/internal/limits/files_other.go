//go:build !unix

package limits

import "math"

// OpenFiles is how many files and connections the process may have open.
func OpenFiles() int { return math.MaxInt32 }
