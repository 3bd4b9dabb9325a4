package audit

import "slices"

// samples are values taken at record 1 and then at every stride-th record. The
// stride doubles as a game grows, so that there are never more than most.
type samples[T any] struct {
	most, stride int
	taken        []sample[T]
}

type sample[T any] struct {
	n     int
	value T
}

func (s *samples[T]) due(n int) bool { return (n-1)%s.stride == 0 }

func (s *samples[T]) add(n int, value T) { s.taken = append(s.taken, sample[T]{n: n, value: value}) }

// makeRoom thins the samples out for a game of so many records.
func (s *samples[T]) makeRoom(records int) {
	for records > s.most*s.stride {
		s.stride *= 2
	}
	s.taken = slices.DeleteFunc(s.taken, func(old sample[T]) bool { return !s.due(old.n) })
}

// before is the last value taken at or before record n.
func (s *samples[T]) before(n int) (value T, found bool) {
	for _, taken := range slices.Backward(s.taken) {
		if taken.n <= n {
			return taken.value, true
		}
	}
	return value, false
}
