package logic

import (
	"math/bits"
	"slices"
)

// graph is positions, and the moves between them. Its index is a chained hash table and not a map,
// because finding a position is most of the work of a search.
type graph struct {
	// nodes is in the order of a breadth-first search from the start.
	nodes []node
	// buckets holds the head of each chain. Its length is a power of two.
	buckets []int32
}

type node struct {
	at Position
	// next is the node that each move leads to.
	next [Wait + 1]int32
	// left is the fewest moves from here that win.
	left int32
	// parent is the node from which the search first came here.
	parent int32
	// chained is the next node in the same bucket.
	chained int32
}

// none stands for no node, and for no way to win.
const none = -1

// reset empties the graph, and leaves space for a few positions in each room.
func (g *graph) reset(rooms int) {
	g.nodes = g.nodes[:0]
	g.index(4 << bits.Len(uint(rooms)))
}

func (g *graph) index(buckets int) {
	g.buckets = refill(g.buckets, buckets, none)
	for i := range g.nodes {
		g.link(int32(i))
	}
}

func (g *graph) link(i int32) {
	head := g.bucket(g.nodes[i].at)
	g.nodes[i].chained = *head
	*head = i
}

func (g *graph) bucket(at Position) *int32 {
	const fibonacciHash = 0x9e3779b97f4a7c15
	key := uint64(at.you) | uint64(at.chaser)<<16 | uint64(at.heading)<<32 | uint64(at.switches)<<40
	return &g.buckets[key*fibonacciHash>>bits.LeadingZeros64(uint64(len(g.buckets)-1))]
}

// find gives a position's node, or none.
func (g *graph) find(at Position) int32 {
	i := *g.bucket(at)
	for i != none && g.nodes[i].at != at {
		i = g.nodes[i].chained
	}
	return i
}

// reach gives a position's node, which it adds if it is new.
func (g *graph) reach(at Position, parent int32) int32 {
	if i := g.find(at); i != none {
		return i
	}
	if len(g.nodes) == len(g.buckets) {
		// Doubling copies far less than append would.
		g.nodes = slices.Grow(g.nodes, len(g.nodes))
		g.index(2 * len(g.buckets))
	}
	i := int32(len(g.nodes))
	g.nodes = append(g.nodes, node{at: at, next: [...]int32{none, none, none, none, none}, left: none, parent: parent})
	g.link(i)
	return i
}

// depth is the fewest moves from the start to a node.
func (g *graph) depth(i int32) (moves int) {
	for ; i != 0; i = g.nodes[i].parent {
		moves++
	}
	return moves
}

// refill gives n copies of a value, in the memory of a used slice if they fit.
func refill(used []int32, n int, value int32) []int32 {
	filled := slices.Grow(used[:0], n)[:n]
	for i := range filled {
		filled[i] = value
	}
	return filled
}
