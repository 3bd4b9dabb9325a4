package backups

import "github.com/scorehall/scorehall/views/address"

// Address is the page's.
//
// Deprecated: Use [address.Backups].
const Address = address.Backups
