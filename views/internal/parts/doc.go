// Package parts holds the small pieces that views are made of, and that nothing else draws.
package parts
