package main

import (
	"log/slog"
	"os"
)

// logFlags say how the site writes its log, which goes to standard error.
type logFlags struct {
	LogFormat string     `default:"text" enum:"text,json" help:"The form of log lines: text or json."`
	LogLevel  slog.Level `default:"info" help:"The least that is logged: debug, info, warn or error."`
}

func (f logFlags) logger() *slog.Logger {
	options := &slog.HandlerOptions{Level: f.LogLevel}
	if f.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(os.Stderr, options))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, options))
}

// plainLog is the log of a command other than serve.
func plainLog() *slog.Logger { return logFlags{}.logger() }
