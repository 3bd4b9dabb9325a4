// Package backups draws what organisers see of the site's backups.
package backups
