package population

// Ancestor is one of the forebears of a creature that has left its run.
type Ancestor struct {
	Relation string `msgpack:"relation" json:"relation"` // such as "mother" or "father's mother"
	Name     string `msgpack:"name" json:"name"`
	Genome   string `msgpack:"genome" json:"genome,omitempty"` // its ID, if that is known
}

// Relative finds the ancestor that has a relation. Without one it returns the zero value.
func Relative(ancestry []Ancestor, relation string) Ancestor {
	for _, a := range ancestry {
		if a.Relation == relation {
			return a
		}
	}
	return Ancestor{}
}
