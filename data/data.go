// Package data is the shipped world: maze files and TOML, with no logic.
package data

import "embed"

// Files is the world's folder.
//
//go:embed *.toml *.txt levels chambers story
var Files embed.FS
