package bowling

// Seat is the old name of Viewer.
//
// Deprecated: Use [Viewer].
type Seat = Viewer

// Bench is the old name of DeskViewer.
//
// Deprecated: Use [DeskViewer].
type Bench = DeskViewer
