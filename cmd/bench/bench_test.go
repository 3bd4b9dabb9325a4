package main

import (
	"fmt"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/scorehall/scorehall/cmd/internal/subbuild"
)

func TestTheTableGivesMediansAndMarksAMissedTarget(t *testing.T) {
	var results table
	quick := goal{row: 1, work: "Balls", baseline: "bare", unit: perSecond, atLeast: 0.7}
	slow := goal{row: 2, work: "One ball", baseline: "alone", unit: milliseconds, most: 2}
	small := goal{row: 8, work: "A visit", unit: kilobytes, most: 60}
	results.add(small, figure{value: 59}, figure{})
	for _, rate := range []float64{900, 100, 600} {
		results.add(quick, figure{value: rate}, figure{value: 1000})
	}
	results.add(slow, waits{9 * time.Millisecond, time.Millisecond, 2 * time.Millisecond}.typical(), waits{time.Millisecond}.typical())

	var printed strings.Builder
	if err := results.print(&printed); err != nil {
		t.Fatal(err)
	}
	const rows = `| 1. Balls | 600/s | bare: 1000/s | 0.60× | at least 0.7×: **missed** |
| 2. One ball | p50 2.00 ms, p99 9.00 ms | alone: p50 1.00 ms, p99 1.00 ms | 2.00× | at most 2× |
| 8. A visit | 59.0 KB |  |  | at most 60 KB |
`
	if !strings.HasSuffix(printed.String(), rows) {
		t.Errorf("got\n%s\nwant it to end in\n%s", &printed, rows)
	}
}

// The figures of so small a run mean nothing. It shows that every row still fits the product.
func TestEveryRowRuns(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the benchmark reads /proc")
	}
	program := subbuild.Program(".")
	t.Cleanup(subbuild.Remove)
	printed, err := exec.CommandContext(t.Context(), program(t), "--shrink", "500", "--rounds", "1", "--spell", "50ms").CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, printed)
	}
	for row := 1; row <= 10; row++ {
		if !strings.Contains(string(printed), fmt.Sprintf("\n| %d. ", row)) {
			t.Errorf("row %d is missing from\n%s", row, printed)
		}
	}
}
