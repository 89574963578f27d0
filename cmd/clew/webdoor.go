package main

import (
	"clew/cmd/internal/door/web"
	"clew/cmd/internal/lab/online"
	"clew/cmd/internal/lobby"
	"clew/game"
)

const withoutTLS = "the web door is open to other machines without TLS, so anyone on the network can read passwords and cookies"

// newWebDoor adds to a door's settings what serve and web have in common.
func newWebDoor(door web.Config, l *lobby.Lobby, world string) *web.Server {
	door.Lobby = l
	door.Log = l.Log
	door.World = world
	door.Verbs = game.Verbs()
	door.Lab = online.New(l.Log, lobby.CountedAs)
	return web.New(door)
}
