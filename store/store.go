// Package store keeps accounts and saved games in SQLite.
package store

// Store is one open database.
type Store struct{}
