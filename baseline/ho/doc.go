// Package ho holds the three architectures of Ho, Avila-García and Nehaniv (2005):
// a static threshold, winner-takes-all and voting.
//
// All three share a base that flees predators, steers round obstacles and otherwise searches
// at random. They ignore the recalled senses, as the paper's agents have no memory. These
// are ours: the threshold, chosen for the longest life; that the voter learns each rate from
// a mouthful; and that a searcher takes up a stone in winter. In the savannah, nightfall stands
// in for fatigue and cover for the desert, and a searcher courts a mate that it meets.
package ho
