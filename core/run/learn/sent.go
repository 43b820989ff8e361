package learn

import "hearsay/core/model/links"

// Sent is what has crossed the lines so far.
func (r *Run) Sent() links.Cost { return r.sent }
