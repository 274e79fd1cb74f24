package cluster

import "encoding/json"

// identity is what a coordinator and a worker tell each other at a roll call. It
// is JSON and must stay readable, so that any two engines can name each other.
type identity struct {
	Name   string `json:"name"`
	Engine engine `json:"engine"`
	Cores  int    `json:"cores,omitempty"`
}

func (id identity) marshal() []byte {
	data, _ := json.Marshal(id) // strings and numbers always marshal
	return data
}

// mostCores is the most that may work for one engine on one server.
const mostCores = 100_000

func readIdentity(data []byte) (id identity, ok bool) {
	const longest = 1 << 10
	ok = len(data) <= longest && json.Unmarshal(data, &id) == nil && id.Cores >= 0 && id.Cores <= mostCores
	return id, ok
}
