// Package pace shares a server among its players, so that nobody can slow another.
package pace
