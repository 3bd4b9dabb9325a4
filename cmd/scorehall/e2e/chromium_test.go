package e2e

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

var (
	errNoChromium = errors.New("browser tests need Chromium or Chrome: install one (on Debian or Ubuntu, " +
		"`sudo apt install chromium`), or set SCOREHALL_CHROMIUM to its path")
	closeChromium = func() {}
)

// launch starts the one Chromium that all the tests share.
var launch = sync.OnceValues(func() (context.Context, error) {
	path, err := findChromium()
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	browser, quit := chromedp.NewContext(allocator)
	closeChromium = func() { quit(); release() }
	return browser, chromedp.Do(browser)
})

func findChromium() (string, error) {
	for _, name := range []string{
		os.Getenv("SCOREHALL_CHROMIUM"), "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errNoChromium
}

// chromium returns the browser. Without one the test is skipped, except in CI.
func chromium(t *testing.T) context.Context {
	t.Helper()
	browser, err := launch()
	if errors.Is(err, errNoChromium) && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	must(t, err)
	return browser
}
