package commands

// Desk takes commands for one log.
//
// Deprecated: Use Service.
type Desk = Service
