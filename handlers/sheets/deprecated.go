package sheets

import "github.com/scorehall/scorehall/projections"

// CheckPlayers is always nil.
//
// Deprecated: the names of merged and erased players can be stored, and PlayerNotes tells of them.
func (ScoreSheet) CheckPlayers(*projections.Club) error { return nil }

// StoredIn reports whether a competition has the id of this one.
//
// Deprecated: use ScoreSheet.Plan, which also knows the sheets that have replaced others.
func (c *Competition) StoredIn(hall *projections.Hall) bool {
	_, err := hall.Bowling.Find(c.ID.String())
	return err == nil
}
